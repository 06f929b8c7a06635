"""Repeats the row in a HUD element's `<template>`.

show([{"item": "Key"}])    ->    <li><span data-field="item">Key</span></li>
"""

from collections.abc import Callable, Mapping, Sequence
from typing import final

from gridbuild.dom import HTMLElement
from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import Input, RowClick
from gridbuild.engine._hud.hud import find_named
from gridbuild.engine._owners.handles import Handle, Signal


def _fields(row: HTMLElement) -> list[HTMLElement]:
    inner = list(row.querySelectorAll("[data-field]"))
    return [row, *inner] if row.hasAttribute("data-field") else inner


def _field_name(field: HTMLElement) -> str:
    return field.getAttribute("data-field") or ""


@final
class HudRows:
    """Fills the element `name` with copies of the row in its `<template>`: a score table, an inventory."""

    def __init__(self, name: str) -> None:
        self._name = name
        holder = find_named(name)[0]
        template = holder.querySelector("template")
        pattern = None if template is None else host.row_pattern(template)
        if template is None or pattern is None:
            raise ValueError(f'the element with data-hud="{name}" needs a <template> that holds one row')
        self._parent = template.parentElement or holder
        self._template: HTMLElement = template
        self._pattern: HTMLElement = pattern
        self._field_names = {_field_name(field) for field in _fields(pattern)}
        self._rows: list[HTMLElement] = []
        self._clicks: Signal[int] = Signal()
        host.receive(self._receive)
        # A screen that is entered again makes its rows anew.
        Handle(lambda: self.show([]))

    def show(self, rows: Sequence[Mapping[str, str]]) -> None:
        """Show one row for each mapping, which gives a text to each `data-field` of the template."""
        for texts in rows:
            if set(texts) != self._field_names:
                raise ValueError(
                    f"a row of '{self._name}' has the fields {sorted(self._field_names)}, not {sorted(texts)}"
                )
        while len(self._rows) > len(rows):
            self._rows.pop().remove()
        while len(self._rows) < len(rows):
            row = self._pattern.cloneNode(True)
            (self._rows[-1] if self._rows else self._template).after(row)
            self._rows.append(row)
        for index, texts in enumerate(rows):
            for field in _fields(self._rows[index]):
                _fill(field, texts[_field_name(field)])

    def on_click(self, handler: Callable[[int], object]) -> Handle:
        """Call `handler` with a row's index when a button in it is pressed."""
        host.watch_rows(self._name, self._parent)
        return self._clicks.connect(handler)

    def _receive(self, record: Input) -> None:
        if isinstance(record, RowClick) and record.name == self._name:
            clicked = self._parent.children.item(record.child)
            for index in [index for index, row in enumerate(self._rows) if row is clicked]:
                self._clicks.emit(index)


def _fill(field: HTMLElement, text: str) -> None:
    if field.tagName != "IMG":
        host.write_text(field, text)
    elif field.getAttribute("src") != text:
        field.setAttribute("src", text)
