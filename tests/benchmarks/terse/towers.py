"""Towers that pick targets with `min`, a key and `math.dist`."""

import math
from dataclasses import dataclass, field
from typing import ClassVar

PATH = [(0.0, 0.0), (20.0, 0.0), (20.0, 15.0), (5.0, 15.0), (5.0, 30.0), (40.0, 30.0)]


@dataclass(eq=False)
class Creep:
    hp: float
    speed: float
    x: float = 0.0
    y: float = 0.0
    leg: int = 1
    walked: float = 0.0
    effects: dict[str, float] = field(default_factory=dict)

    @property
    def pos(self) -> tuple[float, float]:
        return self.x, self.y

    @property
    def done(self) -> bool:
        return self.hp <= 0 or self.leg >= len(PATH)

    def update(self, dt: float) -> None:
        for name in list(self.effects):
            self.effects[name] -= dt
            if self.effects[name] <= 0:
                del self.effects[name]
        step = self.speed * dt * (0.5 if "slow" in self.effects else 1)
        tx, ty = PATH[self.leg]
        gap = math.dist(self.pos, (tx, ty))
        if gap <= step:
            self.x, self.y = tx, ty
            self.leg += 1
        else:
            self.x += (tx - self.x) / gap * step
            self.y += (ty - self.y) / gap * step
        self.walked += step


class Tower:
    reach: ClassVar[float] = 8.0

    def __init__(self, x: float, y: float) -> None:
        self.pos = (x, y)
        self.cooldown = 0.0

    def pick(self, creeps: list[Creep]) -> Creep | None:
        near = (c for c in creeps if math.dist(c.pos, self.pos) <= self.reach)
        return max(near, key=lambda c: c.walked, default=None)


def run() -> int:
    towers = [Tower(3.5 * n, 7.0 + n % 3 * 8) for n in range(10)]
    creeps: list[Creep] = []
    kills = 0
    for tick in range(6000):
        if tick % 10 == 0:
            creeps.append(Creep(30 + tick % 70, 3.0 + tick % 3))
        for creep in creeps:
            creep.update(1 / 32)
        for tower in towers:
            if target := tower.pick(creeps):
                target.hp -= 0.25
                target.effects["slow"] = 0.5
        kills += sum(c.hp <= 0 for c in creeps)
        creeps = [c for c in creeps if not c.done]
    return kills
