"""For each kind of fault, a small game that has it and what the check says."""

import math
import re
from types import SimpleNamespace

import pytest

from gridbuild.project import load_project
from gridbuild.recording.file import parse_recording
from gridbuild.testing import watchdog
from gridbuild.testing.arcade import Arcade
from gridbuild.testing.inspection import inspect
from gridbuild.testing.monkey import Monkey
from tests.support.small_games import write_game

RARE_CRASH = """
shots: list[int] = []
def fire() -> None:
    shots.append(random.randrange(1000))
    if len(shots) == 3:
        raise ValueError(f"jammed at {loop.time:.2f} after {shots}")
actions.on_press("secret", fire)
"""

ENDLESS = """
def spin() -> None:
    print("spinning")
    turns = 1
    while turns:
        turns = turns % 7 + 1
loop.after(0.5, spin)
"""

NOISY_HUD = """
<img data-hud="logo" alt="" aria-hidden="true">
<img data-hud="far" alt="" aria-hidden="true">
<p class="score">Score</p> <p class="lives" data-panel>Lives</p> <p class="wide">Help</p>
<p class="late" data-hud="late" hidden>Game over</p>
"""
NOISY_CSS = """
html, body { overflow: auto; min-height: 2000px }
p { position: absolute; margin: 0; top: 10px; left: 10px }
.wide { top: 100px; width: 600px; background: #333 }
.late { top: 105px }
"""

SOUND_HUD = """
<div class="row"><p>Left</p></div> <div class="row right"><p>Right</p></div>
<p class="at" hidden>Hidden</p> <p class="at" style="opacity: 0">Faded</p> <p class="at" aria-hidden="true">*</p>
<p class="at" data-panel="ignore">Floating</p>
<div class="backdrop"><p class="at">Dialog</p></div>
<a href="../" class="link">All games</a>
"""
SOUND_CSS = """
p { margin: 0 }
.row, .at { position: absolute; inset: 0 0 auto }
.right { text-align: right }
.backdrop { position: absolute; inset: 0; background: #0004 }
.link { position: absolute; inset: 30%; pointer-events: auto }
"""


@pytest.fixture(scope="module")
def check(gridbuild_browser, tmp_path_factory):
    root = tmp_path_factory.mktemp("faulty")
    write_game(root, "sound", files={"hud.html": SOUND_HUD, "hud.css": SOUND_CSS})
    write_game(root, "crash", RARE_CRASH, imports="import random")
    write_game(root, "stillborn", "[1, 2][len(scene.children) + 1]")
    write_game(root, "endless", ENDLESS)
    write_game(root, "idle", files={"main.py": "print('no stage')"})
    write_game(
        root,
        "noisy",
        """
        cube.visible = False
        hud = Hud()
        hud.element("logo").setAttribute("src", "/logo.png")
        # The test's own server, under a name that makes it another origin.
        hud.element("far").setAttribute("src", window.location.href.replace("127.0.0.1", "localhost") + "font.png")
        actions.on_press("fire", lambda: console.error("out of ammunition"))
        loop.after(5, lambda: hud.set_visible("late", True))
        """,
        imports="from gridbuild.dom import console, window",
        files={"hud.html": NOISY_HUD, "hud.css": NOISY_CSS},
    )
    project = load_project(root)
    with Arcade(gridbuild_browser) as arcade:
        assert arcade.build(project, project.games) == []

        def check(name, seed=1):
            (game,) = project.select([name])
            return inspect(arcade, project, game, size="portrait", seed=seed, screenshot=root / f"{name}.png")

        yield check


def test_a_sound_game_has_no_faults_and_is_measured(check):
    findings = check("sound")
    assert findings.faults == []
    assert findings.draw_calls == 1
    assert 100_000 < findings.download < 200_000


def test_an_exception_is_a_python_traceback_that_its_seed_repeats(check):
    (fault,) = check("crash", seed=5).faults
    assert fault.kind == "uncaught exception"
    assert 'File "games/crash/main.py", line 17, in fire\n    raise ValueError(' in fault.detail
    assert "\nValueError: jammed at" in fault.detail
    assert check("crash", seed=5).faults == [fault]
    assert check("crash", seed=6).faults != [fault]


def test_an_exception_at_the_start_is_the_only_fault(check):
    (fault,) = check("stillborn").faults
    assert "line 12, in <module>" in fault.detail
    assert "IndexError" in fault.detail


def test_a_hang_names_the_function_that_never_returns(check, monkeypatch):
    def impatient_play(monkey, play=Monkey.play):
        # Time runs out once the game is in its loop, so that a slow machine is not taken for the hang.
        clock = SimpleNamespace(monotonic=lambda: math.inf if monkey._game.output else 0)
        monkeypatch.setattr(watchdog, "time", clock)
        return play(monkey)

    monkeypatch.setattr(Monkey, "play", impatient_play)
    findings = check("endless")
    (fault,) = findings.faults
    assert parse_recording(findings.recording.encode(), "it").crash == "the game hangs"
    assert fault.kind == "game hangs"
    assert 'File "games/endless/main.py"' in fault.detail
    assert "in spin" in fault.detail


def test_a_game_with_no_stage_has_a_blank_canvas(check):
    assert list(map(str, check("idle").faults)) == [
        "blank canvas: the page has no canvas; make a Stage and call its run()"
    ]


def test_one_fault_hides_no_other(check):
    faults = [re.sub(r":\d+/\S*/", "/", str(fault)).partition("; ")[0] for fault in check("noisy").faults]
    assert sorted(faults) == [
        "blank canvas: every frame drawn was all one color",
        "console error: out of ammunition",
        "cross-origin request: http://localhost/font.png "
        "(put the file under the game's assets/, or name a server in `connect` in game.toml)",
        "failed request: /logo.png (status 404)",
        "page scrolls: its content is 390x2000 pixels in a window of 390x844",
        'panel leaves the viewport: <p class="wide"> at the right',
        'panels overlap: <p class="score"> and <p class="lives">',
        'panels overlap: <p class="wide"> and <p data-hud="late">',
    ]
