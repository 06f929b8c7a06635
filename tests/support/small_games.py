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
