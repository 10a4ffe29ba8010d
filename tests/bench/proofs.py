#!/usr/bin/env python3
"""Times the writing and verifying of proofs, and prints Markdown.

Each proof is also checked by proof_checker.py, which is independent of the program. A proof that
either checker refuses ends the run with exit code 1. A missed time limit does not.
"""

import argparse
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import duration, heading, memory, processor_seconds, row, run, table
from proof_checker import check

HERE = Path(__file__).resolve().parent
LARGEST_FOR_PYTHON = 20e6  # Bytes.


def noise(side: int, seed: int) -> str:
    cells = random.Random(seed)
    rows = ["".join(cells.choice(".#") for _ in range(side)) for _ in range(side)]
    return "\n".join([str(side), *rows, ""])


def puzzles(options: argparse.Namespace) -> Iterator[tuple[str, list[str], str]]:
    """The name, the command and the input of each."""
    for side in options.queens:
        yield f"Queens {side}×{side}", ["queens", "--one"], f"{side} {side}\n"
    for side in options.flip:
        for seed in range(options.pictures):
            yield f"Flip noise {side}×{side}, seed {seed}", ["flip"], noise(side, seed)
    yield "Turrets 8×8, two given", ["turrets", "--complete"], "8\n0 - - - - - - 6\n0\n"


def measure(options: argparse.Namespace, name: str, command: list[str], puzzle: Path) -> None:
    proof = puzzle.with_suffix(".proof")
    proof.unlink(missing_ok=True)
    start = processor_seconds()
    written = run([options.cli, *command, puzzle, "--proof", proof, "--threads", options.threads,
                   "--time-limit", options.limit])
    if written.exit_code == 3:
        row(name, "", "", "", f"not in {options.limit:g} s", "", "", memory(written))
        return
    verified = run([options.cli, "verify", "--json", puzzle, proof])
    seconds = processor_seconds() - start
    if verified.exit_code != 0:
        raise SystemExit(f"{name}: the proof does not hold")
    needed = str(verified.json()["needed"] or "impossible")
    size = proof.stat().st_size
    with proof.open() as lines:
        if size <= LARGEST_FOR_PYTHON and check(lines) != needed:
            raise SystemExit(f"{name}: the checkers disagree")
    row(name, needed, f"{verified.json()['cases']:,}", f"{size / 1e3:,.1f} kB",
        duration(written.seconds), duration(verified.seconds), duration(seconds), memory(written))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", default=HERE.parent.parent / "build" / "bin" / "gridwright-cli")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--limit", type=float, default=60, help="seconds for each proof")
    parser.add_argument("--queens", type=int, nargs="*", default=range(5, 15), metavar="SIDE")
    parser.add_argument("--flip", type=int, nargs="*", default=[8, 10, 12], metavar="SIDE")
    parser.add_argument("--pictures", type=int, default=3, help="of each side")
    options = parser.parse_args()

    heading("Proofs")
    table("Puzzle", "Needs", "Cases", "Size", "Solve and write", "Verify", "Processor", "Memory")
    with tempfile.TemporaryDirectory() as scratch:
        for name, command, text in puzzles(options):
            puzzle = Path(scratch) / "puzzle.txt"
            puzzle.write_text(text)
            measure(options, name, command, puzzle)


if __name__ == "__main__":
    main()
