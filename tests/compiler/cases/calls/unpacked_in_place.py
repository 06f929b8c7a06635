"""Unpacking, `min` and `max` take their items one at a time, though no generator is made."""

from functools import total_ordering

log: list[str] = []


def noted(value: int) -> int:
    log.append(str(value))
    return value


def fade(t: float) -> float:
    return t * 2


@total_ordering
class Card:
    def __init__(self, rank: int) -> None:
        self.rank = rank

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self.rank == other.rank

    def __lt__(self, other: "Card") -> bool:
        log.append(f"{self.rank}<{other.rank}")
        return self.rank < other.rank


def pair(items: list[int]) -> str:
    a = b = -1
    try:
        a, b = (noted(item) for item in items if item)
    except ValueError as error:
        log.append(str(error)[:12])
    return f"{a} {b}"


def swapped(a: int, b: int) -> str:
    a, b = (each + a for each in (b, a))
    row = [0, 0]
    row[a & 1], row[b & 1] = map(noted, (7, 8))
    (p, q), (r, s) = zip((1, 2), (0.5, 1.0), strict=False)
    u, v = map(fade, (1.0, 2.5))
    return f"{a} {b} {row} {p} {q} {r} {s} {u} {v}"


def extremes(cards: list[Card], item: int) -> str:
    spare = Card(0)
    found = [
        max(cards, default=spare).rank,
        min((card for card in cards if card.rank > 3), default=Card(noted(9))).rank,
        max((noted(item) for item in range(len(cards))), default=item),
        min((card.rank for card in cards), default=noted(item)),
    ]
    cells = [(card.rank % 2, str(card.rank)) for card in cards]
    return f"{found} {max(cells, default=None)} {min((len(text) / 2 for _, text in cells), default=0)}"


def run() -> str:
    out = [pair([1, 0, 2]), pair([3]), pair([4, 5, 6, 7]), pair([]), swapped(1, 2)]
    out += [extremes([], 5), extremes([Card(4), Card(12), Card(4), Card(1)], 6)]
    return f"{out} {log}"
