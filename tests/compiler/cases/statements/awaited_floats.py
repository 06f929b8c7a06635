"""A whole float stays one when a coroutine or an asynchronous generator is reached through `Any`."""

from collections.abc import AsyncIterator, Generator
from typing import Any


class Later:
    def __await__(self) -> Generator[None, None, float]:
        yield
        return 3.0


async def speed() -> float:
    return 2.0


async def speeds() -> AsyncIterator[float]:
    yield 4.0


async def anything() -> Any:
    return 5.0


async def gather(one: Any, later: Any, many: Any, function: Any) -> str:
    typed: float = await anything()
    return f"{await one} {await later} {[x async for x in many]} {await function()} {typed} {await anything()}"


def run() -> str:
    found = []
    for running in (gather(speed(), Later(), speeds(), speed), speed()):
        try:
            while True:
                running.send(None)
        except StopIteration as stop:
            found.append(stop.value)
    return str(found)
