"""A call in one branch does not undo what the tests of the others have shown, and equality shows no class."""

from enum import Enum
from typing import Literal, assert_never


class Phase(Enum):
    DRAW = 1
    PLAY = 2
    END = 3


class Turn:
    def __init__(self, phase: Phase) -> None:
        self.phase = phase
        self.side: Literal["left", "right"] = "left"
        self.log: list[str] = []

    def finish(self) -> bool:
        self.phase = Phase.END
        return True

    def complete_chain(self) -> int:
        if self.phase == Phase.DRAW:
            self.log.append("draw")
            cost = 1
        elif self.phase == Phase.PLAY:
            self.log.append("play")
            cost = 2
        elif self.phase == Phase.END:
            cost = 3
        else:
            assert_never(self.phase)
        return cost

    def every_branch_returns(self) -> int:
        if self.phase is Phase.DRAW:
            self.log.append("draw")
            return 1
        elif self.phase is Phase.PLAY:
            if self.finish():
                return 5
            return 2
        elif self.phase is Phase.END:
            return 3

    def changed_in_a_branch(self, early: bool) -> str:
        if self.phase is Phase.END:
            return "over"
        if early:
            self.finish()
        else:
            self.log.append(self.phase.name)
        note = None
        if self.phase is Phase.END:
            note = "ended"
        return f"{note}"

    def turn_left(self, side: Literal["left"]) -> str:
        return side

    def passes_a_literal(self) -> str:
        if self.side == "left":
            self.log.append("turn")
            return self.turn_left(self.side)
        return ""


class Joker:
    def __eq__(self, other: object) -> bool:
        return True

    def __repr__(self) -> str:
        return "joker"


def equal_things(card: object, flag: bool) -> list[str]:
    seen = []
    if card in (1, 2):
        seen.append(f"{card}")
    if card == flag:
        seen.append(f"{card!r}")
    match card:
        case "ace" | 1:
            seen.append(f"{card}")
    return seen


def run() -> str:
    results: list[object] = [(Turn(phase).complete_chain(), Turn(phase).every_branch_returns()) for phase in Phase]
    results += [Turn(Phase.DRAW).changed_in_a_branch(early) for early in (True, False)]
    results += [Turn(Phase.END).passes_a_literal(), equal_things(Joker(), True), equal_things(1, True)]
    return str(results)
