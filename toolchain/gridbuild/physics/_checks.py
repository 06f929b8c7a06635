"""Checks of arguments. Rapier counts in 32-bit floats, and never recovers from a number that overflows them."""

from typing import Final

from gridbuild.kit._checks import number
from gridbuild.kit._vectors import Point, Vec3, finite

LARGEST: Final = 1e12


def amount(value: float, name: str) -> float:
    if abs(number(value, name)) > LARGEST:
        raise ValueError(f"{name} must be within 1e12 of 0, not {value * 1.0}")
    return value


def vector(point: Point, name: str) -> Vec3:
    checked = finite(point, name)
    amount(max(abs(checked.x), abs(checked.y), abs(checked.z)), name)
    return checked
