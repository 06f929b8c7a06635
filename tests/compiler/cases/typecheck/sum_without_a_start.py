"""Sums vectors, which cannot be added to the 0 that a sum starts with."""


class Vec:
    def __init__(self, x: int) -> None:
        self.x = x

    def __add__(self, other: "Vec") -> "Vec":
        return Vec(self.x + other.x)


def run() -> str:
    forces = [Vec(1), Vec(2)]
    return str(sum(forces))  # refused
