"""Entities whose components are kept by class, and queried through a generator."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

A = TypeVar("A")
B = TypeVar("B")


@dataclass
class Position:
    x: float
    y: float


@dataclass
class Velocity:
    x: float
    y: float


@dataclass
class Life:
    left: int


class World:
    def __init__(self) -> None:
        self.stores: dict[type, dict[int, Any]] = {}
        self.count = 0

    def spawn(self, *parts: object) -> None:
        self.count += 1
        for part in parts:
            self.stores.setdefault(type(part), {})[self.count] = part

    def kill(self, entity: int) -> None:
        for store in self.stores.values():
            store.pop(entity, None)

    def query(self, a: type[A], b: type[B]) -> Iterator[tuple[int, A, B]]:
        others = self.stores[b]
        for entity, first in self.stores[a].items():
            if entity in others:
                yield entity, first, others[entity]


def run() -> int:
    world = World()
    total = 0
    for tick in range(1200):
        for n in range(4):
            world.spawn(Position(0.0, 0.0), Velocity(n * 0.5, tick % 5 * 0.25), Life(60 + n * 10))
        for _, position, velocity in world.query(Position, Velocity):
            position.x += velocity.x
            position.y += velocity.y
        dead = []
        for entity, life, position in world.query(Life, Position):
            life.left -= 1
            if life.left == 0:
                dead.append(entity)
                total += int(position.x + position.y)
        for entity in dead:
            world.kill(entity)
    return total
