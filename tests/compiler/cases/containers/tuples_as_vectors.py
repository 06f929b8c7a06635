"""Tuples of every short length that are made of others, `map` over several iterables, and dicts read on the spot."""

import operator
from collections.abc import Iterator

LOG: list[str] = []


def told(name: str, count: int) -> Iterator[int]:
    for at in range(count):
        LOG.append(f"{name}{at}")
        yield at


def blend(a: float, b: int, c: str) -> str:
    return f"{a * 2}{b}{c}"


def vectors(size: int) -> list[object]:
    p, q = tuple(range(size)), tuple(each / 2 for each in range(size + 1))
    sums = tuple(a + b for a, b in zip(p, q, strict=False))
    rows = tuple(tuple(a * b for a in p if a != 1) for b in p)
    return [sums, rows, tuple(map(operator.add, p, p)), tuple(map(operator.mul, q, q)), tuple(map(max, p, q))]


def sign(key: str, fallback: list[int]) -> object:
    LOG.append(str({"left": -1, "right": 1.0}.get(key, fallback)))
    try:
        return {"left": -1, "right": 1}[key]
    except KeyError:
        return {"up": 1}.setdefault(key, 0)


def run() -> str:
    out: list[object] = [vectors(size) for size in range(6)]
    out.append(list(map(lambda a, b: a - b, told("a", 3), told("b", 2))))  # noqa: C417
    out.append(list(map(blend, [1.0, 2.5], filter(None, [0, 3, 4]), "xyz")))
    out.append(sum(map(operator.mul, (1, 2, 3), [4, 5])))
    out += [sign(key, []) for key in ("left", "right", "up", "down", "down")]
    return f"{out} {LOG} {'-'.join(('a', 'b'))} {all((1, 'a')), any((0, ''))}"
