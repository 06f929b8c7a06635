"""Posts the presses of the HUD's `data-action` buttons, for any number of fingers, and the loss of the focus."""

from gridbuild.dom import Event, HTMLElement, MouseEvent, PointerEvent, document, window
from gridbuild.engine._host.dom.elements import closest
from gridbuild.engine._host.inputs import ActionDown, ActionUp, FocusLost
from gridbuild.engine._host.js.page import click_for_every_finger
from gridbuild.engine._host.queue import post

# The button under each finger or mouse that is down.
_held: dict[int, HTMLElement] = {}
_last_press_was_touch = False


def watch_buttons() -> list[str]:
    """Returns the actions that the page's buttons name."""
    window.addEventListener("pointerdown", _pointer_down)
    window.addEventListener("pointerup", _pointer_up, capture=True)
    window.addEventListener("pointercancel", _pointer_up, capture=True)
    window.addEventListener("mousedown", _keep_focus_off)
    window.addEventListener("contextmenu", _context_menu)
    window.addEventListener("click", _click)
    window.addEventListener("blur", lose_focus)
    document.addEventListener("visibilitychange", lose_focus)
    click_for_every_finger()
    return [_action_of(button) for button in document.querySelectorAll("[data-action]")]


def lose_focus(event: Event) -> None:
    for button in _held.values():
        button.classList.remove("held")
    _held.clear()
    post(FocusLost())


def _action_of(button: HTMLElement) -> str:
    return button.getAttribute("data-action") or ""


def _pointer_down(event: PointerEvent) -> None:
    global _last_press_was_touch
    _last_press_was_touch = event.pointerType == "touch"
    button = closest(event, "[data-action]:not(:disabled)")
    if button is None or event.button != 0:
        return
    _pointer_up(event)
    _held[event.pointerId] = button
    button.classList.add("held")
    post(
        ActionDown(
            _action_of(button), f"pointer {event.pointerId}", "mouse" if event.pointerType == "mouse" else "touch"
        )
    )


def _pointer_up(event: PointerEvent) -> None:
    button = _held.pop(event.pointerId, None)
    if button is not None:
        button.classList.toggle("held", any(other is button for other in _held.values()))
        post(ActionUp(_action_of(button), f"pointer {event.pointerId}"))


def _keep_focus_off(event: MouseEvent) -> None:
    # Space would press a focused button again. Leaving a text field must still work.
    if closest(event, "#hud button, [data-action]") is not None:
        event.preventDefault()
        focused = document.activeElement
        if focused is not None:
            focused.blur()


def _context_menu(event: MouseEvent) -> None:
    # Holding a button with a finger is a long press.
    if closest(event, "[data-action]") is not None:
        event.preventDefault()
    # The menu swallows the release of a key or a mouse button, and sends no blur. Fingers are still reported.
    if not (event.defaultPrevented or _last_press_was_touch):
        lose_focus(event)


def _click(event: MouseEvent) -> None:
    button = closest(event, "[data-action]")
    # A click that no pointer made comes from the keyboard or a screen reader.
    if button is not None and event.detail == 0:
        post(ActionDown(_action_of(button), "tap", "keyboard"))
        post(ActionUp(_action_of(button), "tap"))
