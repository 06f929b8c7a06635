"""Finds the files that a bundle's modules name beside themselves, such as WebAssembly and workers.

    new URL("./decoder.wasm", import.meta.url)

In a bundle every module has the same address, so the source map has to tell which one wrote it.
"""

import json
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from gridbuild.bundle.toolset_imports import package_folder, split_specifier
from gridbuild.support.dataclass import dataclass
from gridbuild.support.edits import edited
from gridbuild.support.mime import data_url
from gridbuild.support.package import PACKAGE
from gridbuild.support.sourcemaps import SourceMap
from gridbuild.support.storage import user_cache

_FUNCTION = "$gridbuildFile"
_NAMED = re.compile(
    r"""(?:\b(?P<runner>Worker|SharedWorker|addModule)\(\s*)?"""
    r"""(?P<address>new URL\(\s*(["'`])(?P<url>[^"'`$\\\n:]+)\3,\s*import\.meta\.url\s*\))"""
)


@dataclass(frozen=True)
class Companion:
    # Where the bundle has the expression.
    start: int
    end: int
    url: str
    named_in: Path
    # What runs it, if it is a script, and so has to be bundled itself.
    runner: str | None

    def own_file(self) -> Path | None:
        """The file, if it belongs to one of gridbuild's tools and not to the project."""
        if split_specifier(self.url) and self.named_in.is_relative_to(PACKAGE):
            return package_folder(self.url)
        is_ours = self.named_in.is_relative_to(user_cache())
        return Path(os.path.normpath(self.named_in.parent / self.url)) if is_ours else None


def has_companions(code: str) -> bool:
    return "import.meta.url" in code and _NAMED.search(code) is not None


def find_companions(code: str, source_map: bytes, path_of: Callable[[str], Path]) -> list[Companion]:
    """`path_of` gives the file for one of the map's sources."""
    if not has_companions(code):
        return []
    origins, companions = SourceMap(source_map), []
    for found in _NAMED.finditer(code):
        start, end = found.span("address")
        before = code[code.rfind("\n", 0, start) + 1 : start]
        # A source map counts UTF-16 units.
        if origin := origins.find(code.count("\n", 0, start) + 1, len(before.encode("utf-16-le")) // 2 + 1):
            companions.append(Companion(start, end, found["url"], path_of(origin.source), found["runner"]))
    return companions


def relinked(code: str, companions: Iterable[Companion], link_of: Callable[[Companion], str]) -> str:
    """The code with each companion that has a link pointed at it. All stays in its columns, for the source map."""
    numbers: dict[str, int] = {}
    edits = []
    for companion in companions:
        if link := link_of(companion):
            first, *others = (" " * len(line) for line in code[companion.start : companion.end].split("\n"))
            call = f"{_FUNCTION}({numbers.setdefault(link, len(numbers))})".ljust(len(first))
            edits.append((companion.start, companion.end, "\n".join([call, *others])))
    table = f"function {_FUNCTION}(n){{return new URL({json.dumps(list(numbers))}[n],import.meta.url)}}\n"
    return edited(code, edits) + table if edits else code


def self_contained(code: str, companions: Iterable[Companion]) -> str:
    """For a module that is no part of a site: it holds the files of gridbuild's tools, such as Rapier's wasm."""

    def link_of(companion: Companion) -> str:
        path = companion.own_file()
        return data_url(path.name, path.read_bytes()) if path and path.is_file() else ""

    return relinked(code, companions, link_of)
