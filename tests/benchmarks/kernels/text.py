"""Strings."""

import json
import re

ROWS = ["".join("#" if (x * 7 + y * 3) % 5 == 0 else "." for x in range(40)) for y in range(16)]
WORDS = ["north", "lantern", "take", "dragon", "open", "cellar", "key", "sword"]
COMMAND = re.compile(r"([a-z]+) ([0-9]+)")


def text_grid(rounds: int) -> int:
    return sum(ROWS[turn & 15][turn % len(ROWS[0])] == "#" for turn in range(rounds))


def characters(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        for at, letter in enumerate(WORDS[turn & 7]):
            total += ord(letter) * at + (letter in "aeiou")
    return total


def character_kinds(rounds: int) -> int:
    return sum(letter.isdigit() + letter.isalpha() + letter.isspace() for _ in range(rounds) for letter in "go 12 N")


def splicing(rounds: int) -> int:
    row, total = ROWS[0], 0
    for turn in range(rounds):
        at = turn % 40
        row = row[:at] + ".#"[turn % 3 & 1] + row[at + 1 :]
        total += row[-1] == "#"
    return total


def reversing(rounds: int) -> int:
    return sum(WORDS[turn & 7][::-1] < WORDS[turn * 3 & 7] for turn in range(rounds))


def formatting(rounds: int) -> int:
    return sum(len(f"{WORDS[turn & 7]:<8}{turn:>6} {turn * 0.37:.1f} {turn % 60:02d}") for turn in range(rounds))


def percent_formatting(rounds: int) -> int:
    return sum(len("%s has %d" % (WORDS[turn & 7], turn)) for turn in range(rounds))  # noqa: UP031


def splitting(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        verb, count = f" {WORDS[turn & 7]} {turn & 255} ".strip().upper().split()
        total += int(count) + verb.startswith("N") + len(",".join([verb, count]).split(","))
    return total


def searching(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        row = ROWS[turn & 15]
        total += row.find("#") + row.count("#") + row.endswith(".") + len(row.replace("#", ""))
    return total


def building(rounds: int) -> int:
    return sum(len("".join(chr(97 + (turn + at) % 26) for at in range(8)) + "-" * (turn & 3)) for turn in range(rounds))


def patterns(rounds: int) -> int:
    lines = [f"{word} {at}" for at, word in enumerate(WORDS)]
    return sum(int(found.group(2)) for turn in range(rounds) if (found := COMMAND.match(lines[turn & 7])))


def saving(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        total += json.loads(json.dumps({"level": turn & 7, "items": WORDS, "place": [1.5, 2.5]}))["level"]
    return total
