"""The random module. Its functions do not go through Random, so a game carries only the ones it calls."""

import math
from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any, TypeVar

from gridbuild.compiler.stdlib.numeric import _draws
from gridbuild.compiler.stdlib.numeric._twister import Twister, new_like, random_bits, reseed, shared_twister

_T = TypeVar("_T")


class Random:
    def __init__(self, x: float | str | None = None) -> None:
        self._source = Twister()
        reseed(self._source, x)

    def seed(self, a: float | str | None = None) -> None:
        reseed(self._source, a)

    def getstate(self) -> tuple[Any, ...]:
        return _draws.getstate(self._source)

    def setstate(self, state: tuple[Any, ...]) -> None:
        _draws.setstate(self._source, state)

    def random(self) -> float:
        return self._source.random()

    def getrandbits(self, k: int, /) -> int:
        return random_bits(self._source, k)

    def randint(self, a: int, b: int) -> int:
        return _draws.randint(self._source, a, b)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        return _draws.randrange(self._source, start, stop, step)

    def choice(self, seq: Sequence[_T]) -> _T:
        return _draws.choice(self._source, seq)

    def choices(
        self,
        population: Sequence[_T],
        weights: Sequence[float] | None = None,
        *,
        cum_weights: Sequence[float] | None = None,
        k: int = 1,
    ) -> list[_T]:
        return _draws.choices(self._source, population, weights, cum_weights, k)

    def sample(self, population: Sequence[_T], k: int, *, counts: Iterable[int] | None = None) -> list[_T]:
        return _draws.sample(self._source, population, k, counts)

    def shuffle(self, x: MutableSequence[Any]) -> None:
        _draws.shuffle(self._source, x)

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self._source.random()

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
        return _draws.triangular(self._source, low, high, mode)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        return mu + _draws.gauss(self._source) * sigma

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        return mu + _draws.normal(self._source) * sigma

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return math.exp(mu + _draws.normal(self._source) * sigma)

    def expovariate(self, lambd: float = 1.0) -> float:
        return _draws.exponential(self._source) / lambd

    def gammavariate(self, alpha: float, beta: float) -> float:
        return _draws.gamma(self._source, alpha, beta)

    def betavariate(self, alpha: float, beta: float) -> float:
        return _draws.beta(self._source, alpha, beta)

    def paretovariate(self, alpha: float) -> float:
        return math.pow(1.0 - self._source.random(), -1.0 / alpha)

    def weibullvariate(self, alpha: float, beta: float) -> float:
        return alpha * math.pow(_draws.exponential(self._source), 1.0 / beta)

    def __deepcopy__(self, memo: object) -> "Random":
        return self.__copy__()

    def __copy__(self) -> "Random":
        twin = new_like(self)
        twin.setstate(self.getstate())
        return twin


_shared = shared_twister()
_instance: Random | None = None


def _as_value() -> Random:
    """What stands for this module where it is passed around."""
    global _instance
    if _instance is None:
        _instance = Random(0)
        _instance._source = _shared
    return _instance


def seed(a: float | str | None = None) -> None:
    reseed(_shared, a)


def getstate() -> tuple[Any, ...]:
    return _draws.getstate(_shared)


def setstate(state: tuple[Any, ...]) -> None:
    _draws.setstate(_shared, state)


def random() -> float:
    return _shared.random()


def getrandbits(k: int, /) -> int:
    return random_bits(_shared, k)


def randbytes(n: int) -> bytes:
    if n < 0:
        raise ValueError("number of bytes must be non-negative")
    sizes = [min(4, n - done) for done in range(0, n, 4)]
    return b"".join([random_bits(_shared, 8 * size).to_bytes(size, "little") for size in sizes])


def randint(a: int, b: int) -> int:
    return _draws.randint(_shared, a, b)


def randrange(start: int, stop: int | None = None, step: int = 1) -> int:
    return _draws.randrange(_shared, start, stop, step)


def choice(seq: Sequence[_T]) -> _T:
    return _draws.choice(_shared, seq)


def choices(
    population: Sequence[_T],
    weights: Sequence[float] | None = None,
    *,
    cum_weights: Sequence[float] | None = None,
    k: int = 1,
) -> list[_T]:
    return _draws.choices(_shared, population, weights, cum_weights, k)


def sample(population: Sequence[_T], k: int, *, counts: Iterable[int] | None = None) -> list[_T]:
    return _draws.sample(_shared, population, k, counts)


def shuffle(x: MutableSequence[Any]) -> None:
    _draws.shuffle(_shared, x)


def uniform(a: float, b: float) -> float:
    return a + (b - a) * _shared.random()


def triangular(low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
    return _draws.triangular(_shared, low, high, mode)


def gauss(mu: float = 0.0, sigma: float = 1.0) -> float:
    return mu + _draws.gauss(_shared) * sigma


def normalvariate(mu: float = 0.0, sigma: float = 1.0) -> float:
    return mu + _draws.normal(_shared) * sigma


def lognormvariate(mu: float, sigma: float) -> float:
    return math.exp(mu + _draws.normal(_shared) * sigma)


def expovariate(lambd: float = 1.0) -> float:
    return _draws.exponential(_shared) / lambd


def gammavariate(alpha: float, beta: float) -> float:
    return _draws.gamma(_shared, alpha, beta)


def betavariate(alpha: float, beta: float) -> float:
    return _draws.beta(_shared, alpha, beta)


def paretovariate(alpha: float) -> float:
    return math.pow(1.0 - _shared.random(), -1.0 / alpha)


def weibullvariate(alpha: float, beta: float) -> float:
    return alpha * math.pow(_draws.exponential(_shared), 1.0 / beta)
