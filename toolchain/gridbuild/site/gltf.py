"""Reads from a glTF model the side files that it names, such as textures, and the decoders that it needs."""

import json
import struct
from dataclasses import dataclass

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


def needs(model: bytes) -> Needs:
    """What it takes to load a .gltf or .glb file. Raises ValueError if it is neither."""
    try:
        if model.startswith(b"glTF"):
            _, _, _, length, _ = _GLB_HEAD.unpack_from(model)
            model = model[_GLB_HEAD.size : _GLB_HEAD.size + length]
        document = json.loads(model)
        uris = [str(item["uri"]) for kind in ("buffers", "images") for item in document.get(kind, ()) if "uri" in item]
        return Needs(uris, [name for name in _COMPRESSIONS if name in document.get("extensionsRequired", ())])
    except (struct.error, AttributeError, TypeError, RecursionError) as error:
        raise ValueError("it is cut short, or has the wrong shape") from error
