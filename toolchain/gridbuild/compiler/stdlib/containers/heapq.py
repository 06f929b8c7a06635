"""The part of the heapq module that needs no heap. The rest is in the runtime, for speed."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any


def nsmallest(n: int, iterable: Iterable[Any], key: Callable[[Any], Any] | None = None) -> list[Any]:
    return sorted(iterable, key=key)[:n] if n > 0 else []


def nlargest(n: int, iterable: Iterable[Any], key: Callable[[Any], Any] | None = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[:n] if n > 0 else []


def merge(*iterables: Iterable[Any], key: Callable[[Any], Any] | None = None, reverse: bool = False) -> Iterator[Any]:
    # The rank, the next item and the rest of each input that has any left.
    heads: list[tuple[Any, Any, Iterator[Any]]] = []

    def advance(rest: Iterator[Any], place: int) -> None:
        for item in rest:
            heads.insert(place, (item if key is None else key(item), item, rest))
            break

    for iterable in iterables:
        advance(iter(iterable), len(heads))
    while heads:
        best = 0
        for place in range(1, len(heads)):
            if heads[best][0] < heads[place][0] if reverse else heads[place][0] < heads[best][0]:
                best = place
        head = heads.pop(best)
        yield head[1]
        advance(head[2], best)
