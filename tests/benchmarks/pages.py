"""What a player downloads and waits for, beside a lit cube in plain three.js."""

import gzip
import re
import shutil
import statistics
from functools import partial

from gridbuild.server.static import StaticServer
from tests.benchmarks.bench import Figure, Table, new_page, run
from tests.support.serving import GRIDBUILD

DOWNLOAD_LIMITS = {"grid-clash": 1.25, "3d-snake": 1.25, "grid-thirty": 1.5}
# A new Chromium is busy with its own interface for about a second, which a player's is not.
SETTLING_MILLISECONDS = 1500

# three.js shows each new renderer to its developer tools. Only a call that draws to the screen counts.
WATCH_FOR_FIRST_RENDER = """
globalThis.firstRender = new Promise((resolve) => {
  globalThis.__THREE_DEVTOOLS__ = new EventTarget();
  __THREE_DEVTOOLS__.addEventListener("observe", ({ detail: renderer }) => {
    if (!renderer.isWebGLRenderer) return;
    const render = renderer.render;
    renderer.render = (...values) => {
      if (renderer.getRenderTarget() === null) resolve(performance.now());
      render.apply(renderer, values);
    };
  });
});
"""
# Reading a pixel back waits for the frame to be drawn, shaders and all. The microtask runs after its last draw call.
WATCH_FOR_FIRST_FRAME = """
globalThis.firstFrame = new Promise((resolve) => {
  const prototype = WebGL2RenderingContext.prototype;
  let seen = false;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      draw.apply(this, values);
      if (seen || this.getParameter(this.FRAMEBUFFER_BINDING)) return;
      seen = true;
      queueMicrotask(() => {
        this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
        resolve(performance.now());
      });
    };
  }
});
"""


def download(bench):
    site = _site(bench)
    cube = _download_size(site / "cube/index.html")
    for slug, limit in DOWNLOAD_LIMITS.items():
        size = _download_size(site / slug / "index.html")
        yield Figure(f"gzipped download of {slug}", f"{size:.1f} kB", f"a lit cube: {cube:.1f} kB", size / cube, limit)
    ours, cube = (_download_size(site / slug / "index.html", only=".js") for slug in ("cloud-hopper", "cube"))
    yield Figure("gzipped script of cloud-hopper", f"{ours:.1f} kB", f"a lit cube's: {cube:.1f} kB", ours / cube, 2)


def first_frame(bench):
    with StaticServer(_site(bench)) as server:
        measures = (partial(_first_frame, f"{server.url}{page}/") for page in (*DOWNLOAD_LIMITS, "cube"))
        *games, cube = ([*map(statistics.median, zip(*times, strict=True))] for times in bench.in_turns(*measures))
    rows = []
    for slug, (render, pixels) in zip(DOWNLOAD_LIMITS, games, strict=True):
        times = f"{render:.0f} ms", f"a lit cube: {cube[0]:.0f} ms"
        yield Figure(f"first call to render of {slug}", *times, render / cube[0], 1.25)
        rows.append([slug, f"{pixels:.0f} ms", f"{cube[1]:.0f} ms", f"{pixels / cube[1]:.2f}x"])
    yield Table(["first pixels", "gridbuild", "a lit cube", "ratio"], rows)


def _site(bench):
    """The built games, with the cube among them."""
    site = bench.scratch / "pages/dist"
    if not site.exists():
        run([GRIDBUILD, "build"], bench.project("pages"))
        options = {"bundle": "true", "minify": "true", "format": "esm", "outdir": site / "cube"}
        run(["npx", "--no", "--", "esbuild", "main.js", *(f"--{k}={v}" for k, v in options.items())], bench.cube)
        shutil.copy(bench.cube / "index.html", site / "cube")
    return site


def _download_size(page, only=""):
    linked = re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', page.read_text(encoding="utf-8"))
    assert linked, f"{page} has no script"
    paths = [page, *(page.parent / url for url in set(linked))]
    return sum(len(gzip.compress(path.read_bytes())) for path in paths if path.name.endswith(only)) / 1000


def _first_frame(url):
    # A new browser each time, so that no script or shader is cached.
    with new_page(1280, 720) as page:
        page.add_init_script(WATCH_FOR_FIRST_RENDER + WATCH_FOR_FIRST_FRAME)
        page.wait_for_timeout(SETTLING_MILLISECONDS)
        page.goto(url, wait_until="commit")
        return page.wait_for_function(
            "() => globalThis.firstFrame && Promise.all([firstRender, firstFrame])"
        ).json_value()
