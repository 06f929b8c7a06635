"""The game of life on a set of cells, which is walked in CPython's order, and a Counter of neighbours."""

from collections import Counter

AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def step(live: set[tuple[int, int]]) -> set[tuple[int, int]]:
    counts = Counter((x + dx, y + dy) for x, y in live for dx, dy in AROUND)
    return {cell for cell, count in counts.items() if count == 3 or (count == 2 and cell in live)}


def run() -> int:
    live = {(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)}
    total = 0
    for _ in range(400):
        live = step(live)
        total += len(live)
    return total
