"""The canvas, the HUD and loading, in Chromium."""

import pytest

from tests.support.canvas import color_at

RED, BLUE = (255, 0, 0), (0, 0, 255)


def test_the_canvas_and_the_camera_follow_the_window(probe):
    probe.page.set_viewport_size({"width": 300, "height": 400})
    probe.advance(0)
    corner = probe.page.evaluate("__gridbuild__.game.project(3, 4, -3)")
    assert (corner["x"], corner["y"]) == pytest.approx((300, 0))
    assert probe.page.evaluate("__gridbuild__.game.project(0, 0, 1).inFront") is False
    for device_ratio, used_ratio in [(1.5, 1.5), (3, 2)]:
        probe.page.evaluate("(ratio) => { window.devicePixelRatio = ratio; }", device_ratio)
        probe.advance(0)
        assert probe.page.evaluate("__gridbuild__.game.canvas.width") == 300 * used_ratio


def test_the_hud_takes_text_classes_and_variables(probe):
    probe.hold("KeyA")
    probe.advance(1.25 / 60)
    texts = probe.page.locator("[data-hud=text].moving")
    assert texts.all_inner_texts() == ["<i>0.02</i>"] * 2
    assert float(texts.first.evaluate("(text) => text.style.getPropertyValue('--blend')")) == pytest.approx(0.25)


def test_the_time_module_follows_advance(probe):
    (start,) = probe.read("clock")
    probe.advance(1.2)
    assert [reading - start for reading in probe.read("clock")] == pytest.approx([0.5, 1, 1.2], abs=1e-3)


def test_dispose_removes_and_frees(probe):
    assert (color_at(probe, (0, 0, -3)), probe.stats()["geometries"]) == (RED, 2)
    probe.press("remove")
    assert (color_at(probe, (0, 0, -3)), probe.stats()["geometries"]) == (BLUE, 1)


def test_a_lost_context_holds_the_game_until_it_is_back(probe):
    page = probe.page
    page.evaluate(
        "() => { window.gpu = __gridbuild__.game.canvas.getContext('webgl2').getExtension('WEBGL_lose_context'); }"
    )
    assert color_at(probe, (0, 0, -3)) == RED
    page.evaluate("gpu.loseContext()")
    page.get_by_role("alert").wait_for()
    probe.advance(1)
    assert probe.hud("text") == "<i>0.00</i>"
    page.evaluate("gpu.restoreContext()")
    page.get_by_role("alert").wait_for(state="detached")
    probe.advance(1)
    assert (probe.hud("text"), color_at(probe, (0, 0, -3))) == ("<i>1.00</i>", RED)


def test_loading_shows_progress_and_reports_each_failure(probe):
    page, held_up = probe.page, []
    page.route("**/*.txt", lambda route: held_up.append(route))
    with page.expect_request("**/*.txt"):
        page.keyboard.press("4")
    page.wait_for_function("() => __gridbuild__.loading === 1")
    assert page.evaluate("__gridbuild__.game.read('progress')") == pytest.approx(2 / 3)
    assert page.get_by_role("progressbar").get_attribute("value") == "66"
    held_up[0].continue_()
    page.get_by_role("progressbar").wait_for(state="detached")
    absent, broken, note = probe.read("events")
    assert absent == "could not load absent.json: it is not in the game's assets/ folder"
    assert broken.startswith("could not load broken.json: it is not valid JSON")
    assert (note, probe.read("progress")) == ("hello\n", 1)


def test_what_was_drawn_once_comes_back_with_the_context(open_game, fixture_games):
    game = open_game("baked", project=fixture_games, size=(160, 120))
    page = game.page

    def colors():
        return [color_at(game, (x, 0, -3)) for x in (-1, 0, 1)]

    lit, *rest = before = colors()
    assert (lit[1] > 200, rest) == (True, [BLUE, RED])
    page.evaluate(
        "void (window.gpu = __gridbuild__.game.canvas.getContext('webgl2').getExtension('WEBGL_lose_context'))"
    )
    for losses in (1, 2):
        page.evaluate("gpu.loseContext()")
        page.get_by_role("alert").wait_for()
        page.evaluate("gpu.restoreContext()")
        page.get_by_role("alert").wait_for(state="detached")
        assert (colors(), game.read("events")) == (before, ["restored"] * losses)


def test_dispose_takes_labels_off_the_page(gadgets):
    assert gadgets.page.get_by_text("A label").count() == 1
    gadgets.press("u")
    assert gadgets.page.get_by_text("A label").count() == 0
