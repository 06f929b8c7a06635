"""Small objects, method calls and float arithmetic."""

import math


class Vec:
    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y

    def plus(self, other: "Vec") -> "Vec":
        return Vec(self.x + other.x, self.y + other.y)

    def scaled(self, factor: float) -> "Vec":
        return Vec(self.x * factor, self.y * factor)

    def norm(self) -> float:
        return math.sqrt(self.x * self.x + self.y * self.y)


class Particle:
    def __init__(self, position: Vec, velocity: Vec) -> None:
        self.position = position
        self.velocity = velocity
        self.bounces = 0

    def step(self, dt: float) -> None:
        self.position = self.position.plus(self.velocity.scaled(dt))
        if self.position.norm() > 50.0:
            self.velocity = self.velocity.scaled(-1.0)
            self.bounces += 1


def run() -> int:
    particles = [Particle(Vec(i % 17 - 8.0, i % 13 - 6.0), Vec(i % 7 + 1.5, i % 5 - 2.5)) for i in range(500)]
    for _ in range(1000):
        for particle in particles:
            particle.step(0.05)
    return sum([particle.bounces for particle in particles])
