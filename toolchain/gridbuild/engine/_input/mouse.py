"""Mouse buttons as actions; dragging, the wheel and pointer lock."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, final

from gridbuild.dom import MouseEvent, PointerEvent, WheelEvent, document, window
from gridbuild.engine._host.page import has_failed
from gridbuild.engine._input.actions import Actions
from gridbuild.engine._stage.stage import Stage

# The first five are in the order of `MouseEvent.button`.
_BUTTONS: Final = ("Left", "Middle", "Right", "Back", "Forward", "WheelUp", "WheelDown")
# Pixels in a pixel, a line and a page: the units of `WheelEvent.deltaMode`.
_WHEEL_UNITS: Final = (1.0, 16.0, 400.0)


@final
class Mouse:
    """`buttons` gives actions their mouse buttons, as `Actions` gives them keys."""

    def __init__(self, stage: Stage, actions: Actions, buttons: Mapping[str, Sequence[str]] | None = None) -> None:
        self._canvas = stage.renderer.domElement
        self._actions = actions
        self._bound: dict[str, list[str]] = {button: [] for button in _BUTTONS}
        for name, bound in (buttons or {}).items():
            actions._find(name)
            for button in bound:
                if button not in self._bound:
                    raise ValueError(f"unknown mouse button '{button}': use a list of {', '.join(_BUTTONS)}")
                self._bound[button].append(name)
        self._drag_handlers: list[Callable[[float, float], object]] = []
        self._look_handlers: list[Callable[[float, float], object]] = []
        self._wheel_handlers: list[Callable[[float], object]] = []
        # The latest event of the pointer that is dragging.
        self._drag: PointerEvent | None = None
        self._canvas.addEventListener("pointerdown", self._start_drag)
        window.addEventListener("pointermove", self._move)
        window.addEventListener("pointerup", self._end_drag)
        window.addEventListener("pointercancel", self._end_drag)
        # Pointer events tell only of the first button down and the last one up.
        self._canvas.addEventListener("mousedown", self._button_down)
        window.addEventListener("mouseup", self._button_up)
        self._canvas.addEventListener("contextmenu", self._context_menu)
        self._canvas.addEventListener("wheel", self._wheel, passive=False)

    @property
    def locked(self) -> bool:
        """Whether the game has the mouse. The player takes it back with Escape."""
        return document.pointerLockElement is self._canvas

    def lock(self) -> None:
        """Ask for the mouse, from the handler of a click or a press. The browser may refuse: see `locked`."""
        try:
            request = self._canvas.requestPointerLock()
        except Exception:
            return  # Phones have no pointer lock.
        if request is not None:
            request.catch(lambda refusal: None)

    def unlock(self) -> None:
        """Give the mouse back."""
        if self.locked:
            document.exitPointerLock()

    def on_drag(self, handler: Callable[[float, float], object]) -> None:
        """Call `handler` with the CSS pixels moved, right and down, while the mouse or a finger drags on the stage."""
        self._drag_handlers.append(handler)

    def on_look(self, handler: Callable[[float, float], object]) -> None:
        """Call `handler` with the pixels moved, right and down, while the mouse is locked."""
        self._look_handlers.append(handler)

    def on_wheel(self, handler: Callable[[float], object]) -> None:
        """Call `handler` with the pixels scrolled down. One notch is about 100."""
        self._wheel_handlers.append(handler)

    def _start_drag(self, event: PointerEvent) -> None:
        if event.isPrimary:
            self._drag = event

    def _end_drag(self, event: PointerEvent) -> None:
        if self._drag is not None and self._drag.pointerId == event.pointerId:
            self._drag = None

    def _move(self, event: PointerEvent) -> None:
        if event.buttons == 0:
            self._end_drag(event)
        last = self._drag
        if has_failed():
            return
        if self.locked:
            for handler in self._look_handlers:
                handler(event.movementX, event.movementY)
        elif last is not None and last.pointerId == event.pointerId:
            self._drag = event
            for handler in self._drag_handlers:
                handler(event.clientX - last.clientX, event.clientY - last.clientY)

    def _actions_of(self, event: MouseEvent) -> list[str]:
        return self._bound[_BUTTONS[event.button]] if 0 <= event.button < 5 and not has_failed() else []

    def _button_down(self, event: MouseEvent) -> None:
        for name in self._actions_of(event):
            if event.button != 0:
                event.preventDefault()
            self._actions._hold(name, f"mouse {event.button}", 1.0, "mouse")

    def _button_up(self, event: MouseEvent) -> None:
        for name in self._actions_of(event):
            event.preventDefault()
            self._actions._let_go(name, f"mouse {event.button}")

    def _context_menu(self, event: MouseEvent) -> None:
        if self._bound["Right"] or self._drag_handlers:
            event.preventDefault()

    def _wheel(self, event: WheelEvent) -> None:
        pixels = event.deltaY * _WHEEL_UNITS[event.deltaMode]
        names = self._bound["WheelDown" if pixels > 0.0 else "WheelUp"]
        if pixels == 0.0 or has_failed() or not (names or self._wheel_handlers):
            return
        event.preventDefault()
        for name in names:
            self._actions._tap(name, "mouse")
        for handler in self._wheel_handlers:
            handler(pixels)
