"""Holds the engine's folders to their rules, and the toolchain's names for its parts to what exists."""

import ast
import dataclasses
import inspect
import pkgutil
import re
import typing
from pathlib import Path

import pytest

from gridbuild import engine
from gridbuild.compiler.resources import RESOURCES
from gridbuild.engine._host import host, inputs

ENGINE = Path(engine.__file__).parent
PACKAGE = ENGINE.parent
# Each may import only those before it, but for annotations.
FOLDERS = ["_owners", "_host", "_input", "_assets", "_time", "_stage", "_hud", "_audio", "_saves"]
BROWSER_GLOBALS = (
    r"(?<![.\w])(?:window|document|navigator|performance|console|location|localStorage|globalThis|fetch"
    r"|addEventListener|requestAnimationFrame|setTimeout)\b"
)


def outside_the_host(pattern):
    return [path for path in ENGINE.rglob(pattern) if not path.is_relative_to(ENGINE / "_host")]


def parse(path):
    return ast.parse(path.read_bytes())


def imports(tree):
    """The `from` imports that run."""
    return [node for node in tree.body if isinstance(node, ast.ImportFrom)]


def names_that_run(tree):
    annotations = [getattr(node, field, None) for node in ast.walk(tree) for field in ("annotation", "returns")]
    annotated = {node for annotation in annotations if annotation for node in ast.walk(annotation)}
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and node not in annotated}


def mentions(pattern):
    """What matches in the toolchain's Python outside the engine."""
    files = [path for path in PACKAGE.rglob("*.py") if not path.is_relative_to(ENGINE)]
    return sorted({found for path in files for found in re.findall(pattern, path.read_text(encoding="utf-8"))})


def test_each_dotted_name_that_the_toolchain_has_for_the_engine_is_where_the_thing_is_defined():
    names = mentions(r'"(gridbuild\.(?:engine|kit)\._[\w.]+)"')
    assert len(names) > len(RESOURCES)
    for name in names:
        found = pkgutil.resolve_name(name)
        # mypy knows a thing by the module that defines it, and not by one that imports it.
        assert name == (found.__name__ if inspect.ismodule(found) else f"{found.__module__}.{found.__qualname__}")


def test_each_path_that_the_toolchain_has_for_the_engine_exists():
    paths = mentions(r"\bengine/(_[\w/]+\.\w+)")
    assert "_host/js/boot.js" in paths
    assert [path for path in paths if not (ENGINE / path).is_file()] == []


def test_each_function_that_the_compiler_calls_in_the_engine_is_exported():
    calls = mentions(r'"gridbuild\.engine\.([\w.]+)", "(\w+)"')
    assert calls
    for module, name in calls:
        assert f"export function {name}(" in (ENGINE / f"{module.replace('.', '/')}.js").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", RESOURCES)
def test_a_checked_resource_is_a_parameter_of_its_function(name):
    assert RESOURCES[name][1] in inspect.signature(pkgutil.resolve_name(name)).parameters


def test_only_the_host_touches_the_browser():
    found = []
    for path in outside_the_host("*.py"):
        tree = parse(path)
        modules = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        browser = {name.asname or name.name for node in modules if ".dom" in node.module for name in node.names}
        browser |= {"dom", "gridbuild"}
        found += [(path.name, name) for name in browser & names_that_run(tree)]
    for path in outside_the_host("*.js"):
        code = re.sub(r"//.*", "", path.read_text(encoding="utf-8"))
        found += [(path.name, name) for name in re.findall(BROWSER_GLOBALS, code)]
    assert found == []


def test_only_the_host_listens_for_input():
    texts = [path.read_text(encoding="utf-8") for path in outside_the_host("*.py")]
    # The end of a sound frees its nodes, and no game can see it.
    assert {event for text in texts for event in re.findall(r"addEventListener\(\s*([^,]+)", text)} == {'"ended"'}


def test_the_rest_of_the_engine_knows_the_host_by_one_object_and_its_records():
    paths = outside_the_host("*.py")
    used = {node.module for path in paths for node in imports(parse(path)) if "._host" in node.module}
    assert used == {"gridbuild.engine._host", "gridbuild.engine._host.inputs"}
    paths += (PACKAGE / "kit").rglob("*.py")
    members = {name for path in paths for name in re.findall(r"\bhost\.(\w+)", path.read_text(encoding="utf-8"))}
    assert members == set(host.__all__)


def test_the_folders_import_in_one_direction():
    assert sorted(FOLDERS) == sorted(path.parent.name for path in ENGINE.glob("*/__init__.py"))
    for place, folder in enumerate(FOLDERS):
        modules = [node.module for path in (ENGINE / folder).rglob("*.py") for node in imports(parse(path))]
        used = {module.split(".")[2] for module in modules if module.startswith("gridbuild.engine.")}
        assert used <= set(FOLDERS[: place + 1]), folder


def test_an_input_is_plain_data():
    def is_plain(hint):
        return all(map(is_plain, parts)) if (parts := typing.get_args(hint)) else hint in plain or type(hint) is str

    plain = (bool, int, float, str, type(None))
    fields = [field for record in inputs.Input.__subclasses__() for field in dataclasses.fields(record)]
    assert len(fields) > 20
    assert [field.name for field in fields if not is_plain(field.type)] == []
