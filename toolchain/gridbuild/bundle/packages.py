"""A project's npm packages: which have bindings, and installing them from the project's lock."""

import json
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from gridbuild.bundle.tools import NpmError, run_npm
from gridbuild.support.diagnostics import Diagnostic, GridbuildError, shown_path
from gridbuild.support.storage import locked
from gridbuild.support.textfiles import read_text

# The folder of the bindings. Its own package.json has the version that each was made from, under this key.
BINDINGS, RECORD_KEY = "npm", "gridbuild"
MANIFEST, LOCK = "package.json", "package-lock.json"
# npm rewrites this list whenever it changes what is installed.
INSTALLED = "node_modules/.package-lock.json"


def read_json(path: Path) -> dict[str, Any]:
    """Empty if there is no such file."""
    try:
        found = json.loads(path.read_bytes()) if path.is_file() else {}
    except ValueError as error:
        raise GridbuildError(f"{shown_path(path)} is not JSON: {error}\nhint: mend it, then try again") from None
    if not isinstance(found, dict):
        raise GridbuildError(f"{shown_path(path)} is not an object in braces\nhint: mend it, then try again")
    return found


def package_of(specifier: str) -> str:
    """`@scope/name/part` gives `@scope/name`."""
    return "/".join(specifier.split("/")[: 2 if specifier.startswith("@") else 1])


def types_package(package: str) -> str:
    return "@types/" + package.removeprefix("@").replace("/", "__")


def bound_versions(root: Path) -> dict[str, str]:
    """By specifier, the version that its bindings were made from."""
    return dict(read_json(root / BINDINGS / MANIFEST).get(RECORD_KEY, {}))


def installed_version(root: Path, specifier: str) -> str | None:
    manifest = root / "node_modules" / package_of(specifier) / MANIFEST
    return str(read_json(manifest).get("version", "")) if manifest.is_file() else None


def project_of(files: Iterable[Path]) -> Path | None:
    """The root of the project, if one of these files is among its bindings."""
    return next(
        (file.parents[1] for file in files if file.parent.name == BINDINGS and bound_versions(file.parents[1])), None
    )


def restore(root: Path) -> bool:
    """Install what the lock names, unless that is what the project has, as after a clone or a pull it is not.

    Tells whether anything was missing.
    """
    if not (root / LOCK).is_file() or _is_installed(root):
        return False
    with locked(root / "node_modules"):
        if _is_installed(root):
            return True
        print(f"Fetching the packages of {shown_path(root / LOCK)} with npm", file=sys.stderr)
        # `ci` would also remove what the project's other tools have put there.
        command = ["install", "--no-save"] if (root / INSTALLED).exists() and _has_files(root) else ["ci"]
        try:
            run_npm([*command, "--include=dev"], root)
        except NpmError as error:
            raise GridbuildError(
                f"npm could not install the packages of {shown_path(root / LOCK)}:\n{error}"
                "hint: this needs a network, once. If package.json has been edited, run `npm install --ignore-scripts`"
            ) from None
    return True


def outdated_bindings(root: Path) -> list[Diagnostic]:
    """A warning for each package that npm has moved to another version."""
    record = read_text(root / BINDINGS / MANIFEST)
    hint = "run `gridbuild add` to make them again"
    return [
        replace(
            record.fault_at(
                record.text.find(f'"{name}":'),
                len(name) + 2,
                f"{name} is now {now}, and its bindings are of {then}",
                hint,
            ),
            severity="warning",
        )
        for name, then in bound_versions(root).items()
        if (now := installed_version(root, name)) not in (then, None)
    ]


def _has_files(root: Path) -> bool:
    return all((root / folder / MANIFEST).is_file() for folder in read_json(root / INSTALLED).get("packages", {}))


def _is_installed(root: Path) -> bool:
    wanted = read_json(root / LOCK).get("packages", {})
    present = read_json(root / INSTALLED).get("packages", {})
    # An optional one may be for another system.
    needed = {
        folder: facts for folder, facts in wanted.items() if folder and not {"optional", "devOptional"} & set(facts)
    }
    return _has_files(root) and all(
        folder in present and all(present[folder].get(key) == facts.get(key) for key in ("version", "link"))
        for folder, facts in needed.items()
    )
