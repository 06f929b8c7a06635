"""Menus, rebinding and the stick, played in both runtimes and replayed."""

import pytest

from gridbuild.engine import Actions, reset_saves
from gridbuild.kit import KeyBindings
from tests.support.blind_play import whole_hud

both = pytest.mark.parametrize("runtime", ["browser", "cpython"])


def press(game, *keys):
    for key in keys:
        game.press(key)


@both
def test_menus__by_keyboard(recipe, runtime, tmp_path):
    game = recipe(runtime=runtime)
    press(game, "Escape", "ArrowDown", "ArrowLeft", "KeyA", "ArrowLeft", "ArrowRight")
    assert game.hud("loudness") == "80%"
    press(game, "Tab", "Space")
    assert game.hud("loudness") == "off"
    # The slider is disabled now, and is skipped both ways.
    press(game, "ArrowUp", "ArrowDown", "Enter", "ArrowDown")
    assert game.hud("loudness") == "80%"
    game.save_recording(tmp_path / "played")
    assert whole_hud(recipe(runtime="cpython", recording=tmp_path / "played")) == whole_hud(game)
    press(game, "ArrowDown", "Space")
    assert (game.visible("menu"), game.hud("did")) == (False, "")
    game.press("Space")
    assert (game.visible("menu"), game.hud("did")) == (False, "Jumped")


def test_menus__ignore_a_key_that_was_held_before_they_came(recipe):
    game = recipe()
    for key in ("Space", "ArrowDown"):
        game.hold(key)
    game.press("Escape")
    for key in ("Space", "ArrowDown"):
        game.hold(key)
        game.release(key)
    assert game.visible("menu")
    assert game.page.inner_text(".selected") == "Resume"
    game.hover("jump-key")
    assert game.page.evaluate("getComputedStyle(document.querySelector('[data-hud=jump-key]')).outlineWidth") == "3px"


def test_menus__by_gamepad(recipe):
    game = recipe()

    def push(button=None, x=0, y=0, seconds=0.05):
        buttons = [{"value": int(index == button)} for index in range(16)]
        pad = {"id": "pad", "index": 0, "mapping": "standard", "axes": [x, y, 0, 0], "buttons": buttons}
        game.page.evaluate("(pad) => { navigator.getGamepads = () => [pad]; }", pad)
        game.advance(seconds)

    game.press("Escape")
    for tilt in (0.6, 0.45, 0.6, 0):
        push(y=tilt)
    for seconds in (0.05, 0.4, 0.13, 0.01):
        push(x=-1, seconds=seconds)
    assert game.hud("loudness") == "70%"
    for button in (13, 0):
        push(button)
    assert game.hud("loudness") == "off"
    push(1)
    assert not game.visible("menu")


@both
def test_menus__rebind_a_key_and_keep_it(recipe, runtime):
    game = recipe(runtime=runtime)
    press(game, "Escape", "ArrowUp", "Enter")
    assert game.hud("jump-key") == "Press a key"
    game.press("Escape")
    assert (game.hud("jump-key"), game.visible("menu")) == ("Jump: Space", True)
    press(game, "Enter", "KeyC")
    assert game.hud("jump-key") == "Jump: C"
    game.reload()
    game.press("KeyC")
    assert game.hud("did") == "Jumped"
    game.press("Space")
    assert game.hud("did") == "Ducked"


def test_bindings_are_saved_checked_and_reset():
    def start(names=("jump", "left")):
        return KeyBindings(Actions({"jump": ["Space"], "left": ["ArrowLeft", "KeyA"], "pause": ["p"]}), names)

    reset_saves()
    start().bind("jump", ["KeyJ"])
    assert [start().label(name) for name in ("jump", "left", "pause")] == ["J", "←", "P"]
    assert start(["left"]).keys("jump") == ["Space"]
    with pytest.raises(ValueError, match="unknown key 'Spacebar'"):
        start().bind("jump", ["Spacebar"])
    with pytest.raises(ValueError, match="'pause' cannot be rebound"):
        start().bind("pause", ["KeyO"])
    start().reset()
    assert start().keys("jump") == ["Space"]


@both
def test_a_stick_on_the_screen(recipe, runtime, tmp_path):
    game = recipe(runtime=runtime, size="landscape")

    def shown():
        game.advance(0.1)
        return game.hud("input")

    with game.tilt("move", 0.05, 0.05):
        assert shown() == "0.0 0.0 False"
    with game.tilt("move", -2, 2):
        assert shown() == "-0.7 0.7 False"
    with game.tilt("move", 0, -0.4), game.touch("jump"):
        game.drag((500, 100), (560, 120))
        assert shown() == "0.0 -0.5 True"
        game.save_recording(tmp_path / "played")
    assert shown() == "0.0 0.0 False"
    assert recipe(runtime="cpython", size="landscape", recording=tmp_path / "played").hud("input") == "0.0 -0.5 True"
    assert runtime == "cpython" or game.layout_faults() == []
