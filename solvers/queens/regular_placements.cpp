// Two kinds of placement are few enough to search briefly, and are often the best.
//
// Queens that keep to every other row and every other column cover the squares of the other colour
// along those lines, and need their diagonals for only a quarter of the board. With the other
// squares forbidden, an exact search is short. And a placement extends to a board with one more row
// and column by a queen in the new corner, so the slightly smaller boards are tried too.
//
// On oblong boards, the empty rows and the empty columns often each read the same from both ends.

#include "queens/methods.h"
#include "queens/strategy.h"

#include <algorithm>

namespace gridwright::queens {

namespace {

constexpr int mostCorners = 2;

Puzzle latticeFrom(Square first, BoardSize size, bool independent) {
    Puzzle lattice{.size = size, .independent = independent};
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column)
            if (row % 2 != first.row || column % 2 != first.column)
                lattice.forbidden.push_back({row, column});
    return lattice;
}

Placement searchBriefly(const Puzzle& puzzle, const Assignment& assignment,
                        const std::function<bool()>& shouldStop) {
    const Problem problem(puzzle);
    if (assignment.mostWork == 0 || problem.hopeless ||
        assignment.freeQueens < fewestConceivable(problem) || shouldStop())
        return {};
    const Control control{.threads = 1};
    Monitor monitor(control);
    SearchState state(puzzle, Goal::One, monitor, {});
    const SymmetryGroup group(problem);
    Round(problem, group, assignment, monitor, state, [&] {
        if (shouldStop())
            monitor.stop();
    }).run();
    return state.close();
}

Placement placeOnLattice(const Puzzle& puzzle, int queens,
                         const std::function<bool()>& shouldStop) {
    if (latticeWork(queens) == 0)
        return {};
    // A queen in the corner might be attacked.
    for (int corners = puzzle.independent ? 0 : mostCorners; corners >= 0; --corners) {
        const BoardSize size{puzzle.size.rows - corners, puzzle.size.columns - corners};
        for (const Square first : {Square{0, 0}, {1, 1}, {0, 1}, {1, 0}}) {
            // Along an even side, the second lattice is the mirror image of the first.
            if (first.row > size.rows % 2 || first.column > size.columns % 2 ||
                std::min(size.rows, size.columns) < queens)
                continue;
            Placement found = searchBriefly(latticeFrom(first, size, puzzle.independent),
                                            {.freeQueens = queens - corners,
                                             .goal = Goal::One,
                                             .method = Method::ByFrames,
                                             .mostWork = latticeWork(queens - corners)},
                                            shouldStop);
            if (found.empty())
                continue;
            for (int corner = 0; corner < corners; ++corner)
                found.push_back({size.rows + corner, size.columns + corner});
            return found;
        }
    }
    return {};
}

} // namespace

Placement placeRegularly(const Puzzle& puzzle, int queens,
                         const std::function<bool()>& shouldStop) {
    if (Placement found = placeOnLattice(puzzle, queens, shouldStop); !found.empty())
        return found;
    return searchBriefly(puzzle,
                         {.freeQueens = queens,
                          .goal = Goal::One,
                          .method = Method::ByLines,
                          .onlyMirrored = true,
                          .mostWork = mirroredWork(queens)},
                         shouldStop);
}

} // namespace gridwright::queens
