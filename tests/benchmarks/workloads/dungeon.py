"""A seeded map: `random`, frozen dataclasses, `any` over a generator, and nested ranges."""

import random
from dataclasses import dataclass
from itertools import pairwise

WIDTH, HEIGHT = 64, 48
ROCK, FLOOR = 0, 1
FINDS = [2, 3, 3, 4, 5]


@dataclass(frozen=True)
class Room:
    left: int
    top: int
    width: int
    height: int

    def touches(self, other: "Room") -> bool:
        return (
            self.left <= other.left + other.width
            and other.left <= self.left + self.width
            and self.top <= other.top + other.height
            and other.top <= self.top + self.height
        )


def generate(rng: random.Random) -> list[list[int]]:
    rooms: list[Room] = []
    for _ in range(80):
        width, height = rng.randint(4, 10), rng.randint(3, 8)
        room = Room(rng.randrange(WIDTH - width), rng.randrange(HEIGHT - height), width, height)
        if not any(room.touches(other) for other in rooms):
            rooms.append(room)
    rng.shuffle(rooms)
    tiles = [[ROCK] * WIDTH for _ in range(HEIGHT)]
    for start, end in pairwise(rooms):
        for x in range(min(start.left, end.left), max(start.left, end.left) + 1):
            tiles[start.top][x] = FLOOR
        for y in range(min(start.top, end.top), max(start.top, end.top) + 1):
            tiles[y][end.left] = FLOOR
    for room in rooms:
        for y in range(room.top, room.top + room.height):
            for x in range(room.left, room.left + room.width):
                tiles[y][x] = rng.choice(FINDS) if rng.random() < 0.1 else FLOOR
    return tiles


def run() -> int:
    return sum(sum(row) for seed in range(300) for row in generate(random.Random(seed)))
