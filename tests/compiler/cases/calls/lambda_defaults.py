"""`lambda i=i:` keeps a loop's value, with its type."""

from collections.abc import Callable


def show(count: int, speed: float) -> str:
    return f"{count} {speed}"


def apply(value: int, scale: Callable[[int], int] | None = None) -> int:
    return scale(value) if scale else value


def run() -> str:
    handlers: list[Callable[[], object]] = []
    for i in range(3):
        speed = i * 1.0
        handlers.append(lambda i=i, speed=speed: show(i, speed))
        handlers.append(lambda i=i: -i // 2)
        handlers.append(lambda speed=speed: f"{speed}")
    scaled = [apply(2, scale=lambda a, k=k: a * k) for k in (1, 3)]
    ranked = [sorted([1, 5, 9], key=lambda x, near=near: abs(x - near)) for near in (4, 9)]
    return f"{[handler() for handler in handlers]} {scaled} {ranked}"
