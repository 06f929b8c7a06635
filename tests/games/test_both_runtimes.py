"""The shipped games under CPython, beside themselves in Chromium."""

import random

import pytest

from games.grid_thirty.rules import Race
from tests.games.drivers import play_race
from tests.support.blind_play import play_blindly, whole_hud


@pytest.mark.parametrize("size", ["desktop", "portrait"])
@pytest.mark.parametrize("name", ["grid_clash", "snake_3d", "grid_thirty"])
def test_the_same_input_gives_the_same_hud(open_game, name, size, tmp_path):
    in_browser, under_cpython = (open_game(name, seed=3, size=size, runtime=each) for each in ("browser", "cpython"))
    assert play_blindly(under_cpython) == play_blindly(in_browser)
    assert under_cpython.stats()["draw_calls"] == in_browser.stats()["draw_calls"]
    under_cpython.save_recording(tmp_path / "played")
    assert whole_hud(open_game(name, recording=tmp_path / "played")) == whole_hud(in_browser)


def test_a_tile_is_clicked_in_the_world(open_game):
    game = open_game("grid_clash", runtime="cpython")
    game.click((0, 0, 0))
    assert (game.read("board"), game.hud("status")) == ("....X....", "CPU is thinking...")
    game.click("restart")
    assert not any(game.main.clash.board.cells)


def test_a_lap_recorded_in_chromium_replays_under_cpython(open_game, tmp_path):
    random.seed(0)
    race, game = Race(), open_game("grid_thirty")
    play_race(game, race, until=lambda: race.lap == 2)
    game.save_recording(tmp_path / "lap")
    replayed = open_game("grid_thirty", runtime="cpython", recording=tmp_path / "lap")
    assert (replayed.hud("lap"), replayed.hud("place")) == ("2/3", game.hud("place"))
    assert replayed.main.game.race.player.pose.x == pytest.approx(game.read("poses")[0]["x"], abs=1e-9)
