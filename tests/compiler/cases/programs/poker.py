"""Rounds of hold'em between scripted players."""

import random
from abc import ABC, abstractmethod
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from enum import Enum, IntEnum, auto, unique
from functools import cached_property, total_ordering
from itertools import combinations, groupby, product
from typing import Any, Literal, Optional, Self

Move = Literal["fold", "call", "raise"]
RANKS = dict(zip(range(2, 15), "23456789TJQKA"))


@unique
class Suit(str, Enum):
    CLUBS = "♣"
    DIAMONDS = "♦"
    HEARTS = "♥"
    SPADES = "♠"


class Kind(IntEnum):
    HIGH_CARD = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    TRIPS = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    QUADS = auto()

    def __str__(self) -> str:
        return self.name.replace("_", " ").lower()


@dataclass(frozen=True, order=True)
class Card:
    rank: int
    suit: Suit

    def __repr__(self) -> str:
        return RANKS[self.rank] + self.suit.value

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls({v: k for k, v in RANKS.items()}[text[0]], Suit(text[1:]))


@total_ordering
class Hand:
    SHAPES: dict[tuple[int, ...], Kind] = {
        (4, 1): Kind.QUADS,
        (3, 2): Kind.FULL_HOUSE,
        (3, 1, 1): Kind.TRIPS,
        (2, 2, 1): Kind.TWO_PAIR,
        (2, 1, 1, 1): Kind.PAIR,
    }

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(sorted(cards, reverse=True))

    @cached_property
    def score(self) -> tuple[Kind, tuple[int, ...]]:
        groups = sorted(((n, r) for r, n in Counter(c.rank for c in self.cards).items()), reverse=True)
        shape, ranks = zip(*groups)
        if shape in self.SHAPES:
            return self.SHAPES[shape], ranks
        if len({card.suit for card in self.cards}) == 1:
            return Kind.FLUSH, ranks
        return Kind.STRAIGHT if ranks[0] - ranks[-1] == 4 else Kind.HIGH_CARD, ranks

    def __eq__(self, other: object) -> bool:
        return self.score == other.score if isinstance(other, Hand) else NotImplemented

    def __lt__(self, other: "Hand") -> bool:
        return self.score < other.score

    def __format__(self, spec: str) -> str:
        return format(f"{self.score[0]} {self.cards}", spec)


@dataclass
class Record:
    wins: int = 0
    pots: list[int] = field(default_factory=list)


class Player(ABC):
    def __init__(self, name: Optional[str] = None, *, chips: int = 1000) -> None:
        self.name = name or type(self).__name__
        self.chips = chips
        self.hole: list[Card] = []

    @abstractmethod
    def decide(self, board: Sequence[Card]) -> Move: ...

    def best(self, board: Sequence[Card]) -> Hand:
        return max(map(Hand, combinations([*self.hole, *board], 5)))

    def pay(self, amount: int) -> int:
        paid = min(amount, self.chips)
        self.chips -= paid
        return paid


class Rock(Player):
    def decide(self, board: Sequence[Card]) -> Move:
        return "call" if self.best(board).score[0] >= Kind.PAIR else "fold"


class Maniac(Player):
    def __init__(self, *args: Any, nerve: float = 0.5, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.nerve = nerve

    def decide(self, board: Sequence[Card]) -> Move:
        moves: list[Move] = ["call", "raise"]
        (move,) = random.choices(moves, weights=[1 - self.nerve, self.nerve])
        return move


def run() -> str:
    random.seed(2024)
    seats = deque([Rock(), Maniac("Mo", nerve=0.8), Maniac(chips=1500), Rock("Flint")])
    records: defaultdict[str, Record] = defaultdict(Record)
    kinds: list[Kind] = []
    log = [f"{Hand(map(Card.parse, 'A♠ K♠ 2♠ 7♠ 9♠'.split())):*^50}"]
    for number in range(1, 21):
        deck = [Card(*pair) for pair in product(RANKS, Suit)]
        random.shuffle(deck)
        for seat in seats:
            seat.hole, deck = deck[:2], deck[2:]
        board, pot, active = [deck.pop() for _ in "flo"], 0, list(seats)
        for _street in ("turn", "river"):
            for player in active[:]:
                move = player.decide(board)
                if move == "fold" and len(active) > 1:
                    active.remove(player)
                else:
                    pot += player.pay({"raise": 45}.get(move, 10))
            board.append(deck.pop())
        hands = {player: player.best(board) for player in active}
        top = max(hands.values())
        winners = [player for player, hand in hands.items() if hand >= top]
        share, odd = divmod(pot, len(winners))
        for i, winner in enumerate(winners):
            winner.chips += share + (i < odd)
            records[winner.name].wins += 1
            records[winner.name].pots += [share]
        kinds.append(top.score[0])
        log.append("#%2d %-14s %s" % (number, "/".join(w.name for w in winners), f"{top}"))
        seats.rotate(-1)
    log.extend("{0.name:>8} {0.chips:6,} {r}".format(p, r=asdict(records[p.name])) for p in seats)
    log.extend(f"{kind!r} {kind}: {'|' * len(list(same))}" for kind, same in groupby(sorted(kinds)))
    return "\n".join(log)
