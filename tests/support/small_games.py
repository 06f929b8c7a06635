"""The smallest games that draw something, for tests of the tools that play games."""

import textwrap

CUBE = """\
from gridbuild.engine import Actions, Hud, Loop, Pointer, Stage, expose, load_text
from gridbuild.three import BoxGeometry, Mesh, MeshNormalMaterial, PerspectiveCamera, Scene

actions = Actions({"left": ["ArrowLeft"], "fire": ["Space"], "secret": []})
loop = Loop(actions)
scene, camera = Scene(), PerspectiveCamera(60)
camera.position.z = 5
cube = Mesh(BoxGeometry(), MeshNormalMaterial())
scene.add(cube)
stage = Stage(scene, camera, antialias=False)
"""


def write_game(project, name, code="", *, imports="", files=None):
    """A cube game with `code` run just before it starts. `files` are more texts, by their path in the game."""
    main = f"{imports}\n{CUBE}{textwrap.dedent(code)}\nstage.run(loop)\n"
    for path, text in ({"game.toml": "", "main.py": main} | (files or {})).items():
        file = project / "games" / name / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text), encoding="utf-8")


# One worker imports a module and reads a file beside it. The other is an asset.
WORKERS = {
    "main.py": """from gridbuild.engine import Loop, Stage, asset_url, expose
from gridbuild.three import PerspectiveCamera, Scene

from .jobs import answered, start

start(asset_url("plain.js"))
expose("answers", answered)
Stage(Scene(), PerspectiveCamera()).run(Loop())
""",
    "jobs.pyi": "def start(url: str) -> None: ...\ndef answered() -> list[str]: ...\n",
    "jobs.js": """globalThis.answers = [];
export const answered = () => answers;
export function start(url) {
  for (const worker of [new Worker(new URL("./work/count.js", import.meta.url), { type: "module" }), new Worker(url)]) {
    worker.onmessage = ({ data }) => answers.push(data);
    worker.postMessage(21);
  }
}
""",
    "work/count.js": """import { double } from "./maths.js";
self.onmessage = async ({ data }) => {
  const fruit = await fetch(new URL("fruit.txt", import.meta.url));
  postMessage(`${double(data)} ${await fruit.text()}`);
};
""",
    "work/maths.js": "export const double = (number) => 2 * number;\n",
    "work/fruit.txt": "apples",
    "assets/plain.js": 'onmessage = () => postMessage("plain");\n',
}
