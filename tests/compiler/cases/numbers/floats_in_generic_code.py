"""Generic functions and classes that print or compute see a whole float as a float."""

from collections.abc import Sequence
from typing import Generic, TypeVar

T = TypeVar("T")
N = TypeVar("N", int, float)


def label(value: T) -> str:
    return f"<{value}>"


def labels(values: Sequence[T]) -> str:
    return "".join(label(value) for value in values)


def twice(value: N) -> N:
    print_later.append(f"{value + value}")
    return value * 2


class Slot(Generic[T]):
    def __init__(self, value: T) -> None:
        self.value = value

    def __str__(self) -> str:
        return f"Slot({self.value!r})"


print_later: list[str] = []


def run() -> str:
    slot = Slot(2.0)
    before = str(slot)
    slot.value += 1.0
    return f"{label(2.0)} {label(2)} {labels([1.0, 2.0])} {twice(2.0)} {twice(2)} {print_later} {before} {slot}"
