"""The heapq module. Items move as they do in CPython, so the list itself comes out the same."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

_T = TypeVar("_T")


def _rise(heap: list[Any], item: Any, place: int, top: int) -> None:
    """Put an item in the empty place, or as far above it as it belongs, but not above `top`."""
    while place > top:
        above = (place - 1) >> 1
        parent = heap[above]
        if not item < parent:
            break
        heap[place] = parent
        place = above
    heap[place] = item


def _sink(heap: list[Any], item: Any, top: int) -> None:
    """Put an item at or below the empty place `top`: the gap falls to a leaf, and the item rises from there."""
    size = len(heap)
    place = top
    child = 2 * place + 1
    while child < size:
        if child + 1 < size and not heap[child] < heap[child + 1]:
            child += 1
        heap[place] = heap[child]
        place = child
        child = 2 * place + 1
    _rise(heap, item, place, top)


def heappush(heap: list[_T], item: _T, /) -> None:
    heap.append(item)
    _rise(heap, item, len(heap) - 1, 0)


def heappop(heap: list[_T], /) -> _T:
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heapreplace(heap: list[_T], item: _T, /) -> _T:
    least = heap[0]
    _sink(heap, item, 0)
    return least


def heappushpop(heap: list[Any], item: Any, /) -> Any:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap: list[Any], /) -> None:
    for place in range(len(heap) // 2 - 1, -1, -1):
        _sink(heap, heap[place], place)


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
