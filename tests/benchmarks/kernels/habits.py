"""What people write in a game's loop without a second thought."""

import copy
import heapq
import math
from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from itertools import count, permutations, takewhile
from typing import NamedTuple

NUMBERS = [at * 37 % 101 for at in range(32)]
REALS = [at * 0.37 % 5 for at in range(32)]
WORDS = ["sword", "shield", "potion", "arrow", "bow", "helmet", "ring", "amulet"]
GRID = [[(x * y + x) % 7 for x in range(8)] for y in range(8)]
Triple = tuple[float, float, float]


class Way(Enum):
    NORTH = (0, -1)
    EAST = (1, 0)
    SOUTH = (0, 1)
    WEST = (-1, 0)


class Unit:
    def __init__(self, x: int) -> None:
        self.x = x
        self.alive = True


@dataclass
class Shot:
    x: float
    y: float
    power: int


@dataclass(order=True)
class Job:
    due: int
    number: int
    name: str = field(compare=False)


class Step(NamedTuple):
    cost: int
    node: int


class Spot:
    def __init__(self, x: int, y: int) -> None:
        self.x, self.y = x, y

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Spot) and (self.x, self.y) == (other.x, other.y)

    def __hash__(self) -> int:
        return hash((self.x, self.y))


class Board:
    def __init__(self) -> None:
        self.cells = [0] * 64

    def __getitem__(self, at: tuple[int, int]) -> int:
        x, y = at
        return self.cells[y * 8 + x]

    def __setitem__(self, at: tuple[int, int], value: int) -> None:
        self.cells[at[1] * 8 + at[0]] = value

    def __iter__(self) -> Iterator[int]:
        return iter(self.cells)


class Tree:
    def __init__(self, depth: int) -> None:
        self.depth = depth
        self.children = [Tree(depth - 1) for _ in range(2)] if depth else []

    def walk(self) -> Iterator["Tree"]:
        yield self
        for child in self.children:
            yield from child.walk()


def _added(a: Triple, b: Triple) -> Triple:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2])


def _around(x: int, y: int) -> Iterator[tuple[int, int]]:
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        if 0 <= x + dx < 8 and 0 <= y + dy < 8:
            yield x + dx, y + dy


def float_triples(rounds: int) -> int:
    places: list[Triple] = [(at * 0.5, 0.5, 1.5) for at in range(16)]
    for turn in range(rounds):
        places[turn & 15] = _added(places[turn & 15], (0.25, 0.5, -0.125))
    return int(places[3][1])


def zipped_tuples(rounds: int) -> int:
    place: tuple[float, ...] = (0.5, 1.5, 2.5)
    for _ in range(rounds):
        place = tuple(a + b * 0.5 for a, b in zip(place, (1.5, 0.25, 0.75), strict=False))
    return int(place[1])


def matrices(rounds: int) -> int:
    turn, at = [[0.6, 0.8, 0.0], [-0.8, 0.6, 0.0], [0.0, 0.0, 1.0]], [1.5, 2.5, 3.5]
    for _ in range(rounds):
        at = [sum(row[k] * at[k] for k in range(3)) for row in turn]
    return int(at[2])


def best_key(rounds: int) -> int:
    scores = {word: at * 5 % 7 for at, word in enumerate(WORDS)}
    return sum(len(max(scores, key=lambda word: scores[word])) for _ in range(rounds))


def tallies(rounds: int) -> int:
    plain: dict[str, int] = {}
    lazy: defaultdict[str, int] = defaultdict(int)
    counter: Counter[str] = Counter()
    for turn in range(rounds):
        word = WORDS[turn & 7]
        plain[word] = plain.get(word, 0) + 1
        lazy[word] += 2
        counter[word] += 3
    return plain["bow"] + lazy["bow"] + counter["bow"]


def sorted_items(rounds: int) -> int:
    scores = {word: at * 5 % 7 for at, word in enumerate(WORDS)}
    return sum(sorted(scores.items(), key=lambda pair: pair[1], reverse=True)[turn & 7][1] for turn in range(rounds))


def commonest(rounds: int) -> int:
    return sum(Counter(GRID[turn & 7]).most_common(1)[0][1] for turn in range(rounds))


def removing_objects(rounds: int) -> int:
    units = [Unit(at) for at in range(24)]
    for turn in range(rounds):
        unit = units[turn * 7 % 24]
        units.remove(unit)
        units.append(unit)
    return units[3].x


def removing_records(rounds: int) -> int:
    shots = [Shot(at * 0.5, 1.5, at) for at in range(24)]
    for turn in range(rounds):
        shot = shots[turn * 7 % 24]
        shots.remove(shot)
        shots.append(shot)
    return shots[3].power


def enum_values(rounds: int) -> int:
    ways, x, y = list(Way), 0, 0
    way = Way.NORTH
    for turn in range(rounds):
        way = ways[(ways.index(way) + (turn & 1) + 1) % 4]
        dx, dy = way.value
        x, y = x + dx, y + dy * 2
    return x + y


def record_heaps(rounds: int) -> int:
    jobs = [Job(at * 3, at, "walk") for at in range(64)]
    for turn in range(rounds):
        job = heapq.heappop(jobs)
        heapq.heappush(jobs, Job(job.due + turn % 89 + 1, job.number, job.name))
    return jobs[0].due


def named_heaps(rounds: int) -> int:
    steps = [Step(at * 3, at) for at in range(64)]
    for turn in range(rounds):
        step = heapq.heappop(steps)
        heapq.heappush(steps, Step(step.cost + turn % 89 + 1, step.node))
    return steps[0].cost


def mixed_keys(rounds: int) -> int:
    seen: dict[tuple[str, int], int] = {}
    for turn in range(rounds):
        key = (WORDS[turn & 7], turn % 13)
        seen[key] = seen.get(key, 0) + 1
    return len(seen)


def long_keys(rounds: int) -> int:
    seen: set[tuple[int, int, int, int]] = set()
    found = 0
    for turn in range(rounds):
        state = (turn % 7, turn % 11, turn & 3, turn % 5)
        if state in seen:
            found += 1
        else:
            seen.add(state)
    return found


def nested_keys(rounds: int) -> int:
    ways, seen = list(Way), dict[tuple[tuple[int, int], Way], int]()
    for turn in range(rounds):
        key = ((turn % 13, turn % 11), ways[turn & 3])
        seen[key] = seen.get(key, 0) + 1
    return len(seen)


def own_hashes(rounds: int) -> int:
    seen: dict[Spot, int] = {}
    for turn in range(rounds):
        spot = Spot(turn % 37, turn % 41)
        seen[spot] = seen.get(spot, 0) + 1
    return len(seen)


def anagrams(rounds: int) -> int:
    return sum("".join(sorted(WORDS[turn & 7])).index(WORDS[turn & 7][0]) for turn in range(rounds))


def ciphers(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        text = ""
        for letter in WORDS[turn & 7][::-1]:
            text += chr((ord(letter) - 97 + turn) % 26 + 97)
        total += text.count("a")
    return total


def digits(rounds: int) -> int:
    return sum(sum(int(digit) for digit in str(turn * 13 % 100000)) for turn in range(rounds))


def congruences(rounds: int) -> int:
    seed, mixed = 1, 2463534242
    for _ in range(rounds):
        seed = (seed * 1103515245 + 12345) % 2**31
        mixed ^= (mixed << 13) & 0xFFFFFFFF
        mixed ^= mixed >> 17
        mixed ^= (mixed << 5) & 0xFFFFFFFF
    return seed + mixed


def shallow_copies(rounds: int) -> int:
    shot, total = Shot(0.5, 1.5, 3), 0
    for turn in range(rounds):
        shot = copy.copy(shot)
        shot.power = turn & 7
        total += shot.power
    return total


def distances(rounds: int) -> int:
    total = 0.0
    for turn in range(rounds):
        x, y = REALS[turn & 31], REALS[turn >> 5 & 31]
        total += math.hypot(x, y) + (x**2 + y**2) ** 0.5 + math.dist((x, y), (1.5, 2.5))
    return int(total)


def own_subscripts(rounds: int) -> int:
    board = Board()
    for turn in range(rounds):
        board[turn & 7, turn >> 3 & 7] = (board[turn % 7, turn % 5] + turn) & 255
    return sum(board)


def own_iterators(rounds: int) -> int:
    board, total = Board(), 0
    for turn in range(rounds):
        board[turn & 7, 3] = turn & 3
        for cell in board:
            total += cell
    return total


def grid_summaries(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        total += max(max(row) for row in GRID) + sum(map(sum, GRID)) + GRID[turn & 7].count(0) + min(GRID[turn & 7])
    return total


def float_extremes(rounds: int) -> int:
    return int(sum(max(REALS) - min(REALS) + sum(REALS) / len(REALS) for _ in range(rounds)))


def distinct(rounds: int) -> int:
    return sum(len(set(GRID[turn & 7])) + len(set(WORDS[turn & 7])) for turn in range(rounds))


def zipped_dicts(rounds: int) -> int:
    return sum(dict(zip(WORDS, GRID[turn & 7], strict=True))["bow"] for turn in range(rounds))


def routes(rounds: int) -> int:
    return sum(min(a * b + c - d for a, b, c, d in permutations(GRID[turn & 7][:4])) for turn in range(rounds))


def endless(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        for step in count(turn & 7):
            if step > 12:
                break
            total += step
        total += sum(takewhile(lambda number: number < 95, NUMBERS))
    return total


def kept_in_order(rounds: int) -> int:
    best = list(range(16))
    for turn in range(rounds):
        insort(best, turn * 37 % 101)
        best.pop(0 if turn & 1 else -1)
    return sum(best)


def sorting_objects(rounds: int) -> int:
    units = [Unit(number) for number in NUMBERS]
    for turn in range(rounds):
        units[turn & 31].x = turn * 37 % 101
        units.sort(key=lambda unit: unit.x)
    return units[5].x


def smallest(rounds: int) -> int:
    units = [Unit(number) for number in NUMBERS]
    return sum(heapq.nsmallest(3, units, key=lambda unit: abs(unit.x - (turn & 63)))[2].x for turn in range(rounds))


def tree_walks(rounds: int) -> int:
    tree = Tree(3)
    return sum(node.depth for _ in range(rounds) for node in tree.walk())


def generated_neighbours(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        for x, y in _around(turn & 7, turn >> 3 & 7):
            total += GRID[y][x]
    return total


def extending(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        made = [turn & 7]
        made.extend(GRID[turn & 7])
        made.extend(item * 2 for item in GRID[3])
        made += [1, 2]
        total += len([*made, 1])
    return total


def list_keys(rounds: int) -> int:
    seen: set[tuple[int, ...]] = set()
    board = GRID[1][:]
    for turn in range(rounds):
        board[turn & 7] = turn % 3
        seen.add(tuple(board))
    return len(seen)


def wrapped_angles(rounds: int) -> int:
    angle, total = 0.0, 0
    for turn in range(rounds):
        angle = (angle + REALS[turn & 31] - 2.5) % math.tau
        total += int(angle // 0.75)
    return total


def dict_pruning(rounds: int) -> int:
    timers = {word: at + 1 for at, word in enumerate(WORDS)}
    for turn in range(rounds):
        for name in list(timers):
            timers[name] -= 1
            if timers[name] <= 0:
                del timers[name]
        timers.setdefault(WORDS[turn & 7], 7)
    return sum(timers.values())
