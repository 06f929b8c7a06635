"""Tic-tac-toe, and how the computer plays it. Cells are numbered 0 to 8, row by row from the back."""

import random
from dataclasses import dataclass
from enum import Enum

Line = tuple[int, int, int]

LINES: list[Line] = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
CENTER = 4
CORNERS = [0, 2, 6, 8]
SIDES = [1, 3, 5, 7]


class Mark(Enum):
    CROSS = "X"
    RING = "O"


@dataclass(frozen=True)
class Board:
    cells: tuple[Mark | None, ...] = (None,) * 9

    def is_open(self, cell: int) -> bool:
        return self.cells[cell] is None

    def is_full(self) -> bool:
        return None not in self.cells

    def with_mark(self, cell: int, mark: Mark) -> "Board":
        return Board(tuple(mark if index == cell else old for index, old in enumerate(self.cells)))

    def lines_of(self, mark: Mark) -> list[Line]:
        """The lines that `mark` has completed. One move can complete two."""
        return [line for line in LINES if all(self.cells[cell] is mark for cell in line)]

    def winning_moves(self, mark: Mark) -> list[int]:
        return [cell for cell in range(9) if self.is_open(cell) and self.with_mark(cell, mark).lines_of(mark)]


def neighbor(cell: int, across: int, down: int) -> int:
    """The cell one step away, or the same one at the board's edge."""
    column, row = cell % 3 + across, cell // 3 + down
    return 3 * row + column if 0 <= column < 3 and 0 <= row < 3 else cell


def cpu_move(board: Board) -> int:
    """Win, else block, else take the centre, else any corner, else any side."""
    urgent = board.winning_moves(Mark.RING) or board.winning_moves(Mark.CROSS)
    if urgent:
        return urgent[0]
    if board.is_open(CENTER):
        return CENTER
    corners = [cell for cell in CORNERS if board.is_open(cell)]
    return random.choice(corners or [cell for cell in SIDES if board.is_open(cell)])
