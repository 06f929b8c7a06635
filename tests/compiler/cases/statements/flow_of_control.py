"""finally, with, generators and exceptions leave in every way."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress

log: list[str] = []


class Guard:
    def __enter__(self) -> "Guard":
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, trace: object) -> bool:
        log.append(kind.__name__ if kind else "clean")
        return kind is KeyError


@contextmanager
def step(name: str) -> Iterator[str]:
    log.append(f"in {name}")
    try:
        yield name
    finally:
        log.append(f"out {name}")


class Failure(Exception):
    def __init__(self, name: str, message: str) -> None:
        self.name = name
        self.message = message


def pairs(items: Iterator[int]) -> Iterator[int]:
    while True:
        yield next(items)


def echo() -> Generator[str, str | None, None]:
    while True:
        try:
            heard = yield "ready"
            log.append(str(heard))
        except ValueError:
            yield "caught"


def run() -> str:
    log.clear()
    for n in range(4):
        with Guard(), step(str(n)) as name:
            try:
                if n == 0:
                    continue
                if n == 1:
                    raise KeyError
                if n == 3:
                    break
            finally:
                log.append(f"finally {name}")
    else:
        log.append("never")
    with suppress(ZeroDivisionError), ExitStack() as stack:
        stack.enter_context(step("stacked"))
        log.append(str(1 // 0))
    try:
        raise Failure("boss", "too strong")
    except Failure as failure:
        log.append(f"{failure.name} {failure.message} {failure} {failure.args}")
    log.append(repr(Failure("imp", message="weak").args))
    try:
        list(pairs(iter([1])))
    except RuntimeError:
        log.append("stop became an error")
    try:
        assert len(log) < 0, f"only {len(log)}"
    except AssertionError as error:
        log.append(str(error))
    voice = echo()
    log.extend([next(voice), next(voice), voice.send("hi"), voice.throw(ValueError())])

    def deep(n: int) -> int:
        return deep(n + 1)

    try:
        deep(0)
    except RecursionError:
        log.append("deep")
    return " | ".join(log)
