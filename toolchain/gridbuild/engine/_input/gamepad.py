"""Gamepad buttons and sticks as actions."""

from collections.abc import Mapping, Sequence
from typing import Final, final

from gridbuild.dom import Gamepad as BrowserGamepad
from gridbuild.dom import navigator
from gridbuild.engine._time.loop import Loop

# Both are in the order of the W3C's standard layout, with an Xbox pad's names. An axis has two directions.
_BUTTONS: Final = (
    *("A", "B", "X", "Y", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger"),
    *("Back", "Start", "LeftStick", "RightStick", "DpadUp", "DpadDown", "DpadLeft", "DpadRight"),
)
_DIRECTIONS: Final = (
    *("LeftStickLeft", "LeftStickRight", "LeftStickUp", "LeftStickDown"),
    *("RightStickLeft", "RightStickRight", "RightStickUp", "RightStickDown"),
)


@final
class _Binding:
    def __init__(self, action: str, control: str) -> None:
        if control not in _BUTTONS and control not in _DIRECTIONS:
            raise ValueError(f"unknown gamepad control '{control}': use a list of {', '.join(_BUTTONS + _DIRECTIONS)}")
        self.action = action
        self.holder = f"gamepad {control}"
        self.is_button = control in _BUTTONS
        self.index = _BUTTONS.index(control) if self.is_button else _DIRECTIONS.index(control)
        self.amount = 0.0

    def read(self, pad: BrowserGamepad) -> float:
        if self.is_button:
            return pad.buttons[self.index].value if self.index < len(pad.buttons) else 0.0
        axis = self.index // 2
        tilt = pad.axes[axis] if axis < len(pad.axes) else 0.0
        return tilt if self.index % 2 == 1 else -tilt


def _connected_pads() -> list[BrowserGamepad]:
    try:
        return [pad for pad in navigator.getGamepads() if pad is not None]
    except Exception:
        return []  # An iframe or a page without HTTPS may be denied gamepads.


@final
class Gamepad:
    """`controls` gives the loop's actions their buttons and sticks, on whichever pads are connected."""

    def __init__(self, loop: Loop, controls: Mapping[str, Sequence[str]], dead_zone: float = 0.2) -> None:
        if not 0.0 <= dead_zone < 1.0:
            raise ValueError("a dead zone must be at least 0 and less than 1")
        self._actions = loop.actions
        self._dead_zone = dead_zone
        self._bindings: list[_Binding] = []
        for name, bound in controls.items():
            loop.actions._find(name)
            self._bindings.extend(_Binding(name, control) for control in bound)
        loop._polls.append(self._poll)

    @property
    def connected(self) -> bool:
        """Whether there is a pad. Browsers reveal one only after a button on it is pressed."""
        return len(_connected_pads()) > 0

    def _poll(self) -> None:
        pads = _connected_pads()
        for binding in self._bindings:
            strongest = max([binding.read(pad) for pad in pads], default=0.0)
            amount = min(1.0, max(0.0, (strongest - self._dead_zone) / (1.0 - self._dead_zone)))
            # Only a change is passed on, so what a lost focus has released stays released.
            if amount == binding.amount:
                continue
            binding.amount = amount
            if amount > 0.0:
                self._actions._hold(binding.action, binding.holder, amount, "gamepad")
            else:
                self._actions._let_go(binding.action, binding.holder)
