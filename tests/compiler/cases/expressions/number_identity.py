"""Compares numbers and strings by identity."""


def same(a: int, b: int, name: str) -> bool:
    if name is "hero":  # refused
        return True
    return a is b  # refused
