"""Imports inside a function."""


def run() -> str:
    import math  # refused

    return str(math.pi)
