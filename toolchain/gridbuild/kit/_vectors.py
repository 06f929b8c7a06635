"""Points, directions and rotations as values.

    Vec3(1, 2, 3) + Vec3(0, 1, 0) * 2    ->    Vec3(1.0, 4.0, 3.0)

`_to_javascript` gives what a value becomes on its way to JavaScript: see `toJs`, and `encode` in the bridge. Lengths
use `sqrt`, which is exact everywhere, and not `hypot`, which is not.

The compiler calls the operators directly, so they raise for an operand that does not fit. Where it knows that the
operand fits, it calls `_add`, `_sub` and `_mul`: an engine does without the vectors in the middle of an expression only
if it can inline all of it.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, final, overload

from gridbuild.three import Quaternion, Vector2, Vector3


def _number(value: float) -> float:
    """The build cannot see what an untyped operand is, and a browser would go on with NaN."""
    if not isinstance(value, (int, float)):
        raise TypeError("a vector is made of numbers, and scaled by one; two vectors have `dot` and `cross`")
    return value


@final
@dataclass(frozen=True)
class Vec2:
    """A point or a direction in a plane."""

    x: float = 0.0
    y: float = 0.0

    def __post_init__(self) -> None:
        # CPython would keep an int, and so print it differently. Unlike `float`, this refuses text.
        object.__setattr__(self, "x", self.x - 0.0)
        object.__setattr__(self, "y", self.y - 0.0)

    @staticmethod
    def of(parts: "Point2") -> "Vec2":
        """From a `Vector2` or two numbers."""
        return parts if isinstance(parts, Vec2) else Vec2._of_numbers(parts)

    @staticmethod
    def _of_numbers(parts: "Point2") -> "Vec2":
        x, y = parts
        return Vec2(_number(x), _number(y))

    @staticmethod
    def from_angle(angle: float) -> "Vec2":
        """Of length 1, turned `angle` radians from x towards y."""
        return Vec2(math.cos(angle), math.sin(angle))

    def __add__(self, other: "Point2") -> "Vec2":
        return self._add(Vec2.of(other))

    def _add(self, b: "Vec2") -> "Vec2":
        return Vec2(self.x + b.x, self.y + b.y)

    def __radd__(self, other: Vector2 | tuple[float, float]) -> "Vec2":
        # CPython asks here before it lets `numbers += vector` extend a list.
        if isinstance(other, list):
            return NotImplemented
        return self + other

    def __sub__(self, other: "Point2") -> "Vec2":
        return self._sub(Vec2.of(other))

    def _sub(self, b: "Vec2") -> "Vec2":
        return Vec2(self.x - b.x, self.y - b.y)

    def __rsub__(self, other: "Point2") -> "Vec2":
        return Vec2.of(other) - self

    def __mul__(self, factor: float) -> "Vec2":
        return self._mul(_number(factor))

    def _mul(self, factor: float) -> "Vec2":
        return Vec2(self.x * factor, self.y * factor)

    def __rmul__(self, factor: float) -> "Vec2":
        return self * factor

    def __truediv__(self, divisor: float) -> "Vec2":
        _number(divisor)
        return Vec2(self.x / divisor, self.y / divisor)

    def __neg__(self) -> "Vec2":
        return Vec2(-self.x, -self.y)

    def __abs__(self) -> float:
        return math.sqrt(self.x * self.x + self.y * self.y)

    def __bool__(self) -> bool:
        return self.x != 0.0 or self.y != 0.0

    def __iter__(self) -> Iterator[float]:
        return iter([self.x, self.y])

    def __repr__(self) -> str:
        return f"Vec2({self.x}, {self.y})"

    def dot(self, other: "Point2") -> float:
        b = Vec2.of(other)
        return self.x * b.x + self.y * b.y

    def cross(self, other: "Point2") -> float:
        """Positive if `other` lies anticlockwise of this."""
        b = Vec2.of(other)
        return self.x * b.y - self.y * b.x

    def normalized(self) -> "Vec2":
        """Of length 1, or zero if this is zero."""
        length = abs(self)
        return self / length if length else self

    def limited(self, length: float) -> "Vec2":
        """No longer than `length`."""
        own = abs(self)
        return self * (length / own) if own > _not_negative(length) else self

    def distance_to(self, other: "Point2") -> float:
        return abs(self - other)

    def lerp(self, other: "Point2", t: float) -> "Vec2":
        return self + (Vec2.of(other) - self) * t

    def moved_towards(self, target: "Point2", distance: float) -> "Vec2":
        """At most `distance` nearer to `target`, and never past it."""
        end = Vec2.of(target)
        return end if self.distance_to(end) <= distance else self + (end - self).limited(distance)

    def projected(self, direction: "Point2") -> "Vec2":
        """The part of this that lies along `direction`."""
        along = Vec2.of(direction).normalized()
        return along * self.dot(along)

    def reflected(self, normal: "Point2") -> "Vec2":
        """As it would bounce off a line with that normal."""
        return self - self.projected(normal) * 2.0

    def angle(self) -> float:
        """Radians from x towards y, between -pi and pi."""
        return math.atan2(self.y, self.x)

    def angle_to(self, other: "Point2") -> float:
        """The turn that leads to `other`, between -pi and pi."""
        return math.atan2(self.cross(other), self.dot(other))

    def rotated(self, angle: float) -> "Vec2":
        cos, sin = math.cos(angle), math.sin(angle)
        return Vec2(self.x * cos - self.y * sin, self.x * sin + self.y * cos)

    def _to_javascript(self) -> Vector2:
        return Vector2(self.x, self.y)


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
        x, y, z = parts
        return Vec3(_number(x), _number(y), _number(z))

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
        return self._mul(_number(factor))

    def _mul(self, factor: float) -> "Vec3":
        return Vec3(self.x * factor, self.y * factor, self.z * factor)

    def __rmul__(self, factor: float) -> "Vec3":
        return self * factor

    def __truediv__(self, divisor: float) -> "Vec3":
        _number(divisor)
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
        return self * (length / own) if own > _not_negative(length) else self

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
        return Quat(_number(x), _number(y), _number(z), _number(w))

    @staticmethod
    def from_axis_angle(axis: "Point", angle: float) -> "Quat":
        """`angle` radians about `axis`, anticlockwise as seen from its tip."""
        part = unit(axis, "axis") * math.sin(angle / 2.0)
        return Quat(part.x, part.y, part.z, math.cos(angle / 2.0))

    @staticmethod
    def from_euler(x: float = 0.0, y: float = 0.0, z: float = 0.0) -> "Quat":
        """What `mesh.rotation = (x, y, z)` gives."""
        about_x = Quat(math.sin(x / 2.0), 0.0, 0.0, math.cos(x / 2.0))
        about_y = Quat(0.0, math.sin(y / 2.0), 0.0, math.cos(y / 2.0))
        return about_x._after(about_y)._after(Quat(0.0, 0.0, math.sin(z / 2.0), math.cos(z / 2.0)))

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


# What the kit takes wherever it wants one of the three.
Point2: TypeAlias = Vec2 | Vector2 | Sequence[float]
Point: TypeAlias = Vec3 | Vector3 | Sequence[float]
Rotation: TypeAlias = Quat | Quaternion | Sequence[float]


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


def unit_rotation(rotation: Rotation) -> Quat:
    turn = Quat.of(rotation)
    if not 0.0 < abs(turn) < math.inf:
        raise ValueError(f"rotation must be finite and not zero, not {turn}")
    return turn.normalized()


def _not_negative(length: float) -> float:
    if not length >= 0.0:
        raise ValueError(f"a length must be 0 or more, not {length}")
    return length
