"""Classes, enums and numbers."""

import math
from dataclasses import dataclass, replace
from enum import Enum, Flag, IntEnum, IntFlag, auto
from operator import attrgetter
from typing import Any, NamedTuple, Protocol


class Moving:
    x: int

    def move(self, by: int) -> None:
        self.x = (self.x + by) % 100


class Thing:
    def __init__(self, x: int) -> None:
        self.x = x

    def act(self) -> int:
        return self.x

    def on_idle(self) -> int:
        return 1

    def on_chase(self) -> int:
        return self.x


class Guard(Moving, Thing):
    def act(self) -> int:
        self.move(3)
        return super().act() + 1

    @property
    def doubled(self) -> int:
        return self.x * 2


class Acting(Protocol):
    def act(self) -> int: ...


def mixins(rounds: int) -> int:
    things: list[Acting] = [Guard(at) if at & 1 else Thing(at) for at in range(8)]
    total = 0
    for turn in range(rounds):
        thing = things[turn & 7]
        total += thing.act() + isinstance(thing, Moving) + (thing.doubled if isinstance(thing, Guard) else 0)
    return total


def computed_getattr(rounds: int) -> int:
    thing, states = Thing(3), ["on_idle", "on_chase"]
    return sum(getattr(thing, states[turn & 1])() for turn in range(rounds))


def optional_attributes(rounds: int) -> int:
    things = [Guard(at) if at & 1 else Thing(at) for at in range(8)]
    return sum(hasattr(things[turn & 7], "move") + getattr(things[turn & 7], "doubled", 0) for turn in range(rounds))


def bound_methods(rounds: int) -> int:
    things, total = [Thing(at) for at in range(8)], 0
    for turn in range(rounds):
        thing = things[turn & 7]
        action = thing.on_idle if turn & 8 else thing.on_chase
        total += action()
    return total


def unknown_types(rounds: int) -> int:
    things: list[Any] = [Thing(at) for at in range(8)]
    total = 0
    for turn in range(rounds):
        thing = things[turn & 7]
        thing.x = (thing.x + turn) % 50
        if thing.x > 10:
            total += thing.act()
    return total


def nearest(rounds: int) -> int:
    things = [Thing(at * 37 % 101) for at in range(16)]
    return sum(max(things, key=attrgetter("x")).x for _ in range(rounds))


@dataclass(frozen=True)
class Vector:
    x: float
    y: float

    def __add__(self, other: "Vector") -> "Vector":
        return Vector(self.x + other.x, self.y + other.y)

    def __mul__(self, scale: float) -> "Vector":
        return Vector(self.x * scale, self.y * scale)


def operators(rounds: int) -> int:
    place, speed = Vector(0.5, 0.5), Vector(1.5, 0.25)
    for _ in range(rounds):
        place += speed * 0.5
    return int(place.x)


class Point(NamedTuple):
    x: float
    y: float


def replacing(rounds: int) -> int:
    vector, point = Vector(0.5, 0.5), Point(0.5, 0.5)
    for _ in range(rounds):
        vector = replace(vector, x=vector.x + 1)
        point = point._replace(y=point.y + 1)
    return int(vector.x + point.y)


def matching(rounds: int) -> int:
    events: list[object] = [("move", 1, 2), Vector(1.5, 2.5), ("hit", 3), "quit"]
    total = 0
    for turn in range(rounds):
        match events[turn & 3]:
            case ("move", int(x), int(y)):
                total += x + y
            case ("hit", int(power)):
                total += power
            case Vector(x=across):
                total += int(across)
            case _:
                total += 1
    return total


class Way(Enum):
    UP = (0, -1)
    RIGHT = (1, 0)
    DOWN = (0, 1)
    LEFT = (-1, 0)


class Tile(IntEnum):
    FLOOR = 0
    WALL = 1
    DOOR = 2


class Status(Flag):
    BURNING = auto()
    FROZEN = auto()
    HASTED = auto()


class Layer(IntFlag):
    GROUND = 1
    PLAYER = 2
    ENEMY = 4


def enum_loops(rounds: int) -> int:
    total = 0
    for _ in range(rounds):
        for way in Way:
            dx, dy = way.value
            total += dx * 2 + dy + 1
    return total


def enum_lookups(rounds: int) -> int:
    costs, names = {Tile.FLOOR: 1, Tile.WALL: 9, Tile.DOOR: 2}, ["UP", "LEFT"]
    return sum(costs[Tile(turn % 3)] + (Way[names[turn & 1]] is Way.UP) for turn in range(rounds))


def flags(rounds: int) -> int:
    status, total = Status(0), 0
    for turn in range(rounds):
        status ^= Status.BURNING if turn & 1 else Status.FROZEN | Status.HASTED
        if status & Status.BURNING and Status.FROZEN in status:
            status &= ~Status.HASTED
            total += 1
    return total


def int_flags(rounds: int) -> int:
    masks = [Layer.GROUND, Layer.PLAYER | Layer.ENEMY, Layer.ENEMY, Layer.GROUND | Layer.PLAYER]
    return sum(1 for turn in range(rounds) if masks[turn & 3] & (masks[turn >> 2 & 3] | Layer.GROUND))


def boxed_floats(rounds: int) -> int:
    values: list[int | float] = [1, 2.0, 0.5, 3]
    total: int | float = 0
    for turn in range(rounds):
        total = (total + values[turn & 3] * 2) % 1000
    return int(total) + len(str(total)) // 99


def geometry(rounds: int) -> int:
    total = 0.0
    for turn in range(rounds):
        angle = math.radians(turn % 360)
        x, y = math.cos(angle) * 3, math.sin(angle) * 4
        total += math.hypot(x, y) + math.sqrt(x**2 + y**2) + math.atan2(y, x) + math.dist((x, y), (1.0, 1.0))
    return int(total)


def rounding(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        x = turn % 1000 * 0.37
        total += round(x + 0.001) + math.floor(x) + int(x // 2) + int(max(0.0, min(x, 50.0)) % 7)
    return total


def bits(rounds: int) -> int:
    state = 1
    for _ in range(rounds):
        state ^= state << 13 & 0xFFFFFFFF
        state ^= state >> 17
        state = (state * 1664525 + 1013904223) % 2**32
    return state


def byte_grids(rounds: int) -> int:
    tiles = bytearray(256)
    for turn in range(rounds):
        tiles[turn & 255] = (tiles[turn * 7 & 255] + turn) & 255
    return sum(tiles)
