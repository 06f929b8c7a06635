# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from typing import Literal, Protocol

from gridbuild import three

__js_module__: Literal["three/addons/lighting/LightProbeGridWebGL.js"]

class LightProbeGridWebGL(three.Light):
    def __init__(
        self,
        width: float = ...,
        height: float = ...,
        depth: float = ...,
        widthProbes: float = ...,
        heightProbes: float = ...,
        depthProbes: float = ...,
    ) -> None: ...
    @property
    def isLightProbeGrid(self) -> bool: ...
    width: float
    height: float
    depth: float
    @property
    def resolution(self) -> three.Vector3: ...
    @resolution.setter
    def resolution(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    boundingBox: three.Box3
    priority: float
    texture: three.Data3DTexture | None
    def getProbePosition(self, ix: float, iy: float, iz: float, target: three.Vector3) -> three.Vector3: ...
    def updateBoundingBox(self) -> None: ...
    def bake(
        self,
        renderer: three.WebGLRenderer,
        scene: three.Scene,
        *,
        cubemapSize: float = ...,
        near: float = ...,
        far: float = ...,
        bounces: float = ...,
        start: float = ...,
        count: float = ...,
        pass_: float = ...,
    ) -> None: ...

class _LightProbeGridWebGLChildaddedEvent(Protocol):
    child: three.Object3D
