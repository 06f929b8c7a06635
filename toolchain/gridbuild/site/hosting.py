"""Makes what a published site needs beside its pages: the hosts' settings, the security policy and the licences."""

import base64
import hashlib
import json
import sys
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from gridbuild.bundle.tools import node_modules
from gridbuild.site.static import STATIC
from gridbuild.support.dataclass import dataclass

if TYPE_CHECKING:
    from importlib.metadata import Distribution

LICENSES = "licenses.txt"

HOST_FILES = {
    # GitHub Pages: do not run Jekyll over the site.
    ".nojekyll": b"",
    # Netlify and Cloudflare Pages. Both revalidate all other files by default.
    "_headers": f"/{STATIC}*\n  Cache-Control: public, max-age=31536000, immutable\n".encode(),
}


@dataclass(frozen=True)
class Needs:
    """What a page may do besides loading the site's own files."""

    wasm: bool = False
    workers: bool = False
    origins: tuple[str, ...] = ()


def security_policy(needs: Needs | None = None, *, inline: str | None = None) -> str:
    """The policy goes in the page, because GitHub Pages and itch.io let no one set headers."""
    needs = needs or Needs()
    scripts, workers = "'self'", "'self' blob:"
    if inline is not None:
        scripts = f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
        workers += " data:" if needs.workers else ""
    if needs.wasm:
        scripts += " 'wasm-unsafe-eval'"
    # three.js hands a model's textures to the browser as blob: URLs.
    own = "'self' data: blob:"
    return (
        f"default-src {own}; script-src {scripts}; worker-src {workers}; "
        + (f"connect-src {own} {' '.join(needs.origins)}; " if needs.origins else "")
        + "style-src 'self' data: 'unsafe-inline'; object-src 'none'; base-uri 'none'"
    )


def packages_among(sources: Collection[Path]) -> list[Path]:
    """The folders of the npm packages, and the `.dist-info` folders of pip's, that these files belong to."""
    folders = set()
    for site in {Path(entry).absolute() for entry in sys.path}:
        inside = {source.relative_to(site).as_posix() for source in sources if source.is_relative_to(site)}
        for record in site.glob("*.dist-info") if inside else ():
            if not inside.isdisjoint(map(str, _distribution(record).files or ())):
                folders.add(record)
    for source in (source for source in sources if "node_modules" in source.parts):
        for folder in source.parents:
            holder = folder.parent.parent if folder.parent.name.startswith("@") else folder.parent
            if holder.name == "node_modules":
                folders.add(folder)
                break
    return sorted(folders, key=lambda folder: folder.parts)


def license_notice(packages: Iterable[Path] = (), others: Iterable[str] = ()) -> str:
    notices = [
        _python_notice(folder) if folder.suffix == ".dist-info" else _notice(folder)
        for folder in (node_modules() / "three", *packages)
    ]
    return "The games here include the following software.\n\n" + "\n".join(
        [*notices, *(_with_texts(name, ()) for name in others)]
    )


def _notice(package: Path) -> str:
    try:
        facts = json.loads((package / "package.json").read_bytes())
        name = f"{facts['name']} {facts['version']} ({facts.get('license', 'no licence named')})"
    except (OSError, ValueError, KeyError, TypeError):
        name = package.name
    name = name.replace("three ", "three.js ", 1) if package.name == "three" else name
    return _with_texts(name, package.iterdir())


def _distribution(record: Path) -> "Distribution":
    # It is slow to load, and few games use a package of pip's.
    from importlib.metadata import Distribution

    return Distribution.at(record)


def _python_notice(record: Path) -> str:
    facts = _distribution(record).metadata
    classified = [each.rpartition(" :: ")[2] for each in facts.get_all("Classifier", []) if each.startswith("License")]
    named = [*facts.get_all("License-Expression", []), *classified, *facts.get_all("License", []), "no licence named"]
    licence = named[0].strip().partition("\n")[0]
    name = f"{facts['Name']} {facts['Version']} ({licence})"
    return _with_texts(name, record.rglob("*"))


def _with_texts(name: str, files: Iterable[Path]) -> str:
    paths = sorted(path for path in files if path.name.lower().startswith(("licen", "copying", "notice")))
    texts = [path.read_text(encoding="utf-8", errors="replace").strip() for path in paths if path.is_file()]
    return "\n\n".join([f"{name}\n{'=' * len(name)}", *texts]) + "\n"
