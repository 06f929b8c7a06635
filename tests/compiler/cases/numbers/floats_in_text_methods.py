"""A `__repr__` shows an int that was given for a float, by whichever way it comes to run."""

from dataclasses import dataclass
from typing import Protocol


class Shown(Protocol):
    def size(self) -> int: ...


class Inner:
    def __init__(self, x: float) -> None:
        self.x = x

    def __repr__(self) -> str:
        return f"Inner({self.x})"


class Outer:
    def __init__(self, inner: Inner) -> None:
        self.inner = inner

    def __str__(self) -> str:
        return f"Outer({self.inner!r})"


class Heir(Outer):
    pass


class Fitting:
    def __init__(self, x: float) -> None:
        self.x = x

    def size(self) -> int:
        return 1

    def __repr__(self) -> str:
        return f"Fitting({self.x})"


class Ranked:
    def __init__(self, x: float, name: str) -> None:
        self.x, self.name = x, name

    def __repr__(self) -> str:
        return f"{self.x}a"


@dataclass(frozen=True)
class Key:
    x: float


def show(thing: Shown) -> str:
    return f"{thing}"


def run() -> str:
    out = [str(Heir(Inner(1))), str(Heir(Inner(1.0))), show(Fitting(2)), show(Fitting(2.0))]
    out += [each.name for each in sorted([Ranked(1, "int"), Ranked(1.0, "float")], key=repr)]
    for key in (Key(1), Key(2.0)):
        try:
            out.append({Key(0.5): "found"}[key])
        except KeyError as error:
            out.append(str(error))
    return str(out)
