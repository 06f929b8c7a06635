"""Remembers results in a process that builds again and again, without growing from build to build."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

_K = TypeVar("_K")
_V = TypeVar("_V")
# Of Python source: about 150,000 lines.
_MOST_CHARACTERS = 6_000_000


class Latest(Generic[_K, _V]):
    """One value for each key, made from a text of a given size. Those that were kept longest ago give way."""

    def __init__(self) -> None:
        self._values: OrderedDict[_K, tuple[_V, int]] = OrderedDict()
        self._size = 0

    def get(self, key: _K) -> _V | None:
        return self._values[key][0] if key in self._values else None

    def keep(self, key: _K, value: _V, size: int) -> None:
        self._size += size - self._values.pop(key, (value, 0))[1]
        self._values[key] = value, size
        while self._size > _MOST_CHARACTERS:
            self._size -= self._values.popitem(last=False)[1][1]


def for_life(function: Callable[[_K], _V]) -> Callable[[_K], _V]:
    """Keeps each result for as long as its argument lives, which the result must not refer to."""
    results: WeakKeyDictionary[_K, _V] = WeakKeyDictionary()

    @wraps(function)
    def remembering(argument: _K) -> _V:
        if argument not in results:
            results[argument] = function(argument)
        return results[argument]

    return remembering
