"""Keywords reach a decorator's wrapper as keywords, from a base's type and through `super()`."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])
log: list[str] = []


def logged(method: F) -> F:
    def wrapper(self: object, *given: Any, **named: Any) -> Any:
        log.append(f"{given} {named}")
        return method(self, *given, **named)

    return cast(F, wrapper)


class Unit:
    def hit(self, power: int = 1, times: int = 1, *, bonus: int = 0) -> int:
        return power * times + bonus

    @logged
    def heal(self, amount: int = 1) -> int:
        return amount


class Boss(Unit):
    @logged
    def hit(self, power: int = 5, times: int = 1, *, bonus: int = 0) -> int:
        return super().hit(power, times=times, bonus=bonus) * 2

    def heal(self, amount: int = 2) -> int:
        return super().heal(amount=amount) * 2


def run() -> str:
    units = [Unit(), Boss()]
    return f"{[(unit.hit(times=3), unit.hit(bonus=4), unit.heal(amount=3)) for unit in units]} {log}"
