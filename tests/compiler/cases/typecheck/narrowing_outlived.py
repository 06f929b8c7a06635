"""A closure runs after its variable has changed, and a `with` block may stop half-way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def forgiving() -> Iterator[None]:
    try:
        yield
    except ValueError:
        pass


def changed_before_the_call() -> object:
    prize: int | str = 1
    prize = 2
    doubled = lambda: f"{prize * 2}"
    stream = (f"{prize * 2}" for _ in range(1))
    prize = "gem"
    return doubled(), list(stream)


def changed_by_the_loop(slots: list[int | None]) -> list[str]:
    labels: list[Callable[[], str]] = []
    for slot in slots:
        if slot is not None:
            labels.append(lambda: f"{slot} {bool(slot)}")
    return [label() for label in labels]


def parsed(text: str) -> str:
    count: int | None = None
    with forgiving():
        count = int(text)
    return f"{count} " + ("failed" if not count else str(count + 1))


def run() -> str:
    return str([changed_before_the_call(), changed_by_the_loop([1, None]), parsed("2"), parsed("two")])
