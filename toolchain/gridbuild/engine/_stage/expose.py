"""Lets a game name the state that a browser test may read. docs/driver.md describes the other side."""

from collections.abc import Callable

from gridbuild.engine._host import host


def expose(name: str, read: Callable[[], object]) -> None:
    """Let a browser test get what `read` returns. In a published game, and under CPython, this does nothing."""
    # Passed as an object: the result of a declared callback would be converted on its way, and lose its enum keys.
    host.add_reader(name, read)
