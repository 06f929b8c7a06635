# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal, Protocol

from gridbuild import dom, three

__js_exports__: Literal[
    "EdgeSplitModifier = three/addons/modifiers/EdgeSplitModifier.js:EdgeSplitModifier",
    "Flow = three/addons/modifiers/CurveModifier.js:Flow",
    "InstancedFlow = three/addons/modifiers/CurveModifier.js:InstancedFlow",
    "SimplifyModifier = three/addons/modifiers/SimplifyModifier.js:SimplifyModifier",
    "TessellateModifier = three/addons/modifiers/TessellateModifier.js:TessellateModifier",
]

class EdgeSplitModifier:
    def __init__(self) -> None: ...
    def modify(
        self, geometry: three.BufferGeometry, cutOffPoint: float, tryKeepNormals: bool
    ) -> three.BufferGeometry: ...

class Flow:
    def __init__(self, mesh: three.Mesh, numberOfCurves: float = ...) -> None: ...
    curveArray: list[float]
    curveLengthArray: list[float]
    object3D: three.Mesh
    splineTexture: three.DataTexture
    uniforms: SplineUniform
    def updateCurve(self, index: float, curve: three.Curve[three.Vector3]) -> None: ...
    def moveAlongCurve(self, amount: float) -> None: ...

class InstancedFlow(Flow):
    def __init__(
        self, count: float, curveCount: float, geometry: three.BufferGeometry, material: three.Material
    ) -> None: ...
    object3D: three.InstancedMesh
    offsets: list[float]
    whichCurve: list[float]
    def moveIndividualAlongCurve(self, index: float, offset: float) -> None: ...
    def setCurve(self, index: float, curveNo: float) -> None: ...

class SimplifyModifier:
    def __init__(self) -> None: ...
    def modify(self, geometry: three.BufferGeometry, count: float) -> dom.Promise[three.BufferGeometry]: ...

class SplineUniform(Protocol):
    spineTexture: three.IUniform
    pathOffset: three.IUniform
    pathSegment: three.IUniform
    spineOffset: three.IUniform
    flow: three.IUniform

class TessellateModifier:
    def __init__(self, maxEdgeLength: float = ..., maxIterations: float = ...) -> None: ...
    maxEdgeLength: float
    maxIterations: float
    def modify(self, geometry: three.BufferGeometry) -> three.BufferGeometry: ...
