"""`gridbuild serve --watch`: the wait after a save, at two sizes of game, and memory over a long session."""

import shutil
import statistics
import time

from tests.benchmarks.bench import HERE, Editor, Figure, new_page, run, seconds
from tests.support.dev_games import write
from tests.support.large_games import large_game
from tests.support.serving import GRIDBUILD, Served, Terminal
from tests.support.untyped import stripped

# With no graphics card, drawing a large page takes the cores that the server and the next page need.
WIDTH, HEIGHT = 320, 240
PAUSE_BETWEEN_SAVES_MS = 1500
EARLY, LATE = 10, 200
SMALL, LARGE = 3000, 30_000
# Each is a file, a text in it, what takes its place in save number N, and what the page then says.
CONSTANT = "rules.py", "LAPS = 3", "LAPS = {}", "/{}"
BODY = "rules.py", 'return f"{number}{suffix}"', 'return f"{{number}}{{suffix}} {}"', " {}"
REGION = "region5.py", "return 0", "return {}", "mark {}"
NEW_FUNCTION = "region5.py", "return 0", "return later{0}()\n\n\ndef later{0}() -> int:\n    return {0}", "mark {}"
_REPORT_HUD = """new MutationObserver((changes) => changes.forEach(({ target }) => console.debug(target.textContent)))
    .observe(document.getElementById("hud"), { subtree: true, childList: true, characterData: true })"""


def edit(bench):
    root, bare = bench.project("edit"), bench.project("edit-untyped")
    for module in bare.glob("games/grid_thirty/*.py"):
        module.write_text(stripped(module.read_text(encoding="utf-8")), encoding="utf-8")
    cube = shutil.copytree(HERE / "cube", bench.cube / "edit", ignore=shutil.ignore_patterns("package*"))
    with Terminal([*bench.vite, "--host", "127.0.0.1"], cube) as server:
        vite = _wait_after_save(bench, server.expect(r"http://\S+")[0], cube / "rules.js")

    def beside_vite(what, ours, limit):
        return Figure(f"from a save to {what}", f"{ours:.2f} s", f"Vite, a cube: {vite:.2f} s", ours / vite, limit)

    with Served(root, "--watch") as server:
        url, game = f"{server.url}grid-thirty/", root / "games/grid_thirty"
        yield beside_vite("a new constant in play", _wait_for_patch(bench, url, game, *CONSTANT), 1)
        yield beside_vite("a new body in play", _wait_for_patch(bench, url, game, *BODY), 2)
        ours = _wait_after_save(bench, f"{server.url}grid-clash/", root / "games/grid_clash/rules.py")
        yield beside_vite("a new top level running", ours, 3)
    with Served(bare, "--watch") as server:
        # Stripping has written the module's strings anew.
        edit = [text.replace('"', "'") for text in BODY]
        ours = _wait_for_patch(bench, f"{server.url}grid-thirty/", bare / "games/grid_thirty", *edit)
        yield beside_vite("a new body, without annotations", ours, 3)


def large(bench):
    colds, waits, replays = [], [], []
    for lines in (SMALL, LARGE):
        root = bench.scratch / f"lines-{lines}"
        game = write(root / "games/large", large_game(lines))
        # The first build of all also fills the user's cache.
        colds.append(min(_cold_build(root) for _ in range(2)))
        with Served(root, "--watch") as server:
            waits.append(_wait_for_patch(bench, f"{server.url}large/", game, *REGION))
            replays.append(_wait_for_patch(bench, f"{server.url}large/", game, *NEW_FUNCTION))
    rows = [("a new body in play", waits, 3), ("a new function running", replays, 10), ("a cold build", colds, 10)]
    for what, (small, ours), limit in rows:
        yield Figure(f"{what} at {LARGE:,} lines", f"{ours:.2f} s", f"at {SMALL:,}: {small:.2f} s", ours / small, limit)


def session(bench):
    root = bench.project("session")
    name, old, new, _ = BODY
    path = root / "games/grid_thirty" / name
    text, megabytes = path.read_text(encoding="utf-8"), {}
    with Served(root, "--watch") as server, new_page(WIDTH, HEIGHT) as page:
        page.goto(f"{server.url}grid-thirty/?fresh")
        for count in range(1, LATE + 1):
            # Every fifth save adds a class, which takes a new build and a reload. The others are patches.
            added = f"\n\nclass Added{count // 5}: ...\n"
            path.write_text(text.replace(old, new.format(count)) + added, encoding="utf-8")
            server.expect("Rebuilt grid-thirty")
            page.wait_for_timeout(1000 if count % 5 == 0 else 50)
            if count in (EARLY, LATE):
                megabytes[count] = int(run(["ps", "-o", "rss=", "-p", str(server.process.pid)])) * 1024 / 1e6
    early, late = megabytes[EARLY], megabytes[LATE]
    what = f"dev server's memory after {LATE} edits"
    yield Figure(what, f"{late:.0f} MB", f"after {EARLY}: {early:.0f} MB", late / early, 1.5)


def _cold_build(root):
    shutil.rmtree(root / ".gridbuild", ignore_errors=True)
    return seconds(run, [GRIDBUILD, "build"], root)


def _wait_for_patch(bench, url, game, name, old, new, effect):
    text, waits = (game / name).read_text(encoding="utf-8"), []
    with new_page(WIDTH, HEIGHT) as page:
        page.goto(url)
        page.evaluate(_REPORT_HUD)
        for number in range(11, 12 + 2 * bench.turns):
            page.wait_for_timeout(PAUSE_BETWEEN_SAVES_MS)
            mark = effect.format(number)
            with page.expect_console_message(lambda message, mark=mark: message.text.endswith(mark), timeout=120_000):
                start = time.perf_counter()
                (game / name).write_text(text.replace(old, new.format(number)), encoding="utf-8")
            waits.append(time.perf_counter() - start)
    (game / name).write_text(text, encoding="utf-8")
    return statistics.median(waits)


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
