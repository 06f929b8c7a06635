# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from typing import Literal, Protocol

from gridbuild import dom, three

__js_exports__: Literal[
    "HTMLMesh = three/addons/interactive/HTMLMesh.js:HTMLMesh",
    "InteractiveGroup = three/addons/interactive/InteractiveGroup.js:InteractiveGroup",
    "SelectionBox = three/addons/interactive/SelectionBox.js:SelectionBox",
    "SelectionHelper = three/addons/interactive/SelectionHelper.js:SelectionHelper",
]

class HTMLMesh(three.Mesh[three.PlaneGeometry, three.MeshBasicMaterial]):
    def __init__(self, dom: dom.HTMLElement) -> None: ...

class InteractiveGroup(three.Group):
    def __init__(self) -> None: ...
    raycaster: three.Raycaster
    def listenToPointerEvents(self, renderer: three.WebGLRenderer, camera: three.Camera) -> None: ...
    def disconnectionPointerEvents(self) -> None: ...
    def listenToXRControllerEvents(self, controller: three.XRTargetRaySpace) -> None: ...
    def disconnectXrControllerEvents(self) -> None: ...
    def disconnect(self) -> None: ...

class SelectionBox:
    def __init__(self, camera: three.Camera, scene: three.Scene, deep: float = ...) -> None: ...
    camera: three.Camera
    scene: three.Scene
    @property
    def startPoint(self) -> three.Vector3: ...
    @startPoint.setter
    def startPoint(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def endPoint(self) -> three.Vector3: ...
    @endPoint.setter
    def endPoint(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    collection: list[three.Object3D]
    instances: dom.Record[list[float]]
    batches: dom.Record[list[float]]
    deep: float
    def select(
        self, startPoint: three.Vector3 | three._Vec3 = ..., endPoint: three.Vector3 | three._Vec3 = ...
    ) -> list[three.Object3D]: ...

class SelectionHelper:
    def __init__(self, renderer: three.WebGLRenderer, cssClassName: str) -> None: ...
    element: dom.HTMLElement
    isDown: bool
    enabled: bool
    @property
    def pointBottomRight(self) -> three.Vector2: ...
    @pointBottomRight.setter
    def pointBottomRight(self, value: three.Vector2 | abc.Iterable[float]) -> None: ...
    @property
    def pointTopLeft(self) -> three.Vector2: ...
    @pointTopLeft.setter
    def pointTopLeft(self, value: three.Vector2 | abc.Iterable[float]) -> None: ...
    renderer: three.WebGLRenderer
    @property
    def startPoint(self) -> three.Vector2: ...
    @startPoint.setter
    def startPoint(self, value: three.Vector2 | abc.Iterable[float]) -> None: ...
    def dispose(self) -> None: ...

class _HTMLMeshChildaddedEvent(Protocol):
    child: three.Object3D

class _HTMLMeshMousedownEvent(Protocol):
    data: _HTMLMeshMousedownEventData

class _HTMLMeshMousedownEventData(Protocol):
    x: float
    y: float
