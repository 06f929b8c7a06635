"""Each kind of file is drawn in Chromium, from every kind of build, and loads under CPython."""

import json
import zipfile

import pytest

from gridbuild.server.static import StaticServer
from tests.support.canvas import color_at
from tests.support.projects import Folder
from tests.support.serving import PATIENCE

SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2" width="100%">
<rect width="4" height="1" fill="red"/><rect y="1" width="4" height="1" fill="blue"/></svg>"""
MODELS = ["plain.glb", "draco.glb", "meshopt.glb", "fallback.gltf", "basis.glb", "basis.gltf", "odd/../odd/50%.gltf"]
TEXTURES = ["./paint.png", "paint.tga", "sky.hdr", "sky.exr", "etc1s.ktx2", "uastc.ktx2", "box.svg"]
BY_ADD_ON = ["square.obj", "tga/square.obj", "far/square.fbx", "own basis.gltf", "own draco.glb", "square.drc"]
NAMES = [*MODELS, *TEXTURES, *BY_ADD_ON]
MAIN = f"""
from gridbuild.engine import Loop, Stage, asset_url, expose, load_model, load_texture
from gridbuild.three import *
from gridbuild.three.addons.loaders import DRACOLoader, FBXLoader, GLTFLoader, MTLLoader, OBJLoader

scene = Scene().add(AmbientLight(0xFFFFFF, 3))
shown = []


def show(name, thing):
    thing.position.x += {NAMES}.index(name)
    scene.add(thing)
    shown.append(name)


def show_obj(name):
    def load_shape(materials):
        OBJLoader().setMaterials(materials).load(asset_url(name), lambda shape: show(name, shape))

    MTLLoader().load(asset_url(name.replace(".obj", ".mtl")), load_shape)


def show_drc(geometry):
    show("square.drc", Mesh(geometry, MeshBasicMaterial(map=TextureLoader().load(asset_url("paint.png")))))


for name in {MODELS}:
    load_model(name).then(lambda model, name=name: show(name, model.scene))
for name in {TEXTURES}:
    load_texture(name).then(lambda image, name=name: show(name, Mesh(PlaneGeometry(), MeshBasicMaterial(map=image))))
show_obj("square.obj")
show_obj("tga/square.obj")
FBXLoader().load(asset_url("far/square.fbx"), lambda shape: show("far/square.fbx", shape))
for name in ["basis.gltf", "draco.glb"]:
    GLTFLoader().load(asset_url(name), lambda model, name=name: show("own " + name, model.scene))
DRACOLoader().load(asset_url("square.drc"), show_drc)

expose("shown", lambda: sorted(shown))
camera = OrthographicCamera(-0.5, {len(NAMES)} - 0.5, 1, -1, -1, 1)
Stage(scene, camera, antialias=False).run(Loop())
"""


@pytest.fixture(scope="module")
def gallery(tmp_path_factory, files):
    odd = json.loads(files["fallback.gltf"])
    odd["images"][0]["uri"] = "grey 50% é%20b.png"
    for buffer in odd["buffers"]:
        buffer["uri"] = "../" + buffer["uri"]
    assets = files | {
        "box.svg": SVG,
        "odd/50%.gltf": json.dumps(odd),
        "odd/grey 50% é b.png": files["paint.png"],
        "tga/square.obj": files["square.obj"],
        "tga/square.mtl": "newmtl Paint\r\nKd 1 1 1\r\nmap_Kd -s 1 1 1 C:\\Users\\Ada\\Paint.TGA\r\n",
        "far/square.fbx": files["square.fbx"],
    }
    project = Folder(tmp_path_factory.mktemp("gallery"))
    return project.game("gallery", {"main.py": MAIN, **{f"assets/{name}": file for name, file in assets.items()}})


def wrongly_drawn(game):
    def strongest(color):
        return "dark" if max(color) < 150 else ["red", "green", "blue"][color.index(max(color))]

    seen = {name: [strongest(color_at(game, (x, y, 0))) for y in (0.3, -0.3)] for x, name in enumerate(NAMES)}
    return {name: colors for name, colors in seen.items() if colors != ["red", "blue"]}


def test_each_is_drawn_the_right_way_up_by_the_time_that_a_test_looks(open_game, gallery):
    game = open_game("gallery", project=gallery.root, size=(1000, 100))
    assert game.read("shown") == sorted(NAMES)
    assert wrongly_drawn(game) == {}


def test_each_loads_under_cpython(open_game, gallery):
    assert open_game("gallery", project=gallery.root, runtime="cpython").read("shown") == sorted(NAMES)


def test_the_build_has_no_complaint_and_allows_no_eval(gallery):
    assert "warning" not in gallery.succeed("build")
    assert "script-src 'self' 'wasm-unsafe-eval';" in gallery.page("gallery")
    assert "Basis Universal" in (gallery.dist / "gallery/licenses.txt").read_text()


@pytest.mark.parametrize("kind", ["zip", "html"])
def test_each_is_drawn_from_a_pack(gridbuild_browser, gallery, tmp_path, kind):
    out = tmp_path / f"index.{kind}"
    gallery.succeed("pack", "gallery", "--out", out)
    if kind == "zip":
        zipfile.ZipFile(out).extractall(tmp_path)

    class Game:
        page = gridbuild_browser.new_page(viewport={"width": 1000, "height": 100})

    errors = []
    Game.page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    Game.page.add_init_script("globalThis.__gridbuild__ = { manual: true }")
    with StaticServer(tmp_path, base="/html/1234/") as server, Game.page:
        Game.page.goto(server.url if kind == "zip" else out.as_uri())
        for _ in range(PATIENCE * 5):
            if errors or (
                len(Game.page.evaluate("__gridbuild__.game.read('shown')")) == len(NAMES) and not wrongly_drawn(Game)
            ):
                break
            Game.page.wait_for_timeout(200)
        assert errors == []
        assert wrongly_drawn(Game) == {}


@pytest.mark.parametrize(
    ("assets", "expected"),
    [
        ("plain.glb paint.png", set()),
        ("meshopt.glb", {"meshopt"}),
        ("draco.glb", {"draco"}),
        ("basis.glb sky.hdr", {"basis", "hdr"}),
    ],
)
def test_a_game_ships_only_the_decoders_that_its_files_need(project, files, assets, expected):
    main = "from gridbuild.engine import load_model, load_texture\nprint(load_model, load_texture)"
    project.game("one", {"main.py": main, **{f"assets/{name}": files[name] for name in assets.split()}}).succeed(
        "build"
    )
    script = project.linked("one", ".js")
    marks = {
        "meshopt": "meshopt_decodeVertex",
        "draco": "THREE.DRACOLoader",
        "basis": "THREE.KTX2Loader",
        "hdr": "RGBE",
    }
    assert {name for name, mark in marks.items() if mark in script} == expected
    wasm = [path for path in project.dist.glob("static/*.wasm")]
    assert {path.name.partition("-")[0] for path in wasm} == expected & {"draco", "basis"}
    assert len(wasm) <= 1
    assert ("wasm-unsafe-eval" in project.page("one")) == bool(expected)
