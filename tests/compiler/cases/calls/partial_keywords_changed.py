"""A partial reads its `keywords` at each call."""

from functools import partial


def scale(value: int, by: int) -> int:
    return value * by


def run() -> str:
    double = partial(scale, by=2)
    before = double(4)
    double.keywords["by"] = 3
    return f"{before} {double(4)}"
