"""Lets the keyboard and gamepads work the buttons, sliders and checkboxes in a part of the HUD.

Which control is selected is kept here, and only shown by the page's focus, so that a recording replays.
"""

from collections.abc import Callable
from typing import Final, final

from gridbuild.dom import HTMLElement
from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import FocusLost, HudChange, Input, KeyCaptured, MenuPoint, PadControl, Tick
from gridbuild.engine._hud.hud import find_named
from gridbuild.engine._owners.handles import Handle, Signal, current_owner, is_on_top

# By a key's position, or a gamepad's control.
_COMMANDS: Final = {
    control: command
    for command, controls in [
        ("up", ["ArrowUp", "KeyW", "DpadUp", "LeftStickUp"]),
        ("down", ["ArrowDown", "KeyS", "DpadDown", "LeftStickDown"]),
        ("left", ["ArrowLeft", "KeyA", "DpadLeft", "LeftStickLeft"]),
        ("right", ["ArrowRight", "KeyD", "DpadRight", "LeftStickRight"]),
        ("choose", ["Enter", "NumpadEnter", "Space", "A"]),
        ("back", ["Escape", "B"]),
    ]
    for control in controls
}
# Seconds before a direction that is held on a pad repeats, and between repeats.
_FIRST_REPEAT: Final = 0.4
_NEXT_REPEAT: Final = 0.12


@final
class Menu:
    """The controls in the element `name`, in the page's order. It works while it is shown and its screen is on top."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._element = find_named(name)[0]
        self._owner = current_owner()
        self._selected: HTMLElement | None = None
        self._is_showing = False
        # What was held before the menu came does not count as a press.
        self._pad_down = {control: host.pad_amount(control) >= 0.5 for control in _COMMANDS}
        self._repeating: str | None = None
        self._until_repeat = 0.0
        self._backs: Signal[None] = Signal()
        self._moves: Signal[None] = Signal()
        self._changes: Signal[HudChange] = Signal()
        host.watch_menu(self._element)
        host.capture_keys(f"menu {name}", self._wants)
        host.before_each_frame(host.read_gamepads)
        host.receive(self._receive)
        Handle(lambda: self._show(False))

    @property
    def selected(self) -> str | None:
        """The `data-hud` name of the selected control, if it has one."""
        control = self._current()
        return None if control is None else control.getAttribute("data-hud")

    def select(self, name: str) -> None:
        """Select this control, in place of the first."""
        self._select(self._find(name, "*", "control"))

    def on_back(self, handler: Callable[[], object]) -> Handle:
        """Call `handler` at Escape, or a pad's B."""
        return self._backs.connect(lambda _: handler())

    def on_move(self, handler: Callable[[], object]) -> Handle:
        """Call `handler` when the player selects another control."""
        return self._moves.connect(lambda _: handler())

    def on_slide(self, name: str, value: float, handler: Callable[[float], object]) -> Handle:
        """Set an `<input type="range">` to `value`, and call `handler` with each new one."""
        if value != value:
            raise ValueError(f"the slider '{name}' cannot be set to nan")
        control = self._find(name, "[type=range]", '<input type="range">')
        return self._watch(control, name, f"{value:.9f}", lambda text: handler(float(text)))

    def on_toggle(self, name: str, checked: bool, handler: Callable[[bool], object]) -> Handle:
        """Set an `<input type="checkbox">`, and call `handler` with each new state."""
        control = self._find(name, "[type=checkbox]", '<input type="checkbox">')
        return self._watch(control, name, "on" if checked else "", lambda text: handler(text != ""))

    def on_choose(self, name: str, value: str, handler: Callable[[str], object]) -> Handle:
        """Set a `<select>` to the option with that value, and call `handler` with each new one."""
        return self._watch(self._find(name, "select", "<select>"), name, value, handler)

    def _find(self, name: str, selector: str, kind: str) -> HTMLElement:
        for control in host.menu_controls(self._element):
            if control.getAttribute("data-hud") == name and control.matches(selector):
                return control
        raise ValueError(f"the menu '{self._name}' has no {kind} with data-hud=\"{name}\"")

    def _watch(self, control: HTMLElement, name: str, value: str, handler: Callable[[str], object]) -> Handle:
        host.set_control_value(control, value)
        return self._changes.connect(lambda change: handler(change.value) if change.name == name else None)

    def _is_at_work(self) -> bool:
        return is_on_top(self._owner) and host.is_usable(self._element)

    def _wants(self, code: str, is_typing: bool) -> bool:
        if code not in _COMMANDS or (code == "Escape" and not self._backs.count):
            return False
        if is_typing and code not in ("ArrowUp", "ArrowDown", "Escape"):
            return False
        return self._is_at_work()

    def _receive(self, record: Input) -> None:
        if isinstance(record, Tick):
            self._show(self._is_at_work())
            self._repeat(record.seconds)
        elif isinstance(record, KeyCaptured) and record.taker == f"menu {self._name}":
            command = _COMMANDS[record.code]
            if not (record.is_repeat and command in ("choose", "back")):
                self._obey(command)
        elif isinstance(record, PadControl) and record.control in _COMMANDS:
            self._follow_pad(record.control, record.amount)
        elif isinstance(record, MenuPoint) and record.name == self._name:
            for control in host.menu_controls(self._element)[record.control : record.control + 1]:
                if self._is_at_work() and host.is_usable(control):
                    self._move_to(control)
        elif isinstance(record, HudChange):
            self._changes.emit(record)
        elif isinstance(record, FocusLost):
            self._repeating = None

    def _follow_pad(self, control: str, amount: float) -> None:
        # A stick that trembles about one threshold would press again and again.
        was_down = self._pad_down[control]
        is_down = self._pad_down[control] = amount >= (0.3 if was_down else 0.5)
        if is_down and not was_down and self._is_at_work():
            self._repeating = None if control in ("A", "B") else control
            self._until_repeat = _FIRST_REPEAT
            self._obey(_COMMANDS[control])
        elif not is_down and control == self._repeating:
            self._repeating = None

    def _repeat(self, seconds: float) -> None:
        if self._repeating is not None:
            self._until_repeat -= seconds
            if self._until_repeat <= 0.0:
                self._until_repeat = _NEXT_REPEAT
                self._obey(_COMMANDS[self._repeating])

    def _obey(self, command: str) -> None:
        control = self._current()
        direction = -1 if command in ("up", "left") else 1
        if command == "back":
            self._backs.emit(None)
        elif control is None:
            return
        elif command == "choose":
            if control.tagName == "SELECT":
                host.nudge(control, 1)
            else:
                control.click()
        elif command in ("up", "down") or not host.nudge(control, direction):
            usable = self._usable()
            place = [index for index, each in enumerate(usable) if each is control][0]  # noqa: RUF015
            self._move_to(usable[(place + direction) % len(usable)])

    def _usable(self) -> list[HTMLElement]:
        return [control for control in host.menu_controls(self._element) if host.is_usable(control)]

    def _current(self) -> HTMLElement | None:
        """The selected control, or the first if that has gone, or has been hidden or disabled."""
        usable = self._usable()
        if usable and not any(control is self._selected for control in usable):
            self._select(usable[0])
        return self._selected if usable else None

    def _move_to(self, control: HTMLElement) -> None:
        if control is not self._selected:
            self._select(control)
            self._moves.emit(None)

    def _select(self, control: HTMLElement) -> None:
        self._mark(False)
        self._selected = control
        self._mark(self._is_showing)

    def _show(self, is_showing: bool) -> None:
        if is_showing != self._is_showing:
            self._is_showing = is_showing
            self._repeating = None
            if is_showing:
                self._current()
            self._mark(is_showing)

    def _mark(self, is_selected: bool) -> None:
        control = self._selected
        if control is not None:
            control.classList.toggle("selected", is_selected)
            if is_selected:
                control.focus()
            else:
                control.blur()
