"""Bases that cannot be combined, and what a subclass of a built-in container must leave as it is."""

from gridbuild.three import Group


class Named:
    name = "nobody"

    def __init__(self) -> None:
        self.lives = 3


class Refusal(Named, Exception):  # refused
    pass


class Player(Named, Group):  # refused
    pass


class Deck(list[int]):
    def append(self, card: int) -> None:  # refused
        pass

    def __bool__(self) -> bool:  # refused
        return True
