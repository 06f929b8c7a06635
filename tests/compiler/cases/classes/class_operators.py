"""Reflected, in-place and unary operators, and NamedTuple's own."""

from dataclasses import dataclass
from typing import NamedTuple
from collections import namedtuple


@dataclass(frozen=True)
class Vec:
    x: float
    y: float

    def __add__(self, other: "Vec") -> "Vec":
        return Vec(self.x + other.x, self.y + other.y)

    def __mul__(self, k: float) -> "Vec":
        return Vec(self.x * k, self.y * k)

    __rmul__ = __mul__

    def __neg__(self) -> "Vec":
        return self * -1.0

    def __abs__(self) -> float:
        return abs(self.x) + abs(self.y)

    def __matmul__(self, other: "Vec") -> float:
        return self.x * other.x

    def __format__(self, spec: str) -> str:
        return f"<{self.x:{spec}}>"


class Purse:
    def __init__(self) -> None:
        self.coins = 0

    def __iadd__(self, n: int) -> "Purse":
        self.coins += n
        return self


class Cell(NamedTuple):
    length: int
    keys: str = "k"

    def __sub__(self, other: "Cell") -> "Cell":
        return Cell(self.length + other.length)


class One(NamedTuple):
    n: int


Point = namedtuple("Point", "x y")


def run() -> str:
    v = w = Vec(1.0, 2.0)
    v += w
    purse = alias = Purse()
    purse += 2
    return f"{v!r} {w} {2.0 * w:.1f} {-w!s} {abs(w)} {v @ w} {sum([v, w], Vec(0.0, 0.0))!r} {alias.coins} {Cell(1) - Cell(2)} {len(Cell(5))} {Cell(5).length} {Cell(1)._asdict()} {Cell._fields} {Cell._make([1, 'a'])} {One(3)} {Point(1, y=2)} {Point(1, 2).y}"
