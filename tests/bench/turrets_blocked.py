"""The section on blocked panels, beside the SAT solver CaDiCaL."""

import itertools
import shutil
from collections import defaultdict
from typing import Any

from checks import check_panel, require
from measure import duration, heading, row, run, table, verdict

SATISFIABLE, UNSATISFIABLE = 10, 20


def clauses(drawing: list[str]) -> str:
    """DIMACS: a turret in each row and column, and none on both of two squares in a line."""
    free = [(r, c) for r, line in enumerate(drawing) for c, mark in enumerate(line) if mark == "."]
    lines: dict[tuple[str, int], list[int]] = defaultdict(list)
    for variable, (r, c) in enumerate(free, 1):
        for line in (("row", r), ("column", c), ("falling", r - c), ("rising", r + c)):
            lines[line].append(variable)
    made = [lines[kind, index] for kind in ("row", "column") for index in range(len(drawing))]
    made += [[-a, -b] for line in lines.values() for a, b in itertools.combinations(line, 2)]
    return f"p cnf {len(free)} {len(made)}\n" + "".join(
        " ".join(map(str, [*clause, 0])) + "\n" for clause in made)


def turrets_blocked(bench: Any) -> None:
    heading("Turrets: completing blocked panels")
    panels = bench.known("blocked.tsv")
    if not panels or not shutil.which("cadical"):
        print("Skipped: it needs --reference and CaDiCaL.")
        return
    times: dict[str, list[list[float]]] = defaultdict(list)
    for panel in panels:
        path = bench.options.reference / "blocked" / panel["file"]
        drawing = path.read_text().split()
        possible = panel["can be completed"] == "yes"
        formula = bench.scratch / "panel.cnf"
        formula.write_text(clauses(drawing))
        peer = run(["cadical", "-q", "-n", formula])
        require(peer.exit_code == (SATISFIABLE if possible else UNSATISFIABLE),
                f"CaDiCaL differs on {path.name}")
        alone, shared = (run(bench.cli("turrets", path, "--complete", threads=threads))
                         for threads in (1, None))
        require(alone.exit_code == shared.exit_code == (not possible),
                f"the verdict of {path.name}")
        require(alone.output == shared.output, f"the threads change the completion of {path.name}")
        if possible:
            check_panel(alone.output)
            require(all(line[int(column)] == "." for line, column
                        in zip(drawing, alone.output.split()[1:])), "a turret is on a block")
        for group in (f"side {len(drawing)}", "all"):
            times[group].append([peer.seconds, alone.seconds, shared.seconds])

    table("Panels", "CaDiCaL", "1 thread", f"{bench.options.threads} threads", "Ratio on 1 thread")
    totals = {group: [sum(each) for each in zip(*runs)] for group, runs in times.items()}
    for group in sorted(totals):
        row(group, *map(duration, totals[group]), f"{totals[group][0] / totals[group][1]:.1f}")
    print(f"\nTarget 40 in all: {verdict(totals['all'][0] >= 40 * totals['all'][1])}.")
