#pragma once

#include "games/puzzle_id.h"
#include "games/queens/queens_result.h"

#include <QCoreApplication>

namespace gridwright::games {

struct QueensGame {
    using Puzzle = queens::Puzzle;
    using State = QueensState;
    using Result = QueensResult;
    using Saved = SavedPlacements;

    static constexpr QLatin1StringView key{"queens"};
    static constexpr QChar idLetter = u'Q';
    static constexpr SizeRange classicSizes{5, 12};
    static constexpr SizeRange sizes{6, 11};
    static constexpr int usualSize = 8;
    /// The part of a state that can be huge, of which undo keeps only the change.
    static constexpr auto longList = &State::played;

    static QString name() { return QCoreApplication::translate("Games", "Queens"); }
};

} // namespace gridwright::games
