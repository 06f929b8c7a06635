"""An override swaps two parameters."""


class Actor:
    def move(self, *, dx: int, dy: int) -> None:
        pass


class Bat(Actor):
    def move(self, *, dy: int, dx: int) -> None:  # refused
        pass
