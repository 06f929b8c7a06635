"""Where an effect is: at a point, or wherever an object is at the moment."""

from typing import TypeAlias

from gridbuild.kit._vectors import Point, finite
from gridbuild.three import Object3D, Vector3

Place: TypeAlias = Object3D | Point


def fixed_or_followed(place: Place) -> Object3D | Vector3:
    """A point is checked and copied, so that it stays where it was given."""
    if isinstance(place, Object3D):
        return place
    point = finite(place, "a place")
    return Vector3(point.x, point.y, point.z)


def locate(place: Object3D | Vector3, into: Vector3) -> Vector3:
    return place.getWorldPosition(into) if isinstance(place, Object3D) else into.copy(place)
