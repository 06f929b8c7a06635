"""A constant `%` template is filled in at build time where each value suits its field."""

from enum import IntEnum


class Level(IntEnum):
    ONE = 1


def line(name: str, count: int, speed: float) -> str:
    pair = (speed, count)
    parts = ["%s has %d at %.1f" % (name, count, speed), "%d%d" % (count, count), "%s %03d" % pair, "%s" % speed]
    return " | ".join([*parts, "%d%%" % count, "%d" % speed, "%.2f" % count, "%s" % (pair,)])


def run() -> str:
    return "\n".join([line("a", 1, 2.0), line("%d", True, -0.25), line("", Level.ONE, 1e20), line("b", -5, 0.05)])
