"""Reads from a glTF model the side files that it names, such as textures, and the decoders that it needs."""

import json
import struct
from dataclasses import dataclass
from pathlib import Path

# Magic, version and total length; then the length and kind of the first chunk, which is the JSON.
_GLB_HEAD = struct.Struct("<4sIII4s")
# three.js reads these only with a decoder, which `load_model` does not carry.
_COMPRESSIONS = (
    "KHR_draco_mesh_compression",
    "EXT_meshopt_compression",
    "KHR_meshopt_compression",
    "KHR_texture_basisu",
)


@dataclass(frozen=True)
class Needs:
    side_files: list[str]
    decoders: list[str]


def json_part(model: Path) -> bytes:
    """The JSON of a .gltf or .glb file, without the latter's buffers."""
    with model.open("rb") as file:
        head = file.read(_GLB_HEAD.size)
        if not head.startswith(b"glTF"):
            return head + file.read()
        if len(head) < _GLB_HEAD.size:
            raise ValueError("it is cut short")
        _, _, _, length, _ = _GLB_HEAD.unpack(head)
        return file.read(min(length, model.stat().st_size))


def needs(text: bytes) -> Needs:
    """What it takes to load the model with this JSON. Raises ValueError if it is no model's."""
    try:
        document = json.loads(text)
        uris = [str(item["uri"]) for kind in ("buffers", "images") for item in document.get(kind, ()) if "uri" in item]
        return Needs(uris, [name for name in _COMPRESSIONS if name in document.get("extensionsRequired", ())])
    except (AttributeError, TypeError, RecursionError) as error:
        raise ValueError("it is cut short, or has the wrong shape") from error
