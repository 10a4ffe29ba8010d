#pragma once

#include "games/puzzle_id.h"
#include "games/turrets/turrets_result.h"

#include <QCoreApplication>

namespace gridwright::games {

struct TurretsGame {
    using Puzzle = turrets::Panel;
    using State = TurretsState;
    using Result = TurretsResult;
    using Saved = SavedImages;

    static constexpr QLatin1StringView key{"turrets"};
    static constexpr QChar idLetter = u'T';
    static constexpr SizeRange classicSizes{5, 20};
    static constexpr SizeRange sizes{6, 14};
    static constexpr int usualSize = 8;
    /// The part of a state that can be huge, of which undo keeps only the change.
    static constexpr auto longList = &State::panels;

    static QString name() { return QCoreApplication::translate("Games", "Turrets"); }
};

} // namespace gridwright::games
