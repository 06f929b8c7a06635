"""How the library imports a package that is fetched only for the games that need it.

    import { MeshBVH } from "@gridbuild/bvh/three-mesh-bvh";    ->    the package three-mesh-bvh of the toolset npm/bvh

A stub's `__js_module__` may say the same. The prefix leaves a project's own copy of the package to the project.
"""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path

from gridbuild.bundle.tools import check_tools, node_modules
from gridbuild.support.package import PACKAGE

_PREFIX = "@gridbuild/"
# With `^` for the line break, the search would try every character.
_IMPORT = re.compile(r"""(?m)\n(?:import|export|\})(?:[^"'\n]* from)? (["'])(.+)\1;$""")


def split_specifier(specifier: str) -> tuple[str, str] | None:
    """The toolset that an import names, and the path in its node_modules."""
    toolset, _, inside = specifier.removeprefix(_PREFIX).partition("/")
    return (toolset, inside) if specifier.startswith(_PREFIX) else None


def imported_packages(modules: Iterable[str]) -> list[str]:
    """The toolsets' packages that this code imports, itself or through the library's JavaScript."""
    found, seen = set(), set()
    # A compiled module names JavaScript files by their absolute paths.
    named = {each for text in modules for each in _specifiers(text) if not each.startswith("./")}
    pending = [(specifier, PACKAGE) for specifier in named]
    while pending:
        specifier, folder = pending.pop()
        if split_specifier(specifier):
            found.add("/".join(specifier.split("/")[: 3 + specifier.count("/@")]))
        elif os.path.isfile(file := os.path.join(folder, specifier)) and (path := Path(file).resolve()) not in seen:
            seen.add(path)
            if path.is_relative_to(PACKAGE):
                pending += [(each, path.parent) for each in _specifiers(path.read_text(encoding="utf-8"))]
    return sorted(found)


def _specifiers(text: str) -> list[str]:
    return [json.loads(f'"{written}"') if quote == '"' else written for quote, written in _IMPORT.findall("\n" + text)]


def package_folder(package: str) -> Path:
    toolset, inside = split_specifier(package) or ("core", package)
    return node_modules(toolset) / inside


def fetched_toolsets(packages: Iterable[str]) -> dict[str, Path]:
    """For esbuild's aliases: each prefix that these packages have, and the folder that it stands for."""
    toolsets = sorted({parts[0] for package in packages if (parts := split_specifier(package))})
    for toolset in toolsets:
        check_tools(toolset)
    return {_PREFIX + toolset: node_modules(toolset).resolve() for toolset in toolsets}
