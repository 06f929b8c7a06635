# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable
from typing import Any, Literal, Protocol

from gridbuild import dom, three

__js_module__: Literal["three/addons/renderers/CSS2DRenderer.js"]

class CSS2DObject(three.Object3D):
    def __init__(self, element: dom.HTMLElement) -> None: ...
    element: dom.HTMLElement
    @property
    def center(self) -> three.Vector2: ...
    @center.setter
    def center(self, value: three.Vector2 | abc.Iterable[float]) -> None: ...
    rotation2D: float
    onBeforeRender: Callable[[Any, three.Scene, three.Camera], Any]
    onAfterRender: Callable[[Any, three.Scene, three.Camera], Any]

class CSS2DRenderer:
    def __init__(self, *, element: dom.HTMLElement = ...) -> None: ...
    domElement: dom.HTMLElement
    sortObjects: bool
    def getSize(self) -> _CSS2DRendererGetSize: ...
    def render(self, scene: three.Scene, camera: three.Camera) -> None: ...
    def setSize(self, width: float, height: float) -> None: ...

class _CSS2DObjectChildaddedEvent(Protocol):
    child: three.Object3D

class _CSS2DRendererGetSize(Protocol):
    width: float
    height: float
