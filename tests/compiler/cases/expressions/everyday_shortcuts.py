import copy
import heapq
import math
import operator
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import InitVar, dataclass, field, replace
from enum import IntFlag
from functools import cache, reduce
from itertools import accumulate, count, islice, takewhile, zip_longest
from typing import Any, NamedTuple

log: list[object] = []


def attempt(action: Callable[[], object]) -> None:
    try:
        log.append(action())
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        log.append(type(error).__name__)


def noisy(limit: int) -> Iterator[int]:
    for at in range(limit):
        log.append(f"gave {at}")
        yield at


def slices() -> None:
    for start, stop in ((0, 0), (1, 3), (3, 1), (2, 9), (7, 9)):
        source = noisy(5)
        log.append([item for item in islice(source, start, stop)])
        log.append(list(source))
    log.append(sum(islice([4, 5, 6], 2)))
    log.append([pair for pair in enumerate(islice("abcd", 1, 3))])
    log.append([pair for pair in zip(islice([1, 2, 3], 1, 3), count(5, -2))])
    attempt(lambda: [item for item in islice([1], -1)])
    source = noisy(5)
    log.append([item for item in takewhile(lambda item: item < 2, source)])
    log.append(list(source))
    log.append([item for item in takewhile(lambda item: item * item < 30, count())])
    log.append([item for item in islice(filter(lambda item: item % 3 == 0, count(1)), 3)])
    log.append([list(accumulate([3, 0, -3, 4])), list(accumulate([0.5, 1.5, 1.0])), list(accumulate([True, True]))])
    log.append([pair for pair in enumerate(accumulate(item for item in noisy(4) if item != 2))])


@dataclass
class Shot:
    x: float
    power: int
    name: str = field(default="bolt", compare=False)


class Unit:
    pass


def searches() -> None:
    shots = [Shot(at / 2, at % 3, f"n{at}") for at in range(24)]
    shots.remove(Shot(1.0, 2))
    shots.remove(shots[-2])
    log.append((len(shots), shots.index(Shot(2.0, 1)), Shot(1.0, 2) in shots, [shot.name for shot in shots[::5]]))
    attempt(lambda: shots.remove(Shot(9.25, 9)))
    lost = Shot(math.nan, 1)
    log.append([shots[0], lost].index(lost))
    units = [Unit(), Unit(), Unit()]
    second = units[1]
    units.remove(units[0])
    log.append((units.index(second), second in units, Unit() in units, ("a", "b").index("b"), [1, 2].index(True)))
    attempt(lambda: units.index(Unit()))
    cells = [(0, 1), (1, 0), (0, 1)]
    cells.remove((0, 1))
    log.append((cells, cells.index((0, 1))))
    seen = [1]
    seen.extend(item for item in (2, 1, 2, 3) if item not in seen)
    seen.extend(seen)
    log.append(seen)


@dataclass(frozen=True, kw_only=True)
class State:
    life: int
    speed: float = 1.0

    def __post_init__(self) -> None:
        log.append(f"made {self.life}")


@dataclass
class Seeded:
    size: int
    seed: InitVar[int] = 3
    area: int = field(init=False)

    def __post_init__(self, seed: int) -> None:
        self.area = self.size * seed


class Step(NamedTuple):
    cost: int
    node: str


def changed(shot: Shot) -> int:
    shot.x = 7.5
    return 4


def records() -> None:
    shot = Shot(0.5, 1)
    log.append([replace(shot, power=changed(shot)), replace(State(life=3), speed=2.0), replace(Seeded(2), size=5).area])
    log.append(Step(1, "a")._replace(node="b", cost=2))
    steps = [Step(2, "b"), Step(2, "a"), Step(1, "z"), Step(3, "")]
    heapq.heapify(steps)
    log.append([heapq.heappop(steps) for _ in range(4)])
    mixed: list[Any] = [(1, 1), (2, 2), (2, "x"), (3, 3), (4, 4)]
    attempt(lambda: heapq.heappop(mixed))
    log.append(sorted(map(str, mixed)))
    row = [[1], 2.0]
    twice = copy.deepcopy([row, row])
    log.append((twice, twice[0] is twice[1], twice[0] is row, copy.copy(shot)))


@cache
def paths(x: Any, y: Any = None, z: Any = None) -> str:
    return f"{x} {y} {z}"


class Shy:
    size = None

    @property
    def hidden(self) -> int:
        raise AttributeError("hidden")


def others() -> None:
    log.append([paths(1, 2), paths(1.0, 2), paths(True, 2), paths(1, 2, None), paths(1, 2, 0), paths(9000, 2)])
    log.append([paths(2**29 + 16386), paths(float(2**29 + 16386)), paths(-1, -1), paths(16383, 16383)])
    log.append([hasattr(Shy(), "hidden"), hasattr(Shy(), "size"), getattr(Shy(), "hidden", 1), getattr(Shy(), "size", 1)])
    attempt(lambda: getattr(Shy(), "hidden"))
    log.append([angle % 2.5 for angle in (-2.5, -0.25, -1e-300, 2.5, 3.25, 5.0, -3.0)] + [-1.0 % -2.5, 1.0 % -2.5])
    log.append([math.hypot(3, 4), math.hypot(0.0, -0.0), math.hypot(math.inf, math.nan), math.dist((1, 2), (2.5, 0.1))])
    board: tuple[int, ...] = tuple(range(7))
    log.append([board[:0] + board[5:], board[-2:99] + board[:4], board[4:2], board[-99:1], "a😀bc"[::-2]])
    loose: list[Any] = [1, 2.0, True]
    log.append([sum(item for item in loose), sum(item for item in loose[:1]), [int(digit) for digit in "09٣"]])
    attempt(lambda: int(":"))
    log.append([dict(zip("aba", (1.0, 2.5, 3.0))), dict((at % 2, at) for at in range(3)), Counter("abba").most_common(1)])
    items = [1]
    walker = iter(items)
    log.append(list(walker))
    items.append(2)
    log.append(list(walker))


def cells() -> None:
    far = [(0, 0), (-1, -1), (8191, -8192), (8192, 0), (2**32, 0), (3, 4)]
    for size in (3, 6):
        table, taken = {cell: at for at, cell in enumerate(far[:size])}, set(far[:size])
        for x, y in [*far, (0, 0)]:
            log.append(((x, y) in table, table.pop((x, y), None), (x, y) in taken))
            attempt(lambda: table.pop((x, y)))
            attempt(lambda: taken.remove((x, y)))
            taken.discard((x, y))
        log.append((table, len(taken)))
    blocks = {(-256, 255, -1): 1, (0, 0, 0): 2}
    blocks[1, 1, 1] = blocks.pop((0, 0, 0))
    log.append([(place, block) for place, block in blocks.items()] + [(place, 0) for place in blocks])


class Tally:
    made = 0

    @classmethod
    def named(cls) -> str:
        return cls.__name__


class Heir(Tally):
    pass


def numbers() -> None:
    row, text = [5, 6, 7], "a😀c"
    for at in range(-3, 6):
        try:
            row[at - 1] += 1
            log.append((row[at - 1], row[-at], row[~at], text[at - 1], "abc"[at - 1]))
        except IndexError:
            log.append(at)
    for code in (0, -5, 2**31, 2**32 - 1, 2**52 + 3, -(2**40)):
        log.append([(code ^ 97) * 16777619 % 2**32, (code | 3) * 31 & 255, (code ^ 1) * 1000003 % 1009])
    Tally.made += 1
    Heir.made += 2
    log.append((Tally.made, Heir.made, Tally.named(), Heir.named(), Tally().named()))
    log.append([(word.title(), word.capitalize(), word.strip()) for word in ("", "aB", "a1b c", "\x1c ſ\x85", "\u212aa")])


class Side(IntFlag):
    NORTH = 1
    EAST = 2
    BOTH = 3


def flags() -> None:
    worn = [Side.NORTH, Side.EAST, Side(8)]
    whole = reduce(operator.or_, worn, Side(0))
    log.append([whole, int(whole), list(whole), len(whole), list(Side), reduce(operator.and_, worn[:1]), [*range(worn[1])]])
    log.append([sum(side for side in worn), (whole == 11) + (whole == 3) * 2, "\u00e9a".translate({97: None, 233: "e!"})])
    log.append([list(zip_longest(noisy(1), "ab", fillvalue=0.0)), list(zip_longest()), list(zip_longest([], []))])


def run() -> str:
    for part in (slices, searches, records, others, cells, numbers, flags):
        part()
    return "\n".join(map(repr, log))
