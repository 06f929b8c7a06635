"""Dicts, sets and the containers of the library. The twins pack their cells into ints."""

import heapq
from bisect import bisect_left, insort
from collections import Counter, OrderedDict, defaultdict, deque
from copy import deepcopy
from dataclasses import dataclass
from typing import NamedTuple, TypedDict

NAMES = ["gold", "wood", "iron", "herb", "coal", "fish", "wool", "clay"]
PRICES = {name: at + 1 for at, name in enumerate(NAMES)}


class Cell(NamedTuple):
    x: int
    y: int


@dataclass(frozen=True)
class Spot:
    x: int
    y: int


class Shot(TypedDict):
    x: float
    speed: float
    hits: int


def cell_keys(rounds: int) -> int:
    seen: dict[tuple[int, int], int] = {}
    for turn in range(rounds):
        x, y = turn % 37, turn % 41
        seen[x, y] = seen.get((x, y), 0) + ((x + 1, y) in seen)
    return sum(seen.values())


def voxel_keys(rounds: int) -> int:
    blocks = {(x, y, z): x + y for x in range(12) for y in range(12) for z in range(12) if (x + y + z) % 3}
    total = 0
    for turn in range(rounds):
        place = (turn % 11, turn % 13, turn % 7)
        if place in blocks:
            total += blocks[place]
    return total


def cell_sets(rounds: int) -> int:
    taken: set[tuple[int, int]] = set()
    for turn in range(rounds):
        cell = (turn % 37, turn % 41)
        if cell in taken:
            taken.remove(cell)
        else:
            taken.add(cell)
    return len(taken)


def named_tuple_keys(rounds: int) -> int:
    seen: dict[Cell, int] = {}
    for turn in range(rounds):
        cell = Cell(turn % 37, turn % 41)
        seen[cell] = seen.get(cell, 0) + 1
    return len(seen)


def dataclass_keys(rounds: int) -> int:
    seen: dict[Spot, int] = {}
    for turn in range(rounds):
        spot = Spot(turn % 37, turn % 41)
        seen[spot] = seen.get(spot, 0) + 1
    return len(seen)


def int_keys(rounds: int) -> int:
    seen: dict[int, int] = {}
    for turn in range(rounds):
        seen[turn % 1009] = seen.get(turn % 997, 0) + 1 & 255
    return sum(seen.values())


def name_keys(rounds: int) -> int:
    stock = dict.fromkeys(NAMES, 0)
    for turn in range(rounds):
        name = NAMES[turn & 7]
        if name in PRICES:
            stock[name] += PRICES[name]
    return stock["iron"]


def dict_loops(rounds: int) -> int:
    total = 0
    for _ in range(rounds):
        for name, price in PRICES.items():
            total += price if name != "iron" else 0
        total += sum(PRICES.values()) + (max(PRICES, key=lambda name: PRICES[name]) == "clay")
    return total


def dict_copies(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        dearer = {name: price + turn for name, price in PRICES.items()}
        total += {**dearer, "gold": 1}["wood"] + dearer.copy()["iron"]
    return total


def typed_dicts(rounds: int) -> int:
    shots = [Shot(x=0.5, speed=at + 0.25, hits=0) for at in range(16)]
    for turn in range(rounds):
        shot = shots[turn & 15]
        shot["x"] += shot["speed"]
        if shot["x"] > 100:
            shot["x"] = 0.5
            shot["hits"] += 1
    return sum(shot["hits"] for shot in shots)


def dict_records(rounds: int) -> int:
    units = [{"x": at, "y": 0, "life": 9} for at in range(16)]
    for turn in range(rounds):
        unit = units[turn & 15]
        unit["y"] += unit["x"]
        unit["life"] -= 1
        if unit["life"] == 0:
            units[turn & 15] = {"x": turn & 7, "y": 0, "life": 9}
    return sum(unit["y"] for unit in units)


def set_algebra(rounds: int) -> int:
    evens, thirds = set(range(0, 24, 2)), set(range(0, 24, 3))
    return sum(
        len(evens & thirds) + len(evens | thirds) + len(evens - thirds) + (thirds <= evens) for _ in range(rounds)
    )


def counting(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        counts = Counter(NAMES[at * turn & 7] for at in range(12))
        counts["gold"] += 1
        total += counts.most_common(1)[0][1]
    return total


def grouping(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        groups: defaultdict[int, list[int]] = defaultdict(list)
        for at in range(16):
            groups[at * turn & 7].append(at)
        total += len(groups)
    return total


def recent(rounds: int) -> int:
    kept: OrderedDict[int, int] = OrderedDict()
    for turn in range(rounds):
        key = turn % 7 * (turn % 11)
        kept[key] = turn
        kept.move_to_end(key)
        if len(kept) > 16:
            kept.popitem(last=False)
    return sum(kept)


def queues(rounds: int) -> int:
    trail: deque[int] = deque(maxlen=8)
    total = 0
    for turn in range(rounds):
        trail.append(turn & 15)
        for item in trail:
            total += item
        if trail and turn % 3 == 0:
            total += trail.popleft()
    return total


def heaps(rounds: int) -> int:
    heap = [(at * 7.5, at) for at in range(64)]
    total = 0
    for turn in range(rounds):
        time, who = heapq.heappop(heap)
        heapq.heappush(heap, (time + turn % 89 + 0.5, who))
        total += who
    return total


def bisecting(rounds: int) -> int:
    scores, total = list(range(0, 640, 10)), 0
    for turn in range(rounds):
        total += bisect_left(scores, turn % 700)
        if turn & 15 == 0:
            insort(scores, turn % 640)
            scores.pop()
    return total


def deep_copies(rounds: int) -> int:
    board = [[x * y for x in range(6)] for y in range(6)]
    return sum(deepcopy(board)[turn % 6][3] for turn in range(rounds))
