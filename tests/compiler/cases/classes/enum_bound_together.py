"""Members that share a line, a lookup past `__init__`, and flags of several bits or beside other types."""

from enum import Enum, Flag, IntEnum, IntFlag
from functools import singledispatch
from typing import Any


class Suit(Enum):
    CLUBS, HEARTS = ("♣", "♥")
    SPADES = PIKES = "♠"


class Rank(IntEnum):
    TWO, THREE, FOUR = range(2, 5)


class Way(Enum):
    UP = (0, -1)
    DOWN = (0, 1)

    def __init__(self, dx: int, dy: int) -> None:
        self.dx, self.dy = dx, dy

    def back(self) -> "Way":
        return Way((-self.dx, -self.dy))


class Wall(Flag):
    LOW = 1
    THICK = 6


class Layer(IntFlag):
    GROUND = 1
    TEAMS = 0xF0


@singledispatch
def sort_of(thing: object) -> str:
    return "thing"


@sort_of.register
def _(thing: int | float) -> str:
    return "number"


@sort_of.register
def _(thing: Enum) -> str:
    return "member"


def mixed(loose: Any) -> list[object]:
    seen: list[object] = []
    for is_union in (True, False):
        try:
            seen.append(Wall.LOW | loose if is_union else loose in Wall.LOW)
        except TypeError:
            seen.append("TypeError")
    return seen


def run() -> str:
    members: list[object] = [list(Suit), Suit.PIKES, list(Rank), Rank.THREE + 1, Rank["FOUR"].name, Way.UP.back()]
    flags: list[object] = [Wall.LOW | Wall.THICK, Wall(-1), Wall(True), Layer(0xF1), Layer(0x11), Rank.TWO | Layer(1)]
    return str([members, flags, mixed(1), mixed(Wall.LOW), sort_of(Rank.TWO), sort_of(Suit.CLUBS)])
