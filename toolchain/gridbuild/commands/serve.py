"""`gridbuild serve`: the built site, or with --watch the dev loop."""

import contextlib
import gc
import json
import signal
import threading
import time
import webbrowser
from collections.abc import Callable
from functools import partial
from urllib.parse import quote

from gridbuild.commands.build import build_into
from gridbuild.commands.report import say, say_text
from gridbuild.project import Game, Project, find_project
from gridbuild.recording.file import Recording
from gridbuild.server.hosts import network_addresses
from gridbuild.server.static import StaticServer


def run(*, watch: bool, fresh: bool, port: int, host: str, open_browser: bool) -> None:
    project = find_project()
    serve = partial(_watch, fresh=fresh) if watch else _serve
    _until_stopped(lambda: serve(project, host, port, open_browser))


def show_replay(project: Project, game: Game, recording: Recording, until: float | None) -> None:
    """As `serve --watch --open`, with the game's page playing the recording."""
    replay = f'{{"until":{json.dumps(until)},"recording":{recording.text}}}'
    address = f"{quote(game.slug)}/{recording.query}"
    _until_stopped(lambda: _watch(project, "127.0.0.1", 0, True, {f"{game.slug}/index.html": replay}, address))


def _until_stopped(serve: Callable[[], None]) -> None:
    # As an exception, either signal also ends a child process that a build is waiting for.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        serve()
    # Python would spend its last moments freeing mypy's trees.
    gc.freeze()


def _serve(project: Project, host: str, port: int, open_browser: bool) -> None:
    out = project.root / "dist"
    # The port is taken before the build, so that a busy one is reported at once.
    with contextlib.closing(StaticServer(out, host=host, port=port)) as server:
        build_into(project, (), out)
        server.start()
        _announce(server, open_browser)
        while True:
            time.sleep(60)


def _watch(
    project: Project,
    host: str,
    port: int,
    open_browser: bool,
    replays: dict[str, str] | None = None,
    address: str = "",
    *,
    fresh: bool = False,
) -> None:
    from gridbuild.server.dev import DevServer
    from gridbuild.server.loop import DevLoop
    from gridbuild.server.watcher import Watcher

    with (
        contextlib.closing(DevServer(project.root, say_text, host=host, port=port, fresh=fresh)) as server,
        contextlib.closing(Watcher(say_text)) as watcher,
    ):
        loop = DevLoop(project.root, server, watcher)
        server.replays = replays or {}
        loop.start()
        server.start()
        _announce(server, open_browser, address)
        say("Watching for changes. In a game, F2 shows frame times, F3 saves a recording, and F4 starts afresh.")
        loop.run()


def _announce(server: StaticServer, open_browser: bool, page: str = "") -> None:
    say(f"Serving {server.url}{page} (Ctrl-C stops)")
    for address in network_addresses(server.host):
        say(f"On your network: http://{address}:{server.port}/")
    if open_browser:
        # Some launchers return only when the browser is closed.
        threading.Thread(target=_open, args=(server.url + page,), daemon=True).start()


def _open(url: str) -> None:
    if not webbrowser.open(url):
        say("Found no browser to open. Set BROWSER, or open the address yourself.")
