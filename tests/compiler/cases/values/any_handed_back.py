"""mypy fits `Any` that passes through a generic function to the type wanted around it, which is often int."""

import functools
import json
import operator
import random
from itertools import chain
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


def weight(row: Any) -> Any:
    return row["weight"]


def or_else(read: Callable[[], T], fallback: T) -> T:
    try:
        return read()
    except KeyError:
        return fallback


def run() -> str:
    rows: list[dict[str, Any]] = json.loads('[{"weight": -1.25}, {"weight": 2.5}, {"weight": -3}]')
    loose: list[Any] = [1.5]
    factors = [0.5, -1.25]
    totals = [
        sum(map(weight, rows)) % 2,
        sum(map(lambda row: row["weight"], rows)) % 2,
        sum(map(operator.itemgetter("weight"), rows)) % 2,
        sum(map(operator.mul, factors, factors)) % 2,
        sum(reversed(loose)) % 2,
        sum(chain(loose, loose, loose)) % 2,
        functools.reduce(operator.mul, factors, 1) % 2,
        functools.reduce(lambda total, row: total + row["weight"], rows, 0) % 2,
        functools.reduce(lambda total, row: total % 2 + row["weight"], rows, 0),
        or_else(lambda: rows[1]["weight"], 0) % 2,
        (1 + random.choice(loose)) % 2,
    ]
    return str(totals)
