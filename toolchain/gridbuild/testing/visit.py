"""Backs the `open_game` fixture: opens one test's games, and gathers screenshots and output if it fails."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import pytest

from gridbuild.project import find_project, load_project
from gridbuild.support.diagnostics import GridbuildError, shown_path
from gridbuild.support.storage import digest
from gridbuild.testing.arcade import Arcade, Size
from gridbuild.testing.game_page import GamePage

__tracebackhide__ = True


@contextlib.contextmanager
def plain_failures() -> Iterator[None]:
    """Fail the test with an expected error's message, and no traceback through gridbuild."""
    try:
        yield
    except GridbuildError as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None


class Visit:
    def __init__(self, arcade: Arcade, item: pytest.Item) -> None:
        self._arcade = arcade
        self._item = item

    def open_game(
        self,
        name: str,
        *,
        seed: int = 0,
        size: Size = "desktop",
        project: Path | None = None,
        block: Sequence[str] = (),
    ) -> GamePage:
        with plain_failures():
            home = load_project(Path(project)) if project else find_project(self._item.path.parent)
            return self._arcade.open(home, name, seed=seed, size=size, block=block)

    def raise_last_faults(self) -> None:
        """Raise what went wrong after the test's last call, such as in its own use of Playwright."""
        for game in self._open_pages():
            if game.page.url == game._tab.game.url:
                game.advance(0)

    def evidence(self) -> list[tuple[str, str]]:
        """Sections for a failed test's report: a screenshot of each page, and what the page said."""
        from playwright.sync_api import Error

        sections = []
        for number, game in enumerate(self._open_pages(), start=1):
            tab, path = game._tab, self._screenshot_path(number)
            # A second failure here must not hide the test's own.
            with contextlib.suppress(Error, OSError), tab.watched():
                tab.call("draw")
                game.page.screenshot(path=path, timeout=0)
                sections.append(("Screenshot", shown_path(path)))
            if faults := tab.take_faults():
                sections.append(("Faults in the page", "\n".join(map(str, faults))))
            if game.output:
                sections.append(("Printed by the game", "\n".join(game.output)))
        return sections

    def _open_pages(self) -> list[GamePage]:
        return [game for game in self._arcade.pages if not game.page.is_closed()]

    def _screenshot_path(self, number: int) -> Path:
        readable = re.sub(r"[^\w-]+", "-", self._item.name).strip("-")[:50]
        unique = digest(f"{self._item.nodeid} {number}".encode())[:6]
        return self._item.config.rootpath / ".gridbuild" / "failures" / f"{readable}-{unique}.png"
