"""Posts what the mouse and fingers do on the canvas, and holds the pointer lock.

`watch_pointer` tells where they are, and `watch_mouse` how they move and which buttons are down.
"""

from collections.abc import Callable
from typing import Final, Literal

from gridbuild.dom import HTMLElement, MouseEvent, PointerEvent, WheelEvent, document, window
from gridbuild.engine._host.inputs import Motion, MouseButton, Point, Wheel
from gridbuild.engine._host.queue import post
from gridbuild.engine._owners.handles import keep_in

# In the order of `MouseEvent.button`.
MOUSE_BUTTONS: Final = ("Left", "Middle", "Right", "Back", "Forward")
# Pixels in a pixel, a line and a page: the units of `WheelEvent.deltaMode`.
_WHEEL_UNITS: Final = (1.0, 16.0, 400.0)

_claims: list[Callable[[str], bool]] = []
_canvas: HTMLElement | None = None
# The latest event of the pointer that is dragging.
_drag: PointerEvent | None = None


def is_locked(canvas: HTMLElement | None = None) -> bool:
    """Whether the canvas has the mouse, or without one, whether anything has."""
    holder = document.pointerLockElement
    return holder is not None and (canvas is None or holder is canvas)


def lock(canvas: HTMLElement) -> None:
    try:
        request = canvas.requestPointerLock()
    except Exception:
        return  # Phones have no pointer lock.
    if request is not None:
        request.catch(lambda refusal: None)


def unlock() -> None:
    document.exitPointerLock()


def watch_pointer(canvas: HTMLElement) -> None:
    canvas.addEventListener("pointerover", _point)
    canvas.addEventListener("pointermove", _point)
    canvas.addEventListener("pointerdown", _point)
    canvas.addEventListener("pointerup", _point)
    canvas.addEventListener("pointerleave", _point)


def _point(event: PointerEvent) -> None:
    post(Point(_phase(event), event.pointerId, event.offsetX, event.offsetY, event.pointerType == "mouse"))


def _phase(event: PointerEvent) -> Literal["move", "down", "up", "leave"]:
    if event.type == "pointerdown" and event.button == 0:
        return "down"
    return "up" if event.type == "pointerup" else "leave" if event.type == "pointerleave" else "move"


def watch_mouse(canvas: HTMLElement, is_used: Callable[[str], bool]) -> None:
    """`is_used` says whether the game takes a button, "WheelUp", "WheelDown" or the "Menu" from the browser."""
    global _canvas
    _canvas = canvas
    keep_in(_claims, is_used)
    canvas.addEventListener("pointerdown", _start_drag)
    window.addEventListener("pointermove", _move)
    window.addEventListener("pointerup", _end_drag)
    window.addEventListener("pointercancel", _end_drag)
    # Pointer events tell only of the first button down and the last one up.
    canvas.addEventListener("mousedown", _button)
    window.addEventListener("mouseup", _button)
    canvas.addEventListener("contextmenu", _context_menu)
    canvas.addEventListener("wheel", _wheel, passive=False)


def _is_used(name: str) -> bool:
    return any(is_used(name) for is_used in _claims)


def _start_drag(event: PointerEvent) -> None:
    global _drag
    # The first finger on the canvas drags, whatever others hold on the HUD. A primary one has no others.
    if _drag is None or event.isPrimary:
        _drag = event


def _end_drag(event: PointerEvent) -> None:
    global _drag
    if _drag is not None and _drag.pointerId == event.pointerId:
        _drag = None


def _move(event: PointerEvent) -> None:
    global _drag
    if event.buttons == 0:
        _end_drag(event)
    last = _drag
    if is_locked(_canvas):
        post(Motion(event.movementX, event.movementY, True))
    elif last is not None and last.pointerId == event.pointerId:
        _drag = event
        post(Motion(event.clientX - last.clientX, event.clientY - last.clientY, False))


def _button(event: MouseEvent) -> None:
    if 0 <= event.button < len(MOUSE_BUTTONS) and _is_used(MOUSE_BUTTONS[event.button]):
        is_down = event.type == "mousedown"
        # A left press must still take the focus from a text field.
        if event.button != 0 or not is_down:
            event.preventDefault()
        post(MouseButton(MOUSE_BUTTONS[event.button], is_down))


def _context_menu(event: MouseEvent) -> None:
    if _is_used("Menu"):
        event.preventDefault()


def _wheel(event: WheelEvent) -> None:
    pixels = event.deltaY * _WHEEL_UNITS[event.deltaMode]
    if pixels != 0.0 and _is_used("WheelDown" if pixels > 0.0 else "WheelUp"):
        event.preventDefault()
        post(Wheel(pixels))
