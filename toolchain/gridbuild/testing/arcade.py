"""Builds games, serves them and opens them. `gridbuild check` and the pytest plugin both stand on this."""

import contextlib
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Protocol, Self
from urllib.parse import quote

from gridbuild.project import Game, Project
from gridbuild.server.static import StaticServer
from gridbuild.support.diagnostics import BuildError, Diagnostic, has_errors
from gridbuild.testing.browser import unless_closed
from gridbuild.testing.game_page import GamePage
from gridbuild.testing.tab import Served, Tab
from gridbuild.testing.watchdog import Watchdog

if TYPE_CHECKING:
    from playwright.sync_api import Browser

__tracebackhide__ = True

SIZES = {"desktop": (1280, 720), "portrait": (390, 844), "landscape": (844, 390)}
PHONES = ("portrait", "landscape")
# A URL that leans on the site's root fails here, as it would on most hosts.
_SUB_PATH = "/some/sub-path/"

Size = str | tuple[int, int]


class OpenGame(Protocol):
    """The type of the `open_game` fixture."""

    def __call__(
        self,
        name: str,
        *,
        seed: int = 0,
        size: Size = "desktop",
        project: Path | None = None,
        block: Sequence[str] = (),
    ) -> GamePage: ...


class Arcade:
    """Each game is built once, whether or not that succeeds."""

    def __init__(self, browser: "Browser") -> None:
        self.pages: list[GamePage] = []
        self._browser = browser
        self._watchdog = Watchdog(browser)
        self._servers = contextlib.ExitStack()
        self._served: dict[Path, Served] = {}
        self._diagnostics: dict[Path, list[Diagnostic]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._servers.close()
        self.close_pages()
        with unless_closed():
            self._watchdog.close()

    def build(self, project: Project, games: Sequence[Game]) -> list[Diagnostic]:
        """Build what has not been built yet, and return the diagnostics of all these games."""
        if missing := [game for game in games if game.folder not in self._diagnostics]:
            self._build(project, missing)
        return [diagnostic for game in games for diagnostic in self._diagnostics[game.folder]]

    def is_playable(self, game: Game) -> bool:
        return game.folder in self._served

    def open(
        self, project: Project, name: str, *, seed: int = 0, size: Size = "desktop", block: Sequence[str] = ()
    ) -> GamePage:
        if isinstance(size, str) and size not in SIZES:
            raise ValueError(f"unknown size {size!r}: use one of {', '.join(SIZES)}, or (width, height)")
        (game,) = project.select([name])
        diagnostics = self.build(project, [game])
        if not self.is_playable(game):
            raise BuildError(diagnostics)

        width, height = SIZES[size] if isinstance(size, str) else size
        is_phone = size in PHONES
        context = self._browser.new_context(
            viewport={"width": width, "height": height}, has_touch=is_phone, is_mobile=is_phone
        )
        blocked = [block] if isinstance(block, str) else block
        page = GamePage(
            Tab(context, self._watchdog, self._served[game.folder], seed, blocked), (width, height), is_phone
        )
        self.pages.append(page)
        page.reload()
        return page

    def close_pages(self) -> None:
        while self.pages:
            with unless_closed():
                self.pages.pop().page.context.close()

    def _build(self, project: Project, games: Sequence[Game]) -> None:
        from gridbuild.site.build import build_site

        site = build_site(project, games)
        server = self._servers.enter_context(StaticServer(site.files, base=_SUB_PATH))
        for built in site.games:
            diagnostics = self._diagnostics[built.game.folder] = [*built.diagnostics, *site.shared_diagnostics]
            if not has_errors(diagnostics):
                self._served[built.game.folder] = Served(
                    url=f"{server.url}{quote(built.game.slug)}/",
                    root=project.root,
                    source_maps={PurePosixPath(built.script).name: built.source_map},
                    files={server.url + name.removesuffix("index.html"): body for name, body in built.files.items()},
                )
