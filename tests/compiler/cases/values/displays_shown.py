"""A display prints each item by the item's own type."""

import json
from collections.abc import Generator
from functools import cache


def counter() -> Generator[int, int, None]:
    total = 0
    while True:
        total += (yield total) or 1


@cache
def one() -> int:
    return 1


def run() -> str:
    x = 2.0
    ticks = counter()
    one()
    shown = f"{[x, 'a']} {json.dumps({'hp': x, 'all': [x], 'name': 'n'})} {json.dumps([v * x for v in (x, x)])}"
    return f"{shown} {[next(ticks), next(ticks), ticks.send(5)]} {one.cache_info().currsize}"
