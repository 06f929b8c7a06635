"""The kit's particles beside the same by hand, and the bytes of a kit that is not used."""

import shutil
from functools import partial

from gridbuild.bundle.esbuild import bundled
from gridbuild.bundle.tools import node_modules
from gridbuild.server.static import StaticServer
from tests.benchmarks.bench import HERE, Figure, new_page, run
from tests.support.projects import Folder
from tests.support.serving import GRIDBUILD

# Frames come when the benchmark says, a sixtieth of a second apart. Reading a pixel back waits for the picture.
FRAMES_BY_HAND = """
let waiting = null, frames = 0;
globalThis.requestAnimationFrame = (callback) => void (waiting = callback);
globalThis.isRunning = () => waiting !== null;
globalThis.runFrames = (count) => {
  const gl = document.querySelector("canvas").getContext("webgl2"), pixel = new Uint8Array(4);
  const start = performance.now();
  for (let frame = 0; frame < count; frame++) {
    waiting((++frames * 1000) / 60);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  }
  return (performance.now() - start) / count;
};
"""
STILL = """\
from gridbuild.engine import Actions, Loop, Stage
from gridbuild.three import PerspectiveCamera, Scene
{imports}
loop = Loop(Actions({{"jump": ["Space"]}}))
loop.on_step(lambda dt: loop.actions.held("jump") or loop.actions.value("jump") > 0.5)
stage = Stage(Scene(), PerspectiveCamera())
stage.render_with(lambda: None)
stage.run(loop, lambda frame: None)
"""


def particles(bench):
    site = _site(bench)
    (site / "twin").mkdir()
    shutil.copy(HERE / "cube/index.html", site / "twin")
    three = f"--alias:three={node_modules() / 'three'}"
    (site / "twin/main.js").write_bytes(bundled(HERE / "fountain/main.js", "--format=esm", "--minify", three))

    def measure(url):
        with new_page(640, 360) as page:
            _open(page, url)
            page.evaluate("runFrames(90)")
            return min(page.evaluate("runFrames(20)") for _ in range(5))

    with StaticServer(site) as server:
        ours, twin = map(min, bench.in_turns(*(partial(measure, server.url + page) for page in ("fountain/", "twin/"))))
    yield Figure("a frame of 10,000 particles, drawn", f"{ours:.1f} ms", f"by hand: {twin:.1f} ms", ours / twin, 1.3)


def unused_kit(bench):
    importing, plain = (
        next((_site(bench) / "static").glob(f"{name}[-.]*js")).stat().st_size for name in ("kit", "still")
    )
    what = "script of a game that imports all of the kit, and uses none"
    yield Figure(what, f"{importing:,} bytes", f"with no import: {plain:,} bytes", importing / plain, 1)


def _open(page, url):
    page.add_init_script(FRAMES_BY_HAND)
    page.goto(url)
    page.wait_for_function("() => isRunning()", polling=50)


def _site(bench):
    root = bench.scratch / "effects"
    if not root.exists():
        games = {
            "fountain": (HERE / "fountain/main.py").read_text(encoding="utf-8"),
            "still": STILL.format(imports=""),
            "kit": STILL.format(imports="from gridbuild.kit import *"),
        }
        for name, code in games.items():
            Folder(root / "games" / name).write({"game.toml": "", "main.py": code})
        run([GRIDBUILD, "build"], root)
    return root / "dist"
