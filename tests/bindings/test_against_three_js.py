"""The stubs against the three.js that games are bundled with."""

import ast
import json
import subprocess
from pathlib import Path

import pytest

import gridbuild.three
from gridbuild.bundle.tools import find_node, node_modules

STUBS = sorted(Path(gridbuild.three.__file__).parent.rglob("*.pyi"))

# For each export: its value if it is a constant, and the members of its class or of an instance made with no arguments.
SURVEY = """
const found = {};
console.log = console.warn = console.error = () => {};
for (const specifier of JSON.parse(process.argv[1])) {
  found[specifier] = {};
  for (const [name, value] of Object.entries(await import(specifier))) {
    let instance = null;
    try { instance = new value(); } catch {}
    const members = [];
    for (let owner of [value, instance]) {
      for (; owner instanceof Object; owner = Object.getPrototypeOf(owner)) {
        members.push(...Object.getOwnPropertyNames(owner));
      }
    }
    found[specifier][name] = { constant: value instanceof Object ? null : value, members: instance && members };
  }
}
process.stdout.write(JSON.stringify(found));
"""


def values_declared(tree):
    """The names that must exist in JavaScript: all but private names and those that are only types."""
    for node in tree.body:
        if isinstance(node, ast.AnnAssign):
            name, is_type = node.target.id, ast.unparse(node.annotation) == "TypeAlias"
        elif isinstance(node, ast.ClassDef | ast.FunctionDef):
            marks = map(ast.unparse, [*node.decorator_list, *getattr(node, "bases", [])])
            name, is_type = node.name, bool({"Protocol", "type_check_only"} & set(marks))
        else:
            continue
        if not is_type and not name.startswith("_"):
            yield name, node


@pytest.fixture(scope="module")
def declared():
    found = {}
    for tree in (ast.parse(path.read_bytes()) for path in STUBS):
        for node in tree.body:
            if isinstance(node, ast.AnnAssign) and node.target.id == "__js_module__":
                found[node.annotation.slice.value] = dict(values_declared(tree))
    return found


@pytest.fixture(scope="module")
def real(declared):
    command = [find_node(), "--input-type=module", "--eval", SURVEY, json.dumps(list(declared))]
    return json.loads(subprocess.run(command, cwd=node_modules().parent, capture_output=True, check=True).stdout)


def test_the_stubs_declare_exactly_what_three_js_exports(declared, real):
    assert len(declared["three"]) > 400
    assert {module: set(names) for module, names in declared.items()} == {
        module: set(names) for module, names in real.items()
    }


def test_constants_have_the_same_values_under_cpython(real):
    constants = {name: one["constant"] for name, one in real["three"].items() if one["constant"] is not None}
    assert len(constants) > 150
    assert {name: getattr(gridbuild.three, name) for name in constants} == constants


def test_declared_methods_exist(declared, real):
    methods = {
        f"{name}.{member.name}": member.name.removesuffix("_") in real[module][name]["members"]
        for module, nodes in declared.items()
        for name, node in nodes.items()
        if isinstance(node, ast.ClassDef) and real[module][name]["members"]
        for member in node.body
        if isinstance(member, ast.FunctionDef) and not member.name.startswith("_") and not member.decorator_list
    }
    assert len(methods) > 1000
    assert [method for method, exists in methods.items() if not exists] == []
