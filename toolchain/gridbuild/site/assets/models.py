"""Checks that a model's side files are there, and that three.js can show it rightly."""

import codecs
import functools
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from gridbuild.bundle.tools import node_modules
from gridbuild.site.assets import gltf
from gridbuild.site.files import UnusableFileError, check_same_site, find_file
from gridbuild.support.diagnostics import Diagnostic
from gridbuild.support.textfiles import TextFile

_ADVICE = {
    "KHR_materials_pbrSpecularGlossiness": "import it into Blender and export it again, or convert it with "
    "`npx @gltf-transform/cli metalrough`"
}
# The maps that MTLLoader reads, and the options that it takes off a map's line.
_MAP = re.compile(r"(?im)^[ \t]*(?:map_(?:k[dse]|bump|d)|bump|norm|disp)[ \t]+(.*\S)")
_MAP_OPTION = re.compile(r"(?:^|\s)-(?:bm\s+\S+|mm(?:\s+\S+){2}|[so](?:\s+\S+){3})")


def model_faults(path: Path, published: Collection[Path], root: Path) -> Iterator[Diagnostic]:
    try:
        model = gltf.read_model(path)
    except ValueError as error:
        yield _warning(path, f"this is not a glTF model that a browser can load: {error}", "export it again")
        return
    if not model.version.startswith("2"):
        what = f"is glTF {model.version}" if model.version else "does not name its version of glTF"
        yield _warning(path, f"this model {what}, and three.js reads only glTF 2", "export it again as glTF 2.0")
    for name in sorted(model.required - _known_extensions()):
        hint = _ADVICE.get(name, "export it without that, or register a plugin for it on a GLTFLoader of your own")
        yield _warning(path, f"this model requires {name}, which three.js ignores, so it will look wrong", hint)
    for uri in model.side_files:
        try:
            check_same_site(uri)
            if find_file(path.parent, unquote(uri), root) not in published:
                raise UnusableFileError(f'"{uri}" is outside assets/', "move it beside the model")
        except UnusableFileError as error:
            text = gltf.json_part(path).decode(errors="replace") if path.suffix.lower() == ".gltf" else ""
            yield TextFile(path, text).fault_on(uri, error.message, error.hint)


def wide_text(path: Path) -> Diagnostic | None:
    with path.open("rb") as file:
        is_wide = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return _warning(path, "three.js cannot read UTF-16", "save it with the encoding UTF-8") if is_wide else None


def material_faults(path: Path, names: Collection[str]) -> Iterator[Diagnostic]:
    """`names` are those of all the assets, without folders and case: side_files.js settles for such a match."""
    file = TextFile(path, path.read_text(encoding="utf-8-sig", errors="replace"))
    for found in _MAP.finditer(file.text):
        written = _MAP_OPTION.sub("", found[1]).strip()
        if written.startswith("-"):
            message, hint = f"three.js takes the option {written.split()[0]} for part of the file's name", "remove it"
        elif PureWindowsPath(written).name.lower() not in names:
            message, hint = f'there is no file "{written}" among the assets', "copy it beside this file"
        else:
            continue
        yield replace(file.fault_at(found.start(1), len(found[1]), message, hint), severity="warning")


@functools.cache
def _known_extensions() -> frozenset[str]:
    loader = (node_modules() / "three/examples/jsm/loaders/GLTFLoader.js").read_text(encoding="utf-8")
    return frozenset(re.findall(r"(?m)^\t[A-Z_]+: '((?:KHR|EXT)_\w+)',?$", loader))


def _warning(path: Path, message: str, hint: str) -> Diagnostic:
    return Diagnostic(path, 1, 1, message, hint, severity="warning")
