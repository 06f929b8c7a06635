"""Feeds actions from the mouse's buttons and wheel, and tells a game of drags and of the locked mouse's moves."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, final

from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import Input, Motion, MouseButton, Wheel
from gridbuild.engine._input.actions import Actions
from gridbuild.engine._owners.handles import Handle, Signal

if TYPE_CHECKING:
    from gridbuild.engine._stage.stage import Stage


@final
class Mouse:
    """`buttons` gives actions their mouse buttons, as `Actions` gives them keys."""

    def __init__(self, stage: "Stage", actions: Actions, buttons: Mapping[str, Sequence[str]] | None = None) -> None:
        self._canvas = stage.renderer.domElement
        self._actions = actions
        self._bound: dict[str, list[str]] = {button: [] for button in [*host.MOUSE_BUTTONS, "WheelUp", "WheelDown"]}
        for name, bound in (buttons or {}).items():
            actions._find(name)
            for button in bound:
                if button not in self._bound:
                    raise ValueError(f"unknown mouse button '{button}': use a list of {', '.join(self._bound)}")
                self._bound[button].append(name)
        self._drags: Signal[Motion] = Signal()
        self._looks: Signal[Motion] = Signal()
        self._turns: Signal[float] = Signal()
        Handle(self._let_go)
        host.receive(self._receive)
        host.watch_mouse(self._canvas, self._is_used)

    @property
    def locked(self) -> bool:
        """Whether the game has the mouse. The player takes it back with Escape."""
        return host.is_locked(self._canvas)

    def lock(self) -> None:
        """Ask for the mouse, from the handler of a click or a press. The browser may refuse: see `locked`."""
        host.lock(self._canvas)

    def unlock(self) -> None:
        """Give the mouse back."""
        if self.locked:
            host.unlock()

    def on_drag(self, handler: Callable[[float, float], object]) -> Handle:
        """Call `handler` with the CSS pixels moved, right and down, while the mouse or a finger drags on the stage."""
        return self._drags.connect(lambda motion: handler(motion.dx, motion.dy))

    def on_look(self, handler: Callable[[float, float], object]) -> Handle:
        """Call `handler` with the pixels moved, right and down, while the mouse is locked."""
        return self._looks.connect(lambda motion: handler(motion.dx, motion.dy))

    def on_wheel(self, handler: Callable[[float], object]) -> Handle:
        """Call `handler` with the pixels scrolled down. One notch is about 100."""
        return self._turns.connect(handler)

    def _let_go(self) -> None:
        for button in self._bound:
            self._receive(MouseButton(button, False))

    def _is_used(self, name: str) -> bool:
        if name == "Menu":
            return bool(self._bound["Right"] or self._drags.count)
        return bool(self._bound[name] or (name.startswith("Wheel") and self._turns.count))

    def _receive(self, record: Input) -> None:
        if isinstance(record, Motion):
            (self._looks if record.is_locked else self._drags).emit(record)
        elif isinstance(record, MouseButton):
            for name in self._bound[record.button]:
                if record.is_down:
                    self._actions._hold(name, f"mouse {record.button}", 1.0, "mouse")
                else:
                    self._actions._let_go(name, f"mouse {record.button}")
        elif isinstance(record, Wheel):
            for name in self._bound["WheelDown" if record.pixels > 0.0 else "WheelUp"]:
                self._actions._hold(name, "wheel", 1.0, "mouse")
                self._actions._let_go(name, "wheel")
            self._turns.emit(record.pixels)
