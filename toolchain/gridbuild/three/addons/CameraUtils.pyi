# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild import three

__js_module__: Literal["three/addons/utils/CameraUtils.js"]

def frameCorners(
    camera: three.PerspectiveCamera,
    bottomLeftCorner: three.Vector3 | three._Vec3,
    bottomRightCorner: three.Vector3 | three._Vec3,
    topLeftCorner: three.Vector3 | three._Vec3,
    estimateViewFrustum: bool = ...,
) -> None: ...
