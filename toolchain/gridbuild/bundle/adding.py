"""Installs the packages that `gridbuild add` is asked for, each with the declarations that describe it."""

import contextlib
import json
import re
import shutil
import tarfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from gridbuild.bundle import packages
from gridbuild.bundle.packages import LOCK, MANIFEST, package_of, read_json, types_package
from gridbuild.bundle.tools import NpmError, node_modules, run_npm
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import GridbuildError, shown_path
from gridbuild.support.storage import write_whole

_WORD = r"[A-Za-z0-9][\w.-]*"
_REQUEST = re.compile(rf"(?a)((?:@{_WORD}/)?{_WORD})(?:@([^/:@]+))?((?:/\w[\w.-]*)*)(?:@([^/:@]+))?")
UNCHANGED = "nothing was changed"
_OTHER_LOCKS = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun"}


@dataclass(frozen=True)
class Request:
    specifier: str
    # What to ask of npm, if more than the package's name was given.
    source: str = ""

    @property
    def is_local(self) -> bool:
        return Path(self.source).is_absolute()

    @property
    def package(self) -> str:
        return package_of(self.specifier)


def read_request(typed: str) -> Request:
    if typed.startswith((".", "file:")) or typed.endswith(".tgz") or Path(typed).is_absolute():
        path = Path(typed.removeprefix("file:")).resolve()
        request = read_request(_name_in(path))
        return Request(request.specifier, str(path))
    if not (parts := _REQUEST.fullmatch(typed)) or (parts[2] and parts[4]):
        raise GridbuildError(
            f"{typed!r} is not the name of an npm package\n"
            "hint: write cannon-es, cannon-es@0.20.0, @scope/name, name/part, or the path of a folder or a .tgz file"
        )
    package, version = parts[1], parts[2] or parts[4]
    if package in ("three", "@types/three"):
        raise GridbuildError("three.js comes with gridbuild\nhint: import gridbuild.three and gridbuild.three.addons")
    if package.startswith("@types/"):
        raise GridbuildError(f"{package} holds only types\nhint: add the package that it describes, which brings it")
    return Request(package + parts[3], f"{package}@{version}" if version else "")


def _name_in(path: Path) -> str:
    name = read_json(path / MANIFEST).get("name")
    if path.is_file():
        with (
            contextlib.suppress(tarfile.TarError, EOFError, KeyError, ValueError, TypeError),
            tarfile.open(path) as archive,
        ):
            manifest = archive.extractfile(f"package/{MANIFEST}")
            name = manifest and json.load(manifest)["name"]
    if not isinstance(name, str) or not _REQUEST.fullmatch(name):
        raise GridbuildError(f"{shown_path(path)} is not an npm package\nhint: it needs a {MANIFEST} that has a name")
    return name


def dependencies_of(root: Path) -> set[str]:
    manifest = read_json(root / MANIFEST)
    return {
        name
        for kind in ("dependencies", "devDependencies", "optionalDependencies")
        for name in manifest.get(kind) or ()
    }


@contextlib.contextmanager
def undone_on_failure(root: Path) -> Iterator[None]:
    before = {path: path.read_bytes() if path.is_file() else None for path in (root / MANIFEST, root / LOCK)}
    had_modules = (root / "node_modules").exists()
    installed = read_json(root / packages.INSTALLED)
    try:
        yield
    except BaseException:
        for path, content in before.items():
            if content is None:
                path.unlink(missing_ok=True)
            elif path.read_bytes() != content:
                write_whole(path, content)
        if not had_modules:
            shutil.rmtree(root / "node_modules", ignore_errors=True)
        elif read_json(root / packages.INSTALLED) != installed:
            # Should this fail too, the next build sees that the lock is not what is installed.
            with contextlib.suppress(NpmError):
                run_npm(["install", "--no-save", "--include=dev", "--prefer-offline"], root)
        raise


def install(root: Path, requests: Sequence[Request], dependencies: set[str]) -> None:
    """A package that the project has stays at its version, unless another is asked for."""
    is_present = {each.package: packages.installed_version(root, each.package) is not None for each in requests}
    wanted = {
        each.package: each.package
        for each in requests
        if not (each.package in dependencies and is_present[each.package])
    }
    wanted |= {each.package: each.source for each in requests if each.source}
    manager = next((name for lock, name in _OTHER_LOCKS.items() if (root / lock).exists()), None)
    if manager and not (root / LOCK).exists():
        if wanted:
            command = f"{manager} add {' '.join(wanted.values())}"
            raise GridbuildError(f"this project uses {manager}\nhint: run `{command}` first, and then this again")
        return
    if not (root / MANIFEST).exists():
        # Packages that ask for different versions of three.js all get ours.
        overrides = {"three": read_json(node_modules() / "three" / MANIFEST)["version"]}
        manifest = {"name": "games", "private": True, "overrides": overrides}
        write_whole(root / MANIFEST, json.dumps(manifest, indent=2).encode() + b"\n")
    if wanted or not (root / LOCK).exists():
        _npm_install(root, list(wanted.values()))
    new = {each.package for each in requests if each.source or each.specifier not in packages.bound_versions(root)}
    # A package in the registry that has the same name is another one.
    new -= {each.package for each in requests if each.is_local}
    if types := [
        found for package in sorted(new) if (found := _types_for(root, package, dependencies, package in wanted))
    ]:
        _npm_install(root, ["--save-dev", *types])


def _npm_install(root: Path, arguments: list[str]) -> None:
    # A lock that names no registry works behind any mirror. One that does keeps its form.
    has_addresses = (root / LOCK).is_file() and b'"resolved": "http' in (root / LOCK).read_bytes()
    options = ["--save", "--save-exact", "--package-lock", "--include=dev"]
    try:
        run_npm(
            ["install", *options, f"--omit-lockfile-registry-resolved={str(not has_addresses).lower()}", *arguments],
            root,
        )
    except NpmError as error:
        raise _failure(" ".join(each for each in arguments if each[0] != "-") or MANIFEST, error) from None


def _types_for(root: Path, package: str, dependencies: set[str], is_fresh: bool) -> str | None:
    """The release of its @types package that goes with it, if it has no declarations of its own."""
    folder, types = root / "node_modules" / package, types_package(package)
    own = (path for path in folder.glob("**/*.d.*ts") if "node_modules" not in path.relative_to(folder).parts)
    if any(own) or (types in dependencies and not is_fresh):
        return None
    try:
        found = json.loads(run_npm(["view", types, "versions", "--json"], root))
    except NpmError as error:
        if error.code == "E404":
            return None
        raise _failure(types, error) from None
    versions = [each for each in ([found] if isinstance(found, str) else found) if re.fullmatch(r"[\d.]+", each)]
    wanted = str(packages.installed_version(root, package)).split(".")

    def nearness(version: str) -> tuple[object, ...]:
        parts = version.split(".")
        return parts[:2] == wanted[:2], parts[0] == wanted[0], [*map(int, parts)]

    return f"{types}@{max(versions, key=nearness)}" if versions else None


def _failure(what: str, error: NpmError) -> GridbuildError:
    if error.code == "E404":
        return GridbuildError(f"npm knows no package {what}:\n{error}hint: check the spelling; {UNCHANGED}")
    if error.code == "ETARGET":
        return GridbuildError(
            f"npm knows no such version: {what}\nhint: `npm view NAME versions` lists them; {UNCHANGED}"
        )
    hint = "check the connection and npm's `registry` and `proxy` settings (`npm config list`), then try again"
    if error.code == "ERESOLVE":
        hint = f'add a version that fits the others, or settle it with "overrides" in {MANIFEST}'
    elif error.code in ("EBADPLATFORM", "EBADENGINE", "EOVERRIDE", "EJSONPARSE", "EACCES", "ENOSPC"):
        hint = "mend that, then try again"
    return GridbuildError(f"npm could not fetch {what}:\n{error}hint: {hint}; {UNCHANGED}")
