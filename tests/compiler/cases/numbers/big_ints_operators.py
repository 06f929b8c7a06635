"""A big constant turns on ints of any size. Every operator on ints around each limit, typed and through `Any`."""

from random import Random
from typing import Any

EDGES = [0, 1, 2, 7, 2**31, 2**32, 2**52, 2**53 - 1, 2**53, 2**53 + 1, 2**63, 2**64 - 1, 10**30, 3**200]


def typed(a: int, b: int) -> list[object]:
    found: list[object] = [a + b, a - b, a * b, a & b, a | b, a ^ b, -a, ~a, +a, abs(a), a**2, a ** (b % 5), not a]
    found += [a < b, a <= b, a == b, a != b, a > b, a >= b, min(a, b), max(a, b, 3), a << (b % 70), a >> (b % 70)]
    found += [a * 0.5, a + 1.0, float(a), a < 1e19, a == float(a), a % 1000 + 1, a & 255, int(a), a in (1, 2), bool(a)]
    if b:
        found += [a // b, a % b, a / b, divmod(a, b), pow(a, abs(b), b), pow(a, 3, b), round(a, -(b % 20))]
    return found


def loose(a: Any, b: Any) -> list[object]:
    found = [a + b, a - b, a * b, a & b, a | b, a ^ b, -a, ~a, abs(a), a**2, a < b, a == b, a * 0.5, a << 3, a >> 60]
    found += [isinstance(a, int), isinstance(a, float), type(a).__name__, sum([a, b]), a.bit_length(), round(a)]
    return [*found, a // b, a % b, a / b, divmod(a, b)] if b else found


def run() -> str:
    dice = Random(5)
    values = [sign * edge for edge in EDGES for sign in (1, -1)]
    values += [dice.getrandbits(dice.randrange(40, 140)) - dice.randrange(10**25) for _ in range(6)]
    return "\n".join(f"{a} {b} {typed(a, b)} {loose(a, b)}" for a in values for b in values)
