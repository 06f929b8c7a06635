"""Feeds actions from a gamepad's buttons and sticks.

PadControl("LeftStickLeft", 0.6)    ->    holds "left" at 0.5, once a dead zone of 0.2 is taken off
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, final

from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import Input, PadControl
from gridbuild.engine._owners.handles import Handle

if TYPE_CHECKING:
    from gridbuild.engine._time.loop import Loop


@final
class Gamepad:
    """`controls` gives the loop's actions their buttons and sticks, on whichever pads are connected."""

    def __init__(self, loop: "Loop", controls: Mapping[str, Sequence[str]], dead_zone: float = 0.2) -> None:
        if not 0.0 <= dead_zone < 1.0:
            raise ValueError("a dead zone must be at least 0 and less than 1")
        self._actions = loop.actions
        self._dead_zone = dead_zone
        self._bound: dict[str, list[str]] = {control: [] for control in host.PAD_CONTROLS}
        for name, bound in controls.items():
            loop.actions._find(name)
            for control in bound:
                if control not in self._bound:
                    raise ValueError(f"unknown gamepad control '{control}': use a list of {', '.join(self._bound)}")
                self._bound[control].append(name)
        host.receive(self._receive)
        # Pads are read while the loop is paused too, or they could not resume it.
        host.before_each_frame(host.read_gamepads)
        loop._polls.connect(lambda _: host.read_gamepads())
        Handle(self._let_go)

    @property
    def connected(self) -> bool:
        """Whether there is a pad. Browsers reveal one only after a button on it is pressed."""
        return host.has_gamepad()

    def _let_go(self) -> None:
        for control in self._bound:
            self._receive(PadControl(control, 0.0))

    def _receive(self, record: Input) -> None:
        # Only a change is posted, so what a lost focus has released stays released.
        if isinstance(record, PadControl):
            amount = min(1.0, (record.amount - self._dead_zone) / (1.0 - self._dead_zone))
            for name in self._bound[record.control]:
                if amount > 0.0:
                    self._actions._hold(name, f"gamepad {record.control}", amount, "gamepad")
                else:
                    self._actions._let_go(name, f"gamepad {record.control}")
