"""Action state and easing, under CPython."""

import math

import pytest

from gridbuild import engine
from gridbuild.engine import Actions, Loop


@pytest.fixture
def loop():
    return Loop(Actions({"left": ["ArrowLeft", "KeyA"], "right": ["d", "Numpad6", "F12"]}), step=1.0)


def watch(loop):
    seen, actions = [], loop.actions
    loop.on_step(lambda dt: seen.append((actions.pressed("left"), actions.held("left"), actions.released("left"))))
    return seen


def test_a_press_and_a_release_are_each_seen_by_one_step(loop):
    seen = watch(loop)
    loop.actions.press("left")
    loop.advance(0.5)
    loop.advance(1.5)
    loop.actions.release("left")
    loop.advance(2)
    assert seen == [(True, True, False), (False, True, False), (False, False, True), (False, False, False)]


def test_a_tap_between_two_steps_is_not_lost(loop):
    seen = watch(loop)
    loop.actions.press("left")
    loop.actions.release("left")
    loop.advance(2)
    assert seen == [(True, True, True), (False, False, False)]


def test_opposite_actions_make_an_axis(loop):
    actions = loop.actions
    actions.press("left")
    assert actions.axis("left", "right") == -1
    actions.press("right")
    assert actions.axis("left", "right") == 0
    actions.release_all()
    assert not actions.held("left") and not actions.held("right")


def test_while_paused_handlers_run_but_no_press_is_saved_up(loop):
    seen, calls = watch(loop), []
    loop.actions.on_press("left", lambda: calls.append("left"))
    loop.paused = True
    loop.actions.press("left")
    loop.actions.press("left")
    loop.actions.release("left")
    loop.paused = False
    loop.advance(1)
    assert calls == ["left"]
    assert seen == [(False, False, True)]


@pytest.mark.parametrize("key", ["Up", "Keyw", "KeyWW", "space", " ", "", "Digit", "ControlLeft", "Space Enter"])
def test_a_misspelt_key_is_refused(key):
    with pytest.raises(ValueError, match="unknown key"):
        Actions({"jump": [key]})


def test_one_key_without_a_list_is_refused():
    with pytest.raises(TypeError, match=r"\['Space'\]"):
        Actions({"jump": "Space"})


def test_an_unknown_action_names_the_known_ones(loop):
    with pytest.raises(ValueError, match="'lfet': the game declares left, right"):
        loop.actions.held("lfet")


@pytest.mark.parametrize("ease", [engine.ease_in, engine.ease_out, engine.ease_in_out, engine.ease_out_back])
def test_easing_runs_from_zero_to_one_and_stays_there(ease):
    assert [ease(t) for t in (-1, 0, 1, 2)] == [0, 0, 1, 1]


def test_easing_curves_have_their_shapes():
    assert engine.ease_in(0.25) < engine.ease_in_out(0.25) < 0.25 < engine.ease_out(0.25)
    assert 1.05 < max(engine.ease_out_back(t / 100) for t in range(100)) < 1.15


@pytest.mark.parametrize("rate", [30, 144])
def test_damping_does_not_depend_on_the_frame_rate(rate):
    value = 10.0
    for _ in range(rate):
        value = engine.damp(value, 0.0, 2.0, 1 / rate)
    assert value == pytest.approx(10 * math.exp(-2))


def test_angles_go_the_short_way_round():
    assert engine.lerp_angle(0.1, math.tau - 0.3, 0.5) == pytest.approx(-0.1)


def test_outside_a_game_there_are_no_assets_and_no_hud():
    assert "not in the game's assets/ folder" in str(engine.load_text("a.txt").error)
    with pytest.raises(ValueError, match="no element"):
        engine.HudRows("a")
