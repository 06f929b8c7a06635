"""`open_game(..., runtime="cpython")`. A test that takes `runtime` holds for the browser too."""

import cProfile
import pstats
import subprocess
import sys

import pytest

from gridbuild.testing import PageError
from gridbuild.three import Object3D, Vector3
from tests.support.small_games import write_game

IMPORTS = """
import random, time
from dataclasses import dataclass
from enum import Enum
from gridbuild.dom import HTMLInputElement, console
from gridbuild.engine import HudRows, Save, load_json
from gridbuild.three import MathUtils, Object3D
from . import tally
"""
CODE = """
class Mood(Enum):
    CALM = 1

@dataclass
class Best:
    shots: int = 0

hud, pointer, save = Hud(), Pointer(stage), Save("best", Best())
best, log = save.load(), tally.log
drawn = [random.random(), random.Random().random(), MathUtils.randFloat(0, 1)]

def fire() -> None:
    best.shots += 1
    save.store(best)
    print("bang", best.shots)
    hud.set_text("shots", str(best.shots))
    hud.set_class("panel", "open", best.shots > 1)

def step(dt: float) -> None:
    if actions.held("left"):
        cube.position.x -= dt

def typed() -> None:
    field = hud.element("name")
    log.append(field.value if isinstance(field, HTMLInputElement) else "")

def crash() -> None:
    tally.fail("gem")

actions.on_press("fire", fire)
actions.on_press("secret", crash)
loop.on_step(step)
pointer.on_click(lambda: log.append("hit" if pointer.pick([cube]) else "miss"))
hud.on_click("ok", typed)
hud.on_click("complain", lambda: console.error("no"))
hud.on_click("leave", lambda: quit())
HudRows("bag").show([{"item": "Key"}])
load_json("level.json").then(lambda level: log.append(level["name"]), lambda error: log.append(str(error)))
expose("log", lambda: log)
expose("drawn", lambda: drawn)
expose("clock", lambda: round(time.monotonic(), 2))
expose("data", lambda: {(1, 2): Mood.CALM, "best": best, "at": cube.position, "set": {2.5}, "name": __name__})
expose("id", lambda: Object3D.DEFAULT_UP.z)
"""
HUD = """
<p data-hud="shots"></p>
<div class="panel" data-hud="panel"><b data-hud="inside">Inside</b></div>
<p data-hud="phones">Phones</p>
<ul data-hud="bag"><template><li data-field="item"></li></template></ul>
<input data-hud="name"> <button data-hud="ok">OK</button> <button data-action="left">Left</button>
<button data-hud="complain">Complain</button> <button data-hud="leave">Leave</button>
"""
FILES = {
    "hud.html": HUD,
    "hud.css": ".panel:not(.open) { opacity: 0 } @media (hover: hover) { [data-hud=phones] { display: none } }",
    "assets/level.json": '{"name": "Cave"}',
    "tally.py": "log: list[str] = []\n\ndef fail(name: str) -> None:\n    raise KeyError(name)\n",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("cpython")
    write_game(root, "toy", CODE, imports=IMPORTS, files=FILES)
    return root


@pytest.fixture
def toy(open_game, project):
    return lambda runtime="cpython", **options: open_game("toy", project=project, runtime=runtime, **options)


both = pytest.mark.parametrize("runtime", ["cpython", "browser"])


@both
def test_keys_time_output_and_the_hud(toy, runtime):
    game = toy(runtime)
    assert [game.visible(name) for name in ("shots", "inside", "phones", "ok")] == [False, False, False, True]
    game.press("Space")
    game.press("fire")
    game.hold("ArrowLeft", 0.5)
    assert (game.hud("shots"), game.visible("inside"), game.output) == ("2", True, ["bang 1", "bang 2"])
    assert (game.rows("bag"), game.read("clock")) == ([{"item": "Key"}], 0.5)
    at = pytest.approx([-0.5, 0, 0])
    assert game.read("data") == {"1,2": "CALM", "best": {"shots": 2}, "at": at, "set": [2.5], "name": "__main__"}


@both
def test_clicks_in_the_world_and_typing_in_a_field(toy, runtime):
    game = toy(runtime)
    game.click((0, 0, 0))
    game.click((1200, 700))
    game.click("name")
    for key in ("Shift+KeyA", "d", "Space", "x", "Backspace"):
        game.press(key)
    game.click("OK")
    assert (game.read("log"), game.output) == (["Cave", "hit", "miss", "Ad "], [])


@both
def test_fingers(toy, runtime):
    game = toy(runtime, size="portrait")
    with game.touch("left"):
        game.advance(0.25)
        with game.touch("ok"):
            pass
    game.advance(1)
    game.tap((-0.25, 0, 0))
    assert (game.read("log"), game.visible("phones")) == (["Cave", "", "hit"], True)
    assert game.read("data")["at"][0] == pytest.approx(-0.25)


@both
def test_saves_outlast_a_reload_and_not_an_opening(toy, runtime):
    game = toy(runtime)
    game.press("Space")
    game.reload()
    game.press("Space")
    assert (game.hud("shots"), game.read("log")) == ("2", ["Cave"])
    assert toy(runtime).read("data")["best"] == {"shots": 0}


@both
def test_a_blocked_asset_fails(toy, runtime):
    assert toy(runtime, block=["*.json"]).read("log")[0].startswith("could not load level.json: Failed to fetch")


@both
def test_mistakes_and_faults(toy, runtime):
    game = toy(runtime)
    for mistake, words in [
        (lambda: game.press("Spcae"), "neither a key nor an action"),
        (lambda: game.hud("score"), "no element named 'score'"),
        (lambda: game.click("inside"), "is not visible"),
        (lambda: game.read("lives"), "does not expose 'lives'"),
    ]:
        with pytest.raises(ValueError, match=words):
            mistake()
    with pytest.raises(PageError, match="console error: no"):
        game.click("complain")
    with pytest.raises(
        PageError, match=r'(?s)main.py", line \d+, in crash.*File "games/toy/tally.py", line 4.*KeyError'
    ):
        game.press("secret")


@both
def test_quit_ends_the_game_quietly(toy, runtime):
    game = toy(runtime)
    game.click("leave")
    game.press("Space")
    assert game.output == []


def test_a_seed_gives_the_same_numbers_in_both(toy):
    drawn = toy(seed=5).read("drawn")
    assert drawn == toy("browser", seed=5).read("drawn")
    assert not set(drawn) & set(toy(seed=6).read("drawn"))


def test_main_is_the_module_and_takes_the_tests_own_objects(toy):
    before = Vector3(1, 2, 0)
    game = toy()
    game.main.cube.position.copy(before)
    game.main.fire()
    assert (game.read("data")["at"], game.hud("shots")) == ([1, 2, 0], "1")
    assert isinstance(game.main.cube, Object3D)


def test_each_opening_has_its_own_modules_and_its_own_three_js(toy):
    first = toy()
    first.main.log.append("first")
    Object3D.DEFAULT_UP.set(0, 0, 1)
    second = toy()
    first.press("Space")
    assert (second.read("log"), second.read("id"), second.hud("shots")) == (["Cave"], 0, "")
    assert (first.read("log"), first.read("id"), first.hud("shots")) == (["Cave", "first"], 1, "1")


def test_a_closed_game_leaves_python_as_it_was(toy):
    names = ("__main__", "games", "games.toy.tally", "gridbuild.engine", "time", "random")
    before = [sys.modules.get(name) for name in names], list(sys.meta_path)
    toy()._tab.close()
    assert ([sys.modules.get(name) for name in names], sys.meta_path) == before


@pytest.mark.parametrize("use", ["screenshot", "layout_faults", "page"])
def test_what_needs_a_browser_says_so(toy, use):
    with pytest.raises(RuntimeError, match=f"{use}.* which only a browser has"):
        getattr(toy(), use)()


def test_an_error_ends_in_the_frame_that_raised_it(toy):
    with pytest.raises(PageError) as raised:
        toy().press("secret")
    assert (raised.traceback[-1].name, raised.traceback[-1].locals) == ("fail", {"name": "gem"})


def test_a_profiler_and_a_tracer_see_the_games_code(toy):
    game, lines, earlier = toy(), set(), sys.gettrace()

    def trace(frame, event, argument):
        lines.add((frame.f_code.co_name, event))
        return trace

    with cProfile.Profile() as profile:
        game.advance(1)
    assert [calls for (_, _, name), (calls, *_) in pstats.Stats(profile).stats.items() if name == "step"] == [60]
    sys.settrace(trace)
    try:
        game.press("Space")
    finally:
        sys.settrace(earlier)
    assert ("fire", "line") in lines


PAGE_IMPORTS = """
import pprint, sys
from typing import Any
from gridbuild.dom import document
from gridbuild.three import AudioListener, PositionalAudio
from . import titles
"""
PAGE_CODE = """
pprint.pprint(document.title)
pen = document.createElement("canvas").getContext("2d")
pen.save()
pen.globalAlpha *= 0.5
pen.restore()
ears: Any = AudioListener()
hum = PositionalAudio(ears)
hum.setBuffer(ears.context.createBuffer(1, 100, 48000)).setLoop(True).play()
scene.add(ears, hum)
hud = Hud()
for name in ("one", "two"):
    hud.on_click(name, lambda name=name: print(name))
slider: Any = document.querySelector("input")
sys.stdout.write(f"{pen.globalAlpha} {[slider.value]}\\n")
"""
PAGE_FILES = {
    "hud.html": '<button data-hud="one">1</button><button data-hud="two">2</button><input type="range" max="9">',
    "titles.js": "document.title = 'Set on import'; export const unused = 0;",
    "titles.pyi": "unused: int",
}


@both
def test_the_page_starts_as_a_browsers_does(open_game, tmp_path, runtime):
    write_game(tmp_path, "page", PAGE_CODE, imports=PAGE_IMPORTS, files=PAGE_FILES)
    game = open_game("page", project=tmp_path, runtime=runtime)
    game.advance(0.1)
    for key in ("Tab", "Tab", "Enter"):
        game.press(key)
    assert game.output == ["'Set on import'", "1.0 ['5']", "two"]


def test_a_stop_in_the_debugger_leaves_the_output_as_it_is(tmp_path):
    write_game(tmp_path, "stops", 'actions.on_press("fire", lambda: (print("before"), breakpoint(), print("after")))')
    test = "def test_it(open_game):\n    game = open_game('stops', runtime='cpython')\n    game.press('fire')\n"
    (tmp_path / "test_it.py").write_text(f"{test}    assert game.output == ['before', 'after']\n")
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, input=b"p 6 * 7\nc\n", capture_output=True)
    assert (done.returncode, b"(Pdb) 42" in done.stdout) == (0, True), done.stdout.decode()
