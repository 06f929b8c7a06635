"""Each side of a union has its own attributes, and passes its own values to a lambda."""

from collections.abc import Callable
from typing import NamedTuple


class Die:
    mark = 6

    @classmethod
    def bag(cls, count: int = 1, spare: int = 0) -> str:
        return f"{count} dice and {spare}"

    def roll(self, then: Callable[[int], object]) -> object:
        return then(3)


class Coin:
    mark = "H"

    @classmethod
    def bag(cls, spare: int = 0, count: int = 1) -> str:
        return f"{count} coins and {spare}"

    def roll(self, then: Callable[[str], object]) -> object:
        return then("heads")


class Move(NamedTuple):
    actor: str
    target: str


class Heal(NamedTuple):
    target: str
    actor: str


def roles(event: Move | Heal) -> str:
    return f"{event.actor} acts on {event.target}"


def doubled(thing: Die | Coin) -> list[object]:
    return [thing.roll(lambda face: face * 2), thing.roll(lambda face: [each * 2 for each in [face] if each])]


def ordered(keys: list[int] | list[str]) -> object:
    keys.sort(key=lambda key: key * 2)
    return keys


def stock(kind: type[Die] | type[Coin]) -> object:
    return kind.mark * 2, kind.bag(count=5), kind.bag()


def run() -> str:
    return str([roles(Move("a", "b")), roles(Heal("a", "b")), stock(Die), stock(Coin), doubled(Die()), doubled(Coin()), ordered([10, 9]), ordered(["b", "a"])])
