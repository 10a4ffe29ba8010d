#pragma once

#include "games/games.h"
#include "games/lesson.h"

#include <gridwright/search.h>

#include <QDate>

namespace gridwright::games {

/// The same puzzle for the same ID, which kindOf() must know. Nothing, if the deadline comes first.
std::optional<AnyState> generate(const PuzzleId& id, const Deadline& deadline);

/// What a game offers of reasoned puzzles.
struct Offering {
    QChar idLetter;
    SizeRange sizes;
    int usualSize = 0;
};
Offering offeringOf(Kind which);

/// The same for everyone. It is easy at the start of the week, and hard at its end.
PuzzleId puzzleOfTheDay(Kind which, QDate date);

const std::vector<Lesson<AnyState>>& lessonsFor(Kind which);

} // namespace gridwright::games
