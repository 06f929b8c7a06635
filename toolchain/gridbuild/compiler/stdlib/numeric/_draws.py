"""How random bits become choices and distributions. Each draws exactly the bits that CPython draws."""

import math
from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any, TypeVar

from gridbuild.compiler.stdlib.numeric._twister import Twister, restore, state_of

T = TypeVar("T")

_STATE_VERSION = 3


def getstate(source: Twister) -> tuple[Any, ...]:
    return (_STATE_VERSION, tuple(state_of(source)), source.spare)


def setstate(source: Twister, state: tuple[Any, ...]) -> None:
    version, words, spare = state
    if version != _STATE_VERSION:
        raise ValueError("state of another version")
    if not isinstance(words, tuple):
        raise TypeError("state vector must be a tuple")
    restore(source, list(words))
    source.spare = spare


def randint(source: Twister, low: int, high: int) -> int:
    if high < low:
        raise ValueError("empty range for randrange()")
    return low + source.below(high - low + 1)


def randrange(source: Twister, start: int, stop: int | None, step: int) -> int:
    if stop is None:
        if step != 1:
            raise TypeError("Missing a non-None stop argument")
        return randint(source, 0, max(start, 0) - 1)
    if step == 0:
        raise ValueError("zero step for randrange()")
    count = -((start - stop) // step)
    return start + step * randint(source, 0, count - 1)


def choice(source: Twister, items: Sequence[T]) -> T:
    if isinstance(items, list) and items:
        picked: T = items[source.below(len(items))]
        return picked
    count = len(items)
    if count == 0:
        raise IndexError("Cannot choose from an empty sequence")
    return items[source.below(count)]


def shuffle(source: Twister, items: MutableSequence[Any]) -> None:
    if isinstance(items, list):
        # The same as below, but known to be a list it compiles to plain indexing.
        for last in range(len(items) - 1, 0, -1):
            other = source.below(last + 1)
            items[last], items[other] = items[other], items[last]
        return
    for last in range(len(items) - 1, 0, -1):
        other = source.below(last + 1)
        items[last], items[other] = items[other], items[last]


def _running_totals(weights: Iterable[float]) -> list[float]:
    totals: list[float] = []
    total = 0.0
    for weight in weights:
        total += weight
        totals.append(total)
    return totals


def _first_above(totals: Sequence[float], point: float) -> int:
    low, high = 0, len(totals) - 1
    while low < high:
        middle = (low + high) // 2
        if point < totals[middle]:
            high = middle
        else:
            low = middle + 1
    return low


def _distinct_places(source: Twister, size: int, count: int) -> list[int]:
    if not 0 <= count <= size:
        raise ValueError("Sample larger than population or is negative")
    # CPython picks between two methods by how much memory a set of `count` items would take.
    table = 0 if count <= 5 else 16
    while 0 < table < 3 * count:
        table *= 4
    places: list[int] = []
    if size <= 21 + table:
        pool = list(range(size))
        while len(places) < count:
            at = source.below(len(pool))
            places.append(pool[at])
            pool[at] = pool[-1]
            pool.pop()
        return places
    taken: dict[int, None] = {}
    while len(taken) < count:
        taken[source.below(size)] = None
    return list(taken)


def sample(source: Twister, population: Sequence[T], count: int, repeats: Iterable[int] | None) -> list[T]:
    if repeats is None:
        return [population[place] for place in _distinct_places(source, len(population), count)]
    totals = _running_totals(repeats)
    if len(totals) != len(population):
        raise ValueError("The number of counts does not match the population")
    if totals[-1] <= 0:
        raise ValueError("Total of counts must be greater than zero")
    return [population[_first_above(totals, place)] for place in _distinct_places(source, int(totals[-1]), count)]


def choices(
    source: Twister,
    population: Sequence[T],
    weights: Sequence[float] | None,
    totals: Sequence[float] | None,
    count: int,
) -> list[T]:
    size = len(population)
    if weights is not None:
        if totals is not None:
            raise TypeError("Cannot specify both weights and cumulative weights")
        totals = _running_totals(weights)
    if totals is None:
        return [population[math.floor(source.random() * size)] for _ in range(count)]
    if len(totals) != size:
        raise ValueError("The number of weights does not match the population")
    total = totals[-1]
    if not 0 < total < math.inf:
        raise ValueError("Total of weights must be finite and greater than zero")
    return [population[_first_above(totals, source.random() * total)] for _ in range(count)]


def triangular(source: Twister, low: float, high: float, mode: float | None) -> float:
    drawn = source.random()
    if mode is not None and high == low:
        return low
    peak = 0.5 if mode is None else (mode - low) / (high - low)
    if drawn > peak:
        return high + (low - high) * math.sqrt((1.0 - drawn) * (1.0 - peak))
    return low + (high - low) * math.sqrt(drawn * peak)


def exponential(source: Twister) -> float:
    return -math.log(1.0 - source.random())


def gauss(source: Twister) -> float:
    """The Box-Muller transform."""
    spare = source.spare
    source.spare = None
    if spare is not None:
        return spare
    angle = source.random() * math.tau
    radius = math.sqrt(2.0 * exponential(source))
    source.spare = math.sin(angle) * radius
    return math.cos(angle) * radius


def normal(source: Twister) -> float:
    """Kinderman and Monahan's ratio of uniform draws; the constant is 4 / sqrt(2e)."""
    while True:
        across = source.random() - 0.5
        up = 1.0 - source.random()
        ratio = 1.7155277699214135 * across / up
        if ratio * ratio / 4.0 <= -math.log(up):
            return ratio


def _gamma_above_one(source: Twister, shape: float) -> float:
    """Cheng's rejection method."""
    spread = math.sqrt(2.0 * shape - 1.0)
    while True:
        first = source.random()
        if 1e-7 < first < 0.9999999:
            bar = first * first * (1.0 - source.random())
            power = math.log(first / (1.0 - first)) / spread
            candidate = shape * math.exp(power)
            score = shape - math.log(4.0) + (shape + spread) * power - candidate
            if score + (1.0 + math.log(4.5)) - 4.5 * bar >= 0.0 or score >= math.log(bar):
                return candidate


def _gamma_below_one(source: Twister, shape: float) -> float:
    """Ahrens and Dieter's rejection method."""
    reach = (math.e + shape) / math.e
    while True:
        point = reach * source.random()
        candidate = math.pow(point, 1.0 / shape) if point <= 1.0 else -math.log((reach - point) / shape)
        chance = math.exp(-candidate) if point <= 1.0 else math.pow(candidate, shape - 1.0)
        if source.random() <= chance:
            return candidate


def gamma(source: Twister, shape: float, scale: float) -> float:
    if shape <= 0.0 or scale <= 0.0:
        raise ValueError("gammavariate: alpha and beta must be > 0.0")
    if shape == 1.0:
        return exponential(source) * scale
    return (_gamma_above_one(source, shape) if shape > 1.0 else _gamma_below_one(source, shape)) * scale


def beta(source: Twister, first_shape: float, second_shape: float) -> float:
    part = gamma(source, first_shape, 1.0)
    return part / (part + gamma(source, second_shape, 1.0)) if part else 0.0
