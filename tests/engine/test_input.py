"""Keys, buttons, touches and picking, in Chromium."""

from tests.support.canvas import set_hidden

SEND_KEY = """(key) => {
  const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
  document.body.dispatchEvent(event);
  document.body.dispatchEvent(new KeyboardEvent("keyup", { ...key, bubbles: true }));
  return event.defaultPrevented;
}"""


def test_an_action_is_held_until_its_last_key_is_released(probe):
    probe.hold("KeyA")
    probe.hold("ArrowLeft")
    probe.release("KeyA")
    assert probe.read("held") == ["left"]
    probe.release("ArrowLeft")
    assert probe.read("held") == []


def test_game_keys_are_taken_and_all_others_are_left_to_the_browser(probe):
    space = {"key": " ", "code": "Space"}
    assert probe.page.evaluate(SEND_KEY, space)
    assert probe.page.evaluate(SEND_KEY, space | {"repeat": True})
    assert not probe.page.evaluate(SEND_KEY, {"key": "x", "code": "KeyX"})
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        assert not probe.page.evaluate(SEND_KEY, space | {modifier: True})
    probe.page.get_by_label("Name").press_sequentially("a r")
    assert probe.page.get_by_label("Name").input_value() == "a r"
    assert probe.read("events") == ["jump by keyboard"]


def test_positions_and_letters_on_other_keyboards(probe):
    french, dvorak_p, dvorak_r, russian = ("q", "KeyA"), ("p", "KeyR"), ("R", "KeyO"), ("\u043a", "KeyR")
    for key, code in (french, dvorak_p, dvorak_r, russian):
        probe.page.evaluate(SEND_KEY, {"key": key, "code": code})
    assert probe.read("events") == ["left by keyboard", "letter by keyboard", "letter by keyboard"]


def test_a_clicked_button_does_not_keep_the_focus_but_one_reached_by_tab_works(probe):
    probe.click("left")
    probe.press("Space")
    probe.page.get_by_role("button", name="Right").focus()
    probe.press("Space")
    probe.click("jump")
    assert probe.read("events") == ["left by mouse", "jump by keyboard", "right by keyboard"]


def test_space_does_not_toggle_a_checkbox_that_was_clicked(probe):
    probe.page.get_by_label("Music").click()
    probe.press("Space")
    assert probe.page.get_by_label("Music").is_checked()
    assert probe.read("events") == ["jump by keyboard"]


def test_several_touches_are_held_at_once(probe):
    with probe.touch("left"):
        with probe.touch("right"):
            assert probe.read("held") == ["left", "right"]
            assert probe.page.locator("button.held").count() == 2
        assert probe.read("held") == ["left"]
    assert probe.read("held") == []
    assert probe.read("events") == ["left by touch", "right by touch"]


def test_a_cancelled_touch_is_released(probe):
    box = probe.page.get_by_role("button", name="Left").bounding_box()
    screen = probe.page.context.new_cdp_session(probe.page)
    finger = {"x": box["x"] + 10, "y": box["y"] + 10}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    assert probe.read("held") == ["left"]
    screen.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    probe.page.wait_for_function("() => __gridbuild__.game.read('held').length === 0")
    assert probe.page.locator("button.held").count() == 0


def test_losing_the_focus_releases_everything(probe):
    probe.hold("Space")
    with probe.touch("left"):
        probe.page.evaluate("dispatchEvent(new Event('blur'))")
        assert probe.read("held") == []
        assert probe.page.locator("button.held").count() == 0


def test_a_hidden_tab_releases_everything_and_stops_time(probe):
    probe.hold("Space", 1.0)
    probe.hold("KeyA")
    set_hidden(probe, True)
    probe.advance(5)
    assert (probe.read("held"), probe.hud("text")) == ([], "<i>1.00</i>")
    set_hidden(probe, False)
    probe.advance(1)
    assert probe.hud("text") == "<i>2.00</i>"


def test_picking_finds_the_nearest_object_and_a_drag_is_no_click(probe):
    probe.click((0, 0, -3))
    probe.tap((1.2, 0, -6))
    probe.click((0, 2, -6))
    probe.page.mouse.down()
    probe.page.mouse.move(600, 200)
    probe.page.mouse.up()
    assert probe.read("events") == ["near", "far", "nothing"]


def test_keys_play_on_after_a_click_on_any_control_that_takes_no_text(gadgets):
    for control in ["#hard", "#named", "#wrapped", "#ok", "#send", "#volume", "#map"]:
        gadgets.page.click(control)
        if control == "#map":
            gadgets.page.keyboard.press("Escape")
        gadgets.hold("ArrowDown")
        assert gadgets.read("held") == ["walk"], control
        gadgets.release("ArrowDown")
    assert gadgets.page.is_checked("#hard")
    assert gadgets.page.input_value("#map") == "Cave"


def test_a_control_reached_by_the_keyboard_keeps_the_keys_that_work_it(gadgets):
    gadgets.page.focus("#easy")
    gadgets.hold("ArrowDown")
    assert (gadgets.page.is_checked("#hard"), gadgets.read("held")) == (True, [])
    gadgets.page.click("#volume")
    gadgets.press("Tab")
    gadgets.hold("KeyA")
    assert (gadgets.page.input_value("#map"), gadgets.read("held")) == ("Abyss", [])


def test_the_context_menu_releases_the_keys_whose_release_it_would_swallow(probe):
    probe.hold("KeyA")
    probe.page.mouse.click(600, 300, button="right")
    assert probe.read("held") == []


def test_a_second_finger_drags_and_presses_while_the_first_holds_a_button(gadgets):
    with gadgets.touch("walk"):
        gadgets.drag((400, 330), (500, 330))
        for name in ["Key", "menu", "jump"]:
            with gadgets.touch(name):
                pass
        gadgets.drag("Potion", (500, 330))
        assert gadgets.read("held") == ["walk"]
    gadgets.tap("Potion")
    gadgets.page.wait_for_function("() => __gridbuild__.game.read('events').includes('row 0')")
    assert gadgets.read("events") == ["drag 100", "row 1", "menu", "jump", "row 0"]


def test_an_input_that_a_handler_causes_waits_for_that_handler(gadgets):
    gadgets.press("e")
    assert gadgets.read("events") == ["echo", "jump"]


def test_triggers_and_pedals_of_a_pad_with_no_standard_layout_hold_nothing(gadgets):
    def held(*axes, name="pad"):
        pad = {"id": name, "index": 0, "mapping": "", "axes": axes, "buttons": []}
        gadgets.page.evaluate("(pad) => { navigator.getGamepads = () => [pad]; }", pad)
        gadgets.advance(0.1)
        return gadgets.read("held")

    assert [held(0, 0, -1, 0), held(0, 0, 0, -1), held(0, -1, -1, -1)] == [[], [], ["walk"]]
    assert [held(0, tilt, name="wheel") for tilt in (-1, 0, -1)] == [[], [], []]
