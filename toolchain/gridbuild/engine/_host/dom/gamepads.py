"""Reads the gamepads, which send no events, and posts each control that has moved since the last reading."""

from typing import Final

from gridbuild.dom import Gamepad, navigator
from gridbuild.engine._host.dom.audio import note_gesture
from gridbuild.engine._host.inputs import PadControl
from gridbuild.engine._host.queue import post

# In the order of the W3C's standard layout, with an Xbox pad's names: the buttons, then two directions for each axis.
PAD_CONTROLS: Final = (
    *("A", "B", "X", "Y", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger"),
    *("Back", "Start", "LeftStick", "RightStick", "DpadUp", "DpadDown", "DpadLeft", "DpadRight"),
    *("LeftStickLeft", "LeftStickRight", "LeftStickUp", "LeftStickDown"),
    *("RightStickLeft", "RightStickRight", "RightStickUp", "RightStickDown"),
)
_BUTTON_COUNT: Final = 16

_amounts: dict[str, float] = {}
_had_pads = False
# For each axis of a pad with no standard layout, whether it was near its middle when it was first seen.
_is_stick: dict[str, bool] = {}


def has_gamepad() -> bool:
    return len(_connected_pads()) > 0


def pad_amount(control: str) -> float:
    """As it was last posted."""
    return _amounts.get(control, 0.0)


def read_gamepads() -> None:
    global _had_pads
    pads = _connected_pads()
    if not pads and not _had_pads:
        return
    _had_pads = len(pads) > 0
    for index, control in enumerate(PAD_CONTROLS):
        amount = 0.0
        for pad in pads:
            amount = max(amount, _read(pad, index))
        before = _amounts.get(control, 0.0)
        if amount != before:
            _amounts[control] = amount
            if before < 0.5 <= amount:
                note_gesture()
            post(PadControl(control, amount))


def _connected_pads() -> list[Gamepad]:
    try:
        return [pad for pad in navigator.getGamepads() if pad is not None]
    except Exception:
        return []  # An iframe or a page without HTTPS may be denied gamepads.


def _read(pad: Gamepad, index: int) -> float:
    if index < _BUTTON_COUNT:
        return pad.buttons[index].value if index < len(pad.buttons) else 0.0
    axis = (index - _BUTTON_COUNT) // 2
    if axis >= len(pad.axes):
        return 0.0
    tilt = pad.axes[axis]
    # With no standard layout an axis may be a trigger or a pedal, which rests at one end and would be held for ever.
    # Only the first two are a stick on nearly every pad.
    if pad.mapping == "" and not _is_stick.setdefault(f"{pad.id} {pad.index} {axis}", axis < 2 and abs(tilt) < 0.5):
        return 0.0
    return tilt if index % 2 == 1 else -tilt
