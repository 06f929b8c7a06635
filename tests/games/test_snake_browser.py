import math
import random
from itertools import count, pairwise

import pytest

from games.snake_3d.grid import Direction
from games.snake_3d.rules import MOVE_SECONDS, READY_SECONDS, Round
from tests.games.drivers import SNAKE_KEYS, STEP, play_snake
from tests.support.canvas import color_at

NORTH, SOUTH, WEST, EAST, UP, DOWN = Direction
ARROWS = {**SNAKE_KEYS, NORTH: "ArrowUp", SOUTH: "ArrowDown", WEST: "ArrowLeft", EAST: "ArrowRight"}
PAD = {NORTH: "↑", SOUTH: "↓", WEST: "←", EAST: "→", UP: "+", DOWN: "\N{MINUS SIGN}"}
START = [[0, 0, 3], [0, 0, 4], [0, 0, 5]]


def wait_until_ready(game):
    """Stop half a move before the first one, so that each `advance(MOVE_SECONDS)` from here makes one move."""
    game.advance(READY_SECONDS - MOVE_SECONDS / 2)


def steer_every_way(game, steer):
    wait_until_ready(game)
    for direction in (WEST, UP, SOUTH, EAST, UP, NORTH, WEST, WEST, DOWN):
        before = game.read("cells")[0]
        steer(direction)
        game.advance(MOVE_SECONDS)
        assert tuple(new - old for new, old in zip(game.read("cells")[0], before, strict=True)) == direction.value


@pytest.mark.parametrize("keys", [SNAKE_KEYS, ARROWS], ids=["letters", "arrows"])
def test_keys_steer_along_the_world_axes(open_game, keys):
    game = open_game("snake_3d")
    steer_every_way(game, lambda direction: game.press(keys[direction]))


def test_the_pad_steers_and_fwd_drops_a_queued_turn(open_game):
    game = open_game("snake_3d", size="portrait")
    steer_every_way(game, lambda direction: game.tap(PAD[direction]))
    x, y, z = game.read("cells")[0]
    game.tap(PAD[WEST])
    game.tap("FWD")
    game.advance(MOVE_SECONDS)
    assert game.read("cells")[0] == [x, y - 1, z]


@pytest.mark.parametrize("how", ["key", "click", "tap"])
def test_pause_stops_the_snake_until_it_is_resumed(open_game, how):
    game = open_game("snake_3d", size="landscape" if how == "tap" else "desktop")
    toggle = {
        "key": lambda: game.press("Space"),
        "click": lambda: game.click("pause"),
        "tap": lambda: game.tap("pause"),
    }
    wait_until_ready(game)
    toggle[how]()
    game.press("KeyA")
    game.advance(5)
    assert (game.read("cells"), game.hud("pause"), game.hud("notice")) == (START, "Resume", "Paused")
    toggle[how]()
    game.advance(MOVE_SECONDS)
    assert (game.read("cells")[0], game.hud("pause"), game.hud("notice")) == ([0, 0, 2], "Pause", "")


def test_restart_resumes_a_paused_game_and_space_does_not_press_it_again(open_game):
    game = open_game("snake_3d")
    game.advance(2)
    game.press("Space")
    game.click("Restart")
    assert (game.read("cells"), game.hud("pause"), game.hud("notice")) == (START, "Pause", "Get ready")
    game.advance(2)
    game.press("Space")
    assert (game.read("cells")[0], game.hud("pause")) == ([0, 0, 0], "Resume")


@pytest.mark.parametrize("size", ["desktop", "portrait", "landscape"])
def test_the_hud_fits_from_the_start_to_game_over_and_play_again(open_game, size):
    game = open_game("snake_3d", size=size)
    assert game.page.locator(".top").inner_text().split("\n\n") == ["3D SNAKE", "Score 0", "Arrow keys / WASD + Q/E"]
    assert game.page.locator(".help").is_visible() == (size == "desktop")
    assert game.layout_faults() == []

    game.advance(5)
    game.press("Space")
    assert (game.hud("game-over"), game.hud("pause")) == ("Game Over Score 0 Play again", "Pause")
    assert game.read("cells")[0] == [0, 0, -6]
    assert game.layout_faults() == []

    (game.click if size == "desktop" else game.tap)("Play again")
    assert (game.visible("game-over"), game.read("cells")) == (False, START)
    game.advance(2)
    assert game.read("cells")[0] == [0, 0, 0]


def test_twenty_foods_end_exactly_as_under_cpython_with_no_more_draw_calls(open_game):
    game = open_game("snake_3d", seed=7, size=(480, 360))
    calls_at_the_start = game.stats()["draw_calls"]
    random.seed(7)
    round_ = Round()
    play_snake(game, round_, until=lambda: round_.score == 20)
    assert game.read("cells") == [list(cell) for cell in round_.snake.cells]
    assert (game.read("food"), game.hud("score")) == (list(round_.food), "Score 20")
    assert game.stats()["draw_calls"] <= calls_at_the_start

    round_.update(5)
    game.advance(5)
    assert game.hud("final-score") == f"Score {round_.score}"
    game.click("Play again")
    assert (game.hud("score"), game.read("food")) == ("Score 0", list(Round().food))


def test_fifty_restarts_hold_no_more_than_one(open_game):
    game = open_game("snake_3d", size=(160, 120))

    def restart_and_count():
        game.press("restart")
        stats = game.stats()
        return stats["geometries"], stats["textures"]

    first = restart_and_count()
    assert [restart_and_count() for _ in range(49)][-1] == first


def test_the_edges_name_the_keys_that_turn_that_way(open_game):
    game = open_game("snake_3d")
    wait_until_ready(game)
    for key, edges in [("KeyW", "QEAD"), ("KeyQ", "SWAD"), ("KeyD", "QEWS"), ("KeyE", "DAWS")]:
        game.press(key)
        game.advance(MOVE_SECONDS)
        assert "".join(game.hud(f"turn-{edge}")[0] for edge in ("top", "bottom", "left", "right")) == edges


def test_the_camera_swings_smoothly_through_a_loop(open_game):
    game = open_game("snake_3d")
    wait_until_ready(game)
    views = [game.read("camera")]
    assert views[0]["eye"] == pytest.approx([0, 1.2, 2.95])
    for key in ("KeyQ", "KeyS", "KeyE", "KeyW"):
        game.press(key)
        for _ in range(11):
            game.advance(2 * STEP)
            views.append(game.read("camera"))
    assert not game.visible("game-over")
    for before, after in pairwise(views):
        assert math.dist(before["up"], after["up"]) < 0.6
        assert math.dist(before["eye"], after["eye"]) < 0.8
    assert min(view["up"][1] for view in views) > -0.01  # never upside down


def seed_with_food(is_wanted):
    for seed in count():
        random.seed(seed)
        if is_wanted(Round().food):
            return seed


@pytest.mark.parametrize(
    ("food", "on_screen", "toward"),
    [
        ((0, 0, -4), True, None),
        ((2, -2, -3), True, None),
        ((0, -4, 0), True, (0, 1)),  # behind the head
        ((0, 1, 6), False, (0, -1)),  # above the head, but below the camera
        ((-6, 0, 5), False, (-1, 0)),
    ],
)
def test_an_arrow_points_from_the_head_to_food_that_cannot_be_seen(open_game, food, on_screen, toward):
    game = open_game("snake_3d", seed=seed_with_food(lambda cell: cell == food))
    game.advance(STEP)
    assert game.page.evaluate("cell => __gridbuild__.game.project(...cell)", list(food))["onScreen"] == on_screen
    assert game.visible("food-arrow") == (toward is not None)
    if toward is not None:
        box = game.page.locator(".food-arrow").bounding_box()
        x, y = box["x"] + box["width"] / 2 - 640, box["y"] + box["height"] / 2 - 360
        assert (x / math.hypot(x, y), y / math.hypot(x, y)) == pytest.approx(toward, abs=0.01)


def test_enter_plays_again_but_only_after_game_over(open_game):
    game = open_game("snake_3d", size=(480, 360))
    game.advance(2)
    game.press("Enter")
    assert game.read("cells")[0] == [0, 0, 0]
    game.advance(5)
    game.press("Enter")
    assert (game.visible("game-over"), game.read("cells")) == (False, START)


@pytest.mark.parametrize("size", ["portrait", "landscape"])
def test_on_a_phone_the_edges_name_no_keys_and_the_pad_is_clear_of_the_snake(open_game, size):
    game = open_game("snake_3d", size=size)
    hints = [hint.strip() for hint in game.page.locator(".turn").all_inner_texts()]
    assert hints == [PAD[way] for way in (UP, DOWN, WEST, EAST)]

    def is_on_the_head(x, y):
        red, green, blue = color_at(game, (x, y))
        return green > 150 and green > blue > red

    pad = game.page.locator(".pad").bounding_box()
    bottom = pad["y"] + pad["height"]
    assert is_on_the_head(game.page.viewport_size["width"] / 2 - 30, bottom)
    assert not any(is_on_the_head(pad["x"], bottom - rise) for rise in (0, 40, 80))
