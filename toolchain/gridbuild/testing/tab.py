"""Opens a browser tab with driver.js in it, calls that driver, and records every fault of the page."""

import contextlib
import functools
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urljoin, urlsplit

from gridbuild.bundle.esbuild import bundled
from gridbuild.support.content import Content
from gridbuild.support.tracebacks import ScriptError, Traceback, python_traceback
from gridbuild.testing.browser import unless_closed
from gridbuild.testing.faults import Fault, patience
from gridbuild.testing.watchdog import Watchdog

if TYPE_CHECKING:
    from playwright.sync_api import BrowserContext, ConsoleMessage, Request, Response, Route

_CALL = "([name, args]) => __gridbuild__.call(name, args)"
# The browser's own words for faults that are reported under their own kind.
_ECHOES = ("Failed to load resource", "Content Security Policy")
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


class Tab:
    def __init__(
        self, context: "BrowserContext", watchdog: Watchdog, game: Served, seed: int, blocked: Sequence[str]
    ) -> None:
        self.game = game
        self.output: list[str] = []
        self.actions: dict[str, list[str]] = {}
        self.downloaded: set[str] = set()
        self.is_dead = False
        self.defer_minor_faults = False
        self._watchdog = watchdog
        self._blocked = blocked
        self._faults: list[Fault] = []
        self._rings = 0
        self._script_urls: dict[str, str] = {}

        context.add_init_script(driver_script(seed))
        context.route(lambda url: self._is_foreign(url) or self._is_blocked(url), self._refuse)
        context.set_default_timeout(1000 * patience())
        context.set_default_navigation_timeout(0)
        self.page = context.new_page()
        self.page.on("console", self._on_console)
        self.page.on("response", self._on_response)
        self.page.on("requestfailed", self._on_failed_request)
        self.page.on("crash", lambda _: self._give_up("the page crashed, most likely for want of memory"))
        self.devtools = context.new_cdp_session(self.page)
        self.devtools.on("Debugger.scriptParsed", self._on_script)
        self.devtools.on("Debugger.paused", self._on_pause)
        # A page that hangs can be paused, but only if the debugger was there before.
        self.devtools.send("Debugger.enable")

    def call(self, function: str, *arguments: object) -> Any:
        """Call one of the functions in driver.js, wait for the assets on their way, and collect the page's faults.

        Raises ValueError if the function asks for something that the game does not have.
        """
        report = self._evaluate([function, list(arguments)])
        self.actions = report["actions"]
        if error := ScriptError.reported(report["error"]):
            self._faults.append(Fault("uncaught exception", str(self._traceback(error))))
        for url, directive in report["refused"]:
            if self._is_foreign(url):
                self._faults.append(_cross_origin(url))
            else:
                self._faults.append(Fault("console error", f"the page's security policy ({directive}) refused {url}"))
        if "mistake" in report:
            raise ValueError(report["mistake"])
        return report.get("value")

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

    def take_faults(self) -> list[Fault]:
        if self.defer_minor_faults and not any(fault.stops_the_game for fault in self._faults):
            return []
        faults, self._faults = self._faults, []
        return list(dict.fromkeys(faults))

    def _evaluate(self, call: object) -> Any:
        from playwright.sync_api import Error

        try:
            return self.page.evaluate(_CALL, call)
        except Error as error:
            if "Execution context was destroyed" not in error.message:
                raise
        # The last input led to another page, or reloaded this one.
        self.page.wait_for_load_state()
        return self.page.evaluate(_CALL, call)

    def _traceback(self, error: ScriptError) -> Traceback:
        return python_traceback(error, self.game.source_maps, self.game.root)

    def _is_foreign(self, url: str) -> bool:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https", "ws", "wss") and parts.netloc != urlsplit(self.game.url).netloc

    def _is_blocked(self, url: str) -> bool:
        name = unquote(urlsplit(url).path).rpartition("/")[2]
        return any(fnmatchcase(name, pattern) for pattern in self._blocked)

    def _shown(self, url: str) -> str:
        return unquote(url.removeprefix(urljoin(self.game.url, "..")).removeprefix(urljoin(self.game.url, "/")[:-1]))

    def _refuse(self, route: "Route") -> None:
        if self._is_foreign(route.request.url):
            self._faults.append(_cross_origin(route.request.url))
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
        if response.status >= 400:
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
    return f"(() => {{\n{_driver_code()}driver.installDriver({json.dumps(seed)});\n}})();"


@functools.cache
def _driver_code() -> str:
    return bundled(Path(__file__).with_name("driver.js"), "--format=iife", "--global-name=driver").decode()


def _no_answer() -> str:
    return f"no answer for {patience():g} seconds"


def _cross_origin(url: str) -> Fault:
    return Fault("cross-origin request", f"{url} (put the file under the game's assets/ instead)")
