"""Finds the files that a bundle's modules name beside themselves, such as WebAssembly and workers.

    new URL("./decoder.wasm", import.meta.url)

In a bundle every module has the same address, so the source map has to tell which one wrote it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from gridbuild.support.sourcemaps import SourceMap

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


def find_companions(code: str, source_map: bytes, path_of: Callable[[str], Path]) -> list[Companion]:
    """`path_of` gives the file for one of the map's sources."""
    if "import.meta.url" not in code:
        return []
    origins, companions = SourceMap(source_map), []
    for found in _NAMED.finditer(code):
        start, end = found.span("address")
        before = code[code.rfind("\n", 0, start) + 1 : start]
        # A source map counts UTF-16 units.
        if origin := origins.find(code.count("\n", 0, start) + 1, len(before.encode("utf-16-le")) // 2 + 1):
            companions.append(Companion(start, end, found["url"], path_of(origin.source), found["runner"]))
    return companions
