"""What the build and the engine say of a file that cannot be shown."""

import json
import struct

import pytest

from tests.support.media import png

V2 = {"asset": {"version": "2.0"}}
GLB_1 = struct.pack("<4s4I", b"glTF", 1, 50, 30, 0) + b'{"asset": {"version": "1.0"}} '


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.gltf", json.dumps({"asset": {"version": "1.0"}, "buffers": {"b": {}}}), "is glTF 1.0"),
        ("a.glb", GLB_1, "export it again as glTF 2.0"),
        ("a.gltf", json.dumps(V2 | {"extensionsRequired": ["KHR_materials_pbrSpecularGlossiness"]}), "metalrough"),
        ("a.gltf", json.dumps(V2 | {"extensionsRequired": ["ACME_fur"]}), "requires ACME_fur, which three.js ignores"),
        ("a.gltf", json.dumps(V2).encode("utf-16"), "UTF-16"),
        ("a.glb", b"Kaydara FBX Binary  \0", "this file is FBX, though its name ends in .glb"),
        ("a.glb", b"PK\3\4", "unpack it"),
        ("a.glb", "\n<!DOCTYPE html><svg>", "a web page"),
        ("a.svg", "<!DOCTYPE html><svg>", "a web page"),
        ("a.png", b"8BPS", "a Photoshop document"),
        ("a.jpg", b"\0\0\0\x18ftypheic", "a HEIC photo"),
        ("a.hdr", png((0, 0, 0)), "rename it to end in .png"),
        ("a.png", b"", "this file is empty"),
        ("a.mtl", "newmtl A\nmap_Kd wood.png", 'a.mtl:2:8: warning: there is no file "wood.png"'),
        ("a.mtl", "map_Kd -clamp on wood.png", "the option -clamp"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_the_build_warns_of_a_file_that_will_not_show(project, name, content, words):
    output = project.game("one", {f"assets/{name}": content}).succeed("build")
    assert words in output
    assert output.count("warning:") == 1


def test_good_files_get_no_warning(project, files):
    assets = {
        "assets/photo.jpg": files["paint.png"],
        "assets/a.svg": '\ufeff<?xml version="1.0"?>\r\n<!-- ' + "x" * 2000 + " --><svg/>",
        "assets/b.gltf": "\ufeff\r\n" + json.dumps(V2 | {"extensionsUsed": ["ACME_fur"]}),
        "assets/c.gltf": json.dumps(V2 | {"extensionsRequired": ["KHR_materials_unlit", "EXT_texture_webp"]}),
        "assets/d.fbx": "; FBX 7.4.0 project file",
    }
    assert "warning" not in project.game("one", assets).succeed("build")


MAIN = """from gridbuild.engine import Loop, Stage, expose, load_model, load_texture
from gridbuild.three import PerspectiveCamera, Scene

loads = [load_model("square.obj"), load_model("square.fbx"), load_texture("a.psd"), load_texture("lost.png")]
expose("errors", lambda: [str(each.error) for each in loads])
Stage(Scene(), PerspectiveCamera()).run(Loop())
"""


@pytest.mark.parametrize("runtime", ["browser", "cpython"])
def test_a_good_file_in_the_wrong_loader_is_not_called_damaged(open_game, project, files, runtime):
    assets = {name: files[name] for name in ("square.obj", "square.fbx")} | {
        "a.psd": "8BPS",
        "lost.png": png((0, 0, 0)),
    }
    project.game("one", {"main.py": MAIN, **{f"assets/{name}": file for name, file in assets.items()}})
    output = project.succeed("build")
    assert "main.py:4:21: warning: load_model cannot open square.obj, which is OBJ and not glTF" in output
    assert 'FBXLoader().load(asset_url("square.fbx")' in output
    assert open_game("one", project=project.root, runtime=runtime, block=["lost*"]).read("errors") == [
        "could not load square.obj: it is not glTF: load it with OBJLoader",
        "could not load square.fbx: it is not glTF: load it with FBXLoader",
        "could not load a.psd: this browser cannot read it as an image",
        "could not load lost.png: it did not arrive",
    ]
