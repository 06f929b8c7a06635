"""Timed bonuses: a context manager, `cache`, and an exception that ends a turn."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache


class Exhausted(Exception):
    pass


@cache
def threshold(level: int) -> int:
    return 0 if level == 0 else threshold(level - 1) + level * 10


@dataclass
class Hero:
    base: dict[str, int]
    mods: list[tuple[str, Callable[[int], int]]] = field(default_factory=list)
    energy: int = 50

    def stat(self, name: str) -> int:
        value = self.base[name]
        for stat, change in self.mods:
            if stat == name:
                value = change(value)
        return value

    @property
    def power(self) -> int:
        return self.stat("str") * 2 + self.stat("dex")

    @contextmanager
    def boosted(self, name: str, by: int) -> Iterator[None]:
        self.mods.append((name, lambda value: value + by))
        try:
            yield
        finally:
            self.mods.pop()


def run() -> int:
    hero = Hero({"str": 10, "dex": 7}, [("str", lambda v: v * 2), ("dex", lambda v: v + 3)])
    total = 0
    for turn in range(200000):
        with hero.boosted("str" if turn % 2 else "dex", turn % 5):
            total += hero.power + threshold(turn % 30)
    return total
