"""Lets a game name the state that a test may read. docs/driver.md describes the other side."""

from collections.abc import Callable
from typing import TypeVar

from gridbuild.engine._host import host

# Not `object`, which would make a game box its whole floats for the sake of its tests.
_T = TypeVar("_T")


def expose(name: str, read: Callable[[], _T]) -> None:
    """Let a test that has opened the game get what `read` returns. In a published game this does nothing."""
    # Passed as an object: the result of a declared callback would be converted on its way, and lose its enum keys.
    host.add_reader(name, read)
