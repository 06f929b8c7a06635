"""Operators on flags look their results up, also for flags that no table can hold."""

from enum import Flag, IntFlag, auto


class Wide(Flag):
    LOW = 1
    TOP = 2**30
    SIGN = 2**31
    HIGH = 2**40


class Layer(IntFlag):
    A = 1
    B = 4


class Other(IntFlag):
    A = 1


class Shy(Flag):
    A = 1

    def __bool__(self) -> bool:
        return False


class Status(Flag):
    NONE = 0
    HOT = auto()
    PAIR = 3
    WET = auto()
    FAST = 1 << 5
    LAST = auto()


def with_constants(status: Status, layer: Layer) -> str:
    tests = [not status & Status.WET, not status & ~Status.PAIR & ~Status.LAST, Status.PAIR in status, not ~Status.NONE]
    tests += [(Status.WET | Status.LAST) in status, not layer & Layer.A, Layer.B in layer, not layer & ~Layer.A]
    flags = [status & ~Status.HOT, status ^ (Status.FAST | Status.LAST), Status.PAIR & status, layer | Layer.B]
    return f"{tests} {flags} {layer & (Layer.A | Layer.B)!r}"


def run() -> str:
    statuses = [Status.NONE, Status.PAIR, Status.WET | Status.LAST, ~Status.HOT]
    lines = [with_constants(status, Layer(bits)) for status in statuses for bits in (0, 5, 2**32 + 1)]
    wides = [Wide(0), *Wide, Wide.LOW | Wide.HIGH]
    layers = [Layer(0), *Layer, Layer(2), Layer(2**32 + 1)]
    for _ in range(2):
        lines += [f"{a | b!r} {a & b!r} {a ^ b!r} {~a!r} {a in b} {not a & b}" for a in wides for b in wides]
        lines += [f"{a | b!r} {a & b!r} {a ^ b!r} {a in b} {not a & b} {a | 2!r}" for a in layers for b in layers]
    return "\n".join([*lines, repr(Layer.B | Other.A), str(not Shy.A & Shy.A)])
