"""Finds the JavaScript that a realm asks for, and has esbuild turn it into what a realm can run at once: CommonJS.

Each file stays a module of its own, so that two that import a third share it. A package from npm is one bundle.
"""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from gridbuild.bundle.esbuild import run_esbuild
from gridbuild.bundle.libraries import three_file
from gridbuild.bundle.tools import node_modules, version_of
from gridbuild.bundle.toolset_imports import split_specifier
from gridbuild.support.diagnostics import GridbuildError, shown_path
from gridbuild.support.storage import Memo, digest

_DOM = "gridbuild:dom"
_DOM_ENTRY = 'export { GlobalWindow } from "happy-dom"; export { imageSize } from "image-size";'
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
                return Source(str(file), digest(file.read_bytes() + os.fsencode(file)))
        raise GridbuildError(f"{shown_path(Path(importer))} imports {specifier}, which does not exist")
    homes = [folder for folder in Path(importer).parents if (folder / "node_modules").is_dir()]
    home = homes[0] if homes else Path(importer).parent
    # npm rewrites this list whenever it changes what is installed.
    installed = home / "node_modules" / ".package-lock.json"
    changed = installed.stat().st_mtime_ns if installed.exists() else os.getpid()
    return Source(f"{home / 'node_modules'}{os.sep}{specifier}", f"{home} {specifier} {changed}", home)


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
        name = json.dumps(source.name.removeprefix(f"{source.folder / 'node_modules'}{os.sep}"))
        entry = f"import * as all from {name}; module.exports = {{ ...all, __esModule: true }};"
        outcome = run_esbuild(["--bundle", "--external:three", *_COMMON], folder=source.folder, text=entry)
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
