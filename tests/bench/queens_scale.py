"""The sections on large and long queens boards. Each search is stopped at its target."""

import random
from collections.abc import Iterable
from typing import Any

from checks import Board, parse_placement, require
from measure import Run, duration, heading, median_run, row, run, table, verdict

# Side: the least number of queens (OEIS A075458).
LEAST = dict(zip(range(19, 33), (10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 16, 17)))
# Side: the least placements of non-attacking queens (OEIS A002568).
NON_ATTACKING = {19: 8424, 20: 312, 21: 72}
# T on the machine where the targets were set, for a run without Unidom.
USUAL_PEER_SECONDS = 62

OBLONGS = [(12, 18), (14, 22), (16, 18), (17, 23), (19, 22), (21, 24)]

Size = tuple[int, int]


def boards(most_rows: int, most_columns: int) -> list[Size]:
    return [(rows, columns) for rows in range(1, most_rows + 1)
            for columns in range(rows, most_columns + 1)]


def allowed(bench: Any, divisor: int) -> float:
    return min((bench.peer_time() or USUAL_PEER_SECONDS) / divisor, bench.options.limit)


def ask(bench: Any, sizes: Iterable[Size], question: str, divisor: int) -> dict[Size, Run]:
    runs = {}
    for rows, columns in sizes:
        measured = run(bench.cli("queens", "--size", f"{rows}x{columns}", "--json",
                                 "--time-limit", allowed(bench, divisor), *question.split()))
        answer = measured.json()
        independent = "--independent" in question
        for placement in answer.get("placements", []):
            require(len(placement) == answer["queens"], f"the placement of {rows}×{columns}")
            Board(rows, columns).check([tuple(queen) for queen in placement], independent)
        if rows == columns and rows in LEAST and not independent:
            require(answer["lowerBound"] <= LEAST[rows] <= answer["queens"],
                    f"the bounds of {rows}×{rows}")
        runs[rows, columns] = measured
    return runs


def summarise(bench: Any, runs: dict[Size, Run], divisor: int, wanted: int) -> None:
    proved = {size: each for size, each in runs.items() if each.exit_code == 0}
    slowest = max(proved, key=lambda size: proved[size].seconds)
    table("Proved", "Slowest proved", "Limit for each", "Target", "")
    row(f"{len(proved)} of {len(runs)}",
        f"{slowest[0]}×{slowest[1]}, {duration(proved[slowest].seconds)}",
        f"T/{divisor} = {duration(allowed(bench, divisor))}", wanted,
        verdict(len(proved) >= wanted))
    stopped = [f"{rows}×{columns}" for rows, columns in runs if (rows, columns) not in proved]
    if stopped:
        print(f"\nStopped: {', '.join(stopped)}.")


def scale_squares(bench: Any) -> None:
    heading("Queens: `--one` on each square board to 32×32")
    summarise(bench, ask(bench, ((side, side) for side in range(1, 33)), "--one", 2), 2, 32)


def scale_boards(bench: Any) -> None:
    heading("Queens: `--one` on all 528 boards")
    summarise(bench, ask(bench, boards(32, 32), "--one", 6), 6, 510)


def scale_counts(bench: Any) -> None:
    heading("Queens: `--count` on each board to 18×18")
    sizes = boards(18, 18)
    summarise(bench, ask(bench, sizes, "--count", 30), 30, len(sizes))


def scale_long(bench: Any) -> None:
    heading("Queens: `--count` on each board of up to 12 rows")
    sizes = boards(12, 32)
    summarise(bench, ask(bench, sizes, "--count", 1), 1, len(sizes))


def scale_independent(bench: Any) -> None:
    heading("Queens: `--independent --count` from 19×19 to 26×26")
    bench.peer_time()
    table("Board", "Queens", "Placements", "Classes", "Time", "Target", "")
    for side in range(19, 27):
        measured = ask(bench, [(side, side)], "--independent --count", 1)[side, side]
        answer = measured.json()
        proved = measured.exit_code == 0
        if proved and side in NON_ATTACKING:
            require(answer["total"] == NON_ATTACKING[side], f"the count of {side}×{side}")
        counts = [f"{answer[key]:,}" if proved else "" for key in ("queens", "total", "classes")]
        row(f"{side}×{side}", *counts, duration(measured.seconds),
            f"T = {duration(allowed(bench, 1))}", verdict(proved))


def scale_constraints(bench: Any) -> None:
    heading("Queens: up to three pins and forbidden squares, which a least placement obeys")
    bench.peer_time()
    table("Board", "`--count`", "Slowest constrained", "`--one`", "Slowest constrained")
    ratios = []
    for rows, columns in [(side, side) for side in range(13, 25)] + OBLONGS:
        board = ("queens", "--size", f"{rows}x{columns}")
        choose = random.Random(rows * 100 + columns)
        placements = list(map(parse_placement, run(bench.cli(*board)).output.splitlines()))
        # The forbidden squares spoil the plain board's own first answer.
        first = parse_placement(run(bench.cli(*board, "--one")).output)
        kept = choose.choice([each for each in placements if len(set(first) - set(each)) >= 3])
        cells = []
        for question in ("--count", "--one"):
            plain = median_run(bench.cli(*board, question)).seconds
            slowest = 0.0
            for pin_count, forbidden_count in ((0, 1), (0, 3), (1, 0), (1, 2), (3, 0)):
                pins = choose.sample(kept, pin_count)
                forbidden = choose.sample(sorted(set(first) - set(kept)), forbidden_count)
                words = [f"--{flag}={r}:{c}" for flag, squares
                         in (("pin", pins), ("forbid", forbidden)) for r, c in squares]
                measured = median_run(bench.limited(*board, question, *words))
                obeying = [each for each in placements
                           if set(each).issuperset(pins) and set(each).isdisjoint(forbidden)]
                require(parse_placement(measured.output) in obeying if question == "--one"
                        else int(measured.output.split()[1]) == len(obeying),
                        f"{rows}×{columns} with {' '.join(words)}")
                slowest = max(slowest, measured.seconds)
            ratios.append(slowest / plain)
            cells += [duration(plain), f"{duration(slowest)}, {ratios[-1]:.1f} times"]
        row(f"{rows}×{columns}", *cells)
    print(f"\nTarget 3 times: {verdict(max(ratios) <= 3)}.")


SCALE_SECTIONS = (scale_squares, scale_boards, scale_counts, scale_long, scale_independent,
                  scale_constraints)
