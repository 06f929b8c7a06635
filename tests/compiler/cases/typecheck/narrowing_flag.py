"""A call can undo what mypy narrowed an attribute to."""

from enum import Enum


class Phase(Enum):
    PLAY = 1
    OVER = 2
    MENU = 3


class Game:
    def __init__(self) -> None:
        self.over = False
        self.phase = Phase.PLAY
        self.winner: str | None = None
        self.times: list[float] = [1.0]

    def step(self) -> None:
        self.over = True
        self.phase = Phase.OVER
        self.winner = "X"

    def by_flag(self) -> str:
        if self.over:
            return "early"
        self.step()
        if self.over:
            return f"ended {self.times[-1] * 2} {self.times}"
        return "going"

    def by_enum(self) -> str:
        if self.phase is not Phase.PLAY:
            return "early"
        self.step()
        if self.phase is Phase.OVER:
            return f"ended {self.times[-1]}"
        return "going"

    def by_none(self) -> str:
        if self.winner is not None:
            return "early"
        self.step()
        if self.winner is not None:
            return self.winner.lower() * 2
        return "going"

    def by_loop(self) -> str:
        self.over = False
        turns = 0.0
        while not self.over:
            self.step()
            turns += 1.0
        return f"{turns} {self.winner or 'nobody'}"

    def complete(self) -> int:
        if self.phase is Phase.PLAY:
            return len(self.times)
        elif self.phase is Phase.OVER:
            return 2
        elif self.phase is Phase.MENU:
            return 3


def run() -> str:
    return f"{Game().by_flag()} {Game().by_enum()} {Game().by_none()} {Game().by_loop()} {Game().complete()}"
