"""Publishes the files that a game's JavaScript names by `import.meta.url`, and points the script at them."""

import json
import os
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from gridbuild.bundle.companions import Companion
from gridbuild.bundle.scripts import PACKAGE, Script, bundle_worker
from gridbuild.site.assets.decoders import decoder_file
from gridbuild.site.edits import edited
from gridbuild.site.files import UnusableFileError, find_url
from gridbuild.site.linker import Linker
from gridbuild.support.diagnostics import has_errors
from gridbuild.support.storage import user_cache

_FUNCTION = "$gridbuildFile"


class Companions:
    def __init__(self, linker: Linker, assets: Collection[str]) -> None:
        suffixes = {Path(name).suffix.lower() for name in assets}
        self.has_wasm = ".wasm" in suffixes
        # A script among the assets can only be meant for a worker.
        self.has_workers = not suffixes.isdisjoint((".js", ".mjs"))
        self._linker = linker
        self._has_drc = ".drc" in suffixes
        self._links: dict[Path, str] = {}

    def linked(self, script: Script) -> str:
        """The script's code. All of it stays in its columns, so that the source map holds."""
        self.has_wasm |= "WebAssembly" in script.code
        numbers: dict[str, int] = {}
        edits = []
        for companion in script.companions:
            if link := self._link(companion):
                old = script.code[companion.start : companion.end]
                call = f"{_FUNCTION}({numbers.setdefault(link, len(numbers))})"
                edits.append((companion.start, companion.end, _in_place_of(old, call)))
        if not edits:
            return script.code
        # The script lies in the same folder as the files.
        table = f"function {_FUNCTION}(n){{return new URL({json.dumps(list(numbers))}[n],import.meta.url)}}\n"
        return edited(script.code, edits) + table

    def _link(self, companion: Companion) -> str:
        linker, origin = self._linker, companion.named_in
        is_ours = origin.is_relative_to(user_cache()) or origin.is_relative_to(PACKAGE)
        try:
            if is_ours:
                path, fragment = Path(os.path.normpath(origin.parent / companion.url)), ""
            else:
                path, fragment = find_url(origin.parent, companion.url, linker.root)
        except UnusableFileError as error:
            # A package may name a file that it never asks for, and any script a folder.
            if "node_modules" not in origin.parts and not companion.url.endswith(("/", ".")):
                fault = linker.read(origin).fault_on(companion.url, error.message, error.hint)
                linker.diagnostics.append(replace(fault, severity="warning"))
            return ""
        if path not in self._links and path.is_file():
            self.has_wasm |= path.suffix == ".wasm"
            # A worker that starts itself has no hash to be named by.
            self._links[path] = ""
            if companion.runner == "addModule" and linker.static.inline:
                message, hint = "a single file cannot run a worklet", "pack a .zip"
                linker.diagnostics.append(linker.read(origin).fault_on(companion.url, message, hint))
            elif companion.runner:
                self._links[path] = self._worker(path)
            elif is_ours:
                self._links[path] = linker.static.add(*decoder_file(path, has_drc=self._has_drc))
            else:
                self._links[path] = linker.link_file(path)
        return link + fragment if (link := self._links.get(path)) else ""

    def _worker(self, path: Path) -> str:
        script = bundle_worker(path, self._linker.root)
        self.has_workers = True
        self._linker.sources |= script.sources
        self._linker.diagnostics += script.diagnostics
        if has_errors(script.diagnostics):
            return ""
        return self._linker.static.add(f"{path.stem}.js", self.linked(script).encode())


def _in_place_of(old: str, new: str) -> str:
    lines = [" " * len(line) for line in old.split("\n")]
    return "\n".join([new.ljust(len(lines[0])), *lines[1:]])
