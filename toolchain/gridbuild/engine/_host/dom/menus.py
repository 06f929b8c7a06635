"""Finds and works the controls of a menu in the HUD, and posts what a pointer or the Tab key does to them."""

from typing import Final

from gridbuild.dom import Element, Event, HTMLElement, HTMLInputElement, HTMLSelectElement, PointerEvent, window
from gridbuild.engine._host.dom.elements import closest
from gridbuild.engine._host.inputs import HudChange, MenuPoint
from gridbuild.engine._host.queue import post

_CONTROLS: Final = "a[href], button, input, select, summary, textarea"
# However fine a slider's step is, so many presses take it from end to end.
_MOST_NUDGES: Final = 20


def watch_menu(menu: HTMLElement) -> None:
    menu.addEventListener("pointermove", _point)
    menu.addEventListener("pointerdown", _point)
    menu.addEventListener("focus", _point, capture=True)
    window.addEventListener("input", _change)


def menu_controls(menu: HTMLElement) -> list[HTMLElement]:
    return list(menu.querySelectorAll(_CONTROLS))


def is_usable(element: HTMLElement) -> bool:
    """Whether it is shown and enabled, with all that it is in."""
    if element.closest("[hidden], [inert], [disabled]") is not None:
        return False
    part: HTMLElement | None = element
    while part is not None:
        if window.getComputedStyle(part).getPropertyValue("display") == "none":
            return False
        part = part.parentElement
    return True


def control_value(control: Element) -> str:
    """A checkbox gives "on" or ""."""
    if isinstance(control, HTMLInputElement):
        return control.value if control.type != "checkbox" else "on" if control.checked else ""
    return control.value if isinstance(control, HTMLSelectElement) else ""


def set_control_value(control: Element, value: str) -> None:
    if isinstance(control, HTMLInputElement) and control.type == "checkbox":
        control.checked = value != ""
    elif isinstance(control, HTMLInputElement):  # noqa: SIM114 - each has its own `value`
        control.value = value
    elif isinstance(control, HTMLSelectElement):
        control.value = value


def nudge(control: HTMLElement, direction: int) -> bool:
    """Move a slider or a list of choices one place. False for any other control."""
    if isinstance(control, HTMLSelectElement):
        control.selectedIndex = (control.selectedIndex + direction) % max(1, len(control.querySelectorAll("option")))
    elif isinstance(control, HTMLInputElement) and control.type == "range":
        low, high = _number(control, "min", 0.0), _number(control, "max", 100.0)
        step = _number(control, "step", 1.0) or (high - low) / _MOST_NUDGES
        stride = step * max(1.0, (high - low) / _MOST_NUDGES / step // 1.0)
        control.value = str(round(min(high, max(low, float(control.value) + direction * stride)), 9))
    else:
        return False
    control.dispatchEvent(Event("input", bubbles=True))
    return True


def _number(control: HTMLElement, attribute: str, default: float) -> float:
    text = control.getAttribute(attribute)
    return default if not text else 0.0 if text == "any" else float(text)


def _point(event: Event) -> None:
    menu, control = event.currentTarget, closest(event, _CONTROLS)
    # A finger that scrolls past a control has not chosen it.
    if isinstance(event, PointerEvent) and event.type == "pointermove" and event.pointerType != "mouse":
        return
    if isinstance(menu, HTMLElement) and control is not None and not control.classList.contains("selected"):
        for index, each in enumerate(menu_controls(menu)):
            if each is control:
                post(MenuPoint(menu.getAttribute("data-hud") or "", index))


def _change(event: Event) -> None:
    control = closest(event, "input[data-hud], select[data-hud]")
    if control is not None and control.matches("select, [type=range], [type=checkbox]"):
        post(HudChange(control.getAttribute("data-hud") or "", control_value(control)))
