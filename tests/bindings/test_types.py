"""What mypy, and so the build and an editor, make of the bindings."""

import re

import pytest
from mypy import api

PRELUDE = """\
from typing import assert_type
from gridbuild import dom, three
from gridbuild.three import *
from gridbuild.three.addons import *
class Car(Group): ...
mesh = Mesh(BoxGeometry(1, depth=3), MeshStandardMaterial(color=0xFF0000, emissive="red", side=DoubleSide))
"""

ACCEPTED = [
    "assert_type(mesh.material.color, Color)",
    "assert_type(mesh.clone(), Mesh[BoxGeometry, MeshStandardMaterial])",
    "assert_type(Car().add(mesh).rotateY(1), Car)",
    "assert_type(DirectionalLight().shadow.camera, OrthographicCamera)",
    "assert_type(mesh.geometry.getAttribute('position').count, int)",
    "assert_type(Raycaster().intersectObjects([mesh])[0].instanceId, int | None)",
    "assert_type(Scene().getObjectByName('wheel'), Object3D | None)",
    "assert_type(CatmullRomCurve3([Vector3()]).getPoints(8), list[Vector3])",
    "assert_type(list(mesh.position), list[float])",
    "meshes: list[Mesh] = [mesh, InstancedMesh(SphereGeometry(), MeshBasicMaterial(), 4)]",
    "Mesh(BoxGeometry(), [MeshBasicMaterial(), MeshBasicMaterial()]).material[0].color.set(1, 0, 0)",
    "whole: list[int] = [1, 2, 3]; mesh.geometry.setAttribute('position', Float32BufferAttribute(whole, 3))",
    "mesh.userData['cell'] = (1, 2)",
    "mesh.position = (0, 3, 10); mesh.material.color = 0xFF0000; mesh.userData = {}",
    "assert_type(2 * mesh.position - (0, 1, 0), Vector3)",
    "assert_type(mesh.geometry.attributes.position.count, int)",
    "mesh.material.needsUpdate = True",
    "mesh.onBeforeRender = lambda renderer, scene, camera, geometry, material, group: None",
    "ShaderMaterial(uniforms={'time': {'value': 0.0}}).uniforms['time'].value = 2.0",
    "WebGLRenderer(canvas=dom.document.createElement('canvas'), antialias=True).shadowMap.type = PCFShadowMap",
    "GLTFLoader().load('car.glb', lambda model: assert_type(model.scene, Group))",
    "assert_type(BufferGeometryUtils.mergeGeometries([RoundedBoxGeometry()]), BufferGeometry)",
    "EffectComposer(WebGLRenderer()).addPass(UnrealBloomPass(Vector2(1, 1), 1, 0.4, 0.8))",
    "OrbitControls(PerspectiveCamera()).addEventListener('change', lambda event: None)",
    "dom.window.addEventListener('keydown', lambda event: event.code.lower(), once=True)",
    "dom.document.body.addEventListener('pointerdown', lambda event: event.pointerId + 1)",
]

REFUSED = {
    "mesh.positon": 'has no attribute "positon"',
    "mesh.material.colour": 'has no attribute "colour"',
    "three.BoxGeometri()": 'has no attribute "BoxGeometri"',
    "mesh.position = 'up'": "Incompatible types in assignment",
    "mesh.position + 1": "Unsupported operand types",
    "mesh.position + Vector2()": "Unsupported operand types",
    "mesh.position.set(1, 2, 'far')": 'incompatible type "str"',
    "mesh.material.color = Vector3": "Incompatible types in assignment",
    "mesh.userData = [1]": "Incompatible types in assignment",
    "mesh.customDepthMaterial = None": "Incompatible types in assignment",
    "MeshStandardMaterial(colour=1)": 'Unexpected keyword argument "colour"',
    "MeshBasicMaterial(roughness=1)": 'Unexpected keyword argument "roughness"',
    "MeshBasicMaterial({'color': 1})": "Too many positional arguments",
    "MeshBasicMaterial(side=RepeatWrapping)": 'Argument "side"',
    "BoxGeometry(None)": 'incompatible type "None"',
    "BufferAttribute([1.0], 1)": "TypedArray",
    "Mesh(MeshBasicMaterial())": "cannot be",
    "OrbitControls(PerspectiveCamera()).enableDampening": 'maybe "enableDamping"',
    "dom.window.addEventListener('keydown', lambda event: event.clientX)": "No overload variant",
    "dom.window.addEventListener('keydwon', print)": "No overload variant",
}


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    """mypy's errors for each line above, from one run."""
    folder = tmp_path_factory.mktemp("types")
    lines = [*PRELUDE.splitlines(), *ACCEPTED, *REFUSED]
    (folder / "game.py").write_text("\n".join(lines), encoding="utf-8")
    report, _, _ = api.run(["--strict", "--config-file=", f"--cache-dir={folder}", str(folder / "game.py")])
    found = dict.fromkeys(lines, "")
    for number, message in re.findall(r"game\.py:(\d+): error: (.*)", report):
        found[lines[int(number) - 1]] += message
    return found


def test_correct_code_has_the_types_that_three_js_documents(errors):
    assert {line: errors[line] for line in [*PRELUDE.splitlines(), *ACCEPTED] if errors[line]} == {}


def test_each_mistake_is_an_error_that_names_it(errors):
    assert {line: errors[line] for line, words in REFUSED.items() if words not in errors[line]} == {}
