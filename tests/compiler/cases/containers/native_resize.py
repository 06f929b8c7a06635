"""Resizing a dict or a set in any loop over it raises."""

from collections.abc import Callable


def attempt(action: Callable[[], object]) -> str:
    try:
        return str(action())
    except RuntimeError:
        return "RuntimeError"


def run() -> str:
    def values() -> None:
        bag = {1: 1}
        for value in bag.values():
            bag[value + 1] = 0

    def members() -> None:
        seen = {1, 2}
        for member in seen:
            seen.discard(member)

    def last() -> object:
        bag = {"a": 1}
        return [bag.pop(key) for key, _ in bag.items()]

    def leaves() -> object:
        bag = {"a": 1, "b": 2}
        for key in bag:
            del bag[key]
            break
        for key in bag:
            bag[key] += 1
        return bag

    return " ".join(map(attempt, [values, members, last, leaves]))
