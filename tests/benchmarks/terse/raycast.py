"""Rays that step through a grid."""

import math

MAP = [
    "################",
    "#..............#",
    "#..##......#...#",
    "#..#.......#...#",
    "#......#.......#",
    "#......#...##..#",
    "#..............#",
    "################",
]


def cast(px: float, py: float, dx: float, dy: float) -> tuple[float, int]:
    mx, my = int(px), int(py)
    ddx = abs(1 / dx) if dx else math.inf
    ddy = abs(1 / dy) if dy else math.inf
    sx, tx = (-1, (px - mx) * ddx) if dx < 0 else (1, (mx + 1 - px) * ddx)
    sy, ty = (-1, (py - my) * ddy) if dy < 0 else (1, (my + 1 - py) * ddy)
    while True:
        if tx < ty:
            tx, mx, side = tx + ddx, mx + sx, 0
        else:
            ty, my, side = ty + ddy, my + sy, 1
        if MAP[my][mx] == "#":
            return (tx - ddx if side == 0 else ty - ddy), side


def run() -> int:
    total = 0
    for frame in range(900):
        fx, fy = (frame % 41 - 20.25) / 20, (frame % 37 - 18.25) / 18
        for column in range(320):
            k = column / 160 - 1
            distance, side = cast(5.5, 4.5, fx - fy * k, fy + fx * k)
            total += min(200, round(200 / distance)) >> side
    return total
