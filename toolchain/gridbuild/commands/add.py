"""`gridbuild add`: installs npm packages into the project, and writes their bindings in npm/."""

import re
from collections.abc import Sequence
from pathlib import Path

from gridbuild.bundle import packages
from gridbuild.bundle.adding import UNCHANGED, Request, dependencies_of, install, read_request, undone_on_failure
from gridbuild.bundle.packages import BINDINGS, LOCK, MANIFEST, package_of, read_json
from gridbuild.commands.report import say
from gridbuild.project import find_project
from gridbuild.stubgen.npm import bindings, module_name
from gridbuild.support.diagnostics import GridbuildError, shown_path
from gridbuild.support.storage import locked, write_whole


def run(typed: Sequence[str]) -> None:
    root = find_project().root
    requests = [read_request(each) for each in typed]
    with locked(root / BINDINGS):
        dependencies, bound = dependencies_of(root), packages.bound_versions(root)
        # One that `npm uninstall` has removed loses its bindings.
        kept = [specifier for specifier in bound if package_of(specifier) in dependencies]
        specifiers = list(dict.fromkeys([*kept, *(request.specifier for request in requests)]))
        _check_room(root, specifiers, is_first=not (root / BINDINGS / MANIFEST).is_file())
        with undone_on_failure(root):
            packages.restore(root)
            install(root, [*requests, *map(Request, kept)], dependencies)
            files = bindings(root, specifiers)
            _write(root / BINDINGS, files)
    _ignore_node_modules(root)
    for specifier in [request.specifier for request in requests] or specifiers:
        say(_summary(root, specifier, files))
    say(f"Keep {MANIFEST}, {LOCK} and {BINDINGS}/ with the project's sources.")


def _check_room(root: Path, specifiers: list[str], *, is_first: bool) -> None:
    if is_first and not specifiers:
        raise GridbuildError("this project has no npm packages yet\nhint: name one, as in `gridbuild add cannon-es`")
    own = [root / f"{BINDINGS}.py", root / BINDINGS]
    is_ours = packages.RECORD_KEY in read_json(root / BINDINGS / MANIFEST)
    for path in own:
        if path.is_file() or (
            path.is_dir() and not is_ours and any(each.name != "__pycache__" for each in path.iterdir())
        ):
            raise GridbuildError(f"{shown_path(path)} is in the way of the bindings\nhint: rename it; {UNCHANGED}")
    modules: dict[str, str] = {}
    for specifier in specifiers:
        if (other := modules.setdefault(module_name(specifier), specifier)) != specifier:
            raise GridbuildError(
                f"{other} and {specifier} would both be the module {BINDINGS}.{module_name(other)}\n"
                f"hint: keep one of them; {UNCHANGED}"
            )


def _write(folder: Path, files: dict[str, str]) -> None:
    """The list of bindings goes first, as it marks the folder as ours. What has not changed keeps its time."""
    for name in sorted(files, key=lambda name: name != MANIFEST):
        if not (folder / name).is_file() or (folder / name).read_bytes() != files[name].encode():
            write_whole(folder / name, files[name].encode())
    for path in folder.glob("*.*"):
        if path.name not in files and path.is_file() and re.match(rb"(#|//) Generated from ", path.read_bytes()):
            path.unlink()


def _ignore_node_modules(root: Path) -> None:
    ignore = root / ".gitignore"
    if ignore.is_file() and b"node_modules" not in (text := ignore.read_bytes()):
        ending = b"\r\n" if b"\r\n" in text else b"\n"
        write_whole(ignore, text + ending * (text[-1:] not in (b"", b"\n")) + b"node_modules/" + ending)


def _summary(root: Path, specifier: str, files: dict[str, str]) -> str:
    module = module_name(specifier)
    stub, script = files[f"{module}.pyi"], files[f"{module}.js"]
    namespaces = re.findall(r"(?m)^from npm import _\w+ as ([A-Za-z]\w*)", stub)
    names = sorted({*namespaces, *re.findall(r"(\w+) }(?: from .*)?;", script)} - {"default"})
    shown = ", ".join(names[:4]) + (f"  # and {len(names) - 4} more" if len(names) > 4 else "")
    line = f"from {BINDINGS}.{module} import {shown}" if names else f"import {BINDINGS}.{module}"
    untyped = " It has no type declarations, so its values are `Any`." if "# It has no declarations" in stub else ""
    return f"Added {specifier} {packages.installed_version(root, specifier)}.{untyped}\n    {line}\n"
