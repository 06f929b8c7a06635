# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Sequence
from typing import Any, Literal, Protocol

from gridbuild import dom, three

__js_module__: Literal["three/addons/materials/LDrawConditionalLineMaterial.js"]

class LDrawConditionalLineMaterial(three.ShaderMaterial):
    def __init__(
        self,
        *,
        defines: abc.Mapping[str, Any] | dom.Record[Any] = ...,
        uniforms: abc.Mapping[str, abc.Mapping[str, Any] | three.IUniform] | dom.Record[three.IUniform] = ...,
        uniformsGroups: Sequence[three.UniformsGroup] = ...,
        vertexShader: str = ...,
        fragmentShader: str = ...,
        linewidth: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        fog: bool = ...,
        lights: bool = ...,
        clipping: bool = ...,
        extensions: _LDrawConditionalLineMaterialExtensions | abc.Mapping[str, Any] = ...,
        defaultAttributeValues: _LDrawConditionalLineMaterialDefaultAttributeValues | abc.Mapping[str, Any] = ...,
        index0AttributeName: str = ...,
        uniformsNeedUpdate: bool = ...,
        glslVersion: three.GLSLVersion | None = ...,
        name: str = ...,
        blending: three.Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: three.BlendingSrcFactor = ...,
        blendDst: three.BlendingDstFactor = ...,
        blendEquation: three.BlendingEquation = ...,
        blendSrcAlpha: three.BlendingSrcFactor | None = ...,
        blendDstAlpha: three.BlendingDstFactor | None = ...,
        blendEquationAlpha: three.BlendingEquation | None = ...,
        blendColor: float | str | three.Color = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: three.StencilOp = ...,
        stencilZFail: three.StencilOp = ...,
        stencilZPass: three.StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[three.Plane] | None = ...,
        clipIntersection: bool = ...,
        clipShadows: bool = ...,
        shadowSide: Literal[0, 1, 2] | None = ...,
        colorWrite: bool = ...,
        precision: Literal["highp", "lowp", "mediump"] | None = ...,
        polygonOffset: bool = ...,
        polygonOffsetFactor: float = ...,
        polygonOffsetUnits: float = ...,
        dithering: bool = ...,
        alphaToCoverage: bool = ...,
        premultipliedAlpha: bool = ...,
        forceSinglePass: bool = ...,
        allowOverride: bool = ...,
        visible: bool = ...,
        toneMapped: bool = ...,
        userData: abc.Mapping[str, Any] | dom.Record[Any] = ...,
        alphaTest: float = ...,
    ) -> None: ...
    @property
    def isLDrawConditionalLineMaterial(self) -> bool: ...

class _LDrawConditionalLineMaterialDefaultAttributeValues(Protocol):
    color: tuple[float, float, float]
    uv: tuple[float, float]
    uv1: tuple[float, float]

class _LDrawConditionalLineMaterialExtensions(Protocol):
    clipCullDistance: bool
    multiDraw: bool
