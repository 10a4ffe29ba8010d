#include "games/flip/flip_game.h"
#include "games/puzzle_id.h"

#include <algorithm>
#include <map>
#include <set>

namespace gridwright::games {

namespace {

constexpr int largestTestSide = 8;
constexpr int mostTestMoves = 3;

std::vector<FlipState> edgePictures() {
    const auto made = [](int side, const std::vector<flip::Move>& moves) {
        return FlipState{withMoves(flip::Picture(side), moves)};
    };
    return {
        made(1, {{{0, 0}, 1}}),                           // The smallest grid.
        made(8, {{{0, 0}, 8}}),                           // All black.
        made(3, {{{0, 0}, 3}, {{1, 1}, 1}}),              // A move that turns cells white.
        made(8, {{{6, 7}, 1}}),                           // A row that is not its column.
        made(4, {{{1, 0}, 2}, {{1, 2}, 2}}),              // A rectangle, whose moves touch.
        made(8, {{{0, 0}, 8}, {{0, 0}, 7}}),              // Moves that share a corner.
        made(8, {{{0, 0}, 7}, {{1, 1}, 7}}),              // Moves that mostly cancel.
        made(2, {{{0, 1}, 1}, {{1, 0}, 1}}),              // Cells that meet at a point.
        made(8, {{{0, 0}, 8}, {{0, 0}, 4}, {{5, 5}, 3}}), // Hidden corners.
    };
}

flip::Picture randomPicture(int side, int moves, SeededRandom& random) {
    flip::Picture picture(side);
    for (int made = 0; made < moves; ++made) {
        const int size = 1 + random.below(side);
        picture.apply({{random.below(side - size + 1), random.below(side - size + 1)}, size});
    }
    return picture;
}

} // namespace

std::vector<FlipState> FlipGame::testInputs(const TestPlan& plan, const Deadline& deadline) {
    std::vector<FlipState> inputs = plan.firstOf(edgePictures());
    std::set<std::pair<int, std::vector<Square>>> taken;
    const auto keyOf = [](const flip::Picture& picture) {
        return std::pair(picture.side(), flip::oddCorners(picture));
    };
    for (const FlipState& input : inputs)
        taken.insert(keyOf(input.picture));

    SeededRandom random(plan.seed);
    std::multimap<std::pair<int, int>, flip::Picture> byDifficulty;
    const int steps = plan.count - static_cast<int>(inputs.size());
    for (int step = 0; step < steps && !deadline.hasPassed(); ++step) {
        // Small grids have few pictures, so each few failures ask for a harder one.
        constexpr int triesForEach = 8;
        for (int tries = 0;; ++tries) {
            const int harder = tries / triesForEach;
            const int side =
                std::min(ramp(3, largestTestSide, step, steps) + harder, largestTestSide);
            const int moves = std::min(
                ramp(1, mostTestMoves, step, steps) + harder / largestTestSide, mostTestMoves);
            const flip::Picture picture = randomPicture(side, moves, random);
            if (!taken.contains(keyOf(picture)) &&
                std::ssize(flip::solve(picture, {.threads = 1}).moves) == moves) {
                taken.insert(keyOf(picture));
                byDifficulty.emplace(std::pair(moves, side), picture);
                break;
            }
        }
    }
    for (const auto& [difficulty, picture] : byDifficulty)
        inputs.push_back({picture});
    return inputs;
}

} // namespace gridwright::games
