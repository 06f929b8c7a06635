# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Final, Generic, Literal, Protocol, Self, TypeAlias, overload, type_check_only

from typing_extensions import TypeVar

from gridbuild import dom

__js_module__: Literal["three"]

_TVector = TypeVar("_TVector", bound=Vector2 | Vector3, default=Vector3, covariant=True)
_TData = TypeVar("_TData", default=Any, covariant=True)
_TGeometry = TypeVar("_TGeometry", bound=BufferGeometry, default=BufferGeometry, covariant=True)
_TMaterial = TypeVar("_TMaterial", bound=Material | Sequence[Material], default=Material, covariant=True)
_TCamera = TypeVar("_TCamera", bound=Camera, default=Camera, covariant=True)
_TUrl = TypeVar("_TUrl", default=str, covariant=True)

ACESFilmicToneMapping: Final[Literal[4]] = 4
AddEquation: Final[Literal[100]] = 100
AddOperation: Final[Literal[2]] = 2
AdditiveAnimationBlendMode: Final[Literal[2501]] = 2501
AdditiveBlending: Final[Literal[2]] = 2
AgXToneMapping: Final[Literal[6]] = 6
AlphaFormat: Final[Literal[1021]] = 1021
AlwaysCompare: Final[Literal[519]] = 519
AlwaysDepth: Final[Literal[1]] = 1
AlwaysStencilFunc: Final[Literal[519]] = 519

class AmbientLight(Light):
    def __init__(self, color: ColorRepresentation = ..., intensity: float = ...) -> None: ...
    @property
    def isAmbientLight(self) -> bool: ...

class AnimationAction:
    def __init__(
        self,
        mixer: AnimationMixer,
        clip: AnimationClip,
        localRoot: Object3D | None = ...,
        blendMode: AnimationBlendMode = ...,
    ) -> None: ...
    blendMode: AnimationBlendMode
    loop: AnimationActionLoopStyles
    time: float
    timeScale: float
    weight: float
    repetitions: float
    paused: bool
    enabled: bool
    clampWhenFinished: bool
    zeroSlopeAtStart: bool
    zeroSlopeAtEnd: bool
    def play(self) -> AnimationAction: ...
    def stop(self) -> AnimationAction: ...
    def reset(self) -> AnimationAction: ...
    def isRunning(self) -> bool: ...
    def isScheduled(self) -> bool: ...
    def startAt(self, time: float) -> AnimationAction: ...
    def setLoop(self, mode: AnimationActionLoopStyles, repetitions: float) -> AnimationAction: ...
    def setEffectiveWeight(self, weight: float) -> AnimationAction: ...
    def getEffectiveWeight(self) -> float: ...
    def fadeIn(self, duration: float) -> AnimationAction: ...
    def fadeOut(self, duration: float) -> AnimationAction: ...
    def crossFadeFrom(self, fadeOutAction: AnimationAction, duration: float, warp: bool = ...) -> AnimationAction: ...
    def crossFadeTo(self, fadeInAction: AnimationAction, duration: float, warp: bool = ...) -> AnimationAction: ...
    def stopFading(self) -> AnimationAction: ...
    def setEffectiveTimeScale(self, timeScale: float) -> AnimationAction: ...
    def getEffectiveTimeScale(self) -> float: ...
    def setDuration(self, duration: float) -> AnimationAction: ...
    def syncWith(self, action: AnimationAction) -> AnimationAction: ...
    def halt(self, duration: float) -> AnimationAction: ...
    def warp(self, startTimeScale: float, endTimeScale: float, duration: float) -> AnimationAction: ...
    def stopWarping(self) -> AnimationAction: ...
    def getMixer(self) -> AnimationMixer: ...
    def getClip(self) -> AnimationClip: ...
    def getRoot(self) -> Object3D: ...

AnimationActionLoopStyles: TypeAlias = Literal[2200, 2201, 2202]
AnimationBlendMode: TypeAlias = Literal[2500, 2501]

class AnimationClip:
    def __init__(
        self,
        name: str = ...,
        duration: float = ...,
        tracks: Sequence[KeyframeTrack] = ...,
        blendMode: AnimationBlendMode = ...,
    ) -> None: ...
    @staticmethod
    def parse(json: abc.Mapping[str, Any]) -> AnimationClip: ...
    @staticmethod
    def CreateFromMorphTargetSequence(
        name: str, morphTargetSequence: Sequence[MorphTarget | abc.Mapping[str, Any]], fps: float, noLoop: bool
    ) -> AnimationClip: ...
    @staticmethod
    def findByName(objectOrClipArray: Object3D | Sequence[AnimationClip], name: str) -> AnimationClip | None: ...
    @staticmethod
    def CreateClipsFromMorphTargetSequences(
        morphTargets: Sequence[MorphTarget | abc.Mapping[str, Any]], fps: float, noLoop: bool
    ) -> list[AnimationClip]: ...
    name: str
    tracks: list[KeyframeTrack]
    duration: float
    blendMode: AnimationBlendMode
    @property
    def uuid(self) -> str: ...
    @property
    def userData(self) -> dom.Record[Any]: ...
    @userData.setter
    def userData(self, value: dom.Record[Any] | abc.Mapping[str, Any]) -> None: ...
    def resetDuration(self) -> AnimationClip: ...
    def trim(self) -> AnimationClip: ...
    def validate(self) -> bool: ...
    def optimize(self) -> AnimationClip: ...
    def clone(self) -> Self: ...
    def toJSON(self) -> dict[str, Any]: ...

class AnimationLoader(Loader[list[AnimationClip]]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    def parse(self, json: Sequence[Any]) -> list[AnimationClip]: ...

class AnimationMixer(EventDispatcher):
    def __init__(self, root: AnimationObjectGroup | Object3D) -> None: ...
    time: float
    timeScale: float
    stats: AnimationMixerStats
    @overload
    def clipAction(
        self,
        clip: AnimationClip,
        optionalRoot: AnimationObjectGroup | Object3D = ...,
        blendMode: AnimationBlendMode = ...,
    ) -> AnimationAction: ...
    @overload
    def clipAction(
        self,
        clip: AnimationClip | str,
        optionalRoot: AnimationObjectGroup | Object3D = ...,
        blendMode: AnimationBlendMode = ...,
    ) -> AnimationAction | None: ...
    def existingAction(
        self, clip: AnimationClip | str, optionalRoot: AnimationObjectGroup | Object3D = ...
    ) -> AnimationAction | None: ...
    def stopAllAction(self) -> AnimationMixer: ...
    def update(self, deltaTime: float) -> AnimationMixer: ...
    def setTime(self, time: float) -> AnimationMixer: ...
    def getRoot(self) -> AnimationObjectGroup | Object3D: ...
    def uncacheClip(self, clip: AnimationClip) -> None: ...
    def uncacheRoot(self, root: AnimationObjectGroup | Object3D) -> None: ...
    def uncacheAction(self, clip: AnimationClip | str, optionalRoot: AnimationObjectGroup | Object3D = ...) -> None: ...
    @overload
    def addEventListener(self, type: Literal["loop"], listener: Callable[[_AnimationMixerLoopEvent], Any]) -> None: ...
    @overload
    def addEventListener(
        self, type: Literal["finished"], listener: Callable[[_AnimationMixerFinishedEvent], Any]
    ) -> None: ...

class AnimationMixerStats(Protocol):
    actions: _AnimationMixerStatsActions
    bindings: _AnimationMixerStatsActions
    controlInterpolants: _AnimationMixerStatsActions

class AnimationObjectGroup:
    def __init__(self, *args: Object3D) -> None: ...
    @property
    def isAnimationObjectGroup(self) -> bool: ...
    @property
    def uuid(self) -> str: ...
    def add(self, *args: Object3D) -> None: ...
    def remove(self, *args: Object3D) -> None: ...
    def uncache(self, *args: Object3D) -> None: ...

class AnimationUtils:
    def __init__(self) -> None: ...
    @staticmethod
    def convertArray(
        array: Sequence[float] | dom.TypedArray[Any], type: Any
    ) -> dom.TypedArray[float] | list[float]: ...
    @staticmethod
    def isTypedArray(object: Any) -> bool: ...
    @staticmethod
    def hasTangents(
        *,
        inTangents: Sequence[float] | dom.TypedArray[Any] = ...,
        outTangents: Sequence[float] | dom.TypedArray[Any] = ...,
    ) -> bool: ...
    @staticmethod
    def getKeyframeOrder(times: Sequence[float]) -> list[float]: ...
    @staticmethod
    def sortedArray(values: Sequence[float], stride: float, order: Sequence[float]) -> list[float]: ...
    @staticmethod
    def flattenJSON(
        jsonKeys: Sequence[float], times: Sequence[float], values: Sequence[float], valuePropertyName: str
    ) -> None: ...
    @staticmethod
    def subclip(
        sourceClip: AnimationClip, name: str, startFrame: float, endFrame: float, fps: float = ...
    ) -> AnimationClip: ...
    @staticmethod
    def makeClipAdditive(
        targetClip: AnimationClip, referenceFrame: float = ..., referenceClip: AnimationClip = ..., fps: float = ...
    ) -> AnimationClip: ...

AnyMapping: TypeAlias = Literal[300, 301, 302, 303, 304]
AnyPixelFormat: TypeAlias = Literal[
    1021,
    1022,
    1023,
    1026,
    1027,
    1028,
    1029,
    1030,
    1031,
    1032,
    1033,
    33776,
    33777,
    33778,
    33779,
    35840,
    35841,
    35842,
    35843,
    36196,
    36283,
    36284,
    36285,
    36286,
    36492,
    36494,
    36495,
    37488,
    37489,
    37490,
    37491,
    37492,
    37496,
    37808,
    37809,
    37810,
    37811,
    37812,
    37813,
    37814,
    37815,
    37816,
    37817,
    37818,
    37819,
    37820,
    37821,
]

class ArcCurve(EllipseCurve):
    def __init__(
        self,
        aX: float = ...,
        aY: float = ...,
        aRadius: float = ...,
        aStartAngle: float = ...,
        aEndAngle: float = ...,
        aClockwise: bool = ...,
    ) -> None: ...
    @property
    def isArcCurve(self) -> bool: ...

class ArrayCamera(PerspectiveCamera):
    def __init__(self, array: Sequence[PerspectiveCamera] = ...) -> None: ...
    @property
    def isArrayCamera(self) -> bool: ...
    @property
    def isMultiViewCamera(self) -> bool: ...
    cameras: list[PerspectiveCamera]
    perCameraFrustumCulled: bool

class ArrowHelper(Object3D):
    def __init__(
        self,
        dir: Vector3 | _Vec3 = ...,
        origin: Vector3 | _Vec3 = ...,
        length: float = ...,
        color: ColorRepresentation = ...,
        headLength: float = ...,
        headWidth: float = ...,
    ) -> None: ...
    line: Line
    cone: Mesh
    def setDirection(self, dir: Vector3 | _Vec3) -> None: ...
    def setLength(self, length: float, headLength: float = ..., headWidth: float = ...) -> None: ...
    def setColor(self, color: ColorRepresentation) -> None: ...
    def copy(self, source: ArrowHelper) -> Self: ...

AttachedBindMode: Final[Literal["attached"]] = "attached"
AttributeGPUType: TypeAlias = Literal[1013, 1015]

class Audio(Object3D):
    def __init__(self, listener: AudioListener) -> None: ...
    @property
    def listener(self) -> AudioListener: ...
    @property
    def context(self) -> Any: ...
    @property
    def gain(self) -> Any: ...
    autoplay: bool
    @property
    def buffer(self) -> Any: ...
    @property
    def detune(self) -> float: ...
    @property
    def loop(self) -> bool: ...
    loopStart: float
    loopEnd: float
    offset: float
    @property
    def duration(self) -> float | None: ...
    @duration.setter
    def duration(self, value: float) -> None: ...
    @property
    def playbackRate(self) -> float: ...
    @property
    def isPlaying(self) -> bool: ...
    @property
    def hasPlaybackControl(self) -> bool: ...
    @property
    def source(self) -> Any: ...
    @property
    def sourceType(self) -> Literal["audioNode", "buffer", "empty", "mediaNode", "mediaStreamNode"]: ...
    @property
    def filters(self) -> list[Any]: ...
    def getOutput(self) -> Any: ...
    def setNodeSource(self, audioNode: Any) -> Self: ...
    def setMediaElementSource(self, mediaElement: Any) -> Self: ...
    def setMediaStreamSource(self, mediaStream: Any) -> Self: ...
    def setBuffer(self, audioBuffer: Any) -> Self: ...
    def play(self, delay: float = ...) -> Audio | None: ...
    def pause(self) -> Audio | None: ...
    def stop(self, delay: float = ...) -> Audio | None: ...
    def connect(self) -> Self: ...
    def disconnect(self) -> Audio | None: ...
    def getFilters(self) -> list[Any]: ...
    def setFilters(self, value: Sequence[Any] = ...) -> Self: ...
    def setDetune(self, value: float) -> Self: ...
    def getDetune(self) -> float: ...
    def getFilter(self) -> Any: ...
    def setFilter(self, filter: Any = ...) -> Self: ...
    def setPlaybackRate(self, value: float = ...) -> Audio | None: ...
    def getPlaybackRate(self) -> float: ...
    onEnded: Callable[[], Any]
    def getLoop(self) -> bool: ...
    def setLoop(self, value: bool) -> Audio | None: ...
    def setLoopStart(self, value: float) -> Self: ...
    def setLoopEnd(self, value: float) -> Self: ...
    def getVolume(self) -> float: ...
    def setVolume(self, value: float) -> Self: ...
    def copy(self, source: Audio, recursive: bool = ...) -> Self: ...

class AudioAnalyser:
    def __init__(self, audio: Audio, fftSize: float = ...) -> None: ...
    analyser: Any
    data: dom.Uint8Array
    def getFrequencyData(self) -> dom.Uint8Array: ...
    def getAverageFrequency(self) -> float: ...

class AudioContext:
    def __init__(self) -> None: ...
    @staticmethod
    def getContext() -> Any: ...
    @staticmethod
    def setContext(value: Any) -> None: ...

class AudioListener(Object3D):
    def __init__(self) -> None: ...
    @property
    def context(self) -> Any: ...
    @property
    def gain(self) -> Any: ...
    @property
    def filter(self) -> Any: ...
    @property
    def timeDelta(self) -> float: ...
    def getInput(self) -> Any: ...
    def removeFilter(self) -> Self: ...
    def getFilter(self) -> Any: ...
    def setFilter(self, value: Any) -> Self: ...
    def getMasterVolume(self) -> float: ...
    def setMasterVolume(self, value: float) -> Self: ...

class AudioLoader(Loader[Any]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...

class AxesHelper(LineSegments):
    def __init__(self, size: float = ...) -> None: ...
    def setColors(
        self, xAxisColor: ColorRepresentation, yAxisColor: ColorRepresentation, zAxisColor: ColorRepresentation
    ) -> AxesHelper: ...

BackSide: Final[Literal[1]] = 1
BasicDepthPacking: Final[Literal[3200]] = 3200
BasicShadowMap: Final[Literal[0]] = 0

class BatchedMesh(Mesh[Any, Material]):
    def __init__(
        self, maxInstanceCount: float, maxVertexCount: float, maxIndexCount: float = ..., material: Material = ...
    ) -> None: ...
    @property
    def isBatchedMesh(self) -> bool: ...
    perObjectFrustumCulled: bool
    sortObjects: bool
    boundingBox: Box3 | None
    boundingSphere: Sphere | None
    customSort: Callable[[list[_BatchedMeshCustomSortListItem], Camera], Any] | None
    @property
    def maxInstanceCount(self) -> float: ...
    @property
    def instanceCount(self) -> float: ...
    @property
    def unusedVertexCount(self) -> float: ...
    @property
    def unusedIndexCount(self) -> float: ...
    def validateInstanceId(self, instanceId: float) -> None: ...
    def validateGeometryId(self, geometryId: float) -> None: ...
    def setCustomSort(self, func: Callable[[list[_BatchedMeshCustomSortListItem], Camera], Any] | None) -> Self: ...
    def computeBoundingBox(self) -> None: ...
    def computeBoundingSphere(self) -> None: ...
    def addInstance(self, geometryId: float) -> int: ...
    def addGeometry(
        self, geometry: BufferGeometry, reservedVertexCount: float = ..., reservedIndexCount: float = ...
    ) -> int: ...
    def setGeometryAt(self, geometryId: float, geometry: BufferGeometry) -> float: ...
    def deleteGeometry(self, geometryId: float) -> Self: ...
    def deleteInstance(self, instanceId: float) -> Self: ...
    def optimize(self) -> Self: ...
    def getBoundingBoxAt(self, geometryId: float, target: Box3) -> Box3 | None: ...
    def getBoundingSphereAt(self, geometryId: float, target: Sphere) -> Sphere | None: ...
    def setMatrixAt(self, instanceId: float, matrix: Matrix4) -> Self: ...
    def getMatrixAt(self, instanceId: float, matrix: Matrix4) -> Matrix4: ...
    def setColorAt(self, instanceId: float, color: Color | Vector4) -> Self: ...
    @overload
    def getColorAt(self, instanceId: float, color: Color) -> Color: ...
    @overload
    def getColorAt(self, instanceId: float, color: Vector4) -> Vector4: ...
    @overload
    def getColorAt(self, instanceId: float, color: Color | Vector4) -> Color | Vector4: ...
    def setVisibleAt(self, instanceId: float, visible: bool) -> Self: ...
    def getVisibleAt(self, instanceId: float) -> bool: ...
    def setGeometryIdAt(self, instanceId: float, geometryId: float) -> Self: ...
    def getGeometryIdAt(self, instanceId: float) -> float: ...
    def getGeometryRangeAt(
        self, geometryId: float, target: BatchedMeshGeometryRange | abc.Mapping[str, Any] = ...
    ) -> BatchedMeshGeometryRange: ...
    def setInstanceCount(self, maxInstanceCount: float) -> None: ...
    def setGeometrySize(self, maxVertexCount: float, maxIndexCount: float) -> None: ...
    def copy(self, source: BatchedMesh, recursive: bool = ...) -> Self: ...

class BatchedMeshGeometryRange(Protocol):
    vertexStart: float
    vertexCount: float
    reservedVertexCount: float
    indexStart: float
    indexCount: float
    reservedIndexCount: float
    start: float
    count: int

class BezierInterpolant(Interpolant):
    def __init__(
        self,
        parameterPositions: dom.TypedArray[Any],
        sampleValues: dom.TypedArray[Any],
        sampleSize: float,
        resultBuffer: dom.TypedArray[Any] = ...,
    ) -> None: ...

BindMode: TypeAlias = Literal["attached", "detached"]
Blending: TypeAlias = Literal[0, 1, 2, 3, 4, 5, 6]
BlendingDstFactor: TypeAlias = Literal[200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 211, 212, 213, 214]
BlendingEquation: TypeAlias = Literal[100, 101, 102, 103, 104]
BlendingSrcFactor: TypeAlias = Literal[200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214]

class Bone(Object3D):
    def __init__(self) -> None: ...
    @property
    def isBone(self) -> bool: ...

class BooleanKeyframeTrack(KeyframeTrack):
    def __init__(self, name: str, times: Sequence[float] | dom.TypedArray[Any], values: Sequence[bool]) -> None: ...

class Box2:
    def __init__(self, min: Vector2 | _Vec2 = ..., max: Vector2 | _Vec2 = ...) -> None: ...
    @property
    def isBox2(self) -> bool: ...
    @property
    def min(self) -> Vector2: ...
    @min.setter
    def min(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    @property
    def max(self) -> Vector2: ...
    @max.setter
    def max(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    def set(self, min: Vector2 | _Vec2, max: Vector2 | _Vec2) -> Box2: ...
    def setFromPoints(self, points: Sequence[Vector2Like]) -> Box2: ...
    def setFromCenterAndSize(self, center: Vector2 | _Vec2, size: Vector2 | _Vec2) -> Box2: ...
    def clone(self) -> Self: ...
    def copy(self, box: Box2) -> Self: ...
    def makeEmpty(self) -> Box2: ...
    def isEmpty(self) -> bool: ...
    def getCenter(self, target: Vector2) -> Vector2: ...
    def getSize(self, target: Vector2) -> Vector2: ...
    def expandByPoint(self, point: Vector2Like) -> Box2: ...
    def expandByVector(self, vector: Vector2 | _Vec2) -> Box2: ...
    def expandByScalar(self, scalar: float) -> Box2: ...
    def containsPoint(self, point: Vector2 | _Vec2) -> bool: ...
    def containsBox(self, box: Box2) -> bool: ...
    def getParameter(self, point: Vector2 | _Vec2, target: Vector2) -> Vector2: ...
    def intersectsBox(self, box: Box2) -> bool: ...
    def clampPoint(self, point: Vector2 | _Vec2, target: Vector2) -> Vector2: ...
    def distanceToPoint(self, point: Vector2 | _Vec2) -> float: ...
    def intersect(self, box: Box2) -> Box2: ...
    def union(self, box: Box2) -> Box2: ...
    def translate(self, offset: Vector2 | _Vec2) -> Box2: ...
    def equals(self, box: Box2) -> bool: ...

class Box3:
    def __init__(self, min: Vector3 | _Vec3 = ..., max: Vector3 | _Vec3 = ...) -> None: ...
    @property
    def isBox3(self) -> bool: ...
    @property
    def min(self) -> Vector3: ...
    @min.setter
    def min(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def max(self) -> Vector3: ...
    @max.setter
    def max(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    def set(self, min: Vector3 | _Vec3, max: Vector3 | _Vec3) -> Self: ...
    def setFromArray(self, array: Sequence[float] | dom.TypedArray[Any]) -> Self: ...
    def setFromBufferAttribute(self, attribute: BufferAttribute) -> Self: ...
    def setFromPoints(self, points: Sequence[Vector3Like]) -> Self: ...
    def setFromCenterAndSize(self, center: Vector3 | _Vec3, size: Vector3 | _Vec3) -> Self: ...
    def setFromObject(self, object: Object3D, precise: bool = ...) -> Self: ...
    def clone(self) -> Self: ...
    def copy(self, box: Box3) -> Self: ...
    def makeEmpty(self) -> Self: ...
    def isEmpty(self) -> bool: ...
    def getCenter(self, target: Vector3) -> Vector3: ...
    def getSize(self, target: Vector3) -> Vector3: ...
    def expandByPoint(self, point: Vector3Like) -> Self: ...
    def expandByVector(self, vector: Vector3 | _Vec3) -> Self: ...
    def expandByScalar(self, scalar: float) -> Self: ...
    def expandByObject(self, object: Object3D, precise: bool = ...) -> Self: ...
    def containsPoint(self, point: Vector3 | _Vec3) -> bool: ...
    def containsBox(self, box: Box3) -> bool: ...
    def getParameter(self, point: Vector3 | _Vec3, target: Vector3) -> Vector3: ...
    def intersectsBox(self, box: Box3) -> bool: ...
    def intersectsSphere(self, sphere: Sphere) -> bool: ...
    def intersectsPlane(self, plane: Plane) -> bool: ...
    def intersectsTriangle(self, triangle: Triangle) -> bool: ...
    def clampPoint(self, point: Vector3 | _Vec3, target: Vector3) -> Vector3: ...
    def distanceToPoint(self, point: Vector3 | _Vec3) -> float: ...
    def getBoundingSphere(self, target: Sphere) -> Sphere: ...
    def intersect(self, box: Box3) -> Self: ...
    def union(self, box: Box3) -> Self: ...
    def applyMatrix4(self, matrix: Matrix4) -> Self: ...
    def translate(self, offset: Vector3 | _Vec3) -> Self: ...
    def equals(self, box: Box3) -> bool: ...
    def toJSON(self) -> dict[str, Any]: ...
    def fromJSON(self, json: abc.Mapping[str, Any]) -> Self: ...

class Box3Helper(LineSegments):
    def __init__(self, box: Box3, color: ColorRepresentation = ...) -> None: ...
    box: Box3

class BoxGeometry(BufferGeometry):
    def __init__(
        self,
        width: float = ...,
        height: float = ...,
        depth: float = ...,
        widthSegments: float = ...,
        heightSegments: float = ...,
        depthSegments: float = ...,
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> BoxGeometry: ...
    @property
    def parameters(self) -> _BoxGeometryParameters: ...
    def copy(self, source: BoxGeometry) -> Self: ...

class BoxHelper(LineSegments[Any, LineBasicMaterial]):
    def __init__(self, object: Object3D, color: ColorRepresentation = ...) -> None: ...
    object: Object3D
    def update(self) -> None: ...
    def setFromObject(self, object: Object3D) -> BoxHelper: ...
    def copy(self, source: BoxHelper, recursive: bool = ...) -> Self: ...

class BufferAttribute(EventDispatcher):
    def __init__(self, array: dom.TypedArray[Any], itemSize: float, normalized: bool = ...) -> None: ...
    @property
    def isBufferAttribute(self) -> bool: ...
    @property
    def id(self) -> int: ...
    name: str
    array: dom.TypedArray[float]
    itemSize: int
    @property
    def count(self) -> int: ...
    normalized: bool
    usage: Usage
    updateRanges: list[_BufferAttributeUpdateRangesItem]
    gpuType: AttributeGPUType
    version: int
    onUploadCallback: Callable[[], Any]
    @property
    def needsUpdate(self) -> None: ...
    @needsUpdate.setter
    def needsUpdate(self, value: bool) -> None: ...
    def setUsage(self, value: Usage) -> Self: ...
    def addUpdateRange(self, start: float, count: float) -> None: ...
    def clearUpdateRanges(self) -> None: ...
    def copy(self, source: BufferAttribute) -> Self: ...
    def copyAt(self, index1: float, attribute: BufferAttribute, index2: float) -> Self: ...
    def copyArray(self, array: Sequence[float] | dom.TypedArray[Any]) -> Self: ...
    def applyMatrix3(self, m: Matrix3) -> Self: ...
    def applyMatrix4(self, m: Matrix4) -> Self: ...
    def applyNormalMatrix(self, m: Matrix3) -> Self: ...
    def transformDirection(self, m: Matrix4) -> Self: ...
    def set(self, value: Sequence[float] | dom.TypedArray[Any], offset: float = ...) -> Self: ...
    def getComponent(self, index: float, component: float) -> float: ...
    def setComponent(self, index: float, component: float, value: float) -> None: ...
    def getX(self, index: float) -> float: ...
    def setX(self, index: float, x: float) -> Self: ...
    def getY(self, index: float) -> float: ...
    def setY(self, index: float, y: float) -> Self: ...
    def getZ(self, index: float) -> float: ...
    def setZ(self, index: float, z: float) -> Self: ...
    def getW(self, index: float) -> float: ...
    def setW(self, index: float, w: float) -> Self: ...
    def setXY(self, index: float, x: float, y: float) -> Self: ...
    def setXYZ(self, index: float, x: float, y: float, z: float) -> Self: ...
    def setXYZW(self, index: float, x: float, y: float, z: float, w: float) -> Self: ...
    def onUpload(self, callback: Callable[[], Any]) -> Self: ...
    def clone(self) -> BufferAttribute: ...
    def toJSON(self) -> dict[str, Any]: ...
    def dispose(self) -> None: ...
    def addEventListener(self, type: Literal["dispose"], listener: Callable[[Event], Any]) -> None: ...

class BufferGeometry(EventDispatcher):
    def __init__(self) -> None: ...
    @property
    def isBufferGeometry(self) -> bool: ...
    id: int
    @property
    def uuid(self) -> str: ...
    name: str
    @property
    def type(self) -> str: ...
    index: BufferAttribute | None
    indirect: Any
    indirectOffset: float | list[float]
    attributes: dom.Record[BufferAttribute | InterleavedBufferAttribute]
    morphAttributes: _BufferGeometryMorphAttributes
    morphTargetsRelative: bool
    groups: list[GeometryGroup]
    boundingBox: Box3 | None
    boundingSphere: Sphere | None
    drawRange: _BufferGeometryDrawRange
    @property
    def userData(self) -> dom.Record[Any]: ...
    @userData.setter
    def userData(self, value: dom.Record[Any] | abc.Mapping[str, Any]) -> None: ...
    def getIndex(self) -> BufferAttribute | None: ...
    def setIndex(self, index: BufferAttribute | Sequence[float] | None) -> Self: ...
    def setIndirect(self, indirect: Any, indirectOffset: Sequence[float] | float = ...) -> Self: ...
    def getIndirect(self) -> Any: ...
    def getAttribute(self, name: float | str) -> BufferAttribute | InterleavedBufferAttribute: ...
    def setAttribute(self, name: float | str, attribute: BufferAttribute | InterleavedBufferAttribute) -> Self: ...
    def deleteAttribute(self, name: str) -> Self: ...
    def hasAttribute(self, name: str) -> bool: ...
    def addGroup(self, start: float, count: float, materialIndex: float = ...) -> None: ...
    def clearGroups(self) -> None: ...
    def setDrawRange(self, start: float, count: float) -> None: ...
    def applyMatrix4(self, matrix: Matrix4) -> Self: ...
    def applyQuaternion(self, q: Quaternion | _Quat) -> Self: ...
    def rotateX(self, angle: float) -> Self: ...
    def rotateY(self, angle: float) -> Self: ...
    def rotateZ(self, angle: float) -> Self: ...
    def translate(self, x: float, y: float, z: float) -> Self: ...
    def scale(self, x: float, y: float, z: float) -> Self: ...
    def lookAt(self, vector: Vector3 | _Vec3) -> Self: ...
    def center(self) -> Self: ...
    def setFromPoints(self, points: Sequence[Vector2 | _Vec2] | Sequence[Vector3 | _Vec3]) -> Self: ...
    def computeBoundingBox(self) -> None: ...
    def computeBoundingSphere(self) -> None: ...
    def computeTangents(self) -> None: ...
    def computeVertexNormals(self) -> None: ...
    def normalizeNormals(self) -> None: ...
    def toNonIndexed(self) -> BufferGeometry: ...
    def toJSON(self) -> dict[str, Any]: ...
    def clone(self) -> Self: ...
    def copy(self, source: BufferGeometry) -> Self: ...
    def dispose(self) -> None: ...
    def addEventListener(self, type: Literal["dispose"], listener: Callable[[Event], Any]) -> None: ...

class BufferGeometryLoader(Loader[BufferGeometry | InstancedBufferGeometry]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    def parse(self, json: Any) -> BufferGeometry | InstancedBufferGeometry: ...

ByteType: Final[Literal[1010]] = 1010
Cache: _Cache

class Camera(Object3D):
    def __init__(self) -> None: ...
    @property
    def isCamera(self) -> bool: ...
    matrixWorldInverse: Matrix4
    projectionMatrix: Matrix4
    projectionMatrixInverse: Matrix4
    coordinateSystem: CoordinateSystem
    @property
    def viewport(self) -> Vector4 | None: ...
    @viewport.setter
    def viewport(self, value: Vector4) -> None: ...
    @property
    def reversedDepth(self) -> bool: ...
    def clone(self) -> Self: ...
    def copy(self, source: Camera, recursive: bool = ...) -> Self: ...

class CameraHelper(LineSegments):
    def __init__(self, camera: Camera) -> None: ...
    camera: Camera
    pointMap: dom.Record[list[float]]
    def setColors(self, frustum: Color, cone: Color, up: Color, target: Color, cross: Color) -> CameraHelper: ...
    def update(self) -> None: ...

class CanvasTexture(Texture):
    def __init__(
        self,
        canvas: dom.HTMLCanvasElement = ...,
        mapping: Mapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        format: PixelFormat = ...,
        type: TextureDataType = ...,
        anisotropy: float = ...,
    ) -> None: ...
    @property
    def isCanvasTexture(self) -> bool: ...

class CapsuleGeometry(BufferGeometry):
    def __init__(
        self,
        radius: float = ...,
        height: float = ...,
        capSegments: float = ...,
        radialSegments: float = ...,
        heightSegments: float = ...,
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> CapsuleGeometry: ...
    @property
    def parameters(self) -> _CapsuleGeometryParameters: ...
    def copy(self, source: CapsuleGeometry) -> Self: ...

class CatmullRomCurve3(Curve[Vector3]):
    def __init__(
        self,
        points: Sequence[Vector3 | _Vec3] = ...,
        closed: bool = ...,
        curveType: CatmullRomCurve3CurveType = ...,
        tension: float = ...,
    ) -> None: ...
    @property
    def isCatmullRomCurve3(self) -> bool: ...
    points: list[Vector3]
    closed: bool
    curveType: CatmullRomCurve3CurveType
    tension: float
    def copy(self, source: CatmullRomCurve3) -> Self: ...

CatmullRomCurve3CurveType: TypeAlias = Literal["catmullrom", "centripetal", "chordal"]
CineonToneMapping: Final[Literal[3]] = 3

class CircleGeometry(BufferGeometry):
    def __init__(
        self, radius: float = ..., segments: float = ..., thetaStart: float = ..., thetaLength: float = ...
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> CircleGeometry: ...
    @property
    def parameters(self) -> _CircleGeometryParameters: ...
    def copy(self, source: CircleGeometry) -> Self: ...

ClampToEdgeWrapping: Final[Literal[1001]] = 1001

class Clock:
    def __init__(self, autoStart: bool = ...) -> None: ...
    autoStart: bool
    startTime: float
    oldTime: float
    elapsedTime: float
    running: bool
    def start(self) -> None: ...
    def stop(self) -> None: ...
    def getElapsedTime(self) -> float: ...
    def getDelta(self) -> float: ...

class Color:
    @overload
    def __init__(self, color: ColorRepresentation = ...) -> None: ...
    @overload
    def __init__(self, r: float, g: float, b: float) -> None: ...
    NAMES: ClassVar[_ColorNAMES]
    @property
    def isColor(self) -> bool: ...
    r: float
    g: float
    b: float
    @overload
    def set(self, color: ColorRepresentation) -> Self: ...
    @overload
    def set(self, r: float, g: float, b: float) -> Self: ...
    def setScalar(self, scalar: float) -> Self: ...
    def setHex(self, hex: float, colorSpace: str = ...) -> Self: ...
    def setRGB(self, r: float, g: float, b: float, colorSpace: str = ...) -> Self: ...
    def setHSL(self, h: float, s: float, l: float, colorSpace: str = ...) -> Self: ...
    def setStyle(self, style: str, colorSpace: str = ...) -> Self: ...
    def setColorName(self, style: str, colorSpace: str = ...) -> Self: ...
    def clone(self) -> Self: ...
    def copy(self, color: Color) -> Self: ...
    def copySRGBToLinear(self, color: Color) -> Self: ...
    def copyLinearToSRGB(self, color: Color) -> Self: ...
    def convertSRGBToLinear(self) -> Self: ...
    def convertLinearToSRGB(self) -> Self: ...
    def getHex(self, colorSpace: str = ...) -> float: ...
    def getHexString(self, colorSpace: str = ...) -> str: ...
    def getHSL(self, target: HSL | abc.Mapping[str, Any], colorSpace: str = ...) -> HSL: ...
    def getRGB(self, target: RGB | abc.Mapping[str, Any], colorSpace: str = ...) -> RGB: ...
    def getStyle(self, colorSpace: str = ...) -> str: ...
    def offsetHSL(self, h: float, s: float, l: float) -> Self: ...
    def add(self, color: Color) -> Self: ...
    def addColors(self, color1: Color, color2: Color) -> Self: ...
    def addScalar(self, s: float) -> Self: ...
    def sub(self, color: Color) -> Self: ...
    def multiply(self, color: Color) -> Self: ...
    def multiplyScalar(self, s: float) -> Self: ...
    def lerp(self, color: Color, alpha: float) -> Self: ...
    def lerpColors(self, color1: Color, color2: Color, alpha: float) -> Self: ...
    def lerpHSL(self, color: Color, alpha: float) -> Self: ...
    def setFromVector3(self, v: Vector3 | _Vec3) -> Self: ...
    def applyMatrix3(self, m: Matrix3) -> Self: ...
    def equals(self, c: Color) -> bool: ...
    def fromArray(self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...) -> Self: ...
    @overload
    def toArray(self, array: Sequence[float] = ..., offset: float = ...) -> list[float]: ...
    @overload
    def toArray(
        self, xyz: Sequence[float] | dom.TypedArray[Any], offset: float = ...
    ) -> Sequence[float] | dom.TypedArray[Any]: ...
    def fromBufferAttribute(self, attribute: BufferAttribute | InterleavedBufferAttribute, index: float) -> Self: ...
    def toJSON(self) -> float: ...
    def __iter__(self) -> Iterator[float]: ...

class ColorKeyframeTrack(KeyframeTrack):
    def __init__(
        self,
        name: str,
        times: Sequence[float] | dom.TypedArray[Any],
        values: Sequence[float] | dom.TypedArray[Any],
        interpolation: InterpolationModes = ...,
    ) -> None: ...

ColorManagement: _ColorManagement
ColorRepresentation: TypeAlias = Color | float | str
ColorSpace: TypeAlias = Literal["", "srgb-linear", "srgb"]

class ColorSpaceDefinition(Protocol):
    primaries: list[float]
    whitePoint: tuple[float, float]
    transfer: ColorSpaceTransfer
    toXYZ: Matrix3
    fromXYZ: Matrix3
    luminanceCoefficients: tuple[float, float, float]
    workingColorSpaceConfig: _ColorSpaceDefinitionWorkingColorSpaceConfig | None
    outputColorSpaceConfig: _ColorSpaceDefinitionOutputColorSpaceConfig | None

ColorSpaceTransfer: TypeAlias = Literal["linear", "srgb"]
Combine: TypeAlias = Literal[0, 1, 2]
Compatibility: _Compatibility

@type_check_only
class Composite: ...

class CompressedArrayTexture(CompressedTexture):
    def __init__(
        self,
        mipmaps: Sequence[CompressedTextureMipmap | abc.Mapping[str, Any]],
        width: float,
        height: float,
        depth: float,
        format: CompressedPixelFormat = ...,
        type: TextureDataType = ...,
    ) -> None: ...
    @property
    def isCompressedArrayTexture(self) -> bool: ...
    wrapR: Wrapping
    layerUpdates: Any
    def copy(self, source: CompressedArrayTexture) -> Self: ...
    def addLayerUpdate(self, layerIndex: float) -> None: ...
    def clearLayerUpdates(self) -> None: ...

class CompressedCubeTexture(CompressedTexture):
    def __init__(
        self,
        images: Sequence[CompressedTextureImageData | abc.Mapping[str, Any]],
        format: CompressedPixelFormat = ...,
        type: TextureDataType = ...,
    ) -> None: ...
    @property
    def isCompressedCubeTexture(self) -> bool: ...
    @property
    def isCubeTexture(self) -> bool: ...

CompressedPixelFormat: TypeAlias = Literal[
    33776,
    33777,
    33778,
    33779,
    35840,
    35841,
    35842,
    35843,
    36196,
    36283,
    36284,
    36285,
    36286,
    36492,
    36494,
    36495,
    37488,
    37489,
    37490,
    37491,
    37492,
    37496,
    37808,
    37809,
    37810,
    37811,
    37812,
    37813,
    37814,
    37815,
    37816,
    37817,
    37818,
    37819,
    37820,
    37821,
]

class CompressedTexture(Texture):
    def __init__(
        self,
        mipmaps: Sequence[CompressedTextureMipmap | abc.Mapping[str, Any]],
        width: float,
        height: float,
        format: CompressedPixelFormat = ...,
        type: TextureDataType = ...,
        mapping: Mapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        anisotropy: float = ...,
        colorSpace: str = ...,
    ) -> None: ...
    @property
    def isCompressedTexture(self) -> bool: ...
    mipmaps: list[CompressedTextureMipmap]
    format: CompressedPixelFormat

class CompressedTextureImageData(Protocol):
    width: float
    height: float

class CompressedTextureLoader(Loader[CompressedTexture]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    def load(
        self,
        url: str,
        onLoad: Callable[[CompressedTexture], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> CompressedTexture: ...

class CompressedTextureMipmap(Protocol):
    data: dom.TypedArray[float]
    width: float
    height: float

class ConeGeometry(CylinderGeometry):
    def __init__(
        self,
        radius: float = ...,
        height: float = ...,
        radialSegments: float = ...,
        heightSegments: float = ...,
        openEnded: bool = ...,
        thetaStart: float = ...,
        thetaLength: float = ...,
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> ConeGeometry: ...
    @property
    def parameters(self) -> _ConeGeometryParameters: ...

ConstantAlphaFactor: Final[Literal[213]] = 213
ConstantColorFactor: Final[Literal[211]] = 211

class Controls(EventDispatcher):
    def __init__(self, object: Object3D, domElement: dom.HTMLElement | None = ...) -> None: ...
    object: Object3D
    domElement: dom.HTMLElement | None
    enabled: bool
    state: float
    keys: Any
    mouseButtons: _ControlsMouseButtons
    touches: _ControlsTouches
    def connect(self, element: dom.HTMLElement) -> None: ...
    def disconnect(self) -> None: ...
    def dispose(self) -> None: ...
    def update(self, delta: float = ...) -> None: ...
    def addEventListener(self, type: str, listener: Callable[[Event], Any]) -> None: ...

CoordinateSystem: TypeAlias = Literal[2000, 2001]

class CubeCamera(Object3D):
    def __init__(self, near: float, far: float, renderTarget: WebGLCubeRenderTarget) -> None: ...
    renderTarget: WebGLCubeRenderTarget
    coordinateSystem: CoordinateSystem | None
    activeMipmapLevel: float
    def updateCoordinateSystem(self) -> None: ...
    def update(self, renderer: CubeCameraRenderer | abc.Mapping[str, Any], scene: Object3D) -> None: ...

class CubeCameraRenderer(Protocol):
    coordinateSystem: CoordinateSystem
    def getRenderTarget(self) -> RenderTarget | None: ...
    def getActiveCubeFace(self) -> float: ...
    def getActiveMipmapLevel(self) -> float: ...
    xr: _CubeCameraRendererXr
    def setRenderTarget(
        self, renderTarget: WebGLCubeRenderTarget | None, activeCubeFace: float = ..., activeMipmapLevel: float = ...
    ) -> None: ...
    def render(self, scene: Object3D, camera: Camera) -> None: ...

class CubeDepthTexture(DepthTexture):
    def __init__(
        self,
        size: float,
        type: TextureDataType = ...,
        mapping: Mapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        anisotropy: float = ...,
        format: DepthTexturePixelFormat = ...,
    ) -> None: ...
    @property
    def isCubeDepthTexture(self) -> bool: ...
    @property
    def isCubeTexture(self) -> bool: ...
    images: list[DepthTextureImageData]

CubeReflectionMapping: Final[Literal[301]] = 301
CubeRefractionMapping: Final[Literal[302]] = 302

class CubeTexture(Texture):
    def __init__(
        self,
        images: Sequence[Any] = ...,
        mapping: CubeTextureMapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        format: PixelFormat = ...,
        type: TextureDataType = ...,
        anisotropy: float = ...,
        colorSpace: str = ...,
    ) -> None: ...
    @property
    def isCubeTexture(self) -> bool: ...
    mapping: CubeTextureMapping
    images: list[Any]

class CubeTextureLoader(Loader[CubeTexture, list[str]]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    def load(
        self,
        urls: Sequence[str],
        onLoad: Callable[[CubeTexture], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> CubeTexture: ...

CubeTextureMapping: TypeAlias = Literal[301, 302]

class CubicBezierCurve(Curve[Vector2]):
    def __init__(
        self, v0: Vector2 | _Vec2 = ..., v1: Vector2 | _Vec2 = ..., v2: Vector2 | _Vec2 = ..., v3: Vector2 | _Vec2 = ...
    ) -> None: ...
    @property
    def isCubicBezierCurve(self) -> bool: ...
    @property
    def v0(self) -> Vector2: ...
    @v0.setter
    def v0(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    @property
    def v1(self) -> Vector2: ...
    @v1.setter
    def v1(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    @property
    def v2(self) -> Vector2: ...
    @v2.setter
    def v2(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    @property
    def v3(self) -> Vector2: ...
    @v3.setter
    def v3(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    def copy(self, source: CubicBezierCurve) -> Self: ...

class CubicBezierCurve3(Curve[Vector3]):
    def __init__(
        self, v0: Vector3 | _Vec3 = ..., v1: Vector3 | _Vec3 = ..., v2: Vector3 | _Vec3 = ..., v3: Vector3 | _Vec3 = ...
    ) -> None: ...
    @property
    def isCubicBezierCurve3(self) -> bool: ...
    @property
    def v0(self) -> Vector3: ...
    @v0.setter
    def v0(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def v1(self) -> Vector3: ...
    @v1.setter
    def v1(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def v2(self) -> Vector3: ...
    @v2.setter
    def v2(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def v3(self) -> Vector3: ...
    @v3.setter
    def v3(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    def copy(self, source: CubicBezierCurve3) -> Self: ...

class CubicInterpolant(Interpolant):
    def __init__(
        self,
        parameterPositions: dom.TypedArray[Any],
        sampleValues: dom.TypedArray[Any],
        sampleSize: float,
        resultBuffer: dom.TypedArray[Any] = ...,
    ) -> None: ...

CullFace: TypeAlias = Literal[0, 1, 2, 3]
CullFaceBack: Final[Literal[1]] = 1
CullFaceFront: Final[Literal[2]] = 2
CullFaceFrontBack: Final[Literal[3]] = 3
CullFaceNone: Final[Literal[0]] = 0

class Curve(Generic[_TVector]):
    def __init__(self) -> None: ...
    @property
    def type(self) -> str: ...
    arcLengthDivisions: float
    needsUpdate: bool
    def getPoint(self, t: float, optionalTarget: _TVector = ...) -> _TVector: ...
    def getPointAt(self, u: float, optionalTarget: _TVector = ...) -> _TVector: ...
    def getPoints(self, divisions: float = ...) -> list[_TVector]: ...
    def getSpacedPoints(self, divisions: float = ...) -> list[_TVector]: ...
    def getLength(self) -> float: ...
    def getLengths(self, divisions: float = ...) -> list[float]: ...
    def updateArcLengths(self) -> None: ...
    def getUtoTmapping(self, u: float, distance: float | None = ...) -> float: ...
    def getTangent(self, t: float, optionalTarget: _TVector = ...) -> _TVector: ...
    def getTangentAt(self, u: float, optionalTarget: _TVector = ...) -> _TVector: ...
    def computeFrenetFrames(self, segments: float, closed: bool = ...) -> _CurveComputeFrenetFrames: ...
    def clone(self) -> Self: ...
    def copy(self, source: Curve[_TVector]) -> Self: ...
    def toJSON(self) -> dict[str, Any]: ...
    def fromJSON(self, json: abc.Mapping[str, Any]) -> Self: ...

class CurvePath(Curve[_TVector], Generic[_TVector]):
    def __init__(self) -> None: ...
    curves: list[Curve[_TVector]]
    autoClose: bool
    def add(self, curve: Curve[_TVector]) -> None: ...
    def closePath(self) -> Self: ...
    def getCurveLengths(self) -> list[float]: ...
    def copy(self, source: CurvePath[_TVector]) -> Self: ...

CustomBlending: Final[Literal[5]] = 5
CustomToneMapping: Final[Literal[5]] = 5

class CylinderGeometry(BufferGeometry):
    def __init__(
        self,
        radiusTop: float = ...,
        radiusBottom: float = ...,
        height: float = ...,
        radialSegments: float = ...,
        heightSegments: float = ...,
        openEnded: bool = ...,
        thetaStart: float = ...,
        thetaLength: float = ...,
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> CylinderGeometry: ...
    @property
    def parameters(self) -> _ConeGeometryParameters_: ...
    def copy(self, source: CylinderGeometry) -> Self: ...

class Cylindrical:
    def __init__(self, radius: float = ..., theta: float = ..., y: float = ...) -> None: ...
    radius: float
    theta: float
    y: float
    def set(self, radius: float, theta: float, y: float) -> Self: ...
    def copy(self, other: Cylindrical) -> Self: ...
    def setFromVector3(self, v: Vector3 | _Vec3) -> Self: ...
    def setFromCartesianCoords(self, x: float, y: float, z: float) -> Self: ...
    def clone(self) -> Self: ...

class Data3DTexture(Texture):
    def __init__(
        self, data: dom.TypedArray[Any] | None = ..., width: float = ..., height: float = ..., depth: float = ...
    ) -> None: ...
    @property
    def isData3DTexture(self) -> bool: ...
    wrapR: Wrapping
    def copy(self, source: Data3DTexture) -> Self: ...

class DataArrayTexture(Texture):
    def __init__(
        self, data: dom.TypedArray[Any] | None = ..., width: float = ..., height: float = ..., depth: float = ...
    ) -> None: ...
    @property
    def isDataArrayTexture(self) -> bool: ...
    wrapR: Wrapping
    layerUpdates: Any
    def copy(self, source: DataArrayTexture) -> Self: ...
    def addLayerUpdate(self, layerIndex: float) -> None: ...
    def clearLayerUpdates(self) -> None: ...

class DataTexture(Texture):
    def __init__(
        self,
        data: dom.TypedArray[Any] | None = ...,
        width: float = ...,
        height: float = ...,
        format: PixelFormat = ...,
        type: TextureDataType = ...,
        mapping: Mapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        anisotropy: float = ...,
        colorSpace: ColorSpace = ...,
    ) -> None: ...
    @property
    def isDataTexture(self) -> bool: ...

class DataTextureImageData(Protocol):
    data: dom.TypedArray[float] | None
    width: float
    height: float

class DataTextureLoader(Loader[DataTexture]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    def load(
        self,
        url: str,
        onLoad: Callable[[DataTexture, DataTextureLoaderTexData], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> DataTexture: ...
    def parse(self, buffer: dom.ArrayBuffer) -> DataTextureLoaderTexData: ...
    def createDataTexture(self, buffer: dom.ArrayBuffer) -> DataTexture: ...

class DataTextureLoaderTexData(Protocol):
    image: DataTextureImageData | None
    width: float | None
    height: float | None
    data: dom.TypedArray[float] | None
    format: PixelFormat | None
    type: TextureDataType | None
    flipY: bool | None
    wrapS: Wrapping | None
    wrapT: Wrapping | None
    anisotropy: float | None
    generateMipmaps: bool | None
    colorSpace: ColorSpace | None
    magFilter: MagnificationTextureFilter | None
    minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] | None
    mipmaps: list[CompressedTextureMipmap] | list[CubeTexture] | list[dom.HTMLCanvasElement] | None
    mipmapCount: float | None

class DataUtils:
    def __init__(self) -> None: ...
    @staticmethod
    def toHalfFloat(val: float) -> float: ...
    @staticmethod
    def fromHalfFloat(val: float) -> float: ...

DecrementStencilOp: Final[Literal[7683]] = 7683
DecrementWrapStencilOp: Final[Literal[34056]] = 34056
DefaultLoadingManager: LoadingManager
DepthFormat: Final[Literal[1026]] = 1026
DepthModes: TypeAlias = Literal[0, 1, 2, 3, 4, 5, 6, 7]
DepthPackingStrategies: TypeAlias = Literal[3200, 3201, 3202, 3203]
DepthStencilFormat: Final[Literal[1027]] = 1027

class DepthTexture(Texture):
    def __init__(
        self,
        width: float = ...,
        height: float = ...,
        type: TextureDataType = ...,
        mapping: Mapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        anisotropy: float = ...,
        format: DepthTexturePixelFormat = ...,
        depth: float = ...,
    ) -> None: ...
    @property
    def isDepthTexture(self) -> bool: ...
    format: DepthTexturePixelFormat
    compareFunction: Literal[512, 513, 514, 515, 516, 517, 518, 519] | None
    def copy(self, source: DepthTexture) -> Self: ...

class DepthTextureImageData(Protocol):
    width: float | None
    height: float | None
    depth: float

DepthTexturePixelFormat: TypeAlias = Literal[1026, 1027]
DetachedBindMode: Final[Literal["detached"]] = "detached"

class DirectionalLight(Light):
    def __init__(self, color: ColorRepresentation = ..., intensity: float = ...) -> None: ...
    @property
    def isDirectionalLight(self) -> bool: ...
    target: Object3D
    shadow: DirectionalLightShadow
    def copy(self, source: DirectionalLight, recursive: bool = ...) -> Self: ...

class DirectionalLightHelper(Object3D):
    def __init__(self, light: DirectionalLight, size: float = ..., color: ColorRepresentation = ...) -> None: ...
    light: DirectionalLight
    @property
    def color(self) -> ColorRepresentation | None: ...
    @color.setter
    def color(self, value: ColorRepresentation) -> None: ...
    lightPlane: Line
    targetLine: Line
    def update(self) -> None: ...

@type_check_only
class DirectionalLightShadow(LightShadow[OrthographicCamera]):
    @property
    def isDirectionalLightShadow(self) -> bool: ...

class DiscreteInterpolant(Interpolant):
    def __init__(
        self,
        parameterPositions: dom.TypedArray[Any],
        sampleValues: dom.TypedArray[Any],
        sampleSize: float,
        resultBuffer: dom.TypedArray[Any] = ...,
    ) -> None: ...
    def interpolate_(self, i1: float) -> dom.TypedArray[float]: ...

class DodecahedronGeometry(PolyhedronGeometry):
    def __init__(self, radius: float = ..., detail: float = ...) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> DodecahedronGeometry: ...

DoubleSide: Final[Literal[2]] = 2
DstAlphaFactor: Final[Literal[206]] = 206
DstColorFactor: Final[Literal[208]] = 208
DynamicCopyUsage: Final[Literal[35050]] = 35050
DynamicDrawUsage: Final[Literal[35048]] = 35048
DynamicReadUsage: Final[Literal[35049]] = 35049

class EdgesGeometry(BufferGeometry):
    def __init__(self, geometry: BufferGeometry | None = ..., thresholdAngle: float = ...) -> None: ...
    @property
    def parameters(self) -> _EdgesGeometryParameters: ...
    def copy(self, source: EdgesGeometry) -> Self: ...

class Effect(Protocol):
    needsDepthTexture: bool | None
    def setSize(self, width: float, height: float) -> None: ...
    setDepthTexture: Callable[[DepthTexture], Any] | None
    def render(
        self,
        renderer: WebGLRenderer,
        writeBuffer: WebGLRenderTarget,
        readBuffer: WebGLRenderTarget,
        deltaTime: float,
        maskActive: bool,
    ) -> None: ...

class EllipseCurve(Curve[Vector2]):
    def __init__(
        self,
        aX: float = ...,
        aY: float = ...,
        xRadius: float = ...,
        yRadius: float = ...,
        aStartAngle: float = ...,
        aEndAngle: float = ...,
        aClockwise: bool = ...,
        aRotation: float = ...,
    ) -> None: ...
    @property
    def isEllipseCurve(self) -> bool: ...
    aX: float
    aY: float
    xRadius: float
    yRadius: float
    aStartAngle: float
    aEndAngle: float
    aClockwise: bool
    aRotation: float
    def copy(self, source: EllipseCurve) -> Self: ...

EqualCompare: Final[Literal[514]] = 514
EqualDepth: Final[Literal[4]] = 4
EqualStencilFunc: Final[Literal[514]] = 514
EquirectangularReflectionMapping: Final[Literal[303]] = 303
EquirectangularRefractionMapping: Final[Literal[304]] = 304

class Euler:
    def __init__(self, x: float = ..., y: float = ..., z: float = ..., order: EulerOrder = ...) -> None: ...
    DEFAULT_ORDER: ClassVar[EulerOrder]
    @property
    def isEuler(self) -> bool: ...
    x: float
    y: float
    z: float
    order: EulerOrder
    def set(self, x: float, y: float, z: float, order: EulerOrder = ...) -> Euler: ...
    def clone(self) -> Self: ...
    def copy(self, euler: Euler) -> Self: ...
    def setFromRotationMatrix(self, m: Matrix4, order: EulerOrder = ..., update: bool = ...) -> Euler: ...
    def setFromQuaternion(self, q: Quaternion | _Quat, order: EulerOrder = ..., update: bool = ...) -> Euler: ...
    def setFromVector3(self, v: Vector3 | _Vec3, order: EulerOrder = ...) -> Euler: ...
    def reorder(self, newOrder: EulerOrder = ...) -> Euler: ...
    def equals(self, euler: Euler) -> bool: ...
    def fromArray(self, array: Sequence[float | EulerOrder]) -> Euler: ...
    def toArray(
        self, array: Sequence[float | EulerOrder] = ..., offset: float = ...
    ) -> list[float | EulerOrder | None]: ...
    def __iter__(self) -> Iterator[float | str]: ...

EulerOrder: TypeAlias = Literal["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"]

class Event(Protocol):
    @property
    def type(self) -> str: ...
    @property
    def target(self) -> Any: ...

class EventDispatcher:
    def __init__(self) -> None: ...
    def addEventListener(self, type: str, listener: Callable[[Event], Any]) -> None: ...
    def hasEventListener(self, type: str, listener: Callable[[Any], Any]) -> bool: ...
    def removeEventListener(self, type: str, listener: Callable[[Any], Any]) -> None: ...
    def dispatchEvent(self, event: abc.Mapping[str, Any]) -> None: ...

class ExternalTexture(Texture):
    def __init__(self, sourceTexture: GPUTexture | abc.Mapping[str, Any] | None = ...) -> None: ...
    sourceTexture: GPUTexture | None
    @property
    def isExternalTexture(self) -> bool: ...
    def copy(self, source: ExternalTexture) -> Self: ...

class ExtrudeGeometry(BufferGeometry):
    def __init__(
        self,
        shapes: Sequence[Shape] | Shape = ...,
        *,
        curveSegments: float = ...,
        steps: float = ...,
        depth: float = ...,
        bevelEnabled: bool = ...,
        bevelThickness: float = ...,
        bevelSize: float = ...,
        bevelOffset: float = ...,
        bevelSegments: float = ...,
        extrudePath: Curve[Vector3] = ...,
        UVGenerator: UVGenerator | abc.Mapping[str, Any] = ...,
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any, shapes: Sequence[Shape]) -> ExtrudeGeometry: ...
    @property
    def parameters(self) -> _ExtrudeGeometryParameters: ...
    def copy(self, source: ExtrudeGeometry) -> Self: ...

class ExtrudeGeometryOptions(Protocol):
    curveSegments: float | None
    steps: float | None
    depth: float | None
    bevelEnabled: bool | None
    bevelThickness: float | None
    bevelSize: float | None
    bevelOffset: float | None
    bevelSegments: float | None
    extrudePath: Curve[Vector3] | None
    UVGenerator: _the_UVGenerator | None

class Face(Protocol):
    a: int
    b: int
    c: int
    normal: Vector3
    materialIndex: int

class FileLoader(Loader[_TData], Generic[_TData]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    mimeType: str
    responseType: str
    def load(
        self,
        url: str,
        onLoad: Callable[[_TData], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> None: ...
    def setResponseType(self, value: str) -> Self: ...
    def setMimeType(self, value: str) -> Self: ...

class Float16BufferAttribute(BufferAttribute):
    def __init__(
        self,
        array: Sequence[float] | dom.ArrayBuffer | dom.TypedArray[Any] | float,
        itemSize: float,
        normalized: bool = ...,
    ) -> None: ...
    @property
    def isFloat16BufferAttribute(self) -> bool: ...

class Float32BufferAttribute(BufferAttribute):
    def __init__(
        self,
        array: Sequence[float] | dom.ArrayBuffer | dom.TypedArray[Any] | float,
        itemSize: float,
        normalized: bool = ...,
    ) -> None: ...

FloatType: Final[Literal[1015]] = 1015

class Fog:
    def __init__(self, color: ColorRepresentation, near: float = ..., far: float = ...) -> None: ...
    @property
    def isFog(self) -> bool: ...
    name: str
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    near: float
    far: float
    def clone(self) -> Fog: ...
    def toJSON(self) -> dict[str, Any]: ...

class FogExp2:
    def __init__(self, color: ColorRepresentation, density: float = ...) -> None: ...
    @property
    def isFogExp2(self) -> bool: ...
    name: str
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    density: float
    def clone(self) -> FogExp2: ...
    def toJSON(self) -> dict[str, Any]: ...

class FramebufferTexture(Texture):
    def __init__(self, width: float = ..., height: float = ...) -> None: ...
    @property
    def isFramebufferTexture(self) -> bool: ...
    def copy(self, source: FramebufferTexture) -> Self: ...

FrontSide: Final[Literal[0]] = 0

class Frustum:
    def __init__(
        self, p0: Plane = ..., p1: Plane = ..., p2: Plane = ..., p3: Plane = ..., p4: Plane = ..., p5: Plane = ...
    ) -> None: ...
    planes: list[Plane]
    def set(self, p0: Plane, p1: Plane, p2: Plane, p3: Plane, p4: Plane, p5: Plane) -> Frustum: ...
    def copy(self, frustum: Frustum) -> Self: ...
    def setFromProjectionMatrix(
        self, m: Matrix4, coordinateSystem: CoordinateSystem = ..., reversedDepth: bool = ...
    ) -> Self: ...
    def intersectsObject(self, object: Object3D) -> bool: ...
    def intersectsSprite(self, sprite: Sprite) -> bool: ...
    def intersectsSphere(self, sphere: Sphere) -> bool: ...
    def intersectsBox(self, box: Box3) -> bool: ...
    def containsPoint(self, point: Vector3 | _Vec3) -> bool: ...
    def clone(self) -> Self: ...

class FrustumArray:
    def __init__(self) -> None: ...
    coordinateSystem: CoordinateSystem
    def setFromArrayCamera(self, cameraArray: ArrayCamera) -> FrustumArray: ...
    def getFrustum(self, index: float) -> Frustum | None: ...
    def intersectsObject(self, object: Object3D) -> bool: ...
    def intersectsSprite(self, sprite: Sprite) -> bool: ...
    def intersectsSphere(self, sphere: Sphere) -> bool: ...
    def intersectsBox(self, box: Box3) -> bool: ...
    def containsPoint(self, point: Vector3 | _Vec3) -> bool: ...
    def copy(self, source: FrustumArray) -> Self: ...
    def clone(self) -> FrustumArray: ...

class GLBufferAttribute:
    def __init__(
        self,
        buffer: Any,
        type: float,
        itemSize: float,
        elementSize: Literal[1, 2, 4],
        count: float,
        normalized: bool = ...,
    ) -> None: ...
    @property
    def isGLBufferAttribute(self) -> bool: ...
    name: str
    buffer: Any
    type: float
    itemSize: int
    elementSize: Literal[1, 2, 4]
    count: int
    normalized: bool
    version: int
    @property
    def needsUpdate(self) -> None: ...
    @needsUpdate.setter
    def needsUpdate(self, value: bool) -> None: ...
    def setBuffer(self, buffer: Any) -> Self: ...
    def setType(self, type: float, elementSize: Literal[1, 2, 4]) -> Self: ...
    def setItemSize(self, itemSize: float) -> Self: ...
    def setCount(self, count: float) -> Self: ...

GLSL1: Final[Literal["100"]] = "100"
GLSL3: Final[Literal["300 es"]] = "300 es"
GLSLVersion: TypeAlias = Literal["100", "300 es"]

class GPUTexture(Protocol): ...

class GeometryGroup(Protocol):
    start: float
    count: int
    materialIndex: int | None

GreaterCompare: Final[Literal[516]] = 516
GreaterDepth: Final[Literal[6]] = 6
GreaterEqualCompare: Final[Literal[518]] = 518
GreaterEqualDepth: Final[Literal[5]] = 5
GreaterEqualStencilFunc: Final[Literal[518]] = 518
GreaterStencilFunc: Final[Literal[516]] = 516

class GridHelper(LineSegments[Any, LineBasicMaterial]):
    def __init__(
        self,
        size: float = ...,
        divisions: float = ...,
        color1: ColorRepresentation = ...,
        color2: ColorRepresentation = ...,
    ) -> None: ...

class Group(Object3D):
    def __init__(self) -> None: ...
    @property
    def isGroup(self) -> bool: ...

class HSL(Protocol):
    h: float
    s: float
    l: float

class HTMLTexture(Texture):
    def __init__(
        self,
        element: dom.HTMLElement = ...,
        mapping: Mapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        format: PixelFormat = ...,
        type: TextureDataType = ...,
        anisotropy: float = ...,
    ) -> None: ...
    @property
    def isHTMLTexture(self) -> bool: ...

HalfFloatType: Final[Literal[1016]] = 1016

class HemisphereLight(Light):
    def __init__(
        self, skyColor: ColorRepresentation = ..., groundColor: ColorRepresentation = ..., intensity: float = ...
    ) -> None: ...
    @property
    def isHemisphereLight(self) -> bool: ...
    @property
    def groundColor(self) -> Color: ...
    @groundColor.setter
    def groundColor(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    def copy(self, source: HemisphereLight, recursive: bool = ...) -> Self: ...

class HemisphereLightHelper(Object3D):
    def __init__(self, light: HemisphereLight, size: float = ..., color: ColorRepresentation = ...) -> None: ...
    light: HemisphereLight
    @property
    def color(self) -> ColorRepresentation | None: ...
    @color.setter
    def color(self, value: ColorRepresentation) -> None: ...
    material: MeshBasicMaterial
    def update(self) -> None: ...

class IUniform(Protocol):
    value: Any

class IcosahedronGeometry(PolyhedronGeometry):
    def __init__(self, radius: float = ..., detail: float = ...) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> IcosahedronGeometry: ...

class ImageBitmapLoader(Loader[Any]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    @property
    def isImageBitmapLoader(self) -> bool: ...
    options: Any
    def setOptions(
        self,
        *,
        colorSpaceConversion: Literal["default", "none"] = ...,
        imageOrientation: Literal["flipY", "from-image", "none"] = ...,
        premultiplyAlpha: Literal["default", "none", "premultiply"] = ...,
        resizeHeight: float = ...,
        resizeQuality: Literal["high", "low", "medium", "pixelated"] = ...,
        resizeWidth: float = ...,
    ) -> Self: ...
    def load(
        self,
        url: str,
        onLoad: Callable[[Any], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> None: ...

class ImageLoader(Loader[dom.HTMLImageElement]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    def load(
        self,
        url: str,
        onLoad: Callable[[dom.HTMLImageElement], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> dom.HTMLImageElement: ...

class ImageUtils:
    def __init__(self) -> None: ...
    @staticmethod
    def getDataURL(image: dom.HTMLCanvasElement | dom.HTMLImageElement | dom.ImageData, type: str = ...) -> str: ...
    @overload
    @staticmethod
    def sRGBToLinear(image: dom.HTMLCanvasElement | dom.HTMLImageElement) -> dom.HTMLCanvasElement: ...
    @overload
    @staticmethod
    def sRGBToLinear(image: dom.ImageData) -> _ImageUtilsSRGBToLinear: ...

IncrementStencilOp: Final[Literal[7682]] = 7682
IncrementWrapStencilOp: Final[Literal[34055]] = 34055

class InstancedBufferAttribute(BufferAttribute):
    def __init__(
        self, array: dom.TypedArray[Any], itemSize: float, normalized: bool = ..., meshPerAttribute: float = ...
    ) -> None: ...
    @property
    def isInstancedBufferAttribute(self) -> bool: ...
    meshPerAttribute: float

class InstancedBufferGeometry(BufferGeometry):
    def __init__(self) -> None: ...
    @property
    def isInstancedBufferGeometry(self) -> bool: ...
    instanceCount: float
    def copy(self, source: InstancedBufferGeometry) -> Self: ...

class InstancedInterleavedBuffer(InterleavedBuffer):
    def __init__(self, array: dom.TypedArray[Any], stride: float, meshPerAttribute: float = ...) -> None: ...
    @property
    def isInstancedInterleavedBuffer(self) -> bool: ...
    meshPerAttribute: float

class InstancedMesh(Mesh[_TGeometry, _TMaterial], Generic[_TGeometry, _TMaterial]):
    def __init__(self, geometry: _TGeometry, material: _TMaterial, count: float) -> None: ...
    @property
    def isInstancedMesh(self) -> bool: ...
    instanceMatrix: InstancedBufferAttribute
    instanceColor: InstancedBufferAttribute | None
    morphTexture: DataTexture | None
    previousMorphTexture: DataTexture | None
    boundingBox: Box3 | None
    boundingSphere: Sphere | None
    def computeBoundingBox(self) -> None: ...
    def computeBoundingSphere(self) -> None: ...
    def copy(self, source: InstancedMesh, recursive: bool = ...) -> Self: ...
    def getColorAt(self, index: float, color: Color) -> Color: ...
    def getMatrixAt(self, index: float, matrix: Matrix4) -> Matrix4: ...
    def getMorphAt(self, index: float, object: Mesh) -> None: ...
    def setColorAt(self, index: float, color: Color) -> Self: ...
    def setMatrixAt(self, index: float, matrix: Matrix4) -> Self: ...
    def setMorphAt(self, index: float, object: Mesh) -> Self: ...

class Int16BufferAttribute(BufferAttribute):
    def __init__(
        self,
        array: Sequence[float] | dom.ArrayBuffer | dom.TypedArray[Any] | float,
        itemSize: float,
        normalized: bool = ...,
    ) -> None: ...

class Int32BufferAttribute(BufferAttribute):
    def __init__(
        self,
        array: Sequence[float] | dom.ArrayBuffer | dom.TypedArray[Any] | float,
        itemSize: float,
        normalized: bool = ...,
    ) -> None: ...

class Int8BufferAttribute(BufferAttribute):
    def __init__(
        self,
        array: Sequence[float] | dom.ArrayBuffer | dom.TypedArray[Any] | float,
        itemSize: float,
        normalized: bool = ...,
    ) -> None: ...

IntType: Final[Literal[1013]] = 1013

class InterleavedBuffer:
    def __init__(self, array: dom.TypedArray[Any], stride: float) -> None: ...
    @property
    def isInterleavedBuffer(self) -> bool: ...
    array: dom.TypedArray[float]
    stride: int
    count: int
    usage: Usage
    updateRanges: list[_BufferAttributeUpdateRangesItem]
    version: int
    @property
    def uuid(self) -> str: ...
    onUploadCallback: Callable[[], Any]
    @property
    def needsUpdate(self) -> None: ...
    @needsUpdate.setter
    def needsUpdate(self, value: bool) -> None: ...
    def setUsage(self, value: Usage) -> Self: ...
    def addUpdateRange(self, start: float, count: float) -> None: ...
    def clearUpdateRanges(self) -> None: ...
    def copy(self, source: InterleavedBuffer) -> Self: ...
    def copyAt(self, index1: float, interleavedBuffer: InterleavedBuffer, index2: float) -> Self: ...
    def set(self, value: Sequence[float] | dom.TypedArray[Any], offset: float = ...) -> Self: ...
    def clone(self, data: Any) -> InterleavedBuffer: ...
    def onUpload(self, callback: Callable[[], Any]) -> Self: ...
    def toJSON(self, data: Any) -> _InterleavedBufferToJSON: ...

class InterleavedBufferAttribute:
    def __init__(
        self, interleavedBuffer: InterleavedBuffer, itemSize: float, offset: float, normalized: bool = ...
    ) -> None: ...
    @property
    def isInterleavedBufferAttribute(self) -> bool: ...
    name: str
    data: InterleavedBuffer
    itemSize: int
    offset: float
    normalized: bool
    @property
    def count(self) -> int: ...
    @property
    def array(self) -> dom.TypedArray[float]: ...
    @property
    def needsUpdate(self) -> None: ...
    @needsUpdate.setter
    def needsUpdate(self, value: bool) -> None: ...
    def applyMatrix4(self, m: Matrix4) -> Self: ...
    def applyNormalMatrix(self, m: Matrix3) -> Self: ...
    def transformDirection(self, m: Matrix4) -> Self: ...
    def getComponent(self, index: float, component: float) -> float: ...
    def setComponent(self, index: float, component: float, value: float) -> Self: ...
    def setX(self, index: float, x: float) -> Self: ...
    def setY(self, index: float, y: float) -> Self: ...
    def setZ(self, index: float, z: float) -> Self: ...
    def setW(self, index: float, w: float) -> Self: ...
    def getX(self, index: float) -> float: ...
    def getY(self, index: float) -> float: ...
    def getZ(self, index: float) -> float: ...
    def getW(self, index: float) -> float: ...
    def setXY(self, index: float, x: float, y: float) -> Self: ...
    def setXYZ(self, index: float, x: float, y: float, z: float) -> Self: ...
    def setXYZW(self, index: float, x: float, y: float, z: float, w: float) -> Self: ...
    def clone(self, data: Any = ...) -> BufferAttribute: ...
    def toJSON(self, data: Any = ...) -> _InterleavedBufferAttributeToJSON: ...

class Interpolant:
    def __init__(
        self,
        parameterPositions: dom.TypedArray[Any],
        sampleValues: dom.TypedArray[Any],
        sampleSize: float,
        resultBuffer: dom.TypedArray[Any] = ...,
    ) -> None: ...
    parameterPositions: dom.TypedArray[float]
    resultBuffer: dom.TypedArray[float]
    sampleValues: dom.TypedArray[float]
    valueSize: float
    settings: Any
    DefaultSettings_: Any
    def evaluate(self, t: float) -> dom.TypedArray[float]: ...
    def getSettings_(self) -> Any: ...
    def copySampleValue_(self, index: float) -> dom.TypedArray[float]: ...
    def interpolate_(self, i1: float, t0: float, t: float, t1: float) -> dom.TypedArray[float]: ...
    def intervalChanged_(self, i1: float, t0: float, t1: float) -> None: ...

InterpolateBezier: Final[Literal[2303]] = 2303
InterpolateDiscrete: Final[Literal[2300]] = 2300
InterpolateLinear: Final[Literal[2301]] = 2301
InterpolateSmooth: Final[Literal[2302]] = 2302
InterpolationEndingModes: TypeAlias = Literal[2400, 2401, 2402]
InterpolationModes: TypeAlias = Literal[2300, 2301, 2302, 2303]
InterpolationSamplingMode: _InterpolationSamplingMode
InterpolationSamplingType: _InterpolationSamplingType

class Intersection(Protocol):
    distance: float
    distanceToRay: float | None
    point: Vector3
    index: int | None
    face: Face | None
    faceIndex: int | None
    barycoord: Vector3 | None
    object: Object3D
    uv: Vector2 | None
    uv1: Vector2 | None
    normal: Vector3 | None
    instanceId: int | None
    pointOnLine: Vector3 | None
    batchId: int | None

InvertStencilOp: Final[Literal[5386]] = 5386
KeepStencilOp: Final[Literal[7680]] = 7680

class KeyframeTrack:
    def __init__(
        self,
        name: str,
        times: Sequence[float] | dom.TypedArray[Any],
        values: Sequence[bool | float | str],
        interpolation: InterpolationModes = ...,
    ) -> None: ...
    @staticmethod
    def toJSON(track: KeyframeTrack) -> dict[str, Any]: ...
    name: str
    times: dom.Float32Array
    values: dom.Float32Array
    @property
    def settings(self) -> KeyframeTrackSettings | None: ...
    @settings.setter
    def settings(self, value: KeyframeTrackSettings) -> None: ...
    def InterpolantFactoryMethodDiscrete(self, result: dom.TypedArray[Any] = ...) -> DiscreteInterpolant: ...
    def InterpolantFactoryMethodLinear(self, result: dom.TypedArray[Any] = ...) -> LinearInterpolant: ...
    def InterpolantFactoryMethodSmooth(self, result: dom.TypedArray[Any] = ...) -> CubicInterpolant: ...
    def InterpolantFactoryMethodBezier(self, result: dom.TypedArray[Any] = ...) -> BezierInterpolant: ...
    def setInterpolation(self, interpolation: InterpolationModes) -> KeyframeTrack: ...
    def getInterpolation(self) -> InterpolationModes: ...
    def getValueSize(self) -> float: ...
    def shift(self, timeOffset: float) -> KeyframeTrack: ...
    def scale(self, timeScale: float) -> KeyframeTrack: ...
    def trim(self, startTime: float, endTime: float) -> KeyframeTrack: ...
    def validate(self) -> bool: ...
    def optimize(self) -> Self: ...
    def clone(self) -> Self: ...
    ValueTypeName: str
    TimeBufferType: Any
    ValueBufferType: Any
    DefaultInterpolation: InterpolationModes

class KeyframeTrackSettings(Protocol):
    inTangents: dom.TypedArray[float] | list[float]
    outTangents: dom.TypedArray[float] | list[float]

class LOD(Object3D):
    def __init__(self) -> None: ...
    @property
    def isLOD(self) -> bool: ...
    @property
    def levels(self) -> list[_LODLevelsItem]: ...
    autoUpdate: bool
    transition: bool
    def copy(self, source: LOD) -> Self: ...
    def addLevel(self, object: Object3D, distance: float = ..., hysteresis: float = ...) -> Self: ...
    def removeLevel(self, distance: float) -> bool: ...
    def getCurrentLevel(self) -> float: ...
    def getTransitionProgress(self) -> float: ...
    def getObjectForDistance(self, distance: float) -> Object3D | None: ...
    def update(self, camera: Camera) -> None: ...

class LatheGeometry(BufferGeometry):
    def __init__(
        self,
        points: Sequence[Vector2 | _Vec2] = ...,
        segments: float = ...,
        phiStart: float = ...,
        phiLength: float = ...,
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> LatheGeometry: ...
    @property
    def parameters(self) -> _LatheGeometryParameters: ...
    def copy(self, source: LatheGeometry) -> Self: ...

class Layers:
    def __init__(self) -> None: ...
    mask: int
    def set(self, layer: float) -> None: ...
    def enable(self, layer: float) -> None: ...
    def enableAll(self) -> None: ...
    def toggle(self, layer: float) -> None: ...
    def disable(self, layer: float) -> None: ...
    def disableAll(self) -> None: ...
    def test(self, layers: Layers) -> bool: ...
    def isEnabled(self, layer: float) -> bool: ...

LessCompare: Final[Literal[513]] = 513
LessDepth: Final[Literal[2]] = 2
LessEqualCompare: Final[Literal[515]] = 515
LessEqualDepth: Final[Literal[3]] = 3
LessEqualStencilFunc: Final[Literal[515]] = 515
LessStencilFunc: Final[Literal[513]] = 513

class Light(Object3D):
    def __init__(self, color: ColorRepresentation = ..., intensity: float = ...) -> None: ...
    @staticmethod
    def registerNode(lightNodeClass: Any) -> None: ...
    @property
    def isLight(self) -> bool: ...
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    intensity: float
    def copy(self, source: Light, recursive: bool = ...) -> Self: ...

class LightProbe(Light):
    def __init__(self, sh: SphericalHarmonics3 = ..., intensity: float = ...) -> None: ...
    @property
    def isLightProbe(self) -> bool: ...
    sh: SphericalHarmonics3
    def copy(self, source: LightProbe, recursive: bool = ...) -> Self: ...

class LightShadow(Generic[_TCamera]):
    def __init__(self, camera: _TCamera) -> None: ...
    camera: _TCamera
    intensity: float
    bias: float
    biasNode: Any
    filterNode: Callable[[_LightShadowFilterNodeInputs], Any] | None
    shadowNode: Any
    normalBias: float
    radius: float
    blurSamples: float
    @property
    def mapSize(self) -> Vector2: ...
    @mapSize.setter
    def mapSize(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    mapType: TextureDataType
    map: RenderTarget | None
    mapPass: RenderTarget | None
    matrix: Matrix4
    autoUpdate: bool
    needsUpdate: bool
    def getViewportCount(self) -> float: ...
    def getCamera(self, viewportIndex: float = ...) -> _TCamera: ...
    def getFrustum(self) -> Frustum: ...
    def updateMatrices(self, light: Light) -> None: ...
    def getViewport(self, viewportIndex: float) -> Vector4: ...
    def getFrameExtents(self) -> Vector2: ...
    def dispose(self) -> None: ...
    def copy(self, source: LightShadow) -> Self: ...
    def clone(self) -> Self: ...
    def toJSON(self) -> dict[str, Any]: ...

class Line(Object3D, Generic[_TGeometry, _TMaterial]):
    def __init__(self, geometry: _TGeometry = ..., material: _TMaterial = ...) -> None: ...
    @property
    def isLine(self) -> bool: ...
    @property
    def geometry(self) -> _TGeometry: ...
    @geometry.setter
    def geometry(self, value: _TGeometry | BufferGeometry) -> None: ...
    @property
    def material(self) -> _TMaterial: ...
    @material.setter
    def material(self, value: _TMaterial | Material) -> None: ...
    @property
    def morphTargetDictionary(self) -> dom.Record[float] | None: ...
    @morphTargetDictionary.setter
    def morphTargetDictionary(self, value: dom.Record[float]) -> None: ...
    @property
    def morphTargetInfluences(self) -> list[float] | None: ...
    @morphTargetInfluences.setter
    def morphTargetInfluences(self, value: list[float]) -> None: ...
    def copy(self, source: Line, recursive: bool = ...) -> Self: ...
    def computeLineDistances(self) -> Self: ...
    def updateMorphTargets(self) -> None: ...

class Line3:
    def __init__(self, start: Vector3 | _Vec3 = ..., end: Vector3 | _Vec3 = ...) -> None: ...
    @property
    def start(self) -> Vector3: ...
    @start.setter
    def start(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def end(self) -> Vector3: ...
    @end.setter
    def end(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    def set(self, start: Vector3 | _Vec3, end: Vector3 | _Vec3) -> Line3: ...
    def copy(self, line: Line3) -> Self: ...
    def getCenter(self, target: Vector3) -> Vector3: ...
    def delta(self, target: Vector3) -> Vector3: ...
    def distanceSq(self) -> float: ...
    def distance(self) -> float: ...
    def at(self, t: float, target: Vector3) -> Vector3: ...
    def closestPointToPointParameter(self, point: Vector3 | _Vec3, clampToLine: bool = ...) -> float: ...
    def closestPointToPoint(self, point: Vector3 | _Vec3, clampToLine: bool, target: Vector3) -> Vector3: ...
    def distanceSqToLine3(self, line: Line3, c1: Vector3 = ..., c2: Vector3 = ...) -> float: ...
    def applyMatrix4(self, matrix: Matrix4) -> Line3: ...
    def equals(self, line: Line3) -> bool: ...
    def clone(self) -> Self: ...

class LineBasicMaterial(Material):
    def __init__(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        linewidth: float = ...,
        linecap: Literal["butt", "round", "square"] = ...,
        linejoin: Literal["bevel", "miter", "round"] = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def isLineBasicMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        linewidth: float = ...,
        linecap: Literal["butt", "round", "square"] = ...,
        linejoin: Literal["bevel", "miter", "round"] = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    map: Texture | None
    linewidth: float
    linecap: Literal["butt", "round", "square"]
    linejoin: Literal["bevel", "miter", "round"]
    fog: bool
    lights: bool
    lightsNode: Any
    envNode: Any
    aoNode: Any
    lightMapNode: Any
    colorNode: Any
    normalNode: Any
    opacityNode: Any
    backdropNode: Any
    backdropAlphaNode: Any
    alphaTestNode: Any
    maskNode: Any
    maskShadowNode: Any
    positionNode: Any
    geometryNode: Any
    depthNode: Any
    receivedShadowPositionNode: Any
    castShadowPositionNode: Any
    receivedShadowNode: Callable[[], Any] | None
    castShadowNode: Any
    outputNode: Any
    mrtNode: Any
    fragmentNode: Any
    vertexNode: Any
    contextNode: Any

class LineCurve(Curve[Vector2]):
    def __init__(self, v1: Vector2 | _Vec2 = ..., v2: Vector2 | _Vec2 = ...) -> None: ...
    @property
    def isLineCurve(self) -> bool: ...
    @property
    def v1(self) -> Vector2: ...
    @v1.setter
    def v1(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    @property
    def v2(self) -> Vector2: ...
    @v2.setter
    def v2(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    def copy(self, source: LineCurve) -> Self: ...

class LineCurve3(Curve[Vector3]):
    def __init__(self, v1: Vector3 | _Vec3 = ..., v2: Vector3 | _Vec3 = ...) -> None: ...
    @property
    def isLineCurve3(self) -> bool: ...
    @property
    def v1(self) -> Vector3: ...
    @v1.setter
    def v1(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def v2(self) -> Vector3: ...
    @v2.setter
    def v2(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    def copy(self, source: LineCurve3) -> Self: ...

class LineDashedMaterial(LineBasicMaterial):
    def __init__(
        self,
        *,
        scale: float = ...,
        dashSize: float = ...,
        gapSize: float = ...,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        linewidth: float = ...,
        linecap: Literal["butt", "round", "square"] = ...,
        linejoin: Literal["bevel", "miter", "round"] = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
        dashOffset: float = ...,
        offsetNode: Any = ...,
        dashScaleNode: Any = ...,
        dashSizeNode: Any = ...,
        gapSizeNode: Any = ...,
    ) -> None: ...
    @property
    def isLineDashedMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        scale: float = ...,
        dashSize: float = ...,
        gapSize: float = ...,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        linewidth: float = ...,
        linecap: Literal["butt", "round", "square"] = ...,
        linejoin: Literal["bevel", "miter", "round"] = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
        dashOffset: float = ...,
        offsetNode: Any = ...,
        dashScaleNode: Any = ...,
        dashSizeNode: Any = ...,
        gapSizeNode: Any = ...,
    ) -> None: ...
    scale: float
    dashSize: float
    gapSize: float
    dashOffset: float
    offsetNode: Any
    dashScaleNode: Any
    dashSizeNode: Any
    gapSizeNode: Any

class LineLoop(Line[_TGeometry, _TMaterial], Generic[_TGeometry, _TMaterial]):
    def __init__(self, geometry: _TGeometry = ..., material: _TMaterial = ...) -> None: ...
    @property
    def isLineLoop(self) -> bool: ...

class LineSegments(Line[_TGeometry, _TMaterial], Generic[_TGeometry, _TMaterial]):
    def __init__(self, geometry: _TGeometry = ..., material: _TMaterial = ...) -> None: ...
    @property
    def isLineSegments(self) -> bool: ...

LinearFilter: Final[Literal[1006]] = 1006

class LinearInterpolant(Interpolant):
    def __init__(
        self,
        parameterPositions: dom.TypedArray[Any],
        sampleValues: dom.TypedArray[Any],
        sampleSize: float,
        resultBuffer: dom.TypedArray[Any] = ...,
    ) -> None: ...

LinearMipMapLinearFilter: Final[Literal[1008]] = 1008
LinearMipMapNearestFilter: Final[Literal[1007]] = 1007
LinearMipmapLinearFilter: Final[Literal[1008]] = 1008
LinearMipmapNearestFilter: Final[Literal[1007]] = 1007
LinearSRGBColorSpace: Final[Literal["srgb-linear"]] = "srgb-linear"
LinearToneMapping: Final[Literal[1]] = 1
LinearTransfer: Final[Literal["linear"]] = "linear"

class Loader(Generic[_TData, _TUrl]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    DEFAULT_MATERIAL_NAME: ClassVar[str]
    manager: LoadingManager
    crossOrigin: str
    withCredentials: bool
    path: str
    resourcePath: str
    requestHeader: dom.Record[str]
    priority: Literal["auto", "high", "low"]
    cache: Literal["default", "force-cache", "no-cache", "no-store", "reload"]
    def load(
        self,
        url: _TUrl,
        onLoad: Callable[[_TData], Any],
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> None: ...
    def loadAsync(self, url: _TUrl, onProgress: Callable[[dom.ProgressEvent], Any] = ...) -> dom.Promise[_TData]: ...
    def setCrossOrigin(self, crossOrigin: str) -> Self: ...
    def setWithCredentials(self, value: bool) -> Self: ...
    def setPath(self, path: str) -> Self: ...
    def setResourcePath(self, resourcePath: str) -> Self: ...
    def setRequestHeader(self, requestHeader: abc.Mapping[str, str] | dom.Record[str]) -> Self: ...
    def setPriority(self, value: Literal["auto", "high", "low"]) -> Self: ...
    def setCache(self, value: Literal["default", "force-cache", "no-cache", "no-store", "reload"]) -> Self: ...
    def abort(self) -> Self: ...

class LoaderUtils:
    def __init__(self) -> None: ...
    @staticmethod
    def extractUrlBase(url: str) -> str: ...
    @staticmethod
    def resolveURL(url: str, path: str) -> str: ...

class LoadingManager:
    def __init__(
        self,
        onLoad: Callable[[], Any] = ...,
        onProgress: Callable[[str, float, float], Any] = ...,
        onError: Callable[[str], Any] = ...,
    ) -> None: ...
    @property
    def onStart(self) -> Callable[[str, float, float], Any] | None: ...
    @onStart.setter
    def onStart(self, value: Callable[[str, float, float], Any]) -> None: ...
    @property
    def onLoad(self) -> Callable[[], Any] | None: ...
    @onLoad.setter
    def onLoad(self, value: Callable[[], Any]) -> None: ...
    @property
    def onProgress(self) -> Callable[[str, float, float], Any] | None: ...
    @onProgress.setter
    def onProgress(self, value: Callable[[str, float, float], Any]) -> None: ...
    @property
    def onError(self) -> Callable[[str], Any] | None: ...
    @onError.setter
    def onError(self, value: Callable[[str], Any]) -> None: ...
    def itemStart(self, url: str) -> None: ...
    def itemEnd(self, url: str) -> None: ...
    def itemError(self, url: str) -> None: ...
    def resolveURL(self, url: str) -> str: ...
    def setURLModifier(self, transform: Callable[[str], str] = ...) -> Self: ...
    def addHandler(self, regex: Any, loader: Loader) -> Self: ...
    def removeHandler(self, regex: Any) -> Self: ...
    def getHandler(self, file: str) -> Loader | None: ...
    def abort(self) -> Self: ...
    @property
    def abortController(self) -> Any: ...

LoopOnce: Final[Literal[2200]] = 2200
LoopPingPong: Final[Literal[2202]] = 2202
LoopRepeat: Final[Literal[2201]] = 2201

class MOUSE:
    LEFT: Final = 0
    MIDDLE: Final = 1
    RIGHT: Final = 2
    ROTATE: Final = 0
    DOLLY: Final = 1
    PAN: Final = 2

MagnificationTextureFilter: TypeAlias = Literal[1003, 1006]
Mapping: TypeAlias = Literal[300, 303, 304]

class Material(EventDispatcher):
    def __init__(self) -> None: ...
    @property
    def isMaterial(self) -> bool: ...
    @property
    def id(self) -> int: ...
    @property
    def uuid(self) -> str: ...
    type: str
    @property
    def version(self) -> int: ...
    @property
    def defines(self) -> dom.Record[Any] | None: ...
    @defines.setter
    def defines(self, value: dom.Record[Any]) -> None: ...
    onBeforeRender: Callable[[WebGLRenderer, Scene, Camera, BufferGeometry, Object3D, Group], Any]
    onBeforeCompile: Callable[[WebGLProgramParametersWithUniforms, WebGLRenderer], Any]
    customProgramCacheKey: Callable[[], str]
    def setValues(
        self,
        *,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
    def toJSON(self, meta: abc.Mapping[str, Any] = ...) -> dict[str, Any]: ...
    def fromJSON(
        self, json: abc.Mapping[str, Any], textures: abc.Mapping[str, Texture] | dom.Record[Texture]
    ) -> Self: ...
    def clone(self) -> Self: ...
    def copy(self, source: Material) -> Self: ...
    def dispose(self) -> None: ...
    @property
    def needsUpdate(self) -> None: ...
    @needsUpdate.setter
    def needsUpdate(self, value: bool) -> None: ...
    name: str
    blending: Blending
    side: Literal[0, 1, 2]
    vertexColors: bool
    opacity: float
    transparent: bool
    alphaHash: bool
    blendSrc: BlendingSrcFactor
    blendDst: BlendingDstFactor
    blendEquation: BlendingEquation
    blendSrcAlpha: BlendingSrcFactor | None
    blendDstAlpha: BlendingDstFactor | None
    blendEquationAlpha: BlendingEquation | None
    @property
    def blendColor(self) -> Color: ...
    @blendColor.setter
    def blendColor(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    blendAlpha: float
    depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7]
    depthTest: bool
    depthWrite: bool
    stencilWriteMask: float
    stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519]
    stencilRef: float
    stencilFuncMask: float
    stencilFail: StencilOp
    stencilZFail: StencilOp
    stencilZPass: StencilOp
    stencilWrite: bool
    clippingPlanes: list[Plane] | None
    clipIntersection: bool
    clipShadows: bool
    shadowSide: Literal[0, 1, 2] | None
    colorWrite: bool
    precision: Literal["highp", "lowp", "mediump"] | None
    polygonOffset: bool
    polygonOffsetFactor: float
    polygonOffsetUnits: float
    dithering: bool
    alphaToCoverage: bool
    premultipliedAlpha: bool
    forceSinglePass: bool
    allowOverride: bool
    visible: bool
    toneMapped: bool
    @property
    def userData(self) -> dom.Record[Any]: ...
    @userData.setter
    def userData(self, value: dom.Record[Any] | abc.Mapping[str, Any]) -> None: ...
    alphaTest: float
    def addEventListener(self, type: Literal["dispose"], listener: Callable[[Event], Any]) -> None: ...

MaterialBlending: Final[Literal[6]] = 6

class MaterialLoader(Loader[Material]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    @staticmethod
    def registerMaterial(type: str, materialClass: Any) -> None: ...
    textures: dom.Record[Texture]
    def parse(self, json: Any) -> Material: ...
    def setTextures(self, value: abc.Mapping[str, Texture] | dom.Record[Texture]) -> Self: ...
    def createMaterialFromType(self, type: str) -> Material: ...

MathUtils: _MathUtils

class Matrix2:
    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(self, n11: float, n12: float, n21: float, n22: float) -> None: ...
    @property
    def isMatrix2(self) -> bool: ...
    elements: tuple[float, float, float, float]
    def identity(self) -> Self: ...
    def fromArray(self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...) -> Self: ...
    def set(self, n11: float, n12: float, n21: float, n22: float) -> Self: ...

class Matrix3:
    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(
        self, n11: float, n12: float, n13: float, n21: float, n22: float, n23: float, n31: float, n32: float, n33: float
    ) -> None: ...
    @property
    def isMatrix3(self) -> bool: ...
    elements: list[float]
    def set(
        self, n11: float, n12: float, n13: float, n21: float, n22: float, n23: float, n31: float, n32: float, n33: float
    ) -> Matrix3: ...
    def identity(self) -> Self: ...
    def copy(self, m: Matrix3) -> Self: ...
    def extractBasis(self, xAxis: Vector3, yAxis: Vector3, zAxis: Vector3) -> Self: ...
    def setFromMatrix4(self, m: Matrix4) -> Matrix3: ...
    def multiply(self, m: Matrix3) -> Self: ...
    def premultiply(self, m: Matrix3) -> Self: ...
    def multiplyMatrices(self, a: Matrix3, b: Matrix3) -> Self: ...
    def multiplyScalar(self, s: float) -> Self: ...
    def determinant(self) -> float: ...
    def invert(self) -> Self: ...
    def transpose(self) -> Self: ...
    def getNormalMatrix(self, matrix4: Matrix4) -> Self: ...
    def transposeIntoArray(self, r: Sequence[float]) -> Self: ...
    def setUvTransform(
        self, tx: float, ty: float, sx: float, sy: float, rotation: float, cx: float, cy: float
    ) -> Self: ...
    def scale(self, sx: float, sy: float) -> Self: ...
    def rotate(self, theta: float) -> Self: ...
    def translate(self, tx: float, ty: float) -> Self: ...
    @overload
    def makeTranslation(self, v: Vector2 | _Vec2) -> Self: ...
    @overload
    def makeTranslation(self, x: float, y: float) -> Self: ...
    def makeRotation(self, theta: float) -> Self: ...
    def makeScale(self, x: float, y: float) -> Self: ...
    def equals(self, matrix: Matrix3) -> bool: ...
    def fromArray(self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...) -> Self: ...
    def toArray(self, array: Sequence[float] = ..., offset: float = ...) -> list[float]: ...
    def clone(self) -> Self: ...

class Matrix4:
    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(
        self,
        n11: float,
        n12: float,
        n13: float,
        n14: float,
        n21: float,
        n22: float,
        n23: float,
        n24: float,
        n31: float,
        n32: float,
        n33: float,
        n34: float,
        n41: float,
        n42: float,
        n43: float,
        n44: float,
    ) -> None: ...
    @property
    def isMatrix4(self) -> bool: ...
    elements: list[float]
    def set(
        self,
        n11: float,
        n12: float,
        n13: float,
        n14: float,
        n21: float,
        n22: float,
        n23: float,
        n24: float,
        n31: float,
        n32: float,
        n33: float,
        n34: float,
        n41: float,
        n42: float,
        n43: float,
        n44: float,
    ) -> Self: ...
    def identity(self) -> Self: ...
    def clone(self) -> Matrix4: ...
    def copy(self, m: Matrix4) -> Self: ...
    def copyPosition(self, m: Matrix4) -> Self: ...
    def setFromMatrix3(self, m: Matrix3) -> Self: ...
    def extractBasis(self, xAxis: Vector3, yAxis: Vector3, zAxis: Vector3) -> Self: ...
    def makeBasis(self, xAxis: Vector3 | _Vec3, yAxis: Vector3 | _Vec3, zAxis: Vector3 | _Vec3) -> Self: ...
    def extractRotation(self, m: Matrix4) -> Self: ...
    def makeRotationFromEuler(self, euler: Euler) -> Self: ...
    def makeRotationFromQuaternion(self, q: Quaternion | _Quat) -> Self: ...
    def lookAt(self, eye: Vector3 | _Vec3, target: Vector3 | _Vec3, up: Vector3 | _Vec3) -> Self: ...
    def multiply(self, m: Matrix4) -> Self: ...
    def premultiply(self, m: Matrix4) -> Self: ...
    def multiplyMatrices(self, a: Matrix4, b: Matrix4) -> Self: ...
    def multiplyScalar(self, s: float) -> Self: ...
    def determinant(self) -> float: ...
    def determinantAffine(self) -> float: ...
    def transpose(self) -> Self: ...
    @overload
    def setPosition(self, v: Vector3 | _Vec3) -> Self: ...
    @overload
    def setPosition(self, x: float, y: float, z: float) -> Self: ...
    def invert(self) -> Self: ...
    def scale(self, v: Vector3 | _Vec3) -> Self: ...
    def getMaxScaleOnAxis(self) -> float: ...
    @overload
    def makeTranslation(self, v: Vector3 | _Vec3) -> Self: ...
    @overload
    def makeTranslation(self, x: float, y: float, z: float) -> Self: ...
    def makeRotationX(self, theta: float) -> Self: ...
    def makeRotationY(self, theta: float) -> Self: ...
    def makeRotationZ(self, theta: float) -> Self: ...
    def makeRotationAxis(self, axis: Vector3 | _Vec3, angle: float) -> Self: ...
    def makeScale(self, x: float, y: float, z: float) -> Self: ...
    def makeShear(self, xy: float, xz: float, yx: float, yz: float, zx: float, zy: float) -> Self: ...
    def compose(self, position: Vector3 | _Vec3, quaternion: Quaternion | _Quat, scale: Vector3 | _Vec3) -> Self: ...
    def decompose(self, position: Vector3, quaternion: Quaternion, scale: Vector3) -> Self: ...
    def makePerspective(
        self,
        left: float,
        right: float,
        top: float,
        bottom: float,
        near: float,
        far: float,
        coordinateSystem: CoordinateSystem = ...,
        reversedDepth: bool = ...,
    ) -> Self: ...
    def makeOrthographic(
        self,
        left: float,
        right: float,
        top: float,
        bottom: float,
        near: float,
        far: float,
        coordinateSystem: CoordinateSystem = ...,
        reversedDepth: bool = ...,
    ) -> Self: ...
    def equals(self, matrix: Matrix4) -> bool: ...
    def fromArray(self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...) -> Self: ...
    def toArray(self, array: Sequence[float] = ..., offset: float = ...) -> list[float]: ...

MaxEquation: Final[Literal[104]] = 104

class Mesh(Object3D, Generic[_TGeometry, _TMaterial]):
    def __init__(self, geometry: _TGeometry = ..., material: _TMaterial = ...) -> None: ...
    @property
    def isMesh(self) -> bool: ...
    @property
    def geometry(self) -> _TGeometry: ...
    @geometry.setter
    def geometry(self, value: _TGeometry | BufferGeometry) -> None: ...
    @property
    def material(self) -> _TMaterial: ...
    @material.setter
    def material(self, value: _TMaterial | Material) -> None: ...
    @property
    def morphTargetDictionary(self) -> dom.Record[float] | None: ...
    @morphTargetDictionary.setter
    def morphTargetDictionary(self, value: dom.Record[float]) -> None: ...
    @property
    def morphTargetInfluences(self) -> list[float] | None: ...
    @morphTargetInfluences.setter
    def morphTargetInfluences(self, value: list[float]) -> None: ...
    count: int
    def copy(self, source: Mesh, recursive: bool = ...) -> Self: ...
    def updateMorphTargets(self) -> None: ...
    def getVertexPosition(self, index: float, target: Vector3) -> Vector3: ...
    @overload
    def getVertexAttribute(self, name: str, index: float, target: Vector2) -> Vector2: ...
    @overload
    def getVertexAttribute(self, name: str, index: float, target: Vector3) -> Vector3: ...
    @overload
    def getVertexAttribute(self, name: str, index: float, target: Vector4) -> Vector4: ...
    @overload
    def getVertexAttribute(
        self, name: str, index: float, target: Vector2 | Vector3 | Vector4
    ) -> Vector2 | Vector3 | Vector4: ...

class MeshBasicMaterial(Material):
    def __init__(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        specularMap: Texture | None = ...,
        alphaMap: Texture | None = ...,
        envMap: Texture | None = ...,
        envMapRotation: Euler = ...,
        combine: Literal[0, 1, 2] = ...,
        reflectivity: float = ...,
        refractionRatio: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def isMeshBasicMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        specularMap: Texture | None = ...,
        alphaMap: Texture | None = ...,
        envMap: Texture | None = ...,
        envMapRotation: Euler = ...,
        combine: Literal[0, 1, 2] = ...,
        reflectivity: float = ...,
        refractionRatio: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    map: Texture | None
    lightMap: Texture | None
    lightMapIntensity: float
    aoMap: Texture | None
    aoMapIntensity: float
    specularMap: Texture | None
    alphaMap: Texture | None
    envMap: Texture | None
    @property
    def envMapRotation(self) -> Euler: ...
    @envMapRotation.setter
    def envMapRotation(self, value: Euler | abc.Iterable[float]) -> None: ...
    combine: Literal[0, 1, 2]
    reflectivity: float
    refractionRatio: float
    wireframe: bool
    wireframeLinewidth: float
    wireframeLinecap: Literal["bevel", "miter", "round"]
    wireframeLinejoin: Literal["bevel", "miter", "round"]
    fog: bool
    lights: bool
    lightsNode: Any
    envNode: Any
    aoNode: Any
    lightMapNode: Any
    colorNode: Any
    normalNode: Any
    opacityNode: Any
    backdropNode: Any
    backdropAlphaNode: Any
    alphaTestNode: Any
    maskNode: Any
    maskShadowNode: Any
    positionNode: Any
    geometryNode: Any
    depthNode: Any
    receivedShadowPositionNode: Any
    castShadowPositionNode: Any
    receivedShadowNode: Callable[[], Any] | None
    castShadowNode: Any
    outputNode: Any
    mrtNode: Any
    fragmentNode: Any
    vertexNode: Any
    contextNode: Any

class MeshDepthMaterial(Material):
    def __init__(
        self,
        *,
        depthPacking: DepthPackingStrategies = ...,
        map: Texture | None = ...,
        alphaMap: Texture | None = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
    def isMeshDepthMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        depthPacking: DepthPackingStrategies = ...,
        map: Texture | None = ...,
        alphaMap: Texture | None = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
    depthPacking: DepthPackingStrategies
    map: Texture | None
    alphaMap: Texture | None
    displacementMap: Texture | None
    displacementScale: float
    displacementBias: float
    wireframe: bool
    wireframeLinewidth: float

class MeshDistanceMaterial(Material):
    def __init__(
        self,
        *,
        map: Texture | None = ...,
        alphaMap: Texture | None = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
    def isMeshDistanceMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        map: Texture | None = ...,
        alphaMap: Texture | None = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
    map: Texture | None
    alphaMap: Texture | None
    displacementMap: Texture | None
    displacementScale: float
    displacementBias: float

class MeshLambertMaterial(Material):
    def __init__(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        emissive: ColorRepresentation = ...,
        emissiveIntensity: float = ...,
        emissiveMap: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        specularMap: Texture | None = ...,
        alphaMap: Texture | None = ...,
        envMap: Texture | None = ...,
        envMapRotation: Euler = ...,
        combine: Literal[0, 1, 2] = ...,
        reflectivity: float = ...,
        envMapIntensity: float = ...,
        refractionRatio: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        flatShading: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        emissiveNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def isMeshLambertMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        emissive: ColorRepresentation = ...,
        emissiveIntensity: float = ...,
        emissiveMap: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        specularMap: Texture | None = ...,
        alphaMap: Texture | None = ...,
        envMap: Texture | None = ...,
        envMapRotation: Euler = ...,
        combine: Literal[0, 1, 2] = ...,
        reflectivity: float = ...,
        envMapIntensity: float = ...,
        refractionRatio: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        flatShading: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        emissiveNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    map: Texture | None
    lightMap: Texture | None
    lightMapIntensity: float
    aoMap: Texture | None
    aoMapIntensity: float
    @property
    def emissive(self) -> Color: ...
    @emissive.setter
    def emissive(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    emissiveIntensity: float
    emissiveMap: Texture | None
    bumpMap: Texture | None
    bumpScale: float
    normalMap: Texture | None
    normalMapType: NormalMapTypes
    @property
    def normalScale(self) -> Vector2: ...
    @normalScale.setter
    def normalScale(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    displacementMap: Texture | None
    displacementScale: float
    displacementBias: float
    specularMap: Texture | None
    alphaMap: Texture | None
    envMap: Texture | None
    @property
    def envMapRotation(self) -> Euler: ...
    @envMapRotation.setter
    def envMapRotation(self, value: Euler | abc.Iterable[float]) -> None: ...
    combine: Literal[0, 1, 2]
    reflectivity: float
    envMapIntensity: float
    refractionRatio: float
    wireframe: bool
    wireframeLinewidth: float
    wireframeLinecap: Literal["bevel", "miter", "round"]
    wireframeLinejoin: Literal["bevel", "miter", "round"]
    flatShading: bool
    fog: bool
    emissiveNode: Any
    lights: bool
    lightsNode: Any
    envNode: Any
    aoNode: Any
    lightMapNode: Any
    colorNode: Any
    normalNode: Any
    opacityNode: Any
    backdropNode: Any
    backdropAlphaNode: Any
    alphaTestNode: Any
    maskNode: Any
    maskShadowNode: Any
    positionNode: Any
    geometryNode: Any
    depthNode: Any
    receivedShadowPositionNode: Any
    castShadowPositionNode: Any
    receivedShadowNode: Callable[[], Any] | None
    castShadowNode: Any
    outputNode: Any
    mrtNode: Any
    fragmentNode: Any
    vertexNode: Any
    contextNode: Any

class MeshMatcapMaterial(Material):
    def __init__(
        self,
        *,
        color: ColorRepresentation = ...,
        matcap: Texture | None = ...,
        map: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        alphaMap: Texture | None = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        flatShading: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def isMeshMatcapMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        color: ColorRepresentation = ...,
        matcap: Texture | None = ...,
        map: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        alphaMap: Texture | None = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        flatShading: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    matcap: Texture | None
    map: Texture | None
    bumpMap: Texture | None
    bumpScale: float
    normalMap: Texture | None
    normalMapType: NormalMapTypes
    @property
    def normalScale(self) -> Vector2: ...
    @normalScale.setter
    def normalScale(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    displacementMap: Texture | None
    displacementScale: float
    displacementBias: float
    alphaMap: Texture | None
    wireframe: bool
    wireframeLinewidth: float
    flatShading: bool
    fog: bool
    lights: bool
    lightsNode: Any
    envNode: Any
    aoNode: Any
    lightMapNode: Any
    colorNode: Any
    normalNode: Any
    opacityNode: Any
    backdropNode: Any
    backdropAlphaNode: Any
    alphaTestNode: Any
    maskNode: Any
    maskShadowNode: Any
    positionNode: Any
    geometryNode: Any
    depthNode: Any
    receivedShadowPositionNode: Any
    castShadowPositionNode: Any
    receivedShadowNode: Callable[[], Any] | None
    castShadowNode: Any
    outputNode: Any
    mrtNode: Any
    fragmentNode: Any
    vertexNode: Any
    contextNode: Any

class MeshNormalMaterial(Material):
    def __init__(
        self,
        *,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        flatShading: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        fog: bool = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def isMeshNormalMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        flatShading: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        fog: bool = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    bumpMap: Texture | None
    bumpScale: float
    normalMap: Texture | None
    normalMapType: NormalMapTypes
    @property
    def normalScale(self) -> Vector2: ...
    @normalScale.setter
    def normalScale(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    displacementMap: Texture | None
    displacementScale: float
    displacementBias: float
    wireframe: bool
    wireframeLinewidth: float
    flatShading: bool
    fog: bool
    lights: bool
    lightsNode: Any
    envNode: Any
    aoNode: Any
    lightMapNode: Any
    colorNode: Any
    normalNode: Any
    opacityNode: Any
    backdropNode: Any
    backdropAlphaNode: Any
    alphaTestNode: Any
    maskNode: Any
    maskShadowNode: Any
    positionNode: Any
    geometryNode: Any
    depthNode: Any
    receivedShadowPositionNode: Any
    castShadowPositionNode: Any
    receivedShadowNode: Callable[[], Any] | None
    castShadowNode: Any
    outputNode: Any
    mrtNode: Any
    fragmentNode: Any
    vertexNode: Any
    contextNode: Any

class MeshPhongMaterial(Material):
    def __init__(
        self,
        *,
        color: ColorRepresentation = ...,
        specular: ColorRepresentation = ...,
        shininess: float = ...,
        map: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        emissive: ColorRepresentation = ...,
        emissiveIntensity: float = ...,
        emissiveMap: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        specularMap: Texture | None = ...,
        alphaMap: Texture | None = ...,
        envMap: Texture | None = ...,
        envMapRotation: Euler = ...,
        combine: Literal[0, 1, 2] = ...,
        reflectivity: float = ...,
        envMapIntensity: float = ...,
        refractionRatio: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        flatShading: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        emissiveNode: Any = ...,
        shininessNode: Any = ...,
        specularNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def isMeshPhongMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        color: ColorRepresentation = ...,
        specular: ColorRepresentation = ...,
        shininess: float = ...,
        map: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        emissive: ColorRepresentation = ...,
        emissiveIntensity: float = ...,
        emissiveMap: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        specularMap: Texture | None = ...,
        alphaMap: Texture | None = ...,
        envMap: Texture | None = ...,
        envMapRotation: Euler = ...,
        combine: Literal[0, 1, 2] = ...,
        reflectivity: float = ...,
        envMapIntensity: float = ...,
        refractionRatio: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        flatShading: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        emissiveNode: Any = ...,
        shininessNode: Any = ...,
        specularNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    @property
    def specular(self) -> Color: ...
    @specular.setter
    def specular(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    shininess: float
    map: Texture | None
    lightMap: Texture | None
    lightMapIntensity: float
    aoMap: Texture | None
    aoMapIntensity: float
    @property
    def emissive(self) -> Color: ...
    @emissive.setter
    def emissive(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    emissiveIntensity: float
    emissiveMap: Texture | None
    bumpMap: Texture | None
    bumpScale: float
    normalMap: Texture | None
    normalMapType: NormalMapTypes
    @property
    def normalScale(self) -> Vector2: ...
    @normalScale.setter
    def normalScale(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    displacementMap: Texture | None
    displacementScale: float
    displacementBias: float
    specularMap: Texture | None
    alphaMap: Texture | None
    envMap: Texture | None
    @property
    def envMapRotation(self) -> Euler: ...
    @envMapRotation.setter
    def envMapRotation(self, value: Euler | abc.Iterable[float]) -> None: ...
    combine: Literal[0, 1, 2]
    reflectivity: float
    envMapIntensity: float
    refractionRatio: float
    wireframe: bool
    wireframeLinewidth: float
    wireframeLinecap: Literal["bevel", "miter", "round"]
    wireframeLinejoin: Literal["bevel", "miter", "round"]
    flatShading: bool
    fog: bool
    emissiveNode: Any
    shininessNode: Any
    specularNode: Any
    lights: bool
    lightsNode: Any
    envNode: Any
    aoNode: Any
    lightMapNode: Any
    colorNode: Any
    normalNode: Any
    opacityNode: Any
    backdropNode: Any
    backdropAlphaNode: Any
    alphaTestNode: Any
    maskNode: Any
    maskShadowNode: Any
    positionNode: Any
    geometryNode: Any
    depthNode: Any
    receivedShadowPositionNode: Any
    castShadowPositionNode: Any
    receivedShadowNode: Callable[[], Any] | None
    castShadowNode: Any
    outputNode: Any
    mrtNode: Any
    fragmentNode: Any
    vertexNode: Any
    contextNode: Any

class MeshPhysicalMaterial(MeshStandardMaterial):
    def __init__(
        self,
        *,
        anisotropyRotation: float = ...,
        anisotropyMap: Texture | None = ...,
        clearcoatMap: Texture | None = ...,
        clearcoatRoughness: float = ...,
        clearcoatRoughnessMap: Texture | None = ...,
        clearcoatNormalScale: Vector2 | _Vec2 = ...,
        clearcoatNormalMap: Texture | None = ...,
        diffuseRoughnessMap: Texture | None = ...,
        ior: float = ...,
        reflectivity: float = ...,
        iridescenceMap: Texture | None = ...,
        iridescenceIOR: float = ...,
        iridescenceThicknessMinimum: float = ...,
        iridescenceThicknessMaximum: float = ...,
        iridescenceThicknessMap: Texture | None = ...,
        sheenColor: ColorRepresentation = ...,
        sheenColorMap: Texture | None = ...,
        sheenRoughness: float = ...,
        sheenRoughnessMap: Texture | None = ...,
        transmissionMap: Texture | None = ...,
        thickness: float = ...,
        thicknessMap: Texture | None = ...,
        attenuationDistance: float = ...,
        attenuationColor: ColorRepresentation = ...,
        specularIntensity: float = ...,
        specularIntensityMap: Texture | None = ...,
        specularColor: ColorRepresentation = ...,
        specularColorMap: Texture | None = ...,
        anisotropy: float = ...,
        clearcoat: float = ...,
        diffuseRoughness: float = ...,
        iridescence: float = ...,
        dispersion: float = ...,
        retroreflectivity: float = ...,
        sheen: float = ...,
        transmission: float = ...,
        iridescenceThicknessRange: Sequence[float] = ...,
        color: ColorRepresentation = ...,
        roughness: float = ...,
        metalness: float = ...,
        map: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        emissive: ColorRepresentation = ...,
        emissiveIntensity: float = ...,
        emissiveMap: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        roughnessMap: Texture | None = ...,
        metalnessMap: Texture | None = ...,
        alphaMap: Texture | None = ...,
        envMap: Texture | None = ...,
        envMapRotation: Euler = ...,
        envMapIntensity: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        flatShading: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        emissiveNode: Any = ...,
        metalnessNode: Any = ...,
        roughnessNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
        clearcoatNode: Any = ...,
        clearcoatRoughnessNode: Any = ...,
        diffuseRoughnessNode: Any = ...,
        clearcoatNormalNode: Any = ...,
        sheenNode: Any = ...,
        sheenRoughnessNode: Any = ...,
        iridescenceNode: Any = ...,
        iridescenceIORNode: Any = ...,
        iridescenceThicknessNode: Any = ...,
        specularIntensityNode: Any = ...,
        specularColorNode: Any = ...,
        iorNode: Any = ...,
        transmissionNode: Any = ...,
        thicknessNode: Any = ...,
        attenuationDistanceNode: Any = ...,
        attenuationColorNode: Any = ...,
        dispersionNode: Any = ...,
        retroreflectivityNode: Any = ...,
        anisotropyNode: Any = ...,
    ) -> None: ...
    @property
    def isMeshPhysicalMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        anisotropyRotation: float = ...,
        anisotropyMap: Texture | None = ...,
        clearcoatMap: Texture | None = ...,
        clearcoatRoughness: float = ...,
        clearcoatRoughnessMap: Texture | None = ...,
        clearcoatNormalScale: Vector2 | _Vec2 = ...,
        clearcoatNormalMap: Texture | None = ...,
        diffuseRoughnessMap: Texture | None = ...,
        ior: float = ...,
        reflectivity: float = ...,
        iridescenceMap: Texture | None = ...,
        iridescenceIOR: float = ...,
        iridescenceThicknessMinimum: float = ...,
        iridescenceThicknessMaximum: float = ...,
        iridescenceThicknessMap: Texture | None = ...,
        sheenColor: ColorRepresentation = ...,
        sheenColorMap: Texture | None = ...,
        sheenRoughness: float = ...,
        sheenRoughnessMap: Texture | None = ...,
        transmissionMap: Texture | None = ...,
        thickness: float = ...,
        thicknessMap: Texture | None = ...,
        attenuationDistance: float = ...,
        attenuationColor: ColorRepresentation = ...,
        specularIntensity: float = ...,
        specularIntensityMap: Texture | None = ...,
        specularColor: ColorRepresentation = ...,
        specularColorMap: Texture | None = ...,
        anisotropy: float = ...,
        clearcoat: float = ...,
        diffuseRoughness: float = ...,
        iridescence: float = ...,
        dispersion: float = ...,
        retroreflectivity: float = ...,
        sheen: float = ...,
        transmission: float = ...,
        iridescenceThicknessRange: Sequence[float] = ...,
        color: ColorRepresentation = ...,
        roughness: float = ...,
        metalness: float = ...,
        map: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        emissive: ColorRepresentation = ...,
        emissiveIntensity: float = ...,
        emissiveMap: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        roughnessMap: Texture | None = ...,
        metalnessMap: Texture | None = ...,
        alphaMap: Texture | None = ...,
        envMap: Texture | None = ...,
        envMapRotation: Euler = ...,
        envMapIntensity: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        flatShading: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        emissiveNode: Any = ...,
        metalnessNode: Any = ...,
        roughnessNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
        clearcoatNode: Any = ...,
        clearcoatRoughnessNode: Any = ...,
        diffuseRoughnessNode: Any = ...,
        clearcoatNormalNode: Any = ...,
        sheenNode: Any = ...,
        sheenRoughnessNode: Any = ...,
        iridescenceNode: Any = ...,
        iridescenceIORNode: Any = ...,
        iridescenceThicknessNode: Any = ...,
        specularIntensityNode: Any = ...,
        specularColorNode: Any = ...,
        iorNode: Any = ...,
        transmissionNode: Any = ...,
        thicknessNode: Any = ...,
        attenuationDistanceNode: Any = ...,
        attenuationColorNode: Any = ...,
        dispersionNode: Any = ...,
        retroreflectivityNode: Any = ...,
        anisotropyNode: Any = ...,
    ) -> None: ...
    anisotropyRotation: float
    anisotropyMap: Texture | None
    clearcoatMap: Texture | None
    clearcoatRoughness: float
    clearcoatRoughnessMap: Texture | None
    @property
    def clearcoatNormalScale(self) -> Vector2: ...
    @clearcoatNormalScale.setter
    def clearcoatNormalScale(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    clearcoatNormalMap: Texture | None
    diffuseRoughnessMap: Texture | None
    ior: float
    reflectivity: float
    iridescenceMap: Texture | None
    iridescenceIOR: float
    iridescenceThicknessMinimum: float
    iridescenceThicknessMaximum: float
    iridescenceThicknessMap: Texture | None
    @property
    def sheenColor(self) -> Color: ...
    @sheenColor.setter
    def sheenColor(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    sheenColorMap: Texture | None
    sheenRoughness: float
    sheenRoughnessMap: Texture | None
    transmissionMap: Texture | None
    thickness: float
    thicknessMap: Texture | None
    attenuationDistance: float
    @property
    def attenuationColor(self) -> Color: ...
    @attenuationColor.setter
    def attenuationColor(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    specularIntensity: float
    specularIntensityMap: Texture | None
    @property
    def specularColor(self) -> Color: ...
    @specularColor.setter
    def specularColor(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    specularColorMap: Texture | None
    anisotropy: float
    clearcoat: float
    diffuseRoughness: float
    iridescence: float
    dispersion: float
    retroreflectivity: float
    sheen: float
    transmission: float
    iridescenceThicknessRange: tuple[float, float]
    clearcoatNode: Any
    clearcoatRoughnessNode: Any
    diffuseRoughnessNode: Any
    clearcoatNormalNode: Any
    sheenNode: Any
    sheenRoughnessNode: Any
    iridescenceNode: Any
    iridescenceIORNode: Any
    iridescenceThicknessNode: Any
    specularIntensityNode: Any
    specularColorNode: Any
    iorNode: Any
    transmissionNode: Any
    thicknessNode: Any
    attenuationDistanceNode: Any
    attenuationColorNode: Any
    dispersionNode: Any
    retroreflectivityNode: Any
    anisotropyNode: Any

class MeshStandardMaterial(Material):
    def __init__(
        self,
        *,
        color: ColorRepresentation = ...,
        roughness: float = ...,
        metalness: float = ...,
        map: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        emissive: ColorRepresentation = ...,
        emissiveIntensity: float = ...,
        emissiveMap: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        roughnessMap: Texture | None = ...,
        metalnessMap: Texture | None = ...,
        alphaMap: Texture | None = ...,
        envMap: Texture | None = ...,
        envMapRotation: Euler = ...,
        envMapIntensity: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        flatShading: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        emissiveNode: Any = ...,
        metalnessNode: Any = ...,
        roughnessNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def isMeshStandardMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        color: ColorRepresentation = ...,
        roughness: float = ...,
        metalness: float = ...,
        map: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        emissive: ColorRepresentation = ...,
        emissiveIntensity: float = ...,
        emissiveMap: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        roughnessMap: Texture | None = ...,
        metalnessMap: Texture | None = ...,
        alphaMap: Texture | None = ...,
        envMap: Texture | None = ...,
        envMapRotation: Euler = ...,
        envMapIntensity: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        flatShading: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        emissiveNode: Any = ...,
        metalnessNode: Any = ...,
        roughnessNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    roughness: float
    metalness: float
    map: Texture | None
    lightMap: Texture | None
    lightMapIntensity: float
    aoMap: Texture | None
    aoMapIntensity: float
    @property
    def emissive(self) -> Color: ...
    @emissive.setter
    def emissive(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    emissiveIntensity: float
    emissiveMap: Texture | None
    bumpMap: Texture | None
    bumpScale: float
    normalMap: Texture | None
    normalMapType: NormalMapTypes
    @property
    def normalScale(self) -> Vector2: ...
    @normalScale.setter
    def normalScale(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    displacementMap: Texture | None
    displacementScale: float
    displacementBias: float
    roughnessMap: Texture | None
    metalnessMap: Texture | None
    alphaMap: Texture | None
    envMap: Texture | None
    @property
    def envMapRotation(self) -> Euler: ...
    @envMapRotation.setter
    def envMapRotation(self, value: Euler | abc.Iterable[float]) -> None: ...
    envMapIntensity: float
    wireframe: bool
    wireframeLinewidth: float
    wireframeLinecap: Literal["bevel", "miter", "round"]
    wireframeLinejoin: Literal["bevel", "miter", "round"]
    flatShading: bool
    fog: bool
    emissiveNode: Any
    metalnessNode: Any
    roughnessNode: Any
    lights: bool
    lightsNode: Any
    envNode: Any
    aoNode: Any
    lightMapNode: Any
    colorNode: Any
    normalNode: Any
    opacityNode: Any
    backdropNode: Any
    backdropAlphaNode: Any
    alphaTestNode: Any
    maskNode: Any
    maskShadowNode: Any
    positionNode: Any
    geometryNode: Any
    depthNode: Any
    receivedShadowPositionNode: Any
    castShadowPositionNode: Any
    receivedShadowNode: Callable[[], Any] | None
    castShadowNode: Any
    outputNode: Any
    mrtNode: Any
    fragmentNode: Any
    vertexNode: Any
    contextNode: Any

class MeshToonMaterial(Material):
    def __init__(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        gradientMap: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        emissive: ColorRepresentation = ...,
        emissiveIntensity: float = ...,
        emissiveMap: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        alphaMap: Texture | None = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        emissiveNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def isMeshToonMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        gradientMap: Texture | None = ...,
        lightMap: Texture | None = ...,
        lightMapIntensity: float = ...,
        aoMap: Texture | None = ...,
        aoMapIntensity: float = ...,
        emissive: ColorRepresentation = ...,
        emissiveIntensity: float = ...,
        emissiveMap: Texture | None = ...,
        bumpMap: Texture | None = ...,
        bumpScale: float = ...,
        normalMap: Texture | None = ...,
        normalMapType: NormalMapTypes = ...,
        normalScale: Vector2 | _Vec2 = ...,
        displacementMap: Texture | None = ...,
        displacementScale: float = ...,
        displacementBias: float = ...,
        alphaMap: Texture | None = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        wireframeLinecap: Literal["bevel", "miter", "round"] = ...,
        wireframeLinejoin: Literal["bevel", "miter", "round"] = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        emissiveNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    map: Texture | None
    gradientMap: Texture | None
    lightMap: Texture | None
    lightMapIntensity: float
    aoMap: Texture | None
    aoMapIntensity: float
    @property
    def emissive(self) -> Color: ...
    @emissive.setter
    def emissive(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    emissiveIntensity: float
    emissiveMap: Texture | None
    bumpMap: Texture | None
    bumpScale: float
    normalMap: Texture | None
    normalMapType: NormalMapTypes
    @property
    def normalScale(self) -> Vector2: ...
    @normalScale.setter
    def normalScale(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    displacementMap: Texture | None
    displacementScale: float
    displacementBias: float
    alphaMap: Texture | None
    wireframe: bool
    wireframeLinewidth: float
    wireframeLinecap: Literal["bevel", "miter", "round"]
    wireframeLinejoin: Literal["bevel", "miter", "round"]
    fog: bool
    emissiveNode: Any
    lights: bool
    lightsNode: Any
    envNode: Any
    aoNode: Any
    lightMapNode: Any
    colorNode: Any
    normalNode: Any
    opacityNode: Any
    backdropNode: Any
    backdropAlphaNode: Any
    alphaTestNode: Any
    maskNode: Any
    maskShadowNode: Any
    positionNode: Any
    geometryNode: Any
    depthNode: Any
    receivedShadowPositionNode: Any
    castShadowPositionNode: Any
    receivedShadowNode: Callable[[], Any] | None
    castShadowNode: Any
    outputNode: Any
    mrtNode: Any
    fragmentNode: Any
    vertexNode: Any
    contextNode: Any

MinEquation: Final[Literal[103]] = 103
MinificationTextureFilter: TypeAlias = Literal[1003, 1004, 1005, 1006, 1007, 1008]
MirroredRepeatWrapping: Final[Literal[1002]] = 1002
MixOperation: Final[Literal[1]] = 1

class MorphTarget(Protocol):
    name: str
    vertices: list[Vector3]

MultiplyBlending: Final[Literal[4]] = 4
MultiplyOperation: Final[Literal[0]] = 0
NearestFilter: Final[Literal[1003]] = 1003
NearestMipMapLinearFilter: Final[Literal[1005]] = 1005
NearestMipMapNearestFilter: Final[Literal[1004]] = 1004
NearestMipmapLinearFilter: Final[Literal[1005]] = 1005
NearestMipmapNearestFilter: Final[Literal[1004]] = 1004
NeutralToneMapping: Final[Literal[7]] = 7
NeverCompare: Final[Literal[512]] = 512
NeverDepth: Final[Literal[0]] = 0
NeverStencilFunc: Final[Literal[512]] = 512
NoBlending: Final[Literal[0]] = 0
NoColorSpace: Final[Literal[""]] = ""
NoNormalPacking: Final[Literal[""]] = ""
NoToneMapping: Final[Literal[0]] = 0
NormalAnimationBlendMode: Final[Literal[2500]] = 2500
NormalBlending: Final[Literal[1]] = 1
NormalGAPacking: Final[Literal["ga"]] = "ga"
NormalMapTypes: TypeAlias = Literal[0, 1]
NormalPacking: TypeAlias = Literal["", "ga", "rg"]
NormalRGPacking: Final[Literal["rg"]] = "rg"
NotEqualCompare: Final[Literal[517]] = 517
NotEqualDepth: Final[Literal[7]] = 7
NotEqualStencilFunc: Final[Literal[517]] = 517

class NumberKeyframeTrack(KeyframeTrack):
    def __init__(
        self,
        name: str,
        times: Sequence[float] | dom.TypedArray[Any],
        values: Sequence[float] | dom.TypedArray[Any],
        interpolation: InterpolationModes = ...,
    ) -> None: ...

class Object3D(EventDispatcher):
    def __init__(self) -> None: ...
    DEFAULT_UP: ClassVar[Vector3]
    DEFAULT_MATRIX_AUTO_UPDATE: ClassVar[bool]
    DEFAULT_MATRIX_WORLD_AUTO_UPDATE: ClassVar[bool]
    @property
    def isObject3D(self) -> bool: ...
    @property
    def id(self) -> int: ...
    @property
    def uuid(self) -> str: ...
    name: str
    @property
    def type(self) -> str: ...
    parent: Object3D | None
    children: list[Object3D]
    @property
    def up(self) -> Vector3: ...
    @up.setter
    def up(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def position(self) -> Vector3: ...
    @position.setter
    def position(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def rotation(self) -> Euler: ...
    @rotation.setter
    def rotation(self, value: Euler | abc.Iterable[float]) -> None: ...
    @property
    def quaternion(self) -> Quaternion: ...
    @quaternion.setter
    def quaternion(self, value: Quaternion | abc.Iterable[float]) -> None: ...
    @property
    def scale(self) -> Vector3: ...
    @scale.setter
    def scale(self, value: Vector3 | abc.Iterable[float] | float) -> None: ...
    @property
    def modelViewMatrix(self) -> Matrix4: ...
    @property
    def normalMatrix(self) -> Matrix3: ...
    matrix: Matrix4
    matrixWorld: Matrix4
    matrixAutoUpdate: bool
    matrixWorldAutoUpdate: bool
    matrixWorldNeedsUpdate: bool
    layers: Layers
    visible: bool
    castShadow: bool
    receiveShadow: bool
    frustumCulled: bool
    renderOrder: float
    animations: list[AnimationClip]
    @property
    def customDepthMaterial(self) -> Material | None: ...
    @customDepthMaterial.setter
    def customDepthMaterial(self, value: Material) -> None: ...
    @property
    def customDistanceMaterial(self) -> Material | None: ...
    @customDistanceMaterial.setter
    def customDistanceMaterial(self, value: Material) -> None: ...
    static: bool
    @property
    def userData(self) -> dom.Record[Any]: ...
    @userData.setter
    def userData(self, value: dom.Record[Any] | abc.Mapping[str, Any]) -> None: ...
    pivot: Vector3 | None
    onBeforeShadow: Callable[[WebGLRenderer, Scene, Camera, Camera, BufferGeometry, Material, Group], Any]
    onAfterShadow: Callable[[WebGLRenderer, Scene, Camera, Camera, BufferGeometry, Material, Group], Any]
    onBeforeRender: Callable[[WebGLRenderer, Scene, Camera, BufferGeometry, Material, Group], Any]
    onAfterRender: Callable[[WebGLRenderer, Scene, Camera, BufferGeometry, Material, Group], Any]
    def applyMatrix4(self, matrix: Matrix4) -> None: ...
    def applyQuaternion(self, q: Quaternion | _Quat) -> Self: ...
    def setRotationFromAxisAngle(self, axis: Vector3 | _Vec3, angle: float) -> None: ...
    def setRotationFromEuler(self, euler: Euler) -> None: ...
    def setRotationFromMatrix(self, m: Matrix4) -> None: ...
    def setRotationFromQuaternion(self, q: Quaternion | _Quat) -> None: ...
    def rotateOnAxis(self, axis: Vector3 | _Vec3, angle: float) -> Self: ...
    def rotateOnWorldAxis(self, axis: Vector3 | _Vec3, angle: float) -> Self: ...
    def rotateX(self, angle: float) -> Self: ...
    def rotateY(self, angle: float) -> Self: ...
    def rotateZ(self, angle: float) -> Self: ...
    def translateOnAxis(self, axis: Vector3 | _Vec3, distance: float) -> Self: ...
    def translateX(self, distance: float) -> Self: ...
    def translateY(self, distance: float) -> Self: ...
    def translateZ(self, distance: float) -> Self: ...
    def localToWorld(self, vector: Vector3 | _Vec3) -> Vector3: ...
    def worldToLocal(self, vector: Vector3 | _Vec3) -> Vector3: ...
    @overload
    def lookAt(self, vector: Vector3 | _Vec3) -> None: ...
    @overload
    def lookAt(self, x: float, y: float, z: float) -> None: ...
    def add(self, *object: Object3D) -> Self: ...
    def remove(self, *object: Object3D) -> Self: ...
    def removeFromParent(self) -> Self: ...
    def clear(self) -> Self: ...
    def attach(self, object: Object3D) -> Self: ...
    def getObjectById(self, id: float) -> Object3D | None: ...
    def getObjectByName(self, name: str) -> Object3D | None: ...
    def getObjectByProperty(self, name: str, value: Any) -> Object3D | None: ...
    def getObjectsByProperty(self, name: str, value: Any, result: Sequence[Object3D] = ...) -> list[Object3D]: ...
    def getWorldPosition(self, target: Vector3) -> Vector3: ...
    def getWorldQuaternion(self, target: Quaternion) -> Quaternion: ...
    def getWorldScale(self, target: Vector3) -> Vector3: ...
    def getWorldDirection(self, target: Vector3) -> Vector3: ...
    def raycast(self, raycaster: Raycaster, intersects: Sequence[Intersection | abc.Mapping[str, Any]]) -> None: ...
    def intersectsFrustum(self, frustum: Frustum | FrustumArray) -> bool: ...
    def traverse(self, callback: Callable[[Object3D], Any]) -> None: ...
    def traverseVisible(self, callback: Callable[[Object3D], Any]) -> None: ...
    def traverseAncestors(self, callback: Callable[[Object3D], Any]) -> None: ...
    def updateMatrix(self) -> None: ...
    def updateMatrixWorld(self, force: bool = ...) -> None: ...
    def updateWorldMatrix(self, updateParents: bool = ..., updateChildren: bool = ..., force: bool = ...) -> bool: ...
    def toJSON(self, meta: abc.Mapping[str, Any] = ...) -> dict[str, Any]: ...
    def clone(self, recursive: bool = ...) -> Self: ...
    def copy(self, source: Object3D, recursive: bool = ...) -> Self: ...
    def dispose(self) -> None: ...
    @property
    def count(self) -> int | None: ...
    @count.setter
    def count(self, value: int) -> None: ...
    @property
    def occlusionTest(self) -> bool | None: ...
    @occlusionTest.setter
    def occlusionTest(self, value: bool) -> None: ...
    @overload
    def addEventListener(
        self, type: Literal["added", "removed", "dispose"], listener: Callable[[Event], Any]
    ) -> None: ...
    @overload
    def addEventListener(
        self, type: Literal["childadded", "childremoved"], listener: Callable[[_Object3DChildaddedEvent], Any]
    ) -> None: ...

class ObjectLoader(Loader[Object3D]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    @staticmethod
    def registerGeometry(
        type: str, geometryClass: _ObjectLoaderRegisterGeometryGeometryClass | abc.Mapping[str, Any]
    ) -> None: ...
    def load(
        self,
        url: str,
        onLoad: Callable[[Object3D], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> None: ...
    def parse(self, json: Any, onLoad: Callable[[Object3D], Any] = ...) -> Object3D: ...
    def parseAsync(self, json: Any) -> dom.Promise[Object3D]: ...
    def parseShapes(self, json: Any) -> dom.Record[Shape]: ...
    def parseSkeletons(self, json: Any, object: Object3D) -> dom.Record[Skeleton]: ...
    def parseGeometries(
        self, json: Any, shapes: abc.Mapping[str, Shape] | dom.Record[Shape]
    ) -> dom.Record[BufferGeometry | InstancedBufferGeometry]: ...
    def parseMaterials(
        self, json: Any, textures: abc.Mapping[str, Texture] | dom.Record[Texture]
    ) -> dom.Record[Material]: ...
    def parseAnimations(self, json: Any) -> dom.Record[AnimationClip]: ...
    def parseImages(self, json: Any, onLoad: Callable[[], Any] = ...) -> dom.Record[TextureSource]: ...
    def parseImagesAsync(self, json: Any) -> dom.Promise[dom.Record[TextureSource]]: ...
    def parseTextures(
        self, json: Any, images: abc.Mapping[str, TextureSource] | dom.Record[TextureSource]
    ) -> dom.Record[Texture]: ...
    def parseObject(
        self,
        data: Any,
        geometries: abc.Mapping[str, BufferGeometry | InstancedBufferGeometry]
        | dom.Record[BufferGeometry | InstancedBufferGeometry],
        materials: abc.Mapping[str, Material] | dom.Record[Material],
        textures: abc.Mapping[str, Texture] | dom.Record[Texture],
        animations: abc.Mapping[str, AnimationClip] | dom.Record[AnimationClip],
    ) -> Object3D: ...
    def bindSkeletons(self, object: Object3D, skeletons: abc.Mapping[str, Skeleton] | dom.Record[Skeleton]) -> None: ...
    def bindLightTargets(self, object: Object3D) -> None: ...

ObjectSpaceNormalMap: Final[Literal[1]] = 1

class OctahedronGeometry(PolyhedronGeometry):
    def __init__(self, radius: float = ..., detail: float = ...) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> OctahedronGeometry: ...

class OffscreenCanvas(Protocol):
    def addEventListener(self, type: str, callback: Callable[[Any], Any] | None, options: bool = ...) -> None: ...
    def dispatchEvent(self, event: Any) -> bool: ...
    def removeEventListener(self, type: str, callback: Callable[[Any], Any] | None, options: bool = ...) -> None: ...

OneFactor: Final[Literal[201]] = 201
OneMinusConstantAlphaFactor: Final[Literal[214]] = 214
OneMinusConstantColorFactor: Final[Literal[212]] = 212
OneMinusDstAlphaFactor: Final[Literal[207]] = 207
OneMinusDstColorFactor: Final[Literal[209]] = 209
OneMinusSrcAlphaFactor: Final[Literal[205]] = 205
OneMinusSrcColorFactor: Final[Literal[203]] = 203

class OrthographicCamera(Camera):
    def __init__(
        self,
        left: float = ...,
        right: float = ...,
        top: float = ...,
        bottom: float = ...,
        near: float = ...,
        far: float = ...,
    ) -> None: ...
    @property
    def isOrthographicCamera(self) -> bool: ...
    zoom: float
    view: _OrthographicCameraView | None
    left: float
    right: float
    top: float
    bottom: float
    near: float
    far: float
    def copy(self, source: OrthographicCamera, recursive: bool = ...) -> Self: ...
    def setViewOffset(
        self, fullWidth: float, fullHeight: float, x: float, y: float, width: float, height: float
    ) -> None: ...
    def clearViewOffset(self) -> None: ...
    def updateProjectionMatrix(self) -> None: ...

PCFShadowMap: Final[Literal[1]] = 1
PCFSoftShadowMap: Final[Literal[2]] = 2

class PMREMGenerator:
    def __init__(self, renderer: WebGLRenderer) -> None: ...
    @staticmethod
    def lodToRoughness(lod: float, maxLod: float) -> float: ...
    def fromScene(
        self,
        scene: Scene,
        sigma: float = ...,
        near: float = ...,
        far: float = ...,
        *,
        size: float = ...,
        position: Vector3 | _Vec3 = ...,
    ) -> WebGLCubeRenderTarget: ...
    def fromEquirectangular(
        self, equirectangular: Texture, renderTarget: WebGLCubeRenderTarget | None = ...
    ) -> WebGLCubeRenderTarget: ...
    def fromCubemap(
        self, cubemap: CubeTexture, renderTarget: WebGLCubeRenderTarget | None = ...
    ) -> WebGLCubeRenderTarget: ...
    def compileCubemapShader(self) -> None: ...
    def compileEquirectangularShader(self) -> None: ...
    def dispose(self) -> None: ...

class ParseTrackNameResults(Protocol):
    nodeName: str
    objectName: str
    objectIndex: str
    propertyName: str
    propertyIndex: str

class Path(CurvePath[Vector2]):
    def __init__(self, points: Sequence[Vector2 | _Vec2] = ...) -> None: ...
    @property
    def currentPoint(self) -> Vector2: ...
    @currentPoint.setter
    def currentPoint(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    def setFromPoints(self, points: Sequence[Vector2 | _Vec2]) -> Self: ...
    def moveTo(self, x: float, y: float) -> Self: ...
    def lineTo(self, x: float, y: float) -> Self: ...
    def quadraticCurveTo(self, aCPx: float, aCPy: float, aX: float, aY: float) -> Self: ...
    def bezierCurveTo(self, aCP1x: float, aCP1y: float, aCP2x: float, aCP2y: float, aX: float, aY: float) -> Self: ...
    def splineThru(self, pts: Sequence[Vector2 | _Vec2]) -> Self: ...
    def arc(
        self,
        aX: float = ...,
        aY: float = ...,
        aRadius: float = ...,
        aStartAngle: float = ...,
        aEndAngle: float = ...,
        aClockwise: bool = ...,
    ) -> Self: ...
    def absarc(
        self,
        aX: float = ...,
        aY: float = ...,
        aRadius: float = ...,
        aStartAngle: float = ...,
        aEndAngle: float = ...,
        aClockwise: bool = ...,
    ) -> Self: ...
    def ellipse(
        self,
        aX: float = ...,
        aY: float = ...,
        xRadius: float = ...,
        yRadius: float = ...,
        aStartAngle: float = ...,
        aEndAngle: float = ...,
        aClockwise: bool = ...,
        aRotation: float = ...,
    ) -> Self: ...
    def absellipse(
        self,
        aX: float = ...,
        aY: float = ...,
        xRadius: float = ...,
        yRadius: float = ...,
        aStartAngle: float = ...,
        aEndAngle: float = ...,
        aClockwise: bool = ...,
        aRotation: float = ...,
    ) -> Self: ...
    def copy(self, source: Path) -> Self: ...

class PerspectiveCamera(Camera):
    def __init__(self, fov: float = ..., aspect: float = ..., near: float = ..., far: float = ...) -> None: ...
    @property
    def isPerspectiveCamera(self) -> bool: ...
    fov: float
    zoom: float
    near: float
    far: float
    focus: float
    aspect: float
    view: _OrthographicCameraView | None
    filmGauge: float
    filmOffset: float
    def copy(self, source: PerspectiveCamera, recursive: bool = ...) -> Self: ...
    def setFocalLength(self, focalLength: float) -> None: ...
    def getFocalLength(self) -> float: ...
    def getEffectiveFOV(self) -> float: ...
    def getFilmWidth(self) -> float: ...
    def getFilmHeight(self) -> float: ...
    def getViewBounds(self, distance: float, minTarget: Vector2, maxTarget: Vector2) -> None: ...
    def getViewSize(self, distance: float, target: Vector2) -> Vector2: ...
    def setViewOffset(
        self, fullWidth: float, fullHeight: float, x: float, y: float, width: float, height: float
    ) -> None: ...
    def clearViewOffset(self) -> None: ...
    def updateProjectionMatrix(self) -> None: ...

PixelFormat: TypeAlias = Literal[1021, 1022, 1023, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033]
PixelFormatGPU: TypeAlias = Literal[
    "ALPHA",
    "DEPTH_COMPONENT16",
    "DEPTH_COMPONENT24",
    "DEPTH_COMPONENT32F",
    "DEPTH24_STENCIL8",
    "DEPTH32F_STENCIL8",
    "LUMINANCE_ALPHA",
    "LUMINANCE",
    "R8_SNORM",
    "R8",
    "R8I",
    "R8UI",
    "R11F_G11F_B10F",
    "R16F",
    "R16I",
    "R16UI",
    "R32F",
    "R32I",
    "R32UI",
    "RED_INTEGER",
    "RG8_SNORM",
    "RG8",
    "RG8I",
    "RG8UI",
    "RG16F",
    "RG16I",
    "RG16UI",
    "RG32F",
    "RG32I",
    "RG32UI",
    "RGB",
    "RGB5_A1",
    "RGB8_SNORM",
    "RGB8",
    "RGB8I",
    "RGB8UI",
    "RGB9_E5",
    "RGB10_A2",
    "RGB10_A2UI",
    "RGB16F",
    "RGB16I",
    "RGB16UI",
    "RGB32F",
    "RGB32I",
    "RGB32UI",
    "RGB565",
    "RGBA",
    "RGBA4",
    "RGBA8_SNORM",
    "RGBA8",
    "RGBA8I",
    "RGBA8UI",
    "RGBA16F",
    "RGBA16I",
    "RGBA16UI",
    "RGBA32F",
    "RGBA32I",
    "RGBA32UI",
    "SRGB8_ALPHA8",
    "SRGB8",
]

class Plane:
    def __init__(self, normal: Vector3 | _Vec3 = ..., constant: float = ...) -> None: ...
    @property
    def isPlane(self) -> bool: ...
    @property
    def normal(self) -> Vector3: ...
    @normal.setter
    def normal(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    constant: float
    def set(self, normal: Vector3 | _Vec3, constant: float) -> Plane: ...
    def setComponents(self, x: float, y: float, z: float, w: float) -> Plane: ...
    def setFromNormalAndCoplanarPoint(self, normal: Vector3 | _Vec3, point: Vector3 | _Vec3) -> Plane: ...
    def setFromCoplanarPoints(self, a: Vector3 | _Vec3, b: Vector3 | _Vec3, c: Vector3 | _Vec3) -> Plane: ...
    def copy(self, plane: Plane) -> Self: ...
    def normalize(self) -> Plane: ...
    def negate(self) -> Plane: ...
    def distanceToPoint(self, point: Vector3 | _Vec3) -> float: ...
    def distanceToSphere(self, sphere: Sphere) -> float: ...
    def projectPoint(self, point: Vector3 | _Vec3, target: Vector3) -> Vector3: ...
    def intersectLine(self, line: Line3, target: Vector3, clampToLine: bool = ...) -> Vector3 | None: ...
    def intersectsLine(self, line: Line3) -> bool: ...
    def intersectsBox(self, box: Box3) -> bool: ...
    def intersectsSphere(self, sphere: Sphere) -> bool: ...
    def coplanarPoint(self, target: Vector3) -> Vector3: ...
    def applyMatrix4(self, matrix: Matrix4, optionalNormalMatrix: Matrix3 = ...) -> Plane: ...
    def translate(self, offset: Vector3 | _Vec3) -> Plane: ...
    def equals(self, plane: Plane) -> bool: ...
    def clone(self) -> Self: ...
    def toJSON(self) -> dict[str, Any]: ...
    def fromJSON(self, json: abc.Mapping[str, Any]) -> Self: ...

class PlaneGeometry(BufferGeometry):
    def __init__(
        self, width: float = ..., height: float = ..., widthSegments: float = ..., heightSegments: float = ...
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> PlaneGeometry: ...
    @property
    def parameters(self) -> _PlaneGeometryParameters: ...
    def copy(self, source: PlaneGeometry) -> Self: ...

class PlaneHelper(Line):
    def __init__(self, plane: Plane, size: float = ..., hex: ColorRepresentation = ...) -> None: ...
    plane: Plane
    size: float

class PointLight(Light):
    def __init__(
        self, color: ColorRepresentation = ..., intensity: float = ..., distance: float = ..., decay: float = ...
    ) -> None: ...
    @property
    def isPointLight(self) -> bool: ...
    distance: float
    decay: float
    shadow: PointLightShadow
    power: float
    def copy(self, source: PointLight, recursive: bool = ...) -> Self: ...

class PointLightHelper(Mesh):
    def __init__(self, light: PointLight, sphereSize: float = ..., color: ColorRepresentation = ...) -> None: ...
    light: PointLight
    @property
    def color(self) -> ColorRepresentation | None: ...
    @color.setter
    def color(self, value: ColorRepresentation) -> None: ...
    def update(self) -> None: ...

@type_check_only
class PointLightShadow(LightShadow[PerspectiveCamera]):
    @property
    def isPointLightShadow(self) -> bool: ...

class Points(Object3D, Generic[_TGeometry, _TMaterial]):
    def __init__(self, geometry: _TGeometry = ..., material: _TMaterial = ...) -> None: ...
    @property
    def isPoints(self) -> bool: ...
    @property
    def geometry(self) -> _TGeometry: ...
    @geometry.setter
    def geometry(self, value: _TGeometry | BufferGeometry) -> None: ...
    @property
    def material(self) -> _TMaterial: ...
    @material.setter
    def material(self, value: _TMaterial | Material) -> None: ...
    @property
    def morphTargetDictionary(self) -> dom.Record[float] | None: ...
    @morphTargetDictionary.setter
    def morphTargetDictionary(self, value: dom.Record[float]) -> None: ...
    @property
    def morphTargetInfluences(self) -> list[float] | None: ...
    @morphTargetInfluences.setter
    def morphTargetInfluences(self, value: list[float]) -> None: ...
    def copy(self, source: Points, recursive: bool = ...) -> Self: ...
    def updateMorphTargets(self) -> None: ...

class PointsMaterial(Material):
    def __init__(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        alphaMap: Texture | None = ...,
        size: float = ...,
        sizeAttenuation: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        sizeNode: Any = ...,
        rotationNode: Any = ...,
        scaleNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def isPointsMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        alphaMap: Texture | None = ...,
        size: float = ...,
        sizeAttenuation: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        sizeNode: Any = ...,
        rotationNode: Any = ...,
        scaleNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    map: Texture | None
    alphaMap: Texture | None
    size: float
    sizeAttenuation: bool
    fog: bool
    sizeNode: Any
    rotationNode: Any
    scaleNode: Any
    lights: bool
    lightsNode: Any
    envNode: Any
    aoNode: Any
    lightMapNode: Any
    colorNode: Any
    normalNode: Any
    opacityNode: Any
    backdropNode: Any
    backdropAlphaNode: Any
    alphaTestNode: Any
    maskNode: Any
    maskShadowNode: Any
    positionNode: Any
    geometryNode: Any
    depthNode: Any
    receivedShadowPositionNode: Any
    castShadowPositionNode: Any
    receivedShadowNode: Callable[[], Any] | None
    castShadowNode: Any
    outputNode: Any
    mrtNode: Any
    fragmentNode: Any
    vertexNode: Any
    contextNode: Any

class PolarGridHelper(LineSegments):
    def __init__(
        self,
        radius: float = ...,
        sectors: float = ...,
        rings: float = ...,
        divisions: float = ...,
        color1: ColorRepresentation = ...,
        color2: ColorRepresentation = ...,
    ) -> None: ...

class PolyhedronGeometry(BufferGeometry):
    def __init__(
        self, vertices: Sequence[float] = ..., indices: Sequence[float] = ..., radius: float = ..., detail: float = ...
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> PolyhedronGeometry: ...
    @property
    def parameters(self) -> _PolyhedronGeometryParameters: ...
    def copy(self, source: PolyhedronGeometry) -> Self: ...

class PositionalAudio(Audio):
    def __init__(self, listener: AudioListener) -> None: ...
    @property
    def panner(self) -> Any: ...
    def disconnect(self) -> Self: ...
    def getRefDistance(self) -> float: ...
    def setRefDistance(self, value: float) -> Self: ...
    def getRolloffFactor(self) -> float: ...
    def setRolloffFactor(self, value: float) -> Self: ...
    def getDistanceModel(self) -> Literal["exponential", "inverse", "linear"]: ...
    def setDistanceModel(self, value: Literal["exponential", "inverse", "linear"]) -> Self: ...
    def getMaxDistance(self) -> float: ...
    def setMaxDistance(self, value: float) -> Self: ...
    def setDirectionalCone(self, coneInnerAngle: float, coneOuterAngle: float, coneOuterGain: float) -> Self: ...

class PropertyBinding:
    def __init__(self, rootNode: Object3D | Skeleton, path: str, parsedPath: Any = ...) -> None: ...
    @staticmethod
    def create(root: Any, path: str, parsedPath: Any = ...) -> _the_Composite | PropertyBinding: ...
    @staticmethod
    def sanitizeNodeName(name: str) -> str: ...
    @staticmethod
    def parseTrackName(trackName: str) -> ParseTrackNameResults: ...
    @staticmethod
    def findNode(root: Any, nodeName: float | str) -> Any: ...
    Composite: ClassVar[Any]
    path: str
    parsedPath: Any
    node: Any
    rootNode: Object3D | Skeleton
    def bind(self) -> None: ...
    def unbind(self) -> None: ...

class PropertyMixer:
    def __init__(self, binding: PropertyBinding, typeName: str, valueSize: float) -> None: ...
    binding: PropertyBinding
    valueSize: float
    buffer: dom.Float64Array | list[Any]
    cumulativeWeight: float
    cumulativeWeightAdditive: float
    useCount: float
    referenceCount: float
    def accumulate(self, accuIndex: float, weight: float) -> None: ...
    def accumulateAdditive(self, weight: float) -> None: ...
    def apply(self, accuIndex: float) -> None: ...
    def saveOriginalState(self) -> None: ...
    def restoreOriginalState(self) -> None: ...

class QuadraticBezierCurve(Curve[Vector2]):
    def __init__(self, v0: Vector2 | _Vec2 = ..., v1: Vector2 | _Vec2 = ..., v2: Vector2 | _Vec2 = ...) -> None: ...
    @property
    def isQuadraticBezierCurve(self) -> bool: ...
    @property
    def v0(self) -> Vector2: ...
    @v0.setter
    def v0(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    @property
    def v1(self) -> Vector2: ...
    @v1.setter
    def v1(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    @property
    def v2(self) -> Vector2: ...
    @v2.setter
    def v2(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    def copy(self, source: QuadraticBezierCurve) -> Self: ...

class QuadraticBezierCurve3(Curve[Vector3]):
    def __init__(self, v0: Vector3 | _Vec3 = ..., v1: Vector3 | _Vec3 = ..., v2: Vector3 | _Vec3 = ...) -> None: ...
    @property
    def isQuadraticBezierCurve3(self) -> bool: ...
    @property
    def v0(self) -> Vector3: ...
    @v0.setter
    def v0(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def v1(self) -> Vector3: ...
    @v1.setter
    def v1(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def v2(self) -> Vector3: ...
    @v2.setter
    def v2(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    def copy(self, source: QuadraticBezierCurve3) -> Self: ...

class Quaternion:
    def __init__(self, x: float = ..., y: float = ..., z: float = ..., w: float = ...) -> None: ...
    @staticmethod
    def slerpFlat(
        dst: Sequence[float],
        dstOffset: float,
        src0: Sequence[float],
        srcOffset0: float,
        src1: Sequence[float],
        srcOffset1: float,
        t: float,
    ) -> None: ...
    @staticmethod
    def multiplyQuaternionsFlat(
        dst: Sequence[float],
        dstOffset: float,
        src0: Sequence[float],
        srcOffset0: float,
        src1: Sequence[float],
        srcOffset1: float,
    ) -> list[float]: ...
    @property
    def isQuaternion(self) -> bool: ...
    x: float
    y: float
    z: float
    w: float
    def set(self, x: float, y: float, z: float, w: float) -> Self: ...
    def clone(self) -> Self: ...
    def copy(self, quaternion: QuaternionLike) -> Self: ...
    def setFromEuler(self, euler: Euler, update: bool = ...) -> Self: ...
    def setFromAxisAngle(self, axis: Vector3Like, angle: float) -> Self: ...
    def setFromRotationMatrix(self, m: Matrix4) -> Self: ...
    def setFromUnitVectors(self, vFrom: Vector3 | _Vec3, vTo: Vector3Like) -> Self: ...
    def angleTo(self, q: Quaternion | _Quat) -> float: ...
    def rotateTowards(self, q: Quaternion | _Quat, step: float) -> Self: ...
    def identity(self) -> Self: ...
    def invert(self) -> Self: ...
    def conjugate(self) -> Self: ...
    def dot(self, v: Quaternion | _Quat) -> float: ...
    def lengthSq(self) -> float: ...
    def length(self) -> float: ...
    def normalize(self) -> Self: ...
    def multiply(self, q: Quaternion | _Quat) -> Self: ...
    def premultiply(self, q: Quaternion | _Quat) -> Self: ...
    def multiplyQuaternions(self, a: Quaternion | _Quat, b: Quaternion | _Quat) -> Self: ...
    def slerp(self, qb: Quaternion | _Quat, t: float) -> Self: ...
    def slerpQuaternions(self, qa: Quaternion | _Quat, qb: Quaternion | _Quat, t: float) -> Self: ...
    def random(self) -> Self: ...
    def equals(self, quaternion: Quaternion | _Quat) -> bool: ...
    def fromArray(self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...) -> Self: ...
    @overload
    def toArray(self, array: Sequence[float] = ..., offset: float = ...) -> list[float]: ...
    @overload
    def toArray(self, array: Sequence[float] = ..., offset: Literal[0] = ...) -> tuple[float, float, float, float]: ...
    @overload
    def toArray(
        self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...
    ) -> Sequence[float] | dom.TypedArray[Any]: ...
    def fromBufferAttribute(self, attribute: BufferAttribute | InterleavedBufferAttribute, index: float) -> Self: ...
    def toJSON(self) -> tuple[float, float, float, float]: ...
    def __iter__(self) -> Iterator[float]: ...

class QuaternionKeyframeTrack(KeyframeTrack):
    def __init__(
        self,
        name: str,
        times: Sequence[float] | dom.TypedArray[Any],
        values: Sequence[float] | dom.TypedArray[Any],
        interpolation: InterpolationModes = ...,
    ) -> None: ...

class QuaternionLike(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def z(self) -> float: ...
    @property
    def w(self) -> float: ...

class QuaternionLinearInterpolant(Interpolant):
    def __init__(
        self,
        parameterPositions: dom.TypedArray[Any],
        sampleValues: dom.TypedArray[Any],
        sampleSize: float,
        resultBuffer: dom.TypedArray[Any] = ...,
    ) -> None: ...

R11_EAC_Format: Final[Literal[37488]] = 37488
RED_GREEN_RGTC2_Format: Final[Literal[36285]] = 36285
RED_RGTC1_Format: Final[Literal[36283]] = 36283
REVISION: Final[Literal["188"]] = "188"
RG11_EAC_Format: Final[Literal[37490]] = 37490

class RGB(Protocol):
    r: float
    g: float
    b: float

RGBADepthPacking: Final[Literal[3201]] = 3201
RGBAFormat: Final[Literal[1023]] = 1023
RGBAIntegerFormat: Final[Literal[1033]] = 1033
RGBA_ASTC_10x10_Format: Final[Literal[37819]] = 37819
RGBA_ASTC_10x5_Format: Final[Literal[37816]] = 37816
RGBA_ASTC_10x6_Format: Final[Literal[37817]] = 37817
RGBA_ASTC_10x8_Format: Final[Literal[37818]] = 37818
RGBA_ASTC_12x10_Format: Final[Literal[37820]] = 37820
RGBA_ASTC_12x12_Format: Final[Literal[37821]] = 37821
RGBA_ASTC_4x4_Format: Final[Literal[37808]] = 37808
RGBA_ASTC_5x4_Format: Final[Literal[37809]] = 37809
RGBA_ASTC_5x5_Format: Final[Literal[37810]] = 37810
RGBA_ASTC_6x5_Format: Final[Literal[37811]] = 37811
RGBA_ASTC_6x6_Format: Final[Literal[37812]] = 37812
RGBA_ASTC_8x5_Format: Final[Literal[37813]] = 37813
RGBA_ASTC_8x6_Format: Final[Literal[37814]] = 37814
RGBA_ASTC_8x8_Format: Final[Literal[37815]] = 37815
RGBA_BPTC_Format: Final[Literal[36492]] = 36492
RGBA_ETC2_EAC_Format: Final[Literal[37496]] = 37496
RGBA_PVRTC_2BPPV1_Format: Final[Literal[35843]] = 35843
RGBA_PVRTC_4BPPV1_Format: Final[Literal[35842]] = 35842
RGBA_S3TC_DXT1_Format: Final[Literal[33777]] = 33777
RGBA_S3TC_DXT3_Format: Final[Literal[33778]] = 33778
RGBA_S3TC_DXT5_Format: Final[Literal[33779]] = 33779
RGBDepthPacking: Final[Literal[3202]] = 3202
RGBFormat: Final[Literal[1022]] = 1022
RGBIntegerFormat: Final[Literal[1032]] = 1032
RGB_BPTC_SIGNED_Format: Final[Literal[36494]] = 36494
RGB_BPTC_UNSIGNED_Format: Final[Literal[36495]] = 36495
RGB_ETC1_Format: Final[Literal[36196]] = 36196
RGB_ETC2_Format: Final[Literal[37492]] = 37492
RGB_PVRTC_2BPPV1_Format: Final[Literal[35841]] = 35841
RGB_PVRTC_4BPPV1_Format: Final[Literal[35840]] = 35840
RGB_S3TC_DXT1_Format: Final[Literal[33776]] = 33776
RGDepthPacking: Final[Literal[3203]] = 3203
RGFormat: Final[Literal[1030]] = 1030
RGIntegerFormat: Final[Literal[1031]] = 1031

class RawShaderMaterial(ShaderMaterial):
    def __init__(
        self,
        *,
        defines: abc.Mapping[str, Any] | dom.Record[Any] = ...,
        uniforms: abc.Mapping[str, IUniform | abc.Mapping[str, Any]] | dom.Record[IUniform] = ...,
        uniformsGroups: Sequence[UniformsGroup] = ...,
        vertexShader: str = ...,
        fragmentShader: str = ...,
        linewidth: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        fog: bool = ...,
        lights: bool = ...,
        clipping: bool = ...,
        extensions: _RawShaderMaterialExtensions | abc.Mapping[str, Any] = ...,
        defaultAttributeValues: _RawShaderMaterialDefaultAttributeValues | abc.Mapping[str, Any] = ...,
        index0AttributeName: str = ...,
        uniformsNeedUpdate: bool = ...,
        glslVersion: GLSLVersion | None = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
    def isRawShaderMaterial(self) -> bool: ...

class Ray:
    def __init__(self, origin: Vector3 | _Vec3 = ..., direction: Vector3 | _Vec3 = ...) -> None: ...
    @property
    def origin(self) -> Vector3: ...
    @origin.setter
    def origin(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def direction(self) -> Vector3: ...
    @direction.setter
    def direction(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    def set(self, origin: Vector3 | _Vec3, direction: Vector3 | _Vec3) -> Ray: ...
    def copy(self, ray: Ray) -> Self: ...
    def at(self, t: float, target: Vector3) -> Vector3: ...
    def lookAt(self, v: Vector3 | _Vec3) -> Ray: ...
    def recast(self, t: float) -> Ray: ...
    def closestPointToPoint(self, point: Vector3 | _Vec3, target: Vector3) -> Vector3: ...
    def distanceToPoint(self, point: Vector3 | _Vec3) -> float: ...
    def distanceSqToPoint(self, point: Vector3 | _Vec3) -> float: ...
    def distanceSqToSegment(
        self,
        v0: Vector3 | _Vec3,
        v1: Vector3 | _Vec3,
        optionalPointOnRay: Vector3 = ...,
        optionalPointOnSegment: Vector3 = ...,
    ) -> float: ...
    def intersectSphere(self, sphere: Sphere, target: Vector3) -> Vector3 | None: ...
    def intersectsSphere(self, sphere: Sphere) -> bool: ...
    def distanceToPlane(self, plane: Plane) -> float | None: ...
    def intersectPlane(self, plane: Plane, target: Vector3) -> Vector3 | None: ...
    def intersectsPlane(self, plane: Plane) -> bool: ...
    def intersectBox(self, box: Box3, target: Vector3) -> Vector3 | None: ...
    def intersectsBox(self, box: Box3) -> bool: ...
    def intersectTriangle(
        self, a: Vector3 | _Vec3, b: Vector3 | _Vec3, c: Vector3 | _Vec3, backfaceCulling: bool, target: Vector3
    ) -> Vector3 | None: ...
    def applyMatrix4(self, matrix4: Matrix4) -> Ray: ...
    def equals(self, ray: Ray) -> bool: ...
    def clone(self) -> Self: ...

class Raycaster:
    def __init__(
        self, origin: Vector3 | _Vec3 = ..., direction: Vector3 | _Vec3 = ..., near: float = ..., far: float = ...
    ) -> None: ...
    ray: Ray
    near: float
    far: float
    camera: Camera | None
    layers: Layers
    params: RaycasterParameters
    def set(self, origin: Vector3 | _Vec3, direction: Vector3 | _Vec3) -> None: ...
    def setFromCamera(self, coords: Vector2 | _Vec2, camera: Camera) -> None: ...
    def setFromXRController(self, controller: XRTargetRaySpace) -> Self: ...
    def intersectObject(
        self, object: Object3D, recursive: bool = ..., intersects: Sequence[Intersection | abc.Mapping[str, Any]] = ...
    ) -> list[Intersection]: ...
    def intersectObjects(
        self,
        objects: Sequence[Object3D],
        recursive: bool = ...,
        intersects: Sequence[Intersection | abc.Mapping[str, Any]] = ...,
    ) -> list[Intersection]: ...

class RaycasterParameters(Protocol):
    Mesh: Any
    Line: _RaycasterParametersLine
    Line2: _RaycasterParametersLine | None
    LOD: Any
    Points: _RaycasterParametersLine
    Sprite: Any

class RectAreaLight(Light):
    def __init__(
        self, color: ColorRepresentation = ..., intensity: float = ..., width: float = ..., height: float = ...
    ) -> None: ...
    @property
    def isRectAreaLight(self) -> bool: ...
    width: float
    height: float
    power: float
    def copy(self, source: RectAreaLight, recursive: bool = ...) -> Self: ...

RedFormat: Final[Literal[1028]] = 1028
RedIntegerFormat: Final[Literal[1029]] = 1029
ReinhardToneMapping: Final[Literal[2]] = 2

class RenderItem(Protocol):
    id: int
    object: Object3D
    geometry: BufferGeometry | None
    material: Material
    materialVariant: float
    groupOrder: float
    renderOrder: float
    z: float
    group: Group | None

RenderObjectRefreshType: _RenderObjectRefreshType

class RenderTarget(EventDispatcher):
    def __init__(
        self,
        width: float = ...,
        height: float = ...,
        *,
        depthBuffer: bool = ...,
        stencilBuffer: bool = ...,
        resolveColorBuffer: bool = ...,
        resolveDepthBuffer: bool = ...,
        resolveStencilBuffer: bool = ...,
        storeMultisampledColorBuffer: bool = ...,
        storeMultisampledDepthBuffer: bool = ...,
        storeMultisampledStencilBuffer: bool = ...,
        depthTexture: DepthTexture | None = ...,
        samples: float = ...,
        count: float = ...,
        depth: float = ...,
        multiview: bool = ...,
        useArrayDepthTexture: bool = ...,
        mapping: AnyMapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        wrapR: Wrapping = ...,
        format: PixelFormat = ...,
        internalFormat: PixelFormatGPU | None = ...,
        type: TextureDataType = ...,
        colorSpace: ColorSpace = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        anisotropy: float = ...,
        flipY: bool = ...,
        generateMipmaps: bool = ...,
        mipmapsAutoUpdate: bool = ...,
    ) -> None: ...
    @property
    def isRenderTarget(self) -> bool: ...
    width: float
    height: float
    depth: float
    @property
    def scissor(self) -> Vector4: ...
    @scissor.setter
    def scissor(self, value: Vector4 | abc.Iterable[float]) -> None: ...
    scissorTest: bool
    @property
    def viewport(self) -> Vector4: ...
    @viewport.setter
    def viewport(self, value: Vector4 | abc.Iterable[float]) -> None: ...
    textures: list[Texture]
    depthBuffer: bool
    stencilBuffer: bool
    resolveColorBuffer: bool
    resolveDepthBuffer: bool
    resolveStencilBuffer: bool
    storeMultisampledColorBuffer: bool
    storeMultisampledDepthBuffer: bool
    storeMultisampledStencilBuffer: bool
    depthTexture: DepthTexture | None
    samples: float
    multiview: bool
    useArrayDepthTexture: bool
    texture: Texture
    def setSize(self, width: float, height: float, depth: float = ...) -> None: ...
    def clone(self) -> Self: ...
    def copy(self, source: RenderTarget) -> Self: ...
    def dispose(self) -> None: ...
    def addEventListener(self, type: Literal["dispose"], listener: Callable[[Event], Any]) -> None: ...

class RenderTarget3D(RenderTarget):
    def __init__(
        self,
        width: float = ...,
        height: float = ...,
        depth: float = ...,
        options: RenderTargetOptions | abc.Mapping[str, Any] = ...,
    ) -> None: ...
    @property
    def isRenderTarget3D(self) -> bool: ...

class RenderTargetOptions(Protocol):
    depthBuffer: bool | None
    stencilBuffer: bool | None
    resolveColorBuffer: bool | None
    resolveDepthBuffer: bool | None
    resolveStencilBuffer: bool | None
    storeMultisampledColorBuffer: bool | None
    storeMultisampledDepthBuffer: bool | None
    storeMultisampledStencilBuffer: bool | None
    depthTexture: DepthTexture | None
    samples: float | None
    count: int | None
    depth: float | None
    multiview: bool | None
    useArrayDepthTexture: bool | None
    mapping: AnyMapping | None
    wrapS: Wrapping | None
    wrapT: Wrapping | None
    wrapR: Wrapping | None
    format: PixelFormat | None
    internalFormat: PixelFormatGPU | None
    type: TextureDataType | None
    colorSpace: ColorSpace | None
    magFilter: MagnificationTextureFilter | None
    minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] | None
    anisotropy: float | None
    flipY: bool | None
    generateMipmaps: bool | None
    mipmapsAutoUpdate: bool | None

RepeatWrapping: Final[Literal[1000]] = 1000
ReplaceStencilOp: Final[Literal[7681]] = 7681
ReverseSubtractEquation: Final[Literal[102]] = 102

class RingGeometry(BufferGeometry):
    def __init__(
        self,
        innerRadius: float = ...,
        outerRadius: float = ...,
        thetaSegments: float = ...,
        phiSegments: float = ...,
        thetaStart: float = ...,
        thetaLength: float = ...,
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> RingGeometry: ...
    @property
    def parameters(self) -> _RingGeometryParameters: ...
    def copy(self, source: RingGeometry) -> Self: ...

SIGNED_R11_EAC_Format: Final[Literal[37489]] = 37489
SIGNED_RED_GREEN_RGTC2_Format: Final[Literal[36286]] = 36286
SIGNED_RED_RGTC1_Format: Final[Literal[36284]] = 36284
SIGNED_RG11_EAC_Format: Final[Literal[37491]] = 37491
SRGBColorSpace: Final[Literal["srgb"]] = "srgb"
SRGBTransfer: Final[Literal["srgb"]] = "srgb"

class Scene(Object3D):
    def __init__(self) -> None: ...
    @property
    def isScene(self) -> bool: ...
    @property
    def background(self) -> Color | Texture | None: ...
    @background.setter
    def background(self, value: Color | Texture | abc.Iterable[float] | int | str | None) -> None: ...
    environment: Texture | None
    fog: Fog | FogExp2 | None
    backgroundBlurriness: float
    backgroundIntensity: float
    @property
    def backgroundRotation(self) -> Euler: ...
    @backgroundRotation.setter
    def backgroundRotation(self, value: Euler | abc.Iterable[float]) -> None: ...
    environmentIntensity: float
    @property
    def environmentRotation(self) -> Euler: ...
    @environmentRotation.setter
    def environmentRotation(self, value: Euler | abc.Iterable[float]) -> None: ...
    overrideMaterial: Material | None
    def copy(self, source: Scene, recursive: bool = ...) -> Self: ...
    environmentNode: Any
    backgroundNode: Any
    fogNode: Any

ShaderChunk: _ShaderChunk
ShaderLib: dom.Record[ShaderLibShader]

class ShaderLibShader(Protocol):
    uniforms: dom.Record[IUniform]
    vertexShader: str
    fragmentShader: str

class ShaderMaterial(Material):
    def __init__(
        self,
        *,
        defines: abc.Mapping[str, Any] | dom.Record[Any] = ...,
        uniforms: abc.Mapping[str, IUniform | abc.Mapping[str, Any]] | dom.Record[IUniform] = ...,
        uniformsGroups: Sequence[UniformsGroup] = ...,
        vertexShader: str = ...,
        fragmentShader: str = ...,
        linewidth: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        fog: bool = ...,
        lights: bool = ...,
        clipping: bool = ...,
        extensions: _RawShaderMaterialExtensions | abc.Mapping[str, Any] = ...,
        defaultAttributeValues: _RawShaderMaterialDefaultAttributeValues | abc.Mapping[str, Any] = ...,
        index0AttributeName: str = ...,
        uniformsNeedUpdate: bool = ...,
        glslVersion: GLSLVersion | None = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
    def isShaderMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        defines: abc.Mapping[str, Any] | dom.Record[Any] = ...,
        uniforms: abc.Mapping[str, IUniform | abc.Mapping[str, Any]] | dom.Record[IUniform] = ...,
        uniformsGroups: Sequence[UniformsGroup] = ...,
        vertexShader: str = ...,
        fragmentShader: str = ...,
        linewidth: float = ...,
        wireframe: bool = ...,
        wireframeLinewidth: float = ...,
        fog: bool = ...,
        lights: bool = ...,
        clipping: bool = ...,
        extensions: _RawShaderMaterialExtensions | abc.Mapping[str, Any] = ...,
        defaultAttributeValues: _RawShaderMaterialDefaultAttributeValues | abc.Mapping[str, Any] = ...,
        index0AttributeName: str = ...,
        uniformsNeedUpdate: bool = ...,
        glslVersion: GLSLVersion | None = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
    defines: dom.Record[Any]
    uniforms: dom.Record[IUniform]
    uniformsGroups: list[UniformsGroup]
    vertexShader: str
    fragmentShader: str
    linewidth: float
    wireframe: bool
    wireframeLinewidth: float
    fog: bool
    lights: bool
    clipping: bool
    extensions: _RawShaderMaterialExtensions
    defaultAttributeValues: _RawShaderMaterialDefaultAttributeValues
    @property
    def index0AttributeName(self) -> str | None: ...
    @index0AttributeName.setter
    def index0AttributeName(self, value: str) -> None: ...
    uniformsNeedUpdate: bool
    glslVersion: GLSLVersion | None

ShadowMapType: TypeAlias = Literal[0, 1, 2, 3]

class ShadowMaterial(Material):
    def __init__(
        self,
        *,
        color: ColorRepresentation = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def isShadowMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        color: ColorRepresentation = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    fog: bool
    lights: bool
    lightsNode: Any
    envNode: Any
    aoNode: Any
    lightMapNode: Any
    colorNode: Any
    normalNode: Any
    opacityNode: Any
    backdropNode: Any
    backdropAlphaNode: Any
    alphaTestNode: Any
    maskNode: Any
    maskShadowNode: Any
    positionNode: Any
    geometryNode: Any
    depthNode: Any
    receivedShadowPositionNode: Any
    castShadowPositionNode: Any
    receivedShadowNode: Callable[[], Any] | None
    castShadowNode: Any
    outputNode: Any
    mrtNode: Any
    fragmentNode: Any
    vertexNode: Any
    contextNode: Any

class Shape(Path):
    def __init__(self, points: Sequence[Vector2 | _Vec2] = ...) -> None: ...
    @property
    def uuid(self) -> str: ...
    @property
    def holes(self) -> list[Path]: ...
    def getPointsHoles(self, divisions: float) -> list[list[Vector2]]: ...
    def extractPoints(self, divisions: float) -> _ShapeExtractPoints: ...
    def copy(self, source: Shape) -> Self: ...

class ShapeGeometry(BufferGeometry):
    def __init__(self, shapes: Sequence[Shape] | Shape = ..., curveSegments: float = ...) -> None: ...
    @staticmethod
    def fromJSON(data: Any, shapes: Sequence[Shape]) -> ShapeGeometry: ...
    @property
    def parameters(self) -> _ShapeGeometryParameters: ...
    def copy(self, source: ShapeGeometry) -> Self: ...

class ShapePath:
    def __init__(self) -> None: ...
    type: str
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    subPaths: list[Path]
    currentPath: Path | None
    @property
    def userData(self) -> dom.Record[Any]: ...
    @userData.setter
    def userData(self, value: dom.Record[Any] | abc.Mapping[str, Any]) -> None: ...
    def moveTo(self, x: float, y: float) -> Self: ...
    def lineTo(self, x: float, y: float) -> Self: ...
    def quadraticCurveTo(self, aCPx: float, aCPy: float, aX: float, aY: float) -> Self: ...
    def bezierCurveTo(self, aCP1x: float, aCP1y: float, aCP2x: float, aCP2y: float, aX: float, aY: float) -> Self: ...
    def splineThru(self, pts: Sequence[Vector2 | _Vec2]) -> Self: ...
    def toShapes(self) -> list[Shape]: ...

class ShapeUtils:
    def __init__(self) -> None: ...
    @staticmethod
    def area(contour: Sequence[Vector2Like]) -> float: ...
    @staticmethod
    def isClockWise(pts: Sequence[Vector2Like]) -> bool: ...
    @staticmethod
    def triangulateShape(
        contour: Sequence[Vector2Like], holes: Sequence[Sequence[Vector2Like]]
    ) -> list[list[float]]: ...

ShortType: Final[Literal[1011]] = 1011
Side: TypeAlias = Literal[0, 1, 2]

class Skeleton:
    def __init__(self, bones: Sequence[Bone] = ..., boneInverses: Sequence[Matrix4] = ...) -> None: ...
    uuid: str
    bones: list[Bone]
    boneInverses: list[Matrix4]
    boneMatrices: dom.Float32Array | None
    previousBoneMatrices: dom.Float32Array | None
    boneTexture: DataTexture | None
    previousBoneTexture: DataTexture | None
    def init(self) -> None: ...
    def calculateInverses(self) -> None: ...
    def pose(self) -> None: ...
    def update(self) -> None: ...
    def clone(self) -> Skeleton: ...
    def computeBoneTexture(self) -> Self: ...
    def getBoneByName(self, name: str) -> Bone | None: ...
    def dispose(self) -> None: ...
    def fromJSON(self, json: abc.Mapping[str, Any], bones: abc.Mapping[str, Bone] | dom.Record[Bone]) -> Self: ...
    def toJSON(self) -> dict[str, Any]: ...

class SkeletonHelper(LineSegments):
    def __init__(self, object: Object3D) -> None: ...
    @property
    def isSkeletonHelper(self) -> bool: ...
    root: Object3D
    bones: list[Bone]
    def setColors(self, color1: Color, color2: Color) -> SkeletonHelper: ...

class SkinnedMesh(Mesh[_TGeometry, _TMaterial], Generic[_TGeometry, _TMaterial]):
    def __init__(self, geometry: _TGeometry = ..., material: _TMaterial = ...) -> None: ...
    @property
    def isSkinnedMesh(self) -> bool: ...
    bindMode: BindMode
    bindMatrix: Matrix4
    bindMatrixInverse: Matrix4
    boundingBox: Box3 | None
    boundingSphere: Sphere | None
    def computeBoundingBox(self) -> None: ...
    def computeBoundingSphere(self) -> None: ...
    def copy(self, source: SkinnedMesh, recursive: bool = ...) -> Self: ...
    skeleton: Skeleton
    def bind(self, skeleton: Skeleton, bindMatrix: Matrix4 = ...) -> None: ...
    def pose(self) -> None: ...
    def normalizeSkinWeights(self) -> None: ...
    @overload
    def applyBoneTransform(self, index: float, target: Vector3) -> Vector3: ...
    @overload
    def applyBoneTransform(self, index: float, target: Vector4) -> Vector4: ...
    @overload
    def applyBoneTransform(self, index: float, target: Vector3 | Vector4) -> Vector3 | Vector4: ...

class Source(TextureSource, Generic[_TData]):
    def __init__(self, data: _TData = ...) -> None: ...
    @property
    def isSource(self) -> bool: ...

class Sphere:
    def __init__(self, center: Vector3 | _Vec3 = ..., radius: float = ...) -> None: ...
    @property
    def isSphere(self) -> bool: ...
    @property
    def center(self) -> Vector3: ...
    @center.setter
    def center(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    radius: float
    def set(self, center: Vector3 | _Vec3, radius: float) -> Sphere: ...
    def setFromPoints(self, points: Sequence[Vector3 | _Vec3], optionalCenter: Vector3 | _Vec3 = ...) -> Sphere: ...
    def copy(self, sphere: Sphere) -> Self: ...
    def isEmpty(self) -> bool: ...
    def makeEmpty(self) -> Self: ...
    def containsPoint(self, point: Vector3 | _Vec3) -> bool: ...
    def distanceToPoint(self, point: Vector3 | _Vec3) -> float: ...
    def intersectsSphere(self, sphere: Sphere) -> bool: ...
    def intersectsBox(self, box: Box3) -> bool: ...
    def intersectsPlane(self, plane: Plane) -> bool: ...
    def clampPoint(self, point: Vector3 | _Vec3, target: Vector3) -> Vector3: ...
    def getBoundingBox(self, target: Box3) -> Box3: ...
    def applyMatrix4(self, matrix: Matrix4) -> Sphere: ...
    def translate(self, offset: Vector3 | _Vec3) -> Sphere: ...
    def expandByPoint(self, point: Vector3 | _Vec3) -> Self: ...
    def union(self, sphere: Sphere) -> Self: ...
    def equals(self, sphere: Sphere) -> bool: ...
    def clone(self) -> Self: ...
    def toJSON(self) -> dict[str, Any]: ...
    def fromJSON(self, json: abc.Mapping[str, Any]) -> Self: ...

class SphereGeometry(BufferGeometry):
    def __init__(
        self,
        radius: float = ...,
        widthSegments: float = ...,
        heightSegments: float = ...,
        phiStart: float = ...,
        phiLength: float = ...,
        thetaStart: float = ...,
        thetaLength: float = ...,
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> SphereGeometry: ...
    @property
    def parameters(self) -> _SphereGeometryParameters: ...
    def copy(self, source: SphereGeometry) -> Self: ...

class Spherical:
    def __init__(self, radius: float = ..., phi: float = ..., theta: float = ...) -> None: ...
    radius: float
    phi: float
    theta: float
    def set(self, radius: float, phi: float, theta: float) -> Self: ...
    def copy(self, other: Spherical) -> Self: ...
    def makeSafe(self) -> Self: ...
    def setFromVector3(self, v: Vector3 | _Vec3) -> Self: ...
    def setFromCartesianCoords(self, x: float, y: float, z: float) -> Self: ...
    def clone(self) -> Self: ...

class SphericalHarmonics3:
    def __init__(self) -> None: ...
    @staticmethod
    def getBasisAt(normal: Vector3 | _Vec3, shBasis: Sequence[float]) -> None: ...
    @property
    def isSphericalHarmonics3(self) -> bool: ...
    coefficients: list[Vector3]
    def set(self, coefficients: Sequence[Vector3 | _Vec3]) -> SphericalHarmonics3: ...
    def zero(self) -> SphericalHarmonics3: ...
    def getAt(self, normal: Vector3 | _Vec3, target: Vector3) -> Vector3: ...
    def getIrradianceAt(self, normal: Vector3 | _Vec3, target: Vector3) -> Vector3: ...
    def add(self, sh: SphericalHarmonics3) -> SphericalHarmonics3: ...
    def addScaledSH(self, sh: SphericalHarmonics3, s: float) -> SphericalHarmonics3: ...
    def scale(self, s: float) -> SphericalHarmonics3: ...
    def lerp(self, sh: SphericalHarmonics3, alpha: float) -> SphericalHarmonics3: ...
    def equals(self, sh: SphericalHarmonics3) -> bool: ...
    def copy(self, sh: SphericalHarmonics3) -> SphericalHarmonics3: ...
    def clone(self) -> Self: ...
    def fromArray(self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...) -> Self: ...
    @overload
    def toArray(self, array: Sequence[float] = ..., offset: float = ...) -> list[float]: ...
    @overload
    def toArray(
        self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...
    ) -> Sequence[float] | dom.TypedArray[Any]: ...

class SplineCurve(Curve[Vector2]):
    def __init__(self, points: Sequence[Vector2 | _Vec2] = ...) -> None: ...
    @property
    def isSplineCurve(self) -> bool: ...
    points: list[Vector2]
    def copy(self, source: SplineCurve) -> Self: ...

class SpotLight(Light):
    def __init__(
        self,
        color: ColorRepresentation = ...,
        intensity: float = ...,
        distance: float = ...,
        angle: float = ...,
        penumbra: float = ...,
        decay: float = ...,
    ) -> None: ...
    @property
    def isSpotLight(self) -> bool: ...
    target: Object3D
    distance: float
    angle: float
    penumbra: float
    decay: float
    map: Texture | None
    shadow: SpotLightShadow
    power: float
    def copy(self, source: SpotLight, recursive: bool = ...) -> Self: ...

class SpotLightHelper(Object3D):
    def __init__(self, light: SpotLight, color: ColorRepresentation = ...) -> None: ...
    light: SpotLight
    @property
    def color(self) -> ColorRepresentation | None: ...
    @color.setter
    def color(self, value: ColorRepresentation) -> None: ...
    cone: LineSegments
    def update(self) -> None: ...

@type_check_only
class SpotLightShadow(LightShadow[PerspectiveCamera]):
    @property
    def isSpotLightShadow(self) -> bool: ...
    focus: float
    aspect: float
    def copy(self, source: SpotLightShadow) -> Self: ...

class Sprite(Object3D):
    def __init__(self, material: SpriteMaterial = ...) -> None: ...
    @property
    def isSprite(self) -> bool: ...
    geometry: BufferGeometry
    material: SpriteMaterial
    @property
    def center(self) -> Vector2: ...
    @center.setter
    def center(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    count: int
    def copy(self, source: Sprite, recursive: bool = ...) -> Self: ...

class SpriteMaterial(Material):
    def __init__(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        alphaMap: Texture | None = ...,
        rotation: float = ...,
        sizeAttenuation: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        rotationNode: Any = ...,
        scaleNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def isSpriteMaterial(self) -> bool: ...
    def setValues(
        self,
        *,
        color: ColorRepresentation = ...,
        map: Texture | None = ...,
        alphaMap: Texture | None = ...,
        rotation: float = ...,
        sizeAttenuation: bool = ...,
        fog: bool = ...,
        name: str = ...,
        blending: Blending = ...,
        side: Literal[0, 1, 2] = ...,
        vertexColors: bool = ...,
        opacity: float = ...,
        transparent: bool = ...,
        alphaHash: bool = ...,
        blendSrc: BlendingSrcFactor = ...,
        blendDst: BlendingDstFactor = ...,
        blendEquation: BlendingEquation = ...,
        blendSrcAlpha: BlendingSrcFactor | None = ...,
        blendDstAlpha: BlendingDstFactor | None = ...,
        blendEquationAlpha: BlendingEquation | None = ...,
        blendColor: ColorRepresentation = ...,
        blendAlpha: float = ...,
        depthFunc: Literal[0, 1, 2, 3, 4, 5, 6, 7] = ...,
        depthTest: bool = ...,
        depthWrite: bool = ...,
        stencilWriteMask: float = ...,
        stencilFunc: Literal[512, 513, 514, 515, 516, 517, 518, 519] = ...,
        stencilRef: float = ...,
        stencilFuncMask: float = ...,
        stencilFail: StencilOp = ...,
        stencilZFail: StencilOp = ...,
        stencilZPass: StencilOp = ...,
        stencilWrite: bool = ...,
        clippingPlanes: Sequence[Plane] | None = ...,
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
        rotationNode: Any = ...,
        scaleNode: Any = ...,
        lights: bool = ...,
        lightsNode: Any = ...,
        envNode: Any = ...,
        aoNode: Any = ...,
        lightMapNode: Any = ...,
        colorNode: Any = ...,
        normalNode: Any = ...,
        opacityNode: Any = ...,
        backdropNode: Any = ...,
        backdropAlphaNode: Any = ...,
        alphaTestNode: Any = ...,
        maskNode: Any = ...,
        maskShadowNode: Any = ...,
        positionNode: Any = ...,
        geometryNode: Any = ...,
        depthNode: Any = ...,
        receivedShadowPositionNode: Any = ...,
        castShadowPositionNode: Any = ...,
        receivedShadowNode: Callable[[], Any] | None = ...,
        castShadowNode: Any = ...,
        outputNode: Any = ...,
        mrtNode: Any = ...,
        fragmentNode: Any = ...,
        vertexNode: Any = ...,
        contextNode: Any = ...,
    ) -> None: ...
    @property
    def color(self) -> Color: ...
    @color.setter
    def color(self, value: Color | abc.Iterable[float] | int | str) -> None: ...
    map: Texture | None
    alphaMap: Texture | None
    rotation: float
    sizeAttenuation: bool
    fog: bool
    rotationNode: Any
    scaleNode: Any
    lights: bool
    lightsNode: Any
    envNode: Any
    aoNode: Any
    lightMapNode: Any
    colorNode: Any
    normalNode: Any
    opacityNode: Any
    backdropNode: Any
    backdropAlphaNode: Any
    alphaTestNode: Any
    maskNode: Any
    maskShadowNode: Any
    positionNode: Any
    geometryNode: Any
    depthNode: Any
    receivedShadowPositionNode: Any
    castShadowPositionNode: Any
    receivedShadowNode: Callable[[], Any] | None
    castShadowNode: Any
    outputNode: Any
    mrtNode: Any
    fragmentNode: Any
    vertexNode: Any
    contextNode: Any

SrcAlphaFactor: Final[Literal[204]] = 204
SrcAlphaSaturateFactor: Final[Literal[210]] = 210
SrcColorFactor: Final[Literal[202]] = 202
StaticCopyUsage: Final[Literal[35046]] = 35046
StaticDrawUsage: Final[Literal[35044]] = 35044
StaticReadUsage: Final[Literal[35045]] = 35045
StencilFunc: TypeAlias = Literal[512, 513, 514, 515, 516, 517, 518, 519]
StencilOp: TypeAlias = Literal[0, 5386, 7283, 7680, 7681, 7682, 34055, 34056]

class StereoCamera:
    def __init__(self) -> None: ...
    @property
    def type(self) -> str: ...
    aspect: float
    eyeSep: float
    cameraL: PerspectiveCamera
    cameraR: PerspectiveCamera
    def update(self, camera: PerspectiveCamera) -> None: ...

StreamCopyUsage: Final[Literal[35042]] = 35042
StreamDrawUsage: Final[Literal[35040]] = 35040
StreamReadUsage: Final[Literal[35041]] = 35041

class StringKeyframeTrack(KeyframeTrack):
    def __init__(self, name: str, times: Sequence[float] | dom.TypedArray[Any], values: Sequence[str]) -> None: ...

SubtractEquation: Final[Literal[101]] = 101
SubtractiveBlending: Final[Literal[3]] = 3

class TOUCH:
    ROTATE: Final = 0
    PAN: Final = 1
    DOLLY_PAN: Final = 2
    DOLLY_ROTATE: Final = 3

TangentSpaceNormalMap: Final[Literal[0]] = 0

class TetrahedronGeometry(PolyhedronGeometry):
    def __init__(self, radius: float = ..., detail: float = ...) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> TetrahedronGeometry: ...

class Texture(EventDispatcher):
    def __init__(
        self,
        image: Any = ...,
        mapping: Mapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        format: PixelFormat = ...,
        type: TextureDataType = ...,
        anisotropy: float = ...,
        colorSpace: ColorSpace = ...,
    ) -> None: ...
    DEFAULT_IMAGE: ClassVar[None]
    DEFAULT_MAPPING: ClassVar[Mapping]
    DEFAULT_ANISOTROPY: ClassVar[float]
    @property
    def isTexture(self) -> bool: ...
    @property
    def id(self) -> int: ...
    @property
    def uuid(self) -> str: ...
    name: str
    source: TextureSource
    mipmaps: list[CompressedTextureMipmap] | list[CubeTexture] | list[dom.HTMLCanvasElement]
    mapping: AnyMapping
    channel: float
    wrapS: Wrapping
    wrapT: Wrapping
    magFilter: MagnificationTextureFilter
    minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008]
    anisotropy: float
    format: AnyPixelFormat
    internalFormat: PixelFormatGPU | None
    type: TextureDataType
    @property
    def offset(self) -> Vector2: ...
    @offset.setter
    def offset(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    @property
    def repeat(self) -> Vector2: ...
    @repeat.setter
    def repeat(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    @property
    def center(self) -> Vector2: ...
    @center.setter
    def center(self, value: Vector2 | abc.Iterable[float]) -> None: ...
    rotation: float
    matrixAutoUpdate: bool
    matrix: Matrix3
    generateMipmaps: bool
    mipmapsAutoUpdate: bool
    premultiplyAlpha: bool
    flipY: bool
    unpackAlignment: float
    colorSpace: str
    @property
    def userData(self) -> dom.Record[Any]: ...
    @userData.setter
    def userData(self, value: dom.Record[Any] | abc.Mapping[str, Any]) -> None: ...
    updateRanges: list[_BufferAttributeUpdateRangesItem]
    @property
    def version(self) -> int: ...
    onUpdate: Callable[[Texture], Any] | None
    renderTarget: RenderTarget | None
    @property
    def isRenderTargetTexture(self) -> bool: ...
    @property
    def isArrayTexture(self) -> bool: ...
    @property
    def pmremVersion(self) -> float: ...
    isPMREMTexture: bool
    normalized: bool
    @property
    def width(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def depth(self) -> float: ...
    image: Any
    def updateMatrix(self) -> None: ...
    def addUpdateRange(self, start: float, count: float) -> None: ...
    def clearUpdateRanges(self) -> None: ...
    def clone(self) -> Self: ...
    def copy(self, source: Texture) -> Self: ...
    @property
    def needsUpdate(self) -> None: ...
    @needsUpdate.setter
    def needsUpdate(self, value: bool) -> None: ...
    def setValues(
        self,
        *,
        mapping: AnyMapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        wrapR: Wrapping = ...,
        format: PixelFormat = ...,
        internalFormat: PixelFormatGPU | None = ...,
        type: TextureDataType = ...,
        colorSpace: ColorSpace = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        anisotropy: float = ...,
        flipY: bool = ...,
        generateMipmaps: bool = ...,
        mipmapsAutoUpdate: bool = ...,
    ) -> None: ...
    def toJSON(self, meta: Any = ...) -> dict[str, Any]: ...
    def dispose(self) -> None: ...
    def transformUv(self, uv: Vector2 | _Vec2) -> Vector2: ...
    @property
    def needsPMREMUpdate(self) -> None: ...
    @needsPMREMUpdate.setter
    def needsPMREMUpdate(self, value: bool) -> None: ...
    def addEventListener(self, type: Literal["dispose"], listener: Callable[[Event], Any]) -> None: ...

TextureComparisonFunction: TypeAlias = Literal[512, 513, 514, 515, 516, 517, 518, 519]
TextureDataType: TypeAlias = Literal[1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016, 1017, 1018, 1020, 35899, 35902]
TextureFilter: TypeAlias = Literal[1003, 1004, 1005, 1006, 1007, 1008]

class TextureLoader(Loader[Texture]):
    def __init__(self, manager: LoadingManager = ...) -> None: ...
    def load(
        self,
        url: str,
        onLoad: Callable[[Texture], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> Texture: ...

class TextureSource:
    def __init__(self, data: Any = ...) -> None: ...
    @property
    def isTextureSource(self) -> bool: ...
    @property
    def id(self) -> int: ...
    @property
    def uuid(self) -> str: ...
    data: Any
    dataReady: bool
    @property
    def version(self) -> int: ...
    def getSize(self, target: Vector2 | Vector3) -> Vector2 | Vector3: ...
    @property
    def needsUpdate(self) -> None: ...
    @needsUpdate.setter
    def needsUpdate(self, value: bool) -> None: ...
    def toJSON(self, meta: Any = ...) -> dict[str, Any]: ...

class TextureUtils:
    def __init__(self) -> None: ...
    @staticmethod
    def contain(texture: Texture, aspect: float) -> Texture: ...
    @staticmethod
    def cover(texture: Texture, aspect: float) -> Texture: ...
    @staticmethod
    def fill(texture: Texture) -> Texture: ...
    @staticmethod
    def getByteLength(width: float, height: float, format: AnyPixelFormat, type: TextureDataType) -> float: ...

class Timer:
    def __init__(self) -> None: ...
    def connect(self, document: dom.Document) -> None: ...
    def disconnect(self) -> None: ...
    def getDelta(self) -> float: ...
    def getElapsed(self) -> float: ...
    def getTimescale(self) -> float: ...
    def setTimescale(self, timescale: float) -> Self: ...
    def reset(self) -> Self: ...
    def dispose(self) -> None: ...
    def update(self, timestamp: float = ...) -> Self: ...

TimestampQuery: _TimestampQuery
ToneMapping: TypeAlias = Literal[0, 1, 2, 3, 4, 5, 6, 7]

class TorusGeometry(BufferGeometry):
    def __init__(
        self,
        radius: float = ...,
        tube: float = ...,
        radialSegments: float = ...,
        tubularSegments: float = ...,
        arc: float = ...,
        thetaStart: float = ...,
        thetaLength: float = ...,
    ) -> None: ...
    @staticmethod
    def fromJSON(data: abc.Mapping[str, Any]) -> TorusGeometry: ...
    @property
    def parameters(self) -> _TorusGeometryParameters: ...
    def copy(self, source: TorusGeometry) -> Self: ...

class TorusKnotGeometry(BufferGeometry):
    def __init__(
        self,
        radius: float = ...,
        tube: float = ...,
        tubularSegments: float = ...,
        radialSegments: float = ...,
        p: float = ...,
        q: float = ...,
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> TorusKnotGeometry: ...
    @property
    def parameters(self) -> _TorusKnotGeometryParameters: ...
    def copy(self, source: TorusKnotGeometry) -> Self: ...

class Triangle:
    def __init__(self, a: Vector3 | _Vec3 = ..., b: Vector3 | _Vec3 = ..., c: Vector3 | _Vec3 = ...) -> None: ...
    @overload
    @staticmethod
    def getInterpolatedAttribute(
        attr: BufferAttribute | InterleavedBufferAttribute,
        i1: float,
        i2: float,
        i3: float,
        barycoord: Vector3 | _Vec3,
        target: Vector2,
    ) -> Vector2: ...
    @overload
    @staticmethod
    def getInterpolatedAttribute(
        attr: BufferAttribute | InterleavedBufferAttribute,
        i1: float,
        i2: float,
        i3: float,
        barycoord: Vector3 | _Vec3,
        target: Vector3,
    ) -> Vector3: ...
    @overload
    @staticmethod
    def getInterpolatedAttribute(
        attr: BufferAttribute | InterleavedBufferAttribute,
        i1: float,
        i2: float,
        i3: float,
        barycoord: Vector3 | _Vec3,
        target: Vector4,
    ) -> Vector4: ...
    @property
    def a(self) -> Vector3: ...
    @a.setter
    def a(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def b(self) -> Vector3: ...
    @b.setter
    def b(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def c(self) -> Vector3: ...
    @c.setter
    def c(self, value: Vector3 | abc.Iterable[float]) -> None: ...
    def set(self, a: Vector3 | _Vec3, b: Vector3 | _Vec3, c: Vector3 | _Vec3) -> Triangle: ...
    def setFromPointsAndIndices(self, points: Sequence[Vector3 | _Vec3], i0: float, i1: float, i2: float) -> Self: ...
    def setFromAttributeAndIndices(
        self, attribute: BufferAttribute | InterleavedBufferAttribute, i0: float, i1: float, i2: float
    ) -> Self: ...
    def clone(self) -> Self: ...
    def copy(self, triangle: Triangle) -> Self: ...
    def getArea(self) -> float: ...
    def getMidpoint(self, target: Vector3) -> Vector3: ...
    def getNormal(self, target: Vector3) -> Vector3: ...
    def getPlane(self, target: Plane) -> Plane: ...
    def getBarycoord(self, point: Vector3 | _Vec3, target: Vector3) -> Vector3 | None: ...
    @overload
    def getInterpolation(
        self, point: Vector3 | _Vec3, v1: Vector2 | _Vec2, v2: Vector2 | _Vec2, v3: Vector2 | _Vec2, target: Vector2
    ) -> Vector2 | None: ...
    @overload
    def getInterpolation(
        self, point: Vector3 | _Vec3, v1: Vector3 | _Vec3, v2: Vector3 | _Vec3, v3: Vector3 | _Vec3, target: Vector3
    ) -> Vector3 | None: ...
    @overload
    def getInterpolation(
        self, point: Vector3 | _Vec3, v1: Vector4, v2: Vector4, v3: Vector4, target: Vector4
    ) -> Vector4 | None: ...
    def containsPoint(self, point: Vector3 | _Vec3) -> bool: ...
    def isFrontFacing(self, direction: Vector3 | _Vec3) -> bool: ...
    def intersectsBox(self, box: Box3) -> bool: ...
    def closestPointToPoint(self, p: Vector3 | _Vec3, target: Vector3) -> Vector3: ...
    def equals(self, triangle: Triangle) -> bool: ...

TriangleFanDrawMode: Final[Literal[2]] = 2
TriangleStripDrawMode: Final[Literal[1]] = 1
TrianglesDrawMode: Final[Literal[0]] = 0
TrianglesDrawModes: TypeAlias = Literal[0, 1, 2]

class TubeGeometry(BufferGeometry):
    def __init__(
        self,
        path: Curve[Vector3] = ...,
        tubularSegments: float = ...,
        radius: float = ...,
        radialSegments: float = ...,
        closed: bool = ...,
    ) -> None: ...
    @staticmethod
    def fromJSON(data: Any) -> TubeGeometry: ...
    @property
    def parameters(self) -> _TubeGeometryParameters: ...
    @property
    def tangents(self) -> list[Vector3]: ...
    @property
    def normals(self) -> list[Vector3]: ...
    @property
    def binormals(self) -> list[Vector3]: ...
    def copy(self, source: TubeGeometry) -> Self: ...

class UVGenerator(Protocol):
    def generateTopUV(
        self, geometry: ExtrudeGeometry, vertices: Sequence[float], indexA: float, indexB: float, indexC: float
    ) -> list[Vector2]: ...
    def generateSideWallUV(
        self,
        geometry: ExtrudeGeometry,
        vertices: Sequence[float],
        indexA: float,
        indexB: float,
        indexC: float,
        indexD: float,
    ) -> list[Vector2]: ...

UVMapping: Final[Literal[300]] = 300

class Uint16BufferAttribute(BufferAttribute):
    def __init__(
        self,
        array: Sequence[float] | dom.ArrayBuffer | dom.TypedArray[Any] | float,
        itemSize: float,
        normalized: bool = ...,
    ) -> None: ...

class Uint32BufferAttribute(BufferAttribute):
    def __init__(
        self,
        array: Sequence[float] | dom.ArrayBuffer | dom.TypedArray[Any] | float,
        itemSize: float,
        normalized: bool = ...,
    ) -> None: ...

class Uint8BufferAttribute(BufferAttribute):
    def __init__(
        self,
        array: Sequence[float] | dom.ArrayBuffer | dom.TypedArray[Any] | float,
        itemSize: float,
        normalized: bool = ...,
    ) -> None: ...

class Uint8ClampedBufferAttribute(BufferAttribute):
    def __init__(
        self,
        array: Sequence[float] | dom.ArrayBuffer | dom.TypedArray[Any] | float,
        itemSize: float,
        normalized: bool = ...,
    ) -> None: ...

class Uniform:
    def __init__(self, value: Any) -> None: ...
    value: Any
    def clone(self) -> Uniform: ...

class UniformsGroup(EventDispatcher):
    def __init__(self) -> None: ...
    @property
    def isUniformsGroup(self) -> bool: ...
    id: int
    name: str
    usage: Usage
    uniforms: list[Uniform | list[Uniform]]
    def add(self, uniform: Sequence[Uniform] | Uniform) -> Self: ...
    def remove(self, uniform: Sequence[Uniform] | Uniform) -> Self: ...
    def setName(self, name: str) -> Self: ...
    def setUsage(self, value: Usage) -> Self: ...
    def dispose(self) -> None: ...
    def copy(self, source: UniformsGroup) -> Self: ...
    def clone(self) -> UniformsGroup: ...
    def addEventListener(self, type: Literal["dispose"], listener: Callable[[Event], Any]) -> None: ...

UniformsLib: _UniformsLib
UniformsUtils: _UniformsUtils
UnsignedByteType: Final[Literal[1009]] = 1009
UnsignedInt101111Type: Final[Literal[35899]] = 35899
UnsignedInt248Type: Final[Literal[1020]] = 1020
UnsignedInt5999Type: Final[Literal[35902]] = 35902
UnsignedIntType: Final[Literal[1014]] = 1014
UnsignedShort4444Type: Final[Literal[1017]] = 1017
UnsignedShort5551Type: Final[Literal[1018]] = 1018
UnsignedShortType: Final[Literal[1012]] = 1012
Usage: TypeAlias = Literal[35040, 35041, 35042, 35044, 35045, 35046, 35048, 35049, 35050]
VSMShadowMap: Final[Literal[3]] = 3

class Vector2:
    def __init__(self, x: float = ..., y: float = ...) -> None: ...
    @property
    def isVector2(self) -> bool: ...
    x: float
    y: float
    width: float
    height: float
    def set(self, x: float, y: float) -> Self: ...
    def setScalar(self, scalar: float) -> Self: ...
    def setX(self, x: float) -> Self: ...
    def setY(self, y: float) -> Self: ...
    def setComponent(self, index: float, value: float) -> Self: ...
    def getComponent(self, index: float) -> float: ...
    def clone(self) -> Self: ...
    def copy(self, v: Vector2Like) -> Self: ...
    def add(self, v: Vector2Like) -> Self: ...
    def addScalar(self, s: float) -> Self: ...
    def addVectors(self, a: Vector2Like, b: Vector2Like) -> Self: ...
    def addScaledVector(self, v: Vector2Like, s: float) -> Self: ...
    def sub(self, v: Vector2Like) -> Self: ...
    def subScalar(self, s: float) -> Self: ...
    def subVectors(self, a: Vector2Like, b: Vector2Like) -> Self: ...
    def multiply(self, v: Vector2Like) -> Self: ...
    def multiplyScalar(self, scalar: float) -> Self: ...
    def divide(self, v: Vector2Like) -> Self: ...
    def divideScalar(self, scalar: float) -> Self: ...
    def applyMatrix3(self, m: Matrix3) -> Self: ...
    def min(self, v: Vector2Like) -> Self: ...
    def max(self, v: Vector2Like) -> Self: ...
    def clamp(self, min: Vector2Like, max: Vector2Like) -> Self: ...
    def clampScalar(self, minVal: float, maxVal: float) -> Self: ...
    def clampLength(self, min: float, max: float) -> Self: ...
    def floor(self) -> Self: ...
    def ceil(self) -> Self: ...
    def round(self) -> Self: ...
    def roundToZero(self) -> Self: ...
    def negate(self) -> Self: ...
    def dot(self, v: Vector2Like) -> float: ...
    def cross(self, v: Vector2Like) -> float: ...
    def lengthSq(self) -> float: ...
    def length(self) -> float: ...
    def manhattanLength(self) -> float: ...
    def normalize(self) -> Self: ...
    def angle(self) -> float: ...
    def angleTo(self, v: Vector2 | _Vec2) -> float: ...
    def distanceTo(self, v: Vector2Like) -> float: ...
    def distanceToSquared(self, v: Vector2Like) -> float: ...
    def manhattanDistanceTo(self, v: Vector2Like) -> float: ...
    def setLength(self, length: float) -> Self: ...
    def lerp(self, v: Vector2Like, alpha: float) -> Self: ...
    def lerpVectors(self, v1: Vector2Like, v2: Vector2Like, alpha: float) -> Self: ...
    def equals(self, v: Vector2Like) -> bool: ...
    def fromArray(self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...) -> Self: ...
    @overload
    def toArray(self, array: Sequence[float] = ..., offset: float = ...) -> list[float]: ...
    @overload
    def toArray(self, array: Sequence[float] = ..., offset: Literal[0] = ...) -> tuple[float, float]: ...
    @overload
    def toArray(
        self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...
    ) -> Sequence[float] | dom.TypedArray[Any]: ...
    def fromBufferAttribute(self, attribute: BufferAttribute, index: float) -> Self: ...
    def rotateAround(self, center: Vector2Like, angle: float) -> Self: ...
    def random(self) -> Self: ...
    def __iter__(self) -> Iterator[float]: ...
    def __add__(self, other: Vector2 | tuple[float, float], /) -> Self: ...
    def __radd__(self, other: Vector2 | tuple[float, float], /) -> Self: ...
    def __sub__(self, other: Vector2 | tuple[float, float], /) -> Self: ...
    def __rsub__(self, other: Vector2 | tuple[float, float], /) -> Self: ...
    def __mul__(self, other: Vector2 | tuple[float, float] | float, /) -> Self: ...
    def __rmul__(self, other: Vector2 | tuple[float, float] | float, /) -> Self: ...
    def __truediv__(self, other: Vector2 | tuple[float, float] | float, /) -> Self: ...
    def __rtruediv__(self, other: Vector2 | tuple[float, float] | float, /) -> Self: ...
    def __neg__(self) -> Self: ...
    def __pos__(self) -> Self: ...

class Vector2Like(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...

class Vector3:
    def __init__(self, x: float = ..., y: float = ..., z: float = ...) -> None: ...
    @property
    def isVector3(self) -> bool: ...
    x: float
    y: float
    z: float
    def set(self, x: float, y: float, z: float = ...) -> Self: ...
    def setScalar(self, scalar: float) -> Self: ...
    def setX(self, x: float) -> Self: ...
    def setY(self, y: float) -> Self: ...
    def setZ(self, z: float) -> Self: ...
    def setComponent(self, index: float, value: float) -> Self: ...
    def getComponent(self, index: float) -> float: ...
    def clone(self) -> Self: ...
    def copy(self, v: Vector3Like) -> Self: ...
    def add(self, v: Vector3Like) -> Self: ...
    def addScalar(self, s: float) -> Self: ...
    def addVectors(self, a: Vector3Like, b: Vector3Like) -> Self: ...
    def addScaledVector(self, v: Vector3Like, s: float) -> Self: ...
    def sub(self, v: Vector3Like) -> Self: ...
    def subScalar(self, s: float) -> Self: ...
    def subVectors(self, a: Vector3Like, b: Vector3Like) -> Self: ...
    def multiply(self, v: Vector3Like) -> Self: ...
    def multiplyScalar(self, scalar: float) -> Self: ...
    def multiplyVectors(self, a: Vector3Like, b: Vector3Like) -> Self: ...
    def applyEuler(self, euler: Euler) -> Self: ...
    def applyAxisAngle(self, axis: Vector3Like, angle: float) -> Self: ...
    def applyMatrix3(self, m: Matrix3) -> Self: ...
    def applyNormalMatrix(self, m: Matrix3) -> Self: ...
    def applyMatrix4(self, m: Matrix4) -> Self: ...
    def applyQuaternion(self, q: QuaternionLike) -> Self: ...
    def project(self, camera: Camera) -> Self: ...
    def unproject(self, camera: Camera) -> Self: ...
    def transformDirection(self, m: Matrix4) -> Self: ...
    def divide(self, v: Vector3Like) -> Self: ...
    def divideScalar(self, scalar: float) -> Self: ...
    def min(self, v: Vector3Like) -> Self: ...
    def max(self, v: Vector3Like) -> Self: ...
    def clamp(self, min: Vector3Like, max: Vector3Like) -> Self: ...
    def clampScalar(self, minVal: float, maxVal: float) -> Self: ...
    def clampLength(self, min: float, max: float) -> Self: ...
    def floor(self) -> Self: ...
    def ceil(self) -> Self: ...
    def round(self) -> Self: ...
    def roundToZero(self) -> Self: ...
    def negate(self) -> Self: ...
    def dot(self, v: Vector3Like) -> float: ...
    def lengthSq(self) -> float: ...
    def length(self) -> float: ...
    def manhattanLength(self) -> float: ...
    def normalize(self) -> Self: ...
    def setLength(self, length: float) -> Self: ...
    def lerp(self, v: Vector3Like, alpha: float) -> Self: ...
    def lerpVectors(self, v1: Vector3Like, v2: Vector3Like, alpha: float) -> Self: ...
    def cross(self, v: Vector3Like) -> Self: ...
    def crossVectors(self, a: Vector3Like, b: Vector3Like) -> Self: ...
    def projectOnVector(self, v: Vector3 | _Vec3) -> Self: ...
    def projectOnPlane(self, planeNormal: Vector3 | _Vec3) -> Self: ...
    def reflect(self, normal: Vector3Like) -> Self: ...
    def angleTo(self, v: Vector3 | _Vec3) -> float: ...
    def distanceTo(self, v: Vector3Like) -> float: ...
    def distanceToSquared(self, v: Vector3Like) -> float: ...
    def manhattanDistanceTo(self, v: Vector3Like) -> float: ...
    def setFromSpherical(self, s: Spherical) -> Self: ...
    def setFromSphericalCoords(self, radius: float, phi: float, theta: float) -> Self: ...
    def setFromCylindrical(self, c: Cylindrical) -> Self: ...
    def setFromCylindricalCoords(self, radius: float, theta: float, y: float) -> Self: ...
    def setFromMatrixPosition(self, m: Matrix4) -> Self: ...
    def setFromMatrixScale(self, m: Matrix4) -> Self: ...
    def setFromMatrixColumn(self, m: Matrix4, index: float) -> Self: ...
    def setFromMatrix3Column(self, m: Matrix3, index: float) -> Self: ...
    def setFromEuler(self, e: Euler) -> Self: ...
    def setFromColor(self, c: RGB | abc.Mapping[str, Any]) -> Self: ...
    def equals(self, v: Vector3Like) -> bool: ...
    def fromArray(self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...) -> Self: ...
    @overload
    def toArray(self, array: Sequence[float] = ..., offset: float = ...) -> list[float]: ...
    @overload
    def toArray(self, array: Sequence[float] = ..., offset: Literal[0] = ...) -> tuple[float, float, float]: ...
    @overload
    def toArray(
        self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...
    ) -> Sequence[float] | dom.TypedArray[Any]: ...
    def fromBufferAttribute(self, attribute: BufferAttribute | InterleavedBufferAttribute, index: float) -> Self: ...
    def random(self) -> Self: ...
    def randomDirection(self) -> Self: ...
    def __iter__(self) -> Iterator[float]: ...
    def __add__(self, other: Vector3 | tuple[float, float, float], /) -> Self: ...
    def __radd__(self, other: Vector3 | tuple[float, float, float], /) -> Self: ...
    def __sub__(self, other: Vector3 | tuple[float, float, float], /) -> Self: ...
    def __rsub__(self, other: Vector3 | tuple[float, float, float], /) -> Self: ...
    def __mul__(self, other: Vector3 | tuple[float, float, float] | float, /) -> Self: ...
    def __rmul__(self, other: Vector3 | tuple[float, float, float] | float, /) -> Self: ...
    def __truediv__(self, other: Vector3 | tuple[float, float, float] | float, /) -> Self: ...
    def __rtruediv__(self, other: Vector3 | tuple[float, float, float] | float, /) -> Self: ...
    def __neg__(self) -> Self: ...
    def __pos__(self) -> Self: ...

class Vector3Like(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def z(self) -> float: ...

class Vector4:
    def __init__(self, x: float = ..., y: float = ..., z: float = ..., w: float = ...) -> None: ...
    @property
    def isVector4(self) -> bool: ...
    x: float
    y: float
    z: float
    w: float
    width: float
    height: float
    def set(self, x: float, y: float, z: float, w: float) -> Self: ...
    def setScalar(self, scalar: float) -> Self: ...
    def setX(self, x: float) -> Self: ...
    def setY(self, y: float) -> Self: ...
    def setZ(self, z: float) -> Self: ...
    def setW(self, w: float) -> Self: ...
    def setComponent(self, index: float, value: float) -> Self: ...
    def getComponent(self, index: float) -> float: ...
    def clone(self) -> Self: ...
    def copy(self, v: Vector3Like | Vector4Like) -> Self: ...
    def add(self, v: Vector4Like) -> Self: ...
    def addScalar(self, s: float) -> Self: ...
    def addVectors(self, a: Vector4Like, b: Vector4Like) -> Self: ...
    def addScaledVector(self, v: Vector4Like, s: float) -> Self: ...
    def sub(self, v: Vector4Like) -> Self: ...
    def subScalar(self, s: float) -> Self: ...
    def subVectors(self, a: Vector4Like, b: Vector4Like) -> Self: ...
    def multiply(self, v: Vector4Like) -> Self: ...
    def multiplyScalar(self, scalar: float) -> Self: ...
    def applyMatrix4(self, m: Matrix4) -> Self: ...
    def divide(self, v: Vector4Like) -> Self: ...
    def divideScalar(self, scalar: float) -> Self: ...
    def setAxisAngleFromQuaternion(self, q: QuaternionLike) -> Self: ...
    def setAxisAngleFromRotationMatrix(self, m: Matrix4) -> Self: ...
    def setFromMatrixPosition(self, m: Matrix4) -> Self: ...
    def min(self, v: Vector4Like) -> Self: ...
    def max(self, v: Vector4Like) -> Self: ...
    def clamp(self, min: Vector4Like, max: Vector4Like) -> Self: ...
    def clampScalar(self, minVal: float, maxVal: float) -> Self: ...
    def clampLength(self, min: float, max: float) -> Vector4: ...
    def floor(self) -> Self: ...
    def ceil(self) -> Self: ...
    def round(self) -> Self: ...
    def roundToZero(self) -> Self: ...
    def negate(self) -> Self: ...
    def dot(self, v: Vector4Like) -> float: ...
    def lengthSq(self) -> float: ...
    def length(self) -> float: ...
    def manhattanLength(self) -> float: ...
    def normalize(self) -> Self: ...
    def setLength(self, length: float) -> Self: ...
    def lerp(self, v: Vector4Like, alpha: float) -> Self: ...
    def lerpVectors(self, v1: Vector4Like, v2: Vector4Like, alpha: float) -> Self: ...
    def equals(self, v: Vector4Like) -> bool: ...
    def fromArray(self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...) -> Self: ...
    @overload
    def toArray(self, array: Sequence[float] = ..., offset: float = ...) -> list[float]: ...
    @overload
    def toArray(self, array: Sequence[float] = ..., offset: Literal[0] = ...) -> tuple[float, float, float, float]: ...
    @overload
    def toArray(
        self, array: Sequence[float] | dom.TypedArray[Any], offset: float = ...
    ) -> Sequence[float] | dom.TypedArray[Any]: ...
    def fromBufferAttribute(self, attribute: BufferAttribute, index: float) -> Self: ...
    def random(self) -> Self: ...
    def __iter__(self) -> Iterator[float]: ...
    def __add__(self, other: Vector4 | tuple[float, float, float, float], /) -> Self: ...
    def __radd__(self, other: Vector4 | tuple[float, float, float, float], /) -> Self: ...
    def __sub__(self, other: Vector4 | tuple[float, float, float, float], /) -> Self: ...
    def __rsub__(self, other: Vector4 | tuple[float, float, float, float], /) -> Self: ...
    def __mul__(self, other: Vector4 | tuple[float, float, float, float] | float, /) -> Self: ...
    def __rmul__(self, other: Vector4 | tuple[float, float, float, float] | float, /) -> Self: ...
    def __truediv__(self, other: Vector4 | tuple[float, float, float, float] | float, /) -> Self: ...
    def __rtruediv__(self, other: Vector4 | tuple[float, float, float, float] | float, /) -> Self: ...
    def __neg__(self) -> Self: ...
    def __pos__(self) -> Self: ...

class Vector4Like(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def z(self) -> float: ...
    @property
    def w(self) -> float: ...

class VectorKeyframeTrack(KeyframeTrack):
    def __init__(
        self,
        name: str,
        times: Sequence[float] | dom.TypedArray[Any],
        values: Sequence[float] | dom.TypedArray[Any],
        interpolation: InterpolationModes = ...,
    ) -> None: ...

class VideoFrameTexture(VideoTexture):
    def __init__(
        self,
        mapping: Mapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        format: PixelFormat = ...,
        type: TextureDataType = ...,
        anisotropy: float = ...,
    ) -> None: ...
    @property
    def isVideoFrameTexture(self) -> bool: ...
    def setFrame(self, frame: Any) -> None: ...

class VideoTexture(Texture):
    def __init__(
        self,
        video: Any,
        mapping: Mapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        format: PixelFormat = ...,
        type: TextureDataType = ...,
        anisotropy: float = ...,
    ) -> None: ...
    @property
    def isVideoTexture(self) -> bool: ...
    def update(self) -> None: ...

class WebGL3DRenderTarget(WebGLRenderTarget):
    def __init__(
        self,
        width: float = ...,
        height: float = ...,
        depth: float = ...,
        options: RenderTargetOptions | abc.Mapping[str, Any] = ...,
    ) -> None: ...
    textures: list[Data3DTexture]
    texture: Data3DTexture
    @property
    def isWebGL3DRenderTarget(self) -> bool: ...

class WebGLArrayRenderTarget(WebGLRenderTarget):
    def __init__(
        self,
        width: float = ...,
        height: float = ...,
        depth: float = ...,
        options: RenderTargetOptions | abc.Mapping[str, Any] = ...,
    ) -> None: ...
    textures: list[DataArrayTexture]
    texture: DataArrayTexture
    @property
    def isWebGLArrayRenderTarget(self) -> bool: ...

@type_check_only
class WebGLCapabilities:
    @property
    def isWebGL2(self) -> bool: ...
    def getMaxAnisotropy(self) -> int: ...
    def getMaxPrecision(self, precision: str) -> str: ...
    def textureFormatReadable(self, textureFormat: PixelFormat) -> bool: ...
    def textureTypeReadable(self, textureType: TextureDataType) -> bool: ...
    precision: str
    logarithmicDepthBuffer: bool
    reversedDepthBuffer: bool
    maxTextures: float
    maxVertexTextures: float
    maxTextureSize: float
    maxCubemapSize: float
    maxAttributes: float
    maxVertexUniforms: float
    maxVaryings: float
    maxFragmentUniforms: float
    maxSamples: float
    samples: float

WebGLCoordinateSystem: Final[Literal[2000]] = 2000

class WebGLCubeRenderTarget(WebGLRenderTarget):
    def __init__(
        self,
        size: float = ...,
        *,
        depthBuffer: bool = ...,
        stencilBuffer: bool = ...,
        resolveColorBuffer: bool = ...,
        resolveDepthBuffer: bool = ...,
        resolveStencilBuffer: bool = ...,
        storeMultisampledColorBuffer: bool = ...,
        storeMultisampledDepthBuffer: bool = ...,
        storeMultisampledStencilBuffer: bool = ...,
        depthTexture: DepthTexture | None = ...,
        samples: float = ...,
        count: float = ...,
        depth: float = ...,
        multiview: bool = ...,
        useArrayDepthTexture: bool = ...,
        mapping: AnyMapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        wrapR: Wrapping = ...,
        format: PixelFormat = ...,
        internalFormat: PixelFormatGPU | None = ...,
        type: TextureDataType = ...,
        colorSpace: ColorSpace = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        anisotropy: float = ...,
        flipY: bool = ...,
        generateMipmaps: bool = ...,
        mipmapsAutoUpdate: bool = ...,
    ) -> None: ...
    @property
    def isWebGLCubeRenderTarget(self) -> bool: ...
    textures: list[CubeTexture]
    texture: CubeTexture
    def fromEquirectangularTexture(self, renderer: WebGLRenderer, texture: Texture) -> Self: ...
    def clear(self, renderer: WebGLRenderer, color: bool, depth: bool, stencil: bool) -> None: ...

class WebGLDebug(Protocol):
    checkShaderErrors: bool
    diagnostics: _WebGLDebugDiagnostics
    onShaderError: Callable[[Any, WebGLProgram, Any, Any], Any] | None

@type_check_only
class WebGLExtensions:
    def has(self, name: str) -> bool: ...
    def init(self) -> None: ...
    def get(self, name: str) -> Any: ...

@type_check_only
class WebGLInfo:
    autoReset: bool
    memory: _WebGLInfoMemory
    programs: list[WebGLProgram] | None
    render: _WebGLInfoRender
    def update(self, count: float, mode: float, instanceCount: float) -> None: ...
    def reset(self) -> None: ...

@type_check_only
class WebGLProgram:
    name: str
    id: int
    cacheKey: str
    usedTimes: float
    program: Any
    vertexShader: Any
    fragmentShader: Any
    def getUniforms(self) -> WebGLUniforms: ...
    def getAttributes(self) -> Any: ...
    def destroy(self) -> None: ...

class WebGLProgramParametersWithUniforms(Protocol):
    uniforms: dom.Record[IUniform]
    shaderID: str
    shaderType: str
    shaderName: str
    vertexShader: str
    fragmentShader: str
    defines: dom.Record[bool | float | str] | None
    customVertexShaderID: str | None
    customFragmentShaderID: str | None
    isRawShaderMaterial: bool
    glslVersion: GLSLVersion | None
    precision: Literal["highp", "lowp", "mediump"]
    batching: bool
    batchingColor: bool
    instancing: bool
    instancingColor: bool
    instancingMorph: bool
    outputColorSpace: str
    alphaToCoverage: bool
    map: bool
    matcap: bool
    envMap: bool
    envMapMode: bool | Literal[300, 303, 304]
    envMapCubeUVHeight: float | None
    aoMap: bool
    lightMap: bool
    bumpMap: bool
    normalMap: bool
    displacementMap: bool
    emissiveMap: bool
    normalMapObjectSpace: bool
    normalMapTangentSpace: bool
    packedNormalMap: bool
    metalnessMap: bool
    roughnessMap: bool
    anisotropy: bool
    anisotropyMap: bool
    clearcoat: bool
    clearcoatMap: bool
    clearcoatNormalMap: bool
    clearcoatRoughnessMap: bool
    diffuseRoughness: bool
    diffuseRoughnessMap: bool
    dispersion: bool
    retroreflection: bool
    iridescence: bool
    iridescenceMap: bool
    iridescenceThicknessMap: bool
    sheen: bool
    sheenColorMap: bool
    sheenRoughnessMap: bool
    specularMap: bool
    specularColorMap: bool
    specularIntensityMap: bool
    transmission: bool
    transmissionMap: bool
    thicknessMap: bool
    gradientMap: bool
    opaque: bool
    alphaMap: bool
    alphaTest: bool
    alphaHash: bool
    combine: Literal[0, 1, 2] | None
    mapUv: bool | str
    aoMapUv: bool | str
    lightMapUv: bool | str
    bumpMapUv: bool | str
    normalMapUv: bool | str
    displacementMapUv: bool | str
    emissiveMapUv: bool | str
    metalnessMapUv: bool | str
    roughnessMapUv: bool | str
    anisotropyMapUv: bool | str
    clearcoatMapUv: bool | str
    clearcoatNormalMapUv: bool | str
    clearcoatRoughnessMapUv: bool | str
    diffuseRoughnessMapUv: bool | str
    iridescenceMapUv: bool | str
    iridescenceThicknessMapUv: bool | str
    sheenColorMapUv: bool | str
    sheenRoughnessMapUv: bool | str
    specularMapUv: bool | str
    specularColorMapUv: bool | str
    specularIntensityMapUv: bool | str
    transmissionMapUv: bool | str
    thicknessMapUv: bool | str
    alphaMapUv: bool | str
    vertexTangents: bool
    vertexNormals: bool
    vertexColors: bool
    vertexAlphas: bool
    vertexUv1s: bool
    vertexUv2s: bool
    vertexUv3s: bool
    pointsUvs: bool
    fog: bool
    useFog: bool
    fogExp2: bool
    flatShading: bool
    sizeAttenuation: bool
    logarithmicDepthBuffer: bool
    reverseDepthBuffer: bool
    skinning: bool
    hasPositionAttribute: bool
    morphTargets: bool
    morphNormals: bool
    morphColors: bool
    morphTargetsCount: float
    morphTextureStride: float
    numSunLights: float
    numDirLights: float
    numPointLights: float
    numSpotLights: float
    numSpotLightMaps: float
    numRectAreaLights: float
    numHemiLights: float
    numSunLightShadows: float
    numDirLightShadows: float
    numPointLightShadows: float
    numSpotLightShadows: float
    numSpotLightShadowsWithMaps: float
    numLightProbeGrids: float
    numClippingPlanes: float
    numClipIntersection: float
    dithering: bool
    shadowMapEnabled: bool
    shadowMapType: Literal[0, 1, 2, 3]
    toneMapping: Literal[0, 1, 2, 3, 4, 5, 6, 7]
    decodeVideoTexture: bool
    decodeVideoTextureEmissive: bool
    premultipliedAlpha: bool
    doubleSided: bool
    flipSided: bool
    useDepthPacking: bool
    depthPacking: Literal[0, 3200, 3201, 3202, 3203]
    index0AttributeName: str | None
    extensionClipCullDistance: bool
    extensionMultiDraw: bool
    rendererExtensionParallelShaderCompile: bool
    customProgramCacheKey: str

@type_check_only
class WebGLProperties:
    def has(self, object: Any) -> bool: ...
    def get(self, object: Any) -> Any: ...
    def remove(self, object: Any) -> None: ...
    def update(self, object: Any, key: Any, value: Any) -> Any: ...
    def dispose(self) -> None: ...

@type_check_only
class WebGLRenderList:
    opaque: list[RenderItem]
    transparent: list[RenderItem]
    transmissive: list[RenderItem]
    def init(self) -> None: ...
    def push(
        self,
        object: Object3D,
        geometry: BufferGeometry | None,
        material: Material,
        groupOrder: float,
        z: float,
        group: Group | None,
    ) -> None: ...
    def unshift(
        self,
        object: Object3D,
        geometry: BufferGeometry | None,
        material: Material,
        groupOrder: float,
        z: float,
        group: Group | None,
    ) -> None: ...
    def sort(
        self, opaqueSort: Callable[[Any, Any], float], transparentSort: Callable[[Any, Any], float], reversedDepth: bool
    ) -> None: ...
    def finish(self) -> None: ...

@type_check_only
class WebGLRenderLists:
    def dispose(self) -> None: ...
    def get(self, scene: Scene, renderCallDepth: float) -> WebGLRenderList: ...

class WebGLRenderTarget(RenderTarget):
    def __init__(
        self,
        width: float = ...,
        height: float = ...,
        *,
        depthBuffer: bool = ...,
        stencilBuffer: bool = ...,
        resolveColorBuffer: bool = ...,
        resolveDepthBuffer: bool = ...,
        resolveStencilBuffer: bool = ...,
        storeMultisampledColorBuffer: bool = ...,
        storeMultisampledDepthBuffer: bool = ...,
        storeMultisampledStencilBuffer: bool = ...,
        depthTexture: DepthTexture | None = ...,
        samples: float = ...,
        count: float = ...,
        depth: float = ...,
        multiview: bool = ...,
        useArrayDepthTexture: bool = ...,
        mapping: AnyMapping = ...,
        wrapS: Wrapping = ...,
        wrapT: Wrapping = ...,
        wrapR: Wrapping = ...,
        format: PixelFormat = ...,
        internalFormat: PixelFormatGPU | None = ...,
        type: TextureDataType = ...,
        colorSpace: ColorSpace = ...,
        magFilter: MagnificationTextureFilter = ...,
        minFilter: Literal[1003, 1004, 1005, 1006, 1007, 1008] = ...,
        anisotropy: float = ...,
        flipY: bool = ...,
        generateMipmaps: bool = ...,
        mipmapsAutoUpdate: bool = ...,
    ) -> None: ...
    @property
    def isWebGLRenderTarget(self) -> bool: ...

class WebGLRenderer:
    def __init__(
        self,
        *,
        canvas: OffscreenCanvas | abc.Mapping[str, Any] | dom.HTMLCanvasElement = ...,
        context: Any = ...,
        alpha: bool = ...,
        premultipliedAlpha: bool = ...,
        antialias: bool = ...,
        stencil: bool = ...,
        preserveDrawingBuffer: bool = ...,
        powerPreference: Literal["default", "high-performance", "low-power"] = ...,
        depth: bool = ...,
        failIfMajorPerformanceCaveat: bool = ...,
        outputBufferType: TextureDataType = ...,
        precision: str = ...,
        logarithmicDepthBuffer: bool = ...,
        reversedDepthBuffer: bool = ...,
    ) -> None: ...
    domElement: dom.HTMLCanvasElement
    autoClear: bool
    autoClearColor: bool
    autoClearDepth: bool
    autoClearStencil: bool
    debug: WebGLDebug
    sortObjects: bool
    clippingPlanes: list[Plane]
    localClippingEnabled: bool
    extensions: WebGLExtensions
    outputColorSpace: str
    @property
    def coordinateSystem(self) -> Literal[2000]: ...
    toneMapping: Literal[0, 1, 2, 3, 4, 5, 6, 7]
    toneMappingExposure: float
    transmissionResolutionScale: float
    info: WebGLInfo
    shadowMap: WebGLShadowMap
    capabilities: WebGLCapabilities
    properties: WebGLProperties
    renderLists: WebGLRenderLists
    state: Any
    xr: WebXRManager
    def getContext(self) -> Any: ...
    def getContextAttributes(self) -> Any: ...
    def forceContextLoss(self) -> None: ...
    def forceContextRestore(self) -> None: ...
    def getPixelRatio(self) -> float: ...
    def setPixelRatio(self, value: float) -> None: ...
    def getSize(self, target: Vector2) -> Vector2: ...
    def setSize(self, width: float, height: float, updateStyle: bool = ...) -> None: ...
    def getDrawingBufferSize(self, target: Vector2) -> Vector2: ...
    def setDrawingBufferSize(self, width: float, height: float, pixelRatio: float) -> None: ...
    def setEffects(self, effects: Sequence[Effect | abc.Mapping[str, Any]] | None) -> None: ...
    def getCurrentViewport(self, target: Vector4) -> Vector4: ...
    def getViewport(self, target: Vector4) -> Vector4: ...
    def setViewport(self, x: Vector4 | float, y: float = ..., width: float = ..., height: float = ...) -> None: ...
    def getScissor(self, target: Vector4) -> Vector4: ...
    def setScissor(self, x: Vector4 | float, y: float = ..., width: float = ..., height: float = ...) -> None: ...
    def getScissorTest(self) -> bool: ...
    def setScissorTest(self, enable: bool) -> None: ...
    def setOpaqueSort(self, method: Callable[[Any, Any], float] | None) -> None: ...
    def setTransparentSort(self, method: Callable[[Any, Any], float] | None) -> None: ...
    def getClearColor(self, target: Color) -> Color: ...
    def setClearColor(self, color: ColorRepresentation, alpha: float = ...) -> None: ...
    def getClearAlpha(self) -> float: ...
    def setClearAlpha(self, alpha: float) -> None: ...
    def clear(self, color: bool = ..., depth: bool = ..., stencil: bool = ...) -> None: ...
    def clearColor(self) -> None: ...
    def clearDepth(self) -> None: ...
    def clearStencil(self) -> None: ...
    def setNodesHandler(self, nodesHandler: Any) -> None: ...
    def dispose(self) -> None: ...
    def renderBufferDirect(
        self,
        camera: Camera,
        scene: Scene,
        geometry: BufferGeometry,
        material: Material,
        object: Object3D,
        group: GeometryGroup | abc.Mapping[str, Any],
    ) -> None: ...
    def setAnimationLoop(self, callback: Callable[[float], Any] | None) -> None: ...
    def compile(self, scene: Object3D, camera: Camera, targetScene: Scene | None = ...) -> Any: ...
    def compileAsync(
        self, scene: Object3D, camera: Camera, targetScene: Scene | None = ...
    ) -> dom.Promise[Object3D]: ...
    def render(self, scene: Object3D, camera: Camera) -> None: ...
    def getActiveCubeFace(self) -> float: ...
    def getActiveMipmapLevel(self) -> float: ...
    def getRenderTarget(self) -> WebGLRenderTarget | None: ...
    def setRenderTarget(
        self, renderTarget: WebGLRenderTarget | None, activeCubeFace: float = ..., activeMipmapLevel: float = ...
    ) -> None: ...
    def readRenderTargetPixels(
        self,
        renderTarget: WebGLRenderTarget,
        x: float,
        y: float,
        width: float,
        height: float,
        buffer: dom.TypedArray[Any],
        activeCubeFaceIndex: float = ...,
        textureIndex: float = ...,
    ) -> None: ...
    def readRenderTargetPixelsAsync(
        self,
        renderTarget: WebGLRenderTarget,
        x: float,
        y: float,
        width: float,
        height: float,
        buffer: dom.TypedArray[Any],
        activeCubeFaceIndex: float = ...,
        textureIndex: float = ...,
    ) -> dom.Promise[dom.TypedArray[float]]: ...
    def copyFramebufferToTexture(
        self, texture: Texture, position: Vector2 | _Vec2 | None = ..., level: float = ...
    ) -> None: ...
    def copyTextureToTexture(
        self,
        srcTexture: Texture,
        dstTexture: Texture,
        srcRegion: Box2 | Box3 | None = ...,
        dstPosition: Vector2 | Vector3 | _Vec2 | _Vec3 | None = ...,
        srcLevel: float = ...,
        dstLevel: float = ...,
    ) -> None: ...
    def initRenderTarget(self, target: WebGLRenderTarget) -> None: ...
    def initTexture(self, texture: Texture) -> None: ...
    def resetState(self) -> None: ...

@type_check_only
class WebGLShadowMap:
    enabled: bool
    autoUpdate: bool
    needsUpdate: bool
    type: Literal[0, 1, 2, 3]
    def render(self, shadowsArray: Sequence[Light], scene: Scene, camera: Camera) -> None: ...

@type_check_only
class WebGLUniforms: ...

class WebGLUtils:
    def __init__(self, gl: Any, extensions: WebGLExtensions) -> None: ...
    def convert(
        self,
        p: Literal[
            1009,
            1010,
            1011,
            1012,
            1013,
            1014,
            1015,
            1016,
            1017,
            1018,
            1020,
            1021,
            1022,
            1023,
            1026,
            1027,
            1028,
            1029,
            1030,
            1031,
            1032,
            1033,
            33776,
            33777,
            33778,
            33779,
            35840,
            35841,
            35842,
            35843,
            35899,
            35902,
            36196,
            36283,
            36284,
            36285,
            36286,
            36492,
            36494,
            36495,
            37488,
            37489,
            37490,
            37491,
            37492,
            37496,
            37808,
            37809,
            37810,
            37811,
            37812,
            37813,
            37814,
            37815,
            37816,
            37817,
            37818,
            37819,
            37820,
            37821,
        ],
        colorSpace: str = ...,
    ) -> float | None: ...

WebGPUCoordinateSystem: Final[Literal[2001]] = 2001

class WebXRController:
    def __init__(self) -> None: ...
    def getHandSpace(self) -> XRHandSpace: ...
    def getTargetRaySpace(self) -> XRTargetRaySpace: ...
    def getGripSpace(self) -> XRGripSpace: ...
    def dispatchEvent(self, event: _WebXRControllerDispatchEventEvent | abc.Mapping[str, Any]) -> Self: ...
    def connect(self, inputSource: Any) -> Self: ...
    def disconnect(self, inputSource: Any) -> Self: ...
    def update(self, inputSource: Any, frame: Any, referenceSpace: Any) -> Self: ...

@type_check_only
class WebXRManager(EventDispatcher):
    cameraAutoUpdate: bool
    enabled: bool
    isPresenting: bool
    def getController(self, index: float) -> XRTargetRaySpace: ...
    def getControllerGrip(self, index: float) -> XRGripSpace: ...
    def getHand(self, index: float) -> XRHandSpace: ...
    def setFramebufferScaleFactor(self, value: float) -> None: ...
    def setReferenceSpaceType(
        self, value: Literal["bounded-floor", "local-floor", "local", "unbounded", "viewer"]
    ) -> None: ...
    def getReferenceSpace(self) -> Any: ...
    def setReferenceSpace(self, value: Any) -> None: ...
    def getBaseLayer(self) -> Any: ...
    def getBinding(self) -> Any: ...
    def getFrame(self) -> Any: ...
    def getSession(self) -> Any: ...
    def setSession(self, value: Any) -> dom.Promise[None]: ...
    def getEnvironmentBlendMode(self) -> Literal["additive", "alpha-blend", "opaque"] | None: ...
    def getDepthTexture(self) -> ExternalTexture | None: ...
    def updateCamera(self, camera: PerspectiveCamera) -> None: ...
    def getCamera(self) -> Any: ...
    def getFoveation(self) -> float | None: ...
    def setFoveation(self, value: float) -> None: ...
    def hasDepthSensing(self) -> bool: ...
    def getDepthSensingMesh(self) -> Mesh | None: ...
    def getCameraTexture(self, xrCamera: PerspectiveCamera) -> ExternalTexture | None: ...
    def setAnimationLoop(self, callback: Callable[[float], Any] | None) -> None: ...
    def dispose(self) -> None: ...
    @overload
    def addEventListener(
        self, type: Literal["sessionstart", "sessionend"], listener: Callable[[Event], Any]
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["planeadded", "planeremoved", "planechanged", "planesdetected"],
        listener: Callable[[_XRTargetRaySpaceSelectEvent], Any],
    ) -> None: ...

class WireframeGeometry(BufferGeometry):
    def __init__(self, geometry: BufferGeometry | None = ...) -> None: ...
    @property
    def parameters(self) -> _WireframeGeometryParameters: ...
    def copy(self, source: WireframeGeometry) -> Self: ...

WrapAroundEnding: Final[Literal[2402]] = 2402
Wrapping: TypeAlias = Literal[1000, 1001, 1002]
XRControllerEventType: TypeAlias = Literal[
    "connected",
    "disconnected",
    "end",
    "frameratechange",
    "select",
    "selectend",
    "selectstart",
    "squeeze",
    "squeezeend",
    "squeezestart",
    "visibilitychange",
]

@type_check_only
class XRGripSpace(Group):
    hasLinearVelocity: bool
    @property
    def linearVelocity(self) -> Vector3: ...
    hasAngularVelocity: bool
    @property
    def angularVelocity(self) -> Vector3: ...

class XRHandInputState(Protocol):
    pinching: bool

@type_check_only
class XRHandSpace(Group):
    @property
    def joints(self) -> _XRHandSpaceJoints: ...
    @property
    def inputState(self) -> XRHandInputState: ...

@type_check_only
class XRJointSpace(Group):
    @property
    def jointRadius(self) -> float | None: ...

@type_check_only
class XRTargetRaySpace(Group):
    hasLinearVelocity: bool
    @property
    def linearVelocity(self) -> Vector3: ...
    hasAngularVelocity: bool
    @property
    def angularVelocity(self) -> Vector3: ...

ZeroCurvatureEnding: Final[Literal[2400]] = 2400
ZeroFactor: Final[Literal[200]] = 200
ZeroSlopeEnding: Final[Literal[2401]] = 2401
ZeroStencilOp: Final[Literal[0]] = 0

class _AnimationMixerFinishedEvent(Protocol):
    action: AnimationAction
    direction: float

class _AnimationMixerLoopEvent(Protocol):
    action: AnimationAction
    loopDelta: float

class _AnimationMixerStatsActions(Protocol):
    @property
    def total(self) -> float: ...
    @property
    def inUse(self) -> float: ...

class _BatchedMeshCustomSortListItem(Protocol):
    start: float
    count: int
    z: float

class _BoxGeometryParameters(Protocol):
    @property
    def width(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def depth(self) -> float: ...
    @property
    def widthSegments(self) -> int: ...
    @property
    def heightSegments(self) -> int: ...
    @property
    def depthSegments(self) -> int: ...

class _BufferAttributeUpdateRangesItem(Protocol):
    start: float
    count: int

class _BufferGeometryDrawRange(Protocol):
    start: float
    count: float

class _BufferGeometryMorphAttributes(Protocol):
    position: list[BufferAttribute | InterleavedBufferAttribute] | None
    normal: list[BufferAttribute | InterleavedBufferAttribute] | None
    color: list[BufferAttribute | InterleavedBufferAttribute] | None

class _Cache(Protocol):
    def add(self, key: str, file: Any) -> None: ...
    def get(self, key: str) -> Any: ...
    def remove(self, key: str) -> None: ...
    def clear(self) -> None: ...
    enabled: bool
    files: dom.Record[Any]

class _CapsuleGeometryParameters(Protocol):
    @property
    def radius(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def capSegments(self) -> float: ...
    @property
    def radialSegments(self) -> int: ...
    @property
    def heightSegments(self) -> int: ...

class _CircleGeometryParameters(Protocol):
    @property
    def radius(self) -> float: ...
    @property
    def segments(self) -> float: ...
    @property
    def thetaStart(self) -> float: ...
    @property
    def thetaLength(self) -> float: ...

class _ColorManagement(Protocol):
    enabled: bool
    workingColorSpace: str
    spaces: dom.Record[ColorSpaceDefinition]
    def convert(self, color: Color, sourceColorSpace: str, targetColorSpace: str) -> Color: ...
    def workingToColorSpace(self, color: Color, targetColorSpace: str) -> Color: ...
    def colorSpaceToWorking(self, color: Color, sourceColorSpace: str) -> Color: ...
    def getPrimaries(self, colorSpace: str) -> list[float]: ...
    def getTransfer(self, colorSpace: str) -> ColorSpaceTransfer: ...
    def getToneMappingMode(self, colorSpace: str) -> Literal["extended", "standard"]: ...
    def getLuminanceCoefficients(self, target: Vector3, colorSpace: str = ...) -> Vector3: ...
    def define(
        self,
        colorSpaces: abc.Mapping[str, ColorSpaceDefinition | abc.Mapping[str, Any]] | dom.Record[ColorSpaceDefinition],
    ) -> None: ...

class _ColorNAMES(Protocol):
    aliceblue: float
    antiquewhite: float
    aqua: float
    aquamarine: float
    azure: float
    beige: float
    bisque: float
    black: float
    blanchedalmond: float
    blue: float
    blueviolet: float
    brown: float
    burlywood: float
    cadetblue: float
    chartreuse: float
    chocolate: float
    coral: float
    cornflowerblue: float
    cornsilk: float
    crimson: float
    cyan: float
    darkblue: float
    darkcyan: float
    darkgoldenrod: float
    darkgray: float
    darkgreen: float
    darkgrey: float
    darkkhaki: float
    darkmagenta: float
    darkolivegreen: float
    darkorange: float
    darkorchid: float
    darkred: float
    darksalmon: float
    darkseagreen: float
    darkslateblue: float
    darkslategray: float
    darkslategrey: float
    darkturquoise: float
    darkviolet: float
    deeppink: float
    deepskyblue: float
    dimgray: float
    dimgrey: float
    dodgerblue: float
    firebrick: float
    floralwhite: float
    forestgreen: float
    fuchsia: float
    gainsboro: float
    ghostwhite: float
    gold: float
    goldenrod: float
    gray: float
    green: float
    greenyellow: float
    grey: float
    honeydew: float
    hotpink: float
    indianred: float
    indigo: float
    ivory: float
    khaki: float
    lavender: float
    lavenderblush: float
    lawngreen: float
    lemonchiffon: float
    lightblue: float
    lightcoral: float
    lightcyan: float
    lightgoldenrodyellow: float
    lightgray: float
    lightgreen: float
    lightgrey: float
    lightpink: float
    lightsalmon: float
    lightseagreen: float
    lightskyblue: float
    lightslategray: float
    lightslategrey: float
    lightsteelblue: float
    lightyellow: float
    lime: float
    limegreen: float
    linen: float
    magenta: float
    maroon: float
    mediumaquamarine: float
    mediumblue: float
    mediumorchid: float
    mediumpurple: float
    mediumseagreen: float
    mediumslateblue: float
    mediumspringgreen: float
    mediumturquoise: float
    mediumvioletred: float
    midnightblue: float
    mintcream: float
    mistyrose: float
    moccasin: float
    navajowhite: float
    navy: float
    oldlace: float
    olive: float
    olivedrab: float
    orange: float
    orangered: float
    orchid: float
    palegoldenrod: float
    palegreen: float
    paleturquoise: float
    palevioletred: float
    papayawhip: float
    peachpuff: float
    peru: float
    pink: float
    plum: float
    powderblue: float
    purple: float
    rebeccapurple: float
    red: float
    rosybrown: float
    royalblue: float
    saddlebrown: float
    salmon: float
    sandybrown: float
    seagreen: float
    seashell: float
    sienna: float
    silver: float
    skyblue: float
    slateblue: float
    slategray: float
    slategrey: float
    snow: float
    springgreen: float
    steelblue: float
    tan: float
    teal: float
    thistle: float
    tomato: float
    turquoise: float
    violet: float
    wheat: float
    white: float
    whitesmoke: float
    yellow: float
    yellowgreen: float

class _ColorSpaceDefinitionOutputColorSpaceConfig(Protocol):
    drawingBufferColorSpace: str
    toneMappingMode: Literal["extended", "standard"] | None

class _ColorSpaceDefinitionWorkingColorSpaceConfig(Protocol):
    unpackColorSpace: str

class _Compatibility(Protocol):
    TEXTURE_COMPARE: Literal["depthTextureCompare"]

class _ConeGeometryParameters(Protocol):
    @property
    def radius(self) -> float: ...
    @property
    def radiusTop(self) -> float: ...
    @property
    def radiusBottom(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def radialSegments(self) -> int: ...
    @property
    def heightSegments(self) -> int: ...
    @property
    def openEnded(self) -> bool: ...
    @property
    def thetaStart(self) -> float: ...
    @property
    def thetaLength(self) -> float: ...

class _ConeGeometryParameters_(Protocol):
    @property
    def radiusTop(self) -> float: ...
    @property
    def radiusBottom(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def radialSegments(self) -> int: ...
    @property
    def heightSegments(self) -> int: ...
    @property
    def openEnded(self) -> bool: ...
    @property
    def thetaStart(self) -> float: ...
    @property
    def thetaLength(self) -> float: ...

class _ControlsMouseButtons(Protocol):
    LEFT: int | None
    MIDDLE: int | None
    RIGHT: int | None

class _ControlsTouches(Protocol):
    ONE: int | None
    TWO: int | None

class _CubeCameraRendererXr(Protocol):
    enabled: bool

class _CurveComputeFrenetFrames(Protocol):
    tangents: list[Vector3]
    normals: list[Vector3]
    binormals: list[Vector3]

class _EdgesGeometryParameters(Protocol):
    @property
    def geometry(self) -> BufferGeometry | None: ...
    @property
    def thresholdAngle(self) -> float: ...

class _ExtrudeGeometryParameters(Protocol):
    @property
    def shapes(self) -> Shape | list[Shape]: ...
    @property
    def options(self) -> ExtrudeGeometryOptions: ...

class _ImageUtilsSRGBToLinear(Protocol):
    data: dom.Uint8ClampedArray
    width: float
    height: float

class _InterleavedBufferAttributeToJSON(Protocol):
    isInterleavedBufferAttribute: bool
    itemSize: int
    data: str
    offset: float
    normalized: bool

class _InterleavedBufferToJSON(Protocol):
    uuid: str
    buffer: str
    type: str
    stride: int

class _InterpolationSamplingMode(Protocol):
    NORMAL: Literal["normal"]
    CENTROID: Literal["centroid"]
    SAMPLE: Literal["sample"]
    FIRST: Literal["first"]
    EITHER: Literal["either"]

class _InterpolationSamplingType(Protocol):
    PERSPECTIVE: Literal["perspective"]
    LINEAR: Literal["linear"]
    FLAT: Literal["flat"]

class _LODLevelsItem(Protocol):
    object: Object3D
    distance: float
    hysteresis: float

class _LatheGeometryParameters(Protocol):
    @property
    def points(self) -> list[Vector2]: ...
    @property
    def segments(self) -> float: ...
    @property
    def phiStart(self) -> float: ...
    @property
    def phiLength(self) -> float: ...

class _LightShadowFilterNodeInputs(Protocol):
    depthTexture: Texture
    shadowCoord: Any
    shadow: LightShadow
    depthLayer: float

class _MathUtils(Protocol):
    DEG2RAD: float
    RAD2DEG: float
    def generateUUID(self) -> str: ...
    def clamp(self, value: float, min: float, max: float) -> float: ...
    def euclideanModulo(self, n: float, m: float) -> float: ...
    def mapLinear(self, x: float, a1: float, a2: float, b1: float, b2: float) -> float: ...
    def inverseLerp(self, x: float, y: float, value: float) -> float: ...
    def lerp(self, x: float, y: float, t: float) -> float: ...
    def damp(self, x: float, y: float, lambda_: float, dt: float) -> float: ...
    def pingpong(self, x: float, length: float = ...) -> float: ...
    def smoothstep(self, x: float, min: float, max: float) -> float: ...
    def smootherstep(self, x: float, min: float, max: float) -> float: ...
    def randInt(self, low: float, high: float) -> int: ...
    def randFloat(self, low: float, high: float) -> float: ...
    def randFloatSpread(self, range: float) -> float: ...
    def seededRandom(self, s: float = ...) -> float: ...
    def degToRad(self, degrees: float) -> float: ...
    def radToDeg(self, radians: float) -> float: ...
    def isPowerOfTwo(self, value: float) -> bool: ...
    def ceilPowerOfTwo(self, value: float) -> float: ...
    def floorPowerOfTwo(self, value: float) -> float: ...
    def setQuaternionFromProperEuler(
        self,
        q: Quaternion | _Quat,
        a: float,
        b: float,
        c: float,
        order: Literal["XYX", "XZX", "YXY", "YZY", "ZXZ", "ZYZ"],
    ) -> None: ...
    def normalize(self, value: float, array: dom.TypedArray[Any]) -> float: ...
    def denormalize(self, value: float, array: dom.TypedArray[Any]) -> float: ...

class _Object3DChildaddedEvent(Protocol):
    child: Object3D

class _ObjectLoaderRegisterGeometryGeometryClass(Protocol):
    def fromJSON(self, data: Any, shapes: abc.Mapping[str, Shape] | dom.Record[Shape]) -> BufferGeometry: ...

class _OrthographicCameraView(Protocol):
    enabled: bool
    fullWidth: float
    fullHeight: float
    offsetX: float
    offsetY: float
    width: float
    height: float

class _PlaneGeometryParameters(Protocol):
    @property
    def width(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def widthSegments(self) -> int: ...
    @property
    def heightSegments(self) -> int: ...

class _PolyhedronGeometryParameters(Protocol):
    @property
    def vertices(self) -> list[float]: ...
    @property
    def indices(self) -> list[float]: ...
    @property
    def radius(self) -> float: ...
    @property
    def detail(self) -> float: ...

class _Quat(Protocol):
    def _to_javascript(self) -> Quaternion: ...

class _RawShaderMaterialDefaultAttributeValues(Protocol):
    color: tuple[float, float, float]
    uv: tuple[float, float]
    uv1: tuple[float, float]

class _RawShaderMaterialExtensions(Protocol):
    clipCullDistance: bool
    multiDraw: bool

class _RaycasterParametersLine(Protocol):
    threshold: float

class _RenderObjectRefreshType(Protocol):
    NONE: Literal[0]
    SHARED: Literal[1]
    FULL: Literal[2]

class _RingGeometryParameters(Protocol):
    @property
    def innerRadius(self) -> float: ...
    @property
    def outerRadius(self) -> float: ...
    @property
    def thetaSegments(self) -> float: ...
    @property
    def phiSegments(self) -> float: ...
    @property
    def thetaStart(self) -> float: ...
    @property
    def thetaLength(self) -> float: ...

class _ShaderChunk(Protocol):
    alphahash_fragment: str
    alphahash_pars_fragment: str
    alphamap_fragment: str
    alphamap_pars_fragment: str
    alphatest_fragment: str
    alphatest_pars_fragment: str
    aomap_fragment: str
    aomap_pars_fragment: str
    batching_pars_vertex: str
    begin_vertex: str
    beginnormal_vertex: str
    bsdfs: str
    iridescence_fragment: str
    bumpmap_pars_fragment: str
    clipping_planes_fragment: str
    clipping_planes_pars_fragment: str
    clipping_planes_pars_vertex: str
    clipping_planes_vertex: str
    color_fragment: str
    color_pars_fragment: str
    color_pars_vertex: str
    color_vertex: str
    common: str
    defaultnormal_vertex: str
    displacementmap_pars_vertex: str
    displacementmap_vertex: str
    emissivemap_fragment: str
    emissivemap_pars_fragment: str
    colorspace_fragment: str
    colorspace_pars_fragment: str
    envmap_fragment: str
    envmap_common_pars_fragment: str
    envmap_pars_fragment: str
    envmap_pars_vertex: str
    envmap_physical_pars_fragment: str
    envmap_vertex: str
    fog_vertex: str
    fog_pars_vertex: str
    fog_fragment: str
    fog_pars_fragment: str
    gradientmap_pars_fragment: str
    lightmap_pars_fragment: str
    lights_lambert_fragment: str
    lights_lambert_pars_fragment: str
    lights_pars_begin: str
    lights_toon_fragment: str
    lights_toon_pars_fragment: str
    lights_phong_fragment: str
    lights_phong_pars_fragment: str
    lights_physical_fragment: str
    lights_physical_pars_fragment: str
    lights_fragment_begin: str
    lights_fragment_maps: str
    lights_fragment_end: str
    lightprobes_pars_fragment: str
    logdepthbuf_fragment: str
    logdepthbuf_pars_fragment: str
    logdepthbuf_pars_vertex: str
    logdepthbuf_vertex: str
    map_fragment: str
    map_pars_fragment: str
    map_particle_fragment: str
    map_particle_pars_fragment: str
    metalnessmap_fragment: str
    metalnessmap_pars_fragment: str
    morphcolor_vertex: str
    morphnormal_vertex: str
    morphtarget_pars_vertex: str
    morphtarget_vertex: str
    normal_fragment_begin: str
    normal_fragment_maps: str
    normal_pars_fragment: str
    normal_pars_vertex: str
    normal_vertex: str
    normalmap_pars_fragment: str
    clearcoat_normal_fragment_begin: str
    clearcoat_normal_fragment_maps: str
    clearcoat_pars_fragment: str
    iridescence_pars_fragment: str
    opaque_fragment: str
    packing: str
    premultiplied_alpha_fragment: str
    project_vertex: str
    dithering_fragment: str
    dithering_pars_fragment: str
    roughnessmap_fragment: str
    roughnessmap_pars_fragment: str
    shadowmap_pars_fragment: str
    shadowmap_pars_vertex: str
    shadowmap_vertex: str
    shadowmask_pars_fragment: str
    skinbase_vertex: str
    skinning_pars_vertex: str
    skinning_vertex: str
    skinnormal_vertex: str
    specularmap_fragment: str
    specularmap_pars_fragment: str
    tonemapping_fragment: str
    tonemapping_pars_fragment: str
    transmission_fragment: str
    transmission_pars_fragment: str
    uv_pars_fragment: str
    uv_pars_vertex: str
    uv_vertex: str
    worldpos_vertex: str
    background_vert: str
    background_frag: str
    backgroundCube_vert: str
    backgroundCube_frag: str
    cube_vert: str
    cube_frag: str
    depth_vert: str
    depth_frag: str
    distanceRGBA_vert: str
    distanceRGBA_frag: str
    equirect_vert: str
    equirect_frag: str
    linedashed_vert: str
    linedashed_frag: str
    meshbasic_vert: str
    meshbasic_frag: str
    meshlambert_vert: str
    meshlambert_frag: str
    meshmatcap_vert: str
    meshmatcap_frag: str
    meshnormal_vert: str
    meshnormal_frag: str
    meshphong_vert: str
    meshphong_frag: str
    meshphysical_vert: str
    meshphysical_frag: str
    meshtoon_vert: str
    meshtoon_frag: str
    points_vert: str
    points_frag: str
    shadow_vert: str
    shadow_frag: str
    sprite_vert: str
    sprite_frag: str

class _ShapeExtractPoints(Protocol):
    shape: list[Vector2]
    holes: list[list[Vector2]]

class _ShapeGeometryParameters(Protocol):
    @property
    def shapes(self) -> Shape | list[Shape]: ...
    @property
    def curveSegments(self) -> float: ...

class _SphereGeometryParameters(Protocol):
    @property
    def radius(self) -> float: ...
    @property
    def widthSegments(self) -> int: ...
    @property
    def heightSegments(self) -> int: ...
    @property
    def phiStart(self) -> float: ...
    @property
    def phiLength(self) -> float: ...
    @property
    def thetaStart(self) -> float: ...
    @property
    def thetaLength(self) -> float: ...

class _TimestampQuery(Protocol):
    COMPUTE: Literal["compute"]
    RENDER: Literal["render"]

class _TorusGeometryParameters(Protocol):
    @property
    def radius(self) -> float: ...
    @property
    def tube(self) -> float: ...
    @property
    def radialSegments(self) -> int: ...
    @property
    def tubularSegments(self) -> int: ...
    @property
    def arc(self) -> float: ...
    @property
    def thetaStart(self) -> float: ...
    @property
    def thetaLength(self) -> float: ...

class _TorusKnotGeometryParameters(Protocol):
    @property
    def radius(self) -> float: ...
    @property
    def tube(self) -> float: ...
    @property
    def tubularSegments(self) -> int: ...
    @property
    def radialSegments(self) -> int: ...
    @property
    def p(self) -> float: ...
    @property
    def q(self) -> float: ...

class _TubeGeometryParameters(Protocol):
    @property
    def path(self) -> Curve[Vector3]: ...
    @property
    def tubularSegments(self) -> int: ...
    @property
    def radius(self) -> float: ...
    @property
    def radialSegments(self) -> int: ...
    @property
    def closed(self) -> bool: ...

class _UniformsLib(Protocol):
    common: _UniformsLibCommon
    specularmap: _UniformsLibSpecularmap
    envmap: _UniformsLibEnvmap
    aomap: _UniformsLibAomap
    lightmap: _UniformsLibLightmap
    bumpmap: _UniformsLibBumpmap
    normalmap: _UniformsLibNormalmap
    displacementmap: _UniformsLibDisplacementmap
    emissivemap: _UniformsLibEmissivemap
    metalnessmap: _UniformsLibMetalnessmap
    roughnessmap: _UniformsLibRoughnessmap
    gradientmap: _UniformsLibGradientmap
    fog: _UniformsLibFog
    lights: _UniformsLibLights
    points: _UniformsLibPoints
    sprite: _UniformsLibSprite

class _UniformsLibAomap(Protocol):
    aoMap: IUniform
    aoMapIntensity: IUniform
    aoMapTransform: IUniform

class _UniformsLibBumpmap(Protocol):
    bumpMap: IUniform
    bumpMapTransform: IUniform
    bumpScale: IUniform

class _UniformsLibCommon(Protocol):
    diffuse: IUniform
    opacity: IUniform
    map: IUniform
    mapTransform: IUniform
    alphaMap: IUniform
    alphaMapTransform: IUniform
    alphaTest: IUniform

class _UniformsLibDisplacementmap(Protocol):
    displacementMap: IUniform
    displacementMapTransform: IUniform
    displacementScale: IUniform
    displacementBias: IUniform

class _UniformsLibEmissivemap(Protocol):
    emissiveMap: IUniform
    emissiveMapTransform: IUniform

class _UniformsLibEnvmap(Protocol):
    envMap: IUniform
    envMapRotation: IUniform
    reflectivity: IUniform
    ior: IUniform
    refractRatio: IUniform

class _UniformsLibFog(Protocol):
    fogDensity: IUniform
    fogNear: IUniform
    fogFar: IUniform
    fogColor: IUniform

class _UniformsLibGradientmap(Protocol):
    gradientMap: IUniform

class _UniformsLibLightmap(Protocol):
    lightMap: IUniform
    lightMapIntensity: IUniform
    lightMapTransform: IUniform

class _UniformsLibLights(Protocol):
    ambientLightColor: IUniform
    sunLights: _UniformsLibLightsSunLights
    sunLightShadows: _UniformsLibLightsSunLights
    sunShadowMatrix: IUniform
    sunShadowCascade: IUniform
    directionalLights: _UniformsLibLightsSunLights
    directionalLightShadows: _UniformsLibLightsSunLights
    directionalShadowMatrix: IUniform
    spotLights: _UniformsLibLightsSunLights
    spotLightShadows: _UniformsLibLightsSunLights
    spotLightMap: IUniform
    spotLightMatrix: IUniform
    pointLights: _UniformsLibLightsSunLights
    pointLightShadows: _UniformsLibLightsSunLights
    pointShadowMatrix: IUniform
    hemisphereLights: _UniformsLibLightsSunLights
    rectAreaLights: _UniformsLibLightsSunLights
    ltc_1: IUniform
    ltc_2: IUniform
    probesSH: IUniform
    probesMin: IUniform
    probesMax: IUniform
    probesResolution: IUniform
    probesIntensity: IUniform

class _UniformsLibLightsSunLights(Protocol):
    value: list[Any]
    properties: Any

class _UniformsLibMetalnessmap(Protocol):
    metalnessMap: IUniform
    metalnessMapTransform: IUniform

class _UniformsLibNormalmap(Protocol):
    normalMap: IUniform
    normalMapTransform: IUniform
    normalScale: IUniform

class _UniformsLibPoints(Protocol):
    diffuse: IUniform
    opacity: IUniform
    size: IUniform
    scale: IUniform
    map: IUniform
    alphaMap: IUniform
    alphaTest: IUniform
    uvTransform: IUniform

class _UniformsLibRoughnessmap(Protocol):
    roughnessMap: IUniform
    roughnessMapTransform: IUniform

class _UniformsLibSpecularmap(Protocol):
    specularMap: IUniform
    specularMapTransform: IUniform

class _UniformsLibSprite(Protocol):
    diffuse: IUniform
    opacity: IUniform
    center: IUniform
    rotation: IUniform
    map: IUniform
    mapTransform: IUniform
    alphaMap: IUniform
    alphaTest: IUniform

class _UniformsUtils(Protocol):
    def clone(
        self, uniformsSrc: abc.Mapping[str, IUniform | abc.Mapping[str, Any]] | dom.Record[IUniform]
    ) -> dom.Record[IUniform]: ...
    def merge(
        self, uniforms: Sequence[abc.Mapping[str, IUniform | abc.Mapping[str, Any]] | dom.Record[IUniform]]
    ) -> dom.Record[IUniform]: ...

class _Vec2(Protocol):
    def _to_javascript(self) -> Vector2: ...

class _Vec3(Protocol):
    def _to_javascript(self) -> Vector3: ...

class _WebGLDebugDiagnostics(Protocol):
    keywords: bool

class _WebGLInfoMemory(Protocol):
    geometries: int
    textures: int

class _WebGLInfoRender(Protocol):
    calls: int
    frame: int
    lines: int
    points: int
    triangles: int

class _WebXRControllerDispatchEventEvent(Protocol):
    type: XRControllerEventType
    data: Any

class _WireframeGeometryParameters(Protocol):
    @property
    def geometry(self) -> BufferGeometry | None: ...

class _XRGripSpaceGripUpdatedEvent(Protocol):
    data: Any
    target: WebXRController

class _XRHandSpaceJoints(Protocol):
    wrist: XRJointSpace | None

class _XRTargetRaySpacePinchendEvent(Protocol):
    handedness: Literal["left", "none", "right"]
    target: WebXRController

class _XRTargetRaySpaceSelectEvent(Protocol):
    data: Any

_the_Composite = Composite
_the_UVGenerator = UVGenerator

def createCanvasElement() -> dom.HTMLCanvasElement: ...
def error(*params: Any) -> None: ...
def getConsoleFunction() -> Callable[..., Any]: ...
def log(*params: Any) -> None: ...
def setConsoleFunction(fn: Callable[..., Any]) -> None: ...
def warn(*params: Any) -> None: ...
def warnOnce(*params: Any) -> None: ...
