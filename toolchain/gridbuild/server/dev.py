"""The server of `serve --watch`: it adds the dev client to each page, keeps it up to date and hears its reports."""

import functools
import html
import re
import threading
from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, field
from http import HTTPStatus
from pathlib import Path, PurePosixPath

from wsproto.utilities import ProtocolError

from gridbuild.bundle.esbuild import TARGET, bundled
from gridbuild.server.channel import Channel
from gridbuild.server.inbox import Inbox
from gridbuild.server.snapshot import PageState, Snapshot
from gridbuild.server.static import NOT_FOUND, Request, StaticServer
from gridbuild.support.content import whole
from gridbuild.support.mime import content_type
from gridbuild.support.tracebacks import ScriptError, python_traceback

# No slug can start like this.
_PREFIX = "@gridbuild/"
_CLIENT = Path(__file__).parent / "client"
_EMPTY_PAGE = b"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark"><link rel="icon" href="data:,"><title>gridbuild</title></head>
<body></body></html>
"""
# Comments are matched so that a tag inside one is passed over.
_CLIENT_PLACE = re.compile(rb"<!--.*?-->|(<script\b|</head\b|\Z)", re.DOTALL | re.IGNORECASE)


@dataclass
class _Running:
    """A game's last good build, which its open pages go on running while it is broken."""

    version: str
    maps: dict[str, str]
    # However many pages meet an exception, the terminal shows it once.
    shown: set[str] = field(default_factory=set)


class DevServer(StaticServer):
    def __init__(self, root: Path, say: Callable[[str], None], *, host: str, port: int) -> None:
        super().__init__(_client_files(), host=host, port=port)
        self.snapshot = Snapshot()
        self._root = root
        self._say = say
        self._lock = threading.Lock()
        self._channels: dict[Channel, str] = {}
        self._held: set[Channel] = set()
        self._running: dict[str, _Running] = {}
        self._inbox = Inbox(root)
        # The pages that replay a recording, each with what its client is to be given.
        self.replays: dict[str, str] = {}

    def hold(self, pages: Collection[str]) -> None:
        """Stop these pages' frames until the next `publish`, so that the build has the processor to itself."""
        with self._lock:
            for channel, page in self._channels.items():
                if page in pages:
                    self._held.add(channel)
                    channel.send({"kind": "hold"})

    def publish(self, snapshot: Snapshot, news: Collection[str]) -> None:
        """The terminal tells the `news` once the build is being served, and before any page of it can print."""
        with self._lock:
            self.site = {**_client_files(), **snapshot.files}
            previous, self.snapshot = self.snapshot, snapshot
            for line in news:
                self._say(line)
            self._running = {page: running for page, running in self._running.items() if page in snapshot.pages}
            for built in snapshot.games.values():
                version = snapshot.pages[built.page].version
                if built.ok and (built.page not in self._running or self._running[built.page].version != version):
                    self._running[built.page] = _Running(version, {PurePosixPath(built.script).name: built.source_map})
            for channel, page in self._channels.items():
                if channel in self._held or snapshot.pages.get(page) != previous.pages.get(page):
                    self._send_state(channel, page)
            self._held.clear()

    def find(self, name: str) -> bytes | Path | None:
        snapshot = self.snapshot
        if name in snapshot.pages:
            return _with_client(
                whole(snapshot.files.get(name, _EMPTY_PAGE)), name, snapshot.pages[name], self.replays.get(name)
            )
        return super().find(name)

    def answer(self, request: Request, name: str) -> None:
        if name.startswith(f"{_PREFIX}socket/"):
            self._converse(request, name.removeprefix(f"{_PREFIX}socket/"))
        else:
            super().answer(request, name)

    def answer_missing(self, request: Request, name: str) -> None:
        if name.endswith(("/", "/index.html")):
            # This page turns into the game, should one appear at its address.
            page = name.removesuffix("index.html") + "index.html"
            body = _with_client(whole(self.snapshot.files.get(NOT_FOUND) or _EMPTY_PAGE), page, PageState())
            request.send(HTTPStatus.NOT_FOUND, body, {"Content-Type": content_type(page)})
        else:
            super().answer_missing(request, name)

    def _converse(self, request: Request, page: str) -> None:
        # Any site may open a WebSocket to any address, but the browser says truly which site it is.
        if request.headers.get("Origin") != f"http://{request.host}":
            request.refuse(HTTPStatus.FORBIDDEN, "Only this server's own pages may connect.")
            return
        try:
            channel = Channel(request)
        except ProtocolError:
            request.refuse(HTTPStatus.BAD_REQUEST, "This address takes a WebSocket.")
            return
        with self._lock:
            self._channels[channel] = page
            self._send_state(channel, page)
        try:
            for report in channel.receive():
                self._hear(channel, page, report)
        finally:
            with self._lock:
                del self._channels[channel]
            self._inbox.forget(channel)

    def _send_state(self, channel: Channel, page: str) -> None:
        state = self.snapshot.pages.get(page)
        channel.send({"kind": "state", "missing": state is None, **asdict(state or PageState())})

    def _hear(self, channel: Channel, page: str, report: dict[str, object]) -> None:
        if report.get("kind") == "print":
            self._say(str(report.get("text", "")))
            return
        if report.get("kind") == "recording":
            if page in self._running and (news := self._inbox.take(channel, PurePosixPath(page).parent.name, report)):
                self._say(news)
                channel.send({"kind": "recorded", "text": news})
            return
        running = self._running.get(page)
        # A page of an older version is about to reload, and its source map is gone.
        if report.get("kind") != "exception" or running is None or running.version != report.get("version"):
            return
        if (error := ScriptError.reported(report.get("chain"))) is None:
            return
        text = str(python_traceback(error, running.maps, self._root))
        with self._lock:
            is_new = text not in running.shown
            running.shown.add(text)
        if is_new:
            self._say(f"\n{PurePosixPath(page).parent} stopped in the browser:\n{text}\n")
        channel.send({"kind": "traceback", "text": text})


@functools.cache
def _client_files() -> dict[str, bytes | Path]:
    script = bundled(_CLIENT / "client.js", "--format=esm", TARGET)
    return {f"{_PREFIX}client.js": script, f"{_PREFIX}client.css": _CLIENT / "client.css"}


def _with_client(body: bytes, page: str, state: PageState, replay: str | None = None) -> bytes:
    """The client goes before the first script, so that it is ready when the game starts."""
    values = {"page": page, "version": state.version, "style": state.style} | ({"replay": replay} if replay else {})
    data = " ".join(f'data-{name}="{html.escape(value)}"' for name, value in values.items())
    tag = f'<script type="module" id="gridbuild-client" src="/{_PREFIX}client.js" {data}></script>'
    place = next(match.start() for match in _CLIENT_PLACE.finditer(body) if match[1] is not None)
    return body[:place] + tag.encode("ascii", "xmlcharrefreplace") + body[place:]
