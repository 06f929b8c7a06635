from collections.abc import Iterable, Iterator
from typing import Any


class Tail:
    def __iter__(self) -> Iterator[int]:
        yield 7

    def __radd__(self, other: list[int]) -> list[int]:
        return [*other, 99]


def extended(extra: Iterable[int]) -> str:
    items = [1]
    before = items
    items += extra
    return f"{items} {before}"


def run() -> str:
    items = [1]
    before = items
    items += Tail()
    loose: Any = Tail()
    items += loose
    loose = (n for n in range(2))
    items += loose
    items += range(2)
    return f"{items} {before} {extended(Tail())} {extended({3})} {extended(n for n in [4])}"
