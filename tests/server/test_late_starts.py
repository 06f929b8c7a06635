"""Under `serve --watch`, a game that waits for WebAssembly and decoders is patched and replayed like any other."""

from tests.assets.gallery import read_files
from tests.support.dev_games import add_game, write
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
