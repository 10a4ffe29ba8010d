#pragma once

#include "games/level.h"
#include "games/region.h"

#include <QString>

#include <optional>

namespace gridwright::games {

/// A straight run from the centre of one square to the centre of another.
struct Ray {
    Square from;
    Square to;

    bool operator==(const Ray&) const = default;
};

/// What a deduction rests on. The board draws each kind in one way, in every puzzle.
struct Grounds {
    std::vector<Square> squares{};  ///< Ringed: the squares that the sentence speaks of.
    std::vector<Square> points{};   ///< Ringed grid points: Flip's marks.
    std::vector<Ray> lines{};       ///< Banded: the rows or columns in question.
    std::vector<Ray> sights{};      ///< Thin lines: what sees what.
    std::vector<Region> supposed{}; ///< Ghosts: the steps tried for the sake of argument, in order.

    bool operator==(const Grounds&) const = default;
};

/// One use of one rule. It holds for every way to finish in par from the position.
struct Deduction {
    QLatin1StringView rule{}; ///< Its name in `hint --json`, such as "last-square".
    Level level = Level::Easy;
    std::optional<Region> step{};   ///< The step that it forces, or else
    std::vector<Square> ruledOut{}; ///< the squares that it crosses out.
    Grounds where{};                ///< Where to look. It must not give the conclusion away.
    Grounds why{};

    bool operator==(const Deduction&) const = default;
};

/// Each is a few short sentences, which name their squares and so need no picture.
struct DeductionText {
    QString where;
    QString why; ///< Ends with what follows.
};

} // namespace gridwright::games
