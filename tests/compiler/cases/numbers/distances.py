"""Lengths and distances to the last digit, also where they are only compared."""

import math
import random

ORDER: list[str] = []


def noted(name: str, value: float) -> float:
    ORDER.append(name)
    return value


def compared(a: tuple[float, float, float], b: tuple[float, float, float]) -> str:
    whole, flat = math.dist(a, b), math.hypot(a[0], a[1])
    out = [whole, flat, math.hypot(*a), math.hypot(a[0], a[1], a[2]), math.dist((a[0], 1), (True, b[1]))]
    for scale in (0.5, 1 - 2**-53, 1.0, 1 + 2**-52, 2.0):
        out += [math.dist(a, b) < whole * scale, math.dist(a, b) <= whole * scale, math.dist(a, b) == whole * scale]
        out += [math.hypot(a[0], a[1]) > flat * scale, math.hypot(a[0], a[1]) >= flat * scale]
    return str(out)


def run() -> str:
    rng = random.Random(5)
    points = [(rng.uniform(-9, 9), rng.uniform(-9, 9), rng.random()) for _ in range(60)]
    points += [(0.0, 0.0, 0.0), (0.0, 0.0, 0.0), (3.0, 4.0, 12.0), (math.inf, 1.0, 0.0), (math.nan, 1.0, 0.0)]
    lines = [compared(a, b) for a, b in zip(points, points[1:], strict=False)]
    tiny, huge = math.hypot(3e-200, 4e-200) > 4e-200, math.hypot(3e200, 4e200) < 6e200
    within = 1 < math.hypot(noted("x", 3), noted("y", 4)) <= noted("reach", 5)
    return f"{lines} {tiny} {huge} {within} {math.hypot(noted('a', 1), 1) < noted('b', 2)} {ORDER}"
