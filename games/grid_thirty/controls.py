"""What the driver asks of the car, and how keys and touch buttons say it."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Controls:
    throttle: int = 0  # 1 accelerates; -1 brakes, then reverses
    steering: int = 0  # 1 is right, -1 is left
    boost: bool = False


class Cockpit:
    """Turns held actions into controls. Touch has no pedals, so a touch keeps the throttle down from then on."""

    def __init__(self, held: Callable[[str], bool]) -> None:
        self._held = held
        self._cruising = False

    def read(self) -> Controls:
        held = self._held
        keys = Controls(held("accelerate") - held("brake"), held("right") - held("left"), held("boost"))
        left, right, boost = held("touch-left"), held("touch-right"), held("touch-boost")
        if left or right or boost:
            self._cruising = True
        elif keys != Controls():
            self._cruising = False
        if not self._cruising:
            return keys
        return Controls(-1 if left and right else 1, right - left, boost)
