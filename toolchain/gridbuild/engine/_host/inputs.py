"""The records that the host posts: whatever reaches a game from outside, as plain data.

    the player taps W    ->    KeyDown("KeyW", "w"), Tick(0.0167), KeyUp("KeyW"), Tick(0.0166)

A field holds a number, a text, a bool or None, and never an object of the browser's. `dataclasses.asdict` gives
them all. Records have no `==` or `repr`, which every game would have to download.
"""

from dataclasses import dataclass
from typing import Literal

Device = Literal["keyboard", "mouse", "touch", "gamepad"]


class Input:
    """Any of the records below."""


@dataclass(eq=False, repr=False)
class Tick(Input):
    """A frame. `seconds` is 0 while the player cannot see the game."""

    seconds: float


@dataclass(eq=False, repr=False)
class Resize(Input):
    """The room for the stage, in CSS pixels."""

    width: int
    height: int
    pixel_ratio: float


@dataclass(eq=False, repr=False)
class GraphicsRestored(Input):
    """A lost WebGL context is back, empty."""


@dataclass(eq=False, repr=False)
class FocusLost(Input):
    """The page may not hear when the keys and buttons that are down come up."""


@dataclass(eq=False, repr=False)
class KeyDown(Input):
    """A key that the game has bound: its position, and what it prints in lower case."""

    code: str
    character: str


@dataclass(eq=False, repr=False)
class KeyUp(Input):
    code: str


@dataclass(eq=False, repr=False)
class KeyCaptured(Input):
    """A key that is for `taker`, such as a menu, and not for the actions."""

    taker: str
    code: str
    character: str
    is_repeat: bool


@dataclass(eq=False, repr=False)
class ActionDown(Input):
    """A `data-action` button, or a test. `holder` tells one finger from another."""

    action: str
    holder: str
    device: Device | None


@dataclass(eq=False, repr=False)
class ActionUp(Input):
    action: str
    holder: str


@dataclass(eq=False, repr=False)
class HudClick(Input):
    """A click in the element with `data-hud="name"`."""

    name: str


@dataclass(eq=False, repr=False)
class RowClick(Input):
    """A click in a list of rows. `child` counts the siblings before the row, the `<template>` among them."""

    name: str
    child: int


@dataclass(eq=False, repr=False)
class HudChange(Input):
    """The slider, checkbox or list of choices with `data-hud="name"` has a new value."""

    name: str
    value: str


@dataclass(eq=False, repr=False)
class MenuPoint(Input):
    """A pointer or the focus has come to a menu's control. `control` counts those before it."""

    name: str
    control: int


@dataclass(eq=False, repr=False)
class StickMoved(Input):
    """An on-screen stick, right and down from its middle, within a circle of radius 1."""

    name: str
    x: float
    y: float
    device: Device


@dataclass(eq=False, repr=False)
class Point(Input):
    """A mouse or finger on the canvas, in CSS pixels from its top left corner."""

    phase: Literal["move", "down", "up", "leave"]
    pointer: int
    x: float
    y: float
    is_mouse: bool


@dataclass(eq=False, repr=False)
class Motion(Input):
    """A drag on the canvas, or a move of the locked mouse, in pixels right and down."""

    dx: float
    dy: float
    is_locked: bool


@dataclass(eq=False, repr=False)
class MouseButton(Input):
    """`button` is a name, such as "Left"."""

    button: str
    is_down: bool


@dataclass(eq=False, repr=False)
class Wheel(Input):
    pixels: float


@dataclass(eq=False, repr=False)
class PadControl(Input):
    """A button, or one direction of a stick, has moved to `amount`, from 0 to 1, on the pad that has it furthest."""

    control: str
    amount: float


@dataclass(eq=False, repr=False)
class AssetProgress(Input):
    path: str
    fraction: float


@dataclass(eq=False, repr=False)
class AssetDone(Input):
    """A download has ended, well or badly. What it brought waits in its loader."""

    path: str


@dataclass(eq=False, repr=False)
class FileChosen(Input):
    """The file that the player picked. `text` is None if it is too large or cannot be read."""

    text: str | None
