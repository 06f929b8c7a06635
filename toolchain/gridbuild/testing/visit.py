"""Backs the `open_game` fixture: opens one test's games, and gathers screenshots and output if it fails."""

import contextlib
import re
from collections.abc import Callable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import get_args

import pytest

from gridbuild.project import find_project, load_project
from gridbuild.recording.file import read_recording
from gridbuild.support.diagnostics import GridbuildError, shown_path
from gridbuild.support.storage import digest
from gridbuild.testing.arcade import Arcade
from gridbuild.testing.browser_tab import BrowserTab
from gridbuild.testing.cpython.tab import CPythonTab
from gridbuild.testing.game_page import GamePage
from gridbuild.testing.open_game import Runtime
from gridbuild.testing.tab import Opening, Size, Tab

__tracebackhide__ = True


@contextlib.contextmanager
def plain_failures() -> Iterator[None]:
    """Fail the test with an expected error's message, and no traceback through gridbuild."""
    try:
        yield
    except GridbuildError as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None


class Visit:
    def __init__(self, arcade: Callable[[], Arcade], item: pytest.Item) -> None:
        """`arcade` starts the browser, which a test under CPython does without."""
        self._arcade = arcade
        self._item = item
        self._games: list[GamePage] = []

    def open_game(
        self,
        name: str,
        *,
        seed: int = 0,
        size: Size = "desktop",
        project: Path | None = None,
        block: Sequence[str] = (),
        runtime: Runtime = "browser",
        recording: str | PathLike[str] | None = None,
    ) -> GamePage:
        if runtime not in get_args(Runtime):
            raise ValueError(f'unknown runtime {runtime!r}: use "browser" or "cpython"')
        with plain_failures():
            home = load_project(Path(project)) if project else find_project(self._item.path.parent)
            (game,) = home.select([name])
            played = None if recording is None else read_recording(Path(recording))
            if played:
                played.game_in(home, game)
            opening = Opening.of(seed, size, block, played)
            tab = CPythonTab(home, game, opening) if runtime == "cpython" else self._arcade().open(home, game, opening)
            self._games.append(GamePage(tab))
            self._games[-1]._begin()
            return self._games[-1]

    def raise_last_faults(self) -> None:
        """Raise what went wrong after the test's last call, such as in its own use of Playwright."""
        for game in self._games:
            if game._tab.shows_the_game():
                game.advance(0)

    def close(self) -> None:
        while self._games:
            self._games.pop()._tab.close()

    def evidence(self) -> list[tuple[str, str]]:
        """Sections for a failed test's report: a screenshot of each page, and what the page said."""
        sections = []
        for number, tab in enumerate((game._tab for game in self._games), start=1):
            in_browser = isinstance(tab, BrowserTab) and not tab.page.is_closed()
            if in_browser and _photograph(tab, path := self._screenshot_path(number)):
                sections.append(("Screenshot", shown_path(path)))
            if faults := tab.take_faults():
                sections.append(("Faults in the page", "\n".join(map(str, faults))))
            # Under CPython, pytest has captured it.
            if in_browser and tab.output:
                sections.append(("Printed by the game", "\n".join(tab.output)))
        return sections

    def _screenshot_path(self, number: int) -> Path:
        readable = re.sub(r"[^\w-]+", "-", self._item.name).strip("-")[:50]
        unique = digest(f"{self._item.nodeid} {number}".encode())[:6]
        return self._item.config.rootpath / ".gridbuild" / "failures" / f"{readable}-{unique}.png"


def _photograph(tab: Tab, path: Path) -> bool:
    from playwright.sync_api import Error

    # A second failure here must not hide the test's own.
    with contextlib.suppress(Error, OSError), tab.watched():
        tab.call("draw")
        tab.page.screenshot(path=path, timeout=0)
        return True
    return False
