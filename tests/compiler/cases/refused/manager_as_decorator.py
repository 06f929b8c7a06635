"""Uses a context manager as a decorator."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def paused() -> Iterator[None]:
    yield


@paused()  # refused
def save() -> None:
    pass
