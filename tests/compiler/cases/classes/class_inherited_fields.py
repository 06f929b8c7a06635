"""Keyword-only fields keep their place, a base may widen an attribute, and an abstract class cannot be made."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any


@dataclass(kw_only=True, order=True)
class Spawn:
    wave: int = 1


@dataclass(order=True)
class Boss(Spawn):
    hp: int


class Mover(ABC):
    speed: float = 0.5

    def slow(self) -> None:
        self.speed *= 0.75

    @abstractmethod
    def reach(self) -> float: ...


class Bat(Mover):
    speed: int = 2

    def reach(self) -> float:
        return self.speed * 3 % 2


def make(kind: Any) -> str:
    try:
        return "made" if kind() else ""
    except TypeError:
        return "TypeError"


def run() -> str:
    bat = Bat()
    bat.slow()
    return f"{Boss(5, wave=2)} {Boss(5, wave=1) < Boss(1, wave=2)} {bat.reach()} {make(Bat)} {make(Mover)}"
