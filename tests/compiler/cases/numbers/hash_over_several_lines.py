"""A hash that is multiplied over several lines and masked at the end is exact without big ints."""

from typing import Any


def cell_noise(x: int, y: int, seed: int) -> float:
    h = x * 374761393 + y * 668265263 + seed * 1442695041
    h = (h ^ (h >> 13)) * 1274126177
    h ^= h >> 16
    return (h & 0xFFFFFF) / 0x1000000


def djb2(text: str) -> int:
    h = 5381
    for letter in text:
        h = (h << 5) + h + ord(letter)
    return h & 0xFFFFFFFF


def bucket(text: str, size: int) -> int:
    h = 0
    for letter in text:
        h *= 31
        h += ord(letter)
    return h % size


def mix(x: int) -> int:
    x *= 0x9E3779B97F4A7C15
    folded = x ^ (x >> 31)
    folded *= 0xBF58476D1CE4E5B9
    folded ^= folded >> 27
    folded &= 0xFFFFFFFF
    return folded


def untyped(x: Any, y: Any) -> Any:
    h = x * 73856093 + y * 19349663
    h = h * 83492791
    h += 1
    return h % 1009


class Generator:
    def __init__(self) -> None:
        self.state = 12345

    def draw(self) -> int:
        self.state = self.state * 1103515245 + 12345
        self.state &= 0x7FFFFFFF
        return self.state


def run() -> str:
    dice = Generator()
    found = [cell_noise(x, y, 7) for x in (-900, 0, 3) for y in (-1, 12345)]
    words = [djb2("the quick brown fox jumps"), bucket("the quick brown fox jumps", 97), mix(1), mix(-77), mix(2**40)]
    return f"{found} {words} {untyped(900, -40)} {untyped(0.5, 1)} {[dice.draw() for _ in range(4)]}"
