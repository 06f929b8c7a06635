"""Publishes the files that a game's JavaScript names by `import.meta.url`, and points the script at them."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from gridbuild.bundle.companions import Companion, relinked
from gridbuild.bundle.records import Script
from gridbuild.bundle.scripts import bundle_worker
from gridbuild.site.assets.decoders import decoder_file
from gridbuild.site.files import UnusableFileError, find_url
from gridbuild.site.linker import Linker
from gridbuild.support.diagnostics import has_errors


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
        self.has_wasm |= "WebAssembly" in script.code
        # The script lies in the same folder as the files.
        return relinked(script.code, script.companions, self._link)

    def _link(self, companion: Companion) -> str:
        linker, origin = self._linker, companion.named_in
        ours = companion.own_file()
        try:
            path, fragment = (ours, "") if ours else find_url(origin.parent, companion.url, linker.root)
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
            elif ours:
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
