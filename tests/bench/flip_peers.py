#!/usr/bin/env python3
"""Solves a Flip picture with a peer of the benchmark: OR-Tools CP-SAT, or HiGHS.

The model has a Boolean for each move and a parity constraint for each lattice point. It prints one
JSON line: the moves in the best answer (null if none), the lower bound, whether the two are proved
equal, and the seconds spent solving, which leave out start-up and building the model.
"""

import argparse
import json
import math
from collections import defaultdict
from pathlib import Path

Point = tuple[int, int]
Parity = tuple[list[int], bool]  # The moves at a point, by number, and whether it is odd.
Report = tuple[int | None, float, float]  # The moves, the bound and the seconds.


def read_picture(path: str) -> tuple[int, set[Point]]:
    """The side, and the set of black cells, of a picture in the contest form."""
    side, *rows = Path(path).read_text().split()
    black = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#"}
    return int(side), black


def corners(row: int, column: int, size: int) -> set[Point]:
    return {(row + down, column + across) for down in (0, size) for across in (0, size)}


def parities(side: int, black: set[Point]) -> tuple[int, list[Parity]]:
    """The number of moves, and the constraints."""
    odd: set[Point] = set()
    for row, column in black:
        odd ^= corners(row, column, 1)
    moves = [corners(row, column, size) for size in range(1, side + 1)
             for row in range(side - size + 1) for column in range(side - size + 1)]
    moves_at: dict[Point, list[int]] = defaultdict(list)
    for number, move in enumerate(moves):
        for point in move:
            moves_at[point].append(number)
    return len(moves), [(here, point in odd) for point, here in sorted(moves_at.items())]


def cpsat(count: int, points: list[Parity], workers: int, limit: float) -> Report:
    from ortools.sat.python import cp_model
    model = cp_model.CpModel()
    moves = [model.NewBoolVar(f"move {number}") for number in range(count)]
    for numbers, odd in points:
        here = [moves[number] for number in numbers]
        model.AddBoolXOr(here if odd else [*here, model.NewConstant(1)])
        if odd:
            model.AddBoolOr(here)  # Implied, but it gives the linear relaxation its bound.
    model.Minimize(sum(moves))
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = workers
    solver.parameters.max_time_in_seconds = limit
    # The full linear relaxation makes CP-SAT several times faster on this model than its default.
    solver.parameters.linearization_level = 2
    solver.parameters.subsolvers.extend(["max_lp", "core", "quick_restart_max_lp"])
    answered = solver.Solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    return (round(solver.ObjectiveValue()) if answered else None, solver.BestObjectiveBound(),
            solver.WallTime())


def highs(count: int, points: list[Parity], workers: int, limit: float) -> Report:
    import highspy
    model = highspy.Highs()
    for option in (("output_flag", False), ("threads", workers), ("time_limit", limit)):
        model.setOptionValue(*option)
    moves = [model.addBinary(obj=1) for _ in range(count)]
    for numbers, odd in points:
        model.addConstr(model.qsum(moves[number] for number in numbers)
                        - 2 * model.addIntegral() == int(odd))
    model.run()
    found = model.getInfo()
    answered = math.isfinite(found.objective_function_value)
    return (round(found.objective_function_value) if answered else None, found.mip_dual_bound,
            model.getRunTime())


def main() -> None:
    peers = {"CP-SAT": cpsat, "HiGHS": highs}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=peers)
    parser.add_argument("picture", help="a picture in the contest form")
    parser.add_argument("workers", type=int, help="the peer's threads")
    parser.add_argument("limit", type=float, help="the time limit in seconds")
    options = parser.parse_args()
    moves, bound, seconds = peers[options.peer](*parities(*read_picture(options.picture)),
                                                options.workers, options.limit)
    least = math.ceil(max(bound, 0) - 1e-6)
    print(json.dumps({"moves": moves, "bound": least, "proved": moves == least,
                      "seconds": seconds}))


if __name__ == "__main__":
    main()
