"""Under `serve --watch`, a game that waits for WebAssembly or assets is patched and replayed like any other."""

from types import SimpleNamespace

from tests.assets.gallery import read_files
from tests.support.canvas import color_at
from tests.support.dev_games import add_game, write
from tests.support.media import png
from tests.support.serving import Served

MAIN = """\
from gridbuild.engine import Actions, Loop, Stage, expose, load_model
from gridbuild.physics import World
from gridbuild.three import PerspectiveCamera, Scene

PUSH = 1
loop, scene = Loop(Actions({"push": ["KeyP"]})), Scene()
ball = World(loop, gravity=(0, 0, 0)).add_sphere(1, (0, 0, 0))


def push() -> None:
    ball.apply_impulse((PUSH, 0, 0))


loop.actions.on_press("push", push)
load_model("a.glb").then(lambda model: scene.add(model.scene))
expose("state", lambda: [round(ball.velocity.x), len(scene.children)])
Stage(scene, PerspectiveCamera()).run(loop)
"""


def test_physics_and_a_compressed_model(tmp_path, open_page):
    files = read_files()
    folder = add_game(tmp_path, "one", {"main.py": MAIN, "assets/a.txt": ""})
    (folder / "assets/a.glb").write_bytes(files["draco.glb"])

    def reaches(*state):
        page.wait_for_function("(state) => __gridbuild__.game?.read('state').join() === state.join()", arg=list(state))

    with Served(tmp_path, "--watch") as server:
        page = open_page(f"{server.url}one/")
        reaches(0, 1)
        page.wait_for_function("() => __gridbuild__.game.stats().time > 0.5")
        page.keyboard.press("KeyP")
        reaches(1, 1)

        write(folder, {"main.py": MAIN.replace("PUSH = 1", "PUSH = 10")})
        page.locator("#gridbuild-notice", has_text="Patched").wait_for()
        page.keyboard.press("KeyP")
        reaches(11, 1)

        # It needs another decoder, and so another script.
        (folder / "assets/.new").write_bytes(files["meshopt.glb"])
        (folder / "assets/.new").replace(folder / "assets/a.glb")
        page.locator("#gridbuild-notice", has_text="replayed").wait_for()
        reaches(20, 1)


TEXTURED = """\
from gridbuild.engine import Actions, Loop, Stage, expose, load_texture
from gridbuild.three import Mesh, MeshBasicMaterial, PerspectiveCamera, PlaneGeometry, Scene

loop, scene, camera = Loop(Actions({"step": ["KeyS"]})), Scene(), PerspectiveCamera(60)
camera.position.z = 5
tile = Mesh(PlaneGeometry(), MeshBasicMaterial())


def show(texture):
    tile.material = MeshBasicMaterial(map=texture)
    scene.add(tile)


def step():
    tile.position.x += 1


loop.actions.on_press("step", step)
load_texture("tile.png").then(show)
expose("x", lambda: tile.position.x if scene.children else None)
Stage(scene, camera).run(loop)
"""


def test_a_changed_texture_shows_and_the_moment_is_kept(tmp_path, open_page):
    red, green = (255, 0, 0), (0, 255, 0)
    folder = add_game(tmp_path, "one", {"main.py": TEXTURED, "assets/a.txt": ""})
    (folder / "assets/tile.png").write_bytes(png(red))
    with Served(tmp_path, "--watch") as server:
        page = open_page(f"{server.url}one/")
        game = SimpleNamespace(page=page)
        page.wait_for_function("() => __gridbuild__.game?.read('x') === 0")
        page.keyboard.press("KeyS")
        page.wait_for_function("() => __gridbuild__.game.read('x') === 1")
        before = page.evaluate("__gridbuild__.game.stats().time")
        assert color_at(game, (1, 0, 0)) == red

        (folder / "assets/tile.png").write_bytes(png(green))
        page.locator("#gridbuild-notice", has_text="came out the same").wait_for()
        assert color_at(game, (1, 0, 0)) == green != color_at(game, (0, 0, 0))
        assert page.evaluate("__gridbuild__.game.stats().time") >= before
