"""Tells from a game's assets which loaders and decoders it needs. Each is a module of the engine's formats/."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from gridbuild.compiler.program import Prelude
from gridbuild.project import Game
from gridbuild.site.assets import gltf
from gridbuild.site.assets.optimize import optimized
from gridbuild.site.files import walk
from gridbuild.support.package import PACKAGE

_FOLDER = PACKAGE / "engine/_host/js/formats"
# What compiled code holds if it loads a file by a loader of its own, by `load_model`, or by `load_texture`.
_BY_ADDRESS, _MODELS, _TEXTURES = "asset_url as", "GLTFLoader", "getHandler"
_CLUES = {
    **dict.fromkeys(["basisu", "draco", "meshopt"], (_MODELS, _BY_ADDRESS)),
    **dict.fromkeys(["exr", "hdr", "ktx2", "svg"], (_TEXTURES,)),
    "tga": (_TEXTURES, "MTLLoader", "FBXLoader"),
    "side_files": (_BY_ADDRESS,),
}
_OF_EXTENSION = {
    "KHR_draco_mesh_compression": "draco",
    "EXT_meshopt_compression": "meshopt",
    "KHR_meshopt_compression": "meshopt",
    "KHR_texture_basisu": "basisu",
}
# Besides glTF, the formats that name other files and that three.js has a loader for.
WITH_SIDE_FILES = (".3ds", ".dae", ".fbx", ".mtl", ".usd", ".usda", ".usdc", ".wrl")


def preludes_of(game: Game) -> tuple[Prelude, ...]:
    names: set[str] = set()
    for _, path in walk(game.folder / "assets", game.folder.parents[1]):
        # Publishing the file reports what is wrong with it.
        with contextlib.suppress(ValueError, OSError):
            names.update(_formats(path, game))
    return tuple(Prelude(_FOLDER / f"{name}.js", _CLUES[name]) for name in sorted(names))


def _formats(path: Path, game: Game) -> Iterator[str]:
    suffix = path.suffix.lower()
    if suffix in (".exr", ".hdr", ".ktx2", ".tga") or (suffix == ".svg" and _lacks_a_size(path)):
        yield suffix[1:]
    elif suffix in WITH_SIDE_FILES:
        yield "side_files"
    elif suffix in gltf.SUFFIXES:
        model = gltf.read_model(path)
        yield from (_OF_EXTENSION[name] for name in model.used & _OF_EXTENSION.keys())
        if model.side_files:
            yield "side_files"
        if game.optimize and optimized(path).content:
            yield "meshopt"


def _lacks_a_size(svg: Path) -> bool:
    with svg.open("rb") as file:
        tag = re.search(rb"<svg\b[^>]*", file.read(2**16))
    return not tag or len(re.findall(rb"""\s(?:width|height)\s*=\s*["'][\d.]+[a-z]*["']""", tag[0])) < 2
