"""Outside data that is spread or collected into a typed place. What does not fit raises, where CPython does later."""

import json
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any


@dataclass
class Hero:
    hp: int
    name: str = ""


def collected(data: Any) -> int:
    points: list[int] = sorted(data)
    return points[0] - 1


def paired(data: Any) -> int:
    points: dict[str, int] = dict(zip("a", data, strict=True))
    return points["a"] - 1


def added(data: Any) -> int:
    points: list[int] = []
    points += data
    return points[0] - 1


def displayed(data: Any) -> int:
    points: list[int] = [*data]
    return points[0] - 1


def merged(data: Any) -> int:
    points: dict[str, int] = {**data}
    return points["hp"] - 1


def updated(data: Any) -> int:
    points: dict[str, int] = {}
    points.update(data)
    return points["hp"] - 1


def yielded(data: Any) -> Iterator[int]:
    yield from data


def tried(use: Callable[[Any], object], form: str) -> list[object]:
    seen: list[object] = []
    for item in ("5", '"5"', "null"):
        try:
            seen.append(use(json.loads(form % item)))
        except TypeError:
            seen.append("TypeError")
    return seen


def run() -> str:
    of_lists: list[Callable[[Any], object]] = [collected, paired, added, displayed, lambda data: Hero(*data).hp - 1]
    of_lists += [lambda data: next(yielded(data)) - 1, lambda data: math.sqrt(data[0])]
    of_dicts: list[Callable[[Any], object]] = [merged, updated, lambda data: Hero(**data, name="a").hp - 1]
    seen = [tried(use, "[%s]") for use in of_lists] + [tried(use, '{"hp": %s}') for use in of_dicts]
    return f"{seen} {dict(sorted(json.loads('[[2, 1], [1, 2]]')))}"
