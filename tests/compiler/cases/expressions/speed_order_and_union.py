"""The shortcuts for ordered dataclasses, heaps, unions of new sets and sums of floats."""

import heapq
import math
from dataclasses import dataclass, field
from enum import IntEnum


class Rank(IntEnum):
    LOW = 1
    HIGH = 2


@dataclass(order=True)
class Job:
    due: float
    rank: int
    name: str
    cell: tuple[int, int]
    note: str = field(default="", compare=False)


@dataclass(order=True)
class Nothing:
    pass


class Shy:
    def __lt__(self, other: "Shy") -> bool:
        asked.append("<")
        return NotImplemented

    def __gt__(self, other: "Shy") -> bool:
        asked.append(">")
        return True


asked: list[str] = []


def orders() -> str:
    jobs = [
        Job(due, rank, name, (0, y), name * y)
        for due in (0.5, math.nan)
        for rank in (True, Rank.LOW, Rank.HIGH)
        for name in ("\uffff", "🐍")
        for y in (1, 2)
    ]
    answers = [(a < b) + 2 * (a <= b) + 4 * (a > b) + 8 * (a >= b) for a in jobs for b in jobs]
    return "".join(f"{answer:x}" for answer in answers) + str([Nothing() < Nothing(), Nothing() <= Nothing()])


def heaps() -> str:
    heapq.heappush([Shy()], Shy())
    heap: list[tuple[int, object]] = [(1, None), (2, None), (3, None), (4, None)]
    try:
        heapq.heappush(heap, (1, "cannot be compared with None"))
    except TypeError:
        asked.append("TypeError")
    return f"{asked} {heap}"


def unions() -> str:
    kept, frozen = {1, 2}, frozenset([3])
    joined = set(kept) | frozen | {n + 4 for n in kept}
    return f"{sorted(joined)} {sorted(kept | joined)} {sorted(kept)} {frozen} {({0} | frozen) - {0}}"


def run() -> str:
    sums = [sum(x * 1.0 for x in row) for row in ([0.5, 0.25], [math.inf, 1.0], [1e308, 1e308], [-0.0])]
    return f"{orders()} {heaps()} {unions()} {sums}"
