"""A whole float stays one beside a value that has no static type."""

from typing import Any


def plus(a: float, other: Any) -> Any:
    return a + other if isinstance(other, float) else NotImplemented


def parts(a: float, other: Any) -> Any:
    return divmod(a, other) if isinstance(other, float) else NotImplemented


def run() -> str:
    return f"{plus(1.0, 2.0)} {parts(4.0, 2.0)}"
