# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, Self

from gridbuild import three
from gridbuild.three.addons import ParametricFunctions as ParametricFunctions
from gridbuild.three.addons import RoundedBoxGeometry as RoundedBoxGeometry
from gridbuild.three.addons import TextGeometry as TextGeometry
from gridbuild.three.addons import TextGeometryParameters as TextGeometryParameters
from gridbuild.three.addons.ParametricFunctions import klein as klein
from gridbuild.three.addons.ParametricFunctions import mobius as mobius
from gridbuild.three.addons.ParametricFunctions import mobius3d as mobius3d
from gridbuild.three.addons.ParametricFunctions import plane as plane

__js_exports__: Literal[
    "BoxLineGeometry = three/addons/geometries/BoxLineGeometry.js:BoxLineGeometry",
    "ConvexGeometry = three/addons/geometries/ConvexGeometry.js:ConvexGeometry",
    "DecalGeometry = three/addons/geometries/DecalGeometry.js:DecalGeometry",
    "DecalVertex = three/addons/geometries/DecalGeometry.js:DecalVertex",
    "LoftGeometry = three/addons/geometries/LoftGeometry.js:LoftGeometry",
    "ParametricGeometry = three/addons/geometries/ParametricGeometry.js:ParametricGeometry",
    "TeapotGeometry = three/addons/geometries/TeapotGeometry.js:TeapotGeometry",
]

class BoxLineGeometry(three.BufferGeometry):
    def __init__(
        self,
        width: float = ...,
        height: float = ...,
        depth: float = ...,
        widthSegments: float = ...,
        heightSegments: float = ...,
        depthSegments: float = ...,
    ) -> None: ...

class ConvexGeometry(three.BufferGeometry):
    def __init__(self, points: Sequence[three.Vector3 | three._Vec3] = ...) -> None: ...

class DecalGeometry(three.BufferGeometry):
    def __init__(
        self,
        mesh: three.Mesh = ...,
        position: three.Vector3 | three._Vec3 = ...,
        orientation: three.Euler = ...,
        size: three.Vector3 | three._Vec3 = ...,
    ) -> None: ...

class DecalVertex:
    def __init__(
        self, position: three.Vector3 | three._Vec3, normal: three.Vector3 | three._Vec3 | None = ...
    ) -> None: ...
    @property
    def position(self) -> three.Vector3: ...
    @position.setter
    def position(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    normal: three.Vector3 | None
    def clone(self) -> Self: ...

class LoftGeometry(three.BufferGeometry):
    def __init__(
        self,
        sections: Sequence[Sequence[three.Vector3 | three._Vec3]] = ...,
        *,
        closed: bool = ...,
        capStart: bool = ...,
        capEnd: bool = ...,
    ) -> None: ...
    parameters: LoftGeometryParameters

class LoftGeometryParameters(Protocol):
    sections: list[list[three.Vector3]]
    closed: bool
    capStart: bool
    capEnd: bool

class ParametricGeometry(three.BufferGeometry):
    def __init__(
        self, func: Callable[[float, float, three.Vector3], Any] = ..., slices: float = ..., stacks: float = ...
    ) -> None: ...
    type: str
    parameters: _ParametricGeometryParameters

class TeapotGeometry(three.BufferGeometry):
    def __init__(
        self,
        size: float = ...,
        segments: float = ...,
        bottom: bool = ...,
        lid: bool = ...,
        body: bool = ...,
        fitLid: bool = ...,
        blinn: bool = ...,
    ) -> None: ...

class _ParametricGeometryParameters(Protocol):
    def func(self, u: float, v: float, dest: three.Vector3 | three._Vec3) -> None: ...
    slices: float
    stacks: float
