"""What _twister.js does, by CPython's own generator, so that random.py here also runs under CPython."""

import random
from typing import TypeVar

_T = TypeVar("_T")


class Twister:
    def __init__(self) -> None:
        self.source = random.Random()
        self.spare: float | None = None

    def random(self) -> float:
        return self.source.random()

    def below(self, limit: int) -> int:
        return self.source.randrange(limit)


def new_like(instance: _T) -> _T:
    return type(instance)()


def shared_twister() -> Twister:
    return Twister()


def reseed(twister: Twister, value: float | str | None) -> None:
    twister.source.seed(value)
    twister.spare = None


def random_bits(twister: Twister, count: int) -> int:
    return twister.source.getrandbits(count)


def state_of(twister: Twister) -> list[int]:
    return list(twister.source.getstate()[1])


def restore(twister: Twister, state: list[int]) -> None:
    twister.source.setstate((3, tuple(state), None))
