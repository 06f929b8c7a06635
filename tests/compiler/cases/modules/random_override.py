"""In CPython this would change every other method too."""

from random import Random


class Loaded(Random):  # refused
    def random(self) -> float:
        return 0.5


def run() -> str:
    return str(Loaded().uniform(0, 1))
