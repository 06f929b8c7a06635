"""`gridbuild serve --watch`: the wait after a save, and memory over a long session."""

import shutil
import statistics
import time

from tests.benchmarks.bench import HERE, Editor, Figure, new_page, run
from tests.support.serving import Served, Terminal

# With no graphics card, drawing a large page takes the cores that the server and the next page need.
WIDTH, HEIGHT = 320, 240
PAUSE_BETWEEN_SAVES_MS = 1500
EARLY, LATE = 10, 200


def edit(bench):
    root = bench.project("edit")
    cube = shutil.copytree(HERE / "cube", bench.cube / "edit", ignore=shutil.ignore_patterns("package*"))
    with Served(root, "--watch") as server:
        ours = _wait_after_save(bench, f"{server.url}grid-clash/", root / "games/grid_clash/rules.py")
    with Terminal([*bench.vite, "--host", "127.0.0.1"], cube) as server:
        vite = _wait_after_save(bench, server.expect(r"http://\S+")[0], cube / "rules.js")
    yield Figure("from a save to the new code running", f"{ours:.2f} s", f"Vite, a cube: {vite:.2f} s", ours / vite, 3)


def session(bench):
    root = bench.project("session")
    editor = Editor(root / "games/grid_clash/rules.py")
    megabytes = {}
    with Served(root, "--watch") as server:
        for count in range(1, LATE + 1):
            editor.save()
            server.expect("Rebuilt grid-clash")
            if count in (EARLY, LATE):
                megabytes[count] = int(run(["ps", "-o", "rss=", "-p", str(server.process.pid)])) * 1024 / 1e6
    early, late = megabytes[EARLY], megabytes[LATE]
    what = f"dev server's memory after {LATE} rebuilds"
    yield Figure(what, f"{late:.0f} MB", f"after {EARLY}: {early:.0f} MB", late / early, 1.5)


def _wait_after_save(bench, url, path):
    editor = Editor(path)
    waits = []
    with new_page(WIDTH, HEIGHT) as page:
        page.goto(url)
        for _ in range(2 * bench.turns + 1):
            page.wait_for_selector("canvas")
            page.wait_for_timeout(PAUSE_BETWEEN_SAVES_MS)
            with page.expect_console_message(lambda message, mark=editor.next_mark: message.text == mark):
                start = time.perf_counter()
                editor.save()
            waits.append(time.perf_counter() - start)
    return statistics.median(waits)
