"""Recordings that are made in real time, by a development page, `check` or a player, and `gridbuild replay`."""

import re
import subprocess
import sys

import pytest

from tests.recording.conftest import write_busy_game
from tests.support.projects import Folder
from tests.support.serving import GRIDBUILD, Served, Terminal
from tests.support.small_games import write_game

PAD = "{ id: 'pad', mapping: 'standard', axes: [-0.7123456, 0], buttons: [] }"
CONNECT_PAD = f"Navigator.prototype.getGamepads = () => [performance.now() % 600 < 300 ? {PAD} : null]"


def log_of(page):
    return page.locator("[data-hud=log]").text_content()


def play(page):
    page.locator("[data-hud=log]:has-text('Cave')").wait_for()
    page.keyboard.press("Space")
    page.locator("[data-hud=log]:has-text('timer')").wait_for()
    page.mouse.move(300, 340)
    page.mouse.down()
    page.mouse.move(200, 330, steps=5)
    page.mouse.up()
    page.locator("[data-hud=name]").press_sequentially("é😀")
    page.locator("[data-hud=label]").click()
    page.set_viewport_size({"width": 400, "height": 320})
    page.locator("[data-hud=log]:has-text('400x320')").wait_for()
    page.wait_for_function("() => __gridbuild__.game.stats().time > 1.5")


def replay(root, *arguments, typed=""):
    done = subprocess.run(
        [GRIDBUILD, "replay", *arguments], cwd=root, input=typed, capture_output=True, encoding="utf-8"
    )
    return done.returncode, done.stdout + done.stderr


@pytest.fixture(scope="module")
def session(tmp_path_factory, gridbuild_browser):
    """One play under `serve --watch`: F3, and then a crash."""
    root = write_busy_game(tmp_path_factory.mktemp("my recordings"))
    with (
        Served(root, "--watch") as server,
        gridbuild_browser.new_context(viewport={"width": 480, "height": 360}) as context,
    ):
        context.add_init_script(CONNECT_PAD)
        page = context.new_page()
        page.goto(f"{server.url}busy/")
        page.goto(f"{server.url}busy/?level=2")
        play(page)
        page.keyboard.press("F3")
        saved = server.expect(r"gridbuild replay (\S+)")[1]
        assert saved in page.locator("#gridbuild-notice").text_content()
        log = log_of(page)
        page.locator("[data-hud=crash]").click()
        crashed = server.expect(r"(?s)KeyError: 'gem'.*gridbuild replay (\S+)")[1]
        assert crashed in page.locator("#gridbuild-overlay .advice").text_content()
    assert saved.startswith(".gridbuild")
    return root, saved, crashed, log


@pytest.mark.parametrize("runtime", ["cpython", "browser"])
def test_f3_saves_what_a_test_can_play_on_from(session, open_game, runtime):
    root, saved, _, log = session
    game = open_game("busy", project=root, runtime=runtime, recording=root / saved)
    assert game.hud("log") == " ".join(log.split())
    assert re.match(r"run 2 \S+ \S+ \?level=2 .*é😀", log)
    before = game.stats()["time"]
    game.advance(1)
    assert game.stats()["time"] == pytest.approx(before + 1)


def test_a_crash_is_printed_with_each_frames_locals(session):
    root, _, crashed, _ = session
    status, output = replay(root, crashed)
    assert status == 1
    assert re.search(
        r"""rules.py", line 6, in take\n.*\n(.*\n)? +bag = {'coin': \d+}\n +count = 1\n +name = 'gem'""", output
    )
    assert output.endswith("KeyError: 'gem'\n")
    assert "drift" not in output
    assert "engine" not in output


def test_until_stops_earlier(session):
    root, _, crashed, _ = session
    status, output = replay(root, crashed, "--until", "0.5")
    assert (status, float(re.search(r"Stopped at (\S+) s", output)[1])) == (0, pytest.approx(0.62, abs=0.13))
    status, output = replay(root, crashed, "--until", "0.5", "--pdb", typed="p 'early', loop.time < 1\nc\np name\nq\n")
    assert re.search(r"(?s)main.py\(\d+\).*\('early', True\).*KeyError.*rules.py\(6\)take\(\).*'gem'", output), output


def test_pdb_has_the_locals_that_the_browser_had(open_game, project):
    code = """
    def divide() -> None:
        x, luck = cube.position.x, random.random()
        print(x, luck)
        print(x / (luck - luck))

    loop.on_step(lambda dt: cube.translateX(dt * actions.value("left")))
    actions.on_press("fire", divide)
    """
    write_game(project.root, "planted", code, imports="import random")
    game = open_game("planted", project=project.root, size=(200, 200), seed=11)
    game.hold("left", 0.7)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        game.press("fire")
    game.save_recording(project.root / "bug")
    _, output = replay(project.root, "bug", "--pdb", typed="p f'seen {x} {luck}'\nq\n")
    assert f"seen {game.output[0]}" in output


def test_breakpoint_stops_a_replay(open_game, project):
    write_game(
        project.root,
        "stops",
        'def fire() -> None:\n    ammo = 3\n    breakpoint()\n    print("on", ammo)\nactions.on_press("fire", fire)',
    )
    game = open_game("stops", project=project.root, size=(200, 200))
    game.press("fire")
    game.save_recording(project.root / "play")
    status, output = replay(project.root, "play", typed="!ammo = 4\nc\n")
    assert (status, "on 4" in output) == (0, True)
    assert "Traceback" not in replay(project.root, "play", typed="q\n")[1]


def test_the_page_shows_a_replay_and_keeps_the_players_saves(session, open_page):
    root, saved, _, log = session
    with Terminal(
        [GRIDBUILD, "replay", saved, "--browser"], root, {"BROWSER": f"{sys.executable} -c pass %s"}
    ) as shown:
        page = open_page(shown.expect(r"Serving (\S+)")[1])
        page.keyboard.press("Space")
        shown.expect("The replay is over.\n")
        assert log_of(page) == log
        assert page.context.storage_state()["origins"] == []


def test_a_players_crash_offers_a_file_only_if_the_game_says_so(project, open_page):
    write_busy_game(project.root, "recordings = true")
    write_game(project.root, "plain")
    with Served(project.root) as server:
        page = open_page(f"{server.url}busy/")
        play(page)
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.locator("[data-hud=crash]").click()
        with page.expect_download() as download:
            page.get_by_text("Save a recording").click()
        assert (download.value.suggested_filename, requests) == ("busy.ada-crash.json.gz", [])
    status, output = replay(project.root, download.value.path())
    assert (status, output.endswith("KeyError: 'gem'\n"), "drift" in output) == (1, True, False)
    assert "gridbuild recording" in project.linked("busy", ".js")
    assert "recording" not in project.linked("plain", ".js")


def test_check_writes_a_recording_of_each_fault(tmp_path):
    project = Folder(tmp_path)
    write_game(tmp_path, "fragile", 'actions.on_press("fire", lambda: print([1][len(scene.children)]))')
    output = project.start("check", "--seed", "1").communicate()[0]
    status, output = replay(tmp_path, re.search(r"gridbuild replay (\S+)", output)[1])
    assert (status, output.endswith("IndexError: list index out of range\n"), "drift" in output) == (1, True, False)
