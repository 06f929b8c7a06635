"""Getters run where they are written, spread arguments are counted, and a generator starts with None."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from types import TracebackType


class Tickets:
    def __init__(self) -> None:
        self.last = 0

    @property
    def fresh(self) -> int:
        self.last += 1
        return self.last

    def tally(self) -> Generator[int, int, None]:
        while True:
            self.last += yield self.last


class Watch:
    def __init__(self) -> None:
        self.had_trace = False

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> bool:
        self.had_trace = trace is not None
        return True


@contextmanager
def paused() -> Iterator[None]:
    yield


def pair(first: int, second: int) -> tuple[int, int]:
    return first, second


def go(way: str, steps: str = "1") -> str:
    return way + steps


def say(first: str, *rest: str) -> str:
    return first + "".join(rest)


COMMANDS: dict[str, Callable[..., str]] = {"go": go, "say": say, "look": lambda: "dark", "last": max}


def obey(line: str) -> str:
    verb, *words = line.split()
    try:
        return COMMANDS[verb](*words)
    except TypeError:
        return "usage"


def run() -> str:
    tickets = Tickets()
    results: list[object] = [pair(second=tickets.fresh, first=tickets.fresh), tickets.fresh in [tickets.fresh - 1]]
    results += map(obey, ["go", "go n", "go n 2", "go n 2 3", "say", "say a b c", "look", "look up", "last a c b"])
    tally = tickets.tally()
    try:
        tally.send(1)
    except TypeError:
        results += ["too early", next(tally), tally.send(5)]
    watch = Watch()
    with watch:
        raise KeyError
    return str([*results, watch.had_trace, paused.__name__])
