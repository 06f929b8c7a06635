"""The functools module. wraps, total_ordering and cached_property are the compiler's."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, final

# Only its identity matters.
_MISSING: Any = [None]


def reduce(function: Callable[[Any, Any], Any], iterable: Iterable[Any], /, initial: Any = _MISSING) -> Any:
    total = initial
    for item in iterable:
        total = item if total is _MISSING else function(total, item)
    if total is _MISSING:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total


def partial(func: Callable[..., Any], /, *args: Any) -> Callable[..., Any]:
    def call(*later: Any) -> Any:
        return func(*args, *later)

    return call


class CacheInfo(NamedTuple):
    hits: int
    misses: int
    maxsize: int | None
    currsize: int


@final
class _lru_cache_wrapper:
    def __init__(self, function: Callable[..., Any], limit: int | None) -> None:
        self.__wrapped__ = function
        self._limit = limit
        # The least recently used comes first.
        self._results: dict[Any, Any] = {}
        self._hits = 0
        self._misses = 0

    def __call__(self, *args: Any) -> Any:
        key: Any = args
        if len(args) == 1 and isinstance(args[0], (int, float, str)) and not isinstance(args[0], bool):
            key = args[0]
        results = self._results
        limit = self._limit
        result = _MISSING if limit == 0 else results.get(key, _MISSING)
        if result is not _MISSING:
            self._hits += 1
            if limit is not None:
                results[key] = results.pop(key)
            return result
        self._misses += 1
        result = self.__wrapped__(*args)
        if limit != 0:
            results[key] = result
            if limit is not None and len(results) > limit:
                del results[next(iter(results))]
        return result

    def cache_info(self) -> CacheInfo:
        return CacheInfo(self._hits, self._misses, self._limit, len(self._results))

    def cache_clear(self) -> None:
        self._results.clear()
        self._hits = 0
        self._misses = 0


def cache(user_function: Callable[..., Any], /) -> _lru_cache_wrapper:
    return _lru_cache_wrapper(user_function, None)


def lru_cache(maxsize: Any = 128) -> Any:
    if callable(maxsize):
        return _lru_cache_wrapper(maxsize, 128)

    def decorate(function: Callable[..., Any]) -> _lru_cache_wrapper:
        return _lru_cache_wrapper(function, None if maxsize is None else max(maxsize, 0))

    return decorate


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
