"""Plays one game at one screen size for `gridbuild check`, and returns its faults, download size and draw calls."""

import contextlib
import zlib
from dataclasses import dataclass, field
from pathlib import Path

from gridbuild.project import Game, Project
from gridbuild.support.content import CHUNK, Content, opened
from gridbuild.testing.arcade import Arcade
from gridbuild.testing.browser_tab import BrowserTab
from gridbuild.testing.faults import Fault, PageError, faults_of
from gridbuild.testing.game_page import GamePage
from gridbuild.testing.monkey import Monkey
from gridbuild.testing.tab import Opening

_BLANK = {
    "missing": "the page has no canvas; make a Stage and call its run()",
    "hidden": "the canvas is hidden or has no size",
    "blank": "every frame drawn was all one color; check the camera, the lights and what is added to the scene",
}


@dataclass
class Findings:
    faults: list[Fault] = field(default_factory=list)
    # Gzipped bytes of all that the page asked for.
    download: int = 0
    # The most in any frame that was drawn.
    draw_calls: int | None = None
    # Of the play, if it showed a fault.
    recording: str | None = None

    @property
    def hung(self) -> bool:
        return any(fault.kind == "game hangs" for fault in self.faults)


def inspect(arcade: Arcade, project: Project, game: Game, *, size: str, seed: int, screenshot: Path) -> Findings:
    screenshot.unlink(missing_ok=True)
    with contextlib.closing(arcade.open(project, game, Opening.of(seed, size))) as tab:
        inspection = _Inspection(tab, screenshot)
        inspection.run(GamePage(tab), seed)
    return inspection.findings


class _Inspection:
    def __init__(self, tab: BrowserTab, screenshot: Path) -> None:
        self._tab = tab
        self.findings = Findings()
        self._screenshot = screenshot
        self._canvas_states: list[str] = []

    def run(self, page: GamePage, seed: int) -> None:
        try:
            page.reload()
        except PageError as error:
            self.findings.faults += faults_of(error)
        # Other faults leave the game running, so they are gathered at the end and do not cut the play short.
        self._tab.defer_minor_faults = True
        try:
            if not self._has_stopped():
                self._play(page, seed)
        except PageError as error:
            self.findings.faults += faults_of(error)
        if self._has_stopped() and not self._tab.is_dead:
            with self._tab.watched():
                page.page.screenshot(path=self._screenshot, timeout=0)
        self._tab.defer_minor_faults = False
        self.findings.faults = list(dict.fromkeys(self.findings.faults + self._tab.take_faults()))
        if self.findings.faults:
            with self._tab.watched():
                self.findings.recording = self._tab.recording()
        files = self._tab.game.files
        self.findings.download = sum(_sent_size(files[url]) for url in self._tab.downloaded if url in files)

    def _has_stopped(self) -> bool:
        return any(fault.stops_the_game for fault in self.findings.faults)

    def _play(self, page: GamePage, seed: int) -> None:
        self.findings.faults += page._layout_faults()
        self._draw(page)
        for done in Monkey(page, seed).play():
            self.findings.faults += page._layout_faults()
            # Drawing is slow without a graphics card, so it is done only at the start, the middle and the end.
            if done >= 0.5 and not self._screenshot.exists():
                self._draw(page)
                page._photograph(self._screenshot)
        self._draw(page)
        if "drawn" not in self._canvas_states:
            self.findings.faults.append(Fault("blank canvas", _BLANK[self._canvas_states[-1]]))

    def _draw(self, page: GamePage) -> None:
        # Reading the pixels waits for the frame to be finished, so it stops once there has been a picture.
        if "drawn" in self._canvas_states:
            page._ask("draw")
        else:
            self._canvas_states.append(page._ask("canvasState"))
        if stats := page._ask("stats"):
            self.findings.draw_calls = max(self.findings.draw_calls or 0, stats["drawCalls"])


def _sent_size(body: Content) -> int:
    gzip, compressed = zlib.compressobj(9, wbits=16 + zlib.MAX_WBITS), 0
    with opened(body) as file:
        while chunk := file.read(CHUNK):
            compressed += len(gzip.compress(chunk))
    return min(len(body), compressed + len(gzip.flush()))
