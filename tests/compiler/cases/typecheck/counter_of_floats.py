"""Gives floats to a counter whose annotation says that it holds ints."""

from collections import Counter


def run() -> str:
    weights: Counter[str] = Counter()
    weights.update({"iron": 2.0})  # refused
    return str(weights)
