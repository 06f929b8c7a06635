"""Until a class's body has bound a name, that name is the module's."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

speed = 1
reach = 2


@dataclass
class Runner:
    speed: int = speed
    double: int = speed * 2


class Arm(NamedTuple):
    reach: int = reach


def local_classes(speed: int, reach: int) -> str:
    class Slow:
        steps = [step for step in range(speed)]
        outer = reach

        def pace(self, by: int = speed) -> tuple[int, int]:
            return by, speed

        speed = 7

    @dataclass
    class Record:
        speed: int = speed

    class Gear(Enum):
        LOW = speed
        speed = 9

    return f"{Slow.steps} {Slow.outer} {Slow().pace()} {Record().speed} {Gear.LOW.value}"


def run() -> str:
    return f"{Runner()} {Arm()} {local_classes(3, 4)}"
