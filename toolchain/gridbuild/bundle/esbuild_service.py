"""Runs esbuild as its own JavaScript API does, which lets a build begin before all its input exists.

The protocol is that of esbuild's lib/shared/stdio_protocol.ts. It may change with any version, and ours is pinned.
"""

import contextlib
import json
import os
import re
from collections.abc import Callable, Mapping, Sequence
from io import BytesIO
from operator import itemgetter
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread
from typing import IO, Any

from gridbuild.bundle.esbuild import Message, failure
from gridbuild.bundle.tools import esbuild_program
from gridbuild.support.dataclass import dataclass

_VERSION = "0.28.2"
_NULL, _BOOLEAN, _NUMBER, _STRING, _BYTES, _LIST, _RECORD = range(7)


@dataclass(frozen=True)
class Built:
    """There are files only if no message is an error."""

    files: dict[str, bytes]
    metafile: dict[str, Any]
    messages: list[Message]


class Service:
    """A process for one build. Each step returns before esbuild has done the work, until `result` waits for it."""

    def __init__(self) -> None:
        # As on its command line: for one build, collecting garbage is wasted time.
        command, environment = [str(esbuild_program()), f"--service={_VERSION}"], os.environ | {"GOGC": "off"}
        self._process = Popen(command, env=environment, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout

    def begin(self, entries: Sequence[str], late: Sequence[str], arguments: Sequence[str], folder: Path) -> None:
        """esbuild reads all that the `entries` import. The `late` ones are entries too, whose text it waits for.

        It lists each folder only once, so what is written from now on must be in a folder that it has not met.
        """
        self._folder = folder
        paths = "|".join(re.escape(folder.name) + r"[/\\]" + re.escape(name) for name in late)
        loader = {"id": 0, "filter": f"({paths})$", "namespace": "file"}
        request = {
            "command": "build",
            "key": 0,
            "entries": [["", f"./{name}"] for name in (*entries, *late)],
            "flags": [*arguments, "--metafile", "--log-level=silent", "--charset=utf8"],
            "write": False,
            "absWorkingDir": str(folder),
            "nodePaths": [],
            "context": False,
            "plugins": [{"name": "gridbuild", "onEnd": False, "onResolve": [], "onLoad": [loader]}],
        }
        self._send(0, request)
        # It first says its version, and then asks the plugins whether it may start.
        self._receive()
        self._answer(lambda _: {"errors": [], "warnings": []})

    def supply(self, texts: Mapping[str, str]) -> None:
        """The text of every late entry."""
        for _ in texts:
            self._answer(lambda asked: {"id": 0, "contents": texts[os.path.basename(asked["path"])].encode()})

    def result(self) -> Built:
        response = _decode(BytesIO(self._receive()[4:]))
        messages = [
            Message(Path(os.path.normpath(self._folder / at["file"])), at["line"], at["column"] + 1, words, is_error)
            for kind, is_error in (("warnings", False), ("errors", True))
            for at, words in map(itemgetter("location", "text"), response[kind])
            if at
        ]
        files = {os.path.basename(file["path"]): file["contents"] for file in response.get("outputFiles", ())}
        if not files and not any(message.is_error for message in messages):
            raise _failure(response)
        return Built(files, json.loads(response.get("metafile") or "{}"), messages)

    def close(self) -> None:
        self._process.kill()
        # The system takes a while to free its memory.
        Thread(target=self._process.wait, daemon=True).start()
        for pipe in (self._input, self._output):
            with contextlib.suppress(OSError):
                pipe.close()

    def _answer(self, answer_to: Callable[[Any], object]) -> None:
        """A packet begins with a number. A request's is even, and its response has the next."""
        packet = BytesIO(self._receive())
        number, value = _read_number(packet), _decode(packet)
        if number & 1:
            raise _failure(value)
        self._send(number + 1, answer_to(value))

    def _send(self, number: int, value: object) -> None:
        # If it has ended, the next read says so.
        with contextlib.suppress(OSError):
            self._input.write(_sized(_number(number) + _encode(value)))
            self._input.flush()

    def _receive(self) -> bytes:
        try:
            return _read_bytes(self._output)
        except EOFError:
            raise failure(f"it ended with status {self._process.wait()}") from None


def _failure(response: dict[str, Any]) -> Exception:
    return failure(response.get("error") or "\n".join(each["text"] for each in response["errors"]))


def _encode(value: object) -> bytes:
    match value:
        case bool():
            return bytes([_BOOLEAN, value])
        case int():
            return bytes([_NUMBER]) + _number(value)
        case str():
            return bytes([_STRING]) + _sized(value.encode(errors="surrogateescape"))
        case bytes():
            return bytes([_BYTES]) + _sized(value)
        case list():
            return bytes([_LIST]) + _number(len(value)) + b"".join(map(_encode, value))
    assert isinstance(value, dict)
    fields = (_sized(key.encode()) + _encode(each) for key, each in value.items())
    return bytes([_RECORD]) + _number(len(value)) + b"".join(fields)


def _decode(packet: IO[bytes]) -> Any:
    (tag,) = packet.read(1)
    if tag == _NULL:
        return None
    if tag == _BOOLEAN:
        return packet.read(1) != b"\0"
    if tag == _NUMBER:
        return _read_number(packet)
    if tag == _STRING:
        return _read_bytes(packet).decode(errors="surrogateescape")
    if tag == _BYTES:
        return _read_bytes(packet)
    if tag == _LIST:
        return [_decode(packet) for _ in range(_read_number(packet))]
    return {_read_bytes(packet).decode(): _decode(packet) for _ in range(_read_number(packet))}


def _number(value: int) -> bytes:
    return value.to_bytes(4, "little")


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content


def _read(stream: IO[bytes], size: int) -> bytes:
    if len(content := stream.read(size)) < size:
        raise EOFError
    return content


def _read_number(stream: IO[bytes]) -> int:
    return int.from_bytes(_read(stream, 4), "little")


def _read_bytes(stream: IO[bytes]) -> bytes:
    return _read(stream, _read_number(stream))
