#!/usr/bin/env python3
"""Times `gridwright-cli generate` at every size and level that it offers, and prints Markdown.

Times are those of the whole process. A puzzle that is not made ends the run with exit code 1.
"""

import argparse
import statistics
import sys
from pathlib import Path

from measure import Run, duration, row, run, table

PUZZLES = ("flip", "turrets", "queens")
LEVELS = ("easy", "medium", "hard")
SIZES_TO_TRY = range(4, 21)


def generate(cli: Path, puzzle: str, size: int, level: str, seed: int) -> Run:
    return run([cli, "generate", puzzle, "--size", size, "--level", level, "--seed", seed])


def times(cli: Path, puzzle: str, size: int, level: str, seeds: int) -> str:
    runs = [generate(cli, puzzle, size, level, seed) for seed in range(1, seeds + 1)]
    if any(each.exit_code != 0 for each in runs):
        sys.exit(f"generate failed for {puzzle}, size {size}, {level}")
    seconds = [each.seconds for each in runs]
    return f"{duration(statistics.median(seconds))}, {duration(max(seconds))}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="the gridwright-cli to time")
    parser.add_argument("--seeds", type=int, default=100, help="for each size and level")
    options = parser.parse_args()

    print(f"The median and the slowest of {options.seeds} seeds:\n")
    table("Puzzle", "Size", *(level.title() for level in LEVELS))
    for puzzle in PUZZLES:
        sizes = [size for size in SIZES_TO_TRY
                 if generate(options.cli, puzzle, size, "easy", 0).exit_code == 0]
        if not sizes:
            sys.exit(f"generate failed for {puzzle} at every size")
        for size in sizes:
            row(puzzle.title(), size,
                *(times(options.cli, puzzle, size, level, options.seeds) for level in LEVELS))


if __name__ == "__main__":
    main()
