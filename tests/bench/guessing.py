#!/usr/bin/env python3
"""Plays new puzzles and the book by the obvious guess, and prints how often it wins, as Markdown.

It shares no code with the program. "Any seed" is `generate --seed`, and "chosen" is `generate`.
"""

import argparse
import random
import statistics
from collections.abc import Callable
from pathlib import Path
from typing import Any

from measure import duration, row, run, table

Square = tuple[int, int]
Player = Callable[[], bool]
BOOK = Path(__file__).parents[2] / "resources/examples/flip/book"
SIZES = {"flip": (5, 6, 12), "turrets": (6, 8, 14), "queens": (6, 8, 11)}


def sees(one: Square, other: Square) -> bool:
    down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
    return down == 0 or across == 0 or down == across


def board(side: int) -> set[Square]:
    return {(top, left) for top in range(side) for left in range(side)}


def best(choices: list[set[Square]], wanted: set[Square]) -> set[Square]:
    scores = [len(choice & wanted) for choice in choices]
    most = max(scores)
    return random.choice([choice for choice, score in zip(choices, scores) if score == most])


def flip_player(picture: list[str], par: int) -> Player:
    """Makes the move with most dots."""
    def corners(top: int, left: int, side: int) -> set[Square]:
        return {(top + down, left + across) for down in (0, side) for across in (0, side)}

    start: set[Square] = set()
    moves = []
    for top, left in board(len(picture)):
        moves += [corners(top, left, side + 1) for side in range(len(picture) - max(top, left))]
        if picture[top][left] == "#":
            start ^= corners(top, left, 1)

    def play() -> bool:
        dots = start
        for _ in range(par):
            dots = dots ^ best(moves, dots)
        return not dots
    return play


def turrets_player(side: int, blocked: set[Square]) -> Player:
    """Fills the row or column with fewest free squares."""
    def play() -> bool:
        free = board(side) - blocked
        for _ in range(side):
            if not free:
                return False
            lines = [[square for square in free if square[axis] == index]
                     for axis in (0, 1) for index in range(side)]
            fewest = min(len(line) for line in lines if line)
            turret = random.choice([each for line in lines if len(line) == fewest for each in line])
            free = {square for square in free if not sees(square, turret)}
        return True
    return play


def queens_player(side: int, forbidden: set[Square]) -> Player:
    """Takes the seat that sees most uncovered squares."""
    sights = [{square for square in board(side) if sees(seat, square)}
              for seat in board(side) - forbidden]

    def play() -> bool:
        uncovered = board(side)
        for _ in range(side // 2 + 1):
            uncovered -= best(sights, uncovered)
        return not uncovered
    return play


def player_of(puzzle: Any, side: int) -> Player:
    if puzzle["puzzle"] == "flip":
        return flip_player(puzzle["picture"], side // 2 + 2)
    if puzzle["puzzle"] == "turrets":
        return turrets_player(side, {(top, left) for top, left in puzzle["blocked"][0]})
    return queens_player(side, {(top, left) for top, left in puzzle["forbidden"]})


def share_won(players: list[Player], tries: int) -> str:
    return f"{statistics.mean(play() for play in players for _ in range(tries)):.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="the gridwright-cli to ask")
    parser.add_argument("--puzzles", type=int, default=100, help="for each size and level")
    options = parser.parse_args()
    cli = options.cli

    table("Puzzle", "Size", "Level", "Any seed", "Chosen", "Choosing: median, slowest")
    for puzzle, sizes in SIZES.items():
        for size in sizes:
            for level in ("medium", "hard"):
                command = [cli, "generate", puzzle, "--size", size, "--level", level]
                seeded = [run([*command, "--seed", seed]) for seed in range(options.puzzles)]
                chosen = [run(command) for _ in range(options.puzzles)]
                seconds = [each.seconds for each in chosen]
                row(puzzle.title(), size, level.title(),
                    *(share_won([player_of(each.json(), size) for each in runs], 20)
                      for runs in (seeded, chosen)),
                    f"{duration(statistics.median(seconds))}, {duration(max(seconds))}")
    for level in ("medium", "hard"):
        players = [flip_player(path.read_text().split()[1:],
                               len(run([cli, "flip", "--json", path]).json()["moves"]))
                   for path in sorted(BOOK.iterdir())
                   if run([cli, "grade", "--json", path]).json()["level"] == level]
        row("The book", "", level.title(), "", share_won(players, 200), "")


if __name__ == "__main__":
    main()
