"""A glTF model may name side files: buffers and textures. The engine finds them among the game's assets."""

import json
import struct

# Magic, version and total length; then the length and kind of the first chunk, which is the JSON.
_GLB_HEAD = struct.Struct("<4sIII4s")


def side_files(model: bytes) -> list[str]:
    """Each `uri` in a .gltf or .glb file. Raises ValueError if it is neither."""
    try:
        if model.startswith(b"glTF"):
            _, _, _, length, _ = _GLB_HEAD.unpack_from(model)
            model = model[_GLB_HEAD.size : _GLB_HEAD.size + length]
        document = json.loads(model)
        return [str(item["uri"]) for kind in ("buffers", "images") for item in document.get(kind, ()) if "uri" in item]
    except (struct.error, AttributeError, TypeError, RecursionError) as error:
        raise ValueError("it is cut short, or has the wrong shape") from error
