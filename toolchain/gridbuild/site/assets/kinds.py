"""Knows models and images by their first bytes, and warns of one that its name or its loader does not fit."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from gridbuild.compiler.program import Reference
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Diagnostic


@dataclass(frozen=True)
class _Kind:
    name: str
    suffixes: str
    # None for a format that may begin with anything.
    start: bytes | None
    # The engine's function or the add-on that opens it.
    loader: str = ""
    # What to do with one that nothing opens.
    advice: str = ""


_EXPORT = "export it from its editor as glTF 2.0 (.glb)"
_SAVE = "save it as PNG, JPEG or WebP"
_DOWNLOAD = "download the file itself, not the page about it"
# A browser tells these apart by itself, whatever they are called.
_RASTER = rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp(avi[fs]|mif1.{4,16}avif)|BM....\0\0|\0\0\x01\0"
_PAGE = _Kind("a web page", "", rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html)", advice=_DOWNLOAD)
_KINDS = [
    _Kind("glTF", ".glb .gltf", rb"glTF|(\xef\xbb\xbf)?\s*\{", "load_model"),
    _Kind("a PNG, JPEG, WebP or similar image", ".png .jpg .jpeg .gif .webp .avif .bmp .ico", _RASTER, "load_texture"),
    _PAGE,
    _Kind(
        "SVG", ".svg", rb"(\xef\xbb\xbf)?\s*<(?=svg|.*<svg|[?!](?!.*<COLLADA))|(\xff\xfe|\xfe\xff\0)<", "load_texture"
    ),
    _Kind("a Radiance HDR image", ".hdr", rb"#\?", "load_texture"),
    _Kind("an OpenEXR image", ".exr", rb"v/1\x01", "load_texture"),
    _Kind("a KTX2 texture", ".ktx2", rb"\xabKTX 20", "load_texture"),
    _Kind("a TGA image", ".tga", None, "load_texture"),
    _Kind("a KTX 1 texture", ".ktx", rb"\xabKTX 11", "KTXLoader"),
    _Kind("a DDS texture", ".dds", rb"DDS ", "DDSLoader"),
    _Kind("a TIFF image", ".tif .tiff", rb"II\*\0|MM\0\*", "TIFFLoader"),
    _Kind("a Photoshop document", ".psd", rb"8BPS", advice=_SAVE),
    _Kind("a HEIC photo", ".heic", rb"....ftyp(hei[cx]|mif1)", advice=_SAVE),
    _Kind("FBX", ".fbx", rb"Kaydara FBX|.*FBX", "FBXLoader"),
    _Kind("OBJ", ".obj", None, "OBJLoader"),
    _Kind("STL", ".stl", None, "STLLoader"),
    _Kind("COLLADA", ".dae", None, "ColladaLoader"),
    _Kind("PLY", ".ply", rb"ply", "PLYLoader"),
    _Kind("a Draco mesh", ".drc", rb"DRACO", "DRACOLoader"),
    _Kind("a MagicaVoxel model", ".vox", rb"VOX ", "VOXLoader"),
    _Kind("a Blender file", ".blend", rb"BLENDER|\x1f\x8b|\x28\xb5\x2f\xfd", advice=_EXPORT),
    _Kind("a zip archive", "", rb"PK\x03\x04", advice="unpack it, and use the files inside"),
]
_BY_SUFFIX = {suffix: kind for kind in _KINDS for suffix in kind.suffixes.split()}
_LOADER_OF = {"model": "load_model", "texture": "load_texture"}


def misnamed(path: Path) -> Diagnostic | None:
    named = _BY_SUFFIX.get(path.suffix.lower())
    if not named or not named.start:
        return None
    with path.open("rb") as file:
        head = file.read(1024)
    fitting = [kind for kind in _KINDS if kind.start and re.match(kind.start, head, re.DOTALL)]
    if named in fitting and _PAGE not in fitting:
        return None
    if fitting:
        real = fitting[0]
        hint = real.advice or f"rename it to end in {real.suffixes.split()[0]}, and open it with {real.loader}"
        message = f"this file is {real.name}, though its name ends in {path.suffix}"
    else:
        message, hint = f"this file is {f'not {named.name}' if head else 'empty'}", "export it again"
    return Diagnostic(path, 1, 1, message, hint, severity="warning")


def wrong_loader(reference: Reference) -> Iterator[Diagnostic]:
    kind, called = _BY_SUFFIX.get(Path(reference.name).suffix.lower()), _LOADER_OF.get(reference.kind)
    if kind and called and kind.loader != called:
        hint = kind.advice or f"open it with {kind.loader}"
        if kind.loader.endswith("Loader"):
            other_way = _EXPORT if called == "load_model" else _SAVE
            hint = f'write {kind.loader}().load(asset_url("{reference.name}"), ...), or {other_way}'
        message = f"{called} cannot open {reference.name}, which is {kind.name}"
        message += " and not glTF" if called == "load_model" else ""
        yield replace(reference.place, message=message, hint=hint, severity="warning")
