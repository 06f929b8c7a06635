"""The stuff of a game's rules: chance, state, tables of kinds, and sums on grids."""

import math
import random
from array import array
from collections import deque
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from enum import Enum, IntEnum, StrEnum, auto
from functools import cached_property, total_ordering
from typing import ClassVar, Generic, Literal, Protocol, TypeVar

T = TypeVar("T")
NUMBERS = [at * 37 % 101 for at in range(32)]
WORDS = ["sword", "shield", "potion", "arrow", "bow", "helmet", "ring", "amulet"]
ROWS = ["#..#.##.", "..##..#.", "#.#.#.#.", "........", "####....", ".#.#.#.#", "##..##..", "...#...#"]
score = 0


class Tile(IntEnum):
    FLOOR = 0
    WALL = 1
    WATER = 2


class Mood(Enum):
    CALM = auto()
    WARY = auto()
    ANGRY = auto()


class Element(StrEnum):
    FIRE = "fire"
    ICE = "ice"


class Hurts(Protocol):
    def hurt(self, amount: int) -> int: ...


class Crate:
    made: ClassVar[int] = 0

    def __init__(self, life: int = 9) -> None:
        self._life = life
        Crate.made += 1

    @classmethod
    def sturdy(cls, extra: int) -> "Crate":
        return cls(life=9 + extra)

    @property
    def life(self) -> int:
        return self._life

    @life.setter
    def life(self, value: int) -> None:
        self._life = max(0, min(value, 99))

    @cached_property
    def worth(self) -> int:
        return self._life * 3

    def hurt(self, amount: int) -> int:
        return amount // 2


class Ghost:
    def hurt(self, amount: int) -> int:
        return amount % 3


class Pool(Generic[T]):
    def __init__(self, make: Callable[[], T]) -> None:
        self.make = make
        self.free: list[T] = []

    def take(self) -> T:
        return self.free.pop() if self.free else self.make()

    def __len__(self) -> int:
        return len(self.free)


@total_ordering
class Card:
    def __init__(self, rank: int) -> None:
        self.rank = rank

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self.rank == other.rank

    def __lt__(self, other: "Card") -> bool:
        return self.rank < other.rank


@dataclass(slots=True)
class Hero:
    name: str
    life: int = 9
    items: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Moved:
    by: int


@dataclass(frozen=True)
class Struck:
    power: int
    where: str


@dataclass
class Link:
    value: int
    after: "Link | None" = None


def dice(rounds: int) -> int:
    chance, total = random.Random(7), 0
    for _ in range(rounds):
        total += chance.randint(1, 6) + (chance.random() < 0.3) + int(chance.uniform(0, 9)) + chance.choice(NUMBERS)
    return total


def shuffles(rounds: int) -> int:
    chance, deck = random.Random(7), list(range(24))
    for _ in range(rounds):
        chance.shuffle(deck)
    return deck[0]


def weighted_draws(rounds: int) -> int:
    chance = random.Random(7)
    return sum(len(chance.choices(WORDS, weights=[5, 4, 3, 3, 2, 1, 1, 1])[0]) for _ in range(rounds))


def _reward(points: int) -> None:
    global score
    score = (score + points) % 1000


def module_state(rounds: int) -> int:
    global score
    score = 0
    for turn in range(rounds):
        _reward(turn & 7)
    return score


def class_members(rounds: int) -> int:
    Crate.made = total = 0
    for turn in range(rounds):
        crate = Crate.sturdy(turn & 7)
        crate.life -= 2
        total += crate.life
    return total + Crate.made


def cached_values(rounds: int) -> int:
    crates = [Crate(at) for at in range(8)]
    return sum(crates[turn & 7].worth for turn in range(rounds))


def protocols(rounds: int) -> int:
    things: list[Hurts] = [Crate(), Ghost(), Crate(), Ghost()]
    return sum(things[turn & 3].hurt(turn & 15) for turn in range(rounds))


def pools(rounds: int) -> int:
    pool, total = Pool(Ghost), 0
    for turn in range(rounds):
        ghost = pool.take()
        total += ghost.hurt(turn & 15) + len(pool) + bool(pool)
        pool.free.append(ghost)
    return total


def int_enums(rounds: int) -> int:
    tiles, costs, total = [Tile(number % 3) for number in NUMBERS], [1, 9, 4], 0
    for turn in range(rounds):
        tile = tiles[turn & 31]
        if tile == Tile.WALL or tile > Tile.FLOOR:
            total += costs[tile] + tile
    return total


def enum_tables(rounds: int) -> int:
    after = {Mood.CALM: Mood.WARY, Mood.WARY: Mood.ANGRY, Mood.ANGRY: Mood.CALM}
    damage = {(Element.FIRE, Element.ICE): 3, (Element.ICE, Element.FIRE): 2}
    mood, total, elements = Mood.CALM, 0, list(Element)
    for turn in range(rounds):
        mood = after[mood]
        total += mood.value + damage.get((elements[turn & 1], elements[turn >> 1 & 1]), 1)
    return total


def text_states(rounds: int) -> int:
    state: Literal["idle", "run", "jump"] = "idle"
    total = 0
    for turn in range(rounds):
        match state:
            case "idle":
                state = "run" if turn & 1 else "idle"
            case "run" | "jump" if turn & 2:
                state = "jump"
                total += 1
            case _:
                state = "idle"
    return total


def messages(rounds: int) -> int:
    events: list[Moved | Struck] = [Moved(1), Struck(3, "head"), Moved(-2), Struck(1, "foot")]
    total = 0
    for turn in range(rounds):
        match events[turn & 3]:
            case Moved(by):
                total += by
            case Struck(power, "head"):
                total += 2 * power
            case Struck(power=power):
                total += power
    return total


def ordered_classes(rounds: int) -> int:
    cards = [Card(number) for number in NUMBERS]
    return sum((cards[turn & 31] >= cards[turn % 7]) + max(cards[:4]).rank for turn in range(rounds))


def new_records(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        hero = Hero(WORDS[turn & 7], life=turn & 15)
        hero.items.append("key")
        total += hero.life + len(hero.items)
    return total


def snapshots(rounds: int) -> int:
    hero = Hero("ann", 3, ["key", "map"])
    return sum(len(asdict(hero)) for _ in range(rounds))


def chains(rounds: int) -> int:
    head = None
    for number in NUMBERS:
        head = Link(number, head)
    total = 0
    for _ in range(rounds):
        link = head
        while link:
            total += link.value
            link = link.after
    return total


def trails(rounds: int) -> int:
    trail, total = deque([0.5], maxlen=16), 0.0
    for turn in range(rounds):
        trail.append(turn * 0.25)
        trail.rotate(turn & 1)
        total += sum(trail) / len(trail) - trail[-1]
    return int(total)


def height_maps(rounds: int) -> int:
    heights = array("d", [0.0] * 256)
    for turn in range(rounds):
        at = turn & 255
        heights[at] = (heights[at - 1] + heights[(at + 1) % 256] + (turn & 7)) * 0.25
    return int(sum(heights))


def volumes(rounds: int) -> int:
    cube = [[[0] * 8 for _ in range(8)] for _ in range(8)]
    for turn in range(rounds):
        rest, x = divmod(turn, 8)
        z, y = divmod(rest % 64, 8)
        cube[z][y][x] = (cube[z - 1][y][x] + cube[z][y - 1][x] + x) % 10
    return cube[1][2][3]


def hashes(rounds: int) -> int:
    code = 2166136261
    for turn in range(rounds):
        for letter in WORDS[turn & 7]:
            code = (code ^ ord(letter)) * 16777619 % 2**32
    return code


def windows(rounds: int) -> int:
    return sum(max(NUMBERS[turn & 15 : (turn & 15) + 4]) + sum(NUMBERS[-3:]) for turn in range(rounds))


def text_rows(rounds: int) -> int:
    rows, total = ROWS[:], 0
    for turn in range(rounds):
        y, x = turn & 7, turn % 7
        rows[y] = rows[y][:x] + "#."[turn & 1] + rows[y][x + 1 :]
        total += rows[y].count("#") + all(row[x] == "." for row in rows) + ("##" in rows[y])
    return total


def text_to_grid(rounds: int) -> int:
    total = 0
    for _ in range(rounds):
        grid = [list(row) for row in ROWS]
        total += len([(x, y) for y, row in enumerate(grid) for x, letter in enumerate(row) if letter == "#"])
        total += len("\n".join("".join(row) for row in grid))
    return total


def commands(rounds: int) -> int:
    lines, total = ["  Go north 3", "TAKE ring 1 ", "drop bow 12", "wait here 2"], 0
    for turn in range(rounds):
        verb, noun, amount = lines[turn & 3].strip().lower().split()
        if verb.startswith(("go", "take")) and amount.isdigit():
            total += int(amount) + len(noun.title())
    return total


def nested_tables(rounds: int) -> int:
    kinds = {word: {"cost": at, "weight": at % 3} for at, word in enumerate(WORDS)}
    stats = ["cost", "weight"]
    return sum(kinds[WORDS[turn & 7]][stats[turn & 1]] + kinds.get("axe", {}).get("cost", 0) for turn in range(rounds))


def handler_tables(rounds: int) -> int:
    effects: dict[str, Callable[[int], int]] = {"sword": lambda life: life - 3, "potion": lambda life: life + 5}
    life = 0
    for turn in range(rounds):
        if effect := effects.get(WORDS[turn & 3]):
            life = effect(life) % 100
    return life


def swap_removal(rounds: int) -> int:
    lives = NUMBERS[:16]
    for turn in range(rounds):
        for at in range(len(lives) - 1, -1, -1):
            lives[at] -= 7
            if lives[at] <= 0:
                del lives[at]
        lives.insert(len(lives) // 2, turn % 101)
    return sum(lives)


def steering(rounds: int) -> int:
    x, y, heading = 0.5, 0.5, 0.0
    for turn in range(rounds):
        wanted = math.atan2(turn % 7 - y, turn % 5 - x)
        heading += math.copysign(min(abs(wanted - heading), math.radians(9)), wanted - heading)
        x, y = x + math.cos(heading) * 0.1, y + math.sin(heading) * 0.1
    return math.floor(x) + math.floor(y)


def sorted_names(rounds: int) -> int:
    scores = {word: at * 5 % 7 for at, word in enumerate(WORDS)}
    return sum(len(sorted(scores, key=lambda word: (-scores[word], word))[turn & 7]) for turn in range(rounds))


def bitboards(rounds: int) -> int:
    board = total = 0
    for turn in range(rounds):
        board ^= 1 << turn % 42
        pairs = board & (board >> 7)
        total += bool(pairs & (pairs >> 14)) + (board & 127).bit_count()
    return total
