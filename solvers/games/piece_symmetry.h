#pragma once

#include "games/game.h"

#include <gridwright/board.h>
#include <gridwright/search.h>

#include <QString>

#include <span>
#include <vector>

/// The symmetry of a placement of queens or turrets, given in row-major order.
namespace gridwright::games {

/// The one turn or mirror that does what these do, one after another.
Symmetry composed(std::span<const Symmetry> inOrder);

/// The turns and mirrors of the board that leave the pieces as they are, Identity first.
std::vector<Symmetry> symmetriesOf(BoardSize size, std::span<const Square> pieces);

/// As in "Half-turn symmetry".
QString describeSymmetry(BoardSize size, std::span<const Square> pieces);

/// Gives each placement of a list to `visit` in order, until that returns false.
using PlacementWalk =
    std::function<void(const std::function<bool(std::span<const Square>)>& visit)>;

struct SymmetricAnswers {
    std::vector<AnswerIndex> found;
    AnswerIndex searched = 0; ///< How much of the start of the list was looked at.
};

/// A list can run to trillions, so this looks only at its first ten million.
SymmetricAnswers findSymmetric(BoardSize size, const PlacementWalk& walk, const Deadline& deadline);

} // namespace gridwright::games
