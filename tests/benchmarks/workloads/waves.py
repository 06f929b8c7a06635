"""Scripts that wait on game time: generators, `yield from`, `next` and closures."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

Script = Iterator[int]


@dataclass
class Ship:
    x: float = 0.0
    shots: int = 0


@dataclass
class Task:
    script: Script
    wake: int = 0


def glide(ship: Ship, to: float, frames: int, ease: Callable[[float], float]) -> Script:
    start = ship.x
    for frame in range(1, frames + 1):
        ship.x = start + (to - start) * ease(frame / frames)
        yield 1


def attack(ship: Ship, number: int) -> Script:
    for sweep in range(6):
        yield from glide(ship, (number * 13 + sweep * 29) % 80 - 40.0, 20 + number % 15, lambda t: t * t * (3 - 2 * t))
        for _ in range(3):
            ship.shots += 2 if ship.x > 0 else 1
            yield 4
    yield from glide(ship, 0.0, 30, lambda t: t * t)


def run() -> int:
    ships: list[Ship] = []
    tasks: list[Task] = []
    for frame in range(2500):
        ships.append(Ship())
        tasks.append(Task(attack(ships[-1], frame)))
        running: list[Task] = []
        for task in tasks:
            if task.wake <= frame:
                wait = next(task.script, None)
                if wait is None:
                    continue
                task.wake = frame + wait
            running.append(task)
        tasks = running
    return sum(ship.shots for ship in ships)
