"""Every recipe of docs/kit.md is played in Chromium and under CPython. Its own test lies with those of its part."""

import re
from pathlib import Path

import pytest

from tests.kit.recipes import RECIPES, SMALL
from tests.support.blind_play import play_blindly, whole_hud


def test_every_recipe_has_a_test():
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert [name for name in RECIPES if not re.search(rf"def test_{name}(__\w+)?\(recipe", tests)] == []


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_shows_the_same_hud_in_both_runtimes(open_game, recipes, name, tmp_path):
    def opened(runtime, **options):
        return open_game(name, project=recipes, size=SMALL, runtime=runtime, **options)

    in_browser, under_cpython = opened("browser"), opened("cpython")
    assert play_blindly(under_cpython) == play_blindly(in_browser)
    in_browser.save_recording(tmp_path / "played")
    assert whole_hud(opened("cpython", recording=tmp_path / "played")) == whole_hud(in_browser)
