"""Poker hands: enums, named tuples, Counter, sorting, and tuples that are compared."""

from collections import Counter
from enum import Enum, IntEnum
from itertools import combinations
from typing import NamedTuple


class Suit(Enum):
    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"


class Kind(IntEnum):
    HIGH = 0
    PAIR = 1
    TRIPLE = 2
    FLUSH = 3


class Card(NamedTuple):
    rank: int
    suit: Suit


def value(hand: tuple[Card, ...]) -> tuple[Kind, list[int]]:
    ranks = sorted((card.rank for card in hand), reverse=True)
    if len({card.suit for card in hand}) == 1:
        return Kind.FLUSH, ranks
    most = max(Counter(ranks).values())
    return Kind.TRIPLE if most >= 3 else Kind.PAIR if most == 2 else Kind.HIGH, ranks


def run() -> int:
    deck = [Card(rank, suit) for suit in Suit for rank in range(2, 15)]
    total = 0
    for deal in range(800):
        for at in range(7):
            other = (deal * 31 + at * 17) % 52
            deck[at], deck[other] = deck[other], deck[at]
        kind, ranks = max(value(hand) for hand in combinations(deck[:7], 5))
        total += kind * 100 + ranks[0]
    return total
