// Draws random moves until they hide as many pairs of corners as the level asks, and the rules of
// the level finish the picture in whatever order the player finds its moves.

#include "games/flip/flip_game.h"
#include "games/flip/flip_position.h"
#include "games/puzzle_id.h"

#include <algorithm>

namespace gridwright::games {

namespace {

/// No single cells, which are dull, and not the whole grid.
flip::Move randomFlipMove(int size, SeededRandom& random) {
    const int side = 2 + random.below(size - 2);
    const int row = random.below(size - side + 1);
    const int column = random.below(size - side + 1);
    return {{row, column}, side};
}

bool flipRuleApplies(const FlipPosition& position, Level level) {
    return position.onlyMove() || (level == Level::Hard && position.onlySafeMove({}));
}

/// Whether a rule applies after each choice of some of the moves. A move can uncover a dot, so a
/// rule that applies now need not apply later.
bool isNeverStuck(const FlipPosition& position, std::span<const flip::Move> moves, Level level) {
    if (position.movesLeft() == 0)
        return true;
    if (!flipRuleApplies(position, level))
        return false;
    for (std::size_t index = 0; index < moves.size(); ++index)
        if (!isNeverStuck(position.after(moves[index]), moves.subspan(index + 1), level))
            return false;
    return true;
}

} // namespace

std::optional<FlipState> FlipGame::generate(const PuzzleId& id, const Deadline& deadline) {
    SeededRandom random(id);
    const int hiddenPairs = static_cast<int>(id.level);
    const int par = id.size / 2 + (id.level == Level::Easy ? 1 : 2);
    while (!deadline.hasPassed()) {
        flip::Picture picture(id.size);
        std::vector<flip::Move> moves;
        while (std::ssize(moves) < par) {
            moves.push_back(randomFlipMove(id.size, random));
            picture.apply(moves.back());
        }
        const FlipPosition position(picture, {}, par);
        if (position.dotsNeeded() != 4 - hiddenPairs ||
            (id.level == Level::Hard && position.onlyMove()))
            continue;
        if (isNeverStuck(position, moves, id.level))
            return FlipState{picture};
    }
    return std::nullopt;
}

} // namespace gridwright::games
