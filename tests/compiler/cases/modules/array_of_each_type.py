"""Arrays of each type under random changes."""
# since: 3.13

import copy
from array import array
from random import Random
from typing import Any


def run() -> str:
    dice = Random(11)
    out: list[str] = []
    for code in "bBhHiIlLqQfd":
        a: array[Any] = array(code, [1, 2])
        for _ in range(40):
            value = dice.choice([1, -1]) * (2 ** dice.choice([0, 7, 8, 15, 16, 31, 32, 50]) - dice.randrange(2))
            try:
                a.append(value)
                a.insert(dice.randint(-3, 3), 3)
                a[dice.randrange(-2, 2)] = value // 2
                a.pop(dice.randrange(-2, 2))
            except OverflowError:
                out.append("OverflowError")
        a.remove(3)
        a.reverse()
        a.extend(a[:2])
        a.extend(range(2))
        a.fromlist([5])
        a.frombytes(a[::7].tobytes())
        a[1:3] = array(code, [9])
        del a[::3]
        out.append(f"{a} {a.typecode} {a.itemsize} {len(a)} {a.count(3)} {a.index(9, 0) if 9 in a else None} {bytes(a).hex()}")
        out.append(f"{a[:2] * 2 + a[-1:]} {a == copy.copy(a)} {a[:1] < array('d', [2.5])} {array(code, bytes(8))}")
        a.clear()
        out.append(f"{a} {bool(a)}")
    heights = array("f", [0.1, 2])
    heights[0] += 1
    loose: Any = array("d", [3.0, -2.0])
    loose.append(4)
    return "\n".join([*out, f"{heights.tolist()} {heights[1]} {sum(heights)} {loose.tolist()} {isinstance(loose, array)}"])
