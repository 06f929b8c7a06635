"""Rounds, turns and the running score. Like the rules, this runs without a browser."""

from dataclasses import dataclass
from enum import Enum, auto

from gridbuild.engine import Loop, Timer

from .rules import Board, Mark, cpu_move

THINKING_SECONDS = 0.42


class Phase(Enum):
    PLAYER_TURN = auto()
    CPU_TURN = auto()
    PLAYER_WON = auto()
    CPU_WON = auto()
    DRAW = auto()


@dataclass
class Score:
    player: int = 0
    cpu: int = 0
    draws: int = 0


class Clash:
    def __init__(self, loop: Loop) -> None:
        self.board = Board()
        self.phase = Phase.PLAYER_TURN
        self.score = Score()
        self.last_reply: int | None = None
        self._loop = loop
        self._thinking: Timer | None = None

    @property
    def is_over(self) -> bool:
        return self.phase not in (Phase.PLAYER_TURN, Phase.CPU_TURN)

    def can_play(self, cell: int) -> bool:
        return self.phase is Phase.PLAYER_TURN and self.board.is_open(cell)

    def play(self, cell: int) -> None:
        """Place the player's mark, if that is allowed now."""
        if not self.can_play(cell):
            return
        self.board = self.board.with_mark(cell, Mark.CROSS)
        if not self._end_round_if_over():
            self.phase = Phase.CPU_TURN
            self._thinking = self._loop.after(THINKING_SECONDS, self._reply)

    def restart(self) -> None:
        """Start a new round. The score stays."""
        if self._thinking is not None:
            self._thinking.cancel()
        self.board = Board()
        self.phase = Phase.PLAYER_TURN
        self.last_reply = None

    def _reply(self) -> None:
        self.last_reply = cpu_move(self.board)
        self.board = self.board.with_mark(self.last_reply, Mark.RING)
        if not self._end_round_if_over():
            self.phase = Phase.PLAYER_TURN

    def _end_round_if_over(self) -> bool:
        if self.board.lines_of(Mark.CROSS):
            self.phase = Phase.PLAYER_WON
            self.score.player += 1
        elif self.board.lines_of(Mark.RING):
            self.phase = Phase.CPU_WON
            self.score.cpu += 1
        elif self.board.is_full():
            self.phase = Phase.DRAW
            self.score.draws += 1
        else:
            return False
        return True
