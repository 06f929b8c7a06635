"""Checks of the kit's arguments. Each returns the value as a float, or raises with the argument's name."""

import math


def number(value: float, name: str) -> float:
    if not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, not {value * 1.0}")
    return value * 1.0


def positive(value: float, name: str) -> float:
    if not number(value, name) > 0.0:
        raise ValueError(f"{name} must be more than 0, not {value * 1.0}")
    return value * 1.0


def not_negative(value: float, name: str) -> float:
    if number(value, name) < 0.0:
        raise ValueError(f"{name} must be 0 or more, not {value * 1.0}")
    return value * 1.0
