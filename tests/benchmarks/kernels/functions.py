"""Calls, functions as values, generators and coroutines."""

import operator
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial, reduce, wraps
from typing import Any

NUMBERS = [at * 37 % 101 for at in range(16)]
PAIRS = [(at, at * 37 % 101) for at in range(16)]
_calls = [0]


def _counted(function: Callable[..., int]) -> Callable[..., int]:
    @wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> int:
        _calls[0] += 1
        return function(*args, **kwargs)

    return wrapper


def _damage(power: int, armour: int = 2) -> int:
    return max(1, power - armour)


@_counted
def _counted_damage(power: int, armour: int) -> int:
    return max(1, power - armour)


def decorated(rounds: int) -> int:
    return sum(_counted_damage(turn & 15, 3) for turn in range(rounds))


def _largest(*values: int) -> int:
    best = 0
    for value in values:
        best = max(best, value)
    return best


def star_arguments(rounds: int) -> int:
    return sum(_largest(turn & 7, 3, turn & 9) for turn in range(rounds))


def _option(**options: int) -> int:
    return options.get("power", 0) + options.get("range", 1)


def keyword_arguments(rounds: int) -> int:
    return sum(_option(power=turn & 7, cost=2) for turn in range(rounds))


def partials(rounds: int) -> int:
    strong, armoured = partial(_damage, 20), partial(_damage, armour=5)
    return sum(strong(turn & 15) + armoured(turn & 15) for turn in range(rounds))


def mapping(rounds: int) -> int:
    total = 0
    for _ in range(rounds):
        total += sum(map(lambda item: item * 2, filter(lambda item: item > 20, NUMBERS)))
        total += list(map(abs, NUMBERS))[3]
    return total


def folding(rounds: int) -> int:
    return sum(
        reduce(lambda a, b: (a * 3 + b) % 1009, NUMBERS, 1) + reduce(operator.add, NUMBERS) for _ in range(rounds)
    )


def getters(rounds: int) -> int:
    return sum(max(PAIRS, key=operator.itemgetter(1))[0] for _ in range(rounds))


@cache
def _distance(x: int, y: int) -> int:
    return x * x + y * y


@lru_cache(maxsize=128)
def _cost(level: int) -> int:
    return level * level


def caches(rounds: int) -> int:
    return sum(_distance(turn & 15, turn % 7) + _cost(turn & 31) for turn in range(rounds))


def closures(rounds: int) -> int:
    total = 0

    def adder(step: int) -> Callable[[int], None]:
        def add(amount: int) -> None:
            nonlocal total
            total += amount + step

        return add

    handlers = {"a": adder(1), "b": adder(2)}
    for turn in range(rounds):
        handlers["a" if turn & 1 else "b"](turn & 7)
    return total


def _around(x: int) -> Iterator[int]:
    yield x - 1
    yield x + 1


def _further(x: int) -> Iterator[int]:
    for near in _around(x):
        yield from _around(near)


def generators(rounds: int) -> int:
    return sum(sum(_further(turn & 7)) for turn in range(rounds))


def _totals() -> Generator[int, int, None]:
    total = 0
    while True:
        total += yield total


def sending(rounds: int) -> int:
    totals = _totals()
    next(totals)
    return sum(totals.send(turn & 3) & 1 for turn in range(rounds))


class _Tick:
    def __await__(self) -> Generator[None, None, None]:
        yield


async def _walk(steps: int) -> int:
    for _ in range(steps):
        await _Tick()
    return steps


async def _patrol(walked: list[int]) -> None:
    while True:
        walked[0] += await _walk(3)


def awaiting(rounds: int) -> int:
    walked = [0]
    patrol = _patrol(walked)
    for _ in range(rounds):
        patrol.send(None)
    patrol.close()
    return walked[0]


@contextmanager
def _raised(level: list[int]) -> Iterator[None]:
    level[0] += 1
    try:
        yield
    finally:
        level[0] -= 1


def contexts(rounds: int) -> int:
    level, total = [0], 0
    for _ in range(rounds):
        with _raised(level):
            total += level[0]
    return total


def exceptions(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        try:
            if turn & 7 == 0:
                raise ValueError("blocked")
            total += 1
        except ValueError:
            total += 2
    return total


def forgiveness(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        try:
            total += NUMBERS[turn % 18]
        except IndexError:
            total += 1
    return total
