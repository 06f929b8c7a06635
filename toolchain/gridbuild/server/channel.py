"""A WebSocket to one open page. Server-sent events would do, but browsers stall at six of those a host."""

import contextlib
import json
import socket
import threading
from collections.abc import Iterator, Mapping

from wsproto import ConnectionType, WSConnection
from wsproto.events import AcceptConnection, CloseConnection, Event, Ping, TextMessage
from wsproto.utilities import ProtocolError

from gridbuild.server.static import Request

_LONGEST_MESSAGE = 1_000_000
# A phone that went to sleep must not hold up the pages after it.
_SEND_SECONDS = 2.0


class Channel:
    def __init__(self, request: Request) -> None:
        """Take over the request's connection. Raises ProtocolError if it does not ask for a WebSocket."""
        self._socket: socket.socket = request.connection
        self._lock = threading.Lock()
        self._protocol = WSConnection(ConnectionType.SERVER)
        headers = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in request.headers.items()]
        self._protocol.initiate_upgrade_connection(headers, "/")
        request.close_connection = True
        self._socket.settimeout(_SEND_SECONDS)
        self._send(AcceptConnection())

    def send(self, message: Mapping[str, object]) -> None:
        self._send(TextMessage(json.dumps(message)))

    def receive(self) -> Iterator[dict[str, object]]:
        """The page's messages, until it goes away. Whatever is not a JSON object is dropped."""
        text = ""
        for event in self._events():
            if isinstance(event, Ping):
                self._send(event.response())
            elif isinstance(event, CloseConnection):
                self._send(event.response())
                return
            elif isinstance(event, TextMessage):
                text += event.data
                if len(text) > _LONGEST_MESSAGE:
                    return
                if event.message_finished:
                    if message := _parse(text):
                        yield message
                    text = ""

    def _events(self) -> Iterator[Event]:
        while True:
            try:
                data = self._socket.recv(65536)
            except TimeoutError:
                continue
            except OSError:
                return
            if not data:
                return
            with self._lock:
                self._protocol.receive_data(data)
                events = list(self._protocol.events())
            yield from events

    def _send(self, event: Event) -> None:
        with self._lock:
            try:
                self._socket.sendall(self._protocol.send(event))
            except (OSError, ProtocolError):
                # If the page is still there it connects again, and is told what it missed.
                with contextlib.suppress(OSError):
                    self._socket.shutdown(socket.SHUT_RDWR)


def _parse(text: str) -> dict[str, object]:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}
