"""Vectors in a plane."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, final

from gridbuild.kit._vectors.scalars import limit, operand
from gridbuild.three import Vector2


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
        return Vec2(operand(x), operand(y))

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
        return self._mul(operand(factor))

    def _mul(self, factor: float) -> "Vec2":
        return Vec2(self.x * factor, self.y * factor)

    def __rmul__(self, factor: float) -> "Vec2":
        return self * factor

    def __truediv__(self, divisor: float) -> "Vec2":
        operand(divisor)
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
        return self * (length / own) if own > limit(length) else self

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


# What the kit takes wherever it wants one.
Point2: TypeAlias = Vec2 | Vector2 | Sequence[float]
