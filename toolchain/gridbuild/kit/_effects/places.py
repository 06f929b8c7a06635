"""Where an effect is: at a point, or wherever an object is at the moment."""

from typing import TypeAlias

from gridbuild.engine._owners.handles import Handle
from gridbuild.kit._vectors import Point, finite
from gridbuild.three import Object3D, Vector3

Place: TypeAlias = Object3D | Point


def fixed_or_followed(place: Place) -> Object3D | Vector3:
    """A point is checked and copied, so that it stays where it was given."""
    if isinstance(place, Object3D):
        return place
    point = finite(place, "a place")
    return Vector3(point.x, point.y, point.z)


def end_with(place: Object3D | Vector3, effect: Handle) -> Handle:
    """Cancel `effect` when the object is disposed of. The handle that is returned stops watching for that."""

    def end(event: object) -> None:
        effect.cancel()

    if not isinstance(place, Object3D):
        return Handle(lambda: None)
    thing = place
    thing.addEventListener("dispose", end)
    return Handle(lambda: thing.removeEventListener("dispose", end))


def locate(place: Object3D | Vector3, into: Vector3) -> Vector3:
    return place.getWorldPosition(into) if isinstance(place, Object3D) else into.copy(place)
