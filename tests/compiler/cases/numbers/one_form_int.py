"""True and an IntEnum member work where an int is declared, and hash as that int does."""

from enum import IntEnum


class Layer(IntEnum):
    FLOOR = 0
    ITEM = 1


class Rank(IntEnum):
    LOW = 1


def probe(n: int, m: int) -> str:
    row = [10, 20]
    row[n] += 1
    seen = {m: "first"}
    seen[n] = "second"
    return f"{n} {n!r} {[n]} {n == m} {n + m} {-n} {row} {seen} {n in {1}} {n in (1, 2)} {bool(n)} {n:03d} {n & m} {max(n, m)} {'ab' * n} {n % 2} {n // 1} {abs(n)} {list(range(n))} {(n, 2) in {(1, 2)}}"


def run() -> str:
    values: list[int] = [True, 1, Layer.ITEM, Rank.LOW, False, Layer.FLOOR]
    return "\n".join(probe(a, b) for a in values for b in values)
