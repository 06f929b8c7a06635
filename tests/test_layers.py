"""Imports between the toolchain's packages run one way."""

import ast
from pathlib import Path

import pytest

import gridbuild

PACKAGE = Path(gridbuild.__file__).parent
# Each may import only those before it.
LAYERS = [
    "support",
    "project",
    *("compiler.resources", "compiler.program", "compiler.hints", "compiler.primitives"),
    *("compiler.source", "compiler.typecheck", "compiler.analysis", "compiler.infer", "compiler.js"),
    *("compiler.patching", "compiler.lower"),
    *("compiler.excuses", "compiler.translate", "compiler.cache", "compiler.pipeline"),
    *("compiler.edits", "compiler.session"),
    *("bundle", "stubgen", "bridge", "recording", "site", "server", "testing", "commands", "cli", "_pytest_plugin"),
]
# What runs in a game, and so is no part of the toolchain. tests/engine/test_layout.py has the engine's rules, and
# tests/kit/test_layout.py the kit's.
OUTSIDE = {"engine", "kit", "physics", "three", "dom", "compiler.stdlib", "__init__", "compiler.__init__"}


def layer_of(parts):
    return ".".join(parts[: 2 if parts[0] == "compiler" else 1])


def imported_layers(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            names = [(prefix + alias.name).split(".") for alias in node.names]
            yield from (layer_of(parts[1:]) for parts in names if parts[0] == "gridbuild" and parts[1:])


FILES = {path: layer_of(path.relative_to(PACKAGE).with_suffix("").parts) for path in PACKAGE.rglob("*.py")}


def test_every_package_has_its_place():
    assert set(FILES.values()) - OUTSIDE - {"_starter"} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_package_imports_only_those_below_it(layer):
    above = set(LAYERS[LAYERS.index(layer) + 1 :])
    files = [path for path in FILES if FILES[path] == layer]
    assert [(path.name, other) for path in files for other in imported_layers(path) if other in above] == []
