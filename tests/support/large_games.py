"""Writes a game of any size, in the manner of a real one: modules of constants, classes and functions that call on."""

# Its lines, near enough.
MODULE_LINES = 100
_MODULE = '''\
"""Region {n}: its creatures, and what they do in a step."""

import math
from dataclasses import dataclass

from .common import Actor, approach
{imports}
SPEED = {n}.5
REACH = 4
LOOT = {{"coin": 1, "gem": {n}}}
ROUTE = ((0.0, 1.0), (2.0, 3.0), (5.0, 8.0))


@dataclass(frozen=True)
class Spot{n}:
    x: float
    z: float

    def distance_to(self, other: "Spot{n}") -> float:
        return math.hypot(self.x - other.x, self.z - other.z)


class Creature{n}(Actor):
    def __init__(self, name: str, x: float) -> None:
        super().__init__(name)
        self.spot = Spot{n}(x, 0.0)
        self.pace = 0.0
        self.leg = 0
        self.bag: dict[str, int] = {{}}

    @property
    def worth(self) -> int:
        return sum(LOOT[name] * count for name, count in self.bag.items())

    def update(self, seconds: float) -> None:
        x, z = ROUTE[self.leg % len(ROUTE)]
        goal = Spot{n}(x, z)
        self.pace = approach(self.pace, SPEED, 2.0 * seconds)
        gap = self.spot.distance_to(goal)
        if gap < 0.1:
            self.leg += 1
            self.take("coin" if self.leg % 3 else "gem")
            return
        share = min(1.0, self.pace * seconds / gap)
        self.spot = Spot{n}(self.spot.x + (x - self.spot.x) * share, self.spot.z + (z - self.spot.z) * share)

    def take(self, name: str) -> None:
        self.bag[name] = self.bag.get(name, 0) + 1
        if self.worth > 1000:
            self.bag.clear()

    def describe(self) -> str:
        return f"{{self.name}} at {{self.spot.x:.1f}}, worth {{self.worth}}"


class Region{n}:
    def __init__(self) -> None:
        self.creatures = [Creature{n}(f"c{{each}}", float(each)) for each in range(2)]
        self.age = 0.0

    def update(self, seconds: float) -> None:
        self.age += seconds
        for creature in self.creatures:
            creature.update(seconds)

    def richest(self) -> Creature{n}:
        return max(self.creatures, key=lambda creature: creature.worth)

    def near(self, spot: Spot{n}) -> list[Creature{n}]:
        return [each for each in self.creatures if each.spot.distance_to(spot) < REACH]


region = Region{n}()


def ranking(scores: list[int]) -> list[int]:
    places = []
    for score in scores:
        places.append(1 + sum(other > score for other in scores))
    return places


def report() -> str:
    lines = [creature.describe() for creature in region.near(Spot{n}(0.0, 0.0))]
    lines.append(region.richest().name)
    lines.append(str(ranking([creature.worth for creature in region.creatures])))
    return "; ".join(lines)


def mark() -> int:
    return 0


def step(seconds: float) -> int:
    region.update(seconds)
    if region.age > 1e6:
        print(report())
    return mark(){calls}
'''
_COMMON = """\
class Actor:
    def __init__(self, name: str) -> None:
        self.name = name


def approach(value: float, goal: float, change: float) -> float:
    return min(value + change, goal) if value < goal else max(value - change, goal)
"""
_MAIN = """\
from gridbuild.engine import Loop, Stage
from gridbuild.three import PerspectiveCamera, Scene

from . import region0

shown = 0


def update(seconds: float) -> None:
    global shown
    if (mark := region0.step(seconds)) != shown:
        shown = mark
        print("mark", mark)


loop = Loop()
loop.on_step(update)
Stage(Scene(), PerspectiveCamera()).run(loop)
"""


def large_game(lines):
    """The files by their names. The game prints the sum of its modules' `mark()` whenever that changes."""
    count = lines // MODULE_LINES
    files = {"game.toml": "", "common.py": _COMMON, "main.py": _MAIN}
    for n in range(count):
        below = [each for each in (2 * n + 1, 2 * n + 2) if each < count]
        imports = "".join(f"from . import region{each}\n" for each in below)
        calls = "".join(f" + region{each}.step(seconds)" for each in below)
        files[f"region{n}.py"] = _MODULE.format(n=n, imports=imports, calls=calls)
    return files
