#pragma once

#include "games/all_games.h"
#include "games/play.h"

#include <gridwright/search.h>

#include <QDate>

#include <optional>

/// The puzzles, for code that serves them all.
namespace gridwright::games {

using AnyState = Games::AnyState;
using AnyPuzzle = Games::AnyPuzzle;

template <typename Game>
inline constexpr Kind kind{Games::Any(Game{}).index()};

inline Kind kindOf(const AnyState& state) {
    return Kind{state.index()};
}

/// Returns visit(Game{}) for the game of this kind.
template <typename Visit>
decltype(auto) withGame(Kind which, const Visit& visit) {
    return std::visit(visit, Games::at(which));
}

/// Returns visit(Game{}, own), for the game whose state or puzzle this is.
template <typename... Own, typename Visit>
auto withGame(const std::variant<Own...>& any, const Visit& visit) {
    return withGame(Kind{any.index()}, [&]<typename Game>(Game game) {
        return visit(game, std::get<static_cast<std::size_t>(kind<Game>)>(any));
    });
}

/// The first game that passes the test.
template <typename Test>
std::optional<Kind> findKind(const Test& test) {
    std::optional<Kind> found;
    Games::forEach([&]<typename Game>(Game game) {
        if (!found && test(game))
            found = kind<Game>;
    });
    return found;
}

/// As in "Flip".
QString nameOf(Kind which);
/// As in "flip", which is how files and the command line name a puzzle.
QString keyOf(Kind which);
std::optional<Kind> kindWithKey(QStringView key);
QStringList allKeys();

/// The game that can make this puzzle, if any can.
std::optional<Kind> kindOf(const PuzzleId& id);

/// The same puzzle for the same ID, which kindOf() must know. Nothing, if the deadline comes first.
std::optional<AnyState> generate(const PuzzleId& id, const Deadline& deadline);

/// Whether the obvious steps win it seldom enough for its level. It must have one solution.
bool resistsGuessing(const AnyState& state, Level level, const Deadline& deadline);

/// Asks for a generated puzzle.
struct Wish {
    PuzzleId first;
    bool mustResist = false; ///< Then the seeds that follow are tried, until one resists guessing.
};
/// For a new puzzle of this game, size and level.
Wish anyLike(PuzzleId id);

struct Generated {
    PuzzleId id;
    AnyState state;
};
/// Nothing, if the deadline comes first.
std::optional<Generated> grant(const Wish& wish, const Deadline& deadline);

/// What a game offers of reasoned puzzles.
struct Offering {
    QChar idLetter;
    SizeRange sizes;
    int usualSize = 0;
};
Offering offeringOf(Kind which);

/// A smaller seed is any other puzzle's.
inline constexpr int firstDailyYear = 2000;
/// Easy at the start of the week, and hard at its end.
Level levelOfTheDay(QDate date);
/// The same for everyone. Each day has one of every level.
Wish puzzleOfTheDay(Kind which, QDate date, Level level);
/// The day whose puzzle this is, if it is a daily one.
std::optional<QDate> dayOf(const PuzzleId& id);

/// Empty if the game has none.
const std::vector<Lesson<AnyState>>& lessonsFor(Kind which);
/// Whether there is such a lesson among those that a newcomer plays in a row.
bool isBasicLesson(Kind which, int index);

} // namespace gridwright::games
