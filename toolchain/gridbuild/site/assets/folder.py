"""Publishes a game's assets/ folder, and checks the names that its Python has for the files."""

import posixpath
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from gridbuild.compiler.program import Reference
from gridbuild.project import Game
from gridbuild.site.assets import gltf
from gridbuild.site.assets.formats import WITH_SIDE_FILES
from gridbuild.site.assets.kinds import misnamed, wrong_loader
from gridbuild.site.assets.models import material_faults, model_faults, wide_text
from gridbuild.site.assets.optimize import optimized
from gridbuild.site.assets.text import text_asset_warnings
from gridbuild.site.files import missing, walk
from gridbuild.site.linker import Linker
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Diagnostic, has_errors


@dataclass(frozen=True)
class Assets:
    # By each file's name within the folder.
    paths: dict[str, Path]
    addresses: dict[str, str]
    # The bytes of the models that `optimize` has compressed, before and after.
    saving: tuple[int, int]


def publish_assets(game: Game, linker: Linker, references: Collection[Reference]) -> Assets:
    folder = game.folder / "assets"
    paths = dict(walk(folder, linker.root)) if linker.is_inside(folder) else {}
    usable = dict.fromkeys(path for path in paths.values() if linker.is_inside(path) and linker.is_usable(path))
    faults = list(_file_faults(usable, paths, linker.root))
    linker.diagnostics += [*faults, *_reference_faults(references, game, paths, usable)]

    merged: set[Path] = set()
    saving = (0, 0)
    if game.optimize and not has_errors(faults):
        # A file that the game reads in some other way has to stay as it is.
        kept = {paths.get(_listed_name(one.name)) for one in references if one.kind in ("text", "json")}
        merged, saving = _optimize([path for path in usable if path not in kept], linker)
        merged -= {paths.get(_listed_name(one.name)) for one in references}

    addresses, uses = {}, Counter[str]()
    for name, path in paths.items():
        if path in usable and path not in merged:
            addresses[name] = address = linker.static.from_page(linker.link_file(path))
            # Equal files share an address, which has to tell where a model's side files are.
            if path.suffix.lower() in (*WITH_SIDE_FILES, *gltf.SUFFIXES):
                addresses[name] += f"#{uses[address]}" if uses[address] else ""
                uses[address] += 1
    return Assets(paths, addresses, saving)


def _file_faults(usable: Collection[Path], paths: dict[str, Path], root: Path) -> Iterator[Diagnostic]:
    published, names = set(paths.values()), {posixpath.basename(name).lower() for name in paths}
    for path in usable:
        suffix = path.suffix.lower()
        if fault := (suffix in (".gltf", ".mtl", ".obj") and wide_text(path)) or misnamed(path):
            yield fault
        elif suffix in gltf.SUFFIXES:
            yield from model_faults(path, published, root)
        elif suffix == ".mtl":
            yield from material_faults(path, names)


def _reference_faults(
    references: Collection[Reference], game: Game, paths: dict[str, Path], usable: Collection[Path]
) -> Iterator[Diagnostic]:
    texts = set()
    for reference in (one for one in references if one.kind != "hud"):
        path = paths.get(_listed_name(reference.name))
        if path is None:
            error = missing(reference.name, list(paths), f" in games/{game.name}/assets/")
            yield replace(reference.place, message=error.message, hint=error.hint)
        elif reference.kind in ("text", "json") and path in usable:
            texts.add((path, reference.kind))
        else:
            yield from wrong_loader(reference)
    for path, kind in sorted(texts):
        yield from text_asset_warnings(path, is_json=kind == "json")


def _listed_name(written: str) -> str:
    """As `find_asset` in the engine's page.js has it."""
    return posixpath.normpath(unicodedata.normalize("NFC", written).replace("\\", "/"))


def _optimize(paths: list[Path], linker: Linker) -> tuple[set[Path], tuple[int, int]]:
    """Returns the buffers that only compressed models used, and the saving."""
    results = {path: optimized(path) for path in paths if path.suffix.lower() in gltf.SUFFIXES}
    replaced: set[Path] = set()
    for path, result in results.items():
        if result.content:
            linker.link_instead(path, f"{path.stem}.glb", result.content)
            replaced.update(file.resolve() for file in result.replaces)
        elif result.obstacle:
            message = f"this model is published as it is, because {result.obstacle}"
            hint = "it still loads; compress it when you export it, if its size matters"
            linker.diagnostics.append(Diagnostic(path, 1, 1, message, hint, severity="note"))
    shared = {file.resolve() for result in results.values() if not result.content for file in result.replaces}
    merged = {path for path in paths if path not in results and path.resolve() in replaced - shared}
    before = sum(path.stat().st_size for path in (*merged, *(path for path in results if results[path].content)))
    return merged, (before, sum(len(result.content) for result in results.values()))
