#pragma once

#include "games/flip/flip_result.h"
#include "games/puzzle_id.h"

#include <QCoreApplication>

namespace gridwright::games {

struct FlipGame {
    using Puzzle = flip::Picture;
    using State = FlipState;
    using Result = FlipResult;
    using Saved = SavedMoves;

    static constexpr QLatin1StringView key{"flip"};
    static constexpr QChar idLetter = u'F';
    static constexpr SizeRange classicSizes{4, 16};
    static constexpr SizeRange sizes{5, 12};
    static constexpr int usualSize = 6;
    /// The part of a state that can be huge, of which undo keeps only the change.
    static constexpr auto longList = &State::played;

    static QString name() { return QCoreApplication::translate("Games", "Flip"); }
};

} // namespace gridwright::games
