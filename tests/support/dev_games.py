"""Small games for the dev server's tests."""

MAIN = """\
from gridbuild.engine import Hud

from . import rules

Hud().set_text("word", rules.word())
"""

STAGED_MAIN = """\
from gridbuild.engine import Actions, Hud, Loop, Stage
from gridbuild.three import BoxGeometry, Mesh, MeshBasicMaterial, PerspectiveCamera, Scene

from . import rules

scene, camera = Scene(), PerspectiveCamera(60)
camera.position.z = 4
scene.add(Mesh(BoxGeometry(), MeshBasicMaterial()))
actions, hud, bag = Actions({"take": ["KeyT"]}), Hud(), rules.Bag()


def update(dt: float) -> None:
    hud.set_text("word", "running")
    if actions.pressed("take"):
        bag.open = True
    if bag.open:
        print("taking")
        bag.take(["<b>gem</b>"])


loop = Loop(actions)
loop.on_step(update)
Stage(scene, camera).run(loop)
"""

BAG = """\
class Bag:
    def __init__(self) -> None:
        self.open = False
        self.counts = {"coin": 1}

    def take(self, names: list[str]) -> list[int]:
        return [self.count(name) for name in names]

    def count(self, name: str) -> int:
        return self.counts[name]
"""


def rules(word):
    """Valid for a str, and a type error for anything else."""
    return f"def word() -> str:\n    return {word!r}\n"


def write(folder, files):
    """Each file appears whole, or a slow test could have the server build an empty one."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}~").write_text(text, encoding="utf-8")
        (folder / f"{name}~").replace(folder / name)
    return folder


def add_game(root, name, files=None):
    usual = {"main.py": MAIN, "rules.py": rules("one"), "hud.html": '<p data-hud="word"></p>', "hud.css": ""}
    return write(root / "games" / name, {**usual, **(files or {}), "game.toml": f'title = "{name}"\n'})
