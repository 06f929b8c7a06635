"""`gridbuild serve`: the built site, or with --watch the dev loop."""

import contextlib
import gc
import re
import signal
import threading
import time
import webbrowser

from gridbuild.commands.build import build_into
from gridbuild.commands.report import say
from gridbuild.project import Project, find_project
from gridbuild.server.hosts import network_addresses
from gridbuild.server.static import StaticServer

# Control characters but for tab, newline and the start of a colour code, and halves of characters.
_UNPRINTABLE = re.compile(r"(?!\x1b\[[0-9;]*m)[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def run(*, watch: bool, port: int, host: str, open_browser: bool) -> None:
    project = find_project()
    # As an exception, either signal also ends a child process that a build is waiting for.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        (_watch if watch else _serve)(project, host, port, open_browser)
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


def _watch(project: Project, host: str, port: int, open_browser: bool) -> None:
    from gridbuild.server.dev import DevServer
    from gridbuild.server.loop import DevLoop
    from gridbuild.server.watcher import Watcher

    with (
        contextlib.closing(DevServer(project.root, _say_text, host=host, port=port)) as server,
        contextlib.closing(Watcher(_say_text)) as watcher,
    ):
        loop = DevLoop(project.root, server, watcher)
        loop.start()
        server.start()
        _announce(server, open_browser)
        say("Watching for changes. In a game, F2 or ?stats shows frame times.")
        loop.run()


def _announce(server: StaticServer, open_browser: bool) -> None:
    say(f"Serving {server.url} (Ctrl-C stops)")
    for address in network_addresses(server.host):
        say(f"On your network: http://{address}:{server.port}/")
    if open_browser:
        # Some launchers return only when the browser is closed.
        threading.Thread(target=_open, args=(server.url,), daemon=True).start()


def _open(url: str) -> None:
    if not webbrowser.open(url):
        say("Found no browser to open. Set BROWSER, or open the address yourself.")


def _say_text(text: str) -> None:
    """What a page reports is shown as text, and cannot give the terminal commands."""
    say(_UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text))
