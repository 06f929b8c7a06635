"""A snake that steers itself: a deque of named tuples, searching by value, and `min` with a key."""

from collections import deque
from typing import NamedTuple

SIZE = 24


class Cell(NamedTuple):
    x: int
    y: int

    def distance(self, other: "Cell") -> int:
        return abs(self.x - other.x) + abs(self.y - other.y)


HEADINGS = [Cell(1, 0), Cell(0, 1), Cell(-1, 0), Cell(0, -1)]


def steer(body: deque[Cell], food: Cell) -> Cell | None:
    head = body[0]
    ahead = [Cell(head.x + heading.x, head.y + heading.y) for heading in HEADINGS]
    free = [cell for cell in ahead if 0 <= cell.x < SIZE and 0 <= cell.y < SIZE and cell not in body]
    return min(free, key=food.distance) if free else None


def play(game: int) -> int:
    body = deque([Cell(3, 3), Cell(2, 3), Cell(1, 3)])
    food = Cell(game % SIZE, 10)
    for tick in range(1000):
        head = steer(body, food)
        if head is None:
            break
        body.appendleft(head)
        if head == food:
            food = Cell((tick * 7 + game) % SIZE, (tick * 11 + len(body)) % SIZE)
        else:
            body.pop()
    return len(body)


def run() -> int:
    return sum(play(game) for game in range(100))
