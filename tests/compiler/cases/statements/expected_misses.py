"""Subscripts at the start of a `try`, which are tested for a miss before they are tried."""

from collections import Counter, defaultdict
from enum import Enum

LOG: list[str] = []


class Way(Enum):
    UP = 1
    DOWN = 2


class Lazy(dict[str, dict[str, int]]):
    def __missing__(self, key: str) -> dict[str, int]:
        LOG.append(key)
        return {"a": len(LOG)}


class Tile:
    def __init__(self, height: int) -> None:
        self.height = height


class Board:
    def __init__(self) -> None:
        self.rows = [[Tile(x + 10 * y) for x in range(2 + y)] for y in range(2)]
        self.total = 0

    def height(self, x: int, y: int) -> int:
        try:
            return self.rows[y][x].height
        except IndexError:
            return -1

    def add(self, costs: dict[tuple[int, int], int], x: int) -> str:
        try:
            self.total += costs[x, x + 1]
        except ValueError:
            return "value"
        except (IndexError, KeyError):
            return "missed"
        else:
            return "found"
        finally:
            LOG.append(f"{self.total}")


def nested(tables: dict[str, dict[str, int]], outer: str, inner: str) -> int:
    try:
        found = tables[outer][inner]
    except KeyError:
        found = -1
    return found


def mixed(rows: list[dict[Way, list[int]]], at: int, way: Way, place: int) -> str:
    try:
        try:
            if rows[at][way][place] > 0 and rows[at + 1]:
                return "high"
        except KeyError:
            return "key"
    except LookupError:
        return "index"
    return "low"


def counted(counts: dict[str, int], text: str) -> str:
    for letter in text:
        try:
            counts[letter] += 1
        except KeyError:
            if letter == "!":
                break
            counts[letter] = 10
            continue
        LOG.append(letter)
    return str(sorted(counts.items()))


def loud(value: int) -> int:
    LOG.append(f"loud {value}")
    return value


def in_order(items: list[int], at: int, by: int) -> str:
    seen: list[int] = []
    try:
        seen.append(loud(1) + items[at])
    except IndexError:
        seen.append(-1)
    try:
        seen.append(items[loud(at)])
    except IndexError:
        seen.append(-2)
    try:
        seen.append(1 // by + items[at])
    except IndexError:
        seen.append(-3)
    except ZeroDivisionError:
        seen.append(-4)
    try:
        seen.append(max(items[0], items[at]))
    except IndexError as error:
        seen.append(len(error.args))
    return str(seen)


def from_the_handler(items: list[int], at: int) -> str:
    try:
        try:
            return str(items[at])
        except IndexError:
            return str(items[at + 5])
    except Exception:
        return "again"


def run() -> str:
    board = Board()
    out: list[object] = [board.height(x, y) for y in range(-3, 3) for x in range(-4, 4)]
    out += [board.add({(1, 2): 5, (20000, 20001): 7}, x) for x in (0, 1, 20000)]
    for tables in ({"t": {"a": 1}}, Lazy(), defaultdict(dict)):
        out += [nested(tables, outer, inner) for outer in "tu" for inner in "ab"]
        out.append(len(tables))
    rows = [{Way.UP: [0, 1]}, {Way.DOWN: [2]}]
    out += [mixed(rows, at, way, place) for at in (0, 1, 2) for way in Way for place in (0, 1, 2)]
    out += [counted(counts, "abab!a") for counts in ({}, Counter(), defaultdict(int))]
    out += [in_order([7, 8], at, by) for at in (1, 2, -2, -3) for by in (0, 1)]
    out += [from_the_handler([1], at) for at in (0, -5, 1)]
    return f"{out} {LOG}"
