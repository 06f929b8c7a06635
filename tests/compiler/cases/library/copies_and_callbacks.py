"""`__deepcopy__` with its memo, a copied partial, a protocol that a named tuple fits, and a flag set by a callback."""

from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple, Protocol


class Board:
    def __init__(self) -> None:
        self.cells = [0]
        self.mark = partial(self.cells_add, 1)

    def cells_add(self, cell: int) -> None:
        self.cells.append(cell)


class Snapshot:
    def __init__(self, board: Board) -> None:
        self.board = board

    def __deepcopy__(self, memo: dict[int, Any]) -> "Snapshot":
        return Snapshot(deepcopy(self.board, memo))


class Cell(NamedTuple):
    x: int
    y: int


class Placed(Protocol):
    @property
    def x(self) -> int: ...
    def count(self, value: Any, /) -> int: ...


def race() -> str:
    is_done = False

    def finish() -> None:
        nonlocal is_done
        is_done = True

    if is_done:
        return "early"
    finish()
    if is_done:
        laps = [1.0, 2.0]
        return f"{laps} {sum(laps)}"
    return "never"


def on_diagonal(place: Placed) -> bool:
    return place.count(place.x) == 2


def run() -> str:
    board = Board()
    snapshot, twin = deepcopy((Snapshot(board), board))
    twin.mark()
    return f"{board.cells} {twin.cells} {snapshot.board is twin} {on_diagonal(Cell(1, 1))} {race()}"
