"""Finds the JavaScript that a realm asks for, and has esbuild turn it into what a realm can run at once: CommonJS.

Each file stays a module of its own, so that two that import a third share it. A package from npm is one bundle,
and so is a `.bundle.js` of the library's, with all that it imports.
"""

import json
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from gridbuild.bundle.esbuild import Outcome, run_esbuild
from gridbuild.bundle.libraries import three_file
from gridbuild.bundle.packages import INSTALLED, bound_versions, package_of, project_of, read_json, restore
from gridbuild.bundle.tools import node_modules, version_of
from gridbuild.bundle.toolset_imports import fetched_toolsets, imported_packages, split_specifier
from gridbuild.support.diagnostics import GridbuildError, shown_path
from gridbuild.support.package import PACKAGE
from gridbuild.support.storage import Memo, digest, toolchain_version

_DOM = "gridbuild:dom"
_DOM_ENTRY = 'export { GlobalWindow } from "happy-dom"; export { imageSize } from "image-size";'
# After a package's name: the one bundle of all its parts that have bindings.
_ALL_PARTS = "/*"
_ENDINGS = ("", ".js", ".mjs", ".ts", ".json", "/index.js")
_COMMON = ("--format=cjs", "--tsconfig-raw={}", "--legal-comments=none")


@dataclass(frozen=True)
class Source:
    name: str
    # Changes whenever the code does.
    stamp: str
    # Where a package is looked for, or None for a file.
    folder: Path | None = None


def resolve(specifier: str, importer: str) -> Source:
    if specifier == _DOM:
        return Source(_DOM, version_of("dom") + _DOM_ENTRY)
    if parts := split_specifier(specifier):
        folder = node_modules(parts[0])
        return Source(f"{folder}{os.sep}{parts[1]}", f"{version_of(parts[0])} {specifier}", folder.parent)
    path = three_file(specifier)
    if path or specifier.startswith(".") or os.path.isabs(specifier):
        base = os.path.normpath(path or Path(importer).parent / specifier)
        for file in (Path(base + ending) for ending in _ENDINGS):
            if file.is_file():
                imported = toolchain_version() if _is_bundle(file) else ""
                return Source(str(file), digest(file.read_bytes() + os.fsencode(file)) + imported)
        raise GridbuildError(f"{shown_path(Path(importer))} imports {specifier}, which does not exist")
    if project := project_of([Path(importer)]):
        restore(project)
    homes = [folder for folder in Path(importer).parents if (folder / "node_modules").is_dir()]
    home = homes[0] if homes else Path(importer).parent
    installed = home / INSTALLED
    changed = installed.stat().st_mtime_ns if installed.exists() else os.getpid()
    stamp = f"{home} {specifier} {changed} {bound_versions(home)}"
    return Source(f"{home / 'node_modules'}{os.sep}{specifier}", stamp, home)


def _is_bundle(file: Path) -> bool:
    return file.name.endswith(".bundle.js") and file.is_relative_to(PACKAGE)


def code_of(source: Source) -> str:
    memo = Memo(f"bridge {source.name}", f"{source.stamp} {version_of('core')} {_COMMON}")
    if (code := memo.recall()) is None:
        memo.keep(code := _translate(source))
    return code.decode()


def _translate(source: Source) -> bytes:
    if source.name == _DOM:
        options = ["--bundle", "--platform=node", "--keep-names", "--minify-whitespace"]
        outcome = run_esbuild([*options, *_COMMON], folder=node_modules("dom").parent, text=_DOM_ENTRY)
    elif source.folder:
        outcome = _bundle_package(source.name.removeprefix(f"{source.folder / 'node_modules'}{os.sep}"), source.folder)
    elif _is_bundle(Path(source.name)):
        toolsets = fetched_toolsets(imported_packages([f"import {json.dumps(source.name)};"]))
        options = ["--bundle", "--external:three", "--define:import.meta.isBridge=true"]
        options += ["--loader:.wasm=binary", "--supported:from-base64=false"]
        aliases = [f"--alias:{prefix}={folder}" for prefix, folder in toolsets.items()]
        outcome = run_esbuild([source.name, *options, *aliases, *_COMMON])
    else:
        address = json.dumps(Path(source.name).as_uri())
        outcome = run_esbuild([source.name, f"--define:import.meta.url={address}", *_COMMON])
    if not outcome.ok:
        fault = next(message for message in outcome.messages if message.is_error)
        place = source.name if source.folder else f"{shown_path(fault.path.resolve())}:{fault.line}"
        raise GridbuildError(
            f"{place} cannot be loaded under CPython: {fault.text}\n"
            "hint: mend that, or put a .py of the same name beside the .pyi to stand in for the module"
        )
    return outcome.output


def _bundle_package(specifier: str, home: Path) -> Outcome:
    """As in a browser, there is one copy of three.js, of each package with bindings, and of what its parts share."""
    package, bound = package_of(specifier), bound_versions(home)
    parts = [each for each in bound if package_of(each) == package]

    def load(part: str) -> str:
        return f"require({json.dumps(_entry_of(part, home))})"

    if specifier.endswith(_ALL_PARTS):
        value = "{" + ", ".join(f"{json.dumps(part)}: () => {load(part)}" for part in parts) + "}"
    elif specifier in parts and len(parts) > 1:
        text = f"module.exports = require({json.dumps(package + _ALL_PARTS)})[{json.dumps(specifier)}]();"
        return Outcome(True, text.encode(), [])
    else:
        value = load(specifier)
    nested = home / "node_modules" / package / "node_modules"
    shared = ["three", *sorted(each for each in {*map(package_of, bound)} - {package} if not (nested / each).exists())]
    options = ["--bundle", f"--define:import.meta.url={json.dumps(nested.parent.as_uri() + '/')}", *_COMMON]
    return run_esbuild(
        [*options, *(f"--external:{each}" for each in shared)], folder=home, text=f"module.exports = {value};"
    )


def _entry_of(specifier: str, home: Path) -> str:
    """The file that a browser's `import` gets. `require` of the name may choose another of the package's builds."""
    with tempfile.TemporaryDirectory(prefix="gridbuild-") as scratch:
        options = ["--bundle", "--external:three", f"--metafile={scratch}/meta.json", f"--outdir={scratch}", *_COMMON]
        if not run_esbuild(options, folder=home, text=f"import {json.dumps(specifier)};").ok:
            return specifier
        return str(home / read_json(Path(scratch, "meta.json"))["inputs"]["<stdin>"]["imports"][0]["path"])
