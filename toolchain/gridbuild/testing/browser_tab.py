"""Opens a browser tab with the driver in it, calls that driver, and records every fault of the page."""

import contextlib
import functools
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import unquote, urlsplit

from gridbuild.bundle.esbuild import bundled
from gridbuild.recording.file import Recording
from gridbuild.support.content import Content
from gridbuild.support.tracebacks import ScriptError, Traceback, python_traceback
from gridbuild.testing.browser import unless_closed
from gridbuild.testing.faults import Fault, patience
from gridbuild.testing.tab import Opening, Point, Tab, cross_origin
from gridbuild.testing.watchdog import Watchdog

if TYPE_CHECKING:
    from playwright.sync_api import BrowserContext, ConsoleMessage, Page, Request, Response, Route

_CALL = "([name, args]) => __gridbuild__.call(name, args)"
_RECORDING_OF_A_HANG = "__gridbuild__.recorder.noteCrash('the game hangs'), __gridbuild__.recorder.text()"
# The browser's own words for faults that are reported under their own kind.
_ECHOES = ("Failed to load resource", "WebSocket connection to", "Content Security Policy")
# How often the watchdog rings before a hung page is closed without learning where it hangs.
_RINGS_BEFORE_CLOSING = 15


@dataclass(frozen=True)
class Served:
    """A built game on a running server."""

    url: str
    root: Path
    # By the script's file name.
    source_maps: dict[str, str]
    # The site's files that belong to this game, by URL.
    files: dict[str, Content]
    # Those of `connect` in game.toml.
    origins: tuple[str, ...] = ()


class BrowserTab(Tab):
    def __init__(self, context: "BrowserContext", watchdog: Watchdog, game: Served, opening: Opening) -> None:
        super().__init__(game.url, opening, game.origins)
        self.game = game
        self.downloaded: set[str] = set()
        self._watchdog = watchdog
        self._rings = 0
        self._script_urls: dict[str, str] = {}
        # Taken from a page that hangs, before it is closed.
        self._last_recording: str | None = None

        context.add_init_script(driver_script(opening.seed))
        context.route(lambda url: self._is_foreign(url) or self._is_blocked(url), self._refuse)
        if any(origin.startswith("ws") for origin in game.origins):
            context.route_web_socket(lambda url: not _is_nearby(url), lambda socket: socket.close())
        context.set_default_timeout(1000 * patience())
        context.set_default_navigation_timeout(0)
        self._page = context.new_page()
        self.page.on("console", self._on_console)
        self.page.on("response", self._on_response)
        self.page.on("requestfailed", self._on_failed_request)
        self.page.on("crash", lambda _: self._give_up("the page crashed, most likely for want of memory"))
        self.devtools = context.new_cdp_session(self.page)
        self.devtools.on("Debugger.scriptParsed", self._on_script)
        self.devtools.on("Debugger.paused", self._on_pause)
        # A page that hangs can be paused, but only if the debugger was there before.
        self.devtools.send("Debugger.enable")

    @property
    def page(self) -> "Page":
        return self._page

    @property
    def main(self) -> ModuleType:
        raise ValueError('in a browser the game is compiled, and has no modules: open it with runtime="cpython"')

    @property
    def size(self) -> tuple[int, int]:
        window = self.page.viewport_size
        return (window["width"], window["height"]) if window else self.opening.size

    def start(self, recording: Recording | None) -> None:
        if not recording:
            self.page.goto(self.url)
            return
        source = f"globalThis.__recording__ = {json.dumps(recording.text)}"
        self.devtools.send("Page.enable")
        script = self.devtools.send("Page.addScriptToEvaluateOnNewDocument", {"source": source})
        self.page.goto(self.url + recording.query)
        self.devtools.send("Page.removeScriptToEvaluateOnNewDocument", script)

    def close(self) -> None:
        with unless_closed():
            self.page.context.close()

    def shows_the_game(self) -> bool:
        return not self.page.is_closed() and self.page.url.partition("?")[0] == self.url

    def key(self, action: Literal["down", "up", "press"], key: str) -> bool:
        from playwright.sync_api import Error

        try:
            getattr(self.page.keyboard, action)(key)
        except Error as error:
            if "Unknown key" not in error.message:
                raise
            return False
        return True

    def mouse(self, action: Literal["move", "down", "up", "click"], point: Point) -> None:
        getattr(self.page.mouse, action)(*(point if action in ("move", "click") else ()))

    def touch(self, action: Literal["Start", "Move", "End"], finger: int, fingers: dict[int, Point]) -> None:
        points = [{"id": each, "x": x, "y": y} for each, (x, y) in fingers.items() if action != "End" or each == finger]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{action}", "touchPoints": points})

    def tap(self, point: Point) -> None:
        self.page.touchscreen.tap(*point)

    def photograph(self, path: Path | None) -> bytes:
        return self.page.screenshot(path=path, animations="disabled", timeout=0)

    def recording(self) -> str | None:
        return self._last_recording if self.is_dead else super().recording()

    @contextlib.contextmanager
    def watched(self, extra_seconds: float = 0) -> Iterator[None]:
        """If the block gets no answer from the page, end it and record a hang."""
        from playwright.sync_api import Error

        try:
            with self._watchdog.alarm(patience() + extra_seconds, self._interrupt):
                yield
        except Error:
            if not self.is_dead:
                raise

    def _evaluate(self, function: str, arguments: list[object]) -> Any:
        from playwright.sync_api import Error

        call = [function, arguments]
        try:
            return self.page.evaluate(_CALL, call)
        except Error as error:
            if "Execution context was destroyed" not in error.message:
                raise
        # The last input led to another page, or reloaded this one.
        self.page.wait_for_load_state()
        return self.page.evaluate(_CALL, call)

    def _crash(self, chain: object) -> Fault:
        return Fault("uncaught exception", str(self._traceback(ScriptError.reported(chain) or ScriptError("", "", ""))))

    def _traceback(self, error: ScriptError) -> Traceback:
        return python_traceback(error, self.game.source_maps, self.game.root)

    def _refuse(self, route: "Route") -> None:
        """A test reaches no server but one on this machine, which it may have started."""
        url = route.request.url
        if self._is_forbidden(url):
            self._faults.append(cross_origin(url))
        elif self._is_foreign(url) and _is_nearby(url):
            route.continue_()
            return
        route.abort()

    def _on_console(self, message: "ConsoleMessage") -> None:
        if message.type == "log":
            self.output += message.text.split("\n")
        # A call of console.error has arguments; a notice from the browser has none.
        is_echo = not message.args and any(words in message.text for words in _ECHOES)
        if message.type in ("error", "assert") and not is_echo:
            self._faults.append(Fault("console error", message.text))

    def _on_response(self, response: "Response") -> None:
        self.downloaded.add(unquote(response.url))
        if response.status >= 400 and not self._is_foreign(response.url):
            self._faults.append(Fault("failed request", f"{self._shown(response.url)} (status {response.status})"))

    def _on_failed_request(self, request: "Request") -> None:
        # A browser drops a request that it no longer needs, as on a reload.
        is_dropped = request.failure == "net::ERR_ABORTED"
        if not (is_dropped or self._is_foreign(request.url) or self._is_blocked(request.url)):
            self._faults.append(Fault("failed request", f"{self._shown(request.url)} ({request.failure})"))

    def _on_script(self, script: dict[str, Any]) -> None:
        if script["url"]:
            self._script_urls[script["scriptId"]] = script["url"]

    def _interrupt(self) -> None:
        self._rings += 1
        if self._rings == 1:
            self._send_quietly("Debugger.pause")
        elif self._rings >= _RINGS_BEFORE_CLOSING:
            self._give_up(_no_answer())

    def _on_pause(self, pause: dict[str, Any]) -> None:
        if not self._rings:
            self._send_quietly("Debugger.resume")
            return
        with unless_closed():
            answer = self.devtools.send("Runtime.evaluate", {"expression": _RECORDING_OF_A_HANG})
            self._last_recording = answer["result"].get("value")
        stack = []
        for frame in pause["callFrames"]:
            place = frame["location"]
            url = self._script_urls.get(place["scriptId"], "")
            stack.append(
                f"    at {frame['functionName']} ({url}:{place['lineNumber'] + 1}:{place['columnNumber'] + 1})"
            )
        frames = self._traceback(ScriptError("", "", "\n".join(stack))).frames
        self._give_up("".join([_no_answer(), ", in\n" if frames else "", *frames.format()]).rstrip())

    def _send_quietly(self, command: str) -> None:
        # The page may be closed before it answers.
        with unless_closed():
            self.devtools.send(command)

    def _give_up(self, detail: str) -> None:
        """Closing the page ends the call that waits for it."""
        if not self.is_dead:
            self.is_dead = True
            self._faults.append(Fault("game hangs", detail))
            self.page.close()


def driver_script(seed: int) -> str:
    """A plain script that installs the driver, to run before any of the page's own."""
    return f"(() => {{\n{_driver_code()}driver.install({json.dumps(seed)});\n}})();"


@functools.cache
def _driver_code() -> str:
    return bundled(Path(__file__).parent / "js" / "browser.js", "--format=iife", "--global-name=driver").decode()


def _is_nearby(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1")


def _no_answer() -> str:
    return f"no answer for {patience():g} seconds"
