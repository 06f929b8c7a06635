"""Everyday code without annotations is left with no value of unknown type, and boxes no floats in its containers."""

import pytest

from gridbuild.compiler.infer.lattice import is_open, nested
from gridbuild.compiler.pipeline import compile_programs
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import render
from gridbuild.support.storage import user_cache

PROGRAMS = {
    "containers": """
import heapq, json, random
from collections import defaultdict, deque
def fill(world):
    for at in range(3):
        world.buckets[at, at].append(at * 0.5)
        world.costs[at][at + 1] += 0.5
        world.nest.setdefault(at, {}).setdefault("k", []).append(at)
        world.counts["a"] = world.counts.get("a", 0) + 1
        world.path = world.path + [at]
        world.seen |= {at}
        world.queue.extend(each * 2 for each in range(at))
        heapq.heappush(world.heap, (0.5, at))
    world.path, world.old = world.old, world.path
    random.shuffle(world.path)
    return json.dumps({"path": world.path, "name": "a"})
class World:
    def __init__(self):
        self.buckets, self.costs = defaultdict(list), defaultdict(lambda: defaultdict(float))
        self.nest, self.counts, self.path, self.old = {}, {}, [], []
        self.seen, self.queue, self.heap = set(), deque(), []
print(fill(World()))
""",
    "callbacks": """
from functools import partial, reduce
class Bus:
    def __init__(self): self.handlers = []
    def on(self, handler): self.handlers.append(handler)
    def emit(self, dt):
        for handler in self.handlers: handler(dt)
class Ship:
    def __init__(self, x): self.x = x
    def move(self, dt): self.x += dt
def fold(modulus, total, item): return (total + item) % modulus
def is_odd(n): return n % 2 == 1
KINDS = {"ship": Ship}
bus, ship = Bus(), KINDS["ship"](0.5)
bus.on(ship.move)
bus.on(lambda dt: ship.move(dt * 2))
bus.emit(0.25)
print(reduce(partial(fold, 7), filter(is_odd, [1, 2]), 0))
""",
    "registry": """
SPELLS = {}
def spell(name):
    def register(function):
        SPELLS[name] = function
        return function
    return register
@spell("fire")
def fire(power): return power * 2.5
@spell("ice")
def ice(power): return power / 2
total = SPELLS["fire"](2) + ice(3)
""",
    "helpers": """
def clamp(v, low, high): return max(low, min(high, v))
def pick(items, at): return items[at % len(items)]
row = pick([[1, 2], [3, 4]], clamp(5, 0, 1))
total = pick(row, 1) + clamp(1.5, 0.0, 1.0) + len(pick(["a"], 0))
""",
    "special_methods": """
import heapq
class Task:
    def __init__(self, due): self.due = due
    def __lt__(self, other): return self.due < other.due
    def __call__(self, by): return self.due + by
    def __neg__(self): return Task(-self.due)
    def __iter__(self): yield self.due
heap = [-Task(at * 0.5) for at in range(3)]
heapq.heapify(heap)
(due,) = heapq.heappop(heap)
later = heap[0](due)
""",
    "classes": """
from enum import Enum
class Way(Enum):
    UP = (0, -1)
    def __init__(self, dx, dy): self.dx, self.dy = dx, dy
class Grid:
    def __init__(self): self.rows = [[0] * 3 for y in range(3)]
    def __getitem__(self, at): return self.rows[at[1]][at[0]]
    def __setitem__(self, at, value): self.rows[at[1]][at[0]] = value
class Vec:
    def __init__(self, x): self.x = x
    def __add__(self, other): return Vec(self.x + other.x)
    def __mul__(self, k):
        if isinstance(k, Vec): return Vec(self.x * k.x)
        return Vec(self.x * k)
def reset():
    global grid
    grid = Grid()
reset()
grid[1, Way.UP.dy] += 1
middle = sum([Vec(1.5)], Vec(0.5)) * 0.5
""",
}


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    folder, kept = tmp_path_factory.mktemp("precision"), []
    for name, text in PROGRAMS.items():
        (folder / f"{name}.py").write_text(text, encoding="utf-8")

    def keep(build):
        slots = build.inference.solver.slots
        unknown = [slot.names[0] for slot in slots if any(map(is_open, nested(slots.told(slot))))]
        kept.append((unknown, build.features.boxed_items))

    programs = [Program(folder / f"{name}.py", exports=True) for name in PROGRAMS]
    for result in compile_programs(programs, user_cache() / "compiler", keep):
        assert not result.diagnostics, render(result.diagnostics)
    return dict(zip(PROGRAMS, kept, strict=True))


@pytest.mark.parametrize("name", PROGRAMS)
def test_every_type_is_found(builds, name):
    assert builds[name] == ([], False)


def test_a_handler_that_gives_a_float_boxes_nothing(tmp_path):
    lines = ["from gridbuild.engine import Loop", "def fall(dt): return dt * 9.8", "Loop().on_step(fall)"]
    (tmp_path / "main.py").write_text("\n".join([*lines, "Loop().on_step(lambda dt: dt * 2)"]), encoding="utf-8")
    kept = []
    (result,) = compile_programs([Program(tmp_path / "main.py")], user_cache() / "compiler", kept.append)
    assert not result.diagnostics and not kept[0].features.boxed_items


def test_a_call_whose_result_is_unused_is_not_warned_of_as_none(tmp_path):
    lines = ["import heapq", "def cost(board): return sum(each for each in board)", "def run() -> None:"]
    lines += ["    heap = [(cost((8, 6)), (8, 6))]", "    board = tuple(list(heapq.heappop(heap)[1]))"]
    (tmp_path / "main.py").write_text("\n".join([*lines, "    heapq.heappush(heap, (cost(board), board))"]))
    (result,) = compile_programs([Program(tmp_path / "main.py", exports=True)], user_cache() / "compiler")
    assert not result.diagnostics
