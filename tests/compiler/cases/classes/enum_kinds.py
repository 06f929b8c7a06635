"""StrEnum, mixins, flags, aliases, lookups and members with their own __init__."""

import json
from enum import Enum, Flag, StrEnum, auto, unique


class Key(StrEnum):
    UP = auto()
    DOWN = "dn"


class Suit(str, Enum):
    HEART = "h"


class Side(Flag):
    LEFT = auto()
    RIGHT = auto()
    TOP = auto()
    BOTH = LEFT | RIGHT


class Planet(Enum):
    SMALL = (1.0, 2)
    LARGE = (3.0, 4)
    BIG = (3.0, 4)

    def __init__(self, mass: float, moons: int) -> None:
        self.mass = mass
        self.moons = moons

    @property
    def heavy(self) -> bool:
        return self.mass > 2

    @classmethod
    def lightest(cls) -> "Planet":
        return min(cls, key=lambda planet: planet.mass)


@unique
class Speed(Enum):
    SLOW = 1.0
    FAST = 2.5


def shout(text: str) -> str:
    return f"{text.upper()} {text == 'up'} {text + '!'} {len(text)} {text[0]} {text in ('up', 'h')} {text < 'e'} {bool(text)} {list(text)} {'u' in text} {text!r} {text}"


def run() -> str:
    held = {Key.UP: 1, "dn": 2}
    sides = Side.LEFT | Side.TOP
    sides ^= Side.RIGHT
    return f"{shout(Key.UP)} {shout(Suit.HEART)} {held['up']} {held[Key.DOWN]} {Key('dn')!r} {'-'.join(Key)} {json.dumps(held)} {sides} {sides!r} {Side.LEFT in sides} {~Side.LEFT} {Side.BOTH} {list(Side)} {bool(Side.LEFT & Side.TOP)} {Planet.BIG} {Planet['SMALL'].moons} {Planet.lightest()!r} {[p.heavy for p in Planet]} {list(Planet.__members__)} {Speed.SLOW!r} {Speed.SLOW.value} {Speed(2.5)} {Speed.SLOW in Speed}"
