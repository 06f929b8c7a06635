"""Each function should compile to the JavaScript that one would write by hand. test_shortcuts.py keeps the output."""

import math
from dataclasses import dataclass
from enum import Enum

LIMIT = 8


class Mood(Enum):
    CALM = 1
    CROSS = 2


@dataclass
class Ball:
    x: float
    speed: float

    def step(self, dt: float) -> None:
        self.x += self.speed * dt


def float_arithmetic(a: float, b: float) -> float:
    return a * b + a / 2 - math.sqrt(abs(b))


def int_sum_is_checked(a: int, b: int) -> int:
    return a + b


def known_range_is_not_checked(a: int) -> int:
    return a % LIMIT * 3 + 1


def mask(a: int) -> int:
    return (a * 31 + 7) & 0xFFFF


def clamp(a: float) -> float:
    return max(0.0, min(1.0, a))


def range_loop(count: int) -> float:
    total = 0.0
    for step in range(count):
        total += step
    return total


def list_loop(balls: list[Ball], dt: float) -> None:
    for ball in balls:
        ball.step(dt)


def enumerate_loop(names: list[str]) -> int:
    for at, name in enumerate(names):
        if name == "exit":
            return at
    return -1


def zip_loop(xs: list[float], ys: list[float]) -> float:
    total = 0.0
    for x, y in zip(xs, ys, strict=False):
        total += x * y
    return total


def dict_loop(prices: dict[str, float]) -> float:
    total = 0.0
    for name, price in prices.items():
        if name:
            total += price
    return total


def grid_item(grid: list[list[int]], x: int, y: int) -> int:
    return grid[y][x]


def dict_lookup(prices: dict[str, float], name: str) -> float:
    return prices.get(name, 0.5)


def membership(key: str) -> bool:
    return key in ("up", "down")


def comprehension(balls: list[Ball]) -> list[float]:
    return [ball.x for ball in balls if ball.speed > 0]


def any_of_generator(balls: list[Ball]) -> bool:
    return any(ball.x < 0 for ball in balls)


def truth(queue: list[int], ball: Ball | None) -> bool:
    return not queue and not ball


def swap(a: float, b: float) -> float:
    a, b = b, a
    return a - b


def construct(x: float) -> Ball:
    return Ball(speed=2.0, x=x)


def enum_match(mood: Mood) -> str:
    match mood:
        case Mood.CALM:
            return "calm"
        case _:
            return "cross"


def text(name: str, score: int) -> str:
    return f"{name}: {score}"


def _inferred(row, x):
    return row[x] * 0.5


def without_annotations() -> float:
    return _inferred([1.5, 2.5], 1)


class Rack:
    def __init__(self) -> None:
        self.weights: list[float] = []

    def total(self) -> float:
        total = 0.0
        for weight in self.weights:
            total += weight
        return total


def named_generator(row: list[int]) -> int:
    large = (x for x in row if x > 9)
    return sum(large)
