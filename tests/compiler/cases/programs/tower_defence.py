"""Waves of creeps walk a road past towers with effects and upgrades."""

import bisect
import copy
import math
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import KW_ONLY, InitVar, dataclass, field, replace
from enum import Flag, auto
from itertools import accumulate, cycle, islice
from typing import ClassVar, NewType, TypeAlias

Gold = NewType("Gold", int)
Spot: TypeAlias = tuple[float, float]
ROAD: list[Spot] = [(0, 0), (6, 0), (6, 4), (2, 4), (2, 8), (10, 8)]
MARKS = [0.0, *accumulate(map(math.dist, ROAD, ROAD[1:]))]
STEP = 1 / 8


class Trait(Flag):
    NONE = 0
    FLYING = auto()
    ARMOURED = auto()
    BOSS = FLYING | ARMOURED


class TooPoor(Exception):
    def __init__(self, needed: int, held: int) -> None:
        super().__init__(f"need {needed - held} more")
        self.needed = needed


@dataclass
class Creep:
    name: str
    level: InitVar[int]
    _: KW_ONLY
    speed: float = 1.0
    traits: Trait = Trait.NONE
    hp: float = field(init=False)
    walked: float = field(default=0.0, repr=False)
    effects: dict[str, float] = field(default_factory=dict, compare=False)

    def __post_init__(self, level: int) -> None:
        self.hp = round(12 * 1.35**level, 1)

    @property
    def spot(self) -> Spot:
        i = min(bisect.bisect(MARKS, self.walked), len(ROAD) - 1)
        t = (self.walked - MARKS[i - 1]) / (MARKS[i] - MARKS[i - 1])
        x, y = (a + (b - a) * t for a, b in zip(ROAD[i - 1], ROAD[i], strict=True))
        return x, y

    def update(self, dt: float) -> None:
        self.walked += self.speed * dt * (0.5 if "slow" in self.effects else 1)
        for name in list(self.effects):
            self.effects[name] -= dt
            if self.effects[name] <= 0:
                del self.effects[name]


@dataclass(frozen=True)
class Stats:
    damage: float
    reach: float = 2.5
    reload: float = 0.5


class Tower:
    cost: ClassVar[Gold] = Gold(40)
    built = 0
    stats = Stats(4.0)
    AIMS: ClassVar[dict[str, Callable[[Creep], float]]] = {"first": lambda c: c.walked, "weak": lambda c: -c.hp}

    def __init__(self, x: float, y: float, aim: str = "first") -> None:
        self.spot, self.aim = (x, y), self.AIMS[aim]
        self.wait = self.dealt = 0.0
        type(self).built += 1

    def upgrade(self, **factors: float) -> None:
        self.stats = replace(self.stats, **{k: getattr(self.stats, "damage") * v for k, v in factors.items()})

    def hit(self, creep: Creep) -> None:
        damage = self.stats.damage / (2 if Trait.ARMOURED in creep.traits else 1)
        creep.hp -= damage
        self.dealt += damage

    def update(self, dt: float, creeps: list[Creep]) -> None:
        self.wait = max(0, self.wait - dt)
        near = [c for c in creeps if math.dist(c.spot, self.spot) <= self.stats.reach]
        if near and not self.wait:
            self.hit(max(near, key=self.aim))
            self.wait = self.stats.reload


class Frost(Tower):
    cost = Gold(55)
    stats = Stats(1.5, reach=3)

    def hit(self, creep: Creep) -> None:
        super().hit(creep)
        if not creep.traits & Trait.FLYING:
            creep.effects |= {"slow": 1.0}


class Game:
    def __init__(self) -> None:
        self.gold, self.lives = 100, 20
        self.towers: list[Tower] = []
        self.creeps: list[Creep] = []
        self.log: list[str] = []

    @contextmanager
    def purchase(self, price: int) -> Iterator[None]:
        if price > self.gold:
            raise TooPoor(price, self.gold)
        yield
        self.gold -= price

    def build(self, kind: type[Tower], *spot: float, aim: str = "first") -> None:
        x, y = spot
        with self.purchase(kind.cost):
            self.towers.append(kind(x, y, aim=aim))
            self.log.append(f"built {kind.__name__} no. {kind.built} at ({x:g}, {y:g})")

    def wave(self, level: int) -> Generator[None, None, int]:
        kinds = [Creep("grunt", level), Creep("bat", level - 1, speed=1.75, traits=Trait.FLYING)]
        kinds += [Creep("ogre", level + 2, traits=Trait.BOSS)] * (level % 3 == 0)
        for model in islice(cycle(kinds), 3 + level):
            self.creeps.append(copy.deepcopy(model))
            yield from (None for _ in range(6))
        while self.creeps:
            yield
        return 10 * level

    def tick(self) -> None:
        for tower in self.towers:
            tower.update(STEP, self.creeps)
        for i, creep in reversed(list(enumerate(self.creeps))):
            creep.update(STEP)
            if creep.hp <= 0:
                self.gold += 6
            elif creep.walked >= MARKS[-1]:
                self.lives -= 1
                self.log.append(f"leak: {creep}")
            else:
                continue
            del self.creeps[i]


def run() -> str:
    game = Game()
    plans = iter([(Tower, 5, 1), (Frost, 4, 3), (Tower, 3, 6), (Frost, 7, 7), (Tower, 1, 5)])
    for level in range(1, 9):
        try:
            kind, *spot = next(plans)
            game.build(kind, *spot, aim=("first", "weak")[level & 1])
        except TooPoor as error:
            game.log.append(f"{error} of {error.needed}: {error.args}")
        except StopIteration:
            with suppress(TooPoor), game.purchase(70):
                game.towers[level % len(game.towers)].upgrade(damage=1.5)
        wave = game.wave(level)
        try:
            while True:
                next(wave)
                game.tick()
        except StopIteration as done:
            game.gold += done.value
        game.log.append(f"wave {level}: {game.gold=} {game.lives = } {[round(t.dealt) for t in game.towers]}")
    return "\n".join(game.log)
