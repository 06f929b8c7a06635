"""Tweens that set attributes by name."""

from dataclasses import dataclass


@dataclass
class Sprite:
    x: float = 0.0
    y: float = 0.0
    alpha: float = 1.0


class Tween:
    def __init__(self, target: object, name: str, end: float, seconds: float) -> None:
        self.target, self.name, self.end, self.seconds = target, name, end, seconds
        self.start: float = getattr(target, name)
        self.time = 0.0

    def step(self, dt: float) -> bool:
        self.time = min(self.time + dt, self.seconds)
        t = self.time / self.seconds
        setattr(self.target, self.name, self.start + (self.end - self.start) * t * t * (3 - 2 * t))
        return self.time < self.seconds


def run() -> int:
    sprites = [Sprite() for _ in range(200)]
    tweens: list[Tween] = []
    for frame in range(4000):
        for n in range(4):
            tweens.append(
                Tween(sprites[(frame * 4 + n) % 200], ("x", "y", "alpha")[(frame + n) % 3], frame % 50 + 0.5, 0.5)
            )
        tweens = [tween for tween in tweens if tween.step(1 / 64)]
    return int(sum(s.x + s.y + s.alpha for s in sprites))
