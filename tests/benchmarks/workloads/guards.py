"""Guards as state machines: mixins, a method picked by name, events and a decorator on a method."""

from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from typing import Any


def while_alive(method: Callable[..., None]) -> Callable[..., None]:
    @wraps(method)
    def wrapper(self: "Guard", *args: Any, **kwargs: Any) -> None:
        if self.health > 0:
            method(self, *args, **kwargs)

    return wrapper


class Events:
    def __init__(self) -> None:
        self.handlers: defaultdict[str, list[Callable[..., None]]] = defaultdict(list)

    def emit(self, name: str, *values: int) -> None:
        for handler in self.handlers[name]:
            handler(*values)


class Actor:
    def __init__(self, x: int) -> None:
        self.x = x
        self.age = 0

    def update(self, target: int) -> None:
        self.age += 1


class Healing(Actor):
    health = 50

    def update(self, target: int) -> None:
        super().update(target)
        self.health = min(50, self.health + 1)


class Thinking(Actor):
    state = "patrol"

    def update(self, target: int) -> None:
        super().update(target)
        getattr(self, self.state)(target)


class Guard(Healing, Thinking):
    def __init__(self, x: int, events: Events) -> None:
        super().__init__(x)
        self.events = events

    def patrol(self, target: int) -> None:
        self.x = (self.x + 3) % 200
        if abs(self.x - target) < 20:
            self.state = "chase"

    def chase(self, target: int) -> None:
        self.x += 2 if target > self.x else -2
        if abs(self.x - target) < 3:
            self.hurt(4)
            self.state = "patrol"

    @while_alive
    def hurt(self, amount: int) -> None:
        self.health -= amount
        self.events.emit("hurt", amount)


def run() -> int:
    events, hits = Events(), [0]

    def count(amount: int) -> None:
        hits[0] += amount

    events.handlers["hurt"].append(count)
    guards = [Guard(at * 7 % 200, events) for at in range(200)]
    for tick in range(2000):
        for guard in guards:
            guard.update(tick % 200)
    return hits[0] + sum(guard.x + guard.health + guard.age for guard in guards)
