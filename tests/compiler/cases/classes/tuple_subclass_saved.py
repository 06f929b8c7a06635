"""A subclass of a named tuple comes back from a save as itself."""

from typing import NamedTuple

from gridbuild.engine import Save


class Cell(NamedTuple):
    x: int


class Home(Cell):
    def twice(self) -> int:
        return self.x * 2


def run() -> str:
    save = Save[Home]("tuple-subclass", Home(1))
    save.store(Home(4))
    return f"{save.load()} {save.load().twice()}"
