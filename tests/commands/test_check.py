import os
import re
import subprocess
from pathlib import Path

from tests.support.serving import GRIDBUILD
from tests.support.small_games import write_game

REPOSITORY = Path(__file__).parents[2]


def check(project, *arguments, **settings):
    command = [GRIDBUILD, "check", *arguments]
    return subprocess.run(command, cwd=project, env=os.environ | settings, capture_output=True, encoding="utf-8")


def test_the_repositorys_games_pass():
    done = check(REPOSITORY, "--seed", "1")
    assert (done.returncode, done.stderr) == (0, "")
    slugs = {"grid_clash": "grid-clash", "snake_3d": "3d-snake", "grid_thirty": "grid-thirty"}
    for name, slug in (slugs | {"cloud_hopper": "cloud-hopper"}).items():
        assert re.search(rf"(?m)^{name} +[\d.]+ [kM]B +\d+  ok$", done.stdout)
        for size in ("desktop", "portrait", "landscape"):
            assert f"Playing {name} at {size} size" in done.stdout
            assert (REPOSITORY / ".gridbuild" / "check" / f"{slug}-{size}.png").read_bytes().startswith(b"\x89PNG")


def test_faults_give_status_1_and_the_command_that_repeats_them(tmp_path):
    write_game(tmp_path, "crash", "loop.after(0.5, lambda: 1 // len(cube.children))")
    write_game(tmp_path, "broken", "cube.positon.x = 1")
    done = check(tmp_path)
    seed = re.search(r"Seed (\d+)", done.stdout)[1]
    assert done.returncode == 1
    assert "games/broken/main.py:12:1: error: " in done.stderr
    assert "crash (desktop, portrait, landscape): uncaught exception:\n    Traceback" in done.stderr
    assert done.stderr.count("ZeroDivisionError") == 1
    assert f"`gridbuild check crash --seed {seed}`" in done.stderr
    assert re.search(r"(?m)^broken .* does not build\ncrash .* 1 fault$", done.stdout)
    assert (tmp_path / ".gridbuild" / "check" / "crash-desktop.png").exists()
    assert not (tmp_path / "dist").exists()


def test_without_a_browser_it_says_how_to_get_one(tmp_path):
    write_game(tmp_path, "cube")
    done = check(tmp_path, GRIDBUILD_BROWSER=str(tmp_path / "nothing"))
    assert done.returncode == 1
    assert "playwright install chromium" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_bad_timeout_is_refused(tmp_path):
    write_game(tmp_path, "cube")
    done = check(tmp_path, GRIDBUILD_TIMEOUT="soon")
    assert (done.returncode, done.stderr.splitlines()[0]) == (1, "error: GRIDBUILD_TIMEOUT is 'soon'")
