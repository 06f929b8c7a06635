"""Uses parts of the standard library's classes that the browser does not have."""

import random
from dataclasses import asdict, dataclass, fields


@dataclass
class Hero:
    hp: int = 3


def describe(dice: random.Random) -> None:
    dice.vonmisesvariate(0.0, 1.0)  # refused
    dice.seed(1, version=2)  # refused
    print(fields(Hero)[0].type)  # refused
    print(asdict(Hero(), dict_factory=list))  # refused
