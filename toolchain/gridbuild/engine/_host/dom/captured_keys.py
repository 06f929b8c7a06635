"""Posts the keys that a menu, or a wait for a new binding, takes ahead of the game's actions and of the browser."""

from collections.abc import Callable

from gridbuild.dom import KeyboardEvent, window
from gridbuild.engine._host.dom.elements import closest
from gridbuild.engine._host.dom.keyboard import TAKES_TEXT, character_of
from gridbuild.engine._host.inputs import KeyCaptured
from gridbuild.engine._host.js.page import has_failed
from gridbuild.engine._host.queue import post
from gridbuild.engine._owners.handles import Handle, keep_in

_claims: list[tuple[str, Callable[[str, bool], bool]]] = []
# A key that was down before there was a claim on it must not act when it repeats.
_last_taken = ""


def capture_keys(taker: str, wants: Callable[[str, bool], bool]) -> Handle:
    """`wants` is given a key's position, and whether the player is in a text field. The latest claim is asked first."""
    window.addEventListener("keydown", _key_down, capture=True)
    window.addEventListener("keyup", _key_up)
    return keep_in(_claims, (taker, wants))


def _key_up(event: KeyboardEvent) -> None:
    # Space presses the focused control as it comes up, which would be a second press.
    if event.code == "Space" and any(wants(event.code, closest(event, TAKES_TEXT) is not None) for _, wants in _claims):
        event.preventDefault()


def _key_down(event: KeyboardEvent) -> None:
    global _last_taken
    if not isinstance(event, KeyboardEvent) or event.ctrlKey or event.metaKey or event.altKey or has_failed():
        return
    if not event.repeat:
        _last_taken = ""
    is_typing = closest(event, TAKES_TEXT) is not None
    for taker, wants in reversed(_claims):
        if wants(event.code, is_typing):
            event.preventDefault()
            event.stopPropagation()
            if not event.repeat or _last_taken == f"{taker} {event.code}":
                _last_taken = f"{taker} {event.code}"
                post(KeyCaptured(taker, event.code, character_of(event), event.repeat))
            return
