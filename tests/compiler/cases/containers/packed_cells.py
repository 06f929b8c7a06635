"""Dicts and sets of small tuples pack their keys, and must behave as any other."""

import copy
from collections import Counter, OrderedDict, defaultdict
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple


class Cell(NamedTuple):
    x: int
    y: int


class Tile(IntEnum):
    ONE = 1


class Lookalike:
    def __hash__(self) -> int:
        return hash((1, 2))

    def __eq__(self, other: object) -> bool:
        return other == (1, 2)


@lru_cache(maxsize=2)
def area(width: int, height: int) -> int:
    return width * height


def grid() -> dict[tuple[int, int], int]:
    return {(x, y): x * 10 + y for x in range(-1, 2) for y in range(3)}


def edges() -> list[object]:
    found: list[object] = []
    for far in (8191, 8192, -8192, -8193, 255, 256, -256, -257, 2**31, -(2**40)):
        pairs, triples = {(0, 0): 0}, {(0, 0, 0): 0}
        for at in range(2):
            pairs[far, at] = pairs.get((at, far), 5) + 1
            pairs[at, far] = at
            triples[far, at, 0] = triples[0, far, at] = triples[at, 0, far] = at
        found += [pairs, triples, (far, 1) in pairs, (far + 1, 1) in pairs, triples.get((far, 1, 0))]
    return found


def other_keys() -> list[object]:
    found: list[object] = []
    others: list[Any] = [(True, 2), (1.0, 2), (Tile.ONE, 2), Cell(1, 2), Lookalike(), (1, 2, 0), (1.5, 2), "a", 5, None]
    for key in [*others, True, ((1 + 8192) << 14) | (2 + 8192), (1,), ((1, 2), 3)]:
        table: dict[Any, int] = {}
        table.update(grid())
        found += [key in table, table.get(key)]
        table[key] = -1
        found += [len(table), list(table.values()), table.pop(key), key in table, table[0, 1], next(iter(table))]
    try:
        found.append(([1], 2) in dict[Any, int](grid()))
    except TypeError:
        found.append("unhashable")
    return found


def changes() -> list[object]:
    table = grid()
    del table[0, 0]
    table[0, 0] = 7
    found: list[object] = [table.popitem(), table.setdefault((4, 4), 1), table.setdefault((4, 4), 2), list(table.items())]
    for cell in table:
        table[cell] += 1
    try:
        for x, y in table:
            table[x + 100, y] = 0
    except RuntimeError:
        found.append("changed")
    found += [table == copy.deepcopy(table), table.copy(), list(reversed(table)), sorted(table.keys() & grid().keys())]
    table.clear()
    table[9, 9] = 1
    try:
        table[1, 1] += 1
    except KeyError as error:
        found += [error.args, table]
    return found


def classes() -> list[object]:
    named: dict[tuple[int, int], str] = {Cell(x, 1): "a" for x in range(2)}
    found: list[object] = [dict(named), (1, 1) in named]
    named[1, 1] = named[2, 2] = "b"
    groups: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    recent: OrderedDict[tuple[int, int], int] = OrderedDict()
    for at in range(6):
        groups[at % 2, at % 3 // 2].append(at)
        recent[at, 0] = area(at % 3, 2)
    recent.move_to_end((3, 0), last=False)
    counts = Counter((at % 2, 0) for at in range(5))
    zeros = {(-0.0, 1.0): 1, (2.0, 3.0): 2}
    return [*found, named, dict(groups), list(recent), counts.most_common(), counts[7, 7], area.cache_info(), zeros]


def sets() -> list[object]:
    live = {(x, x * x % 7) for x in range(12)}
    for x in range(0, 12, 3):
        live.remove((x, x * x % 7))
        live.add((x, -x))
    found: list[object] = [list(live), live.pop(), list(live | {(1, 10**6)}), list(live - {(1, 1)}), frozenset(live)]
    live.add((10**6, 0))
    live.discard((2, 4))
    found += [list(live), list(live.copy()), (4, 2) in live]
    live.clear()
    live.add((1, 1))
    return [*found, live.pop(), live]


def run() -> str:
    return "\n".join(map(repr, [edges(), other_keys(), changes(), classes(), sets()]))
