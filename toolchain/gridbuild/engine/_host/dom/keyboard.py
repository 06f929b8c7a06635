"""Posts the keys that a game has bound, and leaves the rest to the browser: shortcuts, typing and the HUD's forms."""

from collections.abc import Callable
from typing import Final

from gridbuild.dom import Element, Event, HTMLElement, KeyboardEvent, window
from gridbuild.engine._host.dom.buttons import lose_focus
from gridbuild.engine._host.dom.elements import closest
from gridbuild.engine._host.inputs import KeyDown, KeyUp
from gridbuild.engine._host.js.page import has_failed
from gridbuild.engine._host.queue import post
from gridbuild.engine._owners.handles import keep_in

_CONTROLS: Final = "a, button, input, select, summary"
TAKES_TEXT: Final = (
    "textarea, [contenteditable], input:not([type=button], [type=checkbox], [type=color], [type=file], [type=image], "
    "[type=radio], [type=range], [type=reset], [type=submit])"
)

_claims: list[Callable[[KeyDown], bool]] = []
# The positions of the game's keys that are down.
_down: dict[str, bool] = {}
# The control or label that was last pressed with a pointer, until Tab moves on from it.
_clicked: HTMLElement | None = None


def watch_keys(is_bound: Callable[[KeyDown], bool]) -> None:
    keep_in(_claims, is_bound)
    window.addEventListener("keydown", _key_down)
    window.addEventListener("keyup", _key_up)
    window.addEventListener("pointerdown", _pointer_down)
    # In an iframe, keys arrive only once the game has the focus.
    window.focus()


def _pointer_down(event: Event) -> None:
    global _clicked
    _clicked = closest(event, "label") or closest(event, _CONTROLS)
    window.focus()


def _key_down(event: KeyboardEvent) -> None:
    global _clicked
    # Autofill sends a keydown that is no KeyboardEvent.
    if not isinstance(event, KeyboardEvent) or event.ctrlKey or event.metaKey or event.altKey or has_failed():
        return
    if event.key == "Tab":
        _clicked = None
    key = KeyDown(event.code, character_of(event))
    if closest(event, TAKES_TEXT) is not None or not any(is_bound(key) for is_bound in _claims):
        return
    control = closest(event, _CONTROLS)
    if control is not None and _was_clicked(control):
        control.blur()
    elif control is not None and _uses_key(control, event.key):
        return
    event.preventDefault()
    if not event.repeat:
        _down[key.code] = True
        post(key)


def _key_up(event: KeyboardEvent) -> None:
    # macOS reports no other key's release while Command is down.
    if event.key == "Meta":
        lose_focus(event)
    if _down.pop(event.code, False):
        post(KeyUp(event.code))


def character_of(event: KeyboardEvent) -> str:
    """What the key prints. Keyboards without Latin letters show them too, where a US keyboard has them."""
    character = event.key.lower()
    if len(character) == 1 and ord(character) > 0x24F and event.code.startswith("Key"):
        return event.code[-1].lower()
    return character


def _was_clicked(control: Element) -> bool:
    """A player who has clicked a control expects the keys to go on playing the game."""
    return _clicked is not None and (_clicked.contains(control) or _clicked.getAttribute("for") == control.id)


def _uses_key(control: Element, key: str) -> bool:
    """A player who has reached a control with Tab must be able to work it."""
    if key.startswith("Arrow") and control.matches("[type=radio], [type=range]"):
        return True
    return key == " " or key == "Enter" or control.matches("select")
