"""An int is never -0."""

import math


def run() -> str:
    zero, minus = 0, -4
    results = [
        zero * minus,
        -zero,
        minus % 2,
        minus % -2,
        zero // minus,
        int(-0.5),
        round(-0.2),
        math.ceil(-0.5),
        (minus * 3) % 6,
        (zero * minus) % 5,
        zero << 3,
        sum([zero * minus]),
        minus * zero * minus,
        zero**1,
        divmod(minus, 2)[1],
        max(zero * minus, -1),
    ]
    return f"{results} {[math.copysign(1.0, n) for n in results]} {[n / 1 for n in results]}"
