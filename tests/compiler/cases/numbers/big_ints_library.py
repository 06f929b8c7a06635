"""Ints of any size in text, containers and the library."""

import copy
import heapq
import json
import math
import operator
import struct
import sys
from collections import Counter
from dataclasses import dataclass
from functools import cache, reduce
from itertools import accumulate
from random import Random

BOARD = 0x0101010101010101


@dataclass(frozen=True, order=True)
class Account:
    gold: int = 10**20


@cache
def fibonacci(n: int) -> int:
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def half(x: float) -> float:
    return x / 2


def raises(text: str) -> str:
    try:
        return str(float(int(text) ** 400))
    except (OverflowError, ValueError) as error:
        return type(error).__name__


def texts(n: int) -> list[str]:
    return [
        f"{n} {n:,} {n:>40} {n:+x} {n:#b} {n:e} {n:.2f} {n:030d} {n!r}",
        "%d %s %x %5.1f" % (n, n, n, n),  # noqa: UP031
        f"{bin(n)} {hex(n)} {oct(n)} {int(str(n))} {int(hex(n), 16)} {json.dumps([n])} {json.loads(str(n))}",
        f"{n.bit_length()} {n.bit_count()} {n.as_integer_ratio()} {n.numerator} {math.floor(n)} {half(n)}",
    ]


def run() -> str:
    big, dice = 1 << 64, Random(10**20)
    lines = [*texts(big), *texts(-(3**50)), *texts(12), raises("10"), raises("1"), raises("9" * 5000)]
    values = [big, 5, -big, big + 1, fibonacci(90), 2**53, sys.maxsize, BOARD << 3]
    heap = list(values)
    heapq.heapify(heap)
    table = {value: at for at, value in enumerate(values)}
    found: list[object] = [sorted(values), heapq.heappop(heap), table[2**64], 2**64 + 1 in values, set(values)]
    found += [sum(values), sum(x * x for x in values), max(x for x in values), min(values, key=lambda x: -x)]
    found += [math.factorial(30), math.comb(100, 50), math.comb(big, 2), math.perm(30, 20), math.prod(values)]
    found += [math.isqrt(10**41), math.gcd(big, 6**40), math.lcm(big, 15, 7), math.sqrt(big), math.log2(big)]
    found += [sum(map(int, str(2**2000))), pow(3, -1, 10**20 + 3), int(1e30), round(2.5e20), math.ceil(-1e22)]
    found += [reduce(operator.mul, range(1, 25)), list(accumulate([big] * 2)), Counter({"a": big}) + Counter("a")]
    found += [Account() < Account(big), {Account(): 1}[Account(10**20)], copy.deepcopy([big]), (big, 1) == (2**64, 1)]
    found += [dice.getrandbits(100), dice.randint(0, 10**30), dice.randrange(10), 10**400 / 10**398, 1 / 10**320]
    found += [(big - 1).to_bytes(9, "big"), int.from_bytes(b"\xff" * 9), struct.unpack("Q", struct.pack("Q", big - 2))]
    for step in range(sys.maxsize):
        if step in range(2, big):
            found.append(step)
            break
    return "\n".join([*lines, *map(str, found)])
