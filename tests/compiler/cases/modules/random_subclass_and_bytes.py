"""Dice made from Random, and random bytes."""

import copy
import random


class Dice(random.Random):
    def roll(self, count: int) -> int:
        return sum(self.randint(1, 6) for _ in range(count))


class Named(Dice):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


def run() -> str:
    dice = Dice(3)
    random.seed(4)
    return str([copy.copy(dice).roll(9), dice.roll(9), Named("Wren").choices("abc", k=4), [random.randbytes(n) for n in range(10)]])
