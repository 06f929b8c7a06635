"""A player's recording from another browser replays under CPython."""

from pathlib import Path

import pytest
from selenium.webdriver import ActionChains

from gridbuild.project import load_project
from gridbuild.server.static import StaticServer
from gridbuild.site.build import build_site
from tests.browsers.test_games import open_game as open_page
from tests.browsers.test_games import wait_for
from tests.support.projects import copy_sources


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("recorded")
    copy_sources(Path(__file__).parents[2] / "games" / "grid_thirty", root / "games" / "grid_thirty")
    with (root / "games/grid_thirty/game.toml").open("a", encoding="utf-8") as settings:
        settings.write("recordings = true\n")
    return root


def test_a_start_in_grid_thirty(browser, root, open_game, tmp_path):
    with StaticServer(build_site(load_project(root)).files) as server:
        open_page(browser, f"{server.url}grid-thirty/")
        ActionChains(browser).key_down("w").key_down("a").perform()
        wait_for(browser, "speed", lambda text: int(text or 0) > 20)
        ActionChains(browser).key_up("w").key_up("a").perform()
        text, hud = browser.execute_script("return [__gridbuild__.recorder.text(), document.body.textContent]")
    (tmp_path / "start.json").write_text(text, encoding="utf-8")
    game = open_game("grid_thirty", project=root, runtime="cpython", recording=tmp_path / "start.json")
    assert f"{game.hud('speed')} km/h" in hud
    assert game.stats()["time"] > 0.2
