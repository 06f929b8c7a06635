"""Builds games, serves them and opens them. `gridbuild check` and the pytest plugin both stand on this."""

import contextlib
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Self
from urllib.parse import quote

from gridbuild.project import Game, Project
from gridbuild.server.static import StaticServer
from gridbuild.support.diagnostics import BuildError, Diagnostic, has_errors
from gridbuild.testing.browser import unless_closed
from gridbuild.testing.browser_tab import BrowserTab, Served
from gridbuild.testing.tab import SUB_PATH, Opening
from gridbuild.testing.watchdog import Watchdog

if TYPE_CHECKING:
    from playwright.sync_api import Browser

__tracebackhide__ = True


class Arcade:
    """Each game is built once, whether or not that succeeds."""

    def __init__(self, browser: "Browser") -> None:
        self._browser = browser
        self._watchdog = Watchdog(browser)
        self._servers = contextlib.ExitStack()
        self._served: dict[Path, Served] = {}
        self._diagnostics: dict[Path, list[Diagnostic]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._servers.close()
        with unless_closed():
            self._watchdog.close()

    def build(self, project: Project, games: Sequence[Game]) -> list[Diagnostic]:
        """Build what has not been built yet, and return the diagnostics of all these games."""
        if missing := [game for game in games if game.folder not in self._diagnostics]:
            self._build(project, missing)
        return [diagnostic for game in games for diagnostic in self._diagnostics[game.folder]]

    def is_playable(self, game: Game) -> bool:
        return game.folder in self._served

    def open(self, project: Project, game: Game, opening: Opening) -> BrowserTab:
        """A tab in which the game has yet to start. The caller closes it."""
        diagnostics = self.build(project, [game])
        if not self.is_playable(game):
            raise BuildError(diagnostics)
        (width, height), has_touch = opening.size, opening.has_touch
        context = self._browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=has_touch,
            is_mobile=has_touch,
            # What a worker answers is neither seen nor blocked.
            service_workers="block",
        )
        return BrowserTab(context, self._watchdog, self._served[game.folder], opening)

    def _build(self, project: Project, games: Sequence[Game]) -> None:
        from gridbuild.site.build import build_site

        site = build_site(project, games)
        server = self._servers.enter_context(StaticServer(site.files, base=SUB_PATH))
        for built in site.games:
            diagnostics = self._diagnostics[built.game.folder] = [*built.diagnostics, *site.shared_diagnostics]
            if not has_errors(diagnostics):
                self._served[built.game.folder] = Served(
                    url=f"{server.url}{quote(built.game.slug)}/",
                    root=project.root,
                    source_maps={PurePosixPath(built.script).name: built.source_map},
                    files={server.url + name.removesuffix("index.html"): body for name, body in built.files.items()},
                    origins=built.game.connect,
                )
