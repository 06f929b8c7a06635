import json
import random

import pytest

from gridbuild.testing import PageError
from tests.support import media
from tests.support.small_games import write_game

IMPORTS = """\
import random
from collections.abc import Iterator
from dataclasses import dataclass
from gridbuild.engine import Mouse
from gridbuild.three import MathUtils, Raycaster, Vector3"""
GAME = """
hud, pointer = Hud(), Pointer(stage)
held = {"left": 0.0, "fire": 0.0, "secret": 0.0}
lucky = random.randrange(1000)

def update(dt: float) -> None:
    for name in list(held):
        held[name] += dt * actions.value(name)

def give_up() -> None:
    try:
        held["nothing"]
    except KeyError as error:
        raise ValueError("gave up") from error

def pick() -> None:
    print("hit" if pointer.pick([cube]) else "miss")

def shoot(dt: float) -> None:
    if actions.held("secret"):
        hits.extend(hit.distance for hit in Raycaster(Vector3(0.1, 0, 5), Vector3(0, 0, -1)).intersectObject(wall))
        wall.position.z -= 1

hits: list[float] = []
wall = Mesh(cube.geometry, cube.material).translateZ(-1)
wall.visible = False
scene.add(wall)
loop.on_step(shoot)
expose("hits", lambda: hits[:3])
loop.on_step(update)
loop.after(100, give_up)
pointer.on_click(pick)
Mouse(stage, actions).on_drag(lambda dx, dy: print(f"dragged {dx:.0f} {dy:.0f}"))
actions.on_press("fire", lambda: hud.set_visible("bang", True))
load_text("level.txt").then(lambda text: hud.set_text("level", text), lambda error: hud.set_text("level", "lost"))

@dataclass
class Cell:
    x: int
    def __iter__(self) -> Iterator[int]:
        yield self.x

expose("cell", lambda: Cell(1))
expose("held", lambda: held)
expose("lucky", lambda: lucky)
expose("spread", lambda: [MathUtils.randFloat(0, 1) for _ in range(100)])
"""
HUD = """
<p data-hud="level">loading</p> <p data-hud="bang" hidden>Bang</p>
<button data-action="left" hidden>Left</button>
<button data-action="left">Left</button> <button data-action="fire">Fire</button>
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    write_game(root, "toy", GAME, imports=IMPORTS, files={"hud.html": HUD, "assets/level.txt": "Level\n  one"})
    return root


def test_keys_and_actions_follow_game_time(open_game, project):
    game = open_game("toy", seed=7, project=project)
    assert game.read("lucky") == random.Random(7).randrange(1000)
    assert game.read("cell") == {"x": 1}, "a dataclass is its fields, even if it iterates"
    assert game.hud("level") == "Level one"
    game.hold("ArrowLeft", 1)
    game.hold("secret")
    game.advance(2)
    game.release("secret")
    game.advance(1)
    assert game.read("held") == pytest.approx({"left": 1, "fire": 0, "secret": 2})
    assert game.read("hits") == [5.5, 6.5, 7.5], "a ray meets an object where it is, though nothing was rendered"
    assert not game.visible("bang")
    game.press("fire")
    assert game.visible("bang")
    assert game.stats() == {"time": 4, "draw_calls": 1, "triangles": 12, "geometries": 1, "textures": 0}
    game.reload()
    assert not game.visible("bang")
    spread = game.read("spread")
    assert {int(4 * number) for number in spread} == {0, 1, 2, 3}
    game.reload()
    assert game.read("spread") == spread, "the seed also repeats the dice of three.js"


def test_clicks_go_to_names_pixels_and_world_points(open_game, project, tmp_path):
    game = open_game("toy", size=(400, 300), project=project)
    game.click((0.4, 0.4, 0.5))
    game.click((390, 290))
    game.click("fire")
    game.drag((0, 0, 0), (250, 120))
    assert game.output == ["hit", "miss", "dragged 50 -30"]
    assert game.visible("bang")
    assert game.screenshot(tmp_path / "new" / "toy.png") == (tmp_path / "new" / "toy.png").read_bytes()


def test_fingers_are_held_and_lifted_one_by_one(open_game, project):
    game = open_game("toy", size="portrait", project=project)
    with game.touch("left"):
        with game.touch("fire"):
            game.advance(1)
        game.advance(1)
    game.advance(1)
    assert game.read("held") == pytest.approx({"left": 2, "fire": 1, "secret": 0})
    game.tap((0, 0, 0))
    game.drag((100, 400), (160, 300))
    assert game.output == ["hit", "dragged 60 -100"]


def test_a_blocked_request_is_no_fault_and_an_exception_is_raised_once(open_game, project):
    game = open_game("toy", size=(400, 300), project=project, block=["level*.txt"])
    assert game.hud("level") == "lost"
    cause = r"""games/toy/main\.py.*held\["nothing"\].*KeyError: 'nothing'"""
    with pytest.raises(PageError, match=f"(?s){cause}\n\nThe above exception .*in give_up.*ValueError: gave up"):
        game.advance(101)
    assert game.hud("level") == "lost"


def test_a_mistake_in_the_test_names_the_choices(open_game, project):
    game = open_game("toy", size=(400, 300), project=project)
    mistakes = {
        "no element named 'levle'; it has: level, bang, left, fire, Left, Fire": lambda: game.hud("levle"),
        "does not expose 'luck'; it exposes: hits, cell, held, lucky, spread": lambda: game.read("luck"),
        "neither a key nor an action; the game's actions are: left, fire, secret": lambda: game.press("jump"),
        "'bang' is not visible": lambda: game.click("bang"),
        "is not on screen": lambda: game.click((0, 0, 50)),
        "'level' has no <template>": lambda: game.rows("level"),
        "this screen has no touch": lambda: game.tap("fire"),
        "cannot advance by -1": lambda: game.advance(-1),
        "unknown size 'phone'": lambda: open_game("toy", size="phone", project=project),
    }
    for words, mistake in mistakes.items():
        with pytest.raises(ValueError, match=words):
            mistake()


LATE_GAME = """
from gridbuild.engine import Actions, Frame, Hud, Loop, Stage, load_text
from gridbuild.three import PerspectiveCamera, Scene

hud, stage, frames = Hud(), Stage(Scene(), PerspectiveCamera()), [0]

def start(level: str) -> None:
    def draw(frame: Frame) -> None:
        frames[0] += 1
        hud.set_text("level", f"{level}, drawn {frames[0]} times")

    stage.run(Loop(Actions({})), draw)

load_text("level.txt").then(start)
"""
LATE_HUD = """<p data-hud="level">loading</p>"""
# Makes the download end at the chosen moment of the driver's first call.
HOLD_DOWNLOAD = """
const { fetch, __gridbuild__: driver } = globalThis, { call, recorder: { browser } } = driver, { setTimeout } = browser;
const called = new Promise((resolve) => (driver.call = (...args) => (resolve(), call(...args))));
const task = () => new Promise((resolve) => setTimeout(resolve));
const loaded = async () => { while (driver.loading) await task(); };
if (moment === "before the call") driver.call = (...args) => loaded().then(() => call(...args));
else globalThis.fetch = (url) => called.then(task).then(() => fetch(url));
if (moment === "in the driver's pause") browser.setTimeout = (resume) => loaded().then(() => setTimeout(resume));
"""


def test_a_game_that_starts_from_an_asset_looks_the_same_whenever_it_arrives(open_game, tmp_path):
    write_game(tmp_path, "late", "", files={"main.py": LATE_GAME, "hud.html": LATE_HUD, "assets/level.txt": "One"})
    seen = set()
    for moment in ("before the call", "in the driver's pause", "after it"):
        game = open_game("late", size=(200, 200), project=tmp_path)
        game.page.add_init_script(f"((moment) => {{ {HOLD_DOWNLOAD} }})({json.dumps(moment)})")
        game.reload()
        seen.add(game.hud("level"))
    assert seen == {"One, drawn 2 times"}


def test_a_call_waits_for_the_images_and_fonts_of_the_hud(open_game, project):
    game = open_game("toy", size=(200, 200), project=project)
    files = {"late.png": media.png((0, 0, 0)), "late.ttf": media.font()}

    def answer_late(route):
        # Many more turns of the page's event loop than a call takes by itself.
        game.page.evaluate("async () => { for (let n = 0; n < 30; n++) await new Promise((go) => setTimeout(go)); }")
        route.fulfill(body=files[route.request.url.rpartition("/")[2]])

    game.page.route("**/late.*", answer_late)
    game.page.evaluate("() => { document.body.append(Object.assign(new Image(), { src: 'late.png' })); }")
    game.advance(0)
    assert game.page.evaluate("document.images[0].naturalWidth") == 4
    game.page.evaluate("document.fonts.add(new FontFace('L', 'url(late.ttf)')); document.body.style.fontFamily = 'L'")
    game.advance(0)
    assert game.page.evaluate("[...document.fonts][0].status") == "loaded"
