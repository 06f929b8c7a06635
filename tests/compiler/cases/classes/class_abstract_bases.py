"""Bases from collections.abc and contextlib, and further bases that bring no code."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, MutableMapping, MutableSequence, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from random import Random
from typing import Any


class Squares(Sequence[int]):
    def __init__(self, size: int) -> None:
        self.size = size

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, at: Any) -> Any:
        return range(self.size)[at] ** 2


@dataclass
class Pile(MutableSequence[str]):
    cards: list[str] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.cards)

    def __getitem__(self, at: Any) -> Any:
        return self.cards[at]

    def __setitem__(self, at: Any, card: Any) -> None:
        self.cards[at] = card

    def __delitem__(self, at: Any) -> None:
        del self.cards[at]

    def insert(self, index: int, value: str) -> None:
        self.cards.insert(index, value)

    def append(self, value: str) -> None:
        super().append(value.upper())


class Bag(MutableMapping[str, int]):
    def __init__(self) -> None:
        super().__init__()
        self.counts: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self.counts)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.counts))

    def __getitem__(self, name: str) -> int:
        return self.counts[name.lower()]

    def __setitem__(self, name: str, count: int) -> None:
        self.counts[name.lower()] = count

    def __delitem__(self, name: str) -> None:
        del self.counts[name.lower()]


class Pause(AbstractContextManager["Pause"]):
    is_over = False

    def __exit__(self, *details: object) -> None:
        self.is_over = True


class Drawn(ABC):
    @abstractmethod
    def draw(self) -> str: ...


class Moved(ABC):
    @abstractmethod
    def move(self) -> int:
        """Take one step."""


class Flown(Moved):
    @property
    @abstractmethod
    def height(self) -> int: ...


class Entity:
    def __init__(self, name: str) -> None:
        self.name = name


class Bat(Drawn, Entity, Flown):
    height = 2

    def __init__(self) -> None:
        super().__init__("bat")

    def draw(self) -> str:
        return self.name

    def move(self) -> int:
        return 3


class Cart(Moved, Drawn):
    def draw(self) -> str:
        return "cart"

    def move(self) -> int:
        return 1


class RuleError(Exception):
    pass


class BadMove(RuleError, ValueError):
    pass


def shape(thing: object) -> str:
    match thing:
        case [first, *_]:
            return f"starts with {first}"
        case {"gem": count, **others}:
            return f"{count} gems and {others}"
    return "other"


def total(gem: int, key: int) -> int:
    return gem + key


def sequences() -> list[object]:
    squares, pile = Squares(4), Pile()
    pile += "abc"
    pile.reverse()
    pile.remove("B")
    seen: list[object] = [list(squares), list(reversed(squares)), 4 in squares, squares.index(9), squares.count(1)]
    seen += [Random(1).choice(squares), shape(squares), repr(pile), pile.pop(), pile.clear(), bool(pile)]
    return [*seen, [(isinstance(each, Sequence), isinstance(each, MutableSequence)) for each in (squares, pile, ())]]


def mappings() -> list[object]:
    bag = Bag()
    bag.update({"Key": 1})
    bag.update([("GEM", 2)])
    seen: list[object] = [bag.get("KEY"), bag.get("map", 0), "Gem" in bag, list(bag.items()), list(bag.values())]
    seen += [dict(bag), {**bag}, total(**bag), bag == {"gem": 2, "key": 1}, bag.keys() & {"gem"}, shape(bag)]
    seen += [bag.setdefault("map", 7), bag.pop("key"), bag.pop("key", None), bag.popitem(), bag.clear(), len(bag)]
    return [*seen, isinstance(bag, Mapping), isinstance(bag, Collection), isinstance(bag, dict)]


def run() -> str:
    things: list[object] = [Bat(), Cart(), Entity("rock")]
    seen: list[object] = [[isinstance(thing, kind) for kind in (Drawn, Moved, Flown, Cart)] for thing in things]
    seen += [[thing.draw() for thing in things if isinstance(thing, Drawn)], issubclass(Bat, Moved)]
    for error in (BadMove("wall"), RuleError("turn")):
        try:
            raise error
        except UnicodeError:
            seen.append("text")
        except ValueError as caught:
            seen.append(repr(caught))
        except RuleError:
            seen.append("rule")
    with Pause() as pause:
        seen.append(pause.is_over)
    return str([*seen, pause.is_over, sequences(), mappings()])
