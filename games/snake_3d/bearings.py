"""Which world direction is ahead, up and to the right, as the player sees it."""

from dataclasses import dataclass

from .grid import Direction


@dataclass(frozen=True)
class Bearings:
    ahead: Direction = Direction.NORTH
    up: Direction = Direction.UP

    @property
    def right(self) -> Direction:
        ax, ay, az = self.ahead.value
        ux, uy, uz = self.up.value
        return Direction((ay * uz - az * uy, az * ux - ax * uz, ax * uy - ay * ux))

    def facing(self, heading: Direction) -> "Bearings":
        """The bearings after a turn: upright when level, and tipped like a nodding head in a climb or a dive."""
        if heading not in (Direction.UP, Direction.DOWN):
            return Bearings(heading, Direction.UP)
        if heading is self.ahead:
            return self
        if heading is self.ahead.opposite:  # two quick turns between frames
            return Bearings(heading, self.up.opposite)
        return Bearings(heading, self.ahead.opposite if heading is Direction.UP else self.ahead)
