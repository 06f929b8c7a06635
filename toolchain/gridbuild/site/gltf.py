"""A glTF model may name side files (buffers and textures), whose names change when they are hashed."""

import json
import struct
from collections.abc import Callable

# Magic, version and total length; then the length and kind of the first chunk, which is the JSON.
_GLB_HEAD = struct.Struct("<4sIII4s")


def relink(model: bytes, link: Callable[[str], str]) -> bytes:
    """The model with each `uri` replaced. Raises ValueError if it is not glTF."""
    if not model.startswith(b"glTF"):
        return _relink_json(model, link)
    if len(model) < _GLB_HEAD.size:
        raise ValueError("it is cut short")
    magic, version, _, length, kind = _GLB_HEAD.unpack_from(model)
    end = _GLB_HEAD.size + length
    text = model[_GLB_HEAD.size : end]
    relinked = _relink_json(text, link)
    if relinked == text:
        return model
    relinked += b" " * (-len(relinked) % 4)
    total = len(model) - len(text) + len(relinked)
    return _GLB_HEAD.pack(magic, version, total, len(relinked), kind) + relinked + model[end:]


def _relink_json(text: bytes, link: Callable[[str], str]) -> bytes:
    try:
        document = json.loads(text)
        users = [item for kind in ("buffers", "images") for item in document.get(kind, ()) if "uri" in item]
        before = [str(item["uri"]) for item in users]
    except (AttributeError, TypeError, RecursionError) as error:
        raise ValueError("its JSON has the wrong shape") from error
    after = [link(uri) for uri in before]
    if after == before:
        return text
    for item, uri in zip(users, after, strict=True):
        item["uri"] = uri
    return json.dumps(document, separators=(",", ":")).encode()
