"""The server of `serve --watch`: it adds the dev client to each page, keeps it up to date and hears its reports."""

import functools
import html
import re
import secrets
import threading
from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, field
from http import HTTPStatus
from pathlib import Path, PurePosixPath

from wsproto.utilities import ProtocolError

from gridbuild.bundle.esbuild import TARGET, bundled
from gridbuild.server.channel import Channel
from gridbuild.server.code import Code
from gridbuild.server.history import History
from gridbuild.server.inbox import Inbox
from gridbuild.server.snapshot import PageState, Snapshot, version_of
from gridbuild.server.static import NOT_FOUND, Request, StaticServer
from gridbuild.site.records import BuiltGame
from gridbuild.support.content import whole
from gridbuild.support.mime import content_type
from gridbuild.support.storage import digest
from gridbuild.support.tracebacks import ScriptError, python_traceback

# No slug can start like this.
_PREFIX = "@gridbuild/"
_CLIENT = Path(__file__).parent / "client"
_EMPTY_PAGE = b"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark"><link rel="icon" href="data:,"><title>gridbuild</title></head>
<body></body></html>
"""
# Lets the client run a patch's text. A policy that allows any inline script would stop doing so if it had a nonce.
_NONCE = secrets.token_hex()
_SCRIPT_POLICY = re.compile(rb'"Content-Security-Policy" content="[^"]*?script-src (?![^;"]*unsafe-inline)')
# Comments are matched so that a tag inside one is passed over.
_CLIENT_PLACE = re.compile(rb"<!--.*?-->|(<script\b|</head\b|\Z)", re.DOTALL | re.IGNORECASE)


@dataclass
class _Running:
    """A game's last good build, which its open pages go on running while it is broken."""

    version: str
    code: Code
    # What an open page is sent to bring it to this version.
    update: dict[str, object]
    # However many pages meet an exception, the terminal shows it once.
    shown: set[str] = field(default_factory=set)


class DevServer(StaticServer):
    def __init__(self, root: Path, say: Callable[[str], None], *, host: str, port: int, fresh: bool = False) -> None:
        super().__init__(_client_files(), host=host, port=port)
        self.snapshot = Snapshot()
        self._root = root
        self._say = say
        self._fresh = fresh
        self._lock = threading.Condition()
        self._channels: dict[Channel, str] = {}
        self._held: set[Channel] = set()
        self._running: dict[str, _Running] = {}
        self._history = History()
        self._inbox = Inbox(root)
        # Called when a request has to wait for its game to be bundled.
        self.on_waiting: Callable[[], None] = lambda: None
        self._waiting: list[str] = []
        # The pages that replay a recording, each with what its client is to be given.
        self.replays: dict[str, str] = {}

    def open_pages(self) -> set[str]:
        with self._lock:
            return set(self._channels.values())

    def waiting_pages(self) -> set[str]:
        with self._lock:
            return set(self._waiting)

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
            for folder, built in snapshot.games.items():
                running = self._running.get(built.page)
                is_same = running and running.code is snapshot.codes.get(folder) and built is previous.games.get(folder)
                if built.ok and not snapshot.failure and not is_same:
                    self._follow(built, snapshot)
            for channel, page in self._channels.items():
                if channel in self._held or snapshot.pages.get(page) != previous.pages.get(page):
                    self._send_state(channel, page)
            self._held.clear()
            self._lock.notify_all()

    def _follow(self, built: BuiltGame, snapshot: Snapshot) -> None:
        code, version = snapshot.codes[built.game.folder], snapshot.pages[built.page].version
        texts = {PurePosixPath(built.script).name: built.source_map}
        update: dict[str, object] = {"reason": code.reason}
        if code.patch:
            patch = asdict(code.patch)
            for module in (each for each in patch["modules"] if each["script"]):
                name = f"patch-{digest(module['script'].encode())[:16]}.js"
                texts[name] = module["text"] = module["script"]
                module["script"] = f"/{_PREFIX}{name}"
            update["patch"] = patch | {"base": version_of(built, code.base)}
        self._history.keep(texts, [PurePosixPath(each.script).name for each in snapshot.games.values()])
        earlier = self._running.get(built.page)
        shown = earlier.shown if earlier and earlier.version == version else set()
        self._running[built.page] = _Running(version, code, update, shown)

    def find(self, name: str) -> bytes | Path | None:
        if name.startswith(f"{_PREFIX}patch-"):
            return self._history.patch(name.removeprefix(_PREFIX))
        snapshot = self._bundled(name) if name in self.snapshot.pages else self.snapshot
        if name in snapshot.pages:
            values = {"replay": self.replays[name]} if name in self.replays else {"fresh": ""} if self._fresh else {}
            if not snapshot.is_bundled(name):
                return _with_client(_EMPTY_PAGE, name, PageState(), **values)
            return _with_client(whole(snapshot.files.get(name, _EMPTY_PAGE)), name, snapshot.pages[name], **values)
        return super().find(name)

    def _bundled(self, page: str) -> Snapshot:
        with self._lock:
            self._waiting.append(page)
            while not self.snapshot.is_bundled(page) and not self.snapshot.failure:
                self.on_waiting()
                self._lock.wait()
            self._waiting.remove(page)
            return self.snapshot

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
        update = self._running[page].update if page in self._running else {}
        channel.send({"kind": "state", "missing": state is None, **asdict(state or PageState()), **update})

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
        # A page of an older version is about to reload.
        if report.get("kind") != "exception" or running is None or running.version != report.get("version"):
            return
        if (error := ScriptError.reported(report.get("chain"))) is None:
            return
        text = str(python_traceback(error, self._history, self._root, running.code.texts))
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


def _with_client(body: bytes, page: str, state: PageState, **more: str) -> bytes:
    """The client goes before the first script, so that it is ready when the game starts."""
    values = {"page": page, "version": state.version, "style": state.style, **more}
    data = " ".join(f'data-{name}="{html.escape(value)}"' for name, value in values.items())
    tag = f'<script type="module" id="gridbuild-client" src="/{_PREFIX}client.js" nonce="{_NONCE}" {data}></script>'
    body = _SCRIPT_POLICY.sub(rb"\g<0>'nonce-%b' " % _NONCE.encode(), body, 1)
    place = next(match.start() for match in _CLIENT_PLACE.finditer(body) if match[1] is not None)
    return body[:place] + tag.encode("ascii", "xmlcharrefreplace") + body[place:]
