"""`gridbuild pack`: one game as a zip for itch.io, or as one HTML file that plays from disk."""

import os
import zipfile
from collections.abc import Mapping
from pathlib import Path

from gridbuild.commands.build import check_outside_sources, saving
from gridbuild.commands.report import say, size, warn
from gridbuild.project import find_project
from gridbuild.site.build import build_site
from gridbuild.support.content import Content, copy, whole
from gridbuild.support.diagnostics import GridbuildError, shown_path
from gridbuild.support.storage import replacing, write_whole

# Both kinds of file end in this, the zip as its comment. It tells ours from a file that must not be overwritten.
_MARK = b"<!-- Packed by gridbuild -->\n"
_ITCH_FILES, _ITCH_BYTES, _ITCH_FILE_BYTES = 1000, 500_000_000, 200_000_000


def run(name: str, out: Path) -> None:
    project = find_project()
    games = project.select([name])
    check_outside_sources(out.resolve(), project)
    if os.path.lexists(out) and not _is_ours(out):
        raise GridbuildError(
            f"{shown_path(out)} exists, and `gridbuild pack` did not write it\n"
            "hint: move it away, or choose another --out"
        )
    as_zip = out.suffix.lower() == ".zip"
    site = build_site(project, games, "zip" if as_zip else "html", mapped=False)
    site.require()
    if as_zip:
        write_zip(out, site.files)
    else:
        write_whole(out, whole(site.files["index.html"]) + _MARK)
    warn(site.diagnostics)
    say(f"Packed {games[0].title}: {shown_path(out)} ({size(out.stat().st_size)}){saving(site.games[0])}")


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - len(_MARK)))
        return file.read() == _MARK


def write_zip(out: Path, files: Mapping[str, Content]) -> None:
    sizes = [len(content) for content in files.values()]
    if len(sizes) > _ITCH_FILES or sum(sizes) > _ITCH_BYTES or max(sizes) > _ITCH_FILE_BYTES:
        raise GridbuildError(
            f"the game is {size(sum(sizes))} in {len(sizes):,} files, the largest {size(max(sizes))}; itch.io takes "
            f"{size(_ITCH_BYTES)} in {_ITCH_FILES:,} files of at most {size(_ITCH_FILE_BYTES)}\n"
            "hint: remove unused files from the game's assets/, or merge and compress them"
        )
    with replacing(out) as partial, zipfile.ZipFile(partial, "w") as archive:
        archive.comment = _MARK
        for name in sorted(files):
            # A fixed date and system, so that the same sources give the same zip.
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            entry.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(entry, "w") as file:
                copy(files[name], file)
