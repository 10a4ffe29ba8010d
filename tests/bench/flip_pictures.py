"""The section on pictures that are hard to prove, beside an earlier release and the peers."""

import math
import random
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from checks import check_moves
from flip_noise import noise
from measure import duration, heading, row, run, table, verdict

ICONS = Path("/usr/include/X11/bitmaps")  # Debian's xbitmaps.
SECONDS = 3
# The annealer's constants were fitted to these, and to other noise than the benchmark's.
FITTED = {"glyph-2027-48", "nonogram-42-35", "nonogram-blender-30", "nonogram-flower-35",
          "nonogram-gear-41", "nonogram-knot-34", "nonogram-rhino-30", "nonogram-swing-45",
          "qr-url-25", "icon-flagdown", "icon-letters", "icon-xlogo64"}
# Each word is a cubic curve, by the column and the row of its four points, from 0 to 9.
GLYPHS = {"S": "81101445 45980907", "8": "40000445 45969949 49090645 45949040",
          "R": "20232629 20909525 45567889", "a": "22407174 74767789 74040977",
          "5": "80604020 20222324 24939918"}
Answers = dict[Path, dict[str, Any]]


def square_icon(path: Path) -> list[str]:
    """The rows of an X bitmap that is square and of side 16 to 64, or else none."""
    text = path.read_text()
    width, height = (int(text.partition(key)[2].split()[0]) for key in ("_width", "_height"))
    if width != height or not 16 <= width <= 64:
        return []
    bits = "".join(f"{int(byte, 16):08b}"[::-1] for byte in re.findall(r"0x\w\w", text))
    rows = (bits[start:start + width] for start in range(0, len(bits), len(bits) // height))
    return [each.replace("0", ".").replace("1", "#") for each in rows]


def drawn(side: int, curves: list[list[complex]], pen: float) -> list[str]:
    """The points of the curves are within the unit square."""
    path = [sum(math.comb(3, k) * t**k * (1 - t)**(3 - k) * point for k, point in enumerate(curve))
            for curve in curves for t in (step / 200 for step in range(201))]
    return ["".join(".#"[any(abs(complex(x, y) - at * side) <= pen for at in path)]
                    for x in range(side)) for y in range(side)]


def pictures(bench: Any) -> dict[str, list[Path]]:
    def saved(name: str, rows: list[str]) -> Path:
        path: Path = bench.scratch / f"{name}.txt"
        path.write_text("\n".join([str(len(rows)), *rows, ""]))
        return path

    real = [saved(f"icon-{path.name}", rows) for path in sorted(ICONS.glob("*"))
            if (rows := square_icon(path))]
    real += [bench.options.reference / "pictures" / line["picture"]
             for line in bench.known("pictures.tsv")]
    coin = random.Random("strokes")
    made = [saved(f"strokes-{side}", drawn(side, [
        [complex(coin.random(), coin.random()) for _ in range(4)] for _ in range(4)], side / 32))
        for side in (24, 32, 40, 48, 64)]
    made += [saved(f"glyph-{name}", drawn(side, [
        [complex(int(word[k]) + 1, int(word[k + 1]) + 1) / 11 for k in range(0, 8, 2)]
        for word in words.split()], side / 14))
        for side, (name, words) in zip((32, 40, 48, 56, 64), GLYPHS.items())]
    return {"real, fitted": [path for path in real if path.stem in FITTED],
            "real, others": [path for path in real if path.stem not in FITTED],
            "strokes and glyphs": made,
            **{f"noise of side {side}": [saved(f"noise-{side}", noise(side, 0).split()[1:])]
               for side in (32, 48, 64)}}


def solved(cli: Path, paths: list[Path], limit: float, threads: int = 1) -> Answers:
    answers = {path: run([cli, "flip", path, "--json", "--threads", threads, "--time-limit",
                          limit]).json() for path in paths}
    for path, answer in answers.items():
        check_moves(path.read_text(), answer)
    return answers


def total(answers: Answers, paths: list[Path]) -> int:
    return sum(len(answers[path]["moves"]) for path in paths)


def compare(cli: Path, old: Answers, new: Answers, hard: dict[str, list[Path]]) -> None:
    def names(test: Callable[[Any, Any], bool]) -> str:
        return ", ".join(path.stem for path in old if test(old[path], new[path])) or "none"

    print()
    for group in ("real, fitted", "real, others", "strokes and glyphs"):
        paths = hard[group]
        soonest = next((limit for limit in (0.02, 0.03, 0.05, 0.07, 0.1, 0.2, 0.5, 1)
                        if total(solved(cli, paths, limit), paths) <= total(old, paths)), SECONDS)
        print(f"- The older total of {group} is reached in {duration(soonest)}. "
              f"Target 0.1 s: {verdict(soonest <= 0.1)}.")
    print("- Longer:", names(lambda was, now: len(now["moves"]) > len(was["moves"])))
    print("- A lower bound:", names(lambda was, now: now["lowerBound"] < was["lowerBound"]))
    print("- Newly proved:", names(lambda was, now: was["outcome"] != now["outcome"] == "proved"))
    print("- Proved within 1 s before, and now slower by a tenth and by 1 ms:", names(
        lambda was, now: was["seconds"] < 1 and now["seconds"] > 1.1 * was["seconds"] + 0.001))
    quick = [path for path in old if old[path]["seconds"] < 1]
    print(f"- All {len(quick)} of those take", *(
        f"{duration(sum(each[path]['seconds'] for path in quick))}{end}"
        for each, end in ((new, ", against"), (old, "."))))


def flip_pictures(bench: Any) -> None:
    heading(f"Flip: pictures that are unproved after {SECONDS} s on one thread")
    cli, older = bench.options.cli, bench.options.older
    groups = pictures(bench)
    paths = [path for group in groups.values() for path in group]
    new = solved(cli, paths, SECONDS)
    old = solved(older, paths, SECONDS) if older else new
    hard = {name: [path for path in group if old[path]["outcome"] != "proved"]
            for name, group in groups.items()}
    unproved = [path for group in hard.values() for path in group]
    first, shared = solved(cli, unproved, 0.1), solved(cli, unproved, 0.6 * SECONDS, 2)
    table("Pictures", "Unproved", "Older", "Its bounds", "After 0.1 s", f"After {SECONDS} s",
          "Bounds", "Two threads, in 60% of the time")
    for name, group in hard.items():
        bounds = [sum(each[path]["lowerBound"] for path in group) for each in (old, new)]
        row(name, f"{len(group)} of {len(groups[name])}", total(old, group), bounds[0],
            total(first, group), total(new, group), bounds[1], total(shared, group))
    if older:
        compare(cli, old, new, hard)
    seen = {line["picture"]: int(line["shortest seen"]) for line in bench.known("pictures.tsv")}
    if listed := [path for path in unproved if path.name in seen]:
        print(f"- The reference's {len(listed)} have {total(new, listed)} moves, against "
              f"{sum(seen[path.name] for path in listed)} at the shortest seen.")

    real = hard["real, fitted"] + hard["real, others"]
    for peer in ("CP-SAT", "HiGHS") if bench.options.peer_python else ():
        reports = {path: bench.peer(peer, path, 1, SECONDS) for path in real}
        answered = [path for path in real if reports[path]["moves"] is not None]
        print(f"- {peer} answers {len(answered)} of the {len(real)} real ones, with "
              f"{sum(reports[path]['moves'] for path in answered)} moves against "
              f"{total(new, answered)}. It proves "
              f"{sum(each['proved'] for each in reports.values())}, and its bounds add up to "
              f"{sum(each['bound'] for each in reports.values())}.")
