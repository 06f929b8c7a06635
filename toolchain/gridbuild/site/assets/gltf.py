"""Reads a glTF model's JSON, and from it the model's version, side files and extensions."""

import functools
import json
import os
import struct
from pathlib import Path
from typing import BinaryIO

from gridbuild.support.dataclass import dataclass

SUFFIXES = (".glb", ".gltf")
# Magic, version and total length; then the length and kind of the first chunk, which is the JSON.
_GLB_HEAD = struct.Struct("<4sIII4s")


@dataclass(frozen=True)
class Model:
    version: str
    side_files: tuple[str, ...]
    used: frozenset[str]
    required: frozenset[str]


def read_model(path: Path) -> Model:
    """Raises ValueError if the file is no model. Several steps of a build ask, and a .gltf may be large."""
    stat = path.stat()
    return _read(path, (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))


@functools.lru_cache(4096)
def _read(path: Path, stamp: object) -> Model:
    try:
        document = json.loads(json_part(path))
        uris = [str(item["uri"]) for kind in ("buffers", "images") for item in _items(document, kind) if "uri" in item]
        used, required = (frozenset(map(str, document.get(f"extensions{how}", ()))) for how in ("Used", "Required"))
        version = str(document.get("asset", {}).get("version", ""))
        return Model(version, tuple(uri for uri in uris if not uri.startswith("data:")), used | required, required)
    except (AttributeError, TypeError, RecursionError) as error:
        raise ValueError("it is cut short, or has the wrong shape") from error


def _items(document: dict[str, list[dict[str, object]]], kind: str) -> list[dict[str, object]]:
    # glTF 1 has tables where glTF 2 has lists.
    return [] if isinstance(items := document.get(kind, []), dict) else items


def json_part(model: Path) -> bytes:
    with model.open("rb") as file:
        return json_of(file)


def json_of(file: BinaryIO) -> bytes:
    """The JSON of a .gltf or .glb file, without the latter's buffers."""
    head = file.read(_GLB_HEAD.size)
    if not head.startswith(b"glTF"):
        return head + file.read()
    if len(head) < _GLB_HEAD.size:
        raise ValueError("it is cut short")
    _, version, stated, length, _ = _GLB_HEAD.unpack(head)
    size = file.seek(0, os.SEEK_END)
    if version == 2 and stated > size:
        raise ValueError("it is cut short")
    file.seek(_GLB_HEAD.size)
    return file.read(min(length, size))


def with_json(model: bytes, document: object) -> bytes:
    """A .gltf or .glb file with other JSON and the same buffer."""
    text = json.dumps(document, separators=(",", ":")).encode()
    if not model.startswith(b"glTF"):
        return text
    magic, version, _, length, kind = _GLB_HEAD.unpack_from(model)
    text += b" " * (-len(text) % 4)
    rest = model[_GLB_HEAD.size + length :]
    return _GLB_HEAD.pack(magic, version, _GLB_HEAD.size + len(text) + len(rest), len(text), kind) + text + rest
