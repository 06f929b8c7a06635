# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild import three
from gridbuild.three.addons._Pass import Pass

__js_module__: Literal["three/addons/postprocessing/RenderPass.js"]

class RenderPass(Pass):
    def __init__(
        self,
        scene: three.Scene,
        camera: three.Camera,
        overrideMaterial: three.Material | None = ...,
        clearColor: three.Color | None = ...,
        clearAlpha: float | None = ...,
    ) -> None: ...
    scene: three.Scene
    camera: three.Camera
    overrideMaterial: three.Material | None
    clearColor: three.Color | None
    clearAlpha: float | None
    clearDepth: bool
    @property
    def isRenderPass(self) -> bool: ...
