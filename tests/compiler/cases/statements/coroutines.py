"""Coroutines stepped by hand: results, `send`, `throw`, `close`, and each misuse that CPython reports."""

from collections.abc import Awaitable, Callable, Coroutine, Generator
from functools import wraps
from typing import Any

log: list[object] = []


class Ask:
    def __init__(self, question: str) -> None:
        self.question = question

    def __await__(self) -> Generator[str, Any, Any]:
        return (yield self.question)


def traced(function: Callable[..., Awaitable[int]]) -> Callable[..., Coroutine[Any, Any, int]]:
    @wraps(function)
    async def wrapper(*given: Any, **named: Any) -> int:
        log.append(("call", given, named))
        return await function(*given, **named)

    return wrapper


@traced
async def double(x: int, *, plus: int = 0) -> int:
    return x * 2 + plus


class Door:
    is_locked: bool | None = None

    async def open(self, times: int = 1) -> float:
        log.append(await Ask("key?"))
        return times / 1

    @classmethod
    async def build(cls) -> "Door":
        await Ask("wood?")
        return cls()

    @property
    async def weight(self) -> int:
        return 3


class Gate(Door):
    async def open(self, times: int = 1) -> float:
        return await super().open(times + 1) + await self.weight


async def nothing() -> None:
    pass


async def story() -> str:
    gate = await Gate.build()
    loose: Any = double(1)
    parts = [await double(2, plus=1), await loose, await nothing(), await gate.open(times=2)]
    squares = {x: await double(x) for x in range(3) if await Ask(f"keep {x}?")}
    nested = [[await double(x + y) for y in range(2)] for x in [await double(1)]]
    return f"{parts} {squares} {nested} {await gate.open()} {await Ask('a') + await Ask('b')}"


async def guarded() -> str:
    try:
        await Door().open()
    except KeyError as error:
        return f"caught {error} {await Ask('again?')}"
    finally:
        log.append("finally")
    return "fine"


async def stubborn() -> None:
    try:
        await Ask("stay?")
    except GeneratorExit:
        await Ask("really?")


async def stops() -> None:
    next(iter(list[int]()))


async def waits_for(other: Any) -> Any:
    return await other


async def narrows(door: Door) -> str:
    door.is_locked = None
    pending = Ask("lock?")
    await pending
    return "still open" if door.is_locked is None else "locked"


def finish(running: Coroutine[Any, Any, object]) -> object:
    answer = None
    try:
        while True:
            log.append(running.send(answer))
            answer = len(log) % 3
    except StopIteration as stop:
        return stop.value


def outcome(action: Callable[[], object]) -> object:
    try:
        return action()
    except (RuntimeError, StopIteration, KeyError) as error:
        return repr(error)
    except (TypeError, ValueError) as error:
        return type(error).__name__


def run() -> str:
    found: list[object] = [finish(story()), finish(guarded())]
    first, second, third, fourth = guarded(), guarded(), stubborn(), guarded()
    found += [outcome(lambda: first.send(1)), first.send(None), first.throw(KeyError("k"))]
    found += [outcome(lambda: first.send("yes")), outcome(lambda: first.send(None)), outcome(first.close)]
    second.send(None)
    found += [outcome(lambda: finish(waits_for(second))), outcome(second.close), outcome(lambda: finish(second))]
    third.send(None)
    found += [outcome(third.close), outcome(third.close), outcome(lambda: fourth.throw(KeyError))]
    found += [outcome(lambda: finish(stops())), outcome(lambda: finish(waits_for(3)))]
    door = Door()
    locking = narrows(door)
    locking.send(None)
    door.is_locked = True
    unused = nothing()
    things: list[object] = [unused, Ask(""), door]
    found += [finish(locking), [(isinstance(each, Awaitable), isinstance(each, Coroutine)) for each in things]]
    unused.close()
    return f"{found} {log}"
