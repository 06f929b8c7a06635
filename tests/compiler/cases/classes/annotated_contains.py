"""A `__contains__` is asked about anything, whatever it declares. Also `next` of a generator with no default."""

import operator
from collections.abc import Container
from typing import Any


class Span:
    def __contains__(self, item: float) -> bool:
        return isinstance(item, float) and 0 < item + 1 < 5


class Names:
    def __contains__(self, item: str) -> bool:
        return item * 2 in ("aa", 4)


class Pairs:
    def __contains__(self, item: tuple[int, int]) -> bool:
        return item[0] + item[1] in (3, "ab")


class Box:
    def __contains__(self, point: tuple[float, float]) -> bool:
        return 0 <= point[0] < 2 and 0 <= point[1] < 2


def holds(container: Container[Any], item: object) -> bool:
    return item in container


def first_over(limit: int) -> str:
    try:
        return str(next(each * 1.0 for each in (1, 5, 9) if each > limit))
    except StopIteration as error:
        return f"none {error.args}"


def run() -> str:
    loose: Any = 2
    pairs: Any = Pairs()
    out = [2.0 in Span(), loose in Span(), "a" in Names(), operator.contains(Names(), loose), (1, 2) in Pairs()]
    out += ["ab" in pairs, holds(pairs, ["a", "b"]), (1.0, 1.5) in Box(), (2.0, 0.0) not in Box()]
    return f"{out} {[first_over(limit) for limit in (0, 5, 9)]}"
