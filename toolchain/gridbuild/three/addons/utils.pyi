# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections.abc import Callable, Sequence
from typing import Any, Final, Literal, Protocol

from gridbuild import dom, three
from gridbuild.three.addons import BufferGeometryUtils as BufferGeometryUtils
from gridbuild.three.addons import CameraUtils as CameraUtils
from gridbuild.three.addons import ColorUtils as ColorUtils
from gridbuild.three.addons import GeometryCompressionUtils as GeometryCompressionUtils
from gridbuild.three.addons import GeometryUtils as GeometryUtils
from gridbuild.three.addons import SceneUtils as SceneUtils
from gridbuild.three.addons import SkeletonUtils as SkeletonUtils
from gridbuild.three.addons import SortUtils as SortUtils
from gridbuild.three.addons import WebGLTextureUtils as WebGLTextureUtils
from gridbuild.three.addons.BufferGeometryUtils import computeMikkTSpaceTangents as computeMikkTSpaceTangents
from gridbuild.three.addons.BufferGeometryUtils import computeMorphedAttributes as computeMorphedAttributes
from gridbuild.three.addons.BufferGeometryUtils import deepCloneAttribute as deepCloneAttribute
from gridbuild.three.addons.BufferGeometryUtils import deinterleaveAttribute as deinterleaveAttribute
from gridbuild.three.addons.BufferGeometryUtils import deinterleaveGeometry as deinterleaveGeometry
from gridbuild.three.addons.BufferGeometryUtils import estimateBytesUsed as estimateBytesUsed
from gridbuild.three.addons.BufferGeometryUtils import interleaveAttributes as interleaveAttributes
from gridbuild.three.addons.BufferGeometryUtils import mergeAttributes as mergeAttributes
from gridbuild.three.addons.BufferGeometryUtils import mergeGeometries as mergeGeometries
from gridbuild.three.addons.BufferGeometryUtils import mergeGroups as mergeGroups
from gridbuild.three.addons.BufferGeometryUtils import mergeVertices as mergeVertices
from gridbuild.three.addons.BufferGeometryUtils import remapAttribute as remapAttribute
from gridbuild.three.addons.BufferGeometryUtils import toCreasedNormals as toCreasedNormals
from gridbuild.three.addons.BufferGeometryUtils import toTrianglesDrawMode as toTrianglesDrawMode
from gridbuild.three.addons.CameraUtils import frameCorners as frameCorners
from gridbuild.three.addons.ColorUtils import setKelvin as setKelvin
from gridbuild.three.addons.GeometryCompressionUtils import compressNormals as compressNormals
from gridbuild.three.addons.GeometryCompressionUtils import compressPositions as compressPositions
from gridbuild.three.addons.GeometryCompressionUtils import compressUvs as compressUvs
from gridbuild.three.addons.GeometryUtils import gosper as gosper
from gridbuild.three.addons.GeometryUtils import hilbert2D as hilbert2D
from gridbuild.three.addons.GeometryUtils import hilbert3D as hilbert3D
from gridbuild.three.addons.SceneUtils import createMeshesFromInstancedMesh as createMeshesFromInstancedMesh
from gridbuild.three.addons.SceneUtils import createMeshesFromMultiMaterialMesh as createMeshesFromMultiMaterialMesh
from gridbuild.three.addons.SceneUtils import createMultiMaterialObject as createMultiMaterialObject
from gridbuild.three.addons.SceneUtils import reduceVertices as reduceVertices
from gridbuild.three.addons.SceneUtils import sortInstancedMesh as sortInstancedMesh
from gridbuild.three.addons.SceneUtils import traverseAncestorsGenerator as traverseAncestorsGenerator
from gridbuild.three.addons.SceneUtils import traverseGenerator as traverseGenerator
from gridbuild.three.addons.SceneUtils import traverseVisibleGenerator as traverseVisibleGenerator
from gridbuild.three.addons.SkeletonUtils import clone as clone
from gridbuild.three.addons.SkeletonUtils import retarget as retarget
from gridbuild.three.addons.SkeletonUtils import retargetClip as retargetClip
from gridbuild.three.addons.SortUtils import radixSort as radixSort
from gridbuild.three.addons.WebGLTextureUtils import decompress as decompress

__js_exports__: Literal[
    "LDrawUtils = three/addons/utils/LDrawUtils.js:LDrawUtils",
    "SH_BAND_COMPONENTS = three/addons/utils/GaussianSplatUtils.js:SH_BAND_COMPONENTS",
    "SH_BAND_WORDS = three/addons/utils/GaussianSplatUtils.js:SH_BAND_WORDS",
    "SH_C0 = three/addons/utils/GaussianSplatUtils.js:SH_C0",
    "SceneOptimizer = three/addons/utils/SceneOptimizer.js:SceneOptimizer",
    "ShadowMapViewer = three/addons/utils/ShadowMapViewer.js:ShadowMapViewer",
    "UVsDebug = three/addons/utils/UVsDebug.js:UVsDebug",
    "WorkerPool = three/addons/utils/WorkerPool.js:WorkerPool",
    "createGaussianSplatGeometry = three/addons/utils/GaussianSplatUtils.js:createGaussianSplatGeometry",
    "createPackedSphericalHarmonicsBand = three/addons/utils/GaussianSplatUtils.js:createPackedSphericalHarmonicsBand",
    "getSphericalHarmonicsDegree = three/addons/utils/GaussianSplatUtils.js:getSphericalHarmonicsDegree",
    "linearToSH0 = three/addons/utils/GaussianSplatUtils.js:linearToSH0",
    "sh0ToLinear = three/addons/utils/GaussianSplatUtils.js:sh0ToLinear",
    "sigmoid = three/addons/utils/GaussianSplatUtils.js:sigmoid",
    "unwrapUVs = three/addons/utils/unwrapUVs.js:unwrapUVs",
    "writeColorBytes = three/addons/utils/GaussianSplatUtils.js:writeColorBytes",
    "writeColorBytesFromSH0 = three/addons/utils/GaussianSplatUtils.js:writeColorBytesFromSH0",
    "writeCovariance = three/addons/utils/GaussianSplatUtils.js:writeCovariance",
]

LDrawUtils: _LDrawUtils

class PackedSphericalHarmonicsBand(Protocol):
    packed: dom.Uint32Array
    bytes: dom.Uint8ClampedArray

class Position(Protocol):
    x: float
    y: float
    def set(self, x: float, y: float) -> None: ...

SH_BAND_COMPONENTS: list[float]
SH_BAND_WORDS: list[float]
SH_C0: Final = 0.2820947917738781

class SceneOptimizer:
    def __init__(self, scene: three.Scene, *, debug: bool = ...) -> None: ...
    scene: three.Scene
    debug: bool
    def removeEmptyNodes(self, object: three.Object3D) -> None: ...
    def disposeMeshes(self, meshesToRemove: Any) -> None: ...
    def toBatchedMesh(self) -> three.Scene: ...

class ShadowMapViewer:
    def __init__(self, light: three.Light) -> None: ...
    enabled: bool
    size: Size
    position: Position
    def render(self, renderer: three.WebGLRenderer) -> None: ...
    def updateForWindowResize(self) -> None: ...
    def update(self) -> None: ...

class Size(Protocol):
    width: float
    height: float
    def set(self, width: float, height: float) -> None: ...

def UVsDebug(geometry: three.BufferGeometry, size: float = ...) -> dom.HTMLCanvasElement: ...

class UnwrapUVsChart(Protocol):
    x: float
    y: float
    width: float
    height: float

class UnwrapUVsMeshResult(Protocol):
    mesh: three.Mesh
    sourceVertices: dom.Uint32Array
    faceCharts: dom.Int32Array

class UnwrapUVsResult(Protocol):
    attribute: Literal["uv", "uv1", "uv2", "uv3"]
    resolution: float
    padding: float
    texelsPerUnit: float
    charts: list[UnwrapUVsChart]
    meshes: list[UnwrapUVsMeshResult]
    warnings: _UnwrapUVsResultWarnings

class WorkerPool:
    def __init__(self, pool: float = ...) -> None: ...
    pool: float
    quene: list[_WorkerPoolQueneItem]
    workers: list[Any]
    workersResolve: list[Callable[[Any], Any]]
    workerStatus: float
    def workerCreator(self) -> Any: ...
    def setWorkerCreator(self, workerCreator: Callable[[], Any]) -> None: ...
    def setWorkerLimit(self, pool: float) -> None: ...
    def postMessage(self, msg: Any, transfer: Sequence[dom.ArrayBuffer] = ...) -> dom.Promise[Any]: ...
    def dispose(self) -> None: ...

class _LDrawUtils(Protocol):
    def mergeObject(self, object: three.Object3D) -> three.Group: ...

class _UnwrapUVsResultWarnings(Protocol):
    excludedFaces: float
    tinyFaces: float
    singleTriangleCharts: float

class _WorkerPoolQueneItem(Protocol):
    def resolve(self, e: Any) -> None: ...
    msg: Any
    transfer: list[dom.ArrayBuffer]

def createGaussianSplatGeometry(
    centers: dom.Float32Array,
    covariances: dom.Float32Array,
    colors: dom.Uint8Array | dom.Uint8ClampedArray,
    *,
    sh1: dom.Uint32Array = ...,
    sh2: dom.Uint32Array = ...,
    sh3: dom.Uint32Array = ...,
    sphericalHarmonics1: dom.Uint32Array = ...,
    sphericalHarmonics2: dom.Uint32Array = ...,
    sphericalHarmonics3: dom.Uint32Array = ...,
) -> three.BufferGeometry: ...
def createPackedSphericalHarmonicsBand(count: float, degree: float) -> PackedSphericalHarmonicsBand: ...
def getSphericalHarmonicsDegree(geometry: three.BufferGeometry = ...) -> float: ...
def linearToSH0(color: float) -> float: ...
def sh0ToLinear(coefficient: float) -> float: ...
def sigmoid(value: float) -> float: ...
def unwrapUVs(
    root: three.Object3D,
    *,
    attribute: Literal["uv", "uv1", "uv2", "uv3"] = ...,
    mode: Literal["lightmap", "normal"] = ...,
    resolution: float = ...,
    padding: float = ...,
    texelsPerUnit: float = ...,
    respectUVSeams: bool = ...,
    useInputUVs: bool = ...,
) -> UnwrapUVsResult | None: ...
def writeColorBytes(target: dom.Uint8ClampedArray, offset: float, r: float, g: float, b: float, a: float) -> None: ...
def writeColorBytesFromSH0(
    target: dom.Uint8ClampedArray, offset: float, r: float, g: float, b: float, a: float
) -> None: ...
def writeCovariance(
    target: dom.Float32Array, offset: float, sx: float, sy: float, sz: float, qx: float, qy: float, qz: float, qw: float
) -> None: ...
