"""Finds the HUD's elements, posts the clicks in them, and shows the bar of loading assets."""

from typing import Final

from gridbuild.dom import Element, Event, HTMLElement, HTMLTemplateElement, console, document
from gridbuild.engine._host.inputs import HudClick, RowClick
from gridbuild.engine._host.queue import post

_BAR_STYLE: Final = "position: fixed; top: 0; left: 0; width: 100%; height: 6px; z-index: 999; pointer-events: none"

_watched_rows: list[str] = []


def closest(event: Event, selector: str) -> HTMLElement | None:
    """The innermost element round the event's target that matches `selector`."""
    target = event.target
    return target.closest(selector) if isinstance(target, Element) else None


def find_elements(name: str) -> list[HTMLElement]:
    """Every element with `data-hud="name"`."""
    return [element for element in document.querySelectorAll("[data-hud]") if element.getAttribute("data-hud") == name]


def row_pattern(template: HTMLElement) -> HTMLElement | None:
    return template.content.firstElementChild if isinstance(template, HTMLTemplateElement) else None


def watch_clicks(element: HTMLElement) -> None:
    element.addEventListener("click", _click)


def _click(event: Event) -> None:
    element = event.currentTarget
    if isinstance(element, Element):
        post(HudClick(element.getAttribute("data-hud") or ""))


def watch_rows(name: str, parent: HTMLElement) -> None:
    def click(event: Event) -> None:
        target = event.target
        for child, row in enumerate(list(parent.children)):
            if isinstance(target, Element) and row.contains(target):
                post(RowClick(name, child))

    if name not in _watched_rows:
        _watched_rows.append(name)
        parent.addEventListener("click", click)


def show_progress(fraction: float | None) -> None:
    """None takes the bar away."""
    bar = document.getElementById("gridbuild-loading")
    if fraction is None:
        if bar is not None:
            bar.remove()
        return
    if bar is None:
        bar = document.createElement("progress")
        bar.id = "gridbuild-loading"
        bar.style.cssText = _BAR_STYLE
        bar.setAttribute("aria-label", "Loading")
        bar.setAttribute("max", "100")
        document.body.append(bar)
    bar.setAttribute("value", str(int(100 * fraction)))


def warn(message: str) -> None:
    console.warn(message)
