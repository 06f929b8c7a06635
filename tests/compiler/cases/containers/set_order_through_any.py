"""A set of numbers keeps CPython's order where no type says that it is a set, or what it holds."""

from typing import Any


def gather(items: Any) -> Any:
    found: Any = set()
    for item in items:
        found.add(item)
    return found


def run() -> str:
    cells, pairs = gather([40, 9, 17, 2, 2.5]), gather([(3, 1), (0, 2), (1, 1)])
    first, *rest = cells | gather([64, 5])
    cells.discard(9)
    cells.update([33, 1])
    return f"{cells} {[pair for pair in pairs]} {first} {rest} {cells.pop()} {list(pairs - {(0, 2)})}"
