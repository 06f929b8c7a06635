"""An event bus that passes its data as `**kwargs`."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any


class Bus:
    def __init__(self) -> None:
        self.handlers: defaultdict[str, list[Callable[..., None]]] = defaultdict(list)

    def on(self, name: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
        def register(handler: Callable[..., None]) -> Callable[..., None]:
            self.handlers[name].append(handler)
            return handler

        return register

    def emit(self, name: str, **data: Any) -> None:
        for handler in self.handlers[name]:
            handler(**data)


def run() -> int:
    bus = Bus()
    score = 0

    @bus.on("hit")
    def hit(damage: int, critical: bool = False) -> None:
        nonlocal score
        score += damage * (2 if critical else 1)

    @bus.on("hit")
    def combo(damage: int, **_: Any) -> None:
        if damage > 5:
            bus.emit("combo", size=damage)

    @bus.on("combo")
    def bonus(size: int) -> None:
        nonlocal score
        score += size

    for n in range(200000):
        bus.emit("hit", damage=n % 8, critical=n % 5 == 0)
    return score
