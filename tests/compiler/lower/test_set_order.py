"""Sets of numbers are walked in CPython's order, and only a program that can see the order pays for it."""

import os
from random import Random

import pytest

from gridbuild.compiler.pipeline import compile_programs
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import render
from gridbuild.support.storage import user_cache
from tests.support.parity import assert_same, compile_files, in_node, needs_python

# For a longer search: GRIDBUILD_EXAMPLES=1000 pytest tests/compiler/lower/test_set_order.py
RUNS = int(os.environ.get("GRIDBUILD_EXAMPLES", 12))

RECORDS = """
import copy
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from random import Random
from typing import Any, NamedTuple

@dataclass(frozen=True, order=True)
class Cell:
    x: int
    y: int

@dataclass
class Level:
    walls: set[int]
"""

HISTORIES = """
class Spot(NamedTuple):
    x: int
    y: float

@dataclass(frozen=True)
class Piece:
    at: Cell
    name: str = field(compare=False)

class Rank(IntEnum):
    LOW = 1
    HIGH = 9

class Written:
    def __init__(self, n: int) -> None:
        self.n = n
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Written) and other.n == self.n
    def __hash__(self) -> int:
        if self.n % 3 == 0:
            return hash((self.n, Cell(1, self.n)))
        return self.n * 31 - 32 if self.n % 3 == 1 else hash(abs(self.n) + 1) ^ hash(5)
    def __repr__(self) -> str:
        return str(self.n)

MAKERS: list[Callable[[int], object]] = [
    lambda n: n,
    lambda n: n * 64,
    lambda n: n * 2**40 - n,
    lambda n: (n + 0.5) * 0.37,
    lambda n: (n, n * 1e300 + 1e299, (n + 0.5) * 1e-300, float("inf"), -1, True, Rank.HIGH)[n % 7],
    lambda n: (n // 7, n % 7),
    lambda n: ((), (n, (n * 2**33, 0.1)), n > 0),
    lambda n: Cell(n // 5, n % 5),
    lambda n: Piece(Cell(n, 0), "pawn"),
    lambda n: Spot(n, 0.5),
    lambda n: frozenset([n, n // 2, n * 8]),
    Written,
]

def history(seed: int) -> list[str]:
    dice = Random(seed)
    make = MAKERS[seed % len(MAKERS)]
    reach = dice.choice([6, 20, 150])
    sets: list[set[object]] = [set(), set(), set()]
    trace = []
    for _ in range(150):
        at = dice.randrange(3)
        a, b = sets[at], dice.choice(sets)
        items = [make(dice.randint(-reach, reach)) for _ in range(dice.choice([1, 2, 5, reach]))]
        table = dict.fromkeys(items, 0)
        others: list[Iterable[object]] = [b, b, items, table, table.keys(), frozenset(items), iter(items)]
        other = dice.choice(others)
        step = dice.randrange(STEP_COUNT)
STEPS
        sets[at] = a
        # Looking makes the table, so mostly do not.
        if dice.random() < 0.3:
            trace.append(f"{seed} {step} {a} {[item for item in b]}")
    return trace

def run() -> str:
    return "\\n".join(line for seed in range(RUNS) for line in history(seed))
"""
STEPS = """
a.add(items[0]) ; [a.add(item) for item in items] ; [a.discard(item) for item in items] ; a.clear()
trace.append(str([a.pop() for _ in items if a])) ; trace.append(str(a and a.pop())) ; a.update(other)
a.update(other, b) ; a.difference_update(other) ; a.intersection_update(other) ; a.intersection_update(b, other)
a.symmetric_difference_update(other) ; a |= b ; a &= b ; a -= b ; a ^= b ; a = a | b ; a = a & b ; a = a - b ; a = a ^ b
a = a.union(other, b) ; a = a.difference(other) ; a = a.difference(b, other) ; a = a.intersection(other)
a = a.symmetric_difference(other) ; a = set(other) ; a = b.copy() ; a = copy.copy(b) ; a = set(items) | b
a = {item for item in other} ; a = set(item for item in b) ; a = {items[0], items[-1]} ; a = {items[0], *other, *b}
a = table.keys() & b ; a = table.keys() | other ; a = table.keys() - other ; a = table.keys() ^ b ; a = b & table.keys()
a = b | table.keys() ; a = b - table.keys() ; a = b ^ table.keys() ; a = table.keys() & dict.fromkeys(b).keys()
trace.append(str([table.items() ^ dict.fromkeys(b, 0).items(), table.items() & dict.fromkeys(b, 0).items()]))
trace.append(str([frozenset(other), frozenset(a) | b, frozenset(a) - b, frozenset(a) ^ b, frozenset(a) & b]))
trace.append(str([frozenset(frozenset(items)), frozenset(items).copy(), frozenset(items).union(), a.difference()]))
a = copy.deepcopy({item for item in b if not isinstance(item, frozenset)})
"""


def assert_same_lines(source, folder):
    assert len(assert_same(source, folder).splitlines()) > 20


def test_any_history_of_operations_gives_cpythons_order(tmp_path):
    steps = [step for line in STEPS.strip().splitlines() for step in line.split(" ; ")]
    branches = "\n".join(f"        if step == {at}:\n            {step}" for at, step in enumerate(steps))
    source = HISTORIES.replace("STEP_COUNT", str(len(steps))).replace("STEPS", branches).replace("RUNS", str(RUNS))
    assert_same_lines(RECORDS + source, tmp_path)


def test_displays_are_built_as_cpython_builds_them(tmp_path):
    needs_python((3, 14))
    dice, lines = Random(1), []
    for number in range(60):
        items = [
            dice.randrange(-9, 99) * dice.choice([1, 8]) for _ in range(dice.choice([2, 3, 4, 5, 7, 12, 22, 30, 31]))
        ]
        text = ", ".join(f"({item}, 2 * 3)" if number % 4 == 0 else str(item) for item in items)
        lines.append(dice.choice([f"{{{text}}}", f"[x for x in {{{text}}}]", f"{{{text}, ZERO}}", f"list({{{text}}})"]))
    assert_same_lines(f"ZERO = 0\ndef run() -> str:\n return '\\n'.join([str({'), str('.join(lines)})])\n", tmp_path)


def test_a_large_set_grows_by_smaller_steps(tmp_path):
    source = "def run() -> str:\n cells = {n * 7919 for n in range(90_000)}\n return str(list(cells)[::3000])\n"
    assert_same(source, tmp_path)


def test_a_set_with_a_string_keeps_the_order_of_adding(tmp_path):
    path = tmp_path / "mixed.py"
    path.write_text(
        "def run() -> str:\n items: set[object] = {9, 2}\n items.discard(2)\n items.update(['a', 1, 0])\n"
        " return f'{items.pop()} {items} {items | {7}}'\n"
    )
    # The dev server's shared runtime has no such order, so there the program brings its own.
    (script,) = compile_files([path], mode="dev")
    path.with_suffix(".mjs").write_text(script.code, encoding="utf-8")
    assert in_node([path.with_suffix(".mjs")]) == ["9 {'a', 1, 0} {'a', 1, 0, 7}"]


BLIND = [
    "print(3 in cells, len(cells), cells <= {1, 2, 3}, bool(cells & {1}), cells == set(), not cells)",
    "print(sorted(cells), sorted(cells, reverse=True), min(cells), max(cells, default=0), sum(cells), any(cells))",
    "print(sorted({(1, 2), (0, 3)}), sorted({Cell(1, 2)}))",
    "cells.add(1); cells.discard(2); cells |= frozenset(cells).union([1]); cells.update(range(3))",
    "table = {1: cells}; table.setdefault(2, set()).add(1); [cells].append(copy.copy(cells))",
    "print([len(each) for each in [cells]], len(Level(cells).walls), own(cells))",
    "a, b = cells, 1; c, d = [cells, cells]",
    "print(list({'a', 'b'}), {('a', 1)}.pop(), Cell(1, 2))",
]
SEEING = [
    "for cell in cells: pass",
    "[cell for cell in cells]",
    "cells.pop()",
    "take = cells.pop",
    "a, b = cells",
    "(a, b), c = cells, 1",
    "[*cells]",
    "own(*cells)",
    "f'{cells}'",
    "'%s' % cells",
    "print([{1: cells}])",
    "print(Level(cells))",
    "sorted(cells, key=abs)",
    "sum({0.1, 0.2})",
    "sorted({frozenset(cells)})",
    "row = [1]; row += cells",
    "row = [1]; row[:] = cells",
    "for a, b in [cells]: pass",
    "loose: Any = cells; list(loose)",
    "wide: list[Iterable[int]] = [cells]; next(iter(wide[0]))",
    "Random().sample(tuple(cells), 1)",
    "assert False, cells",
    "list(map(list, [cells]))",
]


@pytest.fixture(scope="module")
def switches(tmp_path_factory):
    folder, programs = tmp_path_factory.mktemp("sights"), []
    for number, line in enumerate(BLIND + SEEING):
        own = "def own(*values: object) -> int:\n return len(values)"
        (path := folder / f"case{number}.py").write_text(f"{RECORDS}\n{own}\ncells = set([2, 1])\n{line}\n")
        programs.append(Program(path))
    compiled = compile_programs(programs, user_cache() / "compiler")
    assert all(each.modules for each in compiled), render(fault for each in compiled for fault in each.diagnostics)
    return dict(zip(BLIND + SEEING, (each.switches for each in compiled), strict=True))


def test_only_a_program_that_can_see_the_order_pays_for_it(switches):
    assert [line for line, on in switches.items() if on] == SEEING
