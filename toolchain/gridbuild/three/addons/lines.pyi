# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, Self

from gridbuild import dom, three

__js_exports__: Literal[
    "Line2 = three/addons/lines/Line2.js:Line2",
    "LineGeometry = three/addons/lines/LineGeometry.js:LineGeometry",
    "LineMaterial = three/addons/lines/LineMaterial.js:LineMaterial",
    "LineSegments2 = three/addons/lines/LineSegments2.js:LineSegments2",
    "LineSegmentsGeometry = three/addons/lines/LineSegmentsGeometry.js:LineSegmentsGeometry",
    "Wireframe = three/addons/lines/Wireframe.js:Wireframe",
    "WireframeGeometry2 = three/addons/lines/WireframeGeometry2.js:WireframeGeometry2",
]

class Line2(LineSegments2):
    def __init__(self, geometry: LineGeometry = ..., material: LineMaterial = ...) -> None: ...
    geometry: LineGeometry
    @property
    def isLine2(self) -> bool: ...

class LineGeometry(LineSegmentsGeometry):
    def __init__(self) -> None: ...
    @property
    def isLineGeometry(self) -> bool: ...
    def fromLine(self, line: three.Line) -> Self: ...

class LineMaterial(three.ShaderMaterial):
    def __init__(
        self,
        *,
        alphaToCoverage: bool = ...,
        color: float | str | three.Color = ...,
        dashed: bool = ...,
        dashScale: float = ...,
        dashSize: float = ...,
        dashOffset: float = ...,
        gapSize: float = ...,
        resolution: three.Vector2 | three._Vec2 = ...,
        worldUnits: bool = ...,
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
        extensions: _LineMaterialExtensions | abc.Mapping[str, Any] = ...,
        defaultAttributeValues: _LineMaterialDefaultAttributeValues | abc.Mapping[str, Any] = ...,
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
        premultipliedAlpha: bool = ...,
        forceSinglePass: bool = ...,
        allowOverride: bool = ...,
        visible: bool = ...,
        toneMapped: bool = ...,
        userData: abc.Mapping[str, Any] | dom.Record[Any] = ...,
        alphaTest: float = ...,
    ) -> None: ...
    @property
    def isLineMaterial(self) -> bool: ...
    @property
    def color(self) -> three.Color: ...
    @color.setter
    def color(self, value: three.Color | abc.Iterable[float] | int | str) -> None: ...
    worldUnits: bool
    dashed: bool
    dashScale: float
    dashSize: float
    dashOffset: float
    gapSize: float
    @property
    def resolution(self) -> three.Vector2: ...
    @resolution.setter
    def resolution(self, value: three.Vector2 | abc.Iterable[float]) -> None: ...

class LineSegments2(three.Mesh):
    def __init__(self, geometry: LineSegmentsGeometry = ..., material: LineMaterial = ...) -> None: ...
    geometry: LineSegmentsGeometry
    material: LineMaterial
    @property
    def isLineSegments2(self) -> bool: ...
    @property
    def resolution(self) -> three.Vector2: ...
    @resolution.setter
    def resolution(self, value: three.Vector2 | abc.Iterable[float]) -> None: ...
    def computeLineDistances(self) -> Self: ...
    onBeforeRender: Callable[[three.WebGLRenderer], Any]

class LineSegmentsGeometry(three.InstancedBufferGeometry):
    def __init__(self) -> None: ...
    @property
    def isLineSegmentsGeometry(self) -> bool: ...
    def setPositions(self, array: Sequence[float] | dom.Float32Array) -> Self: ...
    def setColors(self, array: Sequence[float] | dom.Float32Array) -> Self: ...
    def fromWireframeGeometry(self, geometry: three.WireframeGeometry) -> Self: ...
    def fromEdgesGeometry(self, geometry: three.EdgesGeometry) -> Self: ...
    def fromMesh(self, mesh: three.Mesh) -> Self: ...
    def fromLineSegments(self, lineSegments: three.LineSegments) -> Self: ...

class Wireframe(three.Mesh):
    def __init__(self, geometry: LineSegmentsGeometry = ..., material: LineMaterial = ...) -> None: ...
    @property
    def isWireframe(self) -> bool: ...
    def computeLineDistances(self) -> Self: ...

class WireframeGeometry2(LineSegmentsGeometry):
    def __init__(self, geometry: three.BufferGeometry) -> None: ...
    @property
    def isWireframeGeometry2(self) -> bool: ...

class _Line2ChildaddedEvent(Protocol):
    child: three.Object3D

class _LineMaterialDefaultAttributeValues(Protocol):
    color: tuple[float, float, float]
    uv: tuple[float, float]
    uv1: tuple[float, float]

class _LineMaterialExtensions(Protocol):
    clipCullDistance: bool
    multiDraw: bool
