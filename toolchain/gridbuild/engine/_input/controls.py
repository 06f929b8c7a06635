"""Feeds actions from the keyboard and from the HUD's `data-action` buttons."""

from typing import final

from gridbuild.dom import Element, Event, HTMLElement, KeyboardEvent, MouseEvent, PointerEvent, document, window
from gridbuild.engine._host.page import has_failed
from gridbuild.engine._input.actions import Actions


def closest(event: Event, selector: str) -> HTMLElement | None:
    """The innermost element round the event's target that matches `selector`."""
    target = event.target
    return target.closest(selector) if isinstance(target, Element) else None


def _action_of(button: HTMLElement) -> str:
    return button.getAttribute("data-action") or ""


def _character(event: KeyboardEvent) -> str:
    """What the key prints. Keyboards without Latin letters show them too, where a US keyboard has them."""
    character = event.key.lower()
    if len(character) == 1 and ord(character) > 0x24F and event.code.startswith("Key"):
        return event.code[-1].lower()
    return character


def _belongs_to_browser(event: KeyboardEvent) -> bool:
    if event.ctrlKey or event.metaKey or event.altKey:
        return True
    if closest(event, "textarea, select, [contenteditable], input:not([type=range], [type=checkbox])") is not None:
        return True
    # A player who has reached a button with Tab must be able to press it.
    return (event.key == " " or event.key == "Enter") and closest(event, "button, a, input, summary") is not None


@final
class Controls:
    def __init__(self, actions: Actions) -> None:
        self._actions = actions
        # The button under each finger or mouse that is down.
        self._buttons: dict[int, HTMLElement] = {}
        for button in document.querySelectorAll("[data-action]"):
            actions._find(_action_of(button))
        window.addEventListener("keydown", self._key_down)
        window.addEventListener("keyup", self._key_up)
        window.addEventListener("pointerdown", self._pointer_down)
        window.addEventListener("pointerup", self._pointer_up, capture=True)
        window.addEventListener("pointercancel", self._pointer_up, capture=True)
        window.addEventListener("mousedown", self._keep_focus_off)
        window.addEventListener("contextmenu", self._context_menu)
        window.addEventListener("click", self._click)
        window.addEventListener("blur", self._release_all)
        document.addEventListener("visibilitychange", self._release_all)
        # In an iframe, keys arrive only once the game has the focus.
        window.focus()

    def _key_down(self, event: KeyboardEvent) -> None:
        # Autofill sends a keydown that is no KeyboardEvent.
        if has_failed() or not isinstance(event, KeyboardEvent) or _belongs_to_browser(event):
            return
        character = _character(event)
        for name, action in self._actions._actions.items():
            for key in action.keys:
                if key == event.code or (len(key) == 1 and key.lower() == character):
                    event.preventDefault()
                    if not event.repeat:
                        self._actions._hold(name, event.code, 1.0, "keyboard")

    def _key_up(self, event: KeyboardEvent) -> None:
        # macOS reports no other key's release while Command is down.
        if event.key == "Meta":
            self._release_all(event)
        for name in self._actions._actions:
            self._actions._let_go(name, event.code)

    def _pointer_down(self, event: PointerEvent) -> None:
        window.focus()
        button = closest(event, "[data-action]:not(:disabled)")
        if button is None or event.button != 0 or has_failed():
            return
        self._pointer_up(event)
        self._buttons[event.pointerId] = button
        button.classList.add("held")
        self._actions._hold(
            _action_of(button), f"pointer {event.pointerId}", 1.0, "mouse" if event.pointerType == "mouse" else "touch"
        )

    def _pointer_up(self, event: PointerEvent) -> None:
        button = self._buttons.pop(event.pointerId, None)
        if button is not None:
            button.classList.toggle("held", any(other is button for other in self._buttons.values()))
            self._actions._let_go(_action_of(button), f"pointer {event.pointerId}")

    def _keep_focus_off(self, event: MouseEvent) -> None:
        # Space would press a focused button again. Leaving a text field must still work.
        if closest(event, "#hud button, [data-action]") is not None:
            event.preventDefault()
            focused = document.activeElement
            if focused is not None:
                focused.blur()

    def _context_menu(self, event: MouseEvent) -> None:
        # Holding a button with a finger is a long press.
        if closest(event, "[data-action]") is not None:
            event.preventDefault()

    def _click(self, event: MouseEvent) -> None:
        control = closest(event, "[data-action], a, summary, [type=range], [type=checkbox]")
        if control is None or has_failed():
            return
        # A click that no pointer made comes from the keyboard or a screen reader.
        if event.detail > 0:
            control.blur()
        elif control.hasAttribute("data-action"):
            self._actions._tap(_action_of(control), "keyboard")

    def _release_all(self, event: Event) -> None:
        for button in self._buttons.values():
            button.classList.remove("held")
        self._buttons.clear()
        self._actions.release_all()
