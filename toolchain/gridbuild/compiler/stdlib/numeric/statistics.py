"""The statistics module, for ints and floats. `mean` and the medians take fractions too."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import Any

from gridbuild.compiler.stdlib.numeric._moments import exact_dot, exact_harmonic_mean, exact_mean, exact_variance


class StatisticsError(ValueError):
    pass


def _listed(data: Iterable[Any], least: int = 1) -> list[Any]:
    items = list(data)
    if len(items) < least:
        raise StatisticsError(f"at least {least} data points are needed")
    return items


def _like(values: list[Any], measure: float) -> Any:
    """A measure of ints is an int if it is whole."""
    is_int = measure.is_integer() and all(isinstance(value, int) for value in values)
    if is_int and abs(measure) <= 2**53:
        return int(measure)
    return measure


def mean(data: Iterable[Any]) -> Any:
    values = _listed(data)
    if not all(isinstance(value, (int, float)) for value in values):
        return sum(values) / len(values)
    return _like(values, exact_mean(values))


def fmean(data: Iterable[float], weights: Iterable[float] | None = None) -> float:
    values: list[float] = _listed(data)
    if weights is None:
        return math.fsum(values) / len(values)
    shares = list(weights)
    if len(shares) != len(values) or not math.fsum(shares):
        raise StatisticsError("there must be a weight for each value, and their sum must not be zero")
    return exact_dot(values, shares) / math.fsum(shares)


def geometric_mean(data: Iterable[float]) -> float:
    values: list[float] = _listed(data)
    if min(values) < 0:
        raise StatisticsError("No negative inputs allowed")
    return 0.0 if 0 in values else math.exp(fmean([math.log(value) for value in values]))


def median(data: Iterable[Any]) -> Any:
    items = sorted(_listed(data))
    middle = len(items) // 2
    return items[middle] if len(items) % 2 else (items[middle - 1] + items[middle]) / 2


def median_low(data: Iterable[Any]) -> Any:
    items = sorted(_listed(data))
    return items[(len(items) - 1) // 2]


def median_high(data: Iterable[Any]) -> Any:
    items = sorted(_listed(data))
    return items[len(items) // 2]


def mode(data: Iterable[Any]) -> Any:
    return multimode(_listed(data))[0]


def multimode(data: Iterable[Any]) -> list[Any]:
    counts = Counter(list(data))
    most = max(counts.values(), default=0)
    return [item for item, count in counts.items() if count == most]


def variance(data: Iterable[Any], xbar: Any = None) -> Any:
    values = _listed(data, 2)
    return _like(values, exact_variance(values, xbar, len(values) - 1, False))


def pvariance(data: Iterable[Any], mu: Any = None) -> Any:
    values = _listed(data)
    return _like(values, exact_variance(values, mu, len(values), False))


def stdev(data: Iterable[float], xbar: float | None = None) -> float:
    values = _listed(data, 2)
    return exact_variance(values, xbar, len(values) - 1, True)


def pstdev(data: Iterable[float], mu: float | None = None) -> float:
    values = _listed(data)
    return exact_variance(values, mu, len(values), True)


def quantiles(data: Iterable[float], *, n: int = 4, method: str = "exclusive") -> list[float]:
    if n < 1:
        raise StatisticsError("n must be at least 1")
    values: list[float] = sorted(_listed(data))
    if len(values) == 1:
        return values * (n - 1)
    if method not in ("inclusive", "exclusive"):
        raise ValueError(f"Unknown method: {method!r}")
    cuts = []
    for part in range(1, n):
        # Where the cut falls among the values, in steps of 1/n.
        place = part * (len(values) - 1) if method == "inclusive" else part * (len(values) + 1) - n
        below = min(max(place // n, 0), len(values) - 2)
        past = place - below * n
        cuts.append((values[below] * (n - past) + values[below + 1] * past) / n)
    return cuts


def _centered(x: Iterable[float], y: Iterable[float]) -> tuple[list[float], list[float]]:
    first: list[float] = _listed(x, 2)
    second: list[float] = _listed(y, 2)
    if len(first) != len(second):
        raise StatisticsError("both inputs must have the same number of data points")
    first_mean, second_mean = fmean(first), fmean(second)
    return [value - first_mean for value in first], [value - second_mean for value in second]


def covariance(x: Iterable[float], y: Iterable[float], /) -> float:
    first, second = _centered(x, y)
    return exact_dot(first, second) / (len(first) - 1)


def harmonic_mean(data: Iterable[Any]) -> Any:
    values = _listed(data)
    if min(values) < 0:
        raise StatisticsError("harmonic mean does not support negative values")
    if len(values) == 1:
        return values[0]
    return 0 if 0 in values else exact_harmonic_mean([1 / value for value in values])
