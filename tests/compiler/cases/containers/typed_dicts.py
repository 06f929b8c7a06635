"""TypedDicts, NewTypes, casts, literals and overloads are plain values."""

import json
from typing import (
    Final,
    Literal,
    NewType,
    NotRequired,
    TypeAlias,
    TypedDict,
    cast,
    overload,
    assert_never,
    TYPE_CHECKING,
)

if TYPE_CHECKING:
    from collections.abc import Sequence
Id = NewType("Id", int)
Way: TypeAlias = Literal["n", "s"]
LIMIT: Final = 3


class Save(TypedDict):
    name: str
    speed: float
    bag: NotRequired[list[int]]


@overload
def twice(x: int) -> int: ...
@overload
def twice(x: str) -> str: ...
def twice(x: int | str) -> int | str:
    return x * 2


def turn(way: Way) -> int:
    if way == "n":
        return 1
    if way == "s":
        return 2
    assert_never(way)


def run() -> str:
    save = Save(name="a", speed=2.0)
    loaded: Save = json.loads('{"name": "b", "speed": 1.0, "bag": [1]}')
    save["speed"] += 1.0
    items: "Sequence[int]" = cast("list[int]", json.loads("[1, 2]"))
    return f"{save} {loaded} {save.get('bag', [])} {'bag' in loaded} {json.dumps(save)} {Id(2) + LIMIT} {twice(2)} {twice(x='a')} {turn('s')} {items} {list(save.items())[0]} {dict(loaded) == loaded}"
