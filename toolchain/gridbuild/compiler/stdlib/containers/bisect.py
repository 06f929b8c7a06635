"""The insertions of the bisect module. Its searches are in the runtime, for speed."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, MutableSequence
from typing import Any

_Key = Callable[[Any], Any] | None


def insort_left(a: MutableSequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> None:
    a.insert(bisect_left(a, x if key is None else key(x), lo, hi, key=key), x)


def insort_right(a: MutableSequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> None:
    a.insert(bisect_right(a, x if key is None else key(x), lo, hi, key=key), x)


def insort(a: MutableSequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> None:
    insort_right(a, x, lo, hi, key=key)
