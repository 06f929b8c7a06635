"""Where a three.js object stands in the world, as the kit's values."""

from gridbuild.kit._vectors import Quat, Vec3
from gridbuild.three import Object3D, Quaternion, Vector3


def pose_of(thing: Object3D) -> tuple[Vec3, Quat]:
    """Its scale is left out."""
    return Vec3.of(thing.getWorldPosition(Vector3())), Quat.of(thing.getWorldQuaternion(Quaternion())).normalized()
