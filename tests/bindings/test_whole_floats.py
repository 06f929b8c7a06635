"""A whole float whose type is lost is kept in a box. JavaScript must get the number, by whichever way it goes."""

import runpy
import subprocess

import pytest

from gridbuild.bundle.scripts import compile_and_bundle
from gridbuild.bundle.tools import find_node
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import render
from tests.support.parity import in_node, write_module

SPY = """
export const show = (...given) => console.log(JSON.stringify(given));
export const ask = (callback) => show(callback());
export class Spy {
  table = {};
  constructor(...given) { if (given.length) show(...given); }
  set value(value) { show(value); }
  set amount(value) { show(value); }
  set hook(callback) { ask(callback); }
  take(...given) { show(...given); }
  scale(by) { show(by); }
  many(values) { show(values); }
  configure(options) { show(options); }
  ask(callback) { ask(callback); }
}
"""
STUB = """
from collections.abc import Callable, Sequence
from typing import Any
from gridbuild.dom import Record
def show(*given: Any) -> None: ...
def ask(callback: Callable[[], object]) -> None: ...
class Spy:
    def __init__(self, *given: Any) -> None: ...
    table: Record[Any]
    value: Any
    amount: float
    hook: Callable[[], float]
    def take(self, *given: Any) -> None: ...
    def scale(self, by: float) -> None: ...
    def many(self, values: Sequence[float]) -> None: ...
    def configure(self, *, size: float = ...) -> None: ...
    def ask(self, callback: Callable[[], float]) -> None: ...
"""
PRELUDE = """
from typing import Any
from gridbuild.dom import Float32Array
from gridbuild.three import Mesh, ShaderMaterial, Vector3
from spy import Spy, ask, show
two: Any = 2.0
held: Any = {"spy": Spy(), "mesh": Mesh()}
spy: Spy = held["spy"]
mesh: Mesh = held["mesh"]
either: int | float = 2.0
shader = ShaderMaterial(uniforms={"time": {"value": two}})
"""
# Each line, and what it prints.
WAYS = {
    "show(two, either, [two], (two,), {'a': [two]}, {two})": '[2,2,[2],[2],{"a":[2]},[2]]',
    "Spy(two)": "[2]",
    "spy.take(two, 2.0, *[two])": "[2,2,2]",
    "spy.scale(two); spy.scale(either); spy.scale(by=two); spy.scale(*[two])": "[2]\n[2]\n[2]\n[2]",
    "spy.many([two, either])": "[[2,2]]",
    "spy.configure(size=two); spy.configure(**{'size': two})": '[{"size":2}]\n[{"size":2}]',
    "spy.value = two; spy.value = 2.0; spy.amount = two; spy.amount = either": "[2]\n[2]\n[2]\n[2]",
    "setattr(spy, 'amount', two)": "[2]",
    "ask(lambda: two); spy.ask(lambda: two); spy.hook = lambda: two": "[2]\n[2]\n[2]",
    "method = spy.take; method(two); function = show; function(two); make = Spy; make(two)": "[2]\n[2]\n[2]",
    "spy.table['a'] = two; spy.table.b = 2.0; spy.table.update(c=two); show(spy.table)": '[{"a":2,"b":2,"c":2}]',
    "mesh.position = (two, either, 2.0); mesh.scale = two; show(mesh.position, mesh.scale.x)": (
        '[{"x":2,"y":2,"z":2},2]'
    ),
    "mesh.position.x = two; mesh.position.y += two; show(mesh.position)": '[{"x":2,"y":4,"z":2}]',
    "show(Vector3(two, 1, 1) * two + (two, 0, 0), mesh.position / two)": '[{"x":6,"y":2,"z":2},{"x":1,"y":2,"z":1}]',
    "mesh.material.opacity = two; mesh.material.color.r = two; show(mesh.material.color.toArray())": "[[2,1,1]]",
    "show(shader.uniforms); shader.uniforms.time.value = two + 1; show(shader.uniforms)": (
        '[{"time":{"value":2}}]\n[{"time":{"value":3}}]'
    ),
    "values = Float32Array([two]); values[0] += two; show(list(values))": "[[4]]",
    "mesh.userData['a'] = 2.0; mesh.userData['b'] = 2; show(mesh.userData); print(mesh.userData)": (
        "[{\"a\":2,\"b\":2}]\n{'a': 2.0, 'b': 2}"
    ),
    "print(mesh.position.x, mesh.position.getComponent(0), mesh.material.color.r)": ("2.0 2.0 2.0"),
    "mesh.userData = {'a': 2.0}; mesh.userData.b = 2.0; mesh.userData.update(c=2.0); print(mesh.clone().userData)": (
        "{'a': 2.0, 'b': 2.0, 'c': 2.0}"
    ),
    "print(mesh.userData.setdefault('d', 2.0), mesh.userData.get('e', 2.0), mesh.userData['d'])": "2.0 2.0 2.0",
    "mesh.matrix.elements[0] = two; mesh.matrix.elements[1] = 2.0; show(mesh.matrix, mesh.count)": (
        '[{"elements":[2,2,0,0,0,1,0,0,0,0,1,0,0,0,0,1]},1]'
    ),
}


@pytest.mark.parametrize("held_as", ["typed", "Any"])
@pytest.mark.parametrize("shared", ["", "speeds = [2.0]; loose: Any = speeds\n"], ids=["bare_items", "boxed_items"])
def test_javascript_gets_numbers_and_python_gets_floats(tmp_path, held_as, shared):
    prelude = PRELUDE.replace(": Spy =", " =").replace(": Mesh =", " =") if held_as == "Any" else PRELUDE
    lines = [f"{line}; print('--')" for line in WAYS]
    for name, text in {"spy.js": SPY, "spy.pyi": STUB, "main.py": prelude + shared + "\n".join(lines)}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    (script,) = compile_and_bundle([Program(tmp_path / "main.py")], "publish")
    assert render(script.diagnostics) == ""
    (tmp_path / "main.mjs").write_text(script.code, encoding="utf-8")
    done = subprocess.run([find_node(), "main.mjs"], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert dict(zip(WAYS, done.stdout.split("\n--\n"), strict=False)) == WAYS, done.stderr[-500:]


KEEPER = """
let kept;
export const keep = (list) => { kept = list; };
export const look = () => JSON.stringify(kept) + " " + kept.flat().map((each) => typeof each);
export const double = () => { kept.forEach((each, at) => { kept[at] = each * 2; }); kept.push(7); };
"""
KEEPER_STUB = """
from typing import Any
def keep(items: Any) -> None: ...
def look() -> str: ...
def double() -> None: ...
"""
SHARING = """
from typing import Any, cast
from gridbuild.three import ShaderMaterial, Vector3
from keeper import double, keep, look
def run():
    speeds = [2.0, 0.5]
    loose: Any = speeds
    keep(speeds)
    speeds[1] = 3.0
    speeds.append(4.0)
    seen = [look()]
    double()
    seen.append(str(loose))
    rows: Any = [[1.0, 2.0], [0.5]]
    keep(rows)
    rows[0][0] = 5.0
    rows.append([6.0])
    seen.append(look())
    for vector in [Vector3(1, 2, 3), cast(Any, Vector3(4, 5, 6))]:
        vector.toArray(speeds, 1)
        seen.append(str(loose))
    shader = ShaderMaterial(uniforms={"weights": {"value": speeds}})
    speeds[0] = 0.25
    return [*seen, str(shader.uniforms.weights.value[0])]
"""


def test_a_list_of_whole_floats_is_shared_in_both_runtimes(tmp_path, monkeypatch):
    for name, text in {"keeper.js": KEEPER, "keeper.pyi": KEEPER_STUB, "sharing.py": SHARING}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    expected = runpy.run_path(str(tmp_path / "sharing.py"))["run"]()
    assert expected[:2] == ["[2,3,4] number,number,number", "[4.0, 6.0, 8.0, 7.0]"]
    assert in_node([write_module(tmp_path / "sharing.py", tmp_path, tmp_path)]) == [expected]


@pytest.mark.parametrize("owner", ["window", "cast(Any, window)"])
def test_a_list_of_whole_floats_can_be_cloned(tmp_path, owner):
    imports = "from typing import Any, cast\nfrom gridbuild.dom import window\n"
    text = f"{imports}print({owner}.structuredClone({{'at': [1, 2.0]}})['at'][1] + 1)"
    (tmp_path / "main.py").write_text(text, encoding="utf-8")
    (script,) = compile_and_bundle([Program(tmp_path / "main.py")], "publish")
    (tmp_path / "main.mjs").write_text(f"globalThis.window = globalThis;\n{script.code}", encoding="utf-8")
    assert subprocess.check_output([find_node(), "main.mjs"], cwd=tmp_path, encoding="utf-8") == "3\n"
