"""Sequence, star, nested, or- and guard patterns bind only when they match."""

from dataclasses import dataclass
from enum import Enum


class Way(Enum):
    N = 1
    S = 2


@dataclass
class Move:
    way: Way
    steps: list[int]


def parse(words: list[str]) -> str:
    rest = ["none"]
    match words:
        case ["go", way] | [way] if way in "ns":
            return f"go {way}"
        case ["drop", *rest, "now"]:
            return f"drop {rest}"
        case [_, _, *_]:
            return f"long {rest}"
        case []:
            return "empty"
    return "unknown"


def act(event: object) -> str:
    match event:
        case Move(Way.N, [first, *others]):
            return f"north {first} {others}"
        case Move(way=Way.S) as move:
            return f"south {move.steps}"
        case bool(flag):
            return f"flag {flag}"
        case int(n) | float(n):
            return f"number {n}"
        case {"kind": "pos", **more}:
            return f"pos {more}"
        case (x, (y, z)):
            return f"nested {x} {y} {z}"
        case str():
            return "text"
        case _:
            return "other"


def corner(at: tuple[int, int]) -> str:
    match at:
        case (0, 0):
            return "origin"
        case (int(x), 0):
            return f"x{x}"
    return "away"


def run() -> str:
    events: list[object] = [
        Move(Way.N, [1, 2]),
        Move(Way.S, []),
        Move(Way.N, []),
        True,
        2.5,
        {"kind": "pos", "x": 1},
        [1, (2, 3)],
        "ab",
        range(2),
        None,
    ]
    return f"{[parse(text.split()) for text in ('go n', 's', 'drop a b now', 'drop a b', '', 'x')]} {list(map(act, events))} {corner((2, 0))}"
