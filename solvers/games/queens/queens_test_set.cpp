#include "games/puzzle_id.h"
#include "games/queens/queens_game.h"

#include <algorithm>
#include <map>

namespace gridwright::games {

namespace {

constexpr int largestTestBoard = 12;
constexpr std::uint64_t mostTestPlacements = 5000;

/// One line either way, one queen on any square or only on the centre, and the first two queens.
std::vector<BoardSize> edgeBoards() {
    return {{1, 1}, {1, 12}, {12, 1}, {2, 2}, {3, 3}, {2, 3}, {4, 2}};
}

/// By the queens that they need, and then by area.
std::vector<BoardSize> smallBoardsInOrder(const Deadline& deadline) {
    std::multimap<std::pair<std::size_t, int>, BoardSize> byDifficulty;
    for (int rows = 1; rows <= largestTestBoard; ++rows) {
        for (int columns = rows; columns <= largestTestBoard; ++columns) {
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
    std::vector<BoardSize> others = smallBoardsInOrder(deadline);
    std::vector<QueensState> inputs;
    for (const BoardSize board : plan.firstOf(edgeBoards())) {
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
