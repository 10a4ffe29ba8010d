#!/usr/bin/env python3
"""Benchmarks the solvers through gridwright-cli, checks every answer, and prints Markdown.

A wrong answer ends the run with exit code 1. A missed target does not. Times are those of the whole
process, except beside CP-SAT, where both sides leave out start-up.
"""

import argparse
import csv
import itertools
import math
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from checks import Board, WrongAnswer, check_moves, check_panel, images_text, require
from flip_pictures import flip_pictures
from measure import duration, heading, median_run, memory, row, run, table, verdict
from queens_scale import SCALE_SECTIONS
from turrets_blocked import turrets_blocked

HERE = Path(__file__).resolve().parent
MEMORY_TARGET = 300  # MB

# Side: queens and placements (OEIS A075458, A002564), and the target as a divisor of Unidom's time.
SQUARE_BOARDS = {13: (7, 288, 1000), 14: (8, 4632, 64), 15: (9, 205832, 4), 16: (9, 2968, 12),
                 17: (9, 124, None), 18: (9, 16, 32), 19: (10, 84, 1)}
# Side: full panels and their classes (OEIS A000170, A002562).
PANEL_COUNTS = {14: (365596, 45752), 15: (2279184, 285053), 16: (14772512, 1846955)}


class Bench:
    def __init__(self, options, scratch):
        self.options = options
        self.scratch = scratch
        self.unidom_seconds = options.unidom_seconds
        self.fewest = {line["picture"]: int(line["fewest"])
                       for line in self.known("flip-fewest.tsv") if line["fewest"] != "?"}

    def cli(self, *words, threads=None):
        return [self.options.cli, *words, "--threads", threads or self.options.threads]

    def limited(self, *words, threads=None):
        return self.cli(*words, "--time-limit", self.options.limit, threads=threads)

    def known(self, name):
        if not self.options.reference:
            return []
        with open(self.options.reference / name, newline="") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    def peer_time(self):
        """T, Unidom's time to list the 13×13 board, or None without it."""
        if self.unidom_seconds is None and self.options.unidom:
            words = "-I queen -n 13 -S MDD_minCD_desc_all -u 7 -O output_all".split()
            peer = run([self.options.unidom, *words], limit=self.options.peer_limit)
            finished = peer.exit_code == 0
            if finished:
                sets = [line for line in peer.output.splitlines() if line.startswith("7 ")]
                require(len(sets) == SQUARE_BOARDS[13][1], "Unidom's count differs")
            elif peer.seconds < self.options.peer_limit:
                sys.exit("Unidom failed")
            self.unidom_seconds = peer.seconds
            print(f"Unidom lists 13×13 on one thread in T = {duration(peer.seconds)}." if finished
                  else f"Unidom was stopped at T = {duration(peer.seconds)}, so the targets below "
                  "are stricter than the real ones.", end="\n\n")
        return self.unidom_seconds

    def target(self, divisor, seconds, finished=True):
        """The target and verdict cells for a time that should be within T / divisor."""
        if not divisor or not self.peer_time():
            return (f"T/{divisor}" if divisor else ""), ""
        allowed = self.peer_time() / divisor
        return f"T/{divisor} = {duration(allowed)}", verdict(finished and seconds <= allowed)

    def noise(self, side, count):
        """The reference's noise pictures of this side, or else `count` seeded ones."""
        if self.options.reference:
            return sorted((self.options.reference / "flip").glob(f"noise-{side}-*.txt"))
        paths = [self.scratch / f"seeded-{side}-{index}.txt" for index in range(count)]
        for path in paths:
            coin = random.Random(path.stem)
            rows = ("".join(".#"[coin.getrandbits(1)] for _ in range(side)) for _ in range(side))
            path.write_text(f"{side}\n" + "\n".join(rows) + "\n")
        return paths

    def flip(self, path, *words):
        measured = run(self.cli("flip", path, "--json", *words))
        check_moves(path.read_text(), measured.json(), self.fewest.get(path.stem))
        return measured

    def peer(self, name, path, workers, limit):
        peer = run([self.options.peer_python, HERE / "flip_peers.py", name, path, workers, limit])
        if peer.exit_code != 0:
            sys.exit(f"{name} failed")
        return peer.json()


def time_cell(measured):
    return duration(measured.seconds) + ("" if measured.exit_code == 0 else ", stopped")


def queens_squares(bench):
    heading("Queens: finding the least number and listing every placement")
    bench.peer_time()
    table("Board", "Queens", "Placements", "1 thread", f"{bench.options.threads} threads", "Memory",
          "Target", "")
    for side, (queens, total, divisor) in SQUARE_BOARDS.items():
        if side > bench.options.largest:
            break
        words = ("queens", "--size", f"{side}x{side}")
        alone = median_run(bench.limited(*words, threads=1))
        shared = median_run(bench.limited(*words))
        for measured in (alone, shared):
            if measured.exit_code != 3:
                listed = Board(side, side).check_list(measured.output.splitlines(), queens)
                require(listed == total, f"{side}×{side} has {total} placements, not {listed}")
        row(f"{side}×{side}", queens, f"{total:,}", time_cell(alone), time_cell(shared),
            memory(shared), *bench.target(divisor, shared.seconds, shared.exit_code == 0))


def queens_boards(bench):
    boards = [(int(line["rows"]), int(line["columns"]), line)
              for line in bench.known("queens-least.tsv")
              if int(line["columns"]) <= bench.options.largest]
    heading("Queens: every board with a published least number")
    if not boards:
        print("Skipped: it needs --reference.")
        return
    totals = {(int(line["rows"]), int(line["columns"])): int(line["placements"])
              for line in bench.known("queens-counts.tsv")}
    totals.update({(side, side): known[1] for side, known in SQUARE_BOARDS.items()})
    bench.peer_time()
    table("Question", "Proved", "All together", "Slowest", "Most memory", "Target for each", "")
    for question, key, divisor in (("--one", "least", 12),
                                   ("--one --independent", "least_non_attacking", 12),
                                   ("--count", "least", None)):
        runs = {}
        for rows, columns, line in boards:
            name = f"{rows}×{columns}"
            runs[name] = run(bench.limited("queens", "--size", name, "--json", *question.split()))
            answer = runs[name].json()
            require(answer["lowerBound"] <= int(line[key]) <= answer["queens"], f"bounds of {name}")
            for placement in answer.get("placements", []):
                require(len(placement) == answer["queens"], f"the placement of {name}")
                Board(rows, columns).check([tuple(queen) for queen in placement], key != "least")
            if answer["outcome"] == "proved":
                require(answer["queens"] == int(line[key]), f"the least number of {name}")
                if "total" in answer and (rows, columns) in totals:
                    require(answer["total"] == totals[rows, columns], f"the count of {name}")
        proved = sum(each.exit_code == 0 for each in runs.values())
        slowest = max(runs, key=lambda name: runs[name].seconds)
        row(f"`{question}`", f"{proved} of {len(runs)}",
            duration(sum(each.seconds for each in runs.values())),
            f"{slowest}, {time_cell(runs[slowest])}",
            memory(max(runs.values(), key=lambda each: each.megabytes)),
            *bench.target(divisor, runs[slowest].seconds, proved == len(runs)))


def queens_long(bench):
    def count_lines(pipe):
        first_lines = map(bytes.decode, itertools.islice(pipe, 20_000))
        checked = Board(7, 18).check_list(first_lines, 7)
        unread = pipe.read1().count(b"\n")  # What Python has buffered would not reach wc.
        return checked + unread + int(subprocess.check_output(["wc", "-l"], stdin=pipe))

    heading("Queens: a long board")
    total = 612_308_348
    table("7×18", "Placements", "Time", "Memory", "Target", "")
    counted = median_run(bench.cli("queens", "--size", "7x18", "--count"))
    listed = run(bench.limited("queens", "--size", "7x18"), consume=count_lines)
    require(counted.output.split()[:2] == ["7", str(total)], "the count of 7×18")
    require(listed.exit_code == 3 or listed.output == total, "the length of the list of 7×18")
    for name, found, measured in (("counted", total, counted),
                                  ("listed into `wc -l`", listed.output, listed)):
        row(name, f"{found:,}", time_cell(measured), memory(measured), f"{MEMORY_TARGET} MB",
            verdict(measured.exit_code == 0 and measured.megabytes < MEMORY_TARGET))


def queens_large(bench):
    heading("Queens: boards too large to prove, stopped after 0.9 s")
    table("Board", "Queens", "At least", "Time", "Memory", "Target", "")
    for rows, columns, independent in ((24, 24, False), (20, 32, False), (32, 32, False),
                                       (32, 32, True)):
        measured = run(bench.cli("queens", "--size", f"{rows}x{columns}", "--one", "--json",
                                 "--time-limit", 0.9, *["--independent"] * independent))
        answer = measured.json()
        for placement in answer["placements"]:
            Board(rows, columns).check([tuple(queen) for queen in placement], independent)
        row(f"{rows}×{columns}" + ", non-attacking" * independent, answer["queens"],
            answer["lowerBound"], duration(measured.seconds), memory(measured), "valid in 1 s",
            verdict(answer["placements"] and measured.seconds <= 1))


def cpsat(bench, path, moves):
    """CP-SAT's best time over the worker counts, with that count and whether it finished."""
    best = (bench.options.cpsat_limit, None, False)
    for workers in bench.options.cpsat_workers:
        # A setting that has passed the best time so far cannot be the best.
        answer = bench.peer("CP-SAT", path, workers, best[0])
        require(not answer["proved"] or answer["moves"] == moves, f"CP-SAT differs on {path.stem}")
        if answer["proved"] and answer["seconds"] < best[0]:
            best = (answer["seconds"], workers, True)
    return best


def flip_peer(bench):
    heading("Flip: proving noise of 8×8 to 10×10")
    table("Picture", "Moves", "Solve time", "CP-SAT", "Its workers", "Ratio")
    ratios = []
    for path in bench.noise(8, 6) + bench.noise(9, 2) + bench.noise(10, 5):
        answers = [bench.flip(path).json() for _ in range(5)]
        require(all(each["outcome"] == "proved" for each in answers), f"no proof of {path.stem}")
        moves = len(answers[0]["moves"])
        seconds = statistics.median(answer["seconds"] for answer in answers)
        peer_cells = ("", "", "")
        if bench.options.peer_python:
            peer_seconds, workers, finished = cpsat(bench, path, moves)
            ratios.append(peer_seconds / seconds)
            over = "" if finished else "over "
            peer_cells = (over + duration(peer_seconds), workers or "", f"{over}{ratios[-1]:,.0f}")
        row(path.stem, moves, duration(seconds), *peer_cells)
    if ratios:
        mean = statistics.geometric_mean(ratios)
        print(f"\nGeometric mean of the ratios: {mean:,.0f}. Target 500: {verdict(mean >= 500)}.")


def flip_proofs(bench):
    groups = [("noise of 11×11 and 12×12", bench.noise(11, 3) + bench.noise(12, 2), 0)]
    if bench.options.reference:
        drawn = re.compile(r"(?!noise|squares|bar).*-16(-\d+)?")
        paths = sorted((bench.options.reference / "flip").glob("*.txt"))
        groups.append(("drawings and scribbles of 16×16",
                       [path for path in paths if drawn.fullmatch(path.stem)], 1))
    for name, paths, spared in groups:
        heading(f"Flip: {name}, within the default 10 s")
        table("Picture", "Moves", "At least", "Time", "Memory")
        proved = 0
        for path in paths:
            measured = bench.flip(path)
            answer = measured.json()
            proved += measured.exit_code == 0
            row(path.stem, len(answer["moves"]), answer["lowerBound"], time_cell(measured),
                memory(measured))
        wanted = len(paths) - spared
        print(f"\n{proved} of {len(paths)} proved. Target {wanted}: {verdict(proved >= wanted)}.")


def flip_large(bench):
    heading("Flip: pictures too large to prove")
    table("Picture", "Limit", "Moves", "At least", "Time", "Memory", "Target", "")
    for side, most in ((16, 52), (64, 1200)):
        path = bench.noise(side, 1)[0]
        for limit in (0.01, 2):
            measured = bench.flip(path, "--time-limit", limit)
            answer = measured.json()
            moves = len(answer["moves"])
            if limit < 1:
                target = ("valid in 100 ms", verdict(measured.seconds <= 0.1))
            elif bench.options.reference:
                target = (f"{most} moves, {MEMORY_TARGET} MB",
                          verdict(moves <= most and measured.megabytes < MEMORY_TARGET))
            else:
                target = ("", "")
            row(path.stem, duration(limit), moves, answer["lowerBound"], duration(measured.seconds),
                memory(measured), *target)


def stream_panels(bench, count):
    columns = [0, 4, 7, 5, 2, 6, 1, 3]
    images = images_text(columns).encode()
    batch = 1000

    def matches(pipe):
        expected = images * batch
        same = [chunk == expected for chunk in iter(lambda: pipe.read(len(expected)), b"")]
        return all(same) and len(same) * batch == count

    path = bench.scratch / "panels.txt"
    with open(path, "w") as file:
        file.writelines(itertools.repeat(f"8 {' '.join(map(str, columns))}\n", count))
    measured = run(bench.cli("turrets", path), consume=matches)
    require(measured.exit_code == 0 and measured.output, "the images of the streamed panels")
    return measured


def turrets(bench):
    heading("Turrets")
    table("Question", "Answer", "1 thread", f"{bench.options.threads} threads", "Memory")
    for side, counts in PANEL_COUNTS.items():
        for flags, known in zip(("--count", "--count --unique"), counts):
            words = ("turrets", "--size", side, *flags.split())
            alone, shared = median_run(bench.cli(*words, threads=1)), median_run(bench.cli(*words))
            require(alone.output == shared.output == f"{known}\n", f"the count for side {side}")
            row(f"`{' '.join(map(str, words[1:]))}`", f"{known:,}", duration(alone.seconds),
                duration(shared.seconds), memory(shared))

    runs = [run(bench.cli("turrets", "--size", 100, "--complete", "--seed", seed))
            for seed in range(100)]
    for measured in runs:
        check_panel(measured.output)
    slowest = max(runs, key=lambda each: each.seconds)
    row("`--size 100 --complete`, slowest of 100 seeds", "valid", duration(slowest.seconds), "",
        memory(slowest))

    streams = {count: stream_panels(bench, count) for count in (100_000, 1_000_000)}
    for count, measured in streams.items():
        row(f"images of {count:,} panels of side 8", "right", duration(measured.seconds), "",
            memory(measured))
    fewer, more = (measured.megabytes for measured in streams.values())
    print(f"\nTarget of constant memory: {verdict(math.isclose(fewer, more, abs_tol=2))}.")


SECTIONS = {section.__name__.replace("_", "-"): section for section in (
    queens_squares, queens_boards, queens_long, queens_large, flip_peer, flip_proofs, flip_large,
    flip_pictures, turrets, turrets_blocked, *SCALE_SECTIONS)}


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION",
        help=f"the start of any of {', '.join(SECTIONS)} (default: all; "
             "the scale sections take about 10 minutes)")
    add("--cli", type=Path, default=HERE.parents[1] / "build/bin/gridwright-cli",
        help="the program to measure")
    add("--threads", type=int, default=len(os.sched_getaffinity(0)), help="default: every core")
    add("--limit", type=float, default=300, help="seconds for each queens search (default: 300)")
    add("--largest", type=int, default=19, help="leave out queens boards with a longer side")
    add("--reference", type=Path,
        help="a folder with flip/*.txt, flip-fewest.tsv, blocked/*.txt, blocked.tsv, "
             "pictures/*.txt, pictures.tsv, queens-least.tsv and queens-counts.tsv")
    add("--unidom", type=Path, help="the Unidom program, whose time T sets the queens targets")
    add("--unidom-seconds", type=float, help="a T from an earlier run, instead of --unidom")
    add("--peer-python", type=Path, help="a Python that has OR-Tools and HiGHS")
    add("--older", type=Path, help="an earlier gridwright-cli, to run beside this one on pictures")
    add("--cpsat-workers", type=lambda text: [int(each) for each in text.split(",")],
        default=[1, 2, 8], help="the worker counts to try (default: 1,2,8)")
    add("--cpsat-limit", type=float, default=15, help="seconds for each picture (default: 15)")
    add("--peer-limit", type=float, default=300, help="seconds for Unidom (default: 300)")
    options = parser.parse_args()
    for start in options.sections:
        if not any(name.startswith(start) for name in SECTIONS):
            parser.error(f"there is no section {start}")
    if not options.cli.is_file():
        parser.error(f"{options.cli} is missing: build it first")
    return options


def main():
    options = parse_options()
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{processor[1] if processor else os.uname().machine}, {options.threads} threads.")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        for name, section in SECTIONS.items():
            if name.startswith(tuple(options.sections or [""])):
                try:
                    section(bench)
                except WrongAnswer as error:
                    sys.exit(f"Wrong answer in {name}: {error}")


if __name__ == "__main__":
    main()
