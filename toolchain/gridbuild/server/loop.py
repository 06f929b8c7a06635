"""The dev loop: wait for a save, build what it concerns, and tell the terminal and the open pages."""

import os
import time
import traceback
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from gridbuild.server.code import Compiler
from gridbuild.server.dev import DevServer
from gridbuild.server.inputs import folders_to_watch
from gridbuild.server.snapshot import Audience, Snapshot, rebuild
from gridbuild.server.watcher import Watcher
from gridbuild.support.diagnostics import GridbuildError, render

# Building starts almost at once, but its result is shown only if no other save came meanwhile. So a burst of
# saves is one rebuild, and a lone save does not pay for waiting to see whether it is part of one. A patch is shown at
# once: half a save seldom makes one, and the next would undo it.
_QUIET_TO_BUILD = 0.002
_QUIET_TO_SHOW = 0.1
_LONGEST_BURST = 3.0

_IDLE = 0.7
_BUILDS_BETWEEN_COLLECTIONS = 3


class DevLoop:
    def __init__(self, root: Path, server: DevServer, watcher: Watcher) -> None:
        self._root = root
        self._started_in = Path.cwd()
        self._server = server
        self._watcher = watcher
        self._unbuilt: set[Path] = set()
        self._uncollected = 0
        self._followed: tuple[object, dict[Path, bool]] = None, {}
        self._compiler = Compiler()
        self._warmed: set[str] = set()
        server.on_waiting = watcher.wake

    def start(self) -> None:
        """The first build. A broken game is reported; only missing tools raise."""
        started = time.monotonic()
        self._follow(Snapshot())
        self._show(rebuild(self._root, Snapshot(), (), Audience(), self._compiler), started)

    def run(self) -> NoReturn:
        # This also loads the compiler, for which the first save would wait if all games came from the cache.
        self._collect()
        while True:
            if self._watcher.wait(_IDLE):
                self.handle_burst()
            elif cold := self._newly_open():
                self.handle_burst(warming=cold)
            elif self._uncollected:
                self._collect()

    def _newly_open(self) -> list[str]:
        """The games that have been opened since this was last asked, and that the compiler does not have at hand."""
        pages = self._server.open_pages()
        opened, self._warmed = pages - self._warmed, pages
        snapshot, session = self._server.snapshot, self._compiler.session
        games = [built.game for built in map(snapshot.game_at, opened) if built]
        cold = [game for game in games if not (session.holds(game.entry) and snapshot.codes[game.folder].compiled)]
        return [snapshot.games[game.folder].page for game in cold]

    def handle_burst(self, warming: Collection[str] = ()) -> None:
        started = time.monotonic()
        deadline = started + _LONGEST_BURST
        self._watcher.settle(_QUIET_TO_BUILD, deadline)
        snapshot = self._server.snapshot
        while True:
            snapshot = self._build(snapshot, warming)
            if _is_disturbing(self._server.snapshot, snapshot):
                self._watcher.settle(_QUIET_TO_SHOW, deadline)
            if not self._watcher.wait(0) or time.monotonic() > deadline:
                break
        self._show(snapshot, started)

    def _build(self, previous: Snapshot, warming: Collection[str]) -> Snapshot:
        if self._uncollected >= _BUILDS_BETWEEN_COLLECTIONS:
            self._collect()
        self._uncollected += 1
        self._unbuilt |= self._watcher.take()
        # An editor empties a file before it writes it, and to build that would cost a large game its kept trees.
        if any(path.suffix == ".py" and _is_empty(path) for path in self._unbuilt):
            time.sleep(_QUIET_TO_SHOW)
        code = {path for path in self._unbuilt if path.suffix == ".py"}
        self._server.hold([built.page for built in previous.games.values() if code & built.sources])
        self._follow(previous)
        try:
            # The current folder may have been removed, and another made in its place.
            os.chdir(next(filter(os.path.isdir, (self._started_in, *self._started_in.parents))))
            server = self._server
            audience = Audience(server.snapshot, server.open_pages(), server.waiting_pages(), warming)
            snapshot = rebuild(self._root, previous, self._unbuilt, audience, self._compiler)
        except (GridbuildError, OSError) as error:
            return replace(previous, failure=f"error: {error}")
        except Exception:
            return replace(previous, failure=f"error: a fault in gridbuild itself\n{traceback.format_exc()}")
        self._unbuilt = set()
        return snapshot

    def _show(self, snapshot: Snapshot, started: float) -> None:
        previous = self._server.snapshot
        self._follow(snapshot)
        self._server.publish(snapshot, list(_news(previous, snapshot, time.monotonic() - started)))

    def _follow(self, snapshot: Snapshot) -> None:
        if snapshot.inputs is not self._followed[0]:
            inputs = frozenset[Path]().union(*snapshot.inputs.values())
            self._followed = snapshot.inputs, folders_to_watch(self._root, inputs)
        for folder in self._watcher.follow(self._followed[1]):
            if snapshot.games:
                # A file in it may have been saved after the build read it and before the watch began.
                self._watcher.note(folder)

    def _collect(self) -> None:
        """mypy's trees are full of cycles. Freeing them stops every thread, so it is best done while idle."""
        self._compiler.session.tidy()
        self._uncollected = 0


def _is_empty(path: Path) -> bool:
    try:
        return not path.stat().st_size
    except OSError:
        return True


def _is_disturbing(shown: Snapshot, snapshot: Snapshot) -> bool:
    """Whether it would show an error, or make a page reload."""
    differing = [(page, state) for page, state in snapshot.pages.items() if state != shown.pages.get(page)]
    return any(state.errors or snapshot.is_bundled(page) for page, state in differing)


def _news(previous: Snapshot, snapshot: Snapshot, seconds: float) -> Iterator[str]:
    """What the terminal should say about a build. A save that changed nothing gets no line."""
    if snapshot.failure:
        yield snapshot.failure
        return
    changed = [
        built
        for folder, built in snapshot.games.items()
        if folder not in previous.games
        or built.diagnostics != previous.games[folder].diagnostics
        or snapshot.pages[built.page] != previous.pages.get(built.page)
    ]
    diagnostics = [diagnostic for built in changed for diagnostic in built.diagnostics]
    diagnostics += set(snapshot.shared_diagnostics) - set(previous.shared_diagnostics)
    if diagnostics:
        yield f"\n{render(diagnostics)}\n"
    if gone := [built.game.slug for folder, built in previous.games.items() if folder not in snapshot.games]:
        yield f"Removed {', '.join(gone)}"
    good = [built.game.slug for built in changed if built.ok]
    if not changed and not gone and snapshot.shared != previous.shared and not snapshot.shared_diagnostics:
        good = ["the index page"]
    if good:
        yield f"{'Rebuilt' if previous.games else 'Built'} {', '.join(good)} in {seconds:.2f} s"
    if broken := sorted({built.game.slug for built in changed if not built.ok}):
        yield f"Cannot build {', '.join(broken)}. Save a fix and it is built again."
