"""Balls, springs and walls, with vectors and matrices that overload operators."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from random import Random
from typing import ClassVar, overload


class Vec:
    __slots__ = ("x", "y")
    __match_args__ = ("x", "y")
    ZERO: ClassVar[Vec]

    def __init__(self, x: float = 0.0, y: float = 0.0) -> None:
        self.x, self.y = x, y

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: Vec) -> Vec:
        return self + -other

    def __neg__(self) -> Vec:
        return self.__class__(-self.x, -self.y)

    def __mul__(self, k: float) -> Vec:
        return Vec(self.x * k, self.y * k)

    __rmul__ = __mul__

    def __truediv__(self, k: float) -> Vec:
        return Vec(self.x / k, self.y / k)

    def __matmul__(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y

    def __abs__(self) -> float:
        return math.sqrt(self @ self)

    def __bool__(self) -> bool:
        return any(self)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __round__(self, digits: int = 0) -> Vec:
        return Vec(*(round(n, digits) for n in self))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Vec):
            return NotImplemented
        return all(map(math.isclose, self, other))

    def __format__(self, spec: str) -> str:
        return f"<{self.x:{spec}}, {self.y:{spec}}>"

    def __repr__(self) -> str:
        return f"{self:.3f}"


Vec.ZERO = Vec()


@dataclass(frozen=True)
class Matrix:
    rows: tuple[Vec, Vec] = (Vec(1, 0), Vec(0, 1))

    @staticmethod
    def turn(degrees: float) -> Matrix:
        c, s = (round(f(math.radians(degrees)), 9) for f in (math.cos, math.sin))
        return Matrix((Vec(c, -s), Vec(s, c)))

    @overload
    def __matmul__(self, other: Vec) -> Vec: ...
    @overload
    def __matmul__(self, other: Matrix) -> Matrix: ...
    def __matmul__(self, other: Vec | Matrix) -> Vec | Matrix:
        if isinstance(other, Vec):
            return Vec(*[row @ other for row in self.rows])
        columns = [Vec(*column) for column in zip(*other.rows)]
        top, bottom = (Vec(row @ columns[0], row @ columns[1]) for row in self.rows)
        return Matrix((top, bottom))

    def __pow__(self, times: int) -> Matrix:
        return reduce(operator.matmul, [self] * times, Matrix())


class Ball:
    def __init__(self, at: Vec, speed: Vec = Vec.ZERO, radius: float = 0.5) -> None:
        self.at, self.speed = at, speed
        self.radius = radius

    @property
    def radius(self) -> float:
        return self._radius

    @radius.setter
    def radius(self, value: float) -> None:
        assert value > 0, f"radius {value:.1f}"
        self._radius, self.mass = value, math.pi * value * value

    def step(self, dt: float) -> str | None:
        self.speed += Vec(y=-9.81) * dt
        self.at += dt * self.speed
        match self.at, self.speed:
            case Vec(_, y), Vec(vx, vy) if y < self.radius and vy < 0:
                self.speed = Vec(vx, -0.8 * vy)
                return "floor"
            case Vec(x=x), Vec(vx, vy) if abs(x) > 4 and x * vx > 0:
                self.speed = Vec(math.copysign(vx, -x), vy)
                return "wall"
        return None


def collide(a: Ball, b: Ball) -> float:
    gap = b.at - a.at
    if not gap or (distance := abs(gap)) >= a.radius + b.radius:
        return 0.0
    normal = gap / distance
    impulse = max(0.0, 1.9 * ((a.speed - b.speed) @ normal) / (1 / a.mass + 1 / b.mass))
    for ball, sign in (a, -1), (b, +1):
        ball.speed += sign * impulse / ball.mass * normal
    return impulse


def run() -> str:
    rng = Random(3)
    balls = [Ball(Matrix.turn(60) ** i @ Vec(2, 0) + Vec(0, 4), Vec(rng.uniform(-3, 3))) for i in range(6)]
    balls[-1].radius *= 1.5
    log = [f"{Matrix.turn(30) ** 3} {Vec(0.1 + 0.2, 1) == Vec(0.3, 1)} {Vec() != 0}"]
    for frame in range(240):
        log += [f"{frame:4d} ball {i} {hit}" for i, ball in enumerate(balls) if (hit := ball.step(1 / 60))]
        for (i, a), (j, b) in combinations(enumerate(balls), 2):
            if impulse := collide(a, b):
                log.append(f"{frame:4d} {i}x{j} {impulse:9.3e} {round(a.speed, 2):+}")
        if not frame % 40:
            momentum = sum((ball.speed * ball.mass for ball in balls), start=Vec.ZERO)
            energy = math.fsum(ball.mass * (ball.speed @ ball.speed) / 2 for ball in balls)
            log.append(f"{momentum:8.2f} {energy!r}")
    try:
        balls[0].radius -= 5
    except AssertionError as error:
        log.append(str(error))
    return "\n".join(log)
