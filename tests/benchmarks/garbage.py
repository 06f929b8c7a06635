"""What V8 allocates in a frame: of an idle game, which should be nothing, and of the games in play."""

from gridbuild.server.static import StaticServer
from tests.benchmarks.bench import Figure, Table, new_page, run
from tests.benchmarks.effects import STILL
from tests.support.projects import Folder
from tests.support.serving import GRIDBUILD

# A browser hands each frame's time over in a box of its own. These are boxed beforehand, by an array that holds null.
# three.js's own garbage is left out: nothing is rendered.
FRAMES_BY_HAND = """
let waiting = null, times = [], frames = 0;
globalThis.requestAnimationFrame = (callback) => void (waiting = callback);
globalThis.isRunning = () => waiting !== null && !document.getElementById("gridbuild-loading");
globalThis.prepare = (count) => void (times = [null, ...Array.from({ length: count }, () => (++frames * 1000) / 60)]);
globalThis.play = () => { for (let at = 1; at < times.length; at++) waiting(times[at]); };
globalThis.__THREE_DEVTOOLS__ = new EventTarget();
__THREE_DEVTOOLS__.addEventListener("observe", ({ detail }) => detail.isWebGLRenderer && (detail.render = () => {}));
"""
IDLE = {
    "still": STILL.format(imports=""),
    "pad": STILL.format(imports="from gridbuild.engine import Gamepad") + 'Gamepad(loop, {"jump": ["A"]})\n',
}
IDLE_FRAMES, PLAYED_FRAMES = 20_000, 2_000
# The keys that get each game going, and keep it so.
PLAYED = {"grid-clash": ["5"], "3d-snake": [], "grid-thirty": ["KeyW", "KeyA"], "cloud-hopper": ["Enter"]}


def garbage(bench):
    root = bench.project("garbage")
    for name, code in IDLE.items():
        Folder(root / "games" / name).write({"game.toml": "", "main.py": code})
    run([GRIDBUILD, "build"], root)
    with StaticServer(root / "dist") as server:
        still, pad = (_bytes_per_frame(f"{server.url}{name}/", IDLE_FRAMES) for name in IDLE)
        played = {slug: _bytes_per_frame(f"{server.url}{slug}/", PLAYED_FRAMES, keys) for slug, keys in PLAYED.items()}
    # The smallest object has 12 bytes, so less than one is the profiler's own.
    yield Figure("garbage of an idle step and frame", f"{still:.1f} bytes", "nothing: under 1 byte", still, 1)
    rows = {"idle, with a `Gamepad`": pad} | played
    yield Table(["game", "garbage of a frame"], [[name, f"{size:,.0f} bytes"] for name, size in rows.items()])


def _bytes_per_frame(url, frames, keys=()):
    with new_page(320, 200) as page:
        page.add_init_script(FRAMES_BY_HAND)
        page.goto(url)
        page.wait_for_function("() => isRunning()", polling=50)
        # In turns, as V8 optimises in another thread.
        for turn in range(6):
            page.evaluate(f"prepare({frames}), play()")
            for key in keys if turn == 0 else ():
                page.keyboard.down(key)
        devtools = page.context.new_cdp_session(page)
        kept = {"includeObjectsCollectedByMinorGC": True, "includeObjectsCollectedByMajorGC": True}
        page.evaluate(f"prepare({frames})")
        devtools.send("HeapProfiler.startSampling", {"samplingInterval": 256, **kept})
        page.evaluate("play()")
        return _allocated(devtools.send("HeapProfiler.stopSampling")["profile"]["head"]) / frames


def _allocated(node):
    return node["selfSize"] + sum(map(_allocated, node["children"]))
