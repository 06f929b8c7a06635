"""An int that is stored where the type says `float` still prints as an int."""

import json
from dataclasses import dataclass

@dataclass
class Ship:
    speed: float = 0
    mass: float = 1.0

@dataclass
class Rock:
    size: float

class Hero:
    def __init__(self, armour: float) -> None:
        self.armour = armour
        self.luck = 0.5

def show(value: float) -> str:
    return str(value)

def exact(value: float) -> str:
    return str(value)

def nothing() -> float:
    return 0

def run() -> str:
    out: list[str] = []

    def say(*values: object) -> None:
        out.append(" ".join(map(str, values)))

    hp: float = 100
    say(f"{hp}")
    say(f"{hp:.0f} {hp / 2} {hp * 1.5} {float(hp)}")
    say(f"{hp:>5}")
    say(hp - 1)
    mana = 100.0
    mana -= 1
    say(mana, show(3), exact(3.0))
    say(max(0, mana))
    speeds = [1, 2.5]
    say(speeds)
    times: list[float] = []
    times.append(1)
    say(json.dumps(times))
    for time in times:
        say(time)
    say(nothing())
    say(Ship())
    say(Rock(2.0), Ship().mass, Hero(2).luck)
    say(Hero(2).armour)
    return "\n".join(out)
