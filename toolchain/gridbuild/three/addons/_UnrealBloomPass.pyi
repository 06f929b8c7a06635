# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Any, Literal

from gridbuild import three
from gridbuild.three.addons._Pass import Pass

__js_module__: Literal["three/addons/postprocessing/UnrealBloomPass.js"]

class UnrealBloomPass(Pass):
    def __init__(self, resolution: three.Vector2, strength: float, radius: float, threshold: float) -> None: ...
    strength: float
    radius: float
    threshold: float
    resolution: three.Vector2
    clearColor: three.Color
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
