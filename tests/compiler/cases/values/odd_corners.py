"""An alias of overloads, an unset field, a default's type, an iterator left half-way, a stale item of a display."""

from dataclasses import dataclass, field
from typing import overload


@dataclass
class Arrow:
    size: int
    label: int | str = 1
    cost: int = field(init=False)

    @overload
    def __mul__(self, other: int) -> int: ...
    @overload
    def __mul__(self, other: str) -> str: ...
    def __mul__(self, other: int | str) -> int | str:
        return other * self.size

    __rmul__ = __mul__

    def rename(self) -> None:
        self.label = "5"

    def doubled(self) -> object:
        self.label = 2
        self.rename()
        return [f"{each * 2}" for each in [self.label]]


def run() -> str:
    arrow, speed, steps = Arrow(2), 2.0, iter(range(9))
    try:
        shown = repr(arrow)
    except AttributeError:
        shown = "unset"
    arrow.cost = 0
    later = [lambda speed=speed: f"{speed}"]
    asked = ({1}.isdisjoint(steps), {2}.issuperset(steps), next(steps))
    return f"{3 * arrow} {shown} {arrow} {arrow.doubled()} {later[0]()} {asked}"
