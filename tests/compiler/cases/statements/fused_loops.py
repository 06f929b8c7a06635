"""`map`, `filter` and their like become part of the loop that uses them, with effects in CPython's order."""

import operator
from collections import deque
from dataclasses import dataclass
from enum import Enum, Flag
from functools import reduce
from itertools import chain, combinations, pairwise
from operator import attrgetter, itemgetter

log: list[object] = []


@dataclass
class Ship:
    hp: int
    speed: float

    @property
    def worth(self) -> int:
        log.append("worth")
        return self.hp * 2

    def gap(self, other: "Ship") -> int:
        return abs(self.hp - other.hp)

    def gaps(self, others: list["Ship"]) -> int:
        return sum(map(self.gap, others)) + max(others, key=self.gap).hp


class Way(Enum):
    UP = 1
    NORTH = 1
    DOWN = 2


class Mask(Flag):
    A = 1
    B = 2
    BOTH = 3


def seen(value: int) -> int:
    log.append(value)
    return value


def describe(value: object) -> str:
    return repr(value)


def order() -> None:
    for at, item in enumerate(map(seen, filter(lambda item: seen(-item) < -1, [1, 2, 3, 4])), 5):
        log.append((at, item))
        if item == 3:
            break
    for pair in zip(map(seen, [1, 2, 3]), filter(None, [0, 7]), strict=False):
        log.append(pair)
    step = 1
    for item in map(lambda item: item + step, [1, 2, 3]):  # noqa: C417
        step = item
        log.append(item)
    for step, item in enumerate(map(lambda item: item + step, [1, 2, 3])):  # noqa: B020, B023, C417
        log.append((step, item))
    for item in (item * 2 for item in range(5) if item != step):
        if item == 2:
            continue
        log.append(item)
    else:
        log.append(item)
    log.append([each() for each in map(lambda item: lambda: item, [1, 2])])  # noqa: C417
    try:
        log.append(sum(map(lambda item: 6 // seen(item), [3, 0, 1])))  # noqa: C417
    except ZeroDivisionError:
        log.append("zero")


def changes() -> None:
    items = [1, 2]
    for item in chain(items, [], items):
        if len(items) < 4:
            items.append(item + 10)
        log.append(item)
    for first, second in combinations(items, 2):
        items.clear()
        log.append(first * second)
    log.append([list(pairwise(row)) + list(combinations(row, 2)) for row in ([], [1], [1, 2, 3])])
    log.append(list(chain.from_iterable([[1.0], [], [2.5, 3.0]])))
    for rows in ([[1, 2], [3]], [[1], [2, 3]], [[1], [2]]):
        try:
            for pair in zip(rows[0], rows[1], strict=True):
                log.append(pair)
        except ValueError:
            log.append("uneven")
    trail = deque([1, 2])
    try:
        for item in trail:
            if item == 2:
                trail.popleft()
    except RuntimeError:
        log.append("mutated")
    log.append([way.name for way in Way] + [str(mask) for mask in Mask])


def values() -> None:
    ships = [Ship(3, 2.0), Ship(True, 0.5), Ship(3, 4.0)]
    log.append([sum(map(attrgetter("worth"), ships)), list(map(attrgetter("hp"), ships)), ships[1].gaps(ships)])
    log.append([list(map(attrgetter("speed"), ships)), sum(map(attrgetter("speed"), ships))])
    log.append([list(map(describe, [2.0, 0.5])), ",".join(map(str, [2.0])), list(map(abs, [-2.0])), set(map(int, "11"))])
    log.append([max(ships, key=attrgetter("hp")), min(ships, key=lambda ship: (-ship.hp, -ship.speed))])
    log.append([max([(1, 2.0), (0, 2.0)], key=itemgetter(1)), min(ships[:0], key=attrgetter("hp"), default=None)])
    nan = float("nan")
    log.append([min([1, 2], key=lambda at: (nan, -at)), max(["b", "\U0001f600", "\uffff"], key=lambda text: (1, text))])
    log.append([(nan, 1) < (nan, 2), (1, "a") <= (1, "a"), (2, 1.5) > (2, 1.0), max({1: 5, 2: 5}, key=seen)])
    log.append([reduce(operator.or_, [True]), reduce(operator.mul, [2, 3], seen(4)), reduce(lambda a, b: a / b, [4.0, 2.0])])
    log.append(reduce(lambda text, item: text + str(item), filter(None, [0, 1, 2]), ""))
    for attempt in (lambda: reduce(operator.add, range(0)), lambda: max(range(0), key=seen)):
        try:
            attempt()
        except (TypeError, ValueError) as error:
            log.append(type(error).__name__)


def run() -> str:
    order()
    changes()
    values()
    return "\n".join(map(repr, log))
