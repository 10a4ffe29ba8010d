#!/usr/bin/env python3
"""Times the proofs of seeded Flip noise, and checks each answer."""

import argparse
import random
import tempfile
from pathlib import Path

from checks import check_moves
from measure import duration, heading, memory, processor_seconds, row, run, table

ROOT = Path(__file__).resolve().parents[2]


def noise(side: int, seed: int) -> str:
    coin = random.Random(f"seeded-{side}-{seed}")
    rows = ("".join(".#"[coin.getrandbits(1)] for _ in range(side)) for _ in range(side))
    return f"{side}\n" + "\n".join(rows) + "\n"


def prove(options: argparse.Namespace, side: int, seed: int) -> bool:
    picture = noise(side, seed)
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as file:
        file.write(picture)
        file.flush()
        before = processor_seconds()
        measured = run([options.cli, "flip", file.name, "--json", "--threads", options.threads,
                        "--time-limit", options.limit])
    answer = measured.json()
    check_moves(picture, answer, None)
    row(seed, len(answer["moves"]), answer["lowerBound"], duration(measured.seconds),
        duration(processor_seconds() - before), memory(measured))
    return bool(answer["outcome"] == "proved")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("sides", nargs="*", type=int, default=[15, 16], metavar="SIDE", help="default: 15 16")
    add("--cli", type=Path, default=ROOT / "build/bin/gridwright-cli",
        help="the program to measure")
    add("--seeds", type=int, default=10, help="pictures of each side (default: 10)")
    add("--threads", type=int, default=2, help="default: 2")
    add("--limit", type=float, default=60, help="seconds for each picture (default: 60)")
    options = parser.parse_args()
    if not options.cli.is_file():
        parser.error(f"{options.cli} is missing: build it first")
    for side in options.sides:
        heading(f"Flip: noise of {side}×{side}")
        table("Seed", "Moves", "At least", "Time", "Processor time", "Memory")
        proved = sum(prove(options, side, seed) for seed in range(options.seeds))
        print(f"\n{proved} of {options.seeds} proved.")


if __name__ == "__main__":
    main()
