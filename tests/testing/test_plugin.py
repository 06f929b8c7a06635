"""The plugin in a user's project, where pytest finds it with no configuration."""

import subprocess
import sys

import pytest

from gridbuild.support.diagnostics import GridbuildError
from gridbuild.testing import browser
from tests.support.inner_pytest import run_pytest
from tests.support.small_games import write_game

TESTS = """
import gridbuild.site.build

builds = []
build_site = gridbuild.site.build.build_site
gridbuild.site.build.build_site = lambda *arguments: builds.append(1) or build_site(*arguments)

def test_logic():
    assert sorted("ba") == ["a", "b"]

def test_wrong(open_game):
    assert open_game("toy", size=(200, 200)).stats()["draw_calls"] == 2

def test_crash(open_game):
    open_game("toy", size=(200, 200)).press("Space")

def test_unnoticed_crash(open_game):
    open_game("toy", size=(200, 200)).page.keyboard.press("Space")

def test_built_once(open_game):
    open_game("toy", size=(200, 200))
    assert len(builds) == 1

def test_misspelt(open_game):
    open_game("toi")

def test_broken(open_game):
    open_game("broken")
"""


@pytest.fixture
def project(tmp_path):
    write_game(tmp_path, "toy", 'actions.on_press("fire", lambda: int("many"))')
    write_game(tmp_path, "broken", "cube.positon.x = 1")
    (tmp_path / "test_toy.py").write_text(TESTS, encoding="utf-8")
    return tmp_path


def test_failures_show_python_tracebacks_and_keep_screenshots(project):
    run = run_pytest(project)
    assert [name for name, outcome in run.outcomes.items() if outcome != "failure"] == ["test_logic", "test_built_once"]
    assert run.outcomes["test_built_once"] == "passed"
    for name in ("test_crash", "test_unnoticed_crash"):
        assert 'File "games/toy/main.py", line 12' in run.messages[name]
        assert "ValueError: " in run.messages[name]
    assert "did you mean" in run.messages["test_misspelt"].lower()
    assert run.messages["test_broken"].startswith("games/broken/main.py:12:1: error: ")

    pictures = sorted((project / ".gridbuild" / "failures").iterdir())
    assert [path.name.partition("-")[0] for path in pictures] == ["test_crash", "test_unnoticed_crash", "test_wrong"]
    assert all(path.name in run.output for path in pictures)


def test_without_a_browser_its_tests_fail_and_logic_still_runs(project):
    run = run_pytest(project, "-k", "logic or wrong", GRIDBUILD_BROWSER=str(project / "nothing"))
    assert run.outcomes == {"test_logic": "passed", "test_wrong": "failure"}
    assert "playwright install chromium" in run.messages["test_wrong"]


def test_with_no_browser_anywhere_the_message_says_how_to_get_one(tmp_path):
    script = (
        "from gridbuild.testing import browser\nbrowser.find_browser = lambda: None\nbrowser.open_browser().__enter__()"
    )
    script = f"import os\nos.environ['PLAYWRIGHT_BROWSERS_PATH'] = {str(tmp_path)!r}\n{script}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert "GridbuildError: no browser was found\nhint: install Chromium" in done.stderr


def test_without_playwright_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "playwright.sync_api", None)
    with pytest.raises(GridbuildError, match="pip install playwright"), browser.open_browser():
        pass


def test_an_unrelated_project_loads_nothing_but_the_plugin_itself(tmp_path):
    (tmp_path / "test_other.py").write_text(
        "import sys\n"
        "IMPORTER = ['gridbuild.bridge', 'gridbuild.bridge.importer']\n"
        "def test_modules():\n"
        "    ours = [name for name in sys.modules if name.startswith(('gridbuild', 'playwright', 'mypy', 'jinja2'))]\n"
        "    assert sorted(ours) == ['gridbuild', 'gridbuild._pytest_plugin', *IMPORTER]\n",
        encoding="utf-8",
    )
    run = run_pytest(tmp_path)
    assert run.outcomes == {"test_modules": "passed"}, run.output
