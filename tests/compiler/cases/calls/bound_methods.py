"""Bound methods are equal, callable and removable."""

from collections.abc import Callable
from operator import attrgetter, itemgetter
from typing import Protocol


class Hero:
    def __init__(self, hp: int) -> None:
        self.hp = hp
        self.on_hit: Callable[[int], int] = self.hurt

    def hurt(self, n: int = 1) -> int:
        self.hp -= n
        return self.hp

    @classmethod
    def fresh(cls) -> "Hero":
        return cls(9)

    @staticmethod
    def cap(n: int) -> int:
        return min(n, 5)


class Hurtable(Protocol):
    @property
    def hurt(self) -> Callable[[int], int]: ...


def run() -> str:
    next_id = iter(range(5)).__next__
    a, b = Hero(5), Hero(7)
    listeners = [a.hurt, b.hurt]
    listeners.remove(a.hurt)
    duck: Hurtable = b
    later = duck.hurt
    makers: list[Callable[[], Hero]] = [Hero.fresh, a.fresh]
    defaults = [lambda n=n: n for n in range(3)]
    kinds: dict[type, str] = {Hero: "hero", str: "text"}
    return f"{next_id()} {next_id()} {[7].__iter__().__next__()} {listeners[0](2)} {a.hurt == a.hurt} {a.hurt == b.hurt} {a.on_hit(1)} {later(1)} {[m().hp for m in makers]} {list(map(Hero.cap, [9]))} {list(map(Hero.hurt, [a]))} {list(map(Hero, [1]))[0].hp} {[f() for f in defaults]} {kinds[type(a)]} {kinds[type('x')]} {max([a, b], key=attrgetter('hp')).hp} {sorted([(2, 1), (1, 2)], key=itemgetter(1))} {list(map(max, [[1, 2]]))} {list(filter(None, [0, 1]))} {list(map('{}!'.format, 'ab'))} {getattr(a, 'hp')} {hasattr(a, 'mana')}"
