"""Random values packed in random formats, and unpacked again."""
# since: 3.14

import math
import struct
from random import Random
from typing import Any

dice = Random(12)


def value_for(letter: str) -> Any:
    if letter in "cs":
        return dice.choice([b"a", b"\xff", b"long"])
    if letter in "efd":
        return dice.choice([0.1, -1e-6, 6e-8, 1024.5, math.inf, dice.uniform(-1, 1), dice.uniform(-1, 1)])
    return dice.choice([0, 1, 1, 1, -1]) * (2 ** dice.choice([1, 1, 1, 7, 8, 15, 31, 32, 52]) - dice.randrange(2))


def run() -> str:
    out: list[str] = []
    for _ in range(1000):
        form = dice.choice(["", "@", "=", "<", ">", "!"])
        values: list[Any] = []
        for letter in dice.choices("xcs?bBhHiIlLqQnNefd", k=dice.randrange(4)):
            count = dice.choice([0, 1, 1, 2])
            form += f"{count if count != 1 else ''}{letter}{dice.choice(['', ' '])}"
            values += [value_for(letter) for _ in range({"x": 0, "s": 1}.get(letter, count))]
        try:
            data = struct.pack(form, *values)
            out.append(f"{form} {struct.calcsize(form)} {data.hex()} {struct.unpack(form, data)}")
        except struct.error:
            out.append(f"{form} error")
    record, room = struct.Struct("<hB"), bytearray(8)
    record.pack_into(room, -3, -2, 7)
    struct.pack_into(">H", room, 1, 258)
    out.append(str([record, record.size, room, record.unpack_from(room, 5), struct.unpack_from("B", room, offset=2)]))
    out.append(str([list(record.iter_unpack(room[:6])), list(struct.iter_unpack("4s", room)), record.unpack(record.pack(1, 2))]))
    for form, value in [("e", 65520.0), ("<f", 1e39), ("B", 1.5), ("f", "a"), ("2", 1), ("BB", 1)]:
        try:
            out.append(struct.pack(form, value).hex())
        except (OverflowError, struct.error) as error:
            out.append(type(error).__name__)
    return "\n".join(out)
