"""Defines `Foreign`, the base of what stands for an object of JavaScript's, and the `Handle` that ties it to one."""

import weakref
from typing import TYPE_CHECKING, Any

from gridbuild.bridge.shapes import Shape

if TYPE_CHECKING:
    from gridbuild.bridge.border import Border


class Wire:
    """A value that is in the form in which it crosses."""

    def __init__(self, form: object) -> None:
        self.form = form


UNDEFINED = Wire({"undefined": 0})


class Handle(weakref.ref["Foreign"]):
    """Ties a Python object to one of JavaScript's, which it keeps alive."""

    __slots__ = ("border", "count", "number")
    border: "Border"
    count: int
    number: int


class Foreign:
    """Stands for an object of JavaScript's. Its own names have two underscores, as all others are that object's."""

    # None until it is made. A module's variable has its name, such as "globalThis:document", and is in every realm.
    __js__: Handle | str | None = None

    def __arrive__(self, wire: dict[str, Any], shape: Shape) -> None:
        """It has been handed over once more, as a value of this shape."""

    def __make__(self) -> None:
        """JavaScript's object is needed before `__init__` has made one."""
