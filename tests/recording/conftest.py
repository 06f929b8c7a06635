import pytest

from tests.support.small_games import write_game

IMPORTS = """
import random, time
from gridbuild.dom import Date, HTMLInputElement, performance, window
from gridbuild.engine import Frame, Gamepad, Save, loading_progress
from gridbuild.three import MathUtils
from gridbuild.three.addons import OrbitControls
from .rules import FALL, take
"""
# It takes in everything that can differ from one run to the next, and writes it all in the HUD.
CODE = """
hud, save = Hud(), Save("runs", 0)
runs = save.load() + 1
save.store(runs)
log = [f"run {runs} {random.random()} {MathUtils.randFloat(0, 1)} {window.location.search}"]
field = hud.element("name")
assert isinstance(field, HTMLInputElement)
OrbitControls(camera, stage.renderer.domElement)
Gamepad(loop, {"left": ["LeftStickLeft"]})

def note(text: object) -> None:
    log.append(f"{loop.time:.3f} {text}")
    hud.set_text("log", " | ".join(log))

def fire() -> None:
    note(f"{time.time():.2f} {time.monotonic():.3f} {Date().getTime()} {performance.now()} {random.random()}")
    window.setTimeout(lambda: note("timer"), 20)

def step(dt: float) -> None:
    cube.position.y -= FALL * dt if loop.time > 1 else 0
    cube.position.x -= actions.value("left") * dt

field.addEventListener("input", lambda event: note(field.value))
hud.element("tick").addEventListener("change", lambda event: note("ticked"))
actions.on_press("fire", fire)
hud.on_click("crash", lambda: note(take({"coin": random.randrange(10**6)}, "gem")))
stage.on_resize(lambda: note(f"{stage.width}x{stage.height}"))
load_text("level.txt").then(note, note)
loop.on_step(step)
expose("camera", lambda: round(camera.position.x, 6))
"""
HUD = """
<input data-hud="name"> <label data-hud="label">Music <input type="checkbox" data-hud="tick"></label>
<button data-hud="crash">Crash</button>
<p data-hud="log"></p>
"""
RULES = """\
FALL = 0.5


def take(bag: dict[str, int], name: str) -> int:
    count = len(bag)
    return bag[name] + count
"""


def write_busy_game(root, settings=""):
    files = {
        "hud.html": HUD,
        "rules.py": RULES,
        "assets/level.txt": "Cave",
        "game.toml": f'id = "busy.ada"\n{settings}',
    }
    write_game(root, "busy", CODE, imports=IMPORTS, files=files)
    return root


@pytest.fixture(scope="session")
def busy(tmp_path_factory):
    """A project that no test changes."""
    return write_busy_game(tmp_path_factory.mktemp("recordings"))


@pytest.fixture
def changeable(project):
    write_busy_game(project.root)
    return project
