"""Keywords out of order still raise, and run special methods, in the order they are written."""

from collections import defaultdict


class Meter:
    def __init__(self) -> None:
        self.reads = 0

    def __len__(self) -> int:
        self.reads += 1
        return self.reads


class Panel:
    def __init__(self) -> None:
        self.meter = Meter()
        self.stock: defaultdict[str, int] = defaultdict(int)

    @property
    def reading(self) -> int:
        return len(self.meter)

    @property
    def arrows(self) -> int:
        return self.stock["arrow"]


def pair(first: float, second: float) -> str:
    return f"{first:.0f} {second:.0f}"


def run() -> str:
    panel = Panel()
    seen = [pair(second=panel.reading, first=panel.meter.reads), pair(second=panel.arrows, first=len(panel.stock))]
    items, zero = [1], 0
    try:
        pair(second=items[5], first=1 / zero)
    except (IndexError, ZeroDivisionError) as error:
        seen.append(type(error).__name__)
    return str(seen)
