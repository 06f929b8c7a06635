"""Grid Thirty under CPython beside itself in the browser, and what recording it costs."""

import contextlib
import random

from gridbuild.project import load_project
from gridbuild.recording.file import read_recording, write_recording
from gridbuild.server.static import StaticServer
from gridbuild.site.build import build_site
from gridbuild.testing import GamePage
from gridbuild.testing.arcade import Arcade
from gridbuild.testing.browser import open_browser
from gridbuild.testing.cpython.tab import CPythonTab
from gridbuild.testing.tab import Opening
from tests.benchmarks.bench import Figure, seconds

FRAME_MS = 1000 / 60
REPLAYED_SECONDS = 120
# A player's page at 60 frames a second, as fast as its script can go. Drawing in software would hide all else.
FRAMES_BY_HAND = """
let waiting = [], time = 0;
const now = performance.now.bind(performance);
globalThis.requestAnimationFrame = (show) => waiting.push(show);
for (const name of ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
  WebGL2RenderingContext.prototype[name] = () => {};
}
globalThis.play = (frames) => {
  const start = now();
  for (let frame = 0; frame < frames; frame++) {
    // A browser rounds each frame's time to a tenth of a millisecond, up or down at random.
    const stamp = Math.floor(10 * (time += 1000 / 60) + crypto.getRandomValues(new Uint8Array(1))[0] / 256) / 10;
    for (const show of waiting.splice(0)) show(stamp);
  }
  return (now() - start) / frames;
};
"""


def under_cpython(bench):
    project = load_project(bench.project("cpython"))
    (game,) = project.select(["grid_thirty"])

    def minute(new_tab):
        with contextlib.closing(new_tab(project, game, Opening.of())) as tab:
            page = GamePage(tab)
            page.reload()
            page.hold("accelerate", 60)

    with open_browser() as browser, Arcade(browser) as arcade:
        arcade.build(project, [game])
        turns = bench.in_turns(lambda: seconds(minute, CPythonTab), lambda: seconds(minute, arcade.open))
    ours, theirs = map(min, turns)
    what = "opening Grid Thirty under CPython, and a minute of it"
    yield Figure(what, f"{ours:.2f} s", f"in the browser: {theirs:.2f} s", ours / theirs, 1)


def recording(bench):
    plain, recorded = bench.project("plain"), bench.project("recorded")
    with (recorded / "games/grid_thirty/game.toml").open("a", encoding="utf-8") as settings:
        settings.write("recordings = true\n")
    short, long = bench.scratch / "short.json.gz", bench.scratch / "long.json.gz"
    with open_browser() as browser, _page(browser, plain) as without, _page(browser, recorded) as page:
        chance = random.Random(0)
        for quarter in range(4 * 600):
            if quarter == 4 * REPLAYED_SECONDS:
                write_recording(short, page.evaluate("__gridbuild__.recorder.text()"))
            getattr(page.keyboard, chance.choice(["down", "up"]))(chance.choice(["KeyA", "KeyD", "Space"]))
            page.evaluate("play(15)")
        write_recording(long, page.evaluate("__gridbuild__.recorder.text()"))
        # From the same start, in many short turns.
        for each in (page, without):
            _start(each, each.url)
        turns = [(page.evaluate("play(60)"), without.evaluate("play(60)")) for _ in range(12 * bench.turns)]
    ours, bare = map(min, zip(*turns, strict=True))
    size, took = long.stat().st_size / 1e6, seconds(_replay, recorded, short)
    yield Figure(
        "replaying it under CPython", f"{took:.0f} s", f"played: {REPLAYED_SECONDS} s", took / REPLAYED_SECONDS, 1
    )
    yield Figure("a recording of ten minutes", f"{size:.2f} MB", "1 MB", size, 1)
    beside = f"not recorded: {bare:.3f} ms, in a frame of {FRAME_MS:.1f} ms"
    yield Figure("a recorded frame's script", f"{ours:.3f} ms", beside, 1 + (ours - bare) / FRAME_MS, 1.02)


@contextlib.contextmanager
def _page(browser, root):
    project = load_project(root)
    with StaticServer(build_site(project, project.select(["grid_thirty"])).files) as server:
        page = browser.new_page(viewport={"width": 320, "height": 240})
        page.add_init_script(FRAMES_BY_HAND)
        _start(page, f"{server.url}grid-thirty/")
        yield page


def _start(page, url):
    page.goto(url)
    page.locator("#gridbuild-loading").wait_for(state="detached")
    page.keyboard.down("KeyW")


def _replay(root, path):
    project, played = load_project(root), read_recording(path)
    with contextlib.closing(CPythonTab(project, played.game_in(project), Opening.of(recording=played))) as tab:
        # It raises if the replay drifts.
        GamePage(tab)._begin()
