"""A flag that would drop the bits that it does not know."""

from enum import CONFORM, Flag


class Wall(Flag, boundary=CONFORM):  # refused
    LOW = 1
