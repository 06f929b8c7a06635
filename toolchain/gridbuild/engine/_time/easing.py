"""Moving smoothly from one number to another."""

import math


def clamp(value: float, low: float, high: float) -> float:
    """The number from `low` to `high` that is nearest to `value`."""
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, t: float) -> float:
    """The number a fraction `t` of the way from `start` to `end`."""
    return start + (end - start) * t


def lerp_angle(start: float, end: float, t: float) -> float:
    """Like `lerp` for angles in radians, going the short way round."""
    return start + ((end - start + math.pi) % math.tau - math.pi) * t


def damp_factor(rate: float, dt: float) -> float:
    """The fraction of a gap to close in `dt` seconds, so that the motion is the same at any frame rate."""
    return 1.0 - math.exp(-rate * dt)


def damp(current: float, target: float, rate: float, dt: float) -> float:
    """Move `current` towards `target`. After `1 / rate` seconds, about a third of the gap is left."""
    return lerp(current, target, damp_factor(rate, dt))


def ease_in(t: float) -> float:
    """From 0 to 1, starting slowly."""
    t = clamp(t, 0.0, 1.0)
    return t * t * t


def ease_out(t: float) -> float:
    """From 0 to 1, ending slowly."""
    return 1.0 - ease_in(1.0 - t)


def ease_in_out(t: float) -> float:
    """From 0 to 1, slow at both ends."""
    t = clamp(t, 0.0, 1.0)
    return t * t * (3.0 - 2.0 * t)


def ease_out_back(t: float) -> float:
    """From 0 to 1, overshooting by about a tenth on the way."""
    left = 1.0 - clamp(t, 0.0, 1.0)
    return 1.0 - left * left * (2.75 * left - 1.75)
