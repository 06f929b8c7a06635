"""`gridbuild new`: the names that it makes, and the files that it leaves alone."""

import re
import subprocess
import sys

import pytest

from gridbuild.project import load_project
from tests.support.projects import snapshot


@pytest.mark.parametrize(
    ("typed", "name", "slug", "title"),
    [
        ("My Game", "my_game", "my-game", "My Game"),
        ("star_catcher", "star_catcher", "star-catcher", "Star Catcher"),
        ("3D Café!", "game_3d_cafe", "3d-cafe", "3D Café!"),
        ("class", "game_class", "class", "Class"),
        ("static", "static_game", "static-game", "Static"),
        ('Tom\'s "$name" <b>', "toms_name_b", "toms-name-b", 'Tom\'s "$name" <b>'),
        ("Змейка", "змейка", "змейка", "Змейка"),
    ],
)
def test_new_makes_a_valid_name(project, typed, name, slug, title):
    project.succeed("new", typed)
    [game] = load_project(project.root).games
    assert (game.name, game.slug, game.title, game.diagnostics) == (name, slug, title, ())
    assert game.id != slug


@pytest.mark.parametrize("typed", ["", "!!!", "../up", "a\\b", "a\nb", "x" * 300, "One", "taken", "tested"])
def test_new_refuses_and_writes_nothing(project, typed):
    project.game("one").game("two", {"game.toml": 'slug = "taken"'}).write({"tests/test_tested.py": "mine"})
    before = snapshot(project.root)
    project.fail("new", typed)
    assert snapshot(project.root) == before


def test_new_leaves_no_half_game_behind(project):
    project.write({"tests": "a file in the way"}).fail("new", "one")
    assert [path.name for path in project.root.iterdir()] == ["tests"]


def test_new_keeps_a_users_settings_and_its_tests_still_import(project):
    mine = {"pyproject.toml": b'[project]\nname = "mine"\n', ".gitignore": b"mine\n"}
    project.write(mine).succeed("new", "one")
    assert snapshot(project.root).items() > mine.items()
    command = [sys.executable, "-P", "-m", "pytest", "-k", "paddle_stops"]
    assert b"1 passed" in subprocess.run(command, cwd=project.root, capture_output=True).stdout


def test_the_platformer_template_is_a_game_of_the_users_own_whose_tests_pass(project):
    project.succeed("new", "Renard Agile", "--template", "platformer")
    [game] = load_project(project.root).games
    assert (game.name, game.slug, game.title, game.diagnostics) == ("renard_agile", "renard-agile", "Renard Agile", ())
    files = snapshot(project.root)
    assert [name for name, data in files.items() if re.search(rb"cloud.hopper", data, re.IGNORECASE)] == []
    assert files["games/renard_agile/assets/fox.glb"].startswith(b"glTF")
    command = [sys.executable, "-P", "-m", "pytest", "-k", "a_fall_costs or pause_stops"]
    assert b"2 passed" in subprocess.run(command, cwd=project.root, capture_output=True).stdout


def test_pip_can_install_a_new_project_as_some_hosts_try_to(project):
    project.succeed("new", "one")
    project.write({"site_template/index.css": ""})
    # pip's first step, which is the one that fails on folders that it takes for packages.
    code = "from setuptools import build_meta; build_meta.get_requires_for_build_wheel()"
    done = subprocess.run([sys.executable, "-c", code], cwd=project.root, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
