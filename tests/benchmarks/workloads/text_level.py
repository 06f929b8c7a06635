"""A level kept as rows of text, and monsters kept as a TypedDict."""

from typing import TypedDict

ROWS = [
    "".join("#" if (x * 7 + y * 13) % 10 == 0 or x in (0, 63) or y in (0, 63) else "." for x in range(64))
    for y in range(64)
]


class Monster(TypedDict):
    x: int
    y: int
    dx: int
    dy: int
    bumps: int


def run() -> int:
    monsters = [Monster(x=1 + n % 62, y=1 + n * 5 % 62, dx=1, dy=0, bumps=0) for n in range(200)]
    for _ in range(8000):
        for monster in monsters:
            x, y = monster["x"] + monster["dx"], monster["y"] + monster["dy"]
            if ROWS[y][x] == "#":
                monster["dx"], monster["dy"] = -monster["dy"], monster["dx"]
                monster["bumps"] += 1
            else:
                monster["x"], monster["y"] = x, y
    return sum(monster["bumps"] + monster["x"] for monster in monsters)
