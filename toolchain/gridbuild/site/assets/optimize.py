"""Compresses a model with gltfpack, for `optimize = true`, and keeps the result in the user's cache.

A game finds a model's parts by their names. So a result that lacks one is not used.
"""

import io
import json
import subprocess
from pathlib import Path
from urllib.parse import unquote

from gridbuild.bundle.tools import find_node, node_modules, version_of
from gridbuild.site.assets import gltf
from gridbuild.site.assets.restore import Json, numbered, parts, restore
from gridbuild.site.files import is_local
from gridbuild.support.content import OnDisk
from gridbuild.support.dataclass import dataclass
from gridbuild.support.storage import Memo, toolchain_version

_OPTIONS = [
    "-cc",
    # Keep named nodes and materials, extras, unused attributes, constant tracks, and each key's own time.
    *("-kn", "-km", "-ke", "-kv", "-ac", "-af", "0"),
    # Floats, so that no node gets a scale to undo a quantisation and a game reads the numbers it expects.
    *("-vpf", "-vp", "16", "-vtf", "-vt", "16", "-vnf", "-vn", "10", "-ar", "16"),
    # Textures stay the files that they are.
    "-tr",
]
_COMPRESSIONS = {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"}


@dataclass(frozen=True)
class Optimized:
    """With no content, the model is published as it is, and `obstacle` may say why."""

    content: bytes = b""
    obstacle: str = ""
    # The files whose data the content holds, or would hold: the model, and its buffers.
    replaces: tuple[Path, ...] = ()


def optimized(path: Path) -> Optimized:
    try:
        model = gltf.read_model(path)
        document = json.loads(gltf.json_part(path))
        uris = [each["uri"] for each in document.get("buffers", ()) if is_local(each.get("uri", ""))]
        files = [OnDisk.of(file) for file in (path, *(path.parent / unquote(uri) for uri in uris))]
    except (ValueError, OSError, AttributeError, TypeError):
        # The model's own check reports it.
        return Optimized()
    paths = tuple(file.path for file in files)
    if model.used & _COMPRESSIONS or not model.version.startswith("2"):
        return Optimized(replaces=paths)
    memo = Memo(f"gltfpack {path}", f"{[file.digest for file in files]} {version_of('gltfpack')} {toolchain_version()}")
    if (result := memo.recall()) is None:
        memo.keep(result := _compress(path, document))
    if not result.startswith(b"glTF"):
        return Optimized(obstacle=result.decode(), replaces=paths)
    return Optimized(result if len(result) < sum(map(len, files)) else b"", replaces=paths)


def _compress(path: Path, before: Json) -> bytes:
    """The .glb, or why there is none."""
    library = (node_modules("gltfpack") / "gltfpack/library.js").as_uri()
    command = [str(find_node()), str(Path(__file__).with_name("gltfpack.mjs")), library, str(path), *_OPTIONS]
    try:
        done = subprocess.run(command, input=gltf.with_json(path.read_bytes(), numbered(before)), capture_output=True)
        if done.returncode:
            said = done.stderr.decode(errors="replace").replace(str(path), path.name).strip()
            return f"gltfpack failed: {said[-300:]}".encode()
        after = json.loads(gltf.json_of(io.BytesIO(done.stdout)))
        restore(after, before)
        lost = parts(before) - parts(after)
    except (LookupError, TypeError, AttributeError):
        return b"it is not valid glTF"
    return f"gltfpack would lose {min(lost)}".encode() if lost else gltf.with_json(done.stdout, after)
