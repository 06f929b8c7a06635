"""Uses at run time what is imported for annotations alone."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections import deque


def is_queue(thing: object) -> bool:
    return isinstance(thing, deque)  # refused
