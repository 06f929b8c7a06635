"""`async for`, `async with`, asynchronous generators and comprehensions."""

from collections.abc import AsyncGenerator, AsyncIterator, Generator
from typing import Any

log: list[object] = []


class Tick:
    def __await__(self) -> Generator[None, None, None]:
        log.append("tick")
        yield


class Countdown:
    def __init__(self, left: int) -> None:
        self.left = left

    def __aiter__(self) -> "Countdown":
        return self

    async def __anext__(self) -> int | None:
        await Tick()
        if self.left < 0:
            raise StopAsyncIteration
        self.left -= 1
        return self.left + 1 or None


class Fade:
    def __init__(self, swallows: bool) -> None:
        self.swallows = swallows

    async def __aenter__(self) -> str:
        await Tick()
        return "dark"

    async def __aexit__(self, kind: object, error: object, traceback: object) -> bool:
        await Tick()
        log.append(repr(error))
        return self.swallows


async def waves(count: int) -> AsyncIterator[float]:
    for number in range(count):
        await Tick()
        yield number / 1


async def echo() -> AsyncGenerator[str, int | None]:
    try:
        while True:
            try:
                log.append((yield "ready"))
            except KeyError:
                await Tick()
                yield "recovered"
    finally:
        await Tick()
        log.append("closed")


async def ends_badly() -> AsyncIterator[int]:
    yield 1
    raise StopAsyncIteration


async def triple(x: float) -> float:
    await Tick()
    return x * 3


async def faded() -> int:
    async with Fade(False) as outer, Fade(True):
        log.append(outer)
        raise KeyError("lost")
    async with Fade(False):
        return 7
    return 0


async def main() -> None:
    async for left in Countdown(2):
        log.append(left)
    else:
        log.append("else")
    source = waves(5)
    async for wave in source:
        if wave == 0:
            continue
        log.append(f"{wave}")
        break
    log.append(f"{await anext(source)} {[x async for x in source]} {await anext(aiter(source), 'end')}")
    lazy = (await triple(x) for x in [1.0, 2.0])
    pairs = ((x, y) async for x in lazy for y in "ab")
    log.append(f"{[pair async for pair in pairs]} { ({x: y for x in 'k' async for y in waves(2)}) }")
    log.append(f"{sum(x for x in [await triple(1.0)])}")
    talker = echo()
    log.extend([await talker.asend(None), await talker.asend(4), await talker.athrow(KeyError())])
    await talker.aclose()
    await talker.aclose()
    log.append([line async for line in talker])
    loose: Any = ends_badly()
    try:
        async for item in loose:
            log.append(item)
    except RuntimeError:
        log.append("RuntimeError")
    log.append(await faded())
    try:
        async with Fade(False):
            raise ValueError("up")
    except ValueError:
        log.append("passed on")


def run() -> str:
    return f"{len(list(main().__await__()))} {log}"
