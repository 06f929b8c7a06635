"""The kit stands on the engine, reaches the browser through its host, and is free until it is used."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import gridbuild
from gridbuild import kit
from gridbuild.compiler.cache.library import _read
from tests.support.manual import REPOSITORY

PACKAGE = Path(gridbuild.__file__).parent
# Each may import only those before it.
LIBRARIES = ["dom", "three", "engine", "kit", "physics"]


def imports(folder):
    trees = [ast.parse(path.read_bytes()) for path in (PACKAGE / folder).rglob("*.py")]
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]


def test_the_libraries_import_in_one_direction():
    for place, library in enumerate(LIBRARIES):
        used = {node.module.split(".")[1] for node in imports(library) if node.module.startswith("gridbuild.")}
        assert used.isdisjoint(LIBRARIES[place + 1 :]), library


def test_only_the_host_touches_the_browser():
    names = {name.name for node in imports("kit") if node.module == "gridbuild.dom" for name in node.names}
    assert names.isdisjoint({"window", "document", "navigator"})


def test_importing_the_kit_starts_no_other_program():
    code = "import subprocess; subprocess.Popen.__init__ = None; from gridbuild.kit import *"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_manual_has_every_name():
    manual = (REPOSITORY / "docs/kit.md").read_text(encoding="utf-8")
    assert [name for name in kit.__all__ if not re.search(rf"`{name}\b", manual)] == []
    assert sorted(kit.__all__) == sorted(name for name in vars(kit) if name[0].isalpha())


def test_compiling_the_library_reads_nothing_of_the_toolchain():
    read = _read([f"gridbuild.{library}" for library in LIBRARIES]).sources
    assert {name.split(".")[1] for name in read if "." in name and not name.startswith("gridbuild.compiler")} == {
        *LIBRARIES
    }
