"""The runtime as JavaScript: what it exports, what a bundle keeps of it, and what it leaves alone."""

import gzip
import json
import re
import subprocess
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import gridbuild
from gridbuild.bundle.libraries import switch_arguments
from gridbuild.bundle.tools import esbuild_program
from gridbuild.compiler.primitives import CLASSES, FUNCTIONS, TABLES, VALUES

RUNTIME = Path(gridbuild.__file__).with_name("runtime")
SOURCES = {path: path.read_text(encoding="utf-8") for path in sorted(RUNTIME.rglob("*.js"))}


def evaluate(expression, before=""):
    script = f"""{before}
        const runtime = await import({json.dumps((RUNTIME / "index.js").as_uri())});
        console.log(JSON.stringify({expression}));"""
    return json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))


def bundled(*names):
    entry = f"export {{ {', '.join(names)} }} from './index.js';"
    command = [esbuild_program(), "--bundle", "--minify", "--format=esm", *switch_arguments()]
    return subprocess.check_output(command, input=entry.encode(), cwd=RUNTIME)


def test_all_that_the_tables_name_is_exported():
    primitives = [
        primitive for table in TABLES.values() for primitive in (*table.primitives, *table.constructors, *table.statics)
    ]
    primitives += [primitive for named in FUNCTIONS.values() for primitive in named]
    assert all(primitive.runtime or (primitive.attribute and primitive.inline) for primitive in primitives)
    named = {primitive.runtime for primitive in primitives if primitive.runtime} | {
        table.test for table in TABLES.values()
    }
    named |= {name for each in CLASSES.values() for name in (each.runtime, each.base, each.test) if name}
    assert (named | set(VALUES.values())) - set(evaluate("Object.keys(runtime)")) == set()


def test_no_two_modules_export_one_name():
    # `export *` would drop both without a word.
    exported = Counter(
        name
        for text in SOURCES.values()
        for name in re.findall(r"^export (?:function\*?|const|let|class) (\w+)", text, re.M)
    )
    assert [name for name, count in exported.items() if count > 1] == []
    assert set(exported) == set(evaluate("Object.keys(runtime)"))


def imports_of(path):
    return [(path.parent / name).resolve() for name in re.findall(r'from "(\.[^"]+)";', SOURCES[path])]


def test_no_modules_import_each_other():
    TopologicalSorter({path: imports_of(path) for path in SOURCES}).prepare()


def test_a_folder_imports_only_from_those_listed_before_it():
    folders = list(dict.fromkeys(path.parent for path in imports_of(RUNTIME / "index.js")))
    backwards = [
        f"{path.relative_to(RUNTIME)} imports {needed.relative_to(RUNTIME)}"
        for path in SOURCES.keys() - {RUNTIME / "index.js"}
        for needed in imports_of(path)
        if folders.index(needed.parent) > folders.index(path.parent)
    ]
    assert backwards == []


def test_built_in_objects_are_left_alone():
    before = """
        const classes = [Object, Array, Map, Set, String, Number, Boolean, Function, Error];
        const keys = () => [globalThis, ...classes, ...classes.map((one) => one.prototype)].map(Reflect.ownKeys);
        const before = keys().map((own) => own.length);"""
    assert evaluate("keys().every((own, i) => own.length === before[i])", before)


@pytest.mark.parametrize(
    ("names", "limit"),
    [
        ("floatRepr", 300),
        ("safe seqItem mathSqrt", 1700),
        ("Dict dictGet", 3800),
        ("safe seqItem listPop Dict dictItems PySet Deque sorted getSlice range sumInts formatFixed strJoin", 8300),
    ],
)
def test_a_bundle_keeps_only_what_is_used(names, limit):
    assert len(gzip.compress(bundled(*names.split()))) < limit


@pytest.mark.parametrize(
    ("fault", "python_class"),
    [
        ("null.x", "AttributeError"),
        ("(5)()", "TypeError"),
        ("(function again() { again(); })()", "RecursionError"),
        ("'a'.repeat(2 ** 40)", "MemoryError"),
        ("decodeURI('%')", "Exception"),
        ("throw 'text'", "Exception"),
    ],
)
def test_a_javascript_fault_becomes_a_python_exception(fault, python_class):
    assert (
        evaluate(f"(() => {{ try {{ {fault}; }} catch (e) {{ return runtime.caught(e).name; }} }})()") == python_class
    )


def test_an_uncaught_exception_shows_its_class_and_text():
    assert evaluate("new runtime.KeyError('gem').stack").startswith("KeyError: 'gem'\n")


def test_an_unfinished_line_is_printed_once_the_code_has_run():
    script = f"(await import({json.dumps((RUNTIME / 'index.js').as_uri())})).print(['a\\nb'], [], null, '!');"
    assert subprocess.check_output(["node", "--input-type=module", "-e", script], text=True) == "a\nb!\n"
