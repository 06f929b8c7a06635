"""A tuple, a range, a str and a deque all work where a Sequence is declared."""

from collections import deque
from collections.abc import Iterable, Mapping, MutableSequence, Sequence, Set
from typing import NamedTuple


class Cell(NamedTuple):
    x: int
    y: int


def probe(items: Sequence[int]) -> str:
    return f"{items} {len(items)} {items[-1]} {2 in items} {items.index(2)} {items.count(2)} {bool(items)} {list(reversed(items))} {items == [1, 2]}"


def grow(items: MutableSequence[int]) -> str:
    items.append(4)
    items[0] += 1
    items += [9]
    return f"{items} {items.pop()}"


def table(scores: Mapping[str, float]) -> str:
    return f"{scores.get('a')} {scores.get('z', 0.0)} {list(scores.items())} {[v for v in scores.values()]} {'a' in scores}"


def both(a: Set[int], b: Iterable[int]) -> str:
    return f"{sorted(a & set(b))} {a.isdisjoint(b)} {sorted(a | {7})}"


def pair(p: tuple[int, int]) -> str:
    return f"{p} {p + (1,)} {p[:1]} {p * 2}"


def run() -> str:
    forms: list[Sequence[int]] = [[1, 2], (1, 2), range(1, 3), Cell(1, 2), deque([1, 2])]
    return "\n".join(
        [
            *map(probe, forms),
            grow([1]),
            grow(deque([1])),
            table({"a": 1.0}),
            both(frozenset([1, 2]), [2]),
            pair(Cell(3, 4)),
        ]
    )
