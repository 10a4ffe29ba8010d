#pragma once

#include "games/level.h"

#include <QString>

#include <optional>

namespace gridwright::games {

enum class Series {
    Classic,  ///< As in F8M-2718. The puzzles of version 1.0, which may have many solutions.
    Reasoned, ///< As in F8M-R2718. One solution, which the rules of its level reach.
};

/// Names a generated puzzle: its game, size, level, series and seed.
struct PuzzleId {
    static constexpr int largestSeed = 999'999'999;

    QChar letter;
    int size = 0;
    Level level = Level::Easy;
    int seed = 0;
    Series series = Series::Reasoned;

    static std::optional<PuzzleId> parse(const QString& text);
    QString text() const;

    bool operator==(const PuzzleId&) const = default;
};

struct SizeRange {
    int smallest = 0;
    int largest = 0;

    constexpr bool contains(int size) const { return size >= smallest && size <= largest; }
};

} // namespace gridwright::games
