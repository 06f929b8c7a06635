"""Decorators from the library and on properties, what they keep of a function, and the methods of `object`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, singledispatch, update_wrapper, wraps
from itertools import count
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
log: list[object] = []


def logged(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
        log.append(function.__qualname__)
        return function(*args, **kwargs)

    return wrapper


@contextmanager
def phase(name: str) -> Iterator[None]:
    log.append(f"start {name}")
    try:
        yield
    except KeyError:
        log.append("swallowed")
    log.append(f"end {name}")


@phase("turn")
def play(card: str, *, cost: int = 1) -> int:
    """Play a card."""
    return {"ace": 11}[card] - cost


class Counted:
    def __init__(self, function: Callable[[int], int]) -> None:
        self.function, self.calls = function, 0
        update_wrapper(self, function)

    def __call__(self, number: int) -> int:
        self.calls += 1
        return self.function(number)


@Counted
def double(number: int) -> int:
    """Twice as much."""
    return 2 * number


class Unit:
    """Anything that fights."""

    half = staticmethod(lambda number: number // 2)

    def __init__(self) -> None:
        self._hp = 3

    @property
    @logged
    def hp(self) -> int:
        return self._hp

    @hp.setter
    @logged
    def hp(self, value: int) -> None:
        self._hp = value

    @property
    @cache  # noqa: B019
    def first_hp(self) -> int:
        return self._hp

    @staticmethod
    def numbering(start: Callable[[], Iterator[int]] = count) -> int:
        """The first number."""
        return next(start())

    def rest(self) -> None:
        """Do nothing."""

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other)

    def __hash__(self) -> int:
        return super().__hash__()


class Knight(Unit):
    def __hash__(self) -> int:
        return id(self)


@singledispatch
def describe(thing: object, end: str = ".") -> str:
    return f"something{end}"


@describe.register
def _(thing: Knight, end: str = ".") -> str:
    return f"a knight{end}"


@describe.register
def _(thing: Unit | None, end: str = ".") -> str:
    return f"a unit or none{end}"


@describe.register(str)
def _(thing: str, end: str = ".") -> str:
    return f"text{end}"


@describe.register(Sequence)
def _(thing: Sequence[int], end: str = ".") -> str:
    return f"{len(thing)} things{end}"


@describe.register
def _(thing: int | float, end: str = ".") -> str:
    return f"a number{end}"


def run() -> str:
    unit = Unit()
    log.extend([play("ace", cost=2), play("two"), unit.first_hp, double(2), double.calls, Unit.half(5), unit.half(7)])
    unit.hp += 2
    log.extend([unit.hp, unit.first_hp, unit == unit, unit == Unit(), len({unit, unit, Knight()})])
    log.extend([hash((1, "a")) == hash((1.0, "a")), hash(unit) == hash(Unit())])
    log.extend([play.__doc__, double.__doc__, Unit.__doc__, Knight.__doc__, unit.__doc__, unit.rest.__doc__])
    log.extend([Unit.numbering(), Unit.numbering.__doc__, run.__doc__, Unit.rest.__qualname__, type(unit).__qualname__, logged(play).__qualname__])
    things: list[object] = [unit, Knight(), None, "a", [1], 2, True, {1}]
    return str([log, [describe(thing) for thing in things], describe("a", end="!")])
