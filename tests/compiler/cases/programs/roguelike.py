"""A dungeon with rooms, shadow-cast sight and monsters that hunt by A*."""

from __future__ import annotations

import heapq
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from itertools import count, pairwise
from typing import ClassVar, Final, NamedTuple

WIDTH, HEIGHT = 40, 18
OCTANTS: Final = [(1, 0, 0, 1), (0, 1, 1, 0), (0, -1, 1, 0), (-1, 0, 0, 1)]


class Point(NamedTuple):
    x: int
    y: int

    def neighbours(self) -> Iterator[Point]:
        yield from (Point(self.x + dx, self.y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)

    def distance(self, other: Point) -> int:
        return max(abs(a - b) for a, b in zip(self, other))


class Tile(Enum):
    WALL = ("#", False, 0)
    FLOOR = (".", True, 1)
    WATER = ("~", True, 3)

    def __init__(self, glyph: str, walkable: bool, cost: int) -> None:
        self.glyph = glyph
        self.walkable = walkable
        self.cost = cost


@dataclass(frozen=True, slots=True)
class Room:
    left: int
    top: int
    width: int
    height: int

    @property
    def centre(self) -> Point:
        return Point(self.left + self.width // 2, self.top + self.height // 2)

    def __iter__(self) -> Iterator[Point]:
        for y in range(self.top, self.top + self.height):
            for x in range(self.left, self.left + self.width):
                yield Point(x, y)


@dataclass(eq=False)
class Actor:
    ids: ClassVar[Iterator[int]] = count(1)
    name: str
    at: Point
    hp: int = 10
    dice: str = "1d4"
    id: int = field(default_factory=lambda: next(Actor.ids))

    def roll(self, rng: random.Random) -> int:
        dice, _, bonus = self.dice.partition("+")
        times, sides = map(int, dice.split("d"))
        return sum(rng.randint(1, sides) for _ in range(times)) + int(bonus or 0)


class Dungeon:
    def __init__(self, rng: random.Random) -> None:
        self.tiles = [[Tile.WALL] * WIDTH for _ in range(HEIGHT)]
        self.rooms: list[Room] = []
        for _ in range(30):
            w, h = rng.randint(4, 8), rng.randint(3, 5)
            room = Room(rng.randrange(1, WIDTH - w), rng.randrange(1, HEIGHT - h), w, h)
            if all(set(room).isdisjoint(other) for other in self.rooms):
                self.rooms.append(room)
                for point in room:
                    self[point] = Tile.WATER if rng.random() < 0.1 else Tile.FLOOR
        for (x1, y1), (x2, y2) in pairwise(sorted(room.centre for room in self.rooms)):
            for x in range(min(x1, x2), max(x1, x2) + 1):
                self[x, y1] = Tile.FLOOR
            for y in range(*sorted((y1, y2))):
                self[x2, y] = Tile.FLOOR

    def __getitem__(self, at: tuple[int, int]) -> Tile:
        x, y = at
        return self.tiles[y][x] if 0 <= x < WIDTH and 0 <= y < HEIGHT else Tile.WALL

    def __setitem__(self, at: tuple[int, int], tile: Tile) -> None:
        self.tiles[at[1]][at[0]] = tile

    def path(self, start: Point, goal: Point) -> list[Point] | None:
        frontier = [(0, start)]
        came: dict[Point, Point | None] = {start: None}
        cost: dict[Point, float] = {start: 0}
        while frontier:
            _, here = heapq.heappop(frontier)
            if here == goal:
                steps = []
                while (before := came[here]) is not None:
                    steps.append(here)
                    here = before
                return steps[::-1]
            for there in filter(lambda p: self[p].walkable, here.neighbours()):
                if (new := cost[here] + self[there].cost) < cost.get(there, float("inf")):
                    cost[there], came[there] = new, here
                    heapq.heappush(frontier, (int(new) + there.distance(goal), there))
        return None

    def sight(self, eye: Point, radius: int = 6) -> set[Point]:
        seen = {eye}

        def cast(row: int, start: float, end: float, xx: int, xy: int, yx: int, yy: int) -> None:
            if start < end or row > radius:
                return
            blocked, resume = False, start
            for dx in range(-row, 1):
                left, right = (dx - 0.5) / (-row + 0.5), (dx + 0.5) / (-row - 0.5)
                if start < right or end > left:
                    continue
                at = Point(eye.x + dx * xx - row * xy, eye.y + dx * yx - row * yy)
                if dx**2 + row**2 <= radius**2:
                    seen.add(at)
                if self[at] is Tile.WALL:
                    if not blocked:
                        cast(row + 1, start, left, xx, xy, yx, yy)
                    blocked, resume = True, right
                elif blocked:
                    blocked, start = False, resume
            if not blocked:
                cast(row + 1, start, end, xx, xy, yx, yy)

        for octant in OCTANTS + [(-a, -b, -c, -d) for a, b, c, d in OCTANTS]:
            cast(1, 1.0, 0.0, *octant)
        return seen


def run() -> str:
    rng = random.Random("dungeon")
    dungeon = Dungeon(rng)
    first, *others = dungeon.rooms
    hero = Actor("hero", first.centre, hp=60, dice="2d4+1")
    monsters = [Actor(rng.choice(("rat", "orc", "bat")), room.centre) for room in others]
    known: set[Point] = set()
    log = [repr(hero), repr(Tile.WATER)]
    for turn in count(1):
        known |= (visible := dungeon.sight(hero.at))
        target = min(monsters, key=lambda m: (m.at.distance(hero.at), m.id), default=None)
        if target is None or hero.hp <= 0 or turn > 150:
            break
        for actor, foe in [(hero, target), *((m, hero) for m in monsters if m.at in visible)]:
            if actor.hp <= 0:
                continue
            if actor.at.distance(foe.at) <= 1:
                foe.hp -= (damage := actor.roll(rng))
                log.append(f"{turn:03} {actor.name.title():<5} hits {foe.name}#{foe.id} {-damage:+d} {foe.hp=}")
            elif steps := dungeon.path(actor.at, foe.at):
                actor.at = steps[0]
        monsters[:] = [m for m in monsters if m.hp > 0]
    for y, row in enumerate(dungeon.tiles):
        log += ["".join("@" if (x, y) == hero.at else t.glyph if (x, y) in known else " " for x, t in enumerate(row))]
    return "\n".join([*log, f"explored {len(known) / (WIDTH * HEIGHT):.1%} in {turn} turns"])
