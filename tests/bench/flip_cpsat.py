#!/usr/bin/env python3
"""Solves a Flip picture with OR-Tools CP-SAT, the peer in the benchmark.

The model has a Boolean for each move and a parity constraint for each lattice point. It prints one
JSON line: the moves in the best answer (null if none), the lower bound, whether the two are proved
equal, and the seconds spent solving, which leave out start-up and building the model.
"""

import argparse
import json
import math
from pathlib import Path

from ortools.sat.python import cp_model

Point = tuple[int, int]


def read_picture(path: str) -> tuple[int, set[Point]]:
    """The side, and the set of black cells, of a picture in the contest form."""
    side, *rows = Path(path).read_text().split()
    black = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#"}
    return int(side), black


def corners(row: int, column: int, size: int) -> set[Point]:
    return {(row + down, column + across) for down in (0, size) for across in (0, size)}


def build_model(side: int, black: set[Point]) -> cp_model.CpModel:
    odd: set[Point] = set()
    for row, column in black:
        odd ^= corners(row, column, 1)

    model = cp_model.CpModel()
    moves = []
    moves_at: dict[Point, list[cp_model.IntVar]] = {
        (row, column): [] for row in range(side + 1) for column in range(side + 1)}
    for size in range(1, side + 1):
        for row in range(side - size + 1):
            for column in range(side - size + 1):
                moves.append(model.NewBoolVar(f"move {row} {column} {size}"))
                for point in corners(row, column, size):
                    moves_at[point].append(moves[-1])

    for point, here in moves_at.items():
        if point in odd:
            model.AddBoolXOr(here)
            model.AddBoolOr(here)  # Implied, but it gives the linear relaxation its bound.
        else:
            model.AddBoolXOr([*here, model.NewConstant(1)])
    model.Minimize(sum(moves))
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", help="a picture in the contest form")
    parser.add_argument("workers", type=int, help="CP-SAT's search workers")
    parser.add_argument("limit", type=float, help="the time limit in seconds")
    arguments = parser.parse_args()

    model = build_model(*read_picture(arguments.picture))
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = arguments.workers
    solver.parameters.max_time_in_seconds = arguments.limit
    # The full linear relaxation makes CP-SAT several times faster on this model than its default.
    solver.parameters.linearization_level = 2
    solver.parameters.subsolvers.extend(["max_lp", "core", "quick_restart_max_lp"])
    status = solver.Solve(model)

    answered = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    report = {
        "moves": round(solver.ObjectiveValue()) if answered else None,
        "bound": math.ceil(solver.BestObjectiveBound() - 1e-6),
        "proved": status == cp_model.OPTIMAL,
        "seconds": solver.WallTime(),
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main()
