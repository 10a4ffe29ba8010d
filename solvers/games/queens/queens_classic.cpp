#include "games/puzzle_id.h"
#include "games/queens/queens_game.h"
#include "games/region.h"

namespace gridwright::games {

// The puzzle is cut from a least placement, so its par is the board's least number. The whole list
// is sorted, so the order of the search does not show in it.
std::optional<QueensState> QueensGame::generateClassic(const PuzzleId& id,
                                                       const Deadline& deadline) {
    queens::Puzzle puzzle{.size = {id.size, id.size}};
    const queens::Result all = queens::solve(puzzle, queens::Goal::List, deadline.control());
    if (all.outcome != Outcome::Proved)
        return std::nullopt;
    SeededRandom random(id);
    queens::Placement solution = all.placements.at(random.below(all.placements.size()));
    while (std::ssize(puzzle.forbidden) < id.size) {
        const int row = random.below(id.size);
        const Square square{row, random.below(id.size)};
        if (!contains(solution, square) && !contains(puzzle.forbidden, square))
            puzzle.forbidden.push_back(square);
    }
    const std::array pins{(solution.size() + 1) / 2, solution.size() / 3, std::size_t{0}};
    while (puzzle.pinned.size() < pins.at(static_cast<int>(id.level)))
        puzzle.pinned.push_back(random.draw(solution));
    std::ranges::sort(puzzle.pinned);
    std::ranges::sort(puzzle.forbidden);
    return QueensState{puzzle};
}

} // namespace gridwright::games
