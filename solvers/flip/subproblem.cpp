// A move that has few corners at the odd points is rarely part of a short answer, and on a large
// grid nearly all moves are like that. Leaving them out loses some answers and makes none invalid.

#include "flip/heuristics.h"

namespace gridwright::flip {

Subproblem subproblemOf(const Lattice& lattice, const Parities& odd, const Parities& near,
                        int cornersNeeded) {
    Moves moves;
    Parities touched = odd;
    Parities unvisited = near;
    for (int point = 0; point < lattice.pointCount(); ++point) {
        if (near[point] == 0)
            continue;
        lattice.forEachMoveAt(point, [&](const Corners& move) {
            // A move with a corner at an earlier near point was met there.
            const int corners = oddCount(near, move);
            if (corners < cornersNeeded || oddCount(unvisited, move) < corners)
                return;
            moves.push_back(move);
            for (const Point corner : move)
                touched[corner] = 1;
        });
        unvisited[point] = 0;
    }

    std::vector<Point> numbers(lattice.pointCount());
    Parities keptOdd;
    for (int point = 0; point < lattice.pointCount(); ++point) {
        numbers[point] = keptOdd.size();
        if (touched[point] != 0)
            keptOdd.push_back(odd[point]);
    }
    Moves renumbered = moves;
    for (Corners& move : renumbered)
        for (Point& corner : move)
            corner = numbers[corner];
    return {std::move(moves), Root(renumbered, keptOdd)};
}

} // namespace gridwright::flip
