"""A game that runs under CPython, behind the same driver as in a browser."""

import contextlib
import functools
import json
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType, TracebackType
from typing import TYPE_CHECKING, Any, Literal, NoReturn
from urllib.parse import quote, unquote, urlsplit

from gridbuild.bridge.border import Border
from gridbuild.bridge.calls import BrowserOnlyError, error_from_javascript
from gridbuild.bridge.objects import JsFunction
from gridbuild.bridge.realm import Download, Realm
from gridbuild.bundle.esbuild import run_esbuild
from gridbuild.bundle.records import Script
from gridbuild.project import Game, Project
from gridbuild.recording.file import Recording
from gridbuild.site.assets.formats import preludes_of
from gridbuild.site.game_page import build_game
from gridbuild.site.templates import Templates
from gridbuild.support.content import OnDisk, whole
from gridbuild.support.diagnostics import BuildError
from gridbuild.testing.cpython.data import to_data
from gridbuild.testing.cpython.locals import relative_to
from gridbuild.testing.cpython.modules import Modules
from gridbuild.testing.cpython.twins import Output, game_random, game_sys, game_time
from gridbuild.testing.faults import Fault
from gridbuild.testing.js import headless
from gridbuild.testing.tab import SUB_PATH, Opening, Point, Tab, cross_origin

if TYPE_CHECKING:
    from playwright.sync_api import Page

__tracebackhide__ = True

# No request is ever sent to it.
_SITE = f"http://gridbuild.invalid{SUB_PATH}"
_HOST = "gridbuild.engine._host.host"


class _PageRealm(Realm):
    def __init__(self, console: Callable[[str, str], None], download: Callable[[str], Download]) -> None:
        super().__init__()
        self._console, self._download = console, download

    def console(self, level: str, text: str) -> None:
        self._console(level, text)

    def download(self, url: str) -> Download:
        # Such a file lies beside a module, as a decoder does.
        return super().download(url) if url.startswith("file:") else self._download(url)


class CPythonTab(Tab):
    def __init__(self, project: Project, game: Game, opening: Opening) -> None:
        super().__init__(f"{_SITE}{quote(game.slug)}/", opening, game.connect)
        self._root, self._game = project.root, game
        self._built = build_game(game, Script(), Templates(project.root), "site")
        if not self._built.ok:
            raise BuildError(self._built.diagnostics)
        self._realm: Realm | None = None
        self._driver: Any = None
        self._wants_reload = self._is_in_use = False
        self._stdout = Output(self.output)

    @property
    def page(self) -> "Page":
        _refuse("game.page", "Playwright")

    @property
    def main(self) -> ModuleType:
        self._come_to_front()
        return self._main

    def start(self, recording: Recording | None) -> None:
        storage = self._driver.storage() if self.shows_the_game() else "{}"
        self.close()
        self._border = Border.running()
        self._realm = _PageRealm(self._hear, self._serve)
        twins = {"time": game_time(), "sys": game_sys(self._stdout)}
        self.modules = Modules(self._root, twins)
        self._main = self.modules.new_main(self._game.entry)
        self._come_to_front()
        width, height = self.opening.size
        page = {
            "address": self.url + (recording.query if recording else ""),
            "markup": whole(self._built.files[self._built.page]).decode(),
            "styles": _plain_css(whole(self._built.files[self._built.style]).decode()),
        }
        self._border.ask("openPage", page | {"width": width, "height": height, "hasTouch": self.opening.has_touch})
        for prelude in preludes_of(self._game):
            self._border.ask("load", str(prelude.path))
        text = recording.text if recording else None
        self._driver = headless.install(self.opening.seed, storage, text, self._ask_for_reload)

        def run(seed: int, shared_seed: int) -> None:
            twins["random"] = game_random(seed, shared_seed)
            self._adapt_host()
            self.modules.run(self._main)

        with self.watched():
            self._driver.start(run)

    def close(self) -> None:
        if self._realm:
            self.modules.step_back()
            self._border.close(self._realm)
            if Realm.current is self._realm:
                Realm.current = Realm.outside
            self._realm = self._driver = None

    def shows_the_game(self) -> bool:
        return self._driver is not None and not self._border.process.ending

    def key(self, action: Literal["down", "up", "press"], key: str) -> bool:
        try:
            self.call(f"key{action.title()}", key)
        except ValueError:
            return False
        return True

    def mouse(self, action: Literal["move", "down", "up", "click"], point: Point) -> None:
        for each in ("move", "down", "up") if action == "click" else (action,):
            self.call(f"mouse{each.title()}", *point)

    def touch(self, action: Literal["Start", "Move", "End"], finger: int, fingers: dict[int, Point]) -> None:
        self.call(f"touch{action}", finger, *fingers[finger])

    def tap(self, point: Point) -> None:
        # A number that no finger of a `with game.touch(...)` has.
        for action in ("Start", "End"):
            self.call(f"touch{action}", 100, *point)

    def photograph(self, path: Path | None) -> bytes:
        _refuse("screenshot()", "pixels")

    @contextlib.contextmanager
    def watched(self, extra_seconds: float = 0) -> Iterator[None]:
        """There is no time limit, since the game may be standing in a debugger."""
        self._come_to_front()
        if self._is_in_use:
            yield
            return
        self._is_in_use = True
        try:
            with Border.running().process.on_one_core():
                yield
        finally:
            self._is_in_use = False
            self._stdout.end_line()

    def game_frames(self, trace: TracebackType | None) -> TracebackType | None:
        """As in the browser, a traceback has the game's own frames, and not the engine's."""
        links = []
        while trace:
            links += [trace] if self.modules.is_the_games(trace.tb_frame) else []
            trace = trace.tb_next
        for link in reversed(links):
            trace = TracebackType(trace, link.tb_frame, link.tb_lasti, link.tb_lineno)
        return trace

    def _come_to_front(self) -> None:
        if self._realm:
            self.modules.come_to_front()
            Realm.current = self._realm

    def _evaluate(self, function: str, arguments: list[object]) -> Any:
        with self.watched():
            report = json.loads(self._border.ask("wait", self._driver.callAsJson(function, json.dumps(arguments))))
        if function == "read" and "value" in report:
            report["value"] = json.loads(report["value"])
        if self._wants_reload and not report["error"]:
            self._wants_reload = False
            self.start(None)
        return report

    def _crash(self, chain: Any) -> Fault:
        error = error_from_javascript(self._driver.error, chain[0]["name"], chain[0]["message"], chain[0]["stack"])
        seen: BaseException | None = error
        while seen is not None:
            seen.__traceback__ = self.game_frames(seen.__traceback__)
            seen = seen.__cause__ or seen.__context__
        # Ctrl-C, and leaving a debugger.
        if not isinstance(error, Exception) or type(error).__name__ in ("BdbQuit", "Exit"):
            raise error
        return Fault("uncaught exception", relative_to(self._root, "".join(traceback.format_exception(error))), error)

    def _adapt_host(self) -> None:
        host = vars(self.modules.load(_HOST))
        add_reader, connect, realm = host["add_reader"], host["connect"], Realm.current

        def at_each_step(handler: JsFunction) -> Callable[[float], object]:
            # The driver places the objects and sums them up. The game need not wait, unless that calls it.
            return lambda dt: handler() if realm.has_overrides else self._border.send_later(handler, "call", ())

        def connect_driver(on_step: Callable[[object], object], **game: object) -> None:
            connect(on_step=lambda handler: on_step(at_each_step(handler)), **game)

        host["add_reader"] = lambda name, read: add_reader(name, lambda: json.dumps(to_data(read())))
        host["connect"] = connect_driver

    def _ask_for_reload(self) -> None:
        self._wants_reload = True

    def _hear(self, level: str, text: str) -> None:
        print(text, file=self._stdout if level == "log" else sys.stderr)
        if level == "error":
            self._faults.append(Fault("console error", text))

    def _serve(self, url: str) -> Download:
        if self._is_forbidden(url):
            self._faults.append(cross_origin(url))
        if self._is_foreign(url) or self._is_blocked(url):
            return 0, b""
        name = unquote(urlsplit(url).path).removeprefix(SUB_PATH)
        content = self._built.files.get(f"{name}index.html" if name.endswith("/") else name)
        if content is None:
            self._faults.append(Fault("failed request", f"{self._shown(url)} (status 404)"))
            return 404, b""
        return 200, content.path if isinstance(content, OnDisk) else content


@functools.lru_cache(8)
def _plain_css(styles: str) -> str:
    """happy-dom reads neither minified media queries nor nested rules."""
    return run_esbuild(["--loader=css", "--supported:nesting=false"], text=styles).output.decode()


def _refuse(what: str, needs: str) -> NoReturn:
    raise BrowserOnlyError(
        f'{what} needs {needs}, which only a browser has: test this with open_game(..., runtime="browser")'
    )
