"""Generator expressions and coroutines share one generator function where they can, and never their variables."""

from collections.abc import Generator, Iterator
from typing import Any


class Pause:
    def __await__(self) -> Generator[None, None, None]:
        yield


class Walker:
    def __init__(self, step: int) -> None:
        self.step = step

    def places(self, count: int) -> Iterator[int]:
        return (self.step * at + count for at in range(count))

    async def walk(self, start: int, *more: int, by: int = 2, **named: int) -> list[int]:
        trail = [start]
        for extra in (*more, *named.values()):
            start += self.step * by + extra
            await Pause()
            trail.append(start)
        return trail


def late(scale: int) -> Iterator[int]:
    made = (item * scale for item in [1, 2])
    scale += 1
    return made


def finish(*coroutines: Any) -> list[object]:
    results: list[object] = []
    while len(results) < len(coroutines):
        for coroutine in coroutines:
            try:
                coroutine.send(None)
            except StopIteration as stop:
                results.append(stop.value)
    return results


def run() -> str:
    slow, fast = Walker(1), Walker(10)
    places = list(zip(slow.places(2), fast.places(3), late(1), strict=False))
    return f"{places} {finish(slow.walk(0, 1, 2), fast.walk(5, 1, by=3, last=4))}"
