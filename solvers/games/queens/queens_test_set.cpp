#include "games/puzzle_id.h"
#include "games/queens/queens_game.h"

#include <algorithm>
#include <map>

namespace gridwright::games {

namespace {

constexpr std::uint64_t mostTestPlacements = 5000;

/// One line either way, one queen on any square or only on the centre, and the first two queens.
std::vector<BoardSize> edgeBoards(SizeRange sides) {
    const int longest = std::max(sides.largest, QueensGame::testSizes.ofContest.largest);
    std::vector<BoardSize> all{{1, 1}, {1, longest}, {longest, 1}, {2, 2}, {3, 3}, {2, 3}, {4, 2}};
    std::erase_if(all, [&](BoardSize board) {
        return !sides.contains(board.rows) || !sides.contains(board.columns);
    });
    return all;
}

/// By the queens that they need, and then by area.
std::vector<BoardSize> smallBoardsInOrder(SizeRange sides, const Deadline& deadline) {
    std::multimap<std::pair<std::size_t, int>, BoardSize> byDifficulty;
    for (int rows = sides.smallest; rows <= sides.largest; ++rows) {
        for (int columns = rows; columns <= sides.largest; ++columns) {
            const queens::Result counted =
                queens::solve({{rows, columns}}, queens::Goal::Count, deadline.control());
            if (counted.outcome != Outcome::Proved || counted.total > mostTestPlacements)
                continue;
            const std::pair difficulty{counted.best.size(), rows * columns};
            byDifficulty.emplace(difficulty, BoardSize{rows, columns});
            if (rows != columns)
                byDifficulty.emplace(difficulty, BoardSize{columns, rows});
        }
    }
    std::vector<BoardSize> boards;
    boards.reserve(byDifficulty.size());
    for (const auto& [difficulty, board] : byDifficulty)
        boards.push_back(board);
    return boards;
}

} // namespace

std::vector<QueensState> QueensGame::testInputs(const TestPlan& plan, const Deadline& deadline) {
    const SizeRange sides = plan.sizes.value_or(testSizes.ofContest);
    std::vector<BoardSize> others = smallBoardsInOrder(sides, deadline);
    std::vector<QueensState> inputs;
    for (const BoardSize board : plan.firstOf(edgeBoards(sides))) {
        inputs.push_back({{board}});
        std::erase(others, board);
    }
    // One board from each of as many equal stretches of the order as there are tests to fill.
    SeededRandom random(plan.seed);
    const int available = static_cast<int>(others.size());
    const int steps = std::min(plan.count - static_cast<int>(inputs.size()), available);
    for (int step = 0; step < steps; ++step) {
        const int first = step * available / steps;
        const int end = (step + 1) * available / steps;
        inputs.push_back({{others[first + random.below(end - first)]}});
    }
    return inputs;
}

} // namespace gridwright::games
