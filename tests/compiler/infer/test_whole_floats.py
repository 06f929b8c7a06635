"""An int in a `float` is kept apart only where that can be seen. Where it cannot be kept apart, the build warns."""

import pytest

from gridbuild.support.diagnostics import Code
from tests.support.parity import compile_files


def compiled(folder, text):
    (folder / "case.py").write_text(text)
    return compile_files([folder / "case.py"], mode="readable")[0]


def test_a_number_that_is_never_shown_costs_what_a_float_does(tmp_path):
    text = "class Ship:\n    def __init__(self) -> None:\n        self.x: float = START\n"
    text += "def run(ship: Ship, dt: float) -> bool:\n    ship.x += dt\n    return ship.x > 2\n"
    mixed, plain = (compiled(tmp_path, text.replace("START", start)).code for start in ("0", "0.0"))
    assert mixed.partition("//# source")[0] == plain.partition("//# source")[0]


def test_an_int_in_a_typed_dict_or_from_a_callable_is_warned_of(tmp_path):
    text = "from collections.abc import Callable\nfrom typing import TypedDict\n"
    text += "class Stats(TypedDict):\n    hp: float\nstats: Stats = {'hp': 10}\nprint(stats['hp'])\n"
    text += "def apply(change: Callable[[float], float]) -> None:\n    print(change(1))\napply(abs)\n"
    assert sorted(fault.line for fault in compiled(tmp_path, text).diagnostics) == [5, 8]


def test_an_int_that_comes_back_from_the_engine_is_warned_of(tmp_path):
    script = compiled(
        tmp_path, "from gridbuild.engine import clamp\nprint(clamp(0.5, 0.0, 1.0))\nprint(clamp(5, 0, 3))\n"
    )
    assert [(fault.line, fault.severity) for fault in script.diagnostics] == [(3, "warning")]


def test_a_float_that_passes_through_map_divmod_or_a_key_is_never_boxed(tmp_path):
    text = "def fade(t: float) -> float:\n    return t * t\nwhole, part = divmod(2.5, 1)\n"
    text += "near, far = map(fade, (part, whole))\nprint(near, sorted([near, far], key=fade))\n"
    assert "boxed" not in compiled(tmp_path, text).code


@pytest.mark.parametrize(
    "text",
    [
        "class Speeds(list[float]): ...\nprint(Speeds([0.5, FIRST])[1])",
        "class Costs(dict[str, float]):\n    def __missing__(self, key: str) -> float: return FIRST\n"
        "print(Costs()['a'])",
        "T = TypeVar('T')\nclass Box(Generic[T]):\n    def __init__(self, item: T): self.item = item\n"
        "class Meter(Box[float]): ...\nprint(Meter(FIRST).item)",
        "Health = NewType('Health', float)\nprint(Health(FIRST))",
        "print(cast(float, FIRST))",
        "def show(read: Callable[[], float]): print(read())\nshow(lambda: FIRST)",
        "def first() -> float: return FIRST\nreads: list[Callable[[], float]] = [first]\nprint(reads[0]())",
        "def first(): return FIRST\nreads: list[Callable[[], float]] = [first]\nfor read in reads: print(read())",
        "def on(handler: Callable[[float], None]): handler(FIRST)\non(lambda damage: print(damage))",
    ],
)
def test_an_int_in_a_float_whose_type_cannot_change_is_warned_of_and_a_float_is_not(tmp_path, text):
    whole, real = (
        compiled(tmp_path, f"from typing import *\n{text.replace('FIRST', each)}\n") for each in ("1", "1.0")
    )
    assert [(fault.severity, fault.code) for fault in whole.diagnostics] == [("warning", Code.DIFFERENCE)]
    assert not real.diagnostics
