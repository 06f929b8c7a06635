"""A class attribute is inlined only if nothing can change it; other shortcuts keep to what the slow way gives."""

from collections import Counter, ChainMap, deque
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any, Final

SIZE = 8
log: list[object] = []


class Config:
    GRAVITY = -9.5
    AREA: Final = SIZE * SIZE
    TITLE = "a🐍"
    LIVES = 3
    LEVEL = 1
    SCORE = 0
    TWICE = 1
    TWICE = 2

    @classmethod
    def level_up(cls) -> None:
        cls.LEVEL += 1


class Small(Config):
    SIZE = 2
    HALF = SIZE // 2
    GRAVITY = -1.0


class Depth:
    def __init__(self, metres: int) -> None:
        self.metres = metres
        self.constructor = "own"

    def __lt__(self, other: "Depth") -> int:
        return max(0, other.metres - self.metres)


def constants() -> str:
    Config.LIVES -= 1
    Config.level_up()
    setattr(Config, "SCORE", 5)
    found = [Config.AREA % 7, Config.LIVES, Config.LEVEL, Config.SCORE, Config.TWICE, Small.HALF, Small.AREA]
    return f"{found} {Config.GRAVITY * 2} {Small.GRAVITY} {Config.TITLE[1]} {len(Config.TITLE)}"


def up_to(stop: int, items: Iterable[int]) -> list[int]:
    seen = []
    for item in items:
        if item == stop:
            break
        seen.append(item)
        if isinstance(items, list) and len(items) < 4:
            items.append(7)
    return seen


def counting() -> Iterator[int]:
    yield from range(5)


def slices() -> list[object]:
    row = list(range(6))
    row[1:3] = row[:2]
    row[4:2] = []
    row[-2:] = (8, 9)
    row[:] = reversed(row)
    return [row, any([0, "", None]), all([1, [0]]), all([1, []])]


def run() -> str:
    rest = counting()
    sources: list[Iterable[int]] = [[1, 3], (1, 2), deque([1]), {5: 6}, range(3), rest, rest]
    loose: Any = Depth(4)
    found = [[up_to(2, source) for source in sources], slices(), attrgetter("metres", "constructor")(loose)]
    found += [Depth(1) < Depth(3) < Depth(10), Depth(3) < Depth(1) < Depth(10), Counter(ChainMap({"a": 3}, {"b": 2}))]
    found += [{**{(1, 2): [3]}, **ChainMap({(0, 0): [4]})}, "a.b".replace(".", "$&"), "a.b.".replace(".", "")]
    return f"{constants()} {found} {[text.zfill(4) for text in ('', '-', '+1', '🐍', '-12345')]}"
