"""`gridbuild build`: builds the site, writes it to dist/ and says what was written."""

from collections.abc import Sequence
from pathlib import Path

from gridbuild.commands.report import count, say, size, warn
from gridbuild.project import TEMPLATE_FOLDER, Project, find_project
from gridbuild.site.build import build_site
from gridbuild.site.publish import parts_beside, publish
from gridbuild.site.records import BuiltGame, Site
from gridbuild.support.diagnostics import Diagnostic, GridbuildError, shown_path
from gridbuild.support.storage import locked

# GitHub Pages' limit on size, and Cloudflare Pages' on number.
_HOST_BYTES, _HOST_FILES = 10**9, 20_000


def run(names: Sequence[str], out: Path | None, *, with_report: bool = False) -> None:
    project = find_project()
    site = build_into(project, names, out or project.root / "dist", mapped=with_report)
    if with_report:
        # It loads the compiler, which a build of unchanged games does without.
        from gridbuild.commands.build_report import report

        report(project.root, site.games)


def build_into(project: Project, names: Sequence[str], out: Path, *, mapped: bool = False) -> Site:
    """Build the named games, or with no names the whole site, and print what was written."""
    games = project.select(names)
    out = out.resolve()
    check_outside_sources(out, project)
    if out.exists() and not out.is_dir():
        raise GridbuildError(f"{shown_path(out)} is a file\nhint: name a folder with --out")
    # Held while building too, so that of two builds the one that read the newer sources writes last.
    with locked(out):
        keep = parts_beside(out, games) if names else []
        site = build_site(project, games, beside=[part.listing for part in keep if part.listing], mapped=mapped)
        site.require()
        warnings = publish(site, out, keep)
    warn([*site.diagnostics, *warnings, *_size_warnings(site, out)])
    for built in site.games:
        say(f"  {shown_path(out / built.page)}{saving(built)}")
    say(f"Built {count(len(games), 'game')}: {shown_path(out / 'index.html')}")
    return site


def saving(built: BuiltGame) -> str:
    before, after = built.saving
    return f", with models compressed from {size(before)} to {size(after)}" if after else ""


def check_outside_sources(out: Path, project: Project) -> None:
    for folder in ("games", TEMPLATE_FOLDER):
        if out.is_relative_to(project.root / folder):
            raise GridbuildError(
                f"--out points into {folder}/, where the next build could take the output for a source\n"
                "hint: choose a place outside it"
            )


def _size_warnings(site: Site, out: Path) -> list[Diagnostic]:
    files = site.files
    total = sum(map(len, files.values()))
    if total <= _HOST_BYTES and len(files) <= _HOST_FILES:
        return []
    message = f"the site is {size(total)} in {len(files):,} files, more than some hosts take"
    hint = f"GitHub Pages takes 1 GB and Cloudflare Pages {_HOST_FILES:,} files: remove unused assets"
    return [Diagnostic(out, 1, 1, message, hint, severity="warning")]
