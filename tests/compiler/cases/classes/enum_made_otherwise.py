"""IntFlag, enums and named tuples made by a call, and `auto()` with a rule of the enum's own."""

from collections import namedtuple
from enum import Enum, Flag, IntEnum, IntFlag, StrEnum, auto
from typing import Any, Literal, get_args

Suit = Enum("Suit", "CLUBS, HEARTS")
Rank = IntEnum("Rank", {"ACE": 14, "TWO": 2})
Way = StrEnum("Way", ["UP", "DOWN"])
Wall = Flag("Wall", [("NORTH", 1), ("EAST", 2)])
Step = namedtuple("Step", "x y cost", defaults=[0, -1])
Team = Literal["red", "blue"]


class Layer(IntFlag):
    GROUND = auto()
    WATER = auto()
    AIR = auto()
    WET = GROUND | WATER


class Spell(Enum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> str:
        return f"{name.title()} {count} {len(last_values)}"

    FIRE = auto()
    ICE = auto()


def flags() -> list[object]:
    mask = Layer.GROUND | Layer.AIR
    seen: list[object] = [mask, mask & Layer.WATER, mask ^ 1, 8 | mask, Layer(8), Layer(3), ~mask, list(mask)]
    mask &= ~Layer.AIR
    mask |= 2
    seen += [mask is Layer.WET, Layer.WATER in mask, mask + 1, mask == 3, {3: "wet"}[mask], bool(mask & Layer.AIR)]
    return [*seen, f"{mask} {mask:03b} {(mask | 4).name}", list(Layer), Layer(-2), [1, 2, 3][Layer.WATER]]


def run() -> str:
    made: list[object] = [list(Suit), Suit.HEARTS.value, Suit["CLUBS"], sorted(Rank), Rank.ACE + 1, Way.UP.upper()]
    made += [Wall.NORTH | Wall.EAST, Step(1), Step(1, cost=2), list(Spell), get_args(Team)]
    return str([made, flags()])
