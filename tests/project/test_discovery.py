"""Finding a project, and which of its folders are games."""

import pytest

from gridbuild.project import find_project, load_project
from gridbuild.support.diagnostics import GridbuildError


def test_a_game_needs_a_main_module(project):
    project.write({"games/lost/game.toml": "", "games/lost/Main.py": ""})
    assert "games/lost/game.toml:1:1: error: games/lost has a game.toml but no main.py" in project.fail("build")


def test_strays_in_games_are_no_games(project):
    project.game("real").game(".backup")
    project.write({"games/notes.txt": "", "games/old stuff/main.py": "not python", "games/odd/game.toml/x": ""})
    assert "Built 1 game" in project.succeed("build")
    assert "games/old stuff is not a game, because it has no game.toml" in project.fail("build", "old stuff")


@pytest.mark.parametrize("name", ["HUD.html", "Hud.css", "Assets/a.txt"])
def test_a_name_that_only_some_disks_would_find_is_an_error(project, name):
    [fault] = load_project(project.game("one", {name: ""}).root).games[0].diagnostics
    assert fault.hint == f'rename it to "{name.partition("/")[0].lower()}"'


def test_the_project_is_the_nearest_folder_upward(project):
    project.game("outer").write({"inner/games/one/game.toml": "", "inner/deep/er/file": ""})
    assert find_project(project.root / "inner/deep/er").root == project.root / "inner"
    assert find_project(project.root / "games/outer").root == project.root


def test_outside_a_project_the_message_says_how_to_start_one(project):
    assert "gridbuild new" in project.fail("build")


def test_a_game_is_named_by_folder_or_slug(project):
    found = load_project(project.game("snake_3d", {"game.toml": 'slug = "3d-snake"'}).game("other").root)
    assert [game.name for game in found.select(["3d-snake", "snake_3d", "games/snake_3d/"])] == ["snake_3d"]
    with pytest.raises(GridbuildError, match='did you mean "snake_3d"'):
        found.select(["snak_3d"])


@pytest.mark.parametrize("name", ["Game.toml", "game.TOML", "game.toml.txt", "game.toml.toml", "game.toml "])
def test_settings_under_a_name_that_is_nearly_right_do_not_hide_the_game(project, name):
    output = project.game("one").write({f"games/two/{name}": "", "games/two/main.py": ""}).fail("build")
    assert f"games/two/{name}:1:1: error" in output
    assert 'rename it to "game.toml"' in output


def test_a_hud_with_a_hidden_suffix_gets_a_warning_and_a_spare_copy_none(project):
    output = project.game("one", {"hud.html.txt": "", "game.toml.txt": ""}).succeed("build")
    assert output.count("warning: ") == 1
    assert 'rename it to "hud.html"' in output


@pytest.mark.parametrize("name", ["rules.PY", "rules.py.txt"])
def test_a_module_with_the_wrong_suffix_is_named(project, name):
    output = project.game("one", {"main.py": "from .rules import SPEED\n", name: "SPEED = 1\n"}).fail("build")
    assert f"rename {name} to rules.py" in output
