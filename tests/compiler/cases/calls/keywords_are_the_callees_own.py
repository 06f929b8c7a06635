"""A function may keep or change its `**kwargs`, and nobody else sees that."""

from collections.abc import Callable
from functools import partial
from typing import Any

kept: list[dict[str, Any]] = []


def take(first: int = 0, **rest: Any) -> str:
    kept.append(rest)
    seen = f"{first} {rest} {rest.get('power', '-')} {rest.pop('cost', None)}"
    rest["extra"] = len(rest)
    return seen


def each_of(handlers: list[Callable[..., str]], **data: Any) -> list[str]:
    return [*(handler(**data) for handler in handlers), str(data)]


class Made:
    def __new__(cls, **options: Any) -> "Made":
        options.pop("size")
        return super().__new__(cls)

    def __init__(self, **options: Any) -> None:
        self.options = options


def run() -> str:
    held = partial(take, cost=1)
    out = [take(power=2.0, cost=3), take(cost=1, first=4), take(5), held(), held(power=None), held(cost=2)]
    out += each_of([take, take, lambda power, cost: f"{power + cost}"], power=1, cost=2.0)
    out.append(str(Made(size=1, tint=2).options))
    return f"{out} {kept} {held.keywords}"
