"""SimpleNamespace."""
# since: 3.13

import copy
from types import SimpleNamespace
from typing import Any


def run() -> str:
    hero = SimpleNamespace(name="Wren", items=[1], constructor=2, hit=lambda: 3)
    speed = len(hero.items) / 1
    hero.hp = SimpleNamespace(speed=speed).speed
    hero.hp += hero.hit()
    hero.items.append(2)
    del hero.hit
    other = copy.deepcopy(hero)
    loose: Any = SimpleNamespace({"a": 1}, b=None)
    loose.me = loose
    out = [hero, hero == other, hero == loose, loose, isinstance(loose, SimpleNamespace), hasattr(hero, "mp")]
    try:
        out.append(hero.mp)
    except AttributeError:
        out.append(SimpleNamespace(**{"x": 1.5}))
    return str(out)
