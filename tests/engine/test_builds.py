"""What a build checks, and leaves out, on the engine's behalf."""

import inspect
import re
from pathlib import Path

import pytest

from gridbuild import engine
from gridbuild.bundle.esbuild import TARGET
from gridbuild.project import load_project
from gridbuild.site.build import build_site

PUBLIC = {name: value for name, value in vars(engine).items() if name[0].isalpha()}
STARRED = """
Actions Asset AssetError Frame Gamepad Hud HudRows Loop Mixer Mouse Pointer Save ScreenPoint Sound Stage Steps Timer
asset_url clamp damp damp_factor dispose ease_in ease_in_out ease_out ease_out_back expose lerp lerp_angle load_json
load_model load_text load_texture loading_progress reset_saves start_sequence
"""
HEAD = """\
from dataclasses import dataclass
from gridbuild.engine import *
@dataclass
class Score:
    points: int
@dataclass
class Tree:
    branches: list["Tree"]
class Plain: ...
"""
MISTAKES = {
    'Hud().set_text("scroe", "")': "scroe",
    'Hud().set_visible("scroe", True)': "scroe",
    'Hud().set_class("scroe", "a", True)': "scroe",
    'Hud().set_variable("scroe", "--a", 1)': "scroe",
    'Hud().element(name="scroe")': "scroe",
    'Hud().on_click("scroe", print)': "scroe",
    'HudRows("scroe")': "scroe",
    'load_text("Level.txt")': "Level.txt",
    'load_json("absent.json")': "absent.json",
    'load_model("absent.glb")': "absent.glb",
    'load_texture("absent.png")': "absent.png",
    'asset_url("absent.png")': "absent.png",
    'Sound(Mixer(), "absent.wav")': "absent.wav",
}
UNSAVEABLE = {
    'Save("a", Plain())': "`Plain` cannot be saved",
    'Save("a", Tree([]))': "contains itself",
    'Save("a", [Score(1)])': "write `Save[list[Score]](...)`",
    'Save("a", {1: 2})': "write `Save[dict[int, int]](...)`",
}
SMALLEST = """\
from gridbuild.engine import Loop, Stage
from gridbuild.three import PerspectiveCamera, Scene
Stage(Scene(), PerspectiveCamera()).run(Loop())
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("builds")
    games = {"mistakes": HEAD + "\n".join(MISTAKES), "unsaveable": HEAD + "\n".join(UNSAVEABLE), "smallest": SMALLEST}
    for name, code in games.items():
        folder = root / "games" / name
        (folder / "assets").mkdir(parents=True)
        files = {"game.toml": "", "main.py": code, "hud.html": '<p data-hud="score"></p>', "assets/level.txt": "#"}
        for path, text in files.items():
            (folder / path).write_text(text, encoding="utf-8")
    return {game.game.name: game for game in build_site(load_project(root)).games}


@pytest.mark.parametrize(("game", "lines"), [("mistakes", MISTAKES), ("unsaveable", UNSAVEABLE)])
def test_each_mistake_is_a_build_error_at_its_line(built, game, lines):
    said = {error.line: f"{error.message} {error.hint}" for error in built[game].diagnostics}
    for line, (code, words) in enumerate(lines.items(), HEAD.count("\n") + 1):
        assert words in said.get(line, ""), code


def test_a_game_carries_no_optional_part_that_it_does_not_use(built):
    game = built["smallest"]
    script = game.files[game.script].decode()
    assert "webglcontextlost" in script
    traces = ["AudioContext", "localStorage", "getGamepads", "requestPointerLock", "glTF", "data-field", "data-hud"]
    assert [trace for trace in [*traces, "gridbuild-loading"] if trace in script] == []


def test_a_game_needs_no_newer_browser_than_the_readme_states(built, pytestconfig):
    readme = (pytestconfig.rootpath / "README.md").read_text(encoding="utf-8")
    stated = re.search(r"Chrome (\d+), Firefox (\d+), Safari ([\d.]+) or later", readme)
    assert "--target=chrome{0},firefox{1},safari{2},ios{2}".format(*stated.groups()) == TARGET
    game = built["smallest"]
    assert "static{" not in game.files[game.script].decode()
    # esbuild cannot rewrite a regular expression or supply a method.
    newer = r"\(\?<[=!]|\.(?:toSorted|toReversed|toSpliced|groupBy|isWellFormed|toWellFormed|withResolvers)\("
    package = Path(engine.__file__).parents[1]
    ours = [*(package / "runtime").rglob("*.js"), *(package / "engine").rglob("*.js")]
    assert [path.name for path in ours if re.search(newer, path.read_text(encoding="utf-8"))] == []


def test_a_star_import_binds_no_new_name_that_could_replace_one_of_a_game():
    assert engine.__all__ == STARRED.split()


def test_the_manual_names_everything_public(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "engine.md").read_text(encoding="utf-8")
    classes = [value for value in PUBLIC.values() if isinstance(value, type)]
    names = {*PUBLIC, *(name for each in classes for name in vars(each) if not name.startswith("_"))}
    assert sorted(name for name in names if not re.search(rf"`[^`\n]*\b{name}\b[^`\n]*`", manual)) == []


def test_the_manual_marks_what_must_be_passed_by_keyword(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "engine.md").read_text(encoding="utf-8")
    methods = [pair for each in PUBLIC.values() if isinstance(each, type) for pair in vars(each).items()]
    unmarked = []
    for name, value in [*PUBLIC.items(), *methods]:
        function = value.__init__ if isinstance(value, type) else value
        if inspect.isfunction(function) and not name.startswith("_"):
            for keyword in inspect.getfullargspec(function).kwonlyargs:
                if not re.search(rf"`{name}\([^`]*\*, [^`]*{keyword}=", manual):
                    unmarked.append(f"{name}: {keyword}")
    assert unmarked == []
