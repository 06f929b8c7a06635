"""Replaces a member's value as it is made."""

from enum import Enum


class Coin(Enum):
    GOLD = 1

    def __init__(self, worth: int) -> None:
        self._value_ = worth * 10  # refused
