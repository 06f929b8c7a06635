"""The kinds of value that a tween can move. It sees each as a list of numbers."""

import math
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, final

from gridbuild.kit._vectors import Quat, Vec2, Vec3
from gridbuild.three import Color, Euler, Quaternion, Vector2, Vector3

# A number, some numbers, or a colour in any form.
Goal: TypeAlias = float | str | Iterable[float] | Color | Euler


@final
class Track:
    def __init__(self, value: Any, kind: str, build: Callable[[list[float]], Any], is_in_place: bool = False) -> None:
        self.value = value
        self.is_in_place = is_in_place
        self._kind = kind
        self._build = build
        self._parts = _finite(_numbers(value))

    def read(self) -> list[float]:
        return _numbers(self.value)

    def parts_of(self, goal: Goal) -> list[float]:
        if self._kind == "colour" and isinstance(goal, (int, float, str)):
            goal = Color(goal if isinstance(goal, str) else int(goal))
        parts = [] if isinstance(goal, str) else _numbers(goal)
        # As in `mesh.scale = 2`.
        if self._kind == "vector" and isinstance(goal, (int, float)):
            parts *= len(self._parts)
        if len(parts) != len(self._parts):
            raise TypeError(f"the end of a tween must be like its start: a {self._kind} of {len(self._parts)} numbers")
        return _finite(parts)

    def move(self, start: list[float], end: list[float], t: float) -> None:
        if self._kind == "rotation":
            turned = Quat(start[0], start[1], start[2], start[3]).slerp(end, t)
            self._parts = [turned.x, turned.y, turned.z, turned.w]
        else:
            for index in range(len(end)):
                self._parts[index] = end[index] if t == 1.0 else start[index] + (end[index] - start[index]) * t
        self.value = self._build(self._parts)


def track_for(start: object) -> Track:
    # Ours come first, so that a tween of them needs no Node under CPython.
    if isinstance(start, (int, float)):
        return Track(start + 0.0, "number", lambda parts: parts[0])
    if isinstance(start, Vec2):
        return Track(start, "vector", lambda parts: Vec2(parts[0], parts[1]))
    if isinstance(start, Vec3):
        return Track(start, "vector", lambda parts: Vec3(parts[0], parts[1], parts[2]))
    if isinstance(start, Quat):
        return Track(start, "rotation", lambda parts: Quat(parts[0], parts[1], parts[2], parts[3]))
    if isinstance(start, Vector2):
        flat = start
        return Track(start, "vector", lambda parts: flat.set(parts[0], parts[1]), True)
    if isinstance(start, Vector3):
        vector = start
        return Track(start, "vector", lambda parts: vector.set(parts[0], parts[1], parts[2]), True)
    if isinstance(start, Euler):
        angles = start
        return Track(start, "set of angles", lambda parts: angles.set(parts[0], parts[1], parts[2]), True)
    if isinstance(start, Quaternion):
        turn = start
        return Track(start, "rotation", lambda parts: turn.set(parts[0], parts[1], parts[2], parts[3]), True)
    if isinstance(start, Color):
        color = start
        return Track(start, "colour", lambda parts: color.setRGB(parts[0], parts[1], parts[2]), True)
    raise TypeError("a tween starts from a number, a vector, a rotation or a Color")


def _numbers(value: float | Iterable[float] | Color | Euler) -> list[float]:
    if isinstance(value, (int, float)):
        return [value + 0.0]
    if not isinstance(value, (Vec2, Vec3, Quat, tuple, list)):
        if isinstance(value, Color):
            return [value.r, value.g, value.b]
        if isinstance(value, Euler):
            return [value.x, value.y, value.z]
    return [part + 0.0 for part in value]


def _finite(parts: list[float]) -> list[float]:
    for part in parts:
        if not math.isfinite(part):
            raise ValueError(f"a tween cannot start or end at {part}")
    return parts
