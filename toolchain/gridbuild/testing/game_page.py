"""Defines `GamePage`, by which a test plays a game: it gives input, lets time pass and reads the HUD."""

import contextlib
import math
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from gridbuild.recording.file import write_recording
from gridbuild.testing.faults import Fault, PageError
from gridbuild.testing.tab import Point, Tab

if TYPE_CHECKING:
    from playwright.sync_api import Page

# pytest leaves this file out of its tracebacks, so that a failure points at the test's own line.
__tracebackhide__ = True

_T = TypeVar("_T")

# A `data-hud` or `data-action` name, the text on a button, a point of the page in pixels, or a point of the 3D world.
Target = str | tuple[float, float] | tuple[float, float, float]


class GamePage:
    """Game time stands still but for `advance`. Every method raises `PageError` if the page reports a fault."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._size = tab.opening.size
        self._has_touch = tab.opening.has_touch
        self._fingers: dict[int, Point] = {}

    @property
    def page(self) -> "Page":
        """Playwright's own page, for whatever has no method here."""
        return self._tab.page

    @property
    def main(self) -> Any:
        """Under CPython, the game's main.py as a module."""
        return self._tab.main

    @property
    def output(self) -> list[str]:
        """The lines that the game has printed."""
        return self._tab.output

    def advance(self, seconds: float) -> None:
        """Let game time pass."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"cannot advance by {seconds} seconds")
        # A game that runs slower than real time is as good as hung.
        self._watch(lambda: self._tab.call("advance", seconds), extra_seconds=seconds)

    def press(self, key: str) -> None:
        """Press and release a key, such as "Space", "KeyW" or "Control+r", or one of the game's actions."""
        self._act(lambda: self._send_key(key, "press", "press", "release"))

    def hold(self, key: str, seconds: float | None = None) -> None:
        """Hold a key or an action for some seconds of game time, or else until `release`."""
        self._act(lambda: self._send_key(key, "down", "press"))
        if seconds is not None:
            self.advance(seconds)
            self.release(key)

    def release(self, key: str) -> None:
        self._act(lambda: self._send_key(key, "up", "release"))

    def click(self, target: Target) -> None:
        self._send_mouse("click", target)

    def hover(self, target: Target) -> None:
        self._send_mouse("move", target)

    def tap(self, target: Target) -> None:
        self._require_touch()
        self._act(lambda: self._tab.tap(self._locate(target)))

    @contextlib.contextmanager
    def touch(self, target: Target) -> Iterator[None]:
        """Keep a finger on the target during a `with` block. Nest blocks for more fingers."""
        self._require_touch()
        x, y = self._watch(lambda: self._locate(target))
        number = max(self._fingers, default=0) + 1
        self._fingers[number] = x, y
        self._send_touch("Start", number)
        try:
            yield
        finally:
            try:
                if not self._tab.is_dead:
                    self._send_touch("End", number)
            finally:
                del self._fingers[number]

    @contextlib.contextmanager
    def tilt(self, name: str, x: float, y: float) -> Iterator[None]:
        """Keep a finger on a stick, right and down from its middle: 1 is its rim."""
        radius = self._ask("stickRadius", name)
        with self.touch(name):
            number = max(self._fingers)
            middle_x, middle_y = self._fingers[number]
            self._fingers[number] = middle_x + x * radius, middle_y + y * radius
            self._send_touch("Move", number)
            yield

    def drag(self, start: Target, end: Target) -> None:
        """Drag from one target to another: with a finger where the screen has touch, and else with the mouse."""
        here, there = self._watch(lambda: [self._locate(start), self._locate(end)])
        if self._has_touch:
            with self.touch(here):
                self._fingers[max(self._fingers)] = there
                self._send_touch("Move", max(self._fingers))
            return
        self._send_mouse("move", here)
        self._send_mouse("down", here)
        self._send_mouse("move", there)
        self._send_mouse("up", there)

    def hud(self, name: str) -> str:
        """The text of a HUD element, with its white space collapsed."""
        return str(self._ask("text", name))

    def rows(self, name: str) -> list[dict[str, str]]:
        """The rows that a `HudRows` shows, each as the texts of its fields."""
        return list(self._ask("rows", name))

    def visible(self, name: str) -> bool:
        return bool(self._ask("isVisible", name))

    def read(self, name: str) -> Any:
        """The present value of something that the game passed to `expose`."""
        return self._ask("read", name)

    def stats(self) -> dict[str, float]:
        """Draw a frame, and tell the game's `time` and the `draw_calls`, `triangles`, `geometries` and `textures`."""
        self._ask("draw")
        stats = self._ask("stats")
        if stats is None:
            raise ValueError("the game has not called Stage.run()")
        names = {"time": "time", "draw_calls": "drawCalls"}
        return {name: stats[names.get(name, name)] for name in (*names, "triangles", "geometries", "textures")}

    def layout_faults(self) -> list[str]:
        """Whether the page scrolls, and which HUD panels overlap or leave the viewport. Empty if all is well."""
        return [str(fault) for fault in self._layout_faults()]

    def screenshot(self, path: str | PathLike[str] | None = None) -> bytes:
        """Draw a frame and return a picture of the page: a PNG, unless `path` ends in .jpg."""
        self._ask("draw")
        return self._photograph(None if path is None else Path(path))

    def reload(self) -> None:
        """Start the game anew, with the same seed and with what it has saved."""
        self._act(lambda: self._tab.start(None))

    def save_recording(self, path: str | PathLike[str]) -> None:
        """Write all that has happened since the game started, for `gridbuild replay` and `open_game(recording=)`."""
        with self._tab.watched():
            text = self._tab.recording()
        if text is None:
            raise ValueError("there is nothing to save: the game's script did not start, or its page is lost")
        write_recording(Path(path), text)

    def _begin(self) -> None:
        """Start the game, and play the recording that it was opened with."""
        if recording := self._tab.opening.recording:
            with self._tab.watched():
                self._tab.start(recording)
            self._tab.replay()
            self._watch(lambda: None)
        else:
            self.reload()

    def _layout_faults(self) -> list[Fault]:
        return [Fault(kind, detail) for kind, detail in self._ask("layoutFaults", *self._tab.size)]

    def _photograph(self, path: Path | None) -> bytes:
        return self._watch(lambda: self._tab.photograph(path))

    def _ask(self, function: str, *arguments: object) -> Any:
        return self._watch(lambda: self._tab.call(function, *arguments))

    def _act(self, action: Callable[[], object]) -> None:
        """Give the game some input, and let it bring its scene and HUD up to date."""

        def act() -> None:
            action()
            self._tab.call("advance", 0)

        self._watch(act)

    def _watch(self, action: Callable[[], _T], extra_seconds: float = 0) -> _T:
        if self._tab.is_dead:
            raise PageError(self._tab.take_faults() or [Fault("game hangs", "its page has been closed")], self)
        with self._tab.watched(extra_seconds):
            result = action()
        if faults := self._tab.take_faults():
            raise PageError(faults, self)
        return result

    def _send_key(self, key: str, motion: Literal["down", "up", "press"], *without_key: str) -> None:
        """An action is sent as its first key. One that has no key goes straight to the engine."""
        actions = self._tab.actions
        if key in actions and not actions[key]:
            for function in without_key:
                self._tab.call(function, key)
        elif not self._tab.key(motion, actions[key][0] if key in actions else key):
            known = ", ".join(actions) or "none"
            raise ValueError(f"{key!r} is neither a key nor an action; the game's actions are: {known}")

    def _locate(self, target: Target) -> tuple[float, float]:
        if isinstance(target, str) or len(target) == 3:
            x, y = self._tab.call("locate", target if isinstance(target, str) else list(target))
            return x, y
        return target

    def _require_touch(self) -> None:
        if not self._has_touch:
            raise ValueError('this screen has no touch: open the game with size="portrait" or size="landscape"')

    def _send_mouse(self, action: Literal["move", "down", "up", "click"], target: Target) -> None:
        self._act(lambda: self._tab.mouse(action, self._locate(target)))

    def _send_touch(self, action: Literal["Start", "Move", "End"], finger: int) -> None:
        self._act(lambda: self._tab.touch(action, finger, self._fingers))
