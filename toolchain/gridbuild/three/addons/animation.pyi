# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Sequence
from typing import Any, Literal, Protocol, Self

from gridbuild import three

__js_exports__: Literal[
    "AnimationClipCreator = three/addons/animation/AnimationClipCreator.js:AnimationClipCreator",
    "CCDIKHelper = three/addons/animation/CCDIKSolver.js:CCDIKHelper",
    "CCDIKSolver = three/addons/animation/CCDIKSolver.js:CCDIKSolver",
]

AnimationClipCreator: _AnimationClipCreator

class CCDIKHelper(three.Object3D):
    def __init__(
        self, mesh: three.SkinnedMesh, iks: Sequence[IK | abc.Mapping[str, Any]] = ..., sphereSize: float = ...
    ) -> None: ...
    root: three.SkinnedMesh
    iks: list[IK]
    sphereGeometry: three.SphereGeometry
    targetSphereMaterial: three.MeshBasicMaterial
    effectorSphereMaterial: three.MeshBasicMaterial
    linkSphereMaterial: three.MeshBasicMaterial
    lineMaterial: three.LineBasicMaterial

class CCDIKSolver:
    def __init__(self, mesh: three.SkinnedMesh, iks: Sequence[IK | abc.Mapping[str, Any]] = ...) -> None: ...
    mesh: three.SkinnedMesh
    iks: list[IK]
    def update(self, globalBlendFactor: float = ...) -> Self: ...
    def updateOne(self, ik: IK | abc.Mapping[str, Any], overrideBlend: float = ...) -> Self: ...
    def createHelper(self, sphereSize: float = ...) -> CCDIKHelper: ...

class IK(Protocol):
    effector: float
    iteration: float | None
    links: list[_IKLinksItem]
    minAngle: float | None
    maxAngle: float | None
    target: float
    blendFactor: float | None

class _AnimationClipCreator(Protocol):
    def CreateRotationAnimation(self, period: float, axis: str) -> three.AnimationClip: ...
    def CreateScaleAxisAnimation(self, period: float, axis: str) -> three.AnimationClip: ...
    def CreateShakeAnimation(self, duration: float, shakeScale: three.Vector3 | three._Vec3) -> three.AnimationClip: ...
    def CreatePulsationAnimation(self, duration: float, pulseScale: float) -> three.AnimationClip: ...
    def CreateVisibilityAnimation(self, duration: float) -> three.AnimationClip: ...
    def CreateMaterialColorAnimation(self, duration: float, colors: Sequence[float]) -> three.AnimationClip: ...

class _CCDIKHelperChildaddedEvent(Protocol):
    child: three.Object3D

class _IKLinksItem(Protocol):
    enabled: bool | None
    index: int
    limitation: three.Vector3 | None
    rotationMin: three.Vector3 | None
    rotationMax: three.Vector3 | None
