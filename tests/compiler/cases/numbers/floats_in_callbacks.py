"""A function that `map` or a `key` calls gets ints and floats as they are."""

import operator
from itertools import groupby


def show(t: float) -> str:
    return str(t)


def half(t: float) -> float:
    return t * 2


def twice(t: float) -> float:
    return t * 2


def thrice(t: float) -> float:
    return t * 3


def pair(a: float, b: float) -> float:
    return a * b


def low(t: float) -> float:
    seen.append(str(t))
    return -t


def big(t: float) -> bool:
    seen.append(str(t))
    return t > 1


seen: list[str] = []


class M:
    def __init__(self, x: float) -> None:
        self.x = x

    def far(self, o: "M") -> float:
        return abs(self.x - o.x) * self.x


def run() -> str:
    mixed: list[float] = [1, 2.0]
    ms = [M(1), M(2.5), M(4)]
    out = [
        list(map(show, [1, 2])),
        list(map(show, (1, 2.0))),
        list(map(show, mixed)),
        list(map(half, [1.0, 2.0])),
        list(map(twice, range(2))),
        list(map(thrice, mixed)),
        list(map(pair, [1, 2], (3, 4.0))),
    ]
    a, b = map(half, (1.0, 2.5))
    ms.sort(key=ms[1].far)
    keyed = [sorted([1.0, 2.0], key=low), max((1, 2.0), key=low), min(mixed, key=low), max(1, 3.0, key=low)]
    grouped = [[k for k, _ in groupby([1.0, 2.0], half)], [k for k, _ in groupby([1, 2], key=twice)]]
    parts = [divmod(each, 2) for each in mixed], divmod(a, 1), pow(b, 2), pow(mixed[0], 2)
    signs = [(operator.neg(each), operator.abs(each), pow(base=each, exp=2)) for each in mixed]
    nearest = min(ms, key=ms[0].far).x
    return f"{out} {a} {b} {keyed} {list(filter(big, mixed))} {grouped} {seen} {nearest} {parts} {signs}"
