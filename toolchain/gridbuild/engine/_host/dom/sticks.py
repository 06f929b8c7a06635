"""Posts how far a finger or the mouse pushes an on-screen stick. Each stick follows one pointer, and no other."""

import math
from typing import Final

from gridbuild.dom import Event, HTMLElement, PointerEvent, window
from gridbuild.engine._host.dom.elements import closest
from gridbuild.engine._host.inputs import StickMoved
from gridbuild.engine._host.queue import post

# The share of a stick's radius at which it is pushed all the way.
_TRAVEL: Final = 0.7

# The stick under each finger or mouse that is down.
_held: dict[int, HTMLElement] = {}


def watch_sticks() -> None:
    window.addEventListener("pointerdown", _down)
    window.addEventListener("pointermove", _move)
    window.addEventListener("pointerup", _up, capture=True)
    window.addEventListener("pointercancel", _up, capture=True)
    window.addEventListener("contextmenu", _context_menu, capture=True)


def release_stick(stick: HTMLElement) -> None:
    for pointer in [pointer for pointer, held in _held.items() if held is stick]:
        del _held[pointer]
    _show(stick, 0.0, 0.0, False)


def _down(event: PointerEvent) -> None:
    stick = closest(event, "[data-stick]")
    if stick is not None and event.button == 0 and not any(held is stick for held in _held.values()):
        _held[event.pointerId] = stick
        _move(event)


def _move(event: PointerEvent) -> None:
    stick = _held.get(event.pointerId)
    if stick is None:
        return
    box = stick.getBoundingClientRect()
    reach = _TRAVEL * min(box.width, box.height) / 2
    if reach == 0.0:
        _up(event)  # It has been hidden under the finger.
        return
    x, y = event.clientX - box.left - box.width / 2, event.clientY - box.top - box.height / 2
    scale = max(reach, math.sqrt(x * x + y * y))
    _show(stick, x / scale, y / scale, True)
    _post(stick, x / scale, y / scale, event)


def _up(event: PointerEvent) -> None:
    stick = _held.get(event.pointerId)
    if stick is not None:
        release_stick(stick)
        _post(stick, 0.0, 0.0, event)


def _context_menu(event: Event) -> None:
    # A thumb that rests on a stick is a long press.
    if closest(event, "[data-stick]") is not None:
        event.preventDefault()


def _show(stick: HTMLElement, x: float, y: float, is_held: bool) -> None:
    stick.classList.toggle("held", is_held)
    stick.style.setProperty("--x", x)
    stick.style.setProperty("--y", y)


def _post(stick: HTMLElement, x: float, y: float, event: PointerEvent) -> None:
    post(StickMoved(stick.getAttribute("data-hud") or "", x, y, "mouse" if event.pointerType == "mouse" else "touch"))
