#include "games/puzzle_id.h"
#include "games/queens/queens_game.h"

#include <algorithm>
#include <bitset>
#include <set>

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

/// What the usual shortcuts get wrong.
enum Trap { TwoInARow, GreedyIsLonger, Large, TrapCount };

struct TestBoard {
    BoardSize size;
    std::size_t least = 0;
    std::bitset<TrapCount> traps{};
};

/// Whether so many queens cover the board, if each goes where she covers most.
bool greedyCovers(BoardSize size, std::size_t count) {
    queens::Placement taken;
    while (taken.size() < count) {
        std::vector<queens::Placement> longer;
        for (const Square square : queens::uncovered(size, {}))
            longer.emplace_back(taken).push_back(square);
        taken = std::ranges::min(longer, {}, [&](const queens::Placement& queens) {
            return queens::uncovered(size, queens).size();
        });
    }
    return queens::uncovered(size, taken).empty();
}

/// By the queens that they need, and then by area.
std::vector<TestBoard> smallBoardsInOrder(SizeRange sides, const Deadline& deadline) {
    std::vector<TestBoard> boards;
    for (int rows = sides.smallest; rows <= sides.largest; ++rows) {
        for (int columns = rows; columns <= sides.largest; ++columns) {
            const queens::Result all =
                queens::solve({{rows, columns}}, queens::Goal::List, deadline.control());
            if (all.outcome != Outcome::Proved || all.total > mostTestPlacements)
                continue;
            const auto add = [&](BoardSize size, int Square::*row) {
                TestBoard& board = boards.emplace_back(TestBoard{size, all.best.size()});
                board.traps[TwoInARow] =
                    !all.placements.forEach([&](std::span<const Square> queens) {
                        return std::ranges::all_of(queens, [&](Square queen) {
                            return std::ranges::count(queens, queen.*row, row) == 1;
                        });
                    });
                board.traps[GreedyIsLonger] = !greedyCovers(size, board.least);
                board.traps[Large] = rows * columns > 64; // Its squares fit in no machine word.
            };
            add({rows, columns}, &Square::row);
            if (rows != columns)
                add({columns, rows}, &Square::column);
        }
    }
    std::ranges::stable_sort(boards, {}, [](const TestBoard& board) {
        return std::pair(board.least, board.size.rows * board.size.columns);
    });
    return boards;
}

/// Places of boards, drawn until a third of the set has each trap, as far as the boards allow.
std::set<int> drawTraps(const std::vector<TestBoard>& boards, int count, int room,
                        SeededRandom& random) {
    std::set<int> drawn;
    while (std::ssize(drawn) < room) {
        std::bitset<TrapCount> wanted;
        for (int trap = 0; trap < TrapCount; ++trap)
            wanted[trap] = 3 * std::ranges::count_if(
                                   drawn, [&](int place) { return boards[place].traps[trap]; }) <
                           count;
        // Two at a time leave room for easy boards. Asking for all three would leave little choice.
        std::array<std::vector<int>, 3> byUse;
        for (int place = 0; place < std::ssize(boards); ++place)
            if (!drawn.contains(place))
                byUse[std::min<std::size_t>((boards[place].traps & wanted).count(), 2)].push_back(
                    place);
        std::vector<int>& best = byUse[byUse[2].empty() ? 1 : 2];
        if (best.empty())
            break;
        drawn.insert(random.draw(best));
    }
    return drawn;
}

} // namespace

std::vector<QueensState> QueensGame::testInputs(const TestPlan& plan, const Deadline& deadline) {
    const SizeRange sides = plan.sizes.value_or(testSizes.ofContest);
    std::vector<TestBoard> boards = smallBoardsInOrder(sides, deadline);
    SeededRandom random(plan.seed);
    std::vector<QueensState> inputs;
    for (const BoardSize edge : plan.someOf(edgeBoards(sides), random)) {
        inputs.push_back({{edge}});
        std::erase_if(boards, [&](const TestBoard& board) { return board.size == edge; });
    }
    const auto room = static_cast<int>(std::min(plan.count - inputs.size(), boards.size()));
    std::set<int> drawn = drawTraps(boards, plan.count, room, random);
    while (std::ssize(drawn) < room)
        drawn.insert(random.below(static_cast<int>(boards.size())));
    for (const int place : drawn)
        inputs.push_back({{boards[place].size}});
    return inputs;
}

} // namespace gridwright::games
