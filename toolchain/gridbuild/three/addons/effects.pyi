# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections.abc import Sequence
from typing import Literal

from gridbuild import dom, three

__js_exports__: Literal[
    "AnaglyphEffect = three/addons/effects/AnaglyphEffect.js:AnaglyphEffect",
    "AsciiEffect = three/addons/effects/AsciiEffect.js:AsciiEffect",
    "OutlineEffect = three/addons/effects/OutlineEffect.js:OutlineEffect",
    "ParallaxBarrierEffect = three/addons/effects/ParallaxBarrierEffect.js:ParallaxBarrierEffect",
    "StereoEffect = three/addons/effects/StereoEffect.js:StereoEffect",
]

class AnaglyphEffect:
    def __init__(self, renderer: three.WebGLRenderer, width: float = ..., height: float = ...) -> None: ...
    colorMatrixLeft: three.Matrix3
    colorMatrixRight: three.Matrix3
    eyeSep: float
    planeDistance: float
    def setSize(self, width: float, height: float) -> None: ...
    def render(self, scene: three.Scene, camera: three.Camera) -> None: ...
    def dispose(self) -> None: ...

class AsciiEffect:
    def __init__(
        self,
        renderer: three.WebGLRenderer,
        charSet: str = ...,
        *,
        resolution: float = ...,
        scale: float = ...,
        color: bool = ...,
        alpha: bool = ...,
        block: bool = ...,
        invert: bool = ...,
    ) -> None: ...
    domElement: dom.HTMLElement
    def render(self, scene: three.Scene, camera: three.Camera) -> None: ...
    def setSize(self, width: float, height: float) -> None: ...

class OutlineEffect:
    def __init__(
        self,
        renderer: three.WebGLRenderer,
        *,
        defaultThickness: float = ...,
        defaultColor: Sequence[float] = ...,
        defaultAlpha: float = ...,
        defaultKeepAlive: bool = ...,
    ) -> None: ...
    enabled: bool
    autoClear: bool
    domElement: dom.HTMLElement
    shadowMap: three.WebGLShadowMap
    def render(self, scene: three.Scene, camera: three.Camera) -> None: ...
    def renderOutline(self, scene: three.Scene, camera: three.Camera) -> None: ...
    def setSize(self, width: float, height: float, updateStyle: bool = ...) -> None: ...

class ParallaxBarrierEffect:
    def __init__(self, renderer: three.WebGLRenderer) -> None: ...
    def setSize(self, width: float, height: float) -> None: ...
    def render(self, scene: three.Scene, camera: three.Camera) -> None: ...
    def dispose(self) -> None: ...

class StereoEffect:
    def __init__(self, renderer: three.WebGLRenderer) -> None: ...
    def setEyeSeparation(self, eyeSep: float) -> None: ...
    def render(self, scene: three.Scene, camera: three.Camera) -> None: ...
    def setSize(self, width: float, height: float) -> None: ...
