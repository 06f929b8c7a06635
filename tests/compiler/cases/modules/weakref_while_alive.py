"""Weak references to objects that something else holds."""

import weakref
from typing import Any
from weakref import WeakKeyDictionary, WeakMethod, WeakSet, WeakValueDictionary


class Ship:
    def __init__(self, name: str) -> None:
        self.name = name

    def hail(self) -> str:
        return self.name


def run() -> str:
    a, b = Ship("a"), Ship("b")
    link: weakref.ReferenceType[Ship] = weakref.ref(a, lambda _: None)
    handlers: set[Any] = {WeakMethod(a.hail), WeakMethod(a.hail), WeakMethod(b.hail)}
    out: list[object] = [link() is a, link == weakref.ref(a), link != weakref.ref(b), weakref.proxy(b).name]
    out.append(sorted(each()() for each in handlers))
    names = WeakValueDictionary({"a": a})
    names["b"] = b
    scores: WeakKeyDictionary[Ship, int] = WeakKeyDictionary()
    scores[a] = 3
    fleet = WeakSet([a])
    fleet.add(b)
    fleet.discard(a)
    fleet.update([a])
    fleet.remove(b)
    out += [list(names.copy()), names.get("c"), list(scores.copy().values()), a in fleet, fleet.copy().pop().name]
    fleet.clear()
    try:
        weakref.ref(3)
    except TypeError:
        out.append(len(fleet))
    return str(out)
