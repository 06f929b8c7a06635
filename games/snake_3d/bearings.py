"""Which world direction is ahead, up and to the right, as the player sees it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from .grid import Cell, Direction


@dataclass(frozen=True)
class Bearings:
    ahead: Direction = Direction.NORTH
    up: Direction = Direction.UP

    @property
    def right(self) -> Direction:
        ax, ay, az = self.ahead.value
        ux, uy, uz = self.up.value
        return Direction((ay * uz - az * uy, az * ux - ax * uz, ax * uy - ay * ux))

    def angle_to(self, goal: Cell, head: Cell, is_free: Callable[[Cell], bool]) -> float | None:
        """Which way to turn for `goal`, in radians clockwise from the right. None if it lies straight ahead."""
        right, up, ahead = (head.steps_to(goal, way) for way in (self.right, self.up, self.ahead))
        if right != 0 or up != 0:
            return math.atan2(-up, right)
        if ahead >= 0:
            return None
        # It is straight behind, so any turn will do that the snake survives.
        turns = [self.right, self.up.opposite, self.right.opposite, self.up]
        for quarters, turn in enumerate(turns):
            if is_free(head.neighbor(turn)):
                return quarters * math.pi / 2
        return None

    def facing(self, heading: Direction) -> "Bearings":
        """The bearings after a turn: upright when level, and tipped like a nodding head in a climb or a dive."""
        if heading not in (Direction.UP, Direction.DOWN):
            return Bearings(heading, Direction.UP)
        if heading is self.ahead:
            return self
        if heading is self.ahead.opposite:  # two quick turns between frames
            return Bearings(heading, self.up.opposite)
        return Bearings(heading, self.ahead.opposite if heading is Direction.UP else self.ahead)
