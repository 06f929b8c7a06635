"""Vectors in space, and checks of those that the kit is given."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, final

from gridbuild.kit._vectors.scalars import limit, operand
from gridbuild.three import Vector3


@final
@dataclass(frozen=True)
class Vec3:
    """A point or a direction in space. As in three.js, y is up."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __post_init__(self) -> None:
        object.__setattr__(self, "x", self.x - 0.0)
        object.__setattr__(self, "y", self.y - 0.0)
        object.__setattr__(self, "z", self.z - 0.0)

    @staticmethod
    def of(parts: "Point") -> "Vec3":
        """From a `Vector3` or three numbers."""
        return parts if isinstance(parts, Vec3) else Vec3._of_numbers(parts)

    @staticmethod
    def _of_numbers(parts: "Point") -> "Vec3":
        # A Vector3 is unpacked by a generator, which makes ten times the garbage.
        x, y, z = parts.toArray() if isinstance(parts, Vector3) else parts
        return Vec3(operand(x), operand(y), operand(z))

    def __add__(self, other: "Point") -> "Vec3":
        return self._add(Vec3.of(other))

    def _add(self, b: "Vec3") -> "Vec3":
        return Vec3(self.x + b.x, self.y + b.y, self.z + b.z)

    def __radd__(self, other: Vector3 | tuple[float, float, float]) -> "Vec3":
        # CPython asks here before it lets `numbers += vector` extend a list.
        if isinstance(other, list):
            return NotImplemented
        return self + other

    def __sub__(self, other: "Point") -> "Vec3":
        return self._sub(Vec3.of(other))

    def _sub(self, b: "Vec3") -> "Vec3":
        return Vec3(self.x - b.x, self.y - b.y, self.z - b.z)

    def __rsub__(self, other: "Point") -> "Vec3":
        return Vec3.of(other) - self

    def __mul__(self, factor: float) -> "Vec3":
        return self._mul(operand(factor))

    def _mul(self, factor: float) -> "Vec3":
        return Vec3(self.x * factor, self.y * factor, self.z * factor)

    def __rmul__(self, factor: float) -> "Vec3":
        return self * factor

    def __truediv__(self, divisor: float) -> "Vec3":
        operand(divisor)
        return Vec3(self.x / divisor, self.y / divisor, self.z / divisor)

    def __neg__(self) -> "Vec3":
        return Vec3(-self.x, -self.y, -self.z)

    def __abs__(self) -> float:
        return math.sqrt(self.x * self.x + self.y * self.y + self.z * self.z)

    def __bool__(self) -> bool:
        return self.x != 0.0 or self.y != 0.0 or self.z != 0.0

    def __iter__(self) -> Iterator[float]:
        return iter([self.x, self.y, self.z])

    def __repr__(self) -> str:
        return f"Vec3({self.x}, {self.y}, {self.z})"

    def with_x(self, x: float) -> "Vec3":
        return Vec3(x, self.y, self.z)

    def with_y(self, y: float) -> "Vec3":
        return Vec3(self.x, y, self.z)

    def with_z(self, z: float) -> "Vec3":
        return Vec3(self.x, self.y, z)

    def dot(self, other: "Point") -> float:
        b = Vec3.of(other)
        return self.x * b.x + self.y * b.y + self.z * b.z

    def cross(self, other: "Point") -> "Vec3":
        b = Vec3.of(other)
        return Vec3(self.y * b.z - self.z * b.y, self.z * b.x - self.x * b.z, self.x * b.y - self.y * b.x)

    def normalized(self) -> "Vec3":
        """Of length 1, or zero if this is zero."""
        length = abs(self)
        return self / length if length else self

    def limited(self, length: float) -> "Vec3":
        """No longer than `length`."""
        own = abs(self)
        return self * (length / own) if own > limit(length) else self

    def distance_to(self, other: "Point") -> float:
        return abs(self - other)

    def lerp(self, other: "Point", t: float) -> "Vec3":
        return self + (Vec3.of(other) - self) * t

    def moved_towards(self, target: "Point", distance: float) -> "Vec3":
        """At most `distance` nearer to `target`, and never past it."""
        end = Vec3.of(target)
        return end if self.distance_to(end) <= distance else self + (end - self).limited(distance)

    def projected(self, direction: "Point") -> "Vec3":
        """The part of this that lies along `direction`."""
        along = Vec3.of(direction).normalized()
        return along * self.dot(along)

    def reflected(self, normal: "Point") -> "Vec3":
        """As it would bounce off a surface with that normal."""
        return self - self.projected(normal) * 2.0

    def angle_to(self, other: "Point") -> float:
        """In radians, from 0 to pi."""
        return math.atan2(abs(self.cross(other)), self.dot(other))

    def _to_javascript(self) -> Vector3:
        return Vector3(self.x, self.y, self.z)


# What the kit takes wherever it wants one.
Point: TypeAlias = Vec3 | Vector3 | Sequence[float]


def finite(point: Point, name: str) -> Vec3:
    """An argument of the kit's, which a NaN must not get past."""
    vector = Vec3.of(point)
    if not math.isfinite(vector.x + vector.y + vector.z):
        raise ValueError(f"{name} must be finite, not {vector}")
    return vector


def unit(point: Point, name: str) -> Vec3:
    vector = finite(point, name)
    if not abs(vector):
        raise ValueError(f"{name} must have a direction, but it is zero")
    return vector.normalized()


def box_size(size: Point) -> Vec3:
    sides = finite(size, "size")
    if min(sides.x, sides.y, sides.z) <= 0.0:
        raise ValueError(f"each side of a box must be more than 0, but its size is {sides}")
    return sides
