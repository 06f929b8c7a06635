"""Each game's last script, kept in the project so that a build redoes only the games whose code changed.

A script is reused only if gridbuild is the same, every source has the same content, and no module has come or
gone in a folder where it could change what an import means.
"""

import contextlib
import json
import os
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from gridbuild.bundle.companions import Companion
from gridbuild.bundle.packages import INSTALLED, LOCK
from gridbuild.bundle.records import Mode, Script
from gridbuild.bundle.scripts import compile_and_bundle
from gridbuild.compiler.program import Prelude, Program, Reference
from gridbuild.project import Game
from gridbuild.site.assets.formats import preludes_of
from gridbuild.site.hosting import packages_among
from gridbuild.support.diagnostics import Diagnostic, has_errors
from gridbuild.support.package import PACKAGE
from gridbuild.support.storage import (
    digest,
    prune_user_cache,
    read_cached,
    toolchain_version,
    write_cached,
    write_whole,
)

WORK_FOLDER = ".gridbuild"
# Catches an error in a game's very first line, so it runs ahead of the game.
_GUARD = PACKAGE / "engine/_host/js/guard.js"
# The same, after a recorder that offers its file to the player.
_RECORDER = PACKAGE / "recording/js/first.js"
# It waits for its WebAssembly, which has to be over before a recording begins.
_PHYSICS = Prelude(PACKAGE / "physics/_rapier/rapier.bundle.js", ("gridbuild.physics",))
_MODULE_SUFFIXES = (".py", ".pyi", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx")
# The clock that stamps files may lag this far behind ours.
_CLOCK_LAG_NS = 16_000_000

_Maker = Callable[..., list[Script]]
_Preludes = tuple[Prelude, ...]


def scripts_for(
    root: Path,
    games: Sequence[Game],
    mode: Mode,
    *,
    make: _Maker | None = None,
    uncached: Collection[Game] = (),
    mapped: bool = True,
    meanwhile: Callable[[], object] = lambda: None,
) -> list[Script]:
    """`make` stands in for `compile_and_bundle`. What it makes for the `uncached` games need not be fit to keep."""
    started = time.time_ns() - _CLOCK_LAG_NS
    paths = {game: root / WORK_FOLDER / "scripts" / f"{game.folder.name}.{mode}" for game in games}
    preludes = {game: (*preludes_of(game), _PHYSICS) for game in games}
    cached = (game for game in games if game not in uncached)
    scripts = {game: script for game in cached if (script := _load(paths[game], game, root, preludes[game]))}
    scripts = {game: script for game, script in scripts.items() if script.source_map or not mapped}
    changed = {game: preludes[game] for game in games if game not in scripts}
    make = make or partial(compile_and_bundle, mapped=mapped, meanwhile=meanwhile)
    for game, script in _build(root, changed, mode, make):
        scripts[game] = script
        is_good = game not in uncached and not has_errors(script.diagnostics)
        if is_good and all(_is_listed(each, root) for each in packages_among(script.sources)):
            # A project that cannot be written to still builds.
            with contextlib.suppress(OSError):
                _store(paths[game], game, root, preludes[game], script, started)
    if set(changed).difference(uncached):
        prune_user_cache()
    return [scripts[game] for game in games]


def _is_listed(package: Path, root: Path) -> bool:
    """Whether npm's list of what is installed covers it. Others may be rearranged in ways that no fingerprint sees."""
    return package.is_relative_to(root / "node_modules") and (root / INSTALLED).is_file()


def _build(root: Path, games: Mapping[Game, _Preludes], mode: Mode, make: _Maker) -> Iterator[tuple[Game, Script]]:
    for first in (_GUARD, _RECORDER):
        alike = [game for game in games if (game.recordings and mode != "dev") == (first is _RECORDER)]
        programs = [Program(game.entry, root, big_ints=game.big_ints, preludes=games[game]) for game in alike]
        yield from zip(alike, make(programs, mode, first=first), strict=True)


def _store(path: Path, game: Game, root: Path, preludes: _Preludes, script: Script, started: int) -> None:
    fingerprint = _fingerprint(game, root, preludes, script.sources)
    # A file saved during the build may differ from the one that the compiler read. The build itself installs packages.
    edited = [source for source in script.sources if not source.is_relative_to(root / "node_modules")]
    if any(max(stat.st_mtime_ns, stat.st_ctime_ns) >= started for stat in map(os.stat, edited)):
        return
    work_folder(root)
    record = asdict(replace(script, sources=set())) | {"sources": sorted(script.sources), "fingerprint": fingerprint}
    # The two long texts follow the record as they are: to escape them would take longer than all the rest.
    head = json.dumps(record | {"code": "", "source_map": ""}, default=str)
    write_cached(path, "\0".join([head, script.source_map, script.code]).encode())


def work_folder(root: Path) -> Path:
    """The project's folder for what gridbuild keeps, made so that git ignores it."""
    ignore = root / WORK_FOLDER / ".gitignore"
    if not ignore.exists():
        write_whole(ignore, b"*\n")
    return ignore.parent


def _load(path: Path, game: Game, root: Path, preludes: _Preludes) -> Script | None:
    if (cached := read_cached(path)) is None:
        return None
    try:
        head, source_map, code = cached.split(b"\0", 2)
        record = json.loads(head)
        sources = set(map(Path, record["sources"]))
        if record["fingerprint"] != _fingerprint(game, root, preludes, sources):
            return None
        diagnostics = [_diagnostic(fields) for fields in record["diagnostics"]]
        references = [Reference(one["kind"], one["name"], _diagnostic(one["place"])) for one in record["references"]]
        companions = [Companion(**one | {"named_in": Path(one["named_in"])}) for one in record["companions"]]
        return Script(
            code.decode(),
            source_map.decode(),
            diagnostics,
            references,
            sources,
            record["packages"],
            companions,
            record["contents"],
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _diagnostic(fields: dict[str, Any]) -> Diagnostic:
    return Diagnostic(Path(fields.pop("path")), **fields)


def _fingerprint(game: Game, root: Path, preludes: _Preludes, sources: Iterable[Path]) -> str:
    files = sorted({game.entry, *sources})
    above = {folder for parent in {file.parent for file in files} for folder in (parent, *parent.parents)}
    folders = sorted(folder for folder in above if folder.is_relative_to(root))
    files += [manifest for folder in folders if (manifest := folder / "package.json").is_file()]
    if root / "node_modules" in folders:
        files += [lock for name in (LOCK, INSTALLED) if (lock := root / name).is_file()]
    contents = [(str(file), os.path.realpath(file), digest(file.read_bytes())) for file in files]
    modules = [_modules_in(folder) for folder in folders]
    settings = [game.big_ints, game.recordings, [one.path.name for one in preludes]]
    return digest(json.dumps([toolchain_version(), settings, contents, modules]).encode())


def _modules_in(folder: Path) -> list[str]:
    """A folder with no __init__ is left out: it gives way to any other module of its name."""
    return sorted(
        path.name
        for path in folder.iterdir()
        if not path.name.startswith(".")
        and (path.suffix in _MODULE_SUFFIXES or any(os.path.exists(path / f"__init__{end}") for end in (".py", ".pyi")))
    )
