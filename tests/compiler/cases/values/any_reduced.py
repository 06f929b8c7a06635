"""A product with an operand of type Any is exact if that turns out to be an int."""

import json
from dataclasses import dataclass
from enum import Enum
from typing import Any


class Word(Enum):
    constructor = 1
    length = 2


def mix(seed: Any, step: Any) -> object:
    return (seed * 1103515245 + step) % 1000003


def run() -> str:
    @dataclass
    class Roll:
        value: int

    seed = json.loads("4294967296")
    text: Any = "%d|"
    masked = (seed * 6364136223846793005 + 1) & 0xFFFF
    return f"{mix(seed, 1)} {mix(0.5, 0.25)} {masked} {text * 2 % (1, 2)} {Roll(seed * seed % 97)} {list(Word)}"
