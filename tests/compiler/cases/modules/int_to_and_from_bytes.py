"""to_bytes and from_bytes."""
# since: 3.14

from random import Random
from typing import Any, Literal


def run() -> str:
    dice = Random(10)
    out: list[str] = []
    for _ in range(500):
        value, signed = dice.choice([1, -1]) * dice.choice([2 ** dice.randrange(53) - dice.randrange(2), 0]), dice.random() < 0.5
        order: Literal["big", "little"] = "big" if dice.random() < 0.5 else "little"
        try:
            data = value.to_bytes(dice.randrange(1, 10), order, signed=signed)
            out.append(f"{data!r} {int.from_bytes(data, order, signed=signed)} {int.from_bytes(data[:3], signed=True)}")
        except OverflowError:
            out.append("OverflowError")
    loose: Any = 258
    return "\n".join([*out, str([loose.to_bytes(length=2, byteorder="little"), True.to_bytes(), loose.denominator, int.from_bytes([1, 2])])])
