# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from typing import Any, Literal, Protocol

from gridbuild import dom, three
from gridbuild.three.addons import Sky as Sky

__js_exports__: Literal[
    "GroundedSkybox = three/addons/objects/GroundedSkybox.js:GroundedSkybox",
    "Lensflare = three/addons/objects/Lensflare.js:Lensflare",
    "LensflareElement = three/addons/objects/Lensflare.js:LensflareElement",
    "MarchingCubes = three/addons/objects/MarchingCubes.js:MarchingCubes",
    "Reflector = three/addons/objects/Reflector.js:Reflector",
    "ShadowMesh = three/addons/objects/ShadowMesh.js:ShadowMesh",
    "Water = three/addons/objects/Water.js:Water",
    "edgeTable = three/addons/objects/MarchingCubes.js:edgeTable",
    "triTable = three/addons/objects/MarchingCubes.js:triTable",
]

class GroundedSkybox(three.Mesh[three.SphereGeometry, three.MeshBasicMaterial]):
    def __init__(self, map: three.Texture, height: float, radius: float, resolution: float = ...) -> None: ...

class Lensflare(three.Mesh):
    def __init__(self) -> None: ...
    @property
    def isLensflare(self) -> bool: ...
    def addElement(self, element: LensflareElement) -> None: ...

class LensflareElement:
    def __init__(
        self, texture: three.Texture, size: float = ..., distance: float = ..., color: three.Color = ...
    ) -> None: ...
    texture: three.Texture
    size: float
    distance: float
    @property
    def color(self) -> three.Color: ...
    @color.setter
    def color(self, value: three.Color | abc.Iterable[float] | int | str) -> None: ...

class MarchingCubes(three.Mesh):
    def __init__(
        self,
        resolution: float,
        material: three.Material,
        enableUvs: bool = ...,
        enableColors: bool = ...,
        maxPolyCount: float = ...,
    ) -> None: ...
    @property
    def isMarchingCubes(self) -> bool: ...
    isolation: float
    resolution: float
    size: float
    size2: float
    size3: float
    halfsize: float
    delta: float
    yd: float
    zd: float
    field: dom.Float32Array
    palette: dom.Float32Array | None
    indexArray: dom.Uint16Array | dom.Uint32Array
    positionArray: dom.Float32Array
    normalArray: dom.Float32Array
    uvArray: dom.Float32Array | None
    colorArray: dom.Float32Array | None
    enableUvs: bool
    enableColors: bool
    def init(self, resolution: float) -> None: ...
    def addBall(
        self, ballx: float, bally: float, ballz: float, strength: float, subtract: float, colors: three.Color = ...
    ) -> None: ...
    def addPlaneX(self, strength: float, subtract: float) -> None: ...
    def addPlaneY(self, strength: float, subtract: float) -> None: ...
    def addPlaneZ(self, strength: float, subtract: float) -> None: ...
    def setCell(self, x: float, y: float, z: float, value: float) -> None: ...
    def getCell(self, x: float, y: float, z: float) -> float: ...
    def blur(self, intensity: float = ...) -> None: ...
    def reset(self) -> None: ...
    def update(self) -> None: ...

class Reflector(three.Mesh):
    def __init__(
        self,
        geometry: three.BufferGeometry,
        *,
        color: float | str | three.Color = ...,
        textureWidth: float = ...,
        textureHeight: float = ...,
        clipBias: float = ...,
        shader: Any = ...,
        multisample: float = ...,
    ) -> None: ...
    @property
    def isReflector(self) -> bool: ...
    forceUpdate: bool
    def getRenderTarget(self) -> three.WebGLRenderTarget: ...
    def getReflectionCamera(self, camera: three.Camera) -> three.Camera: ...

class ShadowMesh(three.Mesh[Any, three.MeshBasicMaterial]):
    def __init__(self, mesh: three.Mesh) -> None: ...
    @property
    def isShadowMesh(self) -> bool: ...
    meshMatrix: three.Matrix4
    def update(self, plane: three.Plane, lightPosition4D: three.Vector4) -> None: ...

class Water(three.Mesh):
    def __init__(
        self,
        geometry: three.BufferGeometry,
        *,
        textureWidth: float = ...,
        textureHeight: float = ...,
        clipBias: float = ...,
        alpha: float = ...,
        time: float = ...,
        waterNormals: three.Texture = ...,
        sunDirection: three.Vector3 | three._Vec3 = ...,
        sunColor: float | str | three.Color = ...,
        waterColor: float | str | three.Color = ...,
        eye: three.Vector3 | three._Vec3 = ...,
        distortionScale: float = ...,
        side: Literal[0, 1, 2] = ...,
        fog: bool = ...,
    ) -> None: ...
    material: three.ShaderMaterial

class _GroundedSkyboxChildaddedEvent(Protocol):
    child: three.Object3D

edgeTable: dom.Uint16Array
triTable: dom.Int8Array
