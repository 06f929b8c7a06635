"""Every add-on of three.js, imported from its folder's module."""

import importlib
import pkgutil
import re
import runpy
import types

import pytest

from gridbuild.three import addons
from tests.support.parity import compile_files, in_node, write_module

MODULES = [f"{addons.__name__}.{each.name}" for each in pkgutil.iter_modules(addons.__path__)]
USES = """
from gridbuild.three import BoxGeometry, Mesh, MeshBasicMaterial, Object3D, Vector3
from gridbuild.three.addons import RoundedBoxGeometry
from gridbuild.three.addons import geometries
from gridbuild.three.addons.curves import CurveExtras, TrefoilKnot
from gridbuild.three.addons.libs import TWEEN
from gridbuild.three.addons.lines import Line2, LineGeometry, LineMaterial
from gridbuild.three.addons.loaders import MTLLoader, OBJLoader
from gridbuild.three.addons.math import OBB, Lut
from gridbuild.three.addons.shaders import VignetteShader
from gridbuild.three.addons.utils import SkeletonUtils, mergeVertices


class Wire(Line2):
    def __init__(self, *numbers: float) -> None:
        super().__init__(LineGeometry().setPositions(list(numbers)), LineMaterial(color="red", linewidth=3))


def run() -> str:
    wire = Wire(0, 0, 0, 3, 4, 0)
    wire.material.color = 0x00FF00
    parent = Object3D().add(wire, Line2())
    materials = MTLLoader().parse("newmtl sky\\nKd 0 0 1", "")
    model = OBJLoader().setMaterials(materials).parse("usemtl sky\\nv 0 0 0\\nv 1 0 0\\nv 0 1 0\\nf 1 2 3")
    found = [
        [isinstance(child, Line2) for child in parent.children],
        wire.material.linewidth,
        wire.material.color,
        model.children[0].material.color,
        geometries.RoundedBoxGeometry is RoundedBoxGeometry,
        CurveExtras.TrefoilKnot(2).getPoint(0),
        TrefoilKnot().scale,
        OBB(Vector3(), Vector3(1, 1, 1)).containsPoint(Vector3(0.5, 0, 0)),
        Lut("grayscale").getColor(0),
        "darkness" in VignetteShader.fragmentShader,
        TWEEN.Easing.Quadratic.In(0.5),
        isinstance(SkeletonUtils.clone(Mesh(BoxGeometry(), MeshBasicMaterial())), Mesh),
        mergeVertices(BoxGeometry()).getAttribute("position").count,
    ]
    return "\\n".join(f"{each!r}" for each in found)
"""


def values_of(module):
    """The names that stand for something of JavaScript's."""
    stub = importlib.import_module(module).__file__ + "i"
    with open(stub, encoding="utf-8") as file:
        text = file.read()
    listed = re.findall(r'"(\w+) = three/', text)
    plain = re.findall(r"(?m)(?<!@type_check_only\n)^(?:def |class )?([A-Za-z]\w*)(?=[(:])(?!\(Protocol)", text)
    return listed or (list(dict.fromkeys(plain)) if "__js_module__" in text else [])


def test_every_addon_compiles_and_bundles(tmp_path):
    names = [(module, name) for module in [addons.__name__, *MODULES] for name in values_of(module)]
    assert len(names) > 450
    lines = [f"from {module} import {name} as value{at}\nprint(value{at})\n" for at, (module, name) in enumerate(names)]
    (tmp_path / "all.py").write_text("".join(lines), encoding="utf-8")
    (script,) = compile_files([tmp_path / "all.py"])
    # Of TTFLoader.
    assert [(each.severity, "opentype.js" in each.message) for each in script.diagnostics] == [("warning", True)]
    bundled = set(re.findall(r'"three/examples/jsm/(\w+/\w+)\.js"', script.source_map))
    assert len(bundled) > 220
    assert {"lines/Line2", "loaders/DRACOLoader", "loaders/FBXLoader", "objects/Water"} <= bundled


@pytest.mark.parametrize("name", MODULES)
def test_every_addon_imports_under_cpython(name):
    module = importlib.import_module(name)
    values = [getattr(module, each) for each in module.__all__]
    assert values
    assert all(each is not None for each in values)
    assert all(each.__name__ in MODULES for each in values if isinstance(each, types.ModuleType))


def test_addons_give_the_same_in_both_runtimes(tmp_path):
    (tmp_path / "uses.py").write_text(USES, encoding="utf-8")
    expected = runpy.run_path(str(tmp_path / "uses.py"))["run"]()
    assert expected.splitlines()[:4] == ["[True, True]", "3.0", "Color('#00ff00')", "Color('#0000ff')"]
    assert in_node([write_module(tmp_path / "uses.py", tmp_path)]) == [expected]


def test_a_script_has_only_the_addons_that_it_uses(tmp_path):
    (tmp_path / "one.py").write_text("from gridbuild.three.addons.loaders import *\nSTLLoader()\n", encoding="utf-8")
    (script,) = compile_files([tmp_path / "one.py"])
    assert re.findall(r'"three/examples/jsm/(.*?)"', script.source_map) == ["loaders/STLLoader.js"]


def test_an_addon_in_the_wrong_module_is_pointed_to_its_own(tmp_path):
    (tmp_path / "lost.py").write_text("from gridbuild.three.addons import Line2\nLine2()\n", encoding="utf-8")
    (script,) = compile_files([tmp_path / "lost.py"])
    assert [each.hint for each in script.diagnostics] == ["write `from gridbuild.three.addons.lines import Line2`"]
