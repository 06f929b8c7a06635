"""One place that reads or writes an attribute of any object learns each class apart."""

from dataclasses import dataclass
from typing import Any, NamedTuple

log: list[object] = []


class Plain:
    def __init__(self) -> None:
        self.hp: Any = 1


class Guarded(Plain):
    def __init__(self) -> None:
        pass

    @property
    def hp(self) -> Any:
        log.append("read")
        return len


class Broken:
    @property
    def hp(self) -> int:
        raise AttributeError("hp")


class Acting:
    def hp(self) -> int:
        return 7


class Asking:
    def __getattr__(self, name: str) -> str:
        return name


class Shared:
    hp = None


@dataclass(frozen=True)
class Frozen:
    hp: int


class Row(NamedTuple):
    hp: int


def run() -> str:
    things: list[Any] = [Plain(), Guarded(), Broken(), Acting(), Asking(), Shared(), Shared, Frozen(2), Row(3)]
    for thing in [*things, None, 5, "hp", [1], *things]:
        log.append((hasattr(thing, "hp"), callable(getattr(thing, "hp", 0))))
        try:
            found = thing.hp
            log.append("callable" if callable(found) else found)
        except AttributeError:
            log.append("missing")
        try:
            thing.hp = 9
        except AttributeError:
            log.append("fixed")
    return str(log)
