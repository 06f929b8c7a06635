# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from typing import Any, Literal

from gridbuild import three
from gridbuild.three.addons._Pass import Pass

__js_module__: Literal["three/addons/postprocessing/UnrealBloomPass.js"]

class UnrealBloomPass(Pass):
    def __init__(
        self, resolution: three.Vector2 | three._Vec2, strength: float, radius: float, threshold: float
    ) -> None: ...
    strength: float
    radius: float
    threshold: float
    @property
    def resolution(self) -> three.Vector2: ...
    @resolution.setter
    def resolution(self, value: three.Vector2 | abc.Iterable[float]) -> None: ...
    @property
    def clearColor(self) -> three.Color: ...
    @clearColor.setter
    def clearColor(self, value: three.Color | abc.Iterable[float] | int | str) -> None: ...
    needsUpdate: bool
    renderTargetsHorizontal: list[three.WebGLRenderTarget]
    renderTargetsVertical: list[three.WebGLRenderTarget]
    nMips: float
    renderTargetBright: three.WebGLRenderTarget
    highPassUniforms: Any
    materialHighPassFilter: three.ShaderMaterial
    separableBlurMaterials: list[three.ShaderMaterial]
    compositeMaterial: three.ShaderMaterial
    bloomTintColors: list[three.Vector3]
    copyUniforms: Any
    blendMaterial: three.ShaderMaterial
