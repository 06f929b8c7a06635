# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Sequence
from typing import Any, Literal, Protocol, Self, overload, type_check_only

from gridbuild import dom, three
from gridbuild.three.addons import MapControls as MapControls
from gridbuild.three.addons import OrbitControls as OrbitControls
from gridbuild.three.addons import PointerLockControls as PointerLockControls

__js_exports__: Literal[
    "ArcballControls = three/addons/controls/ArcballControls.js:ArcballControls",
    "DragControls = three/addons/controls/DragControls.js:DragControls",
    "FirstPersonControls = three/addons/controls/FirstPersonControls.js:FirstPersonControls",
    "FlyControls = three/addons/controls/FlyControls.js:FlyControls",
    "TrackballControls = three/addons/controls/TrackballControls.js:TrackballControls",
    "TransformControls = three/addons/controls/TransformControls.js:TransformControls",
    "TransformControlsGizmo = three/addons/controls/TransformControls.js:TransformControlsGizmo",
    "TransformControlsPlane = three/addons/controls/TransformControls.js:TransformControlsPlane",
]

class ArcballControls(three.Controls):
    def __init__(
        self, camera: three.Camera, domElement: dom.HTMLElement | None = ..., scene: three.Scene | None = ...
    ) -> None: ...
    scene: three.Scene | None
    radiusFactor: float
    focusAnimationTime: float
    adjustNearFar: bool
    scaleFactor: float
    dampingFactor: float
    wMax: float
    enableAnimations: bool
    enableFocus: bool
    enableGrid: bool
    cursorZoom: bool
    rotateSpeed: float
    enablePan: bool
    enableRotate: bool
    enableZoom: bool
    minDistance: float
    maxDistance: float
    minZoom: float
    maxZoom: float
    def setMouseAction(
        self,
        operation: Literal["FOV", "PAN", "ROTATE", "ZOOM"],
        mouse: Literal["WHEEL", 0, 1, 2],
        key: Literal["CTRL", "SHIFT"] | None = ...,
    ) -> bool: ...
    def unsetMouseAction(
        self, mouse: Literal["WHEEL", 0, 1, 2], key: Literal["CTRL", "SHIFT"] | None = ...
    ) -> bool: ...
    def activateGizmos(self, isActive: bool) -> None: ...
    def setCamera(self, camera: three.Camera) -> None: ...
    def setGizmosVisible(self, value: bool) -> None: ...
    def setTbRadius(self, value: float) -> None: ...
    def reset(self) -> None: ...
    def copyState(self) -> None: ...
    def pasteState(self) -> None: ...
    def saveState(self) -> None: ...
    def getRaycaster(self) -> three.Raycaster: ...
    def update(self) -> None: ...

class DragControls(three.Controls):
    def __init__(
        self, objects: Sequence[three.Object3D], camera: three.Camera, domElement: dom.HTMLElement | None = ...
    ) -> None: ...
    objects: list[three.Object3D]
    recursive: bool
    transformGroup: bool
    rotateSpeed: float
    raycaster: three.Raycaster
    touches: _DragControlsTouches

class FirstPersonControls(three.Controls):
    def __init__(self, object: three.Camera, domElement: dom.HTMLElement = ...) -> None: ...
    movementSpeed: float
    lookSpeed: float
    dampingFactor: float
    lookVertical: bool
    autoForward: bool
    heightSpeed: bool
    heightCoef: float
    heightMin: float
    heightMax: float
    constrainVertical: bool
    verticalMin: float
    verticalMax: float
    mouseDragOn: bool
    @overload
    def lookAt(self, vector: three.Vector3 | three._Vec3) -> Self: ...
    @overload
    def lookAt(self, x: float, y: float, z: float) -> Self: ...
    def handleResize(self) -> None: ...

class FlyControls(three.Controls):
    def __init__(self, object: three.Camera, domElement: dom.HTMLElement | None = ...) -> None: ...
    movementSpeed: float
    rollSpeed: float
    dragToLook: bool
    autoForward: bool

class TrackballControls(three.Controls):
    def __init__(self, camera: three.Camera, domElement: dom.HTMLElement | None = ...) -> None: ...
    screen: _TrackballControlsScreen
    rotateSpeed: float
    zoomSpeed: float
    panSpeed: float
    rollSpeed: float
    noRotate: bool
    noZoom: bool
    noPan: bool
    multiTouchRoll: bool
    staticMoving: bool
    dynamicDampingFactor: float
    minDistance: float
    maxDistance: float
    minZoom: float
    maxZoom: float
    keys: tuple[str, str, str]
    @property
    def target(self) -> three.Vector3: ...
    @target.setter
    def target(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    def handleResize(self) -> None: ...
    def update(self) -> None: ...
    def reset(self) -> None: ...

class TransformControls(three.Controls):
    def __init__(self, camera: three.Camera, domElement: dom.HTMLElement | None = ...) -> None: ...
    camera: three.Camera
    axis: Literal["E", "X", "XY", "XYZ", "XYZE", "XZ", "Y", "YZ", "Z"] | None
    mode: Literal["rotate", "scale", "translate"]
    translationSnap: float | None
    rotationSnap: float | None
    scaleSnap: float | None
    space: Literal["local", "world"]
    size: float
    viewport: three.Vector4 | None
    dragging: bool
    showX: bool
    showY: bool
    showZ: bool
    showXY: bool
    showYZ: bool
    showXZ: bool
    showXYZE: bool
    showE: bool
    minx: float
    maxX: float
    minY: float
    maxY: float
    minZ: float
    maxZ: float
    def getHelper(self) -> TransformControlsRoot: ...
    def pointerHover(self, pointer: Any) -> None: ...
    def pointerDown(self, pointer: Any) -> None: ...
    def pointerMove(self, pointer: Any) -> None: ...
    def pointerUp(self, pointer: Any) -> None: ...
    def attach(self, object: three.Object3D) -> Self: ...
    def detach(self) -> Self: ...
    def reset(self) -> None: ...
    def getRaycaster(self) -> three.Raycaster: ...
    def getMode(self) -> Literal["rotate", "scale", "translate"]: ...
    def setMode(self, mode: Literal["rotate", "scale", "translate"]) -> None: ...
    def setTranslationSnap(self, translationSnap: float | None) -> None: ...
    def setRotationSnap(self, rotationSnap: float | None) -> None: ...
    def setScaleSnap(self, scaleSnap: float | None) -> None: ...
    def setSize(self, size: float) -> None: ...
    def setSpace(self, space: Literal["local", "world"]) -> None: ...
    def setColors(
        self,
        xAxis: float | str | three.Color,
        yAxis: float | str | three.Color,
        zAxis: float | str | three.Color,
        active: float | str | three.Color,
    ) -> None: ...

class TransformControlsGizmo(three.Object3D):
    def __init__(self) -> None: ...
    isTransformControlsGizmo: bool
    gizmo: _TransformControlsGizmoGizmo
    helper: _TransformControlsGizmoGizmo
    picker: _TransformControlsGizmoGizmo

class TransformControlsPlane(three.Mesh):
    def __init__(self) -> None: ...
    @property
    def isTransformControlsPlane(self) -> bool: ...
    mode: Literal["rotate", "scale", "translate"]
    axis: Literal["E", "X", "XY", "XYZ", "XZ", "Y", "YZ", "Z"]
    space: Literal["local", "world"]
    @property
    def eye(self) -> three.Vector3: ...
    @eye.setter
    def eye(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def worldPosition(self) -> three.Vector3: ...
    @worldPosition.setter
    def worldPosition(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def worldQuaternion(self) -> three.Quaternion: ...
    @worldQuaternion.setter
    def worldQuaternion(self, value: three.Quaternion | abc.Iterable[float]) -> None: ...

@type_check_only
class TransformControlsRoot(three.Object3D):
    @property
    def isTransformControlsRoot(self) -> bool: ...
    controls: TransformControls

class _DragControlsHoveronEvent(Protocol):
    object: three.Object3D

class _DragControlsMouseButtons(Protocol):
    LEFT: int | None
    MIDDLE: int | None
    RIGHT: int | None

class _DragControlsTouches(Protocol):
    ONE: int | None

class _DragControlsTouches_(Protocol):
    ONE: int | None
    TWO: int | None

class _TrackballControlsScreen(Protocol):
    left: float
    top: float
    width: float
    height: float

class _TransformControlsCamerachangedEvent(Protocol):
    value: Any

class _TransformControlsGizmoChildaddedEvent(Protocol):
    child: three.Object3D

class _TransformControlsGizmoGizmo(Protocol):
    translate: three.Object3D
    rotate: three.Object3D
    scale: three.Object3D

class _TransformControlsMouseDownEvent(Protocol):
    mode: Literal["rotate", "scale", "translate"]
