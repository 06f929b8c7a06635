"""A joint between two bodies, or between a body and the world."""

from typing import final

from gridbuild.engine._owners.handles import Handle
from gridbuild.kit._checks import not_negative
from gridbuild.physics._bodies import Body
from gridbuild.physics._checks import amount
from gridbuild.physics._rapier.simulation import Link


@final
class Joint(Handle):
    """A `World` makes it. It lasts until it, or either of its bodies, is cancelled."""

    def __init__(self, link: Link, kind: str, bodies: list[Body]) -> None:
        super().__init__(self._remove)
        self._link = link
        self._kind = kind
        self._bodies = bodies
        for body in bodies:
            body._joints[self] = None

    def limit(self, least: float, most: float) -> None:
        """How far a hinge may turn, in radians, or a slider go, from where it was made."""
        if amount(least, "least") > amount(most, "most"):
            raise ValueError(f"a joint's limits go from the least to the most, not from {least * 1.0} to {most * 1.0}")
        self._along_an_axis("limits").limit(least, most)

    def motor(self, speed: float, strength: float = 1000.0) -> None:
        """Drive a hinge or a slider, with at most this torque or force. A strength of 0 lets it go."""
        self._along_an_axis("motor").drive(
            amount(speed, "speed"), amount(not_negative(strength, "strength"), "strength")
        )

    def _along_an_axis(self, what: str) -> Link:
        if self.done:
            raise ValueError("this joint has been cancelled, or one of its bodies has")
        if self._kind not in ("hinge", "slider"):
            raise ValueError(f"a {self._kind} joint has no {what}: a hinge and a slider have")
        return self._link

    def _remove(self) -> None:
        self._link.remove()
        for body in self._bodies:
            del body._joints[self]
