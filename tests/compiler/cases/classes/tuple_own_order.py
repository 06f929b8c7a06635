"""A named tuple that writes one comparison keeps a tuple's for the others."""

from functools import total_ordering
from typing import Any, NamedTuple


class Card(NamedTuple):
    rank: int
    suit: str

    def __lt__(self, other: Any) -> bool:
        return bool(self.suit < other.suit)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self.suit == other.suit


@total_ordering
class Trump(Card):
    def __ge__(self, other: Any) -> bool:
        return False


def run() -> str:
    seen = []
    for kind in (Card, Trump):
        a, b, c = kind(1, "b"), kind(2, "a"), kind(3, "a")
        seen.append(f"{min(a, b)} {max(a, b)} {a < b} {a <= b} {a > b} {a >= b} {b >= a} {b == c} {b != c}")
    return f"{seen} {len({Card(1, 'a'), Card(1, 'a'), Card(1, 'b')})}"
