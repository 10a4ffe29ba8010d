#pragma once

#include "game_table.h"

#include <optional>

/// The puzzles, for code that serves them all. GRIDWRIGHT_PUZZLES in CMakeLists.txt lists them.
namespace gridwright::games {

using AnyState = Games::AnyState;
using AnyPuzzle = Games::AnyPuzzle;
using AnyResult = Games::AnyResult;
using AnySaved = Games::AnySaved;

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

} // namespace gridwright::games
