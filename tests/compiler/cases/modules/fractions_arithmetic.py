"""Fractions with each other, with ints and with floats."""
# since: 3.14

import math
import operator
import statistics
from fractions import Fraction
from random import Random
from typing import Any

OPERATORS: list[Any] = [operator.add, operator.sub, operator.mul, operator.truediv, operator.floordiv, operator.mod]
OPERATORS += [divmod, operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]


def run() -> str:
    dice = Random(15)
    out: list[str] = []
    for _ in range(300):
        a = Fraction(dice.randint(-12, 12), dice.choice([-4, 1, 2, 3, 10]))
        others: list[Any] = [Fraction(dice.randint(-9, 9), 6), dice.randint(-3, 3), dice.randint(-8, 8) / 4, "text"]
        b = dice.choice(others)
        for apply in OPERATORS:
            for pair in [(a, b), (b, a)][: 1 if isinstance(b, str) else 2]:
                try:
                    out.append(f"{pair} {apply(*pair)!r}")
                except (ZeroDivisionError, TypeError) as error:
                    out.append(f"{pair} {type(error).__name__}")
        out.append(f"{a} {-a} {+a} {abs(a)} {int(a)} {float(a)} {bool(a)} {math.floor(a)} {math.ceil(a)} {math.trunc(a)}")
        out.append(f"{a:.1f} {a / 7:+8.3f} {a / 40:.0%} {a:6} {a:<6}| {statistics.mean([a, a / 3])}")
        out.append(f"{round(a)} {round(a, 1)} {a**2} {(a or a + 1) ** -3} {a.numerator} {a.denominator} {a.is_integer()}")
        out.append(f"{Fraction.from_float(dice.uniform(1, 9)).limit_denominator(dice.randint(1, 999)).as_integer_ratio()}")
    for text in ("3/4", " -1_0 / 4 ", "1.25", "-.5e1", "2E-3", "7", "1/-2", "1/0", "x", "1.5/2", "inf", ""):
        try:
            out.append(repr(Fraction(text)))
        except (ValueError, ZeroDivisionError) as error:
            out.append(type(error).__name__)
    halves = {Fraction(1, 2): "half"}
    total = sum(Fraction(1, n) for n in range(1, 20))
    return "\n".join([*out, f"{halves[Fraction(Fraction(1, 4), Fraction(1, 2))]} {total} {2 ** Fraction(3)} {Fraction(4) ** 0.5}"])
