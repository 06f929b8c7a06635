# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild import three

__js_module__: Literal["three/addons/utils/GeometryUtils.js"]

def gosper(size: float = ...) -> list[float]: ...
def hilbert2D(
    center: three.Vector3 | three._Vec3 = ...,
    size: float = ...,
    iterations: float = ...,
    v0: float = ...,
    v1: float = ...,
    v2: float = ...,
    v3: float = ...,
) -> list[three.Vector3]: ...
def hilbert3D(
    center: three.Vector3 | three._Vec3 = ...,
    size: float = ...,
    iterations: float = ...,
    v0: float = ...,
    v1: float = ...,
    v2: float = ...,
    v3: float = ...,
    v4: float = ...,
    v5: float = ...,
    v6: float = ...,
    v7: float = ...,
) -> list[three.Vector3]: ...
