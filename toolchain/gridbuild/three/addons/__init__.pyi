# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Literal, Protocol, Self

from typing_extensions import TypeVar

from gridbuild import dom, three
from gridbuild.three.addons import BufferGeometryUtils as BufferGeometryUtils
from gridbuild.three.addons import SkeletonUtils as SkeletonUtils

__js_exports__: Literal[
    "CSS2DObject = three/addons/renderers/CSS2DRenderer.js:CSS2DObject",
    "CSS2DRenderer = three/addons/renderers/CSS2DRenderer.js:CSS2DRenderer",
    "Capsule = three/addons/math/Capsule.js:Capsule",
    "EffectComposer = three/addons/postprocessing/EffectComposer.js:EffectComposer",
    "FXAAPass = three/addons/postprocessing/FXAAPass.js:FXAAPass",
    "Font = three/addons/loaders/FontLoader.js:Font",
    "FontLoader = three/addons/loaders/FontLoader.js:FontLoader",
    "FullScreenQuad = three/addons/postprocessing/Pass.js:FullScreenQuad",
    "GLTFLoader = three/addons/loaders/GLTFLoader.js:GLTFLoader",
    "ImprovedNoise = three/addons/math/ImprovedNoise.js:ImprovedNoise",
    "MapControls = three/addons/controls/MapControls.js:MapControls",
    "OBJLoader = three/addons/loaders/OBJLoader.js:OBJLoader",
    "Octree = three/addons/math/Octree.js:Octree",
    "OrbitControls = three/addons/controls/OrbitControls.js:OrbitControls",
    "OutlinePass = three/addons/postprocessing/OutlinePass.js:OutlinePass",
    "OutputPass = three/addons/postprocessing/OutputPass.js:OutputPass",
    "Pass = three/addons/postprocessing/Pass.js:Pass",
    "PointerLockControls = three/addons/controls/PointerLockControls.js:PointerLockControls",
    "RenderPass = three/addons/postprocessing/RenderPass.js:RenderPass",
    "RoomEnvironment = three/addons/environments/RoomEnvironment.js:RoomEnvironment",
    "RoundedBoxGeometry = three/addons/geometries/RoundedBoxGeometry.js:RoundedBoxGeometry",
    "ShaderPass = three/addons/postprocessing/ShaderPass.js:ShaderPass",
    "Sky = three/addons/objects/Sky.js:Sky",
    "TextGeometry = three/addons/geometries/TextGeometry.js:TextGeometry",
    "UnrealBloomPass = three/addons/postprocessing/UnrealBloomPass.js:UnrealBloomPass",
]

_TCamera = TypeVar("_TCamera", bound=three.Camera, default=three.Camera, covariant=True)

class CSS2DObject(three.Object3D):
    def __init__(self, element: dom.HTMLElement) -> None: ...
    element: dom.HTMLElement
    @property
    def center(self) -> three.Vector2: ...
    @center.setter
    def center(self, value: three.Vector2 | abc.Iterable[float]) -> None: ...
    rotation2D: float
    onBeforeRender: Callable[[Any, three.Scene, three.Camera], Any]
    onAfterRender: Callable[[Any, three.Scene, three.Camera], Any]

class CSS2DRenderer:
    def __init__(self, *, element: dom.HTMLElement = ...) -> None: ...
    domElement: dom.HTMLElement
    sortObjects: bool
    def getSize(self) -> _CSS2DRendererGetSize: ...
    def render(self, scene: three.Scene, camera: three.Camera) -> None: ...
    def setSize(self, width: float, height: float) -> None: ...

class Capsule:
    def __init__(
        self, start: three.Vector3 | three._Vec3 = ..., end: three.Vector3 | three._Vec3 = ..., radius: float = ...
    ) -> None: ...
    @property
    def start(self) -> three.Vector3: ...
    @start.setter
    def start(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def end(self) -> three.Vector3: ...
    @end.setter
    def end(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    radius: float
    def set(self, start: three.Vector3 | three._Vec3, end: three.Vector3 | three._Vec3, radius: float) -> Self: ...
    def clone(self) -> Capsule: ...
    def copy(self, capsule: Capsule) -> Self: ...
    def getCenter(self, target: three.Vector3) -> three.Vector3: ...
    def translate(self, v: three.Vector3 | three._Vec3) -> Self: ...
    def intersectsBox(self, box: three.Box3) -> bool: ...

class EffectComposer:
    def __init__(self, renderer: three.WebGLRenderer, renderTarget: three.WebGLRenderTarget = ...) -> None: ...
    renderer: three.WebGLRenderer
    renderTarget1: three.WebGLRenderTarget
    renderTarget2: three.WebGLRenderTarget
    writeBuffer: three.WebGLRenderTarget
    readBuffer: three.WebGLRenderTarget
    renderToScreen: bool
    passes: list[Pass]
    copyPass: ShaderPass
    timer: three.Timer
    def swapBuffers(self) -> None: ...
    def addPass(self, pass_: Pass) -> None: ...
    def insertPass(self, pass_: Pass, index: float) -> None: ...
    def removePass(self, pass_: Pass) -> None: ...
    def isLastEnabledPass(self, passIndex: float) -> bool: ...
    def render(self, deltaTime: float = ...) -> None: ...
    def reset(self, renderTarget: three.WebGLRenderTarget = ...) -> None: ...
    def setSize(self, width: float, height: float) -> None: ...
    def setPixelRatio(self, pixelRatio: float) -> None: ...
    def dispose(self) -> None: ...

class FXAAPass(ShaderPass):
    def __init__(self) -> None: ...

class Font:
    def __init__(self, data: FontData | abc.Mapping[str, Any]) -> None: ...
    @property
    def isFont(self) -> bool: ...
    type: str
    data: FontData
    def generateShapes(
        self, text: str, size: float = ..., direction: Literal["ltr", "rtl", "tb"] = ...
    ) -> list[three.Shape]: ...

class FontData(Protocol):
    glyphs: dom.Record[_FontDataGlyphsItem]
    familyName: str
    ascender: float
    descender: float
    underlinePosition: float
    underlineThickness: float
    boundingBox: _FontDataBoundingBox
    resolution: float
    original_font_information: dom.Record[str]

class FontLoader(three.Loader[Font]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def load(
        self,
        url: str,
        onLoad: Callable[[Font], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> None: ...
    def parse(self, json: FontData | abc.Mapping[str, Any]) -> Font: ...

class FullScreenQuad:
    def __init__(self, material: three.Material = ...) -> None: ...
    def render(self, renderer: three.WebGLRenderer) -> None: ...
    def dispose(self) -> None: ...
    material: three.Material

class GLTF(Protocol):
    animations: list[three.AnimationClip]
    scene: three.Group
    scenes: list[three.Group]
    cameras: list[three.Camera]
    asset: _GLTFAsset
    parser: Any
    userData: dom.Record[Any]

class GLTFLoader(three.Loader[GLTF]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    dracoLoader: Any
    ktx2Loader: Any
    meshoptDecoder: _GLTFLoaderMeshoptDecoder | None
    def setDRACOLoader(self, dracoLoader: Any) -> Self: ...
    def setKTX2Loader(self, ktx2Loader: Any) -> Self: ...
    def setMeshoptDecoder(self, meshoptDecoder: _GLTFLoaderMeshoptDecoder | abc.Mapping[str, Any] | None) -> Self: ...
    def register(self, callback: Callable[[Any], Any]) -> Self: ...
    def unregister(self, callback: Callable[[Any], Any]) -> Self: ...
    def parse(
        self, data: dom.ArrayBuffer | str, path: str, onLoad: Callable[[GLTF], Any], onError: Callable[[Any], Any] = ...
    ) -> None: ...
    def parseAsync(self, data: dom.ArrayBuffer | str, path: str) -> dom.Promise[GLTF]: ...

class ImprovedNoise:
    def __init__(self) -> None: ...
    def noise(self, x: float, y: float, z: float) -> float: ...

class MapControls(OrbitControls):
    def __init__(self, object: three.Camera, domElement: dom.HTMLElement = ...) -> None: ...

class OBJLoader(three.Loader[three.Group]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    materials: Any
    def parse(self, data: str) -> three.Group: ...
    def setMaterials(self, materials: Any) -> Self: ...

class Octree:
    def __init__(self, box: three.Box3 = ...) -> None: ...
    @property
    def box(self) -> three.Box3 | None: ...
    @box.setter
    def box(self, value: three.Box3) -> None: ...
    bounds: three.Box3
    layers: three.Layers
    trianglesPerLeaf: float
    maxLevel: float
    subTrees: list[Octree]
    triangles: list[three.Triangle]
    def addTriangle(self, triangle: three.Triangle) -> Self: ...
    def calcBox(self) -> Self: ...
    def split(self, level: float) -> Self: ...
    def build(self) -> Self: ...
    def getRayTriangles(self, ray: three.Ray, triangles: Sequence[three.Triangle]) -> list[three.Triangle]: ...
    def triangleCapsuleIntersect(
        self, capsule: Capsule, triangle: three.Triangle
    ) -> OctreeTriangleIntersection | bool: ...
    def triangleBoxIntersect(self, box: three.Box3, triangle: three.Triangle) -> OctreeTriangleIntersection | bool: ...
    def triangleSphereIntersect(
        self, sphere: three.Sphere, triangle: three.Triangle
    ) -> OctreeTriangleIntersection | bool: ...
    def getSphereTriangles(self, sphere: three.Sphere, triangles: Sequence[three.Triangle]) -> None: ...
    def getBoxTriangles(self, box: three.Box3, triangles: Sequence[three.Triangle]) -> None: ...
    def getCapsuleTriangles(self, capsule: Capsule, triangles: Sequence[three.Triangle]) -> None: ...
    def boxIntersect(self, box: three.Box3) -> OctreeIntersection | bool: ...
    def sphereIntersect(self, sphere: three.Sphere) -> OctreeIntersection | bool: ...
    def capsuleIntersect(self, capsule: Capsule) -> OctreeIntersection | bool: ...
    def rayIntersect(self, ray: three.Ray) -> OctreeRayIntersection | bool: ...
    def fromGraphNode(self, group: three.Object3D) -> Self: ...
    def clear(self) -> Self: ...

class OctreeIntersection(Protocol):
    normal: three.Vector3
    depth: float

class OctreeRayIntersection(Protocol):
    distance: float
    triangle: three.Triangle
    position: three.Vector3

class OctreeTriangleIntersection(Protocol):
    normal: three.Vector3
    point: three.Vector3
    depth: float

class OrbitControls(three.Controls, Generic[_TCamera]):
    def __init__(self, object: _TCamera, domElement: dom.HTMLElement | None = ...) -> None: ...
    @property
    def target(self) -> three.Vector3: ...
    @target.setter
    def target(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def cursor(self) -> three.Vector3: ...
    @cursor.setter
    def cursor(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    minDistance: float
    maxDistance: float
    minZoom: float
    maxZoom: float
    minTargetRadius: float
    maxTargetRadius: float
    minPolarAngle: float
    maxPolarAngle: float
    minAzimuthAngle: float
    maxAzimuthAngle: float
    enableDamping: bool
    dampingFactor: float
    enableZoom: bool
    zoomSpeed: float
    enableRotate: bool
    rotateSpeed: float
    keyRotateSpeed: float
    enablePan: bool
    panSpeed: float
    screenSpacePanning: bool
    keyPanSpeed: float
    zoomToCursor: bool
    autoRotate: bool
    autoRotateSpeed: float
    keys: _OrbitControlsKeys
    @property
    def target0(self) -> three.Vector3: ...
    @target0.setter
    def target0(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def position0(self) -> three.Vector3: ...
    @position0.setter
    def position0(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    zoom0: float
    cursorStyle: Literal["", "grab"]
    def getPolarAngle(self) -> float: ...
    def getAzimuthalAngle(self) -> float: ...
    def getDistance(self) -> float: ...
    def listenToKeyEvents(self, domElement: dom.HTMLElement | dom.Window) -> None: ...
    def stopListenToKeyEvents(self) -> None: ...
    def saveState(self) -> None: ...
    def reset(self) -> None: ...
    def pan(self, deltaX: float, deltaY: float) -> None: ...
    def dollyIn(self, dollyScale: float) -> None: ...
    def dollyOut(self, dollyScale: float) -> None: ...
    def rotateLeft(self, angle: float) -> None: ...
    def rotateUp(self, angle: float) -> None: ...
    def update(self, deltaTime: float | None = ...) -> bool: ...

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

class OutputPass(Pass):
    def __init__(self) -> None: ...
    @property
    def isOutputPass(self) -> bool: ...
    uniforms: dom.Record[three.IUniform]
    material: three.RawShaderMaterial

class Pass:
    def __init__(self) -> None: ...
    isPass: bool
    enabled: bool
    needsSwap: bool
    clear: bool
    renderToScreen: bool
    def setSize(self, width: float, height: float) -> None: ...
    def render(
        self,
        renderer: three.WebGLRenderer,
        writeBuffer: three.WebGLRenderTarget,
        readBuffer: three.WebGLRenderTarget,
        deltaTime: float,
        maskActive: bool,
    ) -> None: ...
    def dispose(self) -> None: ...

class PointerLockControls(three.Controls):
    def __init__(self, camera: three.Camera, domElement: dom.HTMLElement | None = ...) -> None: ...
    isLocked: bool
    minPolarAngle: float
    maxPolarAngle: float
    pointerSpeed: float
    def getDirection(self, v: three.Vector3 | three._Vec3) -> three.Vector3: ...
    def moveForward(self, distance: float) -> None: ...
    def moveRight(self, distance: float) -> None: ...
    def lock(self, unadjustedMovement: bool = ...) -> None: ...
    def unlock(self) -> None: ...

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

class RoomEnvironment(three.Scene):
    def __init__(self) -> None: ...

class RoundedBoxGeometry(three.BoxGeometry):
    def __init__(
        self, width: float = ..., height: float = ..., depth: float = ..., segments: float = ..., radius: float = ...
    ) -> None: ...

class ShaderPass(Pass):
    def __init__(self, shader: Any, textureID: str = ...) -> None: ...
    textureID: str
    uniforms: dom.Record[_ShaderPassUniformsItem]
    material: three.ShaderMaterial

class Sky(three.Mesh):
    def __init__(self) -> None: ...
    SkyShader: ClassVar[Any]
    geometry: three.BoxGeometry
    material: three.ShaderMaterial

class TextGeometry(three.ExtrudeGeometry):
    def __init__(
        self,
        text: str,
        *,
        font: Font = ...,
        size: float = ...,
        depth: float = ...,
        bevelEnabled: bool = ...,
        bevelThickness: float = ...,
        bevelSize: float = ...,
        direction: Literal["ltr", "rtl", "tb"] = ...,
        curveSegments: float = ...,
        steps: float = ...,
        bevelOffset: float = ...,
        bevelSegments: float = ...,
        extrudePath: three.Curve[three.Vector3] = ...,
        UVGenerator: abc.Mapping[str, Any] | three.UVGenerator = ...,
    ) -> None: ...
    @property
    def parameters(self) -> _TextGeometryParameters: ...

class TextGeometryParameters(Protocol):
    font: Font
    size: float | None
    depth: float | None
    bevelEnabled: bool | None
    bevelThickness: float | None
    bevelSize: float | None
    direction: Literal["ltr", "rtl", "tb"] | None
    curveSegments: float | None
    steps: float | None
    bevelOffset: float | None
    bevelSegments: float | None
    extrudePath: three.Curve[three.Vector3] | None
    UVGenerator: three.UVGenerator | None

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

class _CSS2DRendererGetSize(Protocol):
    width: float
    height: float

class _FontDataBoundingBox(Protocol):
    yMin: float
    xMin: float
    yMax: float
    xMax: float

class _FontDataGlyphsItem(Protocol):
    ha: float
    x_min: float
    x_max: float
    o: str | None

class _GLTFAsset(Protocol):
    copyright: str | None
    generator: str | None
    version: str | None
    minVersion: str | None
    extensions: Any
    extras: Any

class _GLTFLoaderMeshoptDecoder(Protocol):
    supported: bool
    ready: dom.Promise[None]
    def decodeVertexBuffer(
        self, target: dom.Uint8Array, count: float, size: float, source: dom.Uint8Array, filter: str = ...
    ) -> None: ...
    def decodeIndexBuffer(self, target: dom.Uint8Array, count: float, size: float, source: dom.Uint8Array) -> None: ...
    def decodeIndexSequence(
        self, target: dom.Uint8Array, count: float, size: float, source: dom.Uint8Array
    ) -> None: ...
    def decodeGltfBuffer(
        self, target: dom.Uint8Array, count: float, size: float, source: dom.Uint8Array, mode: str, filter: str = ...
    ) -> None: ...
    def useWorkers(self, count: float) -> None: ...
    def decodeGltfBufferAsync(
        self, count: float, size: float, source: dom.Uint8Array, mode: str, filter: str = ...
    ) -> dom.Promise[dom.Uint8Array]: ...

class _OrbitControlsKeys(Protocol):
    LEFT: str
    UP: str
    RIGHT: str
    BOTTOM: str

class _OrbitControlsMouseButtons(Protocol):
    LEFT: int | None
    MIDDLE: int | None
    RIGHT: int | None

class _OrbitControlsTouches(Protocol):
    ONE: int | None
    TWO: int | None

class _RoomEnvironmentChildaddedEvent(Protocol):
    child: three.Object3D

class _ShaderPassUniformsItem(Protocol):
    value: Any

class _TextGeometryParameters(Protocol):
    @property
    def shapes(self) -> list[three.Shape] | three.Shape: ...
    @property
    def options(self) -> TextGeometryParameters: ...

class _TextGeometryParameters_(Protocol):
    @property
    def shapes(self) -> list[three.Shape] | three.Shape: ...
    @property
    def options(self) -> three.ExtrudeGeometryOptions: ...
