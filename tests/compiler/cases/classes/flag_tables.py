"""Operators on flags look their results up, also for flags that no table can hold."""

from enum import Flag, IntFlag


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


def run() -> str:
    lines = []
    wides = [Wide(0), *Wide, Wide.LOW | Wide.HIGH]
    layers = [Layer(0), *Layer, Layer(2), Layer(2**32 + 1)]
    for _ in range(2):
        lines += [f"{a | b!r} {a & b!r} {a ^ b!r} {~a!r} {a in b} {not a & b}" for a in wides for b in wides]
        lines += [f"{a | b!r} {a & b!r} {a ^ b!r} {a in b} {not a & b} {a | 2!r}" for a in layers for b in layers]
    return "\n".join([*lines, repr(Layer.B | Other.A), str(not Shy.A & Shy.A)])
