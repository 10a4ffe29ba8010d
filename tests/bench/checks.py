"""Checks of the command line's answers that share no code with the program."""

from collections.abc import Iterable, Sequence
from typing import Any

Placement = tuple[tuple[int, ...], ...]
Drawing = list[list[bool]]


class WrongAnswer(Exception):
    pass


def require(condition: object, what: str) -> None:
    if not condition:
        raise WrongAnswer(what)


def check_moves(picture: str, answer: dict[str, Any], fewest: int | None = None) -> None:
    """`picture` is in the contest form, and `answer` is the JSON of `flip`."""
    first, *rows = picture.split()
    side = int(first)
    made = [0] * side
    for row, column, size in answer["moves"]:
        require(min(row, column, size) >= 1 and max(row, column) + size - 1 <= side,
                "a move leaves the grid")
        for index in range(row - 1, row - 1 + size):
            made[index] ^= (2**size - 1) << (column - 1)
    wanted = [sum(1 << column for column, cell in enumerate(row) if cell == "#") for row in rows]
    require(made == wanted, "the moves do not make the picture")

    moves, bound = len(answer["moves"]), answer["lowerBound"]
    require(bound <= moves and (bound == moves) == (answer["outcome"] == "proved"),
            "the bound and the outcome disagree")
    require(fewest is None or bound <= fewest <= moves, f"the fewest moves are {fewest}")


def parse_placement(line: str) -> Placement:
    return tuple(tuple(map(int, queen.split(":"))) for queen in line.split())


class Board:
    def __init__(self, rows: int, columns: int) -> None:
        squares = [(row, column) for row in range(rows) for column in range(columns)]
        self.bit: dict[tuple[int, ...], int] = {
            square: 1 << index for index, square in enumerate(squares)}
        self.everything = 2 ** len(squares) - 1
        self.reach: dict[tuple[int, ...], int] = {
            (r, c): sum(self.bit[y, x] for y, x in squares
                        if r == y or c == x or abs(r - y) == abs(c - x))
            for r, c in squares
        }

    def check(self, placement: Sequence[tuple[int, ...]], independent: bool = False) -> None:
        require(len(set(placement)) == len(placement), "two queens share a square")
        covered = 0
        for queen in placement:
            require(queen in self.bit, "a queen is off the board")
            require(not (independent and covered & self.bit[queen]), "two queens attack each other")
            covered |= self.reach[queen]
        require(covered == self.everything, "a square is not covered")

    def check_list(self, lines: Iterable[str], queens: int) -> int:
        """Returns how many there are."""
        count = 0
        previous: Placement = ()
        for count, line in enumerate(lines, 1):
            placement = parse_placement(line)
            require(len(placement) == queens, f"the least number is {queens}")
            require(placement > previous, "the placements are out of order")
            self.check(placement)
            previous = placement
        return count


def check_panel(line: str) -> None:
    side, *columns = map(int, line.split())
    require(sorted(columns) == list(range(side)), "the panel lacks a column")
    for slope in (1, -1):
        diagonals = {column + slope * row for row, column in enumerate(columns)}
        require(len(diagonals) == side, "two turrets share a diagonal")


def images_text(columns: Sequence[int]) -> str:
    """The contest's output for one panel, by turning and mirroring a drawn board."""
    def turned(board: Drawing) -> Drawing:
        return [list(row) for row in zip(*reversed(board))]

    def four_turns(board: Drawing) -> list[Drawing]:
        return [board, turned(board), turned(turned(board)), turned(turned(turned(board)))]

    board = [[column == turret for column in range(len(columns))] for turret in columns]
    images = four_turns(board) + four_turns([row[::-1] for row in board])
    lines = ["".join(f"{row.index(True):3}" for row in image) for image in images]
    return "\n".join(lines) + "\n\n"
