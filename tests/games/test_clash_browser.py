"""Grid Clash, played in Chromium."""

import random

import pytest

from games.grid_clash.clash import Clash
from gridbuild.engine import Loop
from tests.support.canvas import color_at

YOUR_TURN = "Your turn — place an X"
THINKING = "CPU is thinking..."
EMPTY = "." * 9
# Runs in the page, because fifty rounds of real clicks are slow. Returns what the renderer then holds.
PLAY_AND_RESTART = """(rounds) => {
  const { game } = __gridbuild__;
  for (let round = 0; round < rounds; round++) {
    const { x: clientX, y: clientY } = game.project(0, 0.1, 0);
    for (const type of ["pointerdown", "pointerup"]) {
      game.canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY }));
    }
    game.advance(0.5);
    game.draw();
    if (!/X.*O|O.*X/.test(game.read("board"))) throw new Error("no pieces were placed");
    game.press("restart");
    game.release("restart");
    game.advance(0);
  }
  return [game.stats().geometries, game.stats().textures];
}"""


def tile(cell):
    return ((cell % 3 - 1) * 1.6, 0.1, (cell // 3 - 1) * 1.6)


def play(game, cells, touch=False):
    for cell in cells:
        (game.tap if touch else game.click)(tile(cell))
        game.advance(0.5)


def scores(game):
    return [game.hud(name) for name in ("player", "cpu", "draws")]


def board_under_cpython(seed, cells):
    random.seed(seed)
    loop = Loop()
    clash = Clash(loop)
    for cell in cells:
        clash.play(cell)
        loop.advance(0.5)
    return "".join(mark.value if mark else "." for mark in clash.board.cells)


def test_a_win_a_loss_and_a_draw_add_up(open_game):
    game = open_game("grid_clash")
    assert (game.hud("status"), scores(game)) == (YOUR_TURN, ["Player: 0", "CPU: 0", "Draws: 0"])
    # Opposite corners tempt the CPU into a third, and blocking it in the fourth makes a fork.
    play(game, [0, 8])
    play(game, [6, 3, 7] if game.read("board")[2] == "O" else [2, 1, 5])
    assert game.hud("status") == "You win — clean line."
    game.press("r")
    play(game, [0, 1, 3])
    assert (game.read("board"), game.hud("status")) == ("XXOXO.O..", "CPU wins — try the rematch.")
    play(game, [8])
    assert game.read("board") == "XXOXO.O.."
    game.click("restart")
    play(game, [0, 1, 6, 5, 7, 8])
    assert game.hud("status") == "Draw — board is full."
    game.press("r")
    assert (game.read("board"), game.hud("status")) == (EMPTY, YOUR_TURN)
    assert scores(game) == ["Player: 1", "CPU: 1", "Draws: 1"]


def test_the_cpu_thinks_first_and_a_restart_cancels_its_move(open_game):
    game = open_game("grid_clash")
    game.click(tile(0))
    game.advance(0.4)
    game.click(tile(1))
    assert (game.read("board"), game.hud("status")) == ("X........", THINKING)
    game.click("restart")
    game.advance(1)
    assert (game.read("board"), game.hud("status")) == (EMPTY, YOUR_TURN)
    game.hold("r")
    play(game, [0])
    game.hold("r")
    assert game.read("board") == "X...O....", "a held R resets once"


def test_only_a_tile_that_can_be_played_lights_up_under_the_mouse(open_game):
    game = open_game("grid_clash", size=(640, 600))
    at_rest = color_at(game, tile(8))

    def highlighted_after(seconds):
        game.advance(seconds)
        return game.read("highlighted")

    game.hover(tile(8))
    assert highlighted_after(0.3) == [8]
    assert sum(color_at(game, tile(8))) > sum(at_rest) + 80
    game.click(tile(0))
    game.hover(tile(8))
    assert highlighted_after(0.3) == []
    assert highlighted_after(0.3) == [8], "the turn came back under a mouse at rest"
    game.hover(tile(4))
    assert highlighted_after(0.3) == []


@pytest.mark.parametrize(("size", "seed"), [("portrait", 1), ("landscape", 5)])
def test_touch_plays_as_under_cpython_and_leaves_no_highlight(open_game, size, seed):
    game = open_game("grid_clash", size=size, seed=seed)
    play(game, [4, 1, 3], touch=True)
    assert game.read("board") == board_under_cpython(seed, [4, 1, 3])
    game.tap("restart")
    game.advance(0.5)
    assert (game.read("board"), game.read("highlighted")) == (EMPTY, [])


@pytest.mark.parametrize("size", ["desktop", "portrait", "landscape", (320, 568)])
def test_the_whole_board_is_in_view_below_the_hud(open_game, size):
    game = open_game("grid_clash", size=size)
    assert game.layout_faults() == []
    panel = game.page.locator("[data-hud=panel]").bounding_box()
    for point in [(x, y, z) for x in (-2.8, 2.8) for y in (-0.7, 0.1) for z in (-2.8, 2.8)]:
        corner = game.page.evaluate("(point) => __gridbuild__.game.project(...point)", list(point))
        assert corner["onScreen"]
        assert corner["y"] > panel["y"] + panel["height"]


def test_pieces_grow_in_their_colours(open_game):
    game = open_game("grid_clash", size=(400, 500))
    on_cross, on_ring = (-1.6 + 0.25, 0.37, -1.6 + 0.25), (0.39, 0.37, 0.0)
    game.click(tile(0))
    assert color_at(game, on_cross)[1] < 150
    game.advance(0.5)
    game.advance(0.5)
    assert color_at(game, on_cross)[1] > 200
    assert color_at(game, on_ring)[0] > 200


def test_arrows_move_a_cursor_and_enter_or_space_places_there(open_game):
    game = open_game("grid_clash", size=(640, 600))
    rim = (0.0, 0.06, 0.76)
    assert sum(color_at(game, rim)) < 400
    game.press("Enter")
    assert (game.read("cursor"), game.read("board")) == (4, EMPTY), "the first press only shows the cursor"
    assert sum(color_at(game, rim)) > 600
    for key, cell in [("ArrowUp", 1), ("ArrowUp", 1), ("ArrowRight", 2), ("ArrowRight", 2), ("ArrowDown", 5)]:
        game.press(key)
        assert game.read("cursor") == cell
    game.press("Enter")
    game.advance(0.5)
    game.press("ArrowLeft")
    game.press("Space")
    assert game.read("board") == "....OX..."
    game.press("ArrowLeft")
    game.press("Space")
    assert game.read("board") == "...XOX..."
    game.click(tile(0))
    assert game.read("cursor") is None


def test_digits_count_the_cells_as_one_reads(open_game):
    game = open_game("grid_clash", size=(320, 400))
    for cell in range(9):
        game.press(f"Digit{cell + 1}")
        assert game.read("board").index("X") == cell
        game.press("r")


def test_a_screen_reader_hears_each_cell_and_the_reply_and_can_play(open_game):
    game = open_game("grid_clash", size=(320, 400))
    board = game.page.get_by_role("group", name="Board")
    board.get_by_role("button", name="1, top left: empty").dispatch_event("click")
    game.advance(0.5)
    assert board.get_by_role("status").text_content() == "CPU took 5, middle centre."
    names = board.get_by_role("button").all_text_contents()
    assert names[::4] == ["1, top left: X", "5, middle centre: O", "9, bottom right: empty"]
    game.press("ArrowDown")
    assert game.page.locator(":focus").text_content() == "4, middle left: empty"


def test_tab_reaches_restart_and_an_arrow_returns_to_the_board(open_game):
    game = open_game("grid_clash", size=(320, 400))
    play(game, [0])
    for key, board in [("Tab", "X...O...."), ("Enter", EMPTY), ("ArrowDown", EMPTY), ("Enter", ".......X.")]:
        game.press(key)
        assert game.read("board") == board


@pytest.mark.parametrize("size", ["desktop", "portrait"])
def test_a_press_may_slide_within_its_tile_but_not_off_it(open_game, size):
    game = open_game("grid_clash", size=size)
    game.drag(tile(3), tile(4))
    assert game.read("board") == EMPTY
    game.drag((-0.55, 0.1, 0.0), (0.55, 0.1, 0.0))
    assert game.read("board") == "....X...."


def test_restart_acts_on_release_and_sliding_off_cancels_it(open_game):
    game = open_game("grid_clash", size="portrait")
    play(game, [0], touch=True)
    game.drag("restart", (5, 800))
    with game.touch("restart"):
        assert game.read("board") == "X...O...."
    assert game.read("board") == EMPTY


def test_the_winning_three_are_struck_through_and_the_rest_go_dark(open_game):
    game = open_game("grid_clash", size=(640, 600))
    between = (0.8, 0.55, -0.8)
    play(game, [0, 1])
    bright = sum(color_at(game, tile(8)))
    assert min(color_at(game, between)) < 150
    play(game, [3])
    game.advance(1)
    assert min(color_at(game, between)) > 240
    assert sum(color_at(game, tile(8))) < 0.7 * bright
    game.press("r")
    game.advance(1)
    assert min(color_at(game, between)) < 150
    assert sum(color_at(game, tile(8))) == pytest.approx(bright, abs=12)


def test_restarts_free_the_pieces(open_game):
    game = open_game("grid_clash", size=(160, 320))
    assert game.page.evaluate(PLAY_AND_RESTART, 1) == game.page.evaluate(PLAY_AND_RESTART, 50)
