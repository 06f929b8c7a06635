"""Bit operations agree on either side of 31, 32 and 52 bits, and for negative numbers."""

EDGES = [0, 1, -1, 5, -6, 2**31 - 1, 2**31, -(2**31), 2**32 - 1, 2**32, -(2**32) - 1, 2**52 + 3, True]


def run() -> str:
    pairs = [(a & b, a | b, a ^ b, (a | 3) & ~int(b), (a ^ b >> 1) % 7) for a in EDGES for b in EDGES]
    shifts = [(a >> n, abs(a) & (1 << n), a >> n & 1, (a << n) % 9) for a in EDGES for n in (0, 1, 30, 31, 32, 52, 70)]
    return f"{pairs} {shifts} {[1 << n for n in range(53)]} {[1 << EDGES[n] for n in (0, 1, 3, 12)]}"
