"""The bisect module."""

from collections.abc import Callable, MutableSequence, Sequence
from typing import Any

_Key = Callable[[Any], Any] | None


def _search(items: Sequence[Any], value: Any, low: int, stop: int | None, key: _Key, after_equals: bool) -> int:
    if low < 0:
        raise ValueError("lo must be non-negative")
    high = len(items) if stop is None or stop == -1 else stop
    while low < high:
        middle = (low + high) >> 1
        rank = items[middle] if key is None else key(items[middle])
        if value < rank if after_equals else not rank < value:
            high = middle
        else:
            low = middle + 1
    return low


def bisect_left(a: Sequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> int:
    return _search(a, x, lo, hi, key, False)


def bisect_right(a: Sequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> int:
    return _search(a, x, lo, hi, key, True)


def bisect(a: Sequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> int:
    return _search(a, x, lo, hi, key, True)


def insort_left(a: MutableSequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> None:
    a.insert(_search(a, x if key is None else key(x), lo, hi, key, False), x)


def insort_right(a: MutableSequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> None:
    a.insert(_search(a, x if key is None else key(x), lo, hi, key, True), x)


def insort(a: MutableSequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> None:
    insort_right(a, x, lo, hi, key=key)
