# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Sequence
from typing import Any, Literal

from gridbuild import three
from gridbuild.three.addons._Pass import Pass

__js_module__: Literal["three/addons/postprocessing/OutlinePass.js"]

class OutlinePass(Pass):
    def __init__(
        self,
        resolution: three.Vector2 | three._Vec2,
        scene: three.Scene,
        camera: three.Camera,
        selectedObjects: Sequence[three.Object3D] = ...,
    ) -> None: ...
    renderScene: three.Scene
    renderCamera: three.Camera
    selectedObjects: list[three.Object3D]
    @property
    def visibleEdgeColor(self) -> three.Color: ...
    @visibleEdgeColor.setter
    def visibleEdgeColor(self, value: three.Color | abc.Iterable[float] | int | str) -> None: ...
    @property
    def hiddenEdgeColor(self) -> three.Color: ...
    @hiddenEdgeColor.setter
    def hiddenEdgeColor(self, value: three.Color | abc.Iterable[float] | int | str) -> None: ...
    edgeGlow: float
    usePatternTexture: bool
    edgeThickness: float
    edgeStrength: float
    downSampleRatio: float
    pulsePeriod: float
    @property
    def resolution(self) -> three.Vector2: ...
    @resolution.setter
    def resolution(self, value: three.Vector2 | abc.Iterable[float]) -> None: ...
    patternTexture: three.Texture
    renderTargetMaskBuffer: three.WebGLRenderTarget
    depthMaterial: three.MeshDepthMaterial
    prepareMaskMaterial: three.ShaderMaterial
    renderTargetDepthBuffer: three.WebGLRenderTarget
    renderTargetMaskDownSampleBuffer: three.WebGLRenderTarget
    renderTargetBlurBuffer1: three.WebGLRenderTarget
    renderTargetBlurBuffer2: three.WebGLRenderTarget
    edgeDetectionMaterial: three.ShaderMaterial
    renderTargetEdgeBuffer1: three.WebGLRenderTarget
    renderTargetEdgeBuffer2: three.WebGLRenderTarget
    separableBlurMaterial1: three.ShaderMaterial
    separableBlurMaterial2: three.ShaderMaterial
    overlayMaterial: three.ShaderMaterial
    copyUniforms: Any
    materialCopy: three.ShaderMaterial
    oldClearAlpha: float
    @property
    def tempPulseColor1(self) -> three.Color: ...
    @tempPulseColor1.setter
    def tempPulseColor1(self, value: three.Color | abc.Iterable[float] | int | str) -> None: ...
    @property
    def tempPulseColor2(self) -> three.Color: ...
    @tempPulseColor2.setter
    def tempPulseColor2(self, value: three.Color | abc.Iterable[float] | int | str) -> None: ...
    textureMatrix: three.Matrix4
