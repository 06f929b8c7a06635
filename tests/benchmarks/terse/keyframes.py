"""Keyframes: `bisect`, and named tuples that are blended through `zip`."""

import math
from bisect import bisect
from typing import NamedTuple


class Pose(NamedTuple):
    x: float
    y: float
    z: float

    def lerp(self, other: "Pose", t: float) -> "Pose":
        return Pose(*(a + (b - a) * t for a, b in zip(self, other, strict=False)))


class Track:
    def __init__(self, seed: int) -> None:
        self.times = [n * 0.25 for n in range(17)]
        self.poses = [Pose(float(n * seed % 7), float(n % 5), float((n + seed) % 3)) for n in range(17)]

    def sample(self, time: float) -> Pose:
        time %= self.times[-1]
        at = bisect(self.times, time) - 1
        start, end = self.times[at], self.times[at + 1]
        return self.poses[at].lerp(self.poses[at + 1], (time - start) / (end - start))


def run() -> int:
    tracks = [Track(n) for n in range(100)]
    total = 0.0
    for frame in range(3000):
        for track in tracks:
            x, y, z = track.sample(frame / 64)
            total += math.sqrt(x * x + y * y + z * z)
    return int(total)
