"""Defines `OpenGame`, the type of the `open_game` fixture."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Literal, Protocol

from gridbuild.testing.game_page import GamePage
from gridbuild.testing.tab import Size

Runtime = Literal["browser", "cpython"]


class OpenGame(Protocol):
    def __call__(
        self,
        name: str,
        *,
        seed: int = 0,
        size: Size = "desktop",
        project: Path | None = None,
        block: Sequence[str] = (),
        runtime: Runtime = "browser",
        recording: str | PathLike[str] | None = None,
    ) -> GamePage: ...
