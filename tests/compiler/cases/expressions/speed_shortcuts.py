"""The shortcuts for unpacked constants, `in range`, `product`, enums, sequences and strings in loops."""

import itertools
from collections import deque
from collections.abc import Iterator, Sequence
from enum import Enum, Flag, IntEnum, auto
from itertools import product
from typing import Any

WIDTH, (HEIGHT, DEPTH) = 4, (3, 2.0)
LOW, HIGH = 1, 2
LOW, HIGH = HIGH, LOW
FIRST, *REST = 5, 6
log: list[object] = []


class Tile(IntEnum):
    AIR = 0
    LAVA = 2
    FIRE = 2


class Other(IntEnum):
    TWO = 2


class Speed(Enum):
    HALF = 0.5
    BACK = -1
    ON = True


class State(Flag):
    NONE = 0
    WET = auto()
    HOT = auto()
    FAR = 2**40
    STEAM = WET | HOT


class Array:
    """JavaScript has a class of this name."""


def noted(value: int) -> int:
    log.append(value)
    return value


def counted(name: str) -> Iterator[int]:
    log.append(name)
    yield from (1, 2)


def ranges() -> list[object]:
    loose: Any = 2.0
    found: list[object] = [x in range(WIDTH) for x in (-1, 0, True, 3, 4, Tile.LAVA)]
    found += [x not in range(1, 3) for x in (1.0, 1.5, 3.0)]
    return [*found, noted(1) in range(noted(2), noted(3)), loose in range(3), 1 in range(loose > 0, Tile.LAVA)]


def products() -> list[object]:
    row, nothing = [1, 2], list[int]()
    found: list[object] = []
    for a, b, c in product(row, repeat=3):
        row.append(9)
        if b == 1:
            continue
        found.append(a * 100 + b * 10 + c)
    found += [pair for pair in itertools.product("a🐍", counted("pool"), repeat=2)][5:7]
    found += [(a, b) for a, b in product(counted("first"), nothing)] + [one for one in product(nothing, row)]
    for (x, y), z in product([(1, 2)], range(noted(2))):
        found.append(x + y + z)
    return [*found, [one for one in product(row[:2])], [none for none in product(row, repeat=0)]]


def enums() -> list[object]:
    lava: Tile = Tile(2)
    found: list[object] = [lava, Tile(False), Speed(0.5), Speed(-1.0), Speed(1), lava.value == Other.TWO]
    found += [lava + 1, lava * 0.25, [5, 6, 7][lava], (lava + 5) % 4, lava < 3, -lava, lava & lava, lava | Tile.AIR]
    for bad in (1, 3, -2):
        try:
            found.append(Tile(bad))
        except ValueError:
            found.append("no")
    state = State.WET | State.FAR
    state ^= State.HOT
    found += [state, ~state, ~State.WET, State(3), state & State.STEAM, State.STEAM in state, State.FAR not in state]
    return [*found, state is State.FAR | State.STEAM, list(State), bool(state & State.NONE), (~State.NONE).value]


def ends(items: Sequence[object]) -> list[object]:
    try:
        return [items[0], items[-1], items[True], items[2]]
    except IndexError:
        return []


def spelled(text: str, other: str) -> str:
    found = ""
    for at in range(len(text)):
        found += text[at] + other[-at % len(other)] + text[at:][:1]
        other = "🐍" + other
    return found


def run() -> str:
    sequences: list[Sequence[object]] = [[1, None, 3], (1, 2, 3), "a🐍c", range(3), deque([4, 5, 6]), [1, 2]]
    kinds = [(c.isdigit(), c.isalpha()) for c in "/09:@AZ[`az{²é"]
    wrapped = [a % b for a in (-0.0, 0.5, 2.0, -0.5) for b in (2.0, -2.0)]
    texts = [spelled(text, "xy") for text in ("abc", "a🐍c", "", "abd")]
    found = [ranges(), products(), enums(), [ends(each) for each in sequences], kinds, texts, log]
    return f"{WIDTH * HEIGHT} {DEPTH} {LOW} {HIGH} {FIRST} {REST} {wrapped} {found}"
