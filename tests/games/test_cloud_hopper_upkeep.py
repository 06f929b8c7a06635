"""What the repository holds its platformer to, beyond the tests that `new --template` copies."""

import gc
import shutil
import subprocess
import sys
import wave
from array import array

from tests.support.manual import REPOSITORY
from tests.support.projects import copy_sources

GAME = REPOSITORY / "games/cloud_hopper"
SMALL = (320, 240)


def visit(game, inside=lambda: None):
    """Enters the first level, pauses, and quits to the title."""
    game.press("Enter")
    game.advance(0.2)
    inside()
    for key in ("Escape", "ArrowUp", "Enter"):
        game.press(key)


def test_fifty_visits_leave_no_geometry_texture_or_listener(open_game):
    game = open_game("cloud_hopper", size=SMALL)
    devtools = game.page.context.new_cdp_session(game.page)
    # A sound keeps its listeners until it has been heard out, which takes real time.
    game.page.evaluate("() => { AudioBufferSourceNode.prototype.addEventListener = () => {}; }")
    game.advance(0.1)

    def counts():
        stats = game.stats()
        devtools.send("HeapProfiler.collectGarbage")
        counters = devtools.send("Memory.getDOMCounters")
        return stats["geometries"], stats["textures"], counters["jsEventListeners"], counters["nodes"]

    inside = []
    visit(game, lambda: inside.extend(counts()))
    before = counts()
    assert inside[0] > before[0] and inside[1] > before[1]
    for number in range(50):
        # Only what is drawn reaches the graphics card, and drawing in software is slow.
        visit(game, game.stats if number % 10 == 0 else lambda: None)
    assert game.visible("title")
    assert counts() == before


def test_visits_leave_no_handler_timer_or_solid(open_game):
    game = open_game("cloud_hopper", size=SMALL, runtime="cpython")
    handle = type(game.main.loop.on_step(lambda dt: None)).__base__
    game.advance(0.1)

    def alive():
        gc.collect()
        return sorted(
            type(each).__name__ for each in gc.get_objects() if handle in type(each).__mro__ and not each.done
        )

    inside = []
    visit(game, lambda: inside.extend(alive()))
    before = alive()
    assert {"Solid", "Character", "Trigger", "FollowCamera"} <= set(inside) - set(before)
    assert inside.count("Timer") > before.count("Timer")
    for _ in range(3):
        visit(game)
    assert alive() == before


def test_it_has_no_javascript_and_uses_only_public_names():
    assert [path.name for path in GAME.rglob("*") if path.suffix in (".js", ".mjs", ".pyi")] == []
    assert [path.name for path in GAME.rglob("*.py") if b"._" in b"".join(_imports(path))] == []


def _imports(path):
    return [line for line in path.read_bytes().splitlines() if line.startswith(b"from gridbuild")]


def test_the_assets_are_what_the_tools_write(tmp_path):
    copy_sources(GAME / "tools", tmp_path / "game/tools")
    made = tmp_path / "game/assets"
    (made / "sounds").mkdir(parents=True)
    subprocess.run([sys.executable, "-m", "game.tools"], cwd=tmp_path, check=True)
    shutil.copytree(GAME / "assets/levels", made / "levels")
    names = sorted(path.relative_to(made) for path in made.rglob("*.*"))
    assert names == sorted(path.relative_to(GAME / "assets") for path in (GAME / "assets").rglob("*.*"))
    for name in names:
        if name.suffix == ".wav":
            # The last digit of a sine differs between systems.
            ours, theirs = _samples(made / name), _samples(GAME / "assets" / name)
            assert max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) <= 1, name
        else:
            assert (made / name).read_bytes() == (GAME / "assets" / name).read_bytes(), name


def _samples(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))
