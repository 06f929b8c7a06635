"""The stubs against the three.js that games are bundled with."""

import ast
import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest

import gridbuild.three
from gridbuild.bundle.tools import find_node, node_modules
from gridbuild.support.javascript_names import read_exports

STUBS = sorted(Path(gridbuild.three.__file__).parent.rglob("*.pyi"))
# It imports a library by its address, which Node cannot load.
FROM_THE_WEB = {"three/addons/loaders/TTFLoader.js"}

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
    """For each module of JavaScript's, the node that declares each export."""
    found = defaultdict(dict)
    for path in STUBS:
        tree = ast.parse(path.read_bytes())
        marks = {node.target.id: node.annotation for node in tree.body if isinstance(node, ast.AnnAssign)}
        texts = {
            mark: [each.value for each in ast.walk(marks[mark]) if isinstance(each, ast.Constant)]
            if mark in marks
            else []
            for mark in ("__js_module__", "__js_exports__")
        }
        listed = read_exports(texts["__js_exports__"])
        for name, node in values_declared(tree):
            specifier, export = listed.get(name) or (*texts["__js_module__"], name)
            found[specifier][export] = node
    return found


@pytest.fixture(scope="module")
def real(declared):
    command = [find_node(), "--input-type=module", "--eval", SURVEY, json.dumps(sorted(set(declared) - FROM_THE_WEB))]
    return json.loads(subprocess.run(command, cwd=node_modules().parent, capture_output=True, check=True).stdout)


def test_the_stubs_declare_exactly_what_three_js_exports(declared, real):
    assert len(declared["three"]) > 400
    # A default export that has a name too is declared by that. Two classes of fflate are aliases of others.
    differences = {name for module, names in real.items() for name in set(names) ^ set(declared[module])}
    assert differences == {"default", "Gzip", "AsyncGzip"}


def needs_webgpu(file, seen):
    seen.add(file)
    imports = re.findall(r"(?m)^(?:import|export|\}).* from '(.*)';", file.read_text(encoding="utf-8"))
    inner = {(file.parent / each).resolve() for each in imports if each.startswith(".")} - seen
    return bool({"three/webgpu", "three/tsl"} & set(imports)) or any(needs_webgpu(each, seen) for each in inner)


def test_every_addon_in_the_manual_of_three_js_is_bound_unless_it_needs_webgpu(declared):
    folder = node_modules() / "three" / "examples" / "jsm"
    files = [file for file in folder.rglob("*.js") if b"@three_import" in file.read_bytes()]
    wanted = {f"three/addons/{file.relative_to(folder).as_posix()}" for file in files if not needs_webgpu(file, set())}
    assert len(wanted) > 200
    # These two serve that renderer without importing it.
    assert {Path(each).stem for each in wanted - set(declared)} == {"Transpiler", "WebGPU"}


def test_constants_have_the_same_values_under_cpython(real):
    constants = {name: one["constant"] for name, one in real["three"].items() if one["constant"] is not None}
    assert len(constants) > 150
    assert {name: getattr(gridbuild.three, name) for name in constants} == constants


def test_declared_methods_exist(declared, real):
    methods = {
        f"{name}.{member.name}": member.name.removesuffix("_") in real[module][name]["members"]
        for module in real
        # Its types have callbacks that are set later as methods.
        if "fflate" not in module
        for name, node in declared[module].items()
        if isinstance(node, ast.ClassDef) and real[module][name]["members"]
        for member in node.body
        if isinstance(member, ast.FunctionDef) and not member.name.startswith("_") and not member.decorator_list
    }
    assert len(methods) > 1000
    assert [method for method, exists in methods.items() if not exists] == []
