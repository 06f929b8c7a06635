# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable, Sequence
from typing import Literal

from gridbuild import dom, three

__js_module__: Literal["three/addons/utils/SkeletonUtils.js"]

def clone(source: three.Object3D) -> three.Object3D: ...
def retarget(
    target: three.Object3D | three.Skeleton,
    source: three.Object3D | three.Skeleton,
    *,
    preserveBoneMatrix: bool = ...,
    preserveHipPosition: bool = ...,
    useTargetMatrix: bool = ...,
    hip: str = ...,
    hipInfluence: three.Vector3 | three._Vec3 = ...,
    scale: float = ...,
    names: abc.Mapping[str, str] | dom.Record[str] = ...,
    getBoneName: Callable[[three.Bone], str] = ...,
    hipPosition: three.Vector3 | three._Vec3 = ...,
) -> None: ...
def retargetClip(
    target: three.Object3D | three.Skeleton,
    source: three.Object3D | three.Skeleton,
    clip: three.AnimationClip,
    *,
    useFirstFramePosition: bool = ...,
    fps: float = ...,
    trim: Sequence[float] = ...,
    preserveBoneMatrix: bool = ...,
    preserveHipPosition: bool = ...,
    useTargetMatrix: bool = ...,
    hip: str = ...,
    hipInfluence: three.Vector3 | three._Vec3 = ...,
    scale: float = ...,
    names: abc.Mapping[str, str] | dom.Record[str] = ...,
    getBoneName: Callable[[three.Bone], str] = ...,
    hipPosition: three.Vector3 | three._Vec3 = ...,
) -> three.AnimationClip: ...
