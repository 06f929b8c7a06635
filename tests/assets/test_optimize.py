"""`optimize = true`."""

import json
import math
import struct

import pytest

from gridbuild.site.assets import optimize
from tests.support.media import png
from tests.support.projects import snapshot

SIDE = 40
POINTS = {"attributes": {"POSITION": 0}, "indices": 2, "mode": 0}
COMPONENTS = {"f": 5126, "I": 5125, "H": 5123}
MAIN = """from gridbuild.engine import Loop, Stage, asset_url, expose, load_model
from gridbuild.three import Box3, Mesh, PerspectiveCamera, Scene
from gridbuild.three.addons import GLTFLoader

seen = []


def describe(model):
    parts = []
    model.scene.traverse(parts.append)
    box = Box3().setFromObject(model.scene)
    seen.append([
        [(each.name, each.userData.get("life"), isinstance(each, Mesh) and each.material.name) for each in parts],
        [(clip.name, clip.duration, [track.name for track in clip.tracks]) for clip in model.animations],
        [round(value, 2) for value in (box.min.x, box.max.x, box.max.y)],
        [(each.type, dict(each.morphTargetDictionary)) for each in model.scene.getObjectByName("Troll").children],
        model.scene.getObjectByName("Plain").material.map.image.width,
    ])


load_model("m/hill.gltf").then(describe)
GLTFLoader().load(asset_url("m/hill.gltf"), describe)
expose("seen", lambda: seen)
Stage(Scene(), PerspectiveCamera()).run(Loop())
"""


def hill(**changes):
    """Named parts, an empty node, two materials on one mesh, a skin, a morph, a texture and two animations."""
    points = [(x, math.sin(x / 5) * math.cos(z / 5), z) for x in range(SIDE) for z in range(SIDE)]
    corners = [x * SIDE + z for x in range(SIDE - 1) for z in range(SIDE - 1)]
    arrays = [
        ("VEC3", "f", [value for point in points for value in point], {"min": [0, -1, 0], "max": [39, 1, 39]}),
        ("VEC2", "f", [value / SIDE for x, _, z in points for value in (x, z)], {}),
        ("SCALAR", "I", [at + step for at in corners for step in (0, 1, SIDE)], {}),
        ("SCALAR", "f", [0, 0.77], {"min": [0], "max": [0.77]}),
        ("VEC3", "f", [0, 0, 0, 2, 0, 0], {}),
        ("VEC3", "f", [1] * 6, {}),
        ("VEC4", "H", [0] * 4 * SIDE**2, {}),
        ("VEC4", "f", [1, 0, 0, 0] * SIDE**2, {}),
    ]
    buffer, views, accessors = b"", [], []
    for kind, code, numbers, bounds in arrays:
        count, component = len(numbers) // int(kind[-1] if kind != "SCALAR" else 1), COMPONENTS[code]
        accessors.append({"bufferView": len(views), "componentType": component, "type": kind, "count": count, **bounds})
        views.append({"buffer": 0, "byteOffset": len(buffer), "byteLength": struct.calcsize(code) * len(numbers)})
        buffer += struct.pack(f"<{len(numbers)}{code}", *numbers)

    def clip(name, output, path):
        channel = {"sampler": 0, "target": {"node": 0, "path": path}}
        return {"name": name, "samplers": [{"input": 3, "output": output}], "channels": [channel]}

    grass, rock = ({"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": at} for at in (0, 1))
    skinned = {"attributes": grass["attributes"] | {"JOINTS_0": 6, "WEIGHTS_0": 7}, "targets": [{"POSITION": 0}]}
    model = {
        "asset": {"version": "2.0"},
        "scenes": [{"name": "World", "nodes": [0, 2, 3, 4]}],
        "nodes": [
            {"name": "Hill", "mesh": 0, "children": [1], "extras": {"life": 3}},
            {"name": "Spawn", "translation": [1, 2, 3]},
            {"name": "Plain", "mesh": 1, "translation": [50, 0, 0]},
            {"mesh": 2},
            {"name": "Troll", "mesh": 3, "skin": 0},
        ],
        "skins": [{"joints": [1]}],
        "meshes": [
            {"name": "Slope", "primitives": [grass, rock]},
            {"name": "Flat", "primitives": [grass]},
            {"name": "Twin slope", "primitives": [rock, grass]},
            {"name": "Hide", "primitives": [rock | skinned, grass | skinned], "extras": {"targetNames": ["Grin"]}},
        ],
        "materials": [{"name": "Grass", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}, {"name": "Rock"}],
        "textures": [{"source": 0}],
        "images": [{"uri": "../green%20grass.png"}],
        "animations": [clip("Slide", 4, "translation"), clip("Rest", 5, "scale")],
        "buffers": [{"uri": "the%20hill.bin", "byteLength": len(buffer)}],
        "bufferViews": views,
        "accessors": accessors,
    }
    return {
        "assets/m/hill.gltf": json.dumps(model | changes),
        "assets/m/the hill.bin": buffer,
        "assets/green grass.png": png((0, 255, 0)),
    }


@pytest.mark.parametrize("runtime", ["browser", "cpython"])
def test_a_game_finds_the_same_in_a_compressed_model(open_game, project, runtime):
    project.game("plain", {"main.py": MAIN, **hill()})
    project.game("small", {"main.py": MAIN, "game.toml": "optimize = true", **hill()})
    plain, small = (open_game(name, project=project.root, runtime=runtime).read("seen") for name in ("plain", "small"))
    assert len(plain) == 2
    assert ["Slope_1", None, "Rock"] in plain[0][0]
    assert small == plain


def test_the_build_reports_the_saving_and_compresses_once(project, monkeypatch):
    project.game("one", {"game.toml": "optimize = true", **hill()})
    before = snapshot(project.root / "games")
    assert "with models compressed from 92 kB to " in project.succeed("build")
    assets = project.assets("one")
    assert sorted(assets) == ["green grass.png", "m/hill.gltf"]
    assert assets["m/hill.gltf"].stat().st_size < 70_000
    assert snapshot(project.root / "games") == before

    with monkeypatch.context() as patch:
        patch.setattr(optimize, "_compress", None)
        assert "compressed" in project.succeed("build")
    data = before["one/assets/m/the hill.bin"]
    project.write({"games/one/assets/m/the hill.bin": struct.pack("<f", 0.5) + data[4:]}).succeed("build")
    assert project.assets("one")["m/hill.gltf"] != assets["m/hill.gltf"]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"extensionsUsed": ["ACME_fur"]}, "gltfpack would lose the extension ACME_fur"),
        (
            {"meshes": [{"primitives": [POINTS]}] * 4, "skins": [], "nodes": [{"mesh": 0}] * 5},
            "gltfpack would lose points",
        ),
        ({"scene": 7}, "gltfpack failed"),
    ],
)
def test_a_model_that_would_come_out_wrong_is_published_as_it_is(project, changes, why):
    files = hill(**changes)
    output = project.game("one", {"game.toml": "optimize = true", **files}).succeed("build")
    assert f"note: this model is published as it is, because {why}" in output
    assert project.assets("one")["m/hill.gltf"].read_text() == files["assets/m/hill.gltf"]
    assert "m/the hill.bin" in project.assets("one")


def test_a_compressed_model_is_left_alone(project, files):
    project.game("one", {"game.toml": "optimize = true", "assets/a.glb": files["draco.glb"]}).succeed("build")
    assert project.assets("one")["a.glb"].read_bytes() == files["draco.glb"]
