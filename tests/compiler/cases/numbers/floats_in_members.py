"""A float attribute or result is one through `Any`, a union of classes, a protocol and a looser base too."""

from dataclasses import asdict, astuple, dataclass
from typing import Any, NamedTuple, Protocol


@dataclass
class Cell:
    x: int

    def size(self) -> int:
        return 1


@dataclass
class Spot:
    x: float

    def size(self) -> float:
        return 1.0

    @property
    def reach(self) -> float:
        return self.x * 2

    def __mul__(self, factor: int | float) -> str:
        return f"times {factor}"

    def __getitem__(self, key: object) -> str:
        return f"at {key}"


class Sized(Protocol):
    def size(self) -> object: ...


class Gauge:
    def read(self) -> object:
        return 1

    def set(self, level: float) -> str:
        return f"{level}"


class Dial(Gauge):
    def read(self) -> float:
        return 1.0

    def set(self, level: object) -> str:
        return f"dial {level}"


class Pair(NamedTuple):
    weight: float
    number: int


def through_any(thing: Any) -> str:
    return f"{thing.x} {thing.size()} {getattr(thing, 'reach', 0.0)} {thing.x * 2}"


def run() -> str:
    things: list[Cell | Spot] = [Cell(2), Spot(2.0)]
    sized: list[Sized] = [Cell(2), Spot(2.0)]
    gauges: list[Gauge] = [Gauge(), Dial()]
    loose: Any = Spot(1.0)
    loose.x = 3.0
    lines = [through_any(thing) for thing in things] + [f"{thing.x} {thing.size()}" for thing in things]
    lines += [str(each.size()) for each in sized] + [f"{each.read()} {each.set(2.0)}" for each in gauges]
    lines += [Spot(1.0) * 2.0, Spot(1.0) * 2, Spot(1.0)[2.0], loose * 2.0, loose[2.0], str(loose), str(loose.x)]
    data: Any = [asdict(Spot(2.0)), astuple(Spot(2.0)), Pair(1.0, 1)._asdict(), Pair(1.0, 1)]
    return "\n".join([*lines, str(data)])
