"""An override swaps two parameters."""


class Actor:
    def move(self, *, dx: int, dy: int) -> str:
        return f"{dx} {dy}"


class Bat(Actor):
    def move(self, *, dy: int, dx: int) -> str:
        return f"{dx} {dy}"


def run() -> str:
    actors: list[Actor] = [Actor(), Bat()]
    return str([actor.move(dx=1, dy=2) for actor in actors])
