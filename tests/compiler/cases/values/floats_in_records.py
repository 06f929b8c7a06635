"""Floats print as floats through type arguments and `_asdict`, and a string unpacks."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


@dataclass
class Box(Generic[T]):
    item: T
    count: int = 1


class Spot(NamedTuple):
    x: float
    row: int


def run() -> str:
    rank, suit = "AS"
    mixed: list[int | float] = [-1, -2.5]
    return f"{Box(1.0)} {[Box((2.0, 1))]} {Box(2)} {Spot(1.0, 2)._asdict()} {suit + rank} {abs(mixed[0])}"
