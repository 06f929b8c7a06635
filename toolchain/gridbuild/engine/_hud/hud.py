"""Changes the elements of a game's hud.html by their `data-hud` names, and tells the game of clicks in them."""

from collections.abc import Callable
from typing import final

from gridbuild.dom import HTMLElement
from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import HudClick, Input
from gridbuild.engine._owners.handles import Handle, current_owner, is_on_top


def find_named(name: str) -> list[HTMLElement]:
    """Every element with `data-hud="name"`. There must be one."""
    found = host.find_elements(name)
    if not found:
        raise ValueError(f'hud.html has no element with data-hud="{name}"')
    return found


@final
class Hud:
    """Changes elements by their `data-hud` names. Setting what is already set is cheap enough for each frame."""

    def __init__(self) -> None:
        self._elements: dict[str, list[HTMLElement]] = {}

    def set_text(self, name: str, text: str) -> None:
        """Replace the element's contents. The text is never read as HTML."""
        for element in self._find(name):
            host.write_text(element, text)

    def set_visible(self, name: str, visible: bool) -> None:
        """Show or hide the element, through its `hidden` attribute."""
        for element in self._find(name):
            element.toggleAttribute("hidden", not visible)

    def set_enabled(self, name: str, enabled: bool) -> None:
        """Let a control be used or not, through its `disabled` attribute."""
        for element in self._find(name):
            element.toggleAttribute("disabled", not enabled)

    def set_class(self, name: str, css_class: str, present: bool) -> None:
        """Add or remove a class."""
        for element in self._find(name):
            element.classList.toggle(css_class, present)

    def set_variable(self, name: str, variable: str, value: str | float) -> None:
        """Set a CSS variable, such as `--fuel`, on the element."""
        if not variable.startswith("--"):
            raise ValueError(f"a CSS variable starts with two hyphens: '--{variable}'")
        for element in self._find(name):
            element.style.setProperty(variable, value)

    def on_click(self, name: str, handler: Callable[[], object]) -> Handle:
        """Call `handler` when a press is released on the element, or the keyboard presses it."""

        def receive(record: Input) -> None:
            if isinstance(record, HudClick) and record.name == name and is_on_top(current_owner()):
                handler()

        for element in self._find(name):
            host.watch_clicks(element)
        return host.receive(receive)

    def element(self, name: str) -> HTMLElement:
        """The element itself, for anything else."""
        return self._find(name)[0]

    def _find(self, name: str) -> list[HTMLElement]:
        elements = self._elements.get(name)
        if elements is None:
            elements = find_named(name)
            self._elements[name] = elements
        return elements
