"""Writing a site into a folder so that it is whole at every moment, and no one else's file is touched.

All new content is first written to a staging folder, so a full disk changes nothing. Then come only renames:
the manifest, naming old and new files alike; hashed files; the pages that use them; the index. Only then
are the old files removed. Whatever step a killed build reached, the next one knows every file.
"""

import contextlib
import os
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from gridbuild.project import Game
from gridbuild.site.manifest import MANIFEST, Part, manifest_bytes, read_manifest
from gridbuild.site.records import Site
from gridbuild.site.static import STATIC
from gridbuild.support.content import Content, OnDisk, copy, digest_of
from gridbuild.support.diagnostics import BuildError, Diagnostic
from gridbuild.support.storage import digest, patiently

_STAGING = ".gridbuild-staging"
# The site works with the user's own version of these.
_REPLACEABLE = (".nojekyll", "_headers", "404.html")


def parts_beside(out: Path, games: Sequence[Game]) -> list[Part]:
    """What earlier builds wrote for games other than these."""
    names, slugs = {game.name for game in games}, {game.slug.casefold() for game in games}
    return [
        part
        for part in read_manifest(out)
        if part.listing
        and part.listing.name not in names
        and part.listing.slug.casefold() not in slugs
        and all((out / name).is_file() for name in part.files)
    ]


def publish(site: Site, out: Path, keep: Sequence[Part] = ()) -> list[Diagnostic]:
    """Returns warnings. The caller holds the folder's lock."""
    old = read_manifest(out)
    written = {(name, content_hash) for part in old for name, content_hash in part.files.items()}
    files = site.files
    changed = {name: content for name, content in files.items() if _digest(out / name) != digest_of(content)}
    foreign = {name: path for name in changed if (path := _obstacle(out, name, written))}
    if errors := [_in_the_way(path) for name, path in foreign.items() if name not in _REPLACEABLE]:
        raise BuildError(errors)

    shared = {name: content for name, content in site.shared.items() if name not in foreign}
    new = [Part.of(None, shared), *(Part.of(built.listing, built.files) for built in site.games)]
    order = sorted(changed.keys() - foreign, key=lambda name: (not name.startswith(STATIC), name == "index.html", name))
    stale = {name for name, _ in written} - {name for part in (*keep, *new) for name in part.files}

    staging = out / _STAGING
    shutil.rmtree(staging, ignore_errors=True)
    try:
        staging.mkdir(parents=True)
        steps: list[tuple[str, Content]]
        steps = [(MANIFEST, manifest_bytes([*old, *new])), *((name, changed[name]) for name in order)]
        for number, (name, content) in enumerate([*steps, (MANIFEST, manifest_bytes([*keep, *new]))]):
            _stage(staging / str(number), content, out / name)
        for number, (name, _) in enumerate(steps):
            patiently((staging / str(number)).replace, out / name)
        _remove(out, [name for name in stale if not _obstacle(out, name, written)], files)
        patiently((staging / str(len(steps))).replace, out / MANIFEST)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    message, hint = "gridbuild did not write this file, and leaves it as it is", "remove it to get gridbuild's own"
    return [Diagnostic(path, 1, 1, message, hint, severity="warning") for path in foreign.values()]


def _stage(path: Path, content: Content, destination: Path) -> None:
    try:
        with path.open("wb") as file:
            copy(content, file)
        destination.parent.mkdir(exist_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(destination)) from error


def _digest(path: Path) -> str | None:
    return OnDisk.of(path).digest if path.is_file() and not path.is_symlink() else None


def _obstacle(out: Path, name: str, written: set[tuple[str, str]]) -> Path | None:
    """What stands at this name or at its folder, if gridbuild did not put it there."""
    path = out / name
    if path.parent != out and (path.parent.is_symlink() or path.parent.is_file()):
        return path.parent
    if not os.path.lexists(path):
        return None
    if path.is_symlink() or not path.is_file():
        return path
    if name.startswith(STATIC):
        # A hashed file with other content than its name says is damaged, not someone's work.
        return None if any(name == known for known, _ in written) else path
    content = path.read_bytes()
    # Git on Windows changes the line ends of a site that is committed.
    return None if {(name, digest(content)), (name, digest(content.replace(b"\r\n", b"\n")))} & written else path


def _in_the_way(path: Path) -> Diagnostic:
    message = "gridbuild did not write this, or it was changed since, so it will not be overwritten"
    return Diagnostic(path, 1, 1, message, "move it away or delete it, or choose another folder with --out")


def _remove(out: Path, names: Iterable[str], kept: Iterable[str]) -> None:
    by_folded = {name.casefold(): out / name for name in kept}
    for name in names:
        path, twin = out / name, by_folded.get(name.casefold())
        # Where the disk ignores letter case, a slug's old spelling names its new page.
        if path.exists() and not (twin and twin.samefile(path)):
            patiently(path.unlink)
        if path.parent != out:
            with contextlib.suppress(OSError):
                path.parent.rmdir()
