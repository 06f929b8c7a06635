# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal, Self

from gridbuild import three

__js_module__: Literal["three/addons/math/Capsule.js"]

class Capsule:
    def __init__(self, start: three.Vector3 = ..., end: three.Vector3 = ..., radius: float = ...) -> None: ...
    start: three.Vector3
    end: three.Vector3
    radius: float
    def set(self, start: three.Vector3, end: three.Vector3, radius: float) -> Self: ...
    def clone(self) -> Capsule: ...
    def copy(self, capsule: Capsule) -> Self: ...
    def getCenter(self, target: three.Vector3) -> three.Vector3: ...
    def translate(self, v: three.Vector3) -> Self: ...
    def checkAABBAxis(
        self,
        p1x: float,
        p1y: float,
        p2x: float,
        p2y: float,
        minx: float,
        maxx: float,
        miny: float,
        maxy: float,
        radius: float,
    ) -> bool: ...
    def intersectsBox(self, box: three.Box3) -> bool: ...
