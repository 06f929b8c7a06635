"""Coloured shapes to build models from. A shape is a list of corners, three to a triangle."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random

from gridbuild.kit import Quat, Vec3

Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Corner:
    position: Vec3
    normal: Vec3
    color: int
    bone: str = ""


Shape = list[Corner]


def face(points: Sequence[Vec3], color: int) -> Shape:
    """A flat, convex face whose points go anticlockwise."""
    corners = []
    for second, third in pairwise(points[1:]):
        normal = (second - points[0]).cross(third - points[0])
        if abs(normal) > 1e-9:
            corners += [Corner(point, normal.normalized(), color) for point in (points[0], second, third)]
    return corners


def shaded(color: int, factor: float) -> int:
    return sum(min(255, round((color >> shift & 255) * factor)) << shift for shift in (0, 8, 16))


def lathe(profile: Sequence[tuple[float, float, int]], sides: int, rough: float = 0.0) -> Shape:
    """Facets around y, through rings of (radius, height, colour of the band above). `rough` makes it uneven."""
    dice = Random(sides)

    def ring(radius: float, height: float) -> list[Vec3]:
        points = []
        for side in range(sides):
            angle, out = math.tau * side / sides, radius * (1 + dice.uniform(-rough, rough))
            rise = dice.uniform(-rough, rough) * radius / 2
            points.append(Vec3(out * math.sin(angle), height + rise, out * math.cos(angle)))
        return points

    rings = [ring(radius, height) for radius, height, _ in profile]
    return [
        corner
        for (low, high), (_, _, color) in zip(pairwise(rings), profile, strict=False)
        for at in range(sides)
        for corner in face([low[at - 1], low[at], high[at], high[at - 1]], shaded(color, 1 - dice.random() * rough))
    ]


def ball(middle: Triple, radii: Triple | float, color: int, sides: int = 12) -> Shape:
    """Smooth, and an egg or a disc if its radii differ."""
    turns = [math.pi * ring / (sides * 2 // 3) for ring in range(sides * 2 // 3 + 1)]
    facets = lathe([(math.sin(turn), -math.cos(turn), color) for turn in turns], sides)
    return placed([replace(corner, normal=corner.position) for corner in facets], middle, scale=radii)


def cone(radius: float, height: float, color: int, sides: int = 8, rough: float = 0.0) -> Shape:
    return lathe([(0, 0, color), (radius, 0, color), (0, height, color)], sides, rough)


def rod(radius: float, height: float, color: int, sides: int = 8) -> Shape:
    return lathe([(0, 0, color), (radius, 0, color), (radius, height, color), (0, height, color)], sides)


def block(middle: Triple, size: Triple, color: int, bevel: float = 0.08) -> Shape:
    """A box whose top and bottom edges are cut off, by a share of its size."""
    full, cut = math.sqrt(0.5), math.sqrt(0.5) * (1 - bevel)
    rings = [(0, -0.5), (cut, -0.5), (full, bevel - 0.5), (full, 0.5 - bevel), (cut, 0.5), (0, 0.5)]
    square = placed(lathe([(radius, height, color) for radius, height in rings], 4), turn=(0, math.pi / 4, 0))
    return placed(square, middle, scale=size)


def star(radius: float, depth: float, color: int) -> Shape:
    """Five points, facing z."""
    rim = [
        Vec3(-math.sin(n * math.pi / 5), math.cos(n * math.pi / 5), 0) * radius * (0.5 if n % 2 else 1)
        for n in range(11)
    ]
    front = [corner for a, b in pairwise(rim) for corner in face([Vec3(0, 0, depth), a, b], color)]
    return front + placed(front, turn=(0, math.pi, 0))


def placed(shape: Shape, at: Triple = (0, 0, 0), turn: Triple = (0, 0, 0), scale: Triple | float = 1.0) -> Shape:
    x, y, z = scale if isinstance(scale, tuple) else (scale, scale, scale)
    rotation = Quat.from_euler(*turn)
    return [
        replace(
            corner,
            position=rotation * Vec3(corner.position.x * x, corner.position.y * y, corner.position.z * z) + at,
            normal=rotation * Vec3(corner.normal.x / x, corner.normal.y / y, corner.normal.z / z).normalized(),
        )
        for corner in shape
    ]


def around(shape: Shape, count: int) -> Shape:
    """Copies in a ring about y."""
    return [corner for n in range(count) for corner in placed(shape, turn=(0, math.tau * n / count, 0))]


def on_bone(bone: str, *shapes: Shape) -> Shape:
    return [replace(corner, bone=bone) for shape in shapes for corner in shape]
