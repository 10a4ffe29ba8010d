#include "games/flip/flip_game.h"
#include "games/puzzle_id.h"

#include <algorithm>
#include <map>
#include <set>

namespace gridwright::games {

namespace {

constexpr int mostTestMoves = 3;

std::vector<FlipState> edgePictures(SizeRange sides) {
    const auto made = [](int side, const std::vector<flip::Move>& moves) {
        return FlipState{withMoves(flip::Picture(side), moves)};
    };
    const int large = std::max(sides.largest, FlipGame::testSizes.ofContest.largest);
    const flip::Move whole{{0, 0}, large};
    std::vector<FlipState> all{
        made(1, {{{0, 0}, 1}}),                                  // The smallest grid.
        made(large, {whole}),                                    // All black.
        made(3, {{{0, 0}, 3}, {{1, 1}, 1}}),                     // A move that turns cells white.
        made(large, {{{large - 2, large - 1}, 1}}),              // A row that is not its column.
        made(4, {{{1, 0}, 2}, {{1, 2}, 2}}),                     // A rectangle, whose moves touch.
        made(large, {whole, {{0, 0}, large - 1}}),               // Moves that share a corner.
        made(large, {{{0, 0}, large - 1}, {{1, 1}, large - 1}}), // Moves that mostly cancel.
        made(2, {{{0, 1}, 1}, {{1, 0}, 1}}),                     // Cells that meet at a point.
        made(large, {whole, {{0, 0}, 4}, {{5, 5}, large - 5}}),  // Hidden corners.
    };
    std::erase_if(all, [&](const FlipState& edge) { return !sides.contains(edge.picture.side()); });
    return all;
}

/// Visits each picture that up to so many more moves make, until `visit` returns false.
bool forEachPicture(const flip::Picture& picture, int moves,
                    const std::function<bool(const flip::Picture&)>& visit) {
    const int side = picture.side();
    for (int code = 0; moves > 0 && code < side * side * side; ++code) {
        const flip::Move move{{code / side % side, code % side}, 1 + code / (side * side)};
        if (!picture.fits(move))
            continue;
        const flip::Picture next = withMoves(picture, std::array{move});
        if (!visit(next) || !forEachPicture(next, moves - 1, visit))
            return false;
    }
    return true;
}

std::vector<flip::Move> randomMoves(int side, int count, SeededRandom& random) {
    std::vector<flip::Move> moves;
    while (std::ssize(moves) < count) {
        const int size = 1 + random.below(side);
        moves.push_back({{random.below(side - size + 1), random.below(side - size + 1)}, size});
    }
    return moves;
}

/// Whether no move leaves its square mostly black, so that a greedy program begins with none.
bool areHidden(const std::vector<flip::Move>& moves, const flip::Picture& picture) {
    return std::ranges::all_of(moves, [&](flip::Move move) {
        int black = 0;
        for (int row = move.corner.row; row < move.corner.row + move.side; ++row)
            for (int column = move.corner.column; column < move.corner.column + move.side; ++column)
                black += picture.isBlack({row, column}) ? 1 : 0;
        return 2 * black <= move.side * move.side;
    });
}

/// Of three moves, it is one that misleads, unless the grid seems to have none.
flip::Picture randomPicture(int side, int count, SeededRandom& random) {
    for (int triesLeft = count == mostTestMoves ? 200 : 0;; --triesLeft) {
        const std::vector<flip::Move> moves = randomMoves(side, count, random);
        const flip::Picture picture = withMoves(flip::Picture(side), moves);
        if (triesLeft == 0 || areHidden(moves, picture))
            return picture;
    }
}

} // namespace

std::vector<FlipState> FlipGame::testInputs(const TestPlan& plan, const Deadline& deadline) {
    const SizeRange sides = plan.sizes.value_or(testSizes.ofContest);
    SeededRandom random(plan.seed);
    std::vector<FlipState> inputs = plan.someOf(edgePictures(sides), random);
    std::set<std::pair<int, std::vector<Square>>> taken;
    const auto keyOf = [](const flip::Picture& picture) {
        return std::pair(picture.side(), flip::oddCorners(picture));
    };
    for (const FlipState& input : inputs)
        taken.insert(keyOf(input.picture));

    std::multimap<std::pair<int, int>, flip::Picture> byDifficulty;
    const int steps = plan.count - static_cast<int>(inputs.size());
    /// Takes a new picture whose fewest moves are within the range.
    const auto take = [&](const flip::Picture& picture, SizeRange moves) {
        if (taken.contains(keyOf(picture)))
            return false;
        const auto fewest = static_cast<int>(flip::solve(picture, {.threads = 1}).moves.size());
        if (!moves.contains(fewest))
            return false;
        taken.insert(keyOf(picture));
        byDifficulty.emplace(std::pair(fewest, picture.side()), picture);
        return true;
    };
    const int easiestSide = std::clamp(4, sides.smallest, sides.largest);
    bool isFound = true;
    for (int step = 0; step < steps && isFound && !deadline.hasPassed(); ++step) {
        // Small grids have few pictures, so each few failures ask for a larger one, and each many
        // for more moves.
        constexpr int few = 8;
        constexpr int many = 64;
        isFound = false;
        for (int tries = 0; tries < few * many && !isFound; ++tries) {
            const int side = std::min(ramp(easiestSide, sides.largest, step, steps) + tries / few,
                                      sides.largest);
            const int moves =
                std::min(ramp(1, mostTestMoves + 2, step, steps) + tries / many, mostTestMoves);
            isFound = take(randomPicture(side, moves, random), {moves, moves});
        }
    }
    // Where chance finds no more, the grids are small enough to go through.
    for (int side = sides.smallest; side <= sides.largest && std::ssize(byDifficulty) < steps;
         ++side)
        forEachPicture(flip::Picture(side), mostTestMoves, [&](const flip::Picture& picture) {
            take(picture, {1, mostTestMoves});
            return std::ssize(byDifficulty) < steps && !deadline.hasPassed();
        });
    for (const auto& [difficulty, picture] : byDifficulty)
        inputs.push_back({picture});
    return inputs;
}

} // namespace gridwright::games
