"""Typed commands: parsing text, and `match` over a union of dataclasses."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Move:
    dx: int
    dy: int


@dataclass(frozen=True)
class Attack:
    target: str
    power: int


@dataclass(frozen=True)
class Wait:
    pass


def parse(line: str) -> Move | Attack | Wait:
    match line.lower().split():
        case ["go", "north" | "n"]:
            return Move(0, 1)
        case ["go", dx, dy]:
            return Move(int(dx), int(dy))
        case ["hit", target, *rest]:
            return Attack(target, 1 + len(rest))
        case _:
            return Wait()


LINES = ["go north", "Go 2 -1", "hit orc very hard", "look", "HIT bat", "go n", "go -3 1"]


def run() -> int:
    x = y = 0
    damage: dict[str, int] = {}
    log = 0
    for n in range(80000):
        match parse(LINES[n % len(LINES)]):
            case Move(dx, dy):
                x, y = x + dx, y + dy
            case Attack(target=name, power=power) if power > 1:
                damage[name] = damage.get(name, 0) + power
                log += len(f"{name} takes {power} at {x},{y}")
            case _:
                log += 1
    return x + y + log + sum(damage.values())
