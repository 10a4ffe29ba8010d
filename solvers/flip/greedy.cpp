// Takes every move that leaves fewer odd points, and then sweeps up the rest row by row. The sweep
// clears the first odd point by a move with its top left corner there, which touches only later
// points. Such a move always fits: each row and each column holds an even number of odd points, so
// the first odd point is in neither the last row nor the last column.

#include "flip/greedy.h"

namespace gridwright::flip {

Moves greedyMoves(const Lattice& lattice, Parities odd) {
    Moves moves;
    const auto take = [&](const Corners& move) {
        toggle(odd, move);
        toggle(moves, move);
    };
    const Moves all = lattice.moves();
    for (const int wanted : {4, 3, 3})
        for (const Corners& move : all)
            if (oddCount(odd, move) >= wanted)
                take(move);
    for (int point = 0; point < lattice.pointCount(); ++point) {
        if (odd[point] == 0)
            continue;
        const Square place = lattice.placeOf(point);
        Corners best = lattice.cornersOf({place, 1});
        for (int side = 2; side <= lattice.side() - std::max(place.row, place.column); ++side) {
            const Corners move = lattice.cornersOf({place, side});
            if (oddCount(odd, move) > oddCount(odd, best))
                best = move;
        }
        take(best);
    }
    return moves;
}

} // namespace gridwright::flip
