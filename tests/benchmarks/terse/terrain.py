"""Value noise from an integer hash."""

import math


def hashed(x: int, y: int, seed: int) -> float:
    h = (x * 374761393 + y * 668265263 + seed * 1442695041) & 0xFFFFFFFF
    h = ((h ^ (h >> 13)) * 1274126177) & 0xFFFFFFFF
    return (h ^ (h >> 16)) / 0xFFFFFFFF


def lerp(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def noise(x: float, y: float, seed: int) -> float:
    (ix, fx), (iy, fy) = divmod(x, 1), divmod(y, 1)
    u, v = (t * t * (3 - 2 * t) for t in (fx, fy))
    a, b, c, d = [hashed(int(ix) + i, int(iy) + j, seed) for j in (0, 1) for i in (0, 1)]
    return lerp(lerp(a, b, u), lerp(c, d, u), v)


BIOMES = {0.6: "water", 0.9: "sand", 1.2: "grass", math.inf: "rock"}


def run() -> int:
    counts = dict.fromkeys(BIOMES.values(), 0)
    for y in range(200):
        for x in range(200):
            height = sum(noise(x * 2**o / 32, y * 2**o / 32, o) * 0.5**o for o in range(4))
            counts[next(name for limit, name in BIOMES.items() if height < limit)] += 1
    return counts["sand"] * 3 + counts["grass"]
