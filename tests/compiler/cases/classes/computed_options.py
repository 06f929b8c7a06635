"""Options that would silently be taken for False, or left out."""

from dataclasses import dataclass, field

IS_VERBOSE = True


@dataclass(repr=IS_VERBOSE)  # refused
class Hero:
    hp: int = 1


@dataclass
class Foe:
    hp: int = field(default=1, compare=IS_VERBOSE)  # refused
