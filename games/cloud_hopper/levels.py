"""What the files in assets/levels say. Lengths are metres, y is up, and a level runs mostly along -z."""

from dataclasses import dataclass
from enum import Enum
from math import cos, radians, sin
from typing import Any

from gridbuild.kit import Vec3


class Kind(Enum):
    ISLAND = "island"
    BLOCK = "block"
    # From `at` to `to`, a bridge lies, and a raft flies and comes back.
    BRIDGE = "bridge"
    RAFT = "raft"
    # A long raft that turns about its middle.
    SPINNER = "spinner"
    # It drops soon after it is stepped on.
    TILE = "tile"


@dataclass(frozen=True)
class Piece:
    """Something to stand on, and what is on it."""

    kind: Kind
    # The middle of its top.
    at: Vec3
    to: Vec3
    # From its middle to its edge.
    size: float
    # For a raft's round trip, or a spinner's half turn.
    seconds: float
    # In its middle: "checkpoint", "mushroom", "goal" or nothing.
    has: str
    # How many coins lie on it, and how many show the jump to it.
    coins: int
    trail: int
    # Each "slime" or "burr" goes round on it.
    enemies: list[str]
    # Degrees round its rim: 0 is ahead, and 90 to the right.
    trees: list[int]

    def around(self, degrees: float, share: float) -> Vec3:
        """The point that lies this share of the way out to the rim."""
        return self.at + Vec3(sin(radians(degrees)), 0, -cos(radians(degrees))) * (self.size * share)


@dataclass(frozen=True)
class Level:
    name: str
    theme: str
    # The seconds to beat.
    par: int
    # From the start to the goal, and what lies beside that.
    path: list[Piece]
    detours: list[Piece]

    @property
    def pieces(self) -> list[Piece]:
        return self.path + self.detours


def read_level(data: Any) -> Level:
    path, detours = [read_piece(each) for each in data["path"]], [read_piece(each) for each in data["detours"]]
    return Level(data["name"], data["theme"], data["par"], path, detours)


def read_piece(data: Any) -> Piece:
    return Piece(
        kind=Kind(data["kind"]),
        at=Vec3.of(data["at"]),
        to=Vec3.of(data.get("to", data["at"])),
        size=float(data["size"]),
        seconds=float(data.get("seconds", 6)),
        has=data.get("has", ""),
        coins=data.get("coins", 0),
        trail=data.get("trail", 0),
        enemies=data.get("enemies", []),
        trees=data.get("trees", []),
    )
