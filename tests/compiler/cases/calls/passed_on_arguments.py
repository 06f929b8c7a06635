"""`*args, **kwargs` that are only passed on, and partials with code of their own."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any


def passing(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **kwargs), len(args), len(kwargs)

    return wrapper


def with_first(function: Callable[..., Any]) -> Callable[..., Any]:
    def wrapper(first: Any, second: Any, *args: Any, **kwargs: Any) -> Any:
        return function(second, first, *args, **kwargs)

    return wrapper


def changing(function: Callable[..., Any]) -> Callable[..., Any]:
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        kwargs["c"] = len(kwargs)
        return args, function(*args, **kwargs)

    return wrapper


def show(a: object, b: object = "b", *, c: object = "c") -> str:
    return f"{a} {b} {c}"


def scale(value: int, by: int, offset: int = 0) -> int:
    return value * by + offset


class Ship:
    @with_first
    def turn(by: Any, ship: Any, fast: bool = False) -> str:  # noqa: N805
        return f"{by} {type(ship).__name__} {fast}"


def attempt(action: Callable[[], object]) -> object:
    try:
        return action()
    except TypeError:
        return "TypeError"


def decorators() -> list[object]:
    found: list[object] = [Ship().turn(1), Ship().turn(second=2), Ship().turn(3, fast=True)]
    for decorate in (passing, with_first, changing):
        for call in (
            lambda f: f(),
            lambda f: f(1),
            lambda f: f(1, 2.0),
            lambda f: f(1, None, c=3),
            lambda f: f(1, 2, 3),
            lambda f: f(a=1),
            lambda f: f(1, second=2),
            lambda f: f(second=1, first=2),
            lambda f: f(1, 2, d=4),
            lambda f: f(1, 2),
        ):
            found.append(attempt(partial(call, decorate(show))))
    return found


def partials() -> list[object]:
    made: list[Callable[..., int]] = [partial(scale, at) for at in range(2)]
    made += [partial(scale, by=3), partial(scale, 2, offset=1), partial(scale, value=5), partial(scale, 1, 2, offset=3)]
    found: list[object] = []
    for each in made:
        found += [attempt(each), attempt(partial(each, 4)), attempt(partial(each, by=7))]
        found.append(attempt(partial(each, 4, offset=9)))
    return found


def run() -> str:
    return f"{decorators()}\n{partials()}"
