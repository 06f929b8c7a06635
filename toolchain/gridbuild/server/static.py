"""An HTTP server for a built site, which lies in a folder or in memory."""

import contextlib
import errno
import io
import os
import re
import socket
import socketserver
import sys
import threading
import zlib
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any, BinaryIO, Self
from urllib.parse import quote, unquote

from gridbuild.server.hosts import is_known_host, local_address
from gridbuild.support.content import CHUNK, Content, OnDisk
from gridbuild.support.diagnostics import GridbuildError
from gridbuild.support.mime import content_type

Site = Path | Mapping[str, Content | Path]
NOT_FOUND = "404.html"


class StaticServer:
    """Takes its port when made, and serves from other threads between `start` and `close`, or within `with`."""

    def __init__(self, site: Site, *, base: str = "/", host: str = "127.0.0.1", port: int = 0) -> None:
        self.site = site
        self.base = f"/{base.strip('/')}/".replace("//", "/")
        self.host = host
        self._listener = _listen(self, host, port)
        self.port: int = self._listener.socket.getsockname()[1]
        self.url = f"http://{local_address(host)}:{self.port}{quote(self.base)}"
        self._thread = threading.Thread(target=self._listener.serve_forever, args=(0.05,), daemon=True)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        if self._thread.is_alive():
            self._listener.shutdown()
        self._listener.server_close()

    def find(self, name: str) -> bytes | Path | None:
        """The file of the site with this relative path, if there is one."""
        found = _inside(self.site, name) if isinstance(self.site, Path) else self.site.get(name)
        return found.path if isinstance(found, OnDisk) else found

    def answer(self, request: "Request", name: str) -> None:
        """Reply to a request for `name`, a path below the base."""
        file = f"{name}index.html" if name == "" or name.endswith("/") else name
        if (body := self.find(file)) is not None:
            request.send_file(file, body)
        elif self.find(f"{name}/index.html") is not None:
            # Without the slash, the page's relative URLs would start one folder too high.
            _, mark, query = request.path.partition("?")
            location = quote(f"{self.base}{name}/") + mark + quote(query, safe="=&%+")
            request.send(HTTPStatus.FOUND, b"", {"Location": location})
        else:
            self.answer_missing(request, name)

    def answer_missing(self, request: "Request", name: str) -> None:
        page = self.find(NOT_FOUND)
        if page is None:
            request.refuse(HTTPStatus.NOT_FOUND, "There is no such file in this site.")
        else:
            body = page.read_bytes() if isinstance(page, Path) else page
            request.send(HTTPStatus.NOT_FOUND, body, {"Content-Type": content_type(NOT_FOUND)})


class Request(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # Headers and body are separate writes, and Nagle's algorithm would put 40 ms between them.
    disable_nagle_algorithm = True
    server: "_Listener"

    def do_GET(self) -> None:
        owner = self.server.owner
        path = unquote(self.path.partition("?")[0])
        if not is_known_host(self.host, bound_to=owner.host, reached_at=self.connection.getsockname()[0]):
            self.refuse(HTTPStatus.FORBIDDEN, "Unknown Host header. Open the address that gridbuild printed.")
        elif f"{path}/" == owner.base and path:
            self.send(HTTPStatus.FOUND, b"", {"Location": quote(owner.base)})
        elif not path.startswith(owner.base) or not _is_plain(name := path.removeprefix(owner.base)):
            self.refuse(HTTPStatus.NOT_FOUND, "This path is outside the site.")
        else:
            owner.answer(self, name)

    do_HEAD = do_GET

    @property
    def host(self) -> str:
        return self.headers.get("Host", "")

    def send(self, status: HTTPStatus, body: bytes, headers: Mapping[str, str]) -> None:
        self._send_part(status, io.BytesIO(body), range(len(body)), headers)

    def send_file(self, name: str, body: bytes | Path) -> None:
        if isinstance(body, bytes):
            self._send_version(name, io.BytesIO(body), len(body), zlib.crc32(body))
            return
        try:
            file = body.open("rb")
        except OSError as error:
            self.refuse(HTTPStatus.NOT_FOUND, f"This file cannot be read: {error.strerror}.")
            return
        with file:
            stat = os.fstat(file.fileno())
            self._send_version(name, file, stat.st_size, hash((stat.st_ino, stat.st_mtime_ns, stat.st_ctime_ns)))

    def _send_version(self, name: str, file: BinaryIO, size: int, version: int) -> None:
        tag = f'"{size:x}-{version:x}"'
        headers = {"Content-Type": content_type(name), "ETag": tag, "Accept-Ranges": "bytes"}
        wanted = _byte_range(self.headers.get("Range", ""), size)
        if self.headers.get("If-None-Match") == tag:
            self.send(HTTPStatus.NOT_MODIFIED, b"", headers)
        elif wanted is None or self.headers.get("If-Range", tag) != tag:
            self._send_part(HTTPStatus.OK, file, range(size), headers)
        elif not wanted:
            self.send(HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE, b"", {"Content-Range": f"bytes */{size}"})
        else:
            headers["Content-Range"] = f"bytes {wanted.start}-{wanted.stop - 1}/{size}"
            self._send_part(HTTPStatus.PARTIAL_CONTENT, file, wanted, headers)

    def _send_part(self, status: HTTPStatus, file: BinaryIO, part: range, headers: Mapping[str, str]) -> None:
        self.send_response(status)
        # "no-cache" lets a browser keep a file, and its compiled code, but makes it ask before each use.
        for name, value in {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff", **headers}.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(part)))
        self.end_headers()
        if self.command == "HEAD":
            return
        file.seek(part.start)
        while chunk := file.read(min(CHUNK, part.stop - file.tell())):
            self.wfile.write(chunk)
        if file.tell() < part.stop:
            # The file has been cut short meanwhile, and the browser would wait for the rest.
            self.close_connection = True

    def refuse(self, status: HTTPStatus, reason: str) -> None:
        self.send(status, f"{reason}\n".encode(), {"Content-Type": "text/plain; charset=utf-8"})

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the game's own output."""


class _Listener(socketserver.ThreadingTCPServer):
    """Not http.server's own, which looks up the machine's name when it binds and can hang on that."""

    daemon_threads = True
    request_queue_size = 128
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, owner: StaticServer, host: str, port: int) -> None:
        self.owner = owner
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self._open: set[socket.socket] = set()
        super().__init__((host, port), Request)

    def finish_request(self, request: Any, client_address: Any) -> None:
        self._open.add(request)
        try:
            # A browser drops its connections whenever a page is closed or reloaded.
            with contextlib.suppress(ConnectionError, TimeoutError):
                super().finish_request(request, client_address)
        finally:
            self._open.discard(request)

    def server_close(self) -> None:
        super().server_close()
        for connection in self._open.copy():
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


def _listen(owner: StaticServer, host: str, port: int) -> _Listener:
    try:
        return _Listener(owner, host, port)
    except (OSError, TypeError) as error:  # TypeError is the answer to a name that cannot be encoded.
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            problem, hint = f"port {port} is already in use", "stop the program that has it, or pass another --port"
        elif code == errno.EACCES:
            problem, hint = f"port {port} is not open to this user", "pass a --port above 1023"
        else:
            problem = f"cannot listen on {host}: {getattr(error, 'strerror', error)}"
            hint = "give --host an address of this machine, or no value for all of them"
        raise GridbuildError(f"{problem}\nhint: {hint}") from None


def _is_plain(name: str) -> bool:
    """Whether a relative path has no way up, no hidden file and nothing that Windows reads as a drive or folder."""
    return not re.search(r"(^|/)[./]|[\\:\0]", name)


def _inside(folder: Path, name: str) -> Path | None:
    """The file's real path, unless a link leads out of the folder."""
    try:
        path = (folder / name).resolve()
        return path if path.is_relative_to(folder.resolve()) and path.is_file() else None
    except (OSError, RuntimeError, ValueError):
        return None


def _byte_range(header: str, size: int) -> range | None:
    """The one range that a request asks for. Safari plays no media from a server that ignores these."""
    match = re.fullmatch(r"bytes=(\d{0,18})-(\d{0,18})", header)
    if match is None or not any(match.groups()):
        return None
    first, last = match.groups()
    if not first:
        return range(max(0, size - int(last)), size)
    return range(int(first), min(int(last) + 1, size) if last else size)
