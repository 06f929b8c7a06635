"""Only a subclass of the named tuple has its own `__eq__`."""

from typing import NamedTuple


class Cell(NamedTuple):
    x: int
    y: int


class Wrapped(Cell):
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cell) and (self.x - other.x) % 8 == 0


def run() -> str:
    cells: list[tuple[int, int]] = [Wrapped(1, 0), Cell(9, 0)]
    return f"{cells[0] == cells[1]} {cells[1] in cells[:1]} {cells[0] != cells[1]}"
