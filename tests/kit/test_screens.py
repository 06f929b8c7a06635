"""Screens own what they begin, and pause and end it."""

import gc

import pytest

from gridbuild.testing import PageError
from tests.kit.recipes import SMALL


@pytest.fixture(params=["browser", "cpython"])
def level(request, open_game, recipes):
    game = open_game("stack", project=recipes, size=SMALL, runtime=request.param)
    game.press("enter")
    return game


def test_screens(recipe):
    game = recipe()
    assert [game.visible(name) for name in ("title", "level", "paused")] == [True, False, False]
    game.advance(3)
    game.press("Enter")
    game.advance(2)
    game.press("Escape")
    game.advance(60)
    assert [game.visible(name) for name in ("title", "level", "paused")] == [False, True, True]
    assert game.hud("time") == "2.0"
    game.press("Escape")
    game.advance(2.9)
    assert (game.hud("time"), game.visible("paused")) == ("4.9", False)
    game.advance(0.2)
    assert [game.visible(name) for name in ("title", "level", "paused")] == [True, False, False]


def test_a_paused_screen_has_no_time_and_no_input_and_one_key_can_both_pause_and_resume(level):
    level.advance(0.5)
    level.press("Escape")
    level.advance(10)
    level.press("jump")
    level.click((400, 300))
    assert (level.read("log"), level.read("steps")) == (["over at 0.25"], 30)
    level.press("Escape")
    level.advance(0.5)
    for target in ((400, 300), "button", "Row"):
        level.click(target)
    level.press("jump")
    assert level.read("log") == ["tick at 1.00", "click", "button", "row", "jump"]


def test_a_screen_under_one_that_does_not_pause_keeps_its_time_only(level):
    level.press("overlay")
    level.advance(1)
    level.press("jump")
    assert level.read("log") == ["over at 0.25", "tick at 1.00"]


def test_leaving_waits_for_the_handler_and_then_ends_all_that_it_began(level):
    level.press("later")
    level.advance(5)
    level.press("jump")
    level.click((400, 300))
    assert level.read("log") == ["still in the level", "left with 1 object", "patrol ended", "shared"]


def test_a_screen_that_is_made_by_hand_says_how_to_enter_one(level):
    with pytest.raises(PageError, match=r"RuntimeError: a screen is made as it is entered: .* go\(Title\)"):
        level.press("misuse")


def test_fifty_visits_leave_nothing_in_the_browser(open_game, recipes):
    game = open_game("stack", project=recipes, size=SMALL)
    devtools = game.page.context.new_cdp_session(game.page)

    def visit(*actions):
        for action in ("enter", "spark", *actions):
            game.press(action)
        game.advance(0.1)
        inside = game.stats()
        game.press("quit")
        return inside

    def counts():
        stats = game.stats()
        # A sound keeps its listeners until it has died away.
        game.page.wait_for_function("() => sounding.size == 0")
        devtools.send("HeapProfiler.collectGarbage")
        counters = devtools.send("Memory.getDOMCounters")
        return stats["geometries"], stats["textures"], counters["jsEventListeners"], counters["nodes"]

    game.page.evaluate(
        """() => {
          window.sounding = new Set();
          const { start } = AudioBufferSourceNode.prototype;
          AudioBufferSourceNode.prototype.start = function () {
            sounding.add(this);
            this.addEventListener("ended", () => sounding.delete(this));
            start.call(this);
          };
        }"""
    )
    game.click((400, 300))
    inside = visit("glow")
    before = counts()
    assert inside["geometries"] > before[0] and inside["textures"] > before[1]
    for _ in range(49):
        visit()
    visit("glow")
    assert counts() == before


def test_fifty_visits_leave_no_handler_timer_or_screen_alive(open_game, recipes):
    game = open_game("stack", project=recipes, size=SMALL, runtime="cpython")
    handle = type(game.main.loop.on_step(lambda dt: None)).__base__

    def after_visits(count, *actions):
        for _ in range(count):
            for action in ("enter", *actions):
                game.press(action)
            game.advance(0.1)
            game.press("quit")
        gc.collect()
        things = gc.get_objects()
        handles = [each for each in things if handle in type(each).__mro__]
        levels = sum(type(each) is game.main.Level for each in things)
        return sum(not each.done for each in handles), len(handles), levels

    live, kept, _ = after_visits(1)
    live_later, kept_later, levels = after_visits(50)
    assert live_later == live
    # Cancelled handlers are swept out in batches.
    assert kept_later < 2 * kept
    assert levels <= 3
    # Under CPython what Node has been given is kept for longer, but nothing of it goes on.
    assert after_visits(3, "spark")[0] == live
