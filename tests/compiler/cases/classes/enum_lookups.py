"""Finding an enum's members by name and by value, and padding them."""

from enum import Enum, IntEnum, StrEnum


class Suit(str, Enum):
    CLUBS = "c"
    TREFOILS = "c"


class Side(Enum):
    LEFT = 1


class Way(StrEnum):
    UP = "u"


class Rank(IntEnum):
    ACE = 1


def run() -> str:
    members = Suit.__members__
    found = [members.get("CLUBS"), members.get("CUPS"), list(members.items()), list(members.values())]
    return f"{found} {Side(value=1)!r} {Suit.CLUBS:>12} {Way.UP:>3} {Rank.ACE:>3}"
