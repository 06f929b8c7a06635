# since: 3.14
"""Where the versions of Python differ."""

import copy
import dataclasses
import math
from collections import OrderedDict
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from enum import Enum, Flag
from typing import Any


@dataclass(order=True)
class Reading:
    level: float


class Never:
    def __eq__(self, other: object) -> bool:
        return False


@dataclass
class Holder:
    held: object
    made: int = field(default=0, init=False)


class Suit(Enum):
    CLUBS = 1


class Way(Flag):
    UP = 1
    DOWN = 2


class Exponent:
    def __rpow__(self, base: int, modulus: int = 0) -> int:
        return base + modulus


def total() -> Generator[int, None, int]:
    try:
        yield 1
    except GeneratorExit:
        return 7
    return 0


def documented() -> None:
    """First.

    Second.
    """


def outcome(action: Callable[[], object]) -> str:
    try:
        return repr(action())
    except Exception as error:
        return type(error).__name__


def run() -> str:
    steps = total()
    next(steps)
    lost, never = Reading(math.nan), Never()
    declined: Any = NotImplemented
    exponent: Any = Exponent()
    one: Any = 1
    changes: dict[str, Any] = {"made": 1}
    mixed: list[Any] = [0.1, 2**52, 0.2, -(2**52), 0.3]
    actions: list[Callable[[], object]] = [
        lambda: [steps.close(), steps.close(), total().close()],
        lambda: [lost == lost, lost == copy.copy(lost), lost != Reading(math.nan), lost in [lost]],
        lambda: Holder(never) == Holder(never),
        lambda: f"{1234567.891234:,.5_f} {0.000123456:._e} {12345.678:020,.4,f}",
        lambda: bool(declined),
        lambda: pow(one, exponent, 5),
        lambda: [one in Suit, one + 1 in Suit, one in Way, one + 2 in Way, one + 3 in Way],
        lambda: dataclasses.replace(Holder(1), **changes),
        lambda: documented.__doc__,
        lambda: OrderedDict(a=1),
        lambda: sum(mixed),
        lambda: {slice(1, 2): 3},
    ]
    return "\n".join(map(outcome, actions))
