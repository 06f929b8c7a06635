"""Rotations, as quaternions."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, final, overload

from gridbuild.kit._vectors.scalars import operand
from gridbuild.kit._vectors.vec3 import Point, Vec3, unit
from gridbuild.three import Quaternion


@final
@dataclass(frozen=True)
class Quat:
    """A rotation. `Quat()` is none, `a * b` is `b` and then `a`, and `a * vector` turns the vector."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    w: float = 1.0

    def __post_init__(self) -> None:
        object.__setattr__(self, "x", self.x - 0.0)
        object.__setattr__(self, "y", self.y - 0.0)
        object.__setattr__(self, "z", self.z - 0.0)
        object.__setattr__(self, "w", self.w - 0.0)

    @staticmethod
    def of(parts: "Rotation") -> "Quat":
        """From a `Quaternion` or four numbers."""
        if isinstance(parts, Quat):
            return parts
        x, y, z, w = parts
        return Quat(operand(x), operand(y), operand(z), operand(w))

    @staticmethod
    def from_axis_angle(axis: "Point", angle: float) -> "Quat":
        """`angle` radians about `axis`, anticlockwise as seen from its tip."""
        part = unit(axis, "axis") * math.sin(angle / 2.0)
        return Quat(part.x, part.y, part.z, math.cos(angle / 2.0))

    @staticmethod
    def from_euler(x: float = 0.0, y: float = 0.0, z: float = 0.0) -> "Quat":
        """What `mesh.rotation = (x, y, z)` gives."""
        sx, sy, sz = math.sin(x / 2.0), math.sin(y / 2.0), math.sin(z / 2.0)
        cx, cy, cz = math.cos(x / 2.0), math.cos(y / 2.0), math.cos(z / 2.0)
        return Quat(
            sx * cy * cz + cx * sy * sz,
            cx * sy * cz - sx * cy * sz,
            cx * cy * sz + sx * sy * cz,
            cx * cy * cz - sx * sy * sz,
        )

    @staticmethod
    def between(start: "Point", end: "Point") -> "Quat":
        """The shortest turn from one direction to another."""
        a, b = unit(start, "start"), unit(end, "end")
        axis, w = a.cross(b), 1.0 + a.dot(b)
        if w < 1e-12:
            # Opposites: any axis across them will do.
            axis, w = Vec3(-a.y, a.x, 0.0) if abs(a.x) > abs(a.z) else Vec3(0.0, -a.z, a.y), 0.0
        return Quat(axis.x, axis.y, axis.z, w).normalized()

    @staticmethod
    def looking(forward: "Point") -> "Quat":
        """Turns a model's front, which is +z, to face `forward`, and keeps it upright."""
        to = unit(forward, "forward")
        pitch = math.atan2(-to.y, abs(to.with_y(0.0)))
        return Quat.from_euler(0.0, math.atan2(to.x, to.z))._after(Quat.from_euler(pitch))

    @overload
    def __mul__(self, other: "Quat") -> "Quat": ...
    @overload
    def __mul__(self, other: "Point") -> Vec3: ...
    def __mul__(self, other: "Quat | Point") -> "Quat | Vec3":
        if isinstance(other, Quat):
            return self._after(other)
        vector, axis = Vec3.of(other), Vec3(self.x, self.y, self.z)
        twice = axis.cross(vector) * 2.0
        return vector + twice * self.w + axis.cross(twice)

    def __abs__(self) -> float:
        return math.sqrt(self.dot(self))

    def __iter__(self) -> Iterator[float]:
        return iter([self.x, self.y, self.z, self.w])

    def __repr__(self) -> str:
        return f"Quat({self.x}, {self.y}, {self.z}, {self.w})"

    def dot(self, other: "Rotation") -> float:
        b = Quat.of(other)
        return self.x * b.x + self.y * b.y + self.z * b.z + self.w * b.w

    def normalized(self) -> "Quat":
        """Of length 1, which a rotation must be. Thousands of products drift from it."""
        length = abs(self)
        return Quat(self.x / length, self.y / length, self.z / length, self.w / length) if length else Quat()

    def inverse(self) -> "Quat":
        return Quat(-self.x, -self.y, -self.z, self.w)

    def angle_to(self, other: "Rotation") -> float:
        """In radians, from 0 to pi."""
        turn = self.inverse()._after(Quat.of(other))
        return 2.0 * math.atan2(abs(Vec3(turn.x, turn.y, turn.z)), abs(turn.w))

    def slerp(self, other: "Rotation", t: float) -> "Quat":
        """A fraction `t` of the way to `other`, by the short way and at an even pace."""
        turn = self.inverse()._after(Quat.of(other))
        axis = Vec3(turn.x, turn.y, turn.z) * (-1.0 if turn.w < 0.0 else 1.0)
        return self._after(Quat.from_axis_angle(axis, self.angle_to(other) * t)) if abs(axis) else self

    def _after(self, b: "Quat") -> "Quat":
        return Quat(
            self.x * b.w + self.w * b.x + self.y * b.z - self.z * b.y,
            self.y * b.w + self.w * b.y + self.z * b.x - self.x * b.z,
            self.z * b.w + self.w * b.z + self.x * b.y - self.y * b.x,
            self.w * b.w - self.x * b.x - self.y * b.y - self.z * b.z,
        )

    def _to_javascript(self) -> Quaternion:
        return Quaternion(self.x, self.y, self.z, self.w)


# What the kit takes wherever it wants one.
Rotation: TypeAlias = Quat | Quaternion | Sequence[float]


def unit_rotation(rotation: Rotation) -> Quat:
    turn = Quat.of(rotation)
    if not 0.0 < abs(turn) < math.inf:
        raise ValueError(f"rotation must be finite and not zero, not {turn}")
    return turn.normalized()
