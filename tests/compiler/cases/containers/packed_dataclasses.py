"""A frozen dataclass of small ints is packed like a tuple, but is equal to no tuple and to no other class."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Spot:
    x: int
    y: int = 0

    def moved(self, by: int) -> "Spot":
        return Spot(self.x + by, self.y)


@dataclass(frozen=True, order=True)
class Block:
    x: int
    y: int
    z: int


@dataclass(frozen=True)
class Twin:
    x: int
    y: int


@dataclass(frozen=True)
class Tagged:
    x: int
    tag: int = field(compare=False)


def table() -> dict[Spot, int]:
    return {Spot(x, -x): x for x in range(3)}


def run() -> str:
    found: list[object] = []
    keys: list[Any] = [Spot(1, -1), Spot(True, -1), Spot(10**6), Twin(1, -1), (1, -1), Block(1, -1, 0), 5, None]
    for key in keys:
        loose: dict[Any, int] = {}
        loose.update(table())
        found += [key in loose, loose.get(key)]
        loose[key] = 9
        found += [dict(loose), loose.pop(key), len(loose)]
    pairs: dict[Any, int] = {(1, -1): 1}
    found += [Spot(1, -1) in pairs, (1, -1) in dict[Any, int](table())]
    spots = {Spot(x % 5, x % 3) for x in range(12)}
    for x in range(4):
        if Spot(x).moved(1) in spots:
            spots.remove(Spot(x + 1))
        spots.add(Spot(-x, 7))
    blocks = Counter(Block(x % 2, 300 * (x == 4), 1) for x in range(6))
    tags = {Tagged(1, tag) for tag in range(3)}
    return str([*found, list(spots), spots.pop(), blocks, max(blocks), blocks[Block(1, 0, 1)], tags])
