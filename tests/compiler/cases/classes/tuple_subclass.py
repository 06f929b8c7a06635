"""Subclasses of a named tuple that change what typed code takes for granted in a tuple."""

from typing import NamedTuple


class Cell(NamedTuple):
    x: int


class Made(Cell):  # refused
    def __init__(self, x: int) -> None:
        self.twice = x * 2


class Shifted(Cell):  # refused
    @property
    def x(self) -> int:
        return 9


class Empty(Cell):
    def __bool__(self) -> bool:  # refused
        return False
