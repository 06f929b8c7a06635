"""`send`, `throw` and `close` reach what `yield from` waits on: a generator, an iterator class or a plain iterator."""

from collections.abc import Callable, Generator, Iterable
from typing import Any

log: list[str] = []


def returns_on_close() -> Generator[int, Any, str]:
    try:
        while True:
            log.append(f"got {(yield 1)}")
    except GeneratorExit:
        return "closed"
    except KeyError:
        return "thrown"


def ignores_close() -> Generator[int, Any, None]:
    try:
        yield 1
    except GeneratorExit:
        yield 2


def raises_on_close() -> Generator[int, Any, None]:
    try:
        yield 1
    finally:
        raise IndexError


class Plain:
    def __iter__(self) -> "Plain":
        return self

    def __next__(self) -> int:
        return 1


class Full(Plain):
    def send(self, value: object) -> int:
        log.append(f"sent {value}")
        return 2

    def throw(self, error: BaseException) -> int:
        raise StopIteration(repr(error))

    def close(self) -> None:
        log.append("shut")


def outer(inner: Any) -> Generator[int, Any, None]:
    try:
        result = yield from inner
        log.append(f"result {result}")
        yield 9
    except BaseException as error:
        log.append(f"outer saw {type(error).__name__}")
        raise


def nested() -> Iterable[int]:
    return outer(returns_on_close())


def attempt(steps: Any, action: Callable[[Any], object]) -> None:
    next(steps)
    try:
        log.append(f"gave {action(steps)}")
    except BaseException as error:
        log.append(f"raised {type(error).__name__}")


def alarmed() -> Generator[str, None, None]:
    try:
        yield ""
    except ValueError as error:
        yield repr(error)


def run() -> str:
    sources: list[Callable[[], object]] = [returns_on_close, ignores_close, raises_on_close, nested, Plain, Full]
    actions: list[Callable[[Any], object]] = [
        lambda steps: steps.close(),
        lambda steps: steps.send(5),
        lambda steps: steps.send(None),
        lambda steps: steps.throw(KeyError("k")),
        lambda steps: steps.throw(GeneratorExit()),
    ]
    # CPython would close a generator that is dropped.
    kept: list[object] = []
    for source in [*sources, lambda: [1, 2], lambda: "ab"]:
        for action in actions:
            kept.append(outer(source()))
            attempt(kept[-1], action)
    for first, second in [(ValueError, ValueError(1)), (ValueError, 2), (ValueError, (3, 4)), (ValueError(), 5), (6, None)]:
        kept.append(alarmed())
        pair: Any = (first, second)
        attempt(kept[-1], lambda steps: steps.throw(pair[0], pair[1]))
    return "\n".join(log)
