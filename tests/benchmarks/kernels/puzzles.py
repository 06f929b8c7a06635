"""Flags, words and short lists, as puzzle and card games use them."""

import operator
from bisect import bisect_left, insort
from collections import Counter
from enum import Flag, IntFlag, auto
from functools import partial, reduce
from itertools import groupby, zip_longest

NUMBERS = [at * 37 % 101 for at in range(32)]
WORDS = ["sword", "shield", "potion", "arrow", "bow", "helmet", "ring", "amulet"]
SHIFTED = str.maketrans("aeiou", "eioua")


class Effect(Flag):
    BURNING = auto()
    FROZEN = auto()
    SHIELDED = auto()
    HASTED = auto()


class Side(IntFlag):
    NORTH = 1
    EAST = 2
    SOUTH = 4
    WEST = 8


class Dial:
    def __init__(self, size: int) -> None:
        self.size = size

    def turned(self, by: int, at: int) -> int:
        return (at + by) % self.size


def flag_members(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        effects = Effect(turn & 15)
        for effect in effects:
            total += effect.value
        total += len(effects) + sum(each in effects for each in Effect)
    return total


def flag_tables(rounds: int) -> int:
    costs = {Effect.BURNING: 3, Effect.FROZEN: 5, Effect.BURNING | Effect.FROZEN: 9}
    worn = [[Effect.BURNING], [Effect.FROZEN, Effect.BURNING], [Effect.HASTED, Effect.FROZEN], []]
    return sum(costs.get(reduce(operator.or_, worn[turn & 3], Effect(0)), 1) for turn in range(rounds))


def maze_walls(rounds: int) -> int:
    walls, sides = [Side(number & 15) for number in NUMBERS], list(Side)
    facing = {Side.NORTH: Side.SOUTH, Side.SOUTH: Side.NORTH, Side.EAST: Side.WEST, Side.WEST: Side.EAST}
    total = 0
    for turn in range(rounds):
        side = sides[turn % 7 & 3]
        if walls[turn & 31] & side:
            walls[turn & 31] &= ~side
            total += int(walls[turn & 31]) + (walls[turn & 31] == 0)
        else:
            walls[turn & 31] |= facing[side] | side
    return total


def timelines(rounds: int) -> int:
    due = [(at * 6, at) for at in range(16)]
    total = 0
    for turn in range(rounds):
        time, who = due.pop(0)
        insort(due, (time + turn % 89 + 1, who))
        total += bisect_left(due, time + 40, key=lambda entry: entry[0])
    return total


def edit_distances(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        first, second = WORDS[turn & 7], WORDS[turn % 7]
        row = list(range(len(second) + 1))
        for i, a in enumerate(first, 1):
            below = [i]
            for j, b in enumerate(second):
                below.append(min(row[j + 1] + 1, below[-1] + 1, row[j] + (a != b)))
            row = below
        total += row[-1]
    return total


def guesses(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        guess, answer = WORDS[turn & 7], WORDS[turn % 7]
        total += sum(a == b for a, b in zip(guess, answer, strict=False)) + (Counter(guess) & Counter(answer)).total()
    return total


def translations(rounds: int) -> int:
    return sum("".join(reversed(WORDS[turn & 7].translate(SHIFTED))).find("e") for turn in range(rounds))


def run_lengths(rounds: int) -> int:
    rows = ["aaabccdd", "abababab", "ccccccdd", "abbbbbba"]
    return sum(max(len(list(run)) for _, run in groupby(rows[turn & 3])) for turn in range(rounds))


def padded_pairs(rounds: int) -> int:
    return sum(a * b for turn in range(rounds) for a, b in zip_longest(NUMBERS[: turn & 7], (3, 4, 5), fillvalue=1))


def partial_methods(rounds: int) -> int:
    dial = Dial(40)
    moves = [partial(dial.turned, by) for by in (3, 7, 11, 19)]
    return sum(reduce(lambda at, move: move(at), moves, turn & 31) for turn in range(rounds))


def folded_pairs(rounds: int) -> int:
    steps = [(1, 0), (0, 1), (1, 1), (-1, 2)]
    return sum(reduce(lambda at, by: (at[0] + by[0], at[1] + by[1]), steps, (turn & 7, 0))[0] for turn in range(rounds))


def rotations(rounds: int) -> int:
    hand, total = NUMBERS[:5], 0
    for turn in range(rounds):
        hand = hand[1:] + hand[:1]
        total += (hand == hand[::-1]) + (hand < NUMBERS[:5]) + [*hand[: turn & 3], 7][-1]
    return total


def paths(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        path: list[int] = []
        for step in range(6):
            if (step + turn) & 7 not in path:
                path = path + [(step * turn) & 7]  # noqa: RUF005
        total += len(path)
    return total


def flattening(rounds: int) -> int:
    rows = [NUMBERS[at : at + 4] for at in range(4)]
    total = 0
    for turn in range(rounds):
        flat = [item for row in rows for item in row]
        total += flat.index(max(flat)) + [flat[at::4] for at in range(4)][turn & 3][1]
    return total


def small_sorts(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        low, middle, high = sorted([turn % 7, turn % 5, turn % 3])
        total += high - low + middle
    return total


def frozen_keys(rounds: int) -> int:
    return len({frozenset((turn % 7, turn % 11)) for turn in range(rounds)})


def small_sets(rounds: int) -> int:
    digits, total = set(range(1, 10)), 0
    for turn in range(rounds):
        total += len(digits - {NUMBERS[(turn + at) & 31] % 10 for at in range(4)} - {turn % 9})
    return total
