"""A container or a function of floats is still one of floats under a name whose type does not say so."""

import heapq
import json
import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypedDict


class Point(NamedTuple):
    x: float
    lane: int


class Stats(TypedDict):
    speed: float
    lives: int


def listed(items: Sequence[object]) -> str:
    return " ".join(str(item) for item in items)


def double(x: float) -> float:
    return x * 2


def steps() -> Iterator[float]:
    yield 1.0
    yield 1.5


def applied(function: Callable[..., object], *values: object) -> str:
    return repr(function(*values))


def gathered(*values: float, **named: float) -> Any:
    return values, named


def each_of(visit: Callable[[float], str]) -> str:
    return visit(3.0)


def run() -> str:
    speeds = [1.0, 2.5]
    alias: Any = speeds
    speeds.append(double(2.0))
    speeds[1] += 0.5
    speeds += [x * 2 for x in speeds]
    speeds.insert(0, math.sqrt(4.0))
    speeds.extend(map(math.sqrt, [9.0]))
    speeds.extend(map(float, "12"))
    heapq.heappush(speeds, 0.0)
    totals: defaultdict[str, float] = defaultdict(float)
    loose_totals: Any = totals
    totals["a"] += 2.0
    assert totals["b"] == 0
    grid = [[0.0] * 2 for _ in range(2)]
    by_height = {1.0: deque([2.0]), 2.5: deque([3.0])}
    stats: Stats = {"speed": 2.0, "lives": 2}
    others: list[Any] = [grid, by_height, {4.0}, list(steps()), Point(1.0, 1), divmod(7.0, 2.0), math.modf(2.0)]
    others += [list(enumerate(speeds[:1])), [pair for pair in zip(speeds, "a")], gathered(1.0, k=2.0)]
    loaded = json.loads('{"speeds": [1.0]}')
    typed: list[float] = loaded["speeds"]
    typed.append(sum(typed))
    calls = [applied(double, 1.0), applied(lambda: 2.0), applied(float, 3), applied(math.floor, 2.0)]
    calls += [applied(math.sqrt, 4), applied(speeds.pop), each_of(repr), each_of(lambda x: listed([x]))]
    return "\n".join(
        [str(alias), listed(speeds), str(loose_totals), str(others), json.dumps(loaded), *calls, str([*stats.values()])]
    )
