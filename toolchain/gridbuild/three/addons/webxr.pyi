# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, Self, type_check_only

from gridbuild import dom, three
from gridbuild.three import addons as _addons
from gridbuild.three.addons import Text2D as Text2D
from gridbuild.three.addons import lighting as _lighting
from gridbuild.three.addons.Text2D import createText as createText

__js_exports__: Literal[
    "ARButton = three/addons/webxr/ARButton.js:ARButton",
    "OculusHandModel = three/addons/webxr/OculusHandModel.js:OculusHandModel",
    "OculusHandPointerModel = three/addons/webxr/OculusHandPointerModel.js:OculusHandPointerModel",
    "VRButton = three/addons/webxr/VRButton.js:VRButton",
    "XRButton = three/addons/webxr/XRButton.js:XRButton",
    "XRControllerModelFactory = three/addons/webxr/XRControllerModelFactory.js:XRControllerModelFactory",
    "XREstimatedLight = three/addons/webxr/XREstimatedLight.js:XREstimatedLight",
    "XRHandMeshModel = three/addons/webxr/XRHandMeshModel.js:XRHandMeshModel",
    "XRHandModelFactory = three/addons/webxr/XRHandModelFactory.js:XRHandModelFactory",
    "XRHandPrimitiveModel = three/addons/webxr/XRHandPrimitiveModel.js:XRHandPrimitiveModel",
    "XRPlanes = three/addons/webxr/XRPlanes.js:XRPlanes",
    "setupWebGLXRFallback = three/addons/webxr/WebGLXRFallback.js:setupWebGLXRFallback",
]

ARButton: _ARButton

class OculusHandModel(three.Object3D):
    def __init__(
        self,
        controller: three.Object3D,
        loader: three.Loader[_addons.GLTF] | None = ...,
        onLoad: Callable[[three.Object3D], Any] | None = ...,
    ) -> None: ...
    controller: three.Object3D
    motionController: XRHandMeshModel | None
    envMap: three.Texture | None
    loader: three.Loader[_addons.GLTF] | None
    onLoad: Callable[[three.Object3D], Any] | None
    mesh: three.Mesh | None
    def getPointerPosition(self) -> three.Vector3 | None: ...
    def intersectBoxObject(self, boxObject: three.Object3D) -> bool: ...
    def checkButton(self, button: three.Object3D) -> None: ...

class OculusHandPointerModel(three.Object3D):
    def __init__(self, hand: three.Object3D, controller: three.Object3D) -> None: ...
    hand: three.Object3D
    controller: three.Object3D
    motionController: XRHandMeshModel | None
    envMap: three.Texture | None
    mesh: three.Mesh | None
    pointerGeometry: three.BufferGeometry | None
    pointerMesh: three.Mesh[Any, three.MeshBasicMaterial] | None
    pointerObject: three.Object3D | None
    pinched: bool
    attached: bool
    cursorObject: three.Mesh[three.SphereGeometry, three.MeshBasicMaterial] | None
    raycaster: three.Raycaster
    xrInputSource: Any
    def createPointer(self) -> None: ...
    def isPinched(self) -> bool: ...
    def setAttached(self, attached: bool) -> None: ...
    def isAttached(self) -> bool: ...
    def intersectObject(self, object: three.Object3D, recursive: bool = ...) -> list[three.Intersection] | None: ...
    def intersectObjects(
        self, objects: Sequence[three.Object3D], recursive: bool = ...
    ) -> list[three.Intersection] | None: ...
    def checkIntersections(self, objects: Sequence[three.Object3D], recursive: bool = ...) -> None: ...
    def setCursor(self, distance: float) -> None: ...

class VRButton:
    def __init__(self) -> None: ...
    @staticmethod
    def createButton(
        renderer: VRButtonRenderer | abc.Mapping[str, Any],
        *,
        optionalFeatures: Sequence[str] = ...,
        requiredFeatures: Sequence[str] = ...,
        domOverlay: Any = ...,
        depthSensing: Any = ...,
    ) -> dom.HTMLElement: ...

class VRButtonRenderer(Protocol):
    xr: _VRButtonRendererXr

class XRButton:
    def __init__(self) -> None: ...
    @staticmethod
    def createButton(
        renderer: XRButtonRenderer | abc.Mapping[str, Any],
        *,
        optionalFeatures: Sequence[str] = ...,
        requiredFeatures: Sequence[str] = ...,
        domOverlay: Any = ...,
        depthSensing: Any = ...,
    ) -> dom.HTMLElement: ...

class XRButtonRenderer(Protocol):
    xr: _XRButtonRendererXr

@type_check_only
class XRControllerModel(three.Object3D):
    motionController: Any
    envMap: three.Texture | None
    def setEnvironmentMap(self, envMap: three.Texture) -> XRControllerModel: ...

class XRControllerModelFactory:
    def __init__(
        self, gltfLoader: three.Loader[_addons.GLTF] | None = ..., onLoad: Callable[[three.Group], Any] | None = ...
    ) -> None: ...
    gltfLoader: three.Loader[_addons.GLTF] | None
    path: str
    onLoad: Callable[[three.Group], Any] | None
    def setPath(self, path: str) -> Self: ...
    def createControllerModel(self, controller: three.Group) -> XRControllerModel: ...

class XREstimatedLight(three.Group):
    def __init__(self, renderer: three.WebGLRenderer, environmentEstimation: bool = ...) -> None: ...
    lightProbe: _lighting.LightProbeGridWebGL
    directionalLight: three.DirectionalLight
    environment: three.Texture

class XRHandMeshModel:
    def __init__(
        self,
        handModel: three.Object3D,
        controller: three.Object3D,
        path: str,
        handedness: str,
        loader: three.Loader[_addons.GLTF] | None = ...,
        onLoad: Callable[[three.Object3D], Any] | None = ...,
        customCache: abc.Mapping[str, _addons.GLTF | abc.Mapping[str, Any]] | dom.Record[_addons.GLTF] | None = ...,
    ) -> None: ...
    controller: three.Object3D
    handModel: three.Object3D
    bones: list[three.Object3D]
    def updateMesh(self) -> None: ...

@type_check_only
class XRHandModel(three.Object3D):
    motionController: XRHandMeshModel | XRHandPrimitiveModel

class XRHandModelFactory:
    def __init__(
        self, gltfLoader: three.Loader[_addons.GLTF] | None = ..., onLoad: Callable[[three.Object3D], Any] | None = ...
    ) -> None: ...
    gltfLoader: three.Loader[_addons.GLTF] | None
    path: str | None
    onLoad: Callable[[three.Object3D], Any] | None
    def setPath(self, path: str | None) -> Self: ...
    def createHandModel(
        self,
        controller: three.Group,
        profile: Literal["boxes", "mesh", "spheres"] = ...,
        *,
        primitive: Literal["box", "sphere"] = ...,
    ) -> XRHandModel: ...

class XRHandPrimitiveModel:
    def __init__(
        self,
        handModel: XRHandModel,
        controller: three.Group,
        path: str,
        handedness: Literal["left", "right"],
        *,
        primitive: Literal["box", "sphere"] = ...,
    ) -> None: ...
    controller: three.Group
    handModel: XRHandModel
    envMap: three.Texture | None
    handMesh: three.Group
    def updateMesh(self) -> None: ...

class XRPlanes(three.Object3D):
    def __init__(self, renderer: three.WebGLRenderer) -> None: ...

class _ARButton(Protocol):
    def createButton(
        self,
        renderer: three.WebGLRenderer,
        *,
        domOverlay: _ARButtonCreateButtonDomOverlay | abc.Mapping[str, Any] = ...,
        optionalFeatures: Sequence[str] = ...,
        requiredFeatures: Sequence[str] = ...,
        depthSensing: Any = ...,
    ) -> dom.HTMLElement: ...

class _ARButtonCreateButtonDomOverlay(Protocol):
    root: dom.HTMLElement

class _OculusHandModelChildaddedEvent(Protocol):
    child: three.Object3D

class _VRButtonRendererXr(Protocol):
    def setSession(self, value: Any) -> dom.Promise[None]: ...

class _XRButtonRendererXr(Protocol):
    def setSession(self, session: Any) -> dom.Promise[None]: ...

def setupWebGLXRFallback(
    renderer: Any,
    createFallbackRenderer: Callable[[Any], Any],
    onFallback: Callable[[Any, Any], dom.Promise[Any]] = ...,
) -> None: ...
