#!/usr/bin/env python3
"""Checks a proof file by docs/proofs.md alone. Usage: proof_checker.py PROOF

Prints the number proved necessary, or "impossible". Exits with 0 if the proof holds, 1 if it does
not, and 2 if the file cannot be read.
"""

import sys
from collections.abc import Iterable

Place = tuple[int, ...]  # -1 stands for *.
GIVENS = {"flip": ["black"], "turrets": ["pinned", "forbidden"],
          "queens": ["pinned", "forbidden", "independent"]}


def place(word: str) -> Place:
    return tuple(-1 if part == "*" else int(part) for part in word.split(":"))


def need(holds: object) -> None:
    if not holds:
        raise ValueError("the proof does not hold")


def in_line(a: Place, b: Place) -> bool:
    return a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])


def corners(r: int, c: int, side: int = 1) -> set[Place]:
    return {(r, c), (r + side, c), (r, c + side), (r + side, c + side)}


def check(text: Iterable[str]) -> str:
    """Returns the claim. Raises ValueError, LookupError or StopIteration if it is not proved."""
    lines = (line.split() for line in text if line.strip())
    need(next(lines) == ["gridwright-proof", "1"])
    puzzle, *size = next(lines)
    rows, columns = map(int, size)
    given: dict[str, set[Place]] = {"black": set(), "pinned": set(), "forbidden": set()}
    while (claim := next(lines))[0] not in ("needs", "impossible"):
        need(claim[0] in GIVENS[puzzle] and not given.get(claim[0]))
        given[claim[0]] = set(map(place, claim[1:]))
    squares: list[Place] = [(r, c) for r in range(rows) for c in range(columns)]
    need(puzzle == "queens" or puzzle in GIVENS and rows == columns)
    need(squares and all(listed <= set(squares) for listed in given.values()))
    serves: dict[Place, set[Place]] = {
        x: {(x[0], -1), (-1, x[1])} if puzzle == "turrets" else
        {s for s in squares if in_line(x, s)} for x in squares} if puzzle != "flip" else {
        (*x, s): corners(x[0], x[1], s) for x in squares for s in range(1, rows - max(x) + 1)}
    wanting: set[Place] = set() if puzzle == "flip" else set().union(*serves.values())
    for cell in given["black"]:
        wanting ^= corners(*cell)
    exclusive = puzzle == "turrets" or "independent" in given
    allowed = int(claim[1]) - 1 if claim[0] == "needs" else len(serves)

    def make(x: Place, made: set[Place], free: set[Place], want: set[Place]) -> list[set[Place]]:
        return [made | {x}, {y for y in free if y != x and not (exclusive and in_line(x, y))},
                want ^ serves[x] if puzzle == "flip" else want - serves[x]]

    def image(x: Place, letters: str) -> Place:
        r, c = (x[1], x[0]) if "t" in letters else x[:2]
        side = x[2] if len(x) > 2 else 1
        return (rows - side - r if "r" in letters else r,
                columns - side - c if "c" in letters else c, *x[2:])

    cases: list[list[set[Place]]] = [[set(), set(serves) - given["forbidden"], wanting]]
    for pin in given["pinned"]:
        cases[0] = make(pin, *cases[0])
    while cases:
        step, *words = next(lines)
        made, free, want = cases[-1]
        left = allowed - len(made)
        if step == "suppose":
            cases.append(make(place(words[0]), made, free, want))
            free.remove(place(words[0]))  # It fails unless that was open.
        elif step == "only":
            item, x = map(place, words)
            need(item in want and [y for y in free if item in serves[y]] == [x])
            cases[-1] = make(x, made, free, want)
        elif step == "mirror":
            m, x, y = words[0], place(words[1]), place(words[2])
            need(("t" not in m or rows == columns) and x in serves and x not in made | free)
            need(all({image(z, m) for z in s} == s for s in (made, given["black"],
                                                             given["forbidden"])))
            need(image(x, m) == y)
            free.remove(y)
        elif step == "clash":
            x = place(words[0])
            need(x in cases.pop()[0] and (x in given["forbidden"] or
                                          exclusive and any(in_line(x, y) for y in made - {x})))
        else:
            parts = [word.replace("/", "=").split("=") for word in words]
            weight = {place(p[0]): int(p[1]) for p in parts}
            leader = {place(p[0]): place(p[2]) for p in parts if len(p) > 2}
            need(len(weight) == len(words) and (puzzle == "flip" or not leader))
            need(all(w >= 0 and (i in want) != (i in leader) for i, w in weight.items()))
            total = sum(w for i, w in weight.items() if i in want)
            gets = {x: sum(-weight[i] if leader.get(i) == x else weight[i]
                           for i in serves[x] & weight.keys()) for x in free}
            best = sorted((g for g in gets.values() if g > 0), reverse=True)
            if step == "narrow":
                free -= {x for x in gets if gets[x] + sum(best[:max(left - 1, 0)]) < total}
            else:
                need(step == "close" and cases.pop() and (left < 0 or sum(best[:left]) < total))
    need(list(lines) == [["end"]])
    return claim[-1]


def main(arguments: list[str]) -> int:
    if len(arguments) != 1:
        print(__doc__, file=sys.stderr)
        return 2
    number = 0

    def counted(lines: Iterable[str]) -> Iterable[str]:
        nonlocal number
        for number, line in enumerate(lines, 1):
            yield line

    try:
        with open(arguments[0], encoding="ascii", errors="replace") as proof:
            print(check(counted(proof)))
    except OSError as error:
        print(f"{arguments[0]}: {error.strerror}", file=sys.stderr)
        return 2
    except (ValueError, LookupError, StopIteration):
        print(f"{arguments[0]}: the proof does not hold, at line {number}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
