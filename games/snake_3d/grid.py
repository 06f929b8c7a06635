"""The cubic arena: its cells and the six ways to move through it."""

from enum import Enum
from typing import NamedTuple

REACH = 6  # cells from the centre to each wall


class Direction(Enum):
    """A step along one world axis. North is away from the viewer at the start."""

    NORTH = (0, 0, -1)
    SOUTH = (0, 0, 1)
    WEST = (-1, 0, 0)
    EAST = (1, 0, 0)
    UP = (0, 1, 0)
    DOWN = (0, -1, 0)

    @property
    def opposite(self) -> "Direction":
        x, y, z = self.value
        return Direction((-x, -y, -z))


class Cell(NamedTuple):
    x: int
    y: int
    z: int

    @property
    def in_arena(self) -> bool:
        return max(abs(self.x), abs(self.y), abs(self.z)) <= REACH

    def neighbor(self, direction: Direction) -> "Cell":
        x, y, z = direction.value
        return Cell(self.x + x, self.y + y, self.z + z)

    def steps_to(self, other: "Cell", direction: Direction) -> int:
        """How far `other` lies in that direction. It is negative if it lies the other way."""
        x, y, z = direction.value
        return (other.x - self.x) * x + (other.y - self.y) * y + (other.z - self.z) * z


SPAN = [index - REACH for index in range(2 * REACH + 1)]
ALL_CELLS = [Cell(x, y, z) for x in SPAN for y in SPAN for z in SPAN]
