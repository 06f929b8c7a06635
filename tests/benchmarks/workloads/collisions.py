"""A spatial hash: a defaultdict of buckets, operator methods, float `//` and `%`, and `**`."""

from collections import defaultdict
from dataclasses import dataclass

WORLD = 200.0
BUCKET = 8.0
REACH = 4.0


@dataclass(frozen=True)
class Vec:
    x: float
    y: float

    def __add__(self, other: "Vec") -> "Vec":
        return Vec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "Vec") -> "Vec":
        return Vec(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> "Vec":
        return Vec(self.x * factor, self.y * factor)


class Ball:
    def __init__(self, position: Vec, velocity: Vec) -> None:
        self.position = position
        self.velocity = velocity

    def bucket(self) -> tuple[int, int]:
        return int(self.position.x // BUCKET), int(self.position.y // BUCKET)


def count_contacts(balls: list[Ball]) -> int:
    buckets: defaultdict[tuple[int, int], list[Ball]] = defaultdict(list)
    for ball in balls:
        buckets[ball.bucket()].append(ball)
    contacts = 0
    for ball in balls:
        column, row = ball.bucket()
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                for other in buckets.get((column + dx, row + dy), []):
                    gap = other.position - ball.position
                    if other is not ball and gap.x**2 + gap.y**2 < REACH**2:
                        contacts += 1
    return contacts


def run() -> int:
    balls = [Ball(Vec(n * 37 % 199, n * 91 % 197), Vec(n % 9 - 4.5, n % 7 - 3.5)) for n in range(600)]
    contacts = 0
    for _ in range(60):
        for ball in balls:
            moved = ball.position + ball.velocity * 0.25
            ball.position = Vec(moved.x % WORLD, moved.y % WORLD)
        contacts += count_contacts(balls)
    return contacts
