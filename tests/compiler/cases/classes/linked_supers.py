"""`super()` in a mixin leads to another class for each kind of instance, whichever asks first."""

from typing import Any


class Base:
    def trail(self, text: str) -> str:
        return text + "B"

    @classmethod
    def kind(cls) -> str:
        return cls.__name__

    @property
    def maker(self) -> Any:
        return lambda: type(self).__name__


class Left(Base):
    def trail(self, text: str) -> str:
        return super().trail(text + "L")

    @classmethod
    def kind(cls) -> str:
        return "left " + super().kind()

    def made(self) -> str:
        return str(super().maker())


class Right(Base):
    def trail(self, text: str) -> str:
        return super().trail(text + "R")


def early() -> str:
    return Left().trail("") + Right().trail("") + Left.kind()


EARLY = early()


class Both(Left, Right):
    def state(self, step: float) -> float:
        return step * 2


class Other(Right, Left):
    pass


class Child(Both):
    pass


def by_name(thing: Both, name: str) -> object:
    try:
        return getattr(thing, name)(1.0)
    except (AttributeError, TypeError) as error:
        return type(error).__name__


def run() -> str:
    things = [Both(), Left(), Child(), Other(), Both(), Left()]
    found: list[object] = [(thing.trail(""), thing.kind(), thing.made(), isinstance(thing, Right)) for thing in things]
    found += [issubclass(kind, Right) for kind in (Left, Right, Both, Child)]
    found += [by_name(Child(), name) for name in ("state", "made", "missing", "state", "maker")]
    return f"{EARLY} {found}"
