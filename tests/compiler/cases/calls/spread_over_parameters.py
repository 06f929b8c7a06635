"""`*items` in a call of a known function, partials in loops, and dicts that begin with `**`."""

import math
import random
from bisect import bisect, insort
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial, reduce
from typing import NamedTuple

LOG: list[object] = []


class Pose(NamedTuple):
    x: float
    y: float
    z: float = 9.0


def place(name: str, x: int, y: int = 5) -> str:
    return f"{name}{x},{y}"


def noted(value: int) -> int:
    LOG.append(value)
    return value


def steps(count: int) -> Iterator[int]:
    yield from map(noted, range(count))


def attempt(call: Callable[[], object]) -> object:
    try:
        return call()
    except TypeError:
        return "wrong count"


def spreads() -> list[object]:
    out: list[object] = []
    for count in range(4):
        items = list(range(count))
        out += [attempt(lambda: place("a", *items)), attempt(lambda: place(str(noted(7)), *steps(count)))]  # noqa: B023
        out.append(attempt(lambda: Pose(*(each / 2 for each in [4, *items]))))  # noqa: B023
    start, end = Pose(1.0, 2.0), Pose(3.0, 2.0, 1.0)
    return [*out, Pose(*(a + (b - a) * 0.5 for a, b in zip(start, end, strict=True))), Pose(*map(math.sqrt, end))]


def scaled(factor: float, offset: int, value: int) -> float:
    return factor * value + offset


def joined(separator: str, total: str, item: int) -> str:
    return f"{total}{separator}{item}"


def partials() -> list[object]:
    join, factor = partial(joined, "-"), 2.0
    out: list[object] = [reduce(join, map(noted, [1, 2]), "x"), reduce(partial(joined, "+"), [3, 4], "")]
    for each in map(partial(scaled, factor, noted(3)), steps(3)):
        factor += 1
        out.append(each)
    half = partial(scaled, 0.5, 0)
    return [*out, list(map(half, [1, 2])), max([1, 2], key=partial(scaled, -1.0, 0)), sum(map(half, [2, 4]))]


def chosen(dx: float) -> str:
    step, reach = (-1, noted(1) * dx) if dx < 0 else (noted(2), 2.0)
    low, high = (step, 0) if step < 0 else (0, step)
    low, high = (high, low) if dx else (low, high)
    return f"{step} {reach} {low} {high}"


def merges() -> list[object]:
    base = {"hp": 1, "mp": 2}
    first, second = {**base, "hp": base.pop("mp")}, {**base, "new": 3, **first_of(base)}
    copy = first | {"mp": 5}
    copy["hp"] += 1
    tally, groups = Counter("aab"), defaultdict(int, a=1)
    return [base["hp"], first, second, copy, {**tally}, {**groups, "b": 2}]


def first_of(table: dict[str, int]) -> dict[str, int]:
    return {"hp": table["hp"] + 10}


def floats() -> list[object]:
    times = [0.0, 1.0, 2.5]
    insort(times, 2.0)
    place = bisect(times, 1.0)
    random.seed(3)
    random.shuffle(times)
    easings: dict[str, Callable[[float], float]] = {"root": math.sqrt, "flat": math.fabs}
    return [place, times, [ease(4.0) for ease in easings.values()]]


def run() -> str:
    texts = [int("fF", 16), int("0" * 20 + "101", 2), float("-0"), float("12."), "it's 2nd_ab [x`y@z".title()]
    return f"{spreads()} {partials()} {[chosen(dx) for dx in (-2.0, 0.0, 3.0)]} {merges()} {floats()} {texts} {LOG}"
