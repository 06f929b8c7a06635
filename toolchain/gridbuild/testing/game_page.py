"""Defines `GamePage`, by which a test plays a game: it gives input, lets time pass and reads the HUD."""

import contextlib
import math
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from gridbuild.testing.faults import Fault, PageError
from gridbuild.testing.tab import Tab

if TYPE_CHECKING:
    from playwright.sync_api import Page

# pytest leaves this file out of its tracebacks, so that a failure points at the test's own line.
__tracebackhide__ = True

_T = TypeVar("_T")

# A `data-hud` or `data-action` name, the text on a button, a point of the page in pixels, or a point of the 3D world.
Target = str | tuple[float, float] | tuple[float, float, float]


class GamePage:
    """Game time stands still but for `advance`. Every method raises `PageError` if the page reports a fault."""

    def __init__(self, tab: Tab, size: tuple[int, int], has_touch: bool) -> None:
        self._tab = tab
        self._size = size
        self._has_touch = has_touch
        self._fingers: dict[int, dict[str, float]] = {}

    @property
    def page(self) -> "Page":
        """Playwright's own page, for whatever has no method here."""
        return self._tab.page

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
        self._act(lambda: self._send_key(key, self.page.keyboard.press, "press", "release"))

    def hold(self, key: str, seconds: float | None = None) -> None:
        """Hold a key or an action for some seconds of game time, or else until `release`."""
        self._act(lambda: self._send_key(key, self.page.keyboard.down, "press"))
        if seconds is not None:
            self.advance(seconds)
            self.release(key)

    def release(self, key: str) -> None:
        self._act(lambda: self._send_key(key, self.page.keyboard.up, "release"))

    def click(self, target: Target) -> None:
        self._act(lambda: self.page.mouse.click(*self._locate(target)))

    def hover(self, target: Target) -> None:
        self._act(lambda: self.page.mouse.move(*self._locate(target)))

    def tap(self, target: Target) -> None:
        self._require_touch()
        self._act(lambda: self.page.touchscreen.tap(*self._locate(target)))

    @contextlib.contextmanager
    def touch(self, target: Target) -> Iterator[None]:
        """Keep a finger on the target during a `with` block. Nest blocks for more fingers."""
        self._require_touch()
        x, y = self._watch(lambda: self._locate(target))
        number = max(self._fingers, default=0) + 1
        finger = self._fingers[number] = {"id": number, "x": x, "y": y}
        self._send_touch("touchStart", list(self._fingers.values()))
        try:
            yield
        finally:
            del self._fingers[number]
            if not self._tab.is_dead:
                self._send_touch("touchEnd", [finger])

    def drag(self, start: Target, end: Target) -> None:
        """Drag from one target to another: with a finger where the screen has touch, and else with the mouse."""
        (x, y), (end_x, end_y) = self._watch(lambda: [self._locate(start), self._locate(end)])
        if self._has_touch:
            with self.touch((x, y)):
                self._fingers[max(self._fingers)].update(x=end_x, y=end_y)
                self._send_touch("touchMove", list(self._fingers.values()))
            return
        mouse = self.page.mouse
        for action in (lambda: mouse.move(x, y), mouse.down, lambda: mouse.move(end_x, end_y), mouse.up):
            self._act(action)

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
        self._act(lambda: self.page.goto(self._tab.game.url))

    def _layout_faults(self) -> list[Fault]:
        window = self.page.viewport_size
        size = (window["width"], window["height"]) if window else self._size
        return [Fault(kind, detail) for kind, detail in self._ask("layoutFaults", *size)]

    def _photograph(self, path: Path | None) -> bytes:
        return self._watch(lambda: self.page.screenshot(path=path, animations="disabled", timeout=0))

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

    def _send_key(self, key: str, keyboard: Callable[[str], None], *without_key: str) -> None:
        """An action is sent as its first key. One that has no key goes straight to the engine."""
        from playwright.sync_api import Error

        actions = self._tab.actions
        if key in actions and not actions[key]:
            for function in without_key:
                self._tab.call(function, key)
            return
        try:
            keyboard(actions[key][0] if key in actions else key)
        except Error as error:
            if "Unknown key" not in error.message:
                raise
            known = ", ".join(actions) or "none"
            raise ValueError(f"{key!r} is neither a key nor an action; the game's actions are: {known}") from None

    def _locate(self, target: Target) -> tuple[float, float]:
        if isinstance(target, str) or len(target) == 3:
            x, y = self._tab.call("locate", target if isinstance(target, str) else list(target))
            return x, y
        return target

    def _require_touch(self) -> None:
        if not self._has_touch:
            raise ValueError('this screen has no touch: open the game with size="portrait" or size="landscape"')

    def _send_touch(self, kind: str, fingers: list[dict[str, float]]) -> None:
        self._act(lambda: self._tab.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers}))
