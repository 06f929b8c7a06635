"""A later definition replaces an earlier one, from the line where it stands."""

import functools
from collections.abc import Callable
from math import *
from operator import *

log: list[object] = [pow(2, 3), floor(2.5)]


def bounty(rank: int) -> int:
    return rank * 10


def pay() -> object:
    return bounty(1)


log += [bounty(3), pay(), bounty.__name__]


def bounty(rank: int, times: int = 25) -> str:
    return "$" * (rank * times // 25)


class Ship:
    def copy(self) -> object:
        return Ship()


first = Ship()


class Ship(Ship):
    __hull = 3

    def hull(self) -> int:
        return self.__hull


def floor(height: float) -> str:
    return f"floor {height}"


@functools.cache
def twice(n: int) -> int:
    return 2 * n


def twice(n: int) -> int:
    return 2 * n + 1


if log:

    def side() -> str:
        return "left"
else:

    def side(flipped: bool) -> str:
        return "right"


def local() -> list[object]:
    def step() -> int:
        return 1

    steps: list[Callable[[], object]] = [step]

    def step() -> str:
        return "two"

    return [steps[0](), step()]


def run() -> str:
    made = first.copy()
    kinds = [Ship.__name__, isinstance(first, Ship), isinstance(made, Ship), Ship().hull()]
    return f"{log} {bounty(3)} {pay()} {kinds} {floor(2.5)} {twice(2)} {side()} {local()}"
