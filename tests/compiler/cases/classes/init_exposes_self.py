"""An attribute that is read before `__init__` has set it raises, whichever way the object got out."""

from collections.abc import Callable
from dataclasses import dataclass

log: list[str] = []


def note() -> None:
    log.append("noted")


class ReturnsACall:
    def __init__(self, idle: bool) -> None:
        if idle:
            return note()
        self.rate = 1


class BySetter:
    def __init__(self) -> None:
        self.level = 2
        self.limit = 5

    @property
    def level(self) -> int:
        return 0

    @level.setter
    def level(self, value: int) -> None:
        log.append(str(self.limit))


class Named:
    def __init__(self, name: str) -> None:
        self.name = name


class ByArgument(Named):
    def __init__(self) -> None:
        super().__init__(self.title())
        self.rank = 3

    def title(self) -> str:
        return f"rank {self.rank}"


@dataclass
class Checked:
    size: int

    def __post_init__(self) -> None:
        self.check()

    def check(self) -> None:
        pass


class ByPostInit(Checked):
    def __init__(self) -> None:
        super().__init__(1)
        self.spare = 4

    def check(self) -> None:
        log.append(str(self.spare))


def run() -> str:
    makers: list[Callable[[], object]] = [lambda: ReturnsACall(True).rate, BySetter, ByArgument, ByPostInit]
    for make in makers:
        try:
            make()
        except AttributeError:
            log.append("AttributeError")
    return str(log)
