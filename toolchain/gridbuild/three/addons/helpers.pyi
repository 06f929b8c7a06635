# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from typing import Any, Literal, Protocol

from gridbuild import dom, three
from gridbuild.three import addons as _addons
from gridbuild.three.addons import lighting as _lighting

__js_exports__: Literal[
    "AnimationPathHelper = three/addons/helpers/AnimationPathHelper.js:AnimationPathHelper",
    "LightProbeGridHelperWebGL = three/addons/helpers/LightProbeGridHelperWebGL.js:LightProbeGridHelperWebGL",
    "LightProbeHelper = three/addons/helpers/LightProbeHelper.js:LightProbeHelper",
    "OctreeHelper = three/addons/helpers/OctreeHelper.js:OctreeHelper",
    "PositionalAudioHelper = three/addons/helpers/PositionalAudioHelper.js:PositionalAudioHelper",
    "RapierHelper = three/addons/helpers/RapierHelper.js:RapierHelper",
    "RectAreaLightHelper = three/addons/helpers/RectAreaLightHelper.js:RectAreaLightHelper",
    "TextureHelper = three/addons/helpers/TextureHelper.js:TextureHelper",
    "VertexNormalsHelper = three/addons/helpers/VertexNormalsHelper.js:VertexNormalsHelper",
    "VertexTangentsHelper = three/addons/helpers/VertexTangentsHelper.js:VertexTangentsHelper",
    "ViewHelper = three/addons/helpers/ViewHelper.js:ViewHelper",
]

class AnimationPathHelper(three.Object3D):
    def __init__(
        self,
        root: three.Object3D,
        clip: three.AnimationClip,
        object: three.Object3D,
        *,
        color: float | str | three.Color = ...,
        markerColor: float | str | three.Color = ...,
        divisions: float = ...,
        showMarkers: bool = ...,
        markerSize: float = ...,
    ) -> None: ...
    @property
    def isAnimationPathHelper(self) -> bool: ...
    root: three.Object3D
    clip: three.AnimationClip
    object: three.Object3D
    divisions: float
    line: three.Line[Any, three.LineBasicMaterial]
    points: three.Points[Any, three.PointsMaterial] | None
    def setColor(self, color: float | str | three.Color) -> None: ...
    def setMarkerColor(self, color: float | str | three.Color) -> None: ...

class LightProbeGridHelperWebGL(three.InstancedMesh[three.SphereGeometry, three.ShaderMaterial]):
    def __init__(self, probes: _lighting.LightProbeGridWebGL, sphereSize: float = ...) -> None: ...
    probes: _lighting.LightProbeGridWebGL
    def update(self) -> None: ...

class LightProbeHelper(three.Mesh):
    def __init__(self, lightProbe: three.LightProbe, size: float = ...) -> None: ...
    lightProbe: three.LightProbe
    size: float

class OctreeHelper(three.LineSegments):
    def __init__(self, octree: _addons.Octree, color: float | str | three.Color = ...) -> None: ...
    octree: _addons.Octree
    color: float | str | three.Color
    type: str
    def update(self) -> None: ...

class PositionalAudioHelper(three.Line):
    def __init__(
        self,
        audio: three.PositionalAudio,
        range: float = ...,
        divisionsInnerAngle: float = ...,
        divisionsOuterAngle: float = ...,
    ) -> None: ...
    audio: three.PositionalAudio
    range: float
    divisionsInnerAngle: float
    divisionsOuterAngle: float
    def update(self) -> None: ...

class RapierHelper(three.LineSegments):
    def __init__(self, world: Any) -> None: ...
    world: Any
    def update(self) -> None: ...

class RectAreaLightHelper(three.Line):
    def __init__(self, light: three.RectAreaLight, color: float | str | three.Color = ...) -> None: ...
    light: three.RectAreaLight
    @property
    def color(self) -> float | str | three.Color | None: ...
    @color.setter
    def color(self, value: float | str | three.Color) -> None: ...

class TextureHelper(three.Mesh[Any, three.ShaderMaterial]):
    def __init__(self, texture: three.Texture, width: float = ..., height: float = ..., depth: float = ...) -> None: ...
    texture: three.Texture
    type: Literal["TextureHelper"]

class VertexNormalsHelper(three.LineSegments):
    def __init__(self, object: three.Object3D, size: float = ..., hex: float = ...) -> None: ...
    @property
    def isVertexNormalsHelper(self) -> bool: ...
    object: three.Object3D
    size: float
    def update(self) -> None: ...

class VertexTangentsHelper(three.LineSegments):
    def __init__(self, object: three.Object3D, size: float = ..., hex: float = ...) -> None: ...
    object: three.Object3D
    size: float
    def update(self) -> None: ...

class ViewHelper(three.Object3D):
    def __init__(self, camera: three.Camera, domElement: dom.HTMLElement) -> None: ...
    @property
    def isViewHelper(self) -> bool: ...
    animating: bool
    @property
    def center(self) -> three.Vector3: ...
    @center.setter
    def center(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    location: _ViewHelperLocation
    def render(self, renderer: three.WebGLRenderer) -> None: ...
    def handleClick(self, event: Any) -> bool: ...
    def setLabels(self, labelX: str = ..., labelY: str = ..., labelZ: str = ...) -> None: ...
    def setLabelStyle(self, font: str = ..., color: str = ..., radius: float = ...) -> None: ...
    def update(self, delta: float) -> None: ...

class _AnimationPathHelperChildaddedEvent(Protocol):
    child: three.Object3D

class _ViewHelperLocation(Protocol):
    top: float | None
    right: float
    bottom: float
    left: float | None
