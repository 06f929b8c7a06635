# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable
from typing import Any, Literal, Protocol

from gridbuild import dom, three
from gridbuild.three.addons import CSS2DObject as CSS2DObject
from gridbuild.three.addons import CSS2DRenderer as CSS2DRenderer

__js_exports__: Literal[
    "CSS3DObject = three/addons/renderers/CSS3DRenderer.js:CSS3DObject",
    "CSS3DRenderer = three/addons/renderers/CSS3DRenderer.js:CSS3DRenderer",
    "CSS3DSprite = three/addons/renderers/CSS3DRenderer.js:CSS3DSprite",
    "Projector = three/addons/renderers/Projector.js:Projector",
    "RenderableFace = three/addons/renderers/Projector.js:RenderableFace",
    "RenderableLine = three/addons/renderers/Projector.js:RenderableLine",
    "RenderableObject = three/addons/renderers/Projector.js:RenderableObject",
    "RenderableSprite = three/addons/renderers/Projector.js:RenderableSprite",
    "RenderableVertex = three/addons/renderers/Projector.js:RenderableVertex",
    "SVGObject = three/addons/renderers/SVGRenderer.js:SVGObject",
    "SVGRenderer = three/addons/renderers/SVGRenderer.js:SVGRenderer",
]

class CSS3DObject(three.Object3D):
    def __init__(self, element: dom.HTMLElement) -> None: ...
    element: dom.HTMLElement
    onBeforeRender: Callable[[Any, three.Scene, three.Camera], Any]
    onAfterRender: Callable[[Any, three.Scene, three.Camera], Any]

class CSS3DRenderer:
    def __init__(self, *, element: dom.HTMLElement = ...) -> None: ...
    domElement: dom.HTMLElement
    def getSize(self) -> _CSS3DRendererGetSize: ...
    def setSize(self, width: float, height: float) -> None: ...
    def render(self, scene: three.Scene, camera: three.Camera) -> None: ...

class CSS3DSprite(CSS3DObject):
    def __init__(self, element: dom.HTMLElement) -> None: ...

class Projector:
    def __init__(self) -> None: ...
    def projectScene(self, scene: three.Scene, camera: three.Camera, sortObjects: bool, sortElements: bool) -> Any: ...

class RenderableFace:
    def __init__(self) -> None: ...
    id: int
    v1: RenderableVertex
    v2: RenderableVertex
    v3: RenderableVertex
    @property
    def normalModel(self) -> three.Vector3: ...
    @normalModel.setter
    def normalModel(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    vertexNormalsModel: list[three.Vector3]
    vertexNormalsLength: float
    @property
    def color(self) -> three.Color: ...
    @color.setter
    def color(self, value: three.Color | abc.Iterable[float] | int | str) -> None: ...
    material: three.Material
    uvs: list[three.Vector2]
    z: float
    renderOrder: float

class RenderableLine:
    def __init__(self) -> None: ...
    id: int
    v1: RenderableVertex
    v2: RenderableVertex
    vertexColors: list[three.Color]
    material: three.Material
    z: float
    renderOrder: float

class RenderableObject:
    def __init__(self) -> None: ...
    id: int
    object: three.Object3D
    z: float
    renderOrder: float

class RenderableSprite:
    def __init__(self) -> None: ...
    id: int
    object: three.Object3D
    x: float
    y: float
    z: float
    rotation: float
    @property
    def scale(self) -> three.Vector2: ...
    @scale.setter
    def scale(self, value: three.Vector2 | abc.Iterable[float]) -> None: ...
    material: three.Material
    renderOrder: float

class RenderableVertex:
    def __init__(self) -> None: ...
    @property
    def position(self) -> three.Vector3: ...
    @position.setter
    def position(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def positionWorld(self) -> three.Vector3: ...
    @positionWorld.setter
    def positionWorld(self, value: three.Vector3 | abc.Iterable[float]) -> None: ...
    @property
    def positionScreen(self) -> three.Vector4: ...
    @positionScreen.setter
    def positionScreen(self, value: three.Vector4 | abc.Iterable[float]) -> None: ...
    visible: bool
    def copy(self, vertex: RenderableVertex) -> None: ...

class SVGObject(three.Object3D):
    def __init__(self, node: Any) -> None: ...
    node: Any

class SVGRenderer:
    def __init__(self) -> None: ...
    domElement: Any
    autoClear: bool
    sortObjects: bool
    sortElements: bool
    overdraw: float
    outputColorSpace: str
    info: _SVGRendererInfo
    def getSize(self) -> _CSS3DRendererGetSize: ...
    def setQuality(self, quality: str) -> None: ...
    def setClearColor(self, color: three.Color, alpha: float) -> None: ...
    def setPixelRatio(self) -> None: ...
    def setSize(self, width: float, height: float) -> None: ...
    def setPrecision(self, precision: float) -> None: ...
    def clear(self) -> None: ...
    def render(self, scene: three.Scene, camera: three.Camera) -> None: ...

class _CSS3DObjectChildaddedEvent(Protocol):
    child: three.Object3D

class _CSS3DRendererGetSize(Protocol):
    width: float
    height: float

class _SVGRendererInfo(Protocol):
    render: _SVGRendererInfoRender

class _SVGRendererInfoRender(Protocol):
    vertices: float
    faces: float
