"""Whole floats print as floats where the library hands them on under `Any` or `object`."""

import operator
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Generic, NamedTuple, TypeVar


@dataclass
class Spot:
    x: float
    row: int


T = TypeVar("T")


class Span(NamedTuple, Generic[T]):
    low: T
    high: T


@dataclass
class Stat(Generic[T]):
    base: T


@dataclass
class Speed(Stat[float]):
    level: int


class Ship:
    def __init__(self) -> None:
        self.at = Spot(2.0, 1)

    @property
    def speed(self) -> float:
        return 3.0


class TooFast(Exception):
    def __init__(self, limit: int, speed: float) -> None:
        super().__init__(speed, limit)


def halves(level: Any) -> str:
    half = level / 2
    return f"{level} {level * 0.5} {half} {half + 1} {level * 2} {0.0 // -level} {level * 4e15}"


def size(scale: float | str) -> str:
    match scale:
        case int() | float():
            return f"{scale}"
    return scale


def run() -> str:
    speeds = [1.0, 2.5]
    template = "{0.at.x} {0.at.row} {ship.speed}"
    xs, ys = zip(*[(1.0, 2.0), (3.0, 4.0)])
    return "\n".join(
        [
            *map("{} {}".format, speeds, [1, 2]),
            *map(format, speeds),
            f"{Span(1.0, 2.0)} {Span(1, 2)} {Speed(1.0, 2)}",
            halves(4),
            size(2.0),
            "{spot.x}".format(spot=Spot(4.0, 2)),
            template.format(Ship(), ship=Ship()),
            f"{ValueError(2.0)} {KeyError(2.0)} {ValueError('hp', 2.0, 2)!r} {TooFast(1, 3.0)}",
            f"{operator.mul(2.0, 2)} {operator.mul(2, 2)} {sum(map(operator.mul, speeds, [2, 2]))}",
            f"{list(accumulate(speeds, operator.add))} {xs} {ys}",
        ]
    )
