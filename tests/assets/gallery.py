"""A game that shows one file of each kind, side by side. Each is a square that is red above and blue below."""

import json

from tests.assets.make_files import FILES
from tests.support.projects import Folder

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


def read_files():
    return {path.name: path.read_bytes() for path in FILES.iterdir()}


def make_gallery(root):
    files = read_files()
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
    return Folder(root).game("gallery", {"main.py": MAIN, **{f"assets/{name}": file for name, file in assets.items()}})


def wrongly_drawn(color_at):
    """`color_at` is given a point of the world."""

    def strongest(color):
        return "dark" if max(color) < 150 else ["red", "green", "blue"][color.index(max(color))]

    seen = {name: [strongest(color_at((x, y, 0))) for y in (0.3, -0.3)] for x, name in enumerate(NAMES)}
    return {name: colors for name, colors in seen.items() if colors != ["red", "blue"]}
