"""A history of states, by `deepcopy` and `replace`."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Literal


@dataclass(frozen=True)
class Fighter:
    x: int = 0
    hp: int = 100
    stance: Literal["idle", "block", "punch"] = "idle"


@dataclass
class State:
    tick: int = 0
    fighters: list[Fighter] = field(default_factory=lambda: [Fighter(0), Fighter(9)])
    shots: list[dict[str, int]] = field(default_factory=list)


def advance(state: State, key: int) -> State:
    state = deepcopy(state)
    state.tick += 1
    me = state.fighters[key % 2]
    state.fighters[key % 2] = replace(me, x=(me.x + key) % 12, stance="punch" if key > 4 else "idle")
    if key == 3:
        state.shots.append({"x": me.x, "left": 20})
    state.shots = [{**s, "left": s["left"] - 1} for s in state.shots if s["left"]]
    return state


def run() -> int:
    history = [State()]
    total = 0
    for n in range(20000):
        history.append(advance(history[-1], n * n % 7 + n % 2))
        history = history[-8:]
        total += history[0].fighters == history[-1].fighters
        total += len(history[-1].shots)
    return total
