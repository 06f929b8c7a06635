"""Holds the engine's folders to their rules, and the toolchain's names for its parts to what exists."""

import inspect
import pkgutil
import re
from pathlib import Path

import pytest

from gridbuild import engine
from gridbuild.compiler.resources import RESOURCES

ENGINE = Path(engine.__file__).parent
PACKAGE = ENGINE.parent


def mentions(pattern):
    """What matches in the toolchain's Python outside the engine."""
    files = [path for path in PACKAGE.rglob("*.py") if not path.is_relative_to(ENGINE)]
    return sorted({found for path in files for found in re.findall(pattern, path.read_text(encoding="utf-8"))})


def test_each_dotted_name_that_the_toolchain_has_for_the_engine_is_where_the_thing_is_defined():
    names = mentions(r'"(gridbuild\.engine\._[\w.]+)"')
    assert len(names) > len(RESOURCES)
    for name in names:
        found = pkgutil.resolve_name(name)
        # mypy knows a thing by the module that defines it, and not by one that imports it.
        assert name == (found.__name__ if inspect.ismodule(found) else f"{found.__module__}.{found.__qualname__}")


def test_each_path_that_the_toolchain_has_for_the_engine_exists():
    paths = mentions(r"\bengine/(_[\w/]+\.\w+)")
    assert "_saves/save.py" in paths
    assert [path for path in paths if not (ENGINE / path).is_file()] == []


def test_each_function_that_the_compiler_calls_in_the_engine_is_exported():
    calls = mentions(r'"gridbuild\.engine\.([\w.]+)", "(\w+)"')
    assert calls
    for module, name in calls:
        assert f"export function {name}(" in (ENGINE / f"{module.replace('.', '/')}.js").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", RESOURCES)
def test_a_checked_resource_is_a_parameter_of_its_function(name):
    assert RESOURCES[name][1] in inspect.signature(pkgutil.resolve_name(name)).parameters
