"""Imports in functions, after other statements and under `try`; and modules that only dead code needs."""

LIMIT = 3

import string
import timeit

try:
    import no_such_module as fast
except ImportError as error:
    fast = None
    reason = f"{type(error).__name__}: {error}"

try:
    from no_such_module import gcd

    HAS_IT = True
except ImportError:
    from math import gcd

    HAS_IT = False

try:
    from itertools import chain
except ImportError:
    from itertools_backport import chain


def sqrt(x: float) -> str:
    return "the module's own"


def reach(dx: float, dy: float) -> float:
    import math
    from math import sqrt

    return math.hypot(dx, dy) + sqrt(4.0)


def run() -> str:
    speed = fast.speed() if fast else "slow"
    return f"{speed} {reason} {gcd(4, 6)} {HAS_IT} {list(chain('a', string.digits[:LIMIT]))} {reach(6, 8)} {sqrt(1)}"


if __name__ == "__main__":
    import doctest

    lives: int = "three"
    print(timeit.timeit(run), input(), doctest.testmod(), b"bytes")
