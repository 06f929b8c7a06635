"""Holds the dev server's latest build, and makes the next one by rebuilding only the games that changed."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from gridbuild.project import load_project
from gridbuild.server.code import Code, Coder, Compiler
from gridbuild.server.inputs import concerns, inputs_of
from gridbuild.site.build import build_site
from gridbuild.site.records import BuiltGame
from gridbuild.support.content import Content, digest_of, whole
from gridbuild.support.diagnostics import Diagnostic
from gridbuild.support.storage import digest

INDEX = "index.html"


@dataclass(frozen=True)
class PageState:
    """What an open page is told. Another `version` takes a patch or a reload, and another `style` a stylesheet."""

    # Empty while the page is not built: an open one then stays as it is, under the overlay.
    version: str = ""
    style: str = ""
    errors: tuple[str, ...] = ()


@dataclass(frozen=True)
class Snapshot:
    # All three by the game's folder. A game that is broken keeps its last good code.
    games: Mapping[Path, BuiltGame] = field(default_factory=dict)
    inputs: Mapping[Path, frozenset[Path]] = field(default_factory=dict)
    codes: Mapping[Path, Code] = field(default_factory=dict)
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
            version = version_of(built, self.codes[built.game.folder].stamp) if built.ok and not failure else ""
            pages[built.page] = PageState(version, built.style * built.ok, failure + _errors(built.diagnostics))
        return pages

    def game_at(self, page: str) -> BuiltGame | None:
        return next((built for built in self.games.values() if built.page == page and built.ok), None)

    def is_bundled(self, page: str) -> bool:
        """Whether the page can be loaded as it stands."""
        built = self.game_at(page)
        return not built or self.codes[built.game.folder].is_bundled


@dataclass(frozen=True)
class Audience:
    """The pages that are open, and the build that they run."""

    shown: Snapshot = field(default_factory=Snapshot)
    pages: Collection[str] = ()
    # Their games are built though nothing has changed: to be bundled at last, and to be ready for the first edit.
    waiting: Collection[str] = ()
    warming: Collection[str] = ()


def rebuild(
    root: Path, previous: Snapshot, changed: Collection[Path], audience: Audience, compiler: Compiler
) -> Snapshot:
    """Build the games that are new or that a changed path concerns, and keep the others as they are."""
    project = load_project(root)
    shown = audience.shown
    kept = {
        game.folder: built
        for game in project.games
        if (built := previous.games.get(game.folder))
        and built.game == game
        and built.page not in (*audience.waiting, *audience.warming)
        and not concerns(changed, previous.inputs[game.folder])
    }
    coder = _coder(root, changed, audience, compiler)
    codes = {folder: previous.codes[folder] for folder, built in kept.items() if built.ok}
    # While a game is tuned, its page stays as it is, and so does the index.
    is_python = bool(changed) and all(path.suffix == ".py" for path in changed)
    if is_python and previous is shown and set(project.games) == {built.game for built in shown.games.values()}:
        tuned = [game for game in project.games if game.folder not in kept and previous.games[game.folder].ok]
        for game in coder.only_patched(tuned):
            kept[game.folder], codes[game.folder] = previous.games[game.folder], coder.made[game.entry]
        if len(kept) == len(previous.games):
            return replace(previous, codes={**previous.codes, **codes}, failure="")
    stale = [game for game in project.games if game.folder not in kept]
    beside = [built.listing for built in kept.values()]
    site = build_site(project, stale, "dev", beside=beside, make_scripts=coder.scripts)
    inputs = {folder: previous.inputs[folder] for folder in kept}
    inputs.update({built.game.folder: inputs_of(built, root) for built in site.games})
    games = kept | {built.game.folder: built for built in site.games}
    codes |= {built.game.folder: coder.made[built.game.entry] for built in site.games if built.ok}
    codes = {folder: code for folder, code in shown.codes.items() if folder in games} | codes
    return Snapshot(games, inputs, codes, site.shared, site.shared_diagnostics)


def _coder(root: Path, changed: Collection[Path], audience: Audience, compiler: Compiler) -> Coder:
    shown = audience.shown
    entries = {built.game.entry: built.page for built in shown.games.values()}
    known = {built.game.entry: shown.codes[folder] for folder, built in shown.games.items() if folder in shown.codes}
    running = {entry: code for entry, code in known.items() if entries[entry] in (*audience.pages, *audience.waiting)}
    return Coder(
        root, compiler, known, running, changed, [each for each in entries if entries[each] in audience.waiting]
    )


def version_of(built: BuiltGame, stamp: str) -> str:
    """A page names its assets by their content. Its stylesheet and its script are left out: they need no reload."""
    page = whole(built.files[built.page])
    for link in (built.style, built.script):
        page = page.replace(PurePosixPath(link).stem.rpartition("-")[2].encode(), b"")
    return f"{digest(page)[:16]}-{stamp[:16]}"


def _errors(diagnostics: Iterable[Diagnostic]) -> tuple[str, ...]:
    return tuple(str(diagnostic) for diagnostic in sorted(set(diagnostics)) if diagnostic.severity == "error")
