"""The functools module. The caches are in the operation tables, and the compiler lowers the rest itself."""

from collections.abc import Callable, Iterable
from typing import Any, final

# Only its identity matters.
_MISSING: Any = [None]


def reduce(function: Callable[[Any, Any], Any], iterable: Iterable[Any], /, initial: Any = _MISSING) -> Any:
    total = initial
    for item in iterable:
        total = item if total is _MISSING else function(total, item)
    if total is _MISSING:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total


@final
class _Ranked:
    def __init__(self, item: Any, compare: Callable[[Any, Any], float]) -> None:
        self.obj = item
        self._compare = compare

    def __lt__(self, other: "_Ranked") -> bool:
        return self._compare(self.obj, other.obj) < 0

    def __le__(self, other: "_Ranked") -> bool:
        return self._compare(self.obj, other.obj) <= 0

    def __gt__(self, other: "_Ranked") -> bool:
        return self._compare(self.obj, other.obj) > 0

    def __ge__(self, other: "_Ranked") -> bool:
        return self._compare(self.obj, other.obj) >= 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Ranked):
            raise TypeError("other argument must be K instance")
        return self._compare(self.obj, other.obj) == 0


def cmp_to_key(mycmp: Callable[[Any, Any], float]) -> Callable[[Any], _Ranked]:
    return lambda item: _Ranked(item, mycmp)
