"""Keywords reach a function through decorators, variables, protocols and classes."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, ParamSpec, Protocol, TypeVar

P = ParamSpec("P")
R = TypeVar("R")
log: list[str] = []


def traced(function: Callable[P, R]) -> Callable[P, R]:
    @wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> R:
        log.append(f"{function.__name__}{sorted(kwargs)}")
        return function(*args, **kwargs)

    return wrapper


@traced
def hit(power: int, *, crit: bool = False, bonus: int = 0) -> int:
    return power * (2 if crit else 1) + bonus


def open_ended(first: int, /, second: int = 2, *rest: int, key: str = "k", **more: int) -> str:
    return f"{first} {second} {rest} {key} {more}"


class Mover(Protocol):
    def move(self, *, dx: int, dy: int) -> str: ...


class Bat:
    def move(self, *, dy: int, dx: int) -> str:
        return f"{dx},{dy}"

    @traced
    def bite(self, depth: int = 1) -> int:
        return depth

    @classmethod
    @traced
    def hatch(cls, count: int) -> str:
        return cls.__name__ * count

    def __call__(self, a: int = 0, b: int = 0) -> int:
        return a - b


@dataclass
class Item:
    name: str
    worth: int = 1


def attempt(action: Callable[[], object]) -> str:
    try:
        return str(action())
    except TypeError:
        return "TypeError"


def run() -> str:
    mover: Mover = Bat()
    make: type[Item] = Item
    fields: dict[str, Any] = {"worth": 3, "name": "gem"}
    extra: dict[str, Any] = {"other": 1}
    short = [1, 2, 3]
    bite = Bat().bite
    ranked = partial(sorted, reverse=True)
    return f"{hit(2, bonus=1)} {hit(power=3, crit=True)} {hit.__name__} {open_ended(1)} {open_ended(1, 5, 6, 7, key='z', first=9)} {open_ended(*short, **extra)} {mover.move(dx=1, dy=2)} {bite(depth=4)} {Bat().bite()} {Bat()(b=2)} {make(worth=2, name='x')} {Item(**fields)} {attempt(lambda: Item(**{**fields, 'bad': 1}))} {attempt(lambda: math.hypot(*short) + math.atan2(*short))} {attempt(lambda: Item('a', *short))} {ranked(short)} {Bat.hatch(count=2)} {log}"
