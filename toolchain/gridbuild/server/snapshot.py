"""Holds the dev server's latest build, and makes the next one by rebuilding only the games that changed."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

from gridbuild.project import load_project
from gridbuild.server.inputs import concerns, inputs_of
from gridbuild.site.build import build_site
from gridbuild.site.records import BuiltGame
from gridbuild.support.content import Content, digest_of, whole
from gridbuild.support.diagnostics import Diagnostic
from gridbuild.support.storage import digest

INDEX = "index.html"


@dataclass(frozen=True)
class PageState:
    """What an open page is told. It reloads for another `version`, and swaps its stylesheet for another `style`."""

    # Empty while the page is not built: an open one then stays as it is, under the overlay.
    version: str = ""
    style: str = ""
    errors: tuple[str, ...] = ()


@dataclass(frozen=True)
class Snapshot:
    # Both by the game's folder.
    games: Mapping[Path, BuiltGame] = field(default_factory=dict)
    inputs: Mapping[Path, frozenset[Path]] = field(default_factory=dict)
    shared: Mapping[str, Content] = field(default_factory=dict)
    shared_diagnostics: Collection[Diagnostic] = ()
    # Why the latest build did not run to its end, such as a full disk.
    failure: str = ""

    @cached_property
    def files(self) -> dict[str, Content]:
        files = dict(self.shared)
        for built in self.games.values():
            files.update(built.files)
        return files

    @cached_property
    def pages(self) -> dict[str, PageState]:
        failure = (self.failure,) if self.failure else ()
        index = self.shared.get(INDEX)
        pages = {INDEX: PageState(digest_of(index) if index else "", "", failure + _errors(self.shared_diagnostics))}
        # Of two games with one address, the one that works is shown.
        for built in sorted(self.games.values(), key=lambda built: built.ok):
            errors = failure + _errors(built.diagnostics)
            pages[built.page] = (
                PageState(_version(built), built.style, errors) if built.ok else PageState(errors=errors)
            )
        return pages


def rebuild(root: Path, previous: Snapshot, changed: Collection[Path]) -> Snapshot:
    """Build the games that are new or that a changed path concerns, and keep the others as they are."""
    project = load_project(root)
    kept = {
        game.folder: built
        for game in project.games
        if (built := previous.games.get(game.folder))
        and built.game == game
        and not concerns(changed, previous.inputs[game.folder])
    }
    stale = [game for game in project.games if game.folder not in kept]
    site = build_site(project, stale, "dev", beside=[built.listing for built in kept.values()])
    inputs = {folder: previous.inputs[folder] for folder in kept}
    inputs.update({built.game.folder: inputs_of(built, root) for built in site.games})
    games = kept | {built.game.folder: built for built in site.games}
    return Snapshot(games, inputs, site.shared, site.shared_diagnostics)


def _version(built: BuiltGame) -> str:
    """A page names its script and assets by their content. Its stylesheet is left out, since that needs no reload."""
    style_hash = PurePosixPath(built.style).stem.rpartition("-")[2]
    return digest(whole(built.files[built.page]).replace(style_hash.encode(), b""))


def _errors(diagnostics: Iterable[Diagnostic]) -> tuple[str, ...]:
    return tuple(str(diagnostic) for diagnostic in sorted(set(diagnostics)) if diagnostic.severity == "error")
