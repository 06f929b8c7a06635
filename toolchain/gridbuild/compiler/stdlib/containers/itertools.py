"""The itertools module. As in CPython, arguments are checked and iter() is called at once, not at the first item."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar, final

_T = TypeVar("_T")

# What next() gives here at the end of an iterator: only its identity matters.
_END: Any = [None]


def count(start: Any = 0, step: Any = 1) -> Iterator[Any]:
    while True:
        yield start
        start = start + step


def repeat(object: _T, times: int | None = None) -> Iterator[_T]:
    if times is None:
        while True:
            yield object
    for _ in range(times):
        yield object


def _cycled(items: Iterator[_T]) -> Iterator[_T]:
    seen: list[_T] = []
    for item in items:
        seen.append(item)
        yield item
    while seen:
        for item in seen:
            yield item


def cycle(iterable: Iterable[_T], /) -> Iterator[_T]:
    return _cycled(iter(iterable))


def _accumulated(items: Iterator[Any], combine: Callable[[Any, Any], Any] | None, initial: Any) -> Iterator[Any]:
    total = next(items, _END) if initial is None else initial
    if total is _END:
        return
    yield total
    for item in items:
        total = total + item if combine is None else combine(total, item)
        yield total


def accumulate(
    iterable: Iterable[Any], func: Callable[[Any, Any], Any] | None = None, *, initial: Any = None
) -> Iterator[Any]:
    return _accumulated(iter(iterable), func, initial)


@final
class chain(Generic[_T]):
    def __init__(self, *iterables: Iterable[_T]) -> None:
        self._items: Iterator[_T] = (item for iterable in iterables for item in iterable)

    @staticmethod
    def from_iterable(iterable: Iterable[Iterable[Any]], /) -> "chain[Any]":
        chained: chain[Any] = chain()
        chained._items = (item for inner in iterable for item in inner)
        return chained

    def __iter__(self) -> Iterator[_T]:
        return self._items

    def __next__(self) -> _T:
        return next(self._items)


def compress(data: Iterable[_T], selectors: Iterable[Any]) -> Iterator[_T]:
    return (item for item, selected in zip(data, selectors, strict=False) if selected)


def filterfalse(function: Callable[[_T], Any] | None, iterable: Iterable[_T], /) -> Iterator[_T]:
    return (item for item in iterable if not (item if function is None else function(item)))


def starmap(function: Callable[..., _T], iterable: Iterable[Iterable[Any]], /) -> Iterator[_T]:
    return (function(*arguments) for arguments in iterable)


def _taken(keep: Callable[[_T], Any], items: Iterator[_T]) -> Iterator[_T]:
    for item in items:
        if not keep(item):
            return
        yield item


def takewhile(predicate: Callable[[_T], Any], iterable: Iterable[_T], /) -> Iterator[_T]:
    return _taken(predicate, iter(iterable))


def _dropped(drop: Callable[[_T], Any], items: Iterator[_T]) -> Iterator[_T]:
    started = False
    for item in items:
        started = started or not drop(item)
        if started:
            yield item


def dropwhile(predicate: Callable[[_T], Any], iterable: Iterable[_T], /) -> Iterator[_T]:
    return _dropped(predicate, iter(iterable))


def _sliced(items: Iterator[_T], start: int, stop: int | None, step: int) -> Iterator[_T]:
    place = 0
    wanted = start
    while stop is None or place < start or place < stop:
        item = next(items, _END)
        if item is _END:
            return
        if place == wanted:
            wanted += step
            yield item
        place += 1


def islice(iterable: Iterable[_T], /, *bounds: int | None) -> Iterator[_T]:
    start = bounds[0] if len(bounds) > 1 else None
    stop = bounds[1] if len(bounds) > 1 else bounds[0]
    step = bounds[2] if len(bounds) > 2 else None
    if step == 0 or any(bound is not None and bound < 0 for bound in bounds):
        raise ValueError("islice() takes no negative bound, and no step below 1")
    return _sliced(iter(iterable), start or 0, stop, step or 1)


def _paired(items: Iterator[_T]) -> Iterator[tuple[_T, _T]]:
    previous = next(items, _END)
    if previous is not _END:
        for item in items:
            yield (previous, item)
            previous = item


def pairwise(iterable: Iterable[_T], /) -> Iterator[tuple[_T, _T]]:
    return _paired(iter(iterable))


def _batches(items: Iterator[_T], size: int, strict: bool) -> Iterator[tuple[_T, ...]]:
    while batch := tuple(_sliced(items, 0, size, 1)):
        if strict and len(batch) < size:
            raise ValueError("batched(): incomplete batch")
        yield batch


def batched(iterable: Iterable[_T], n: int, *, strict: bool = False) -> Iterator[tuple[_T, ...]]:
    if n < 1:
        raise ValueError("n must be at least one")
    return _batches(iter(iterable), n, strict)


def _following(source: Iterator[_T], link: list[Any]) -> Iterator[_T]:
    # A link is empty until one reader fills it with an item and the next link.
    while True:
        if not link:
            item = next(source, _END)
            if item is _END:
                return
            link.extend((item, []))
        yield link[0]
        link = link[1]


def tee(iterable: Iterable[_T], n: int = 2, /) -> tuple[Iterator[_T], ...]:
    if n < 0:
        raise ValueError("n must be >= 0")
    source = iter(iterable)
    first: list[Any] = []
    return tuple([_following(source, first) for _ in range(n)])


def _not_negative(size: int) -> int:
    if size < 0:
        raise ValueError("the length must not be negative")
    return size


def _products(pools: list[list[Any]]) -> Iterator[tuple[Any, ...]]:
    if not all(pools):
        return
    places = [0] * len(pools)
    row = [pool[0] for pool in pools]
    while True:
        yield tuple(row)
        at = len(pools) - 1
        while at >= 0 and places[at] == len(pools[at]) - 1:
            places[at] = 0
            row[at] = pools[at][0]
            at -= 1
        if at < 0:
            return
        places[at] += 1
        row[at] = pools[at][places[at]]


def _crossed(firsts: list[Any], seconds: list[Any]) -> Iterator[tuple[Any, ...]]:
    for first in firsts:
        for second in seconds:
            yield (first, second)


def product(*iterables: Iterable[Any], repeat: int = 1) -> Iterator[tuple[Any, ...]]:
    pools = [list(iterable) for iterable in iterables] * repeat if _not_negative(repeat) else []
    # Pairs, such as the cells of a grid, are by far the commonest.
    return _crossed(pools[0], pools[1]) if len(pools) == 2 else _products(pools)


def _selections(pool: list[_T], size: int, gap: int) -> Iterator[tuple[_T, ...]]:
    """Every `size` items whose places in the pool rise by at least `gap`."""
    places = [at * gap for at in range(size)]
    if places and places[-1] >= len(pool):
        return
    while True:
        yield tuple([pool[place] for place in places])
        at = size - 1
        while at >= 0 and places[at] == len(pool) - 1 - (size - 1 - at) * gap:
            at -= 1
        if at < 0:
            return
        places[at] += 1
        for later in range(at + 1, size):
            places[later] = places[later - 1] + gap


def _couples(pool: list[_T]) -> Iterator[tuple[_T, ...]]:
    for place, first in enumerate(pool):
        for later in range(place + 1, len(pool)):
            yield (first, pool[later])


def combinations(iterable: Iterable[_T], r: int) -> Iterator[tuple[_T, ...]]:
    return _couples(list(iterable)) if r == 2 else _selections(list(iterable), _not_negative(r), 1)


def combinations_with_replacement(iterable: Iterable[_T], r: int) -> Iterator[tuple[_T, ...]]:
    return _selections(list(iterable), _not_negative(r), 0)


def _arrangements(pool: list[_T], size: int) -> Iterator[tuple[_T, ...]]:
    if size > len(pool):
        return
    # Behind each place the unused items wait in their first order; `tried` counts those that have had the place.
    tried = [0] * size
    while True:
        yield tuple(pool[:size])
        at = size - 1
        while at >= 0 and at + tried[at] == len(pool) - 1:
            pool.append(pool.pop(at))
            tried[at] = 0
            at -= 1
        if at < 0:
            return
        tried[at] += 1
        other = at + tried[at]
        pool[at], pool[other] = pool[other], pool[at]


def permutations(iterable: Iterable[_T], r: int | None = None) -> Iterator[tuple[_T, ...]]:
    pool = list(iterable)
    return _arrangements(pool, len(pool) if r is None else _not_negative(r))
