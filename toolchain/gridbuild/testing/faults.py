"""Lists the kinds of fault that a running game can show, and defines `PageError`, which carries them."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from gridbuild.support.diagnostics import GridbuildError

if TYPE_CHECKING:
    from gridbuild.testing.game_page import GamePage

Kind = Literal[
    "uncaught exception",
    "console error",
    "failed request",
    "cross-origin request",
    "blank canvas",
    "page scrolls",
    "panels overlap",
    "panel leaves the viewport",
    "game hangs",
    "replay drifts",
]


@dataclass(frozen=True)
class Fault:
    kind: Kind
    detail: str
    # Under CPython, the exception itself.
    error: BaseException | None = field(default=None, compare=False)

    @property
    def stops_the_game(self) -> bool:
        return self.kind in ("uncaught exception", "game hangs")

    def __str__(self) -> str:
        separator = "\n" if self.detail.startswith("Traceback") else " "
        return f"{self.kind}:{separator}{self.detail}"


class PageError(AssertionError):
    """Something went wrong in a game's page. `game` is that page, for a test that expects the error."""

    def __init__(self, faults: Sequence[Fault], game: "GamePage") -> None:
        super().__init__("\n".join(map(str, faults)))
        self.game = game
        self._faults = tuple(faults)
        # So that `pytest --pdb` stops in the game, where the exception was raised.
        self.__traceback__ = next((fault.error.__traceback__ for fault in faults if fault.error), None)


def faults_of(error: PageError) -> tuple[Fault, ...]:
    return error._faults


def patience() -> float:
    """The seconds that game code may run without answering before it counts as hung."""
    setting = os.environ.get("GRIDBUILD_TIMEOUT") or "30"
    try:
        seconds = float(setting)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise GridbuildError(f"GRIDBUILD_TIMEOUT is {setting!r}\nhint: set it to a number of seconds, such as 30")
    return seconds
