# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from typing import Generic, Literal, Protocol

from typing_extensions import TypeVar

from gridbuild import dom, three

__js_module__: Literal["three/addons/controls/OrbitControls.js"]

_TCamera = TypeVar("_TCamera", bound=three.Camera, default=three.Camera, covariant=True)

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
