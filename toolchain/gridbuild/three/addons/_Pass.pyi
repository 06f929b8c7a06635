# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild import three

__js_module__: Literal["three/addons/postprocessing/Pass.js"]

class FullScreenQuad:
    def __init__(self, material: three.Material = ...) -> None: ...
    def render(self, renderer: three.WebGLRenderer) -> None: ...
    def dispose(self) -> None: ...
    material: three.Material

class Pass:
    def __init__(self) -> None: ...
    isPass: bool
    enabled: bool
    needsSwap: bool
    clear: bool
    renderToScreen: bool
    def setSize(self, width: float, height: float) -> None: ...
    def render(
        self,
        renderer: three.WebGLRenderer,
        writeBuffer: three.WebGLRenderTarget,
        readBuffer: three.WebGLRenderTarget,
        deltaTime: float,
        maskActive: bool,
    ) -> None: ...
    def dispose(self) -> None: ...
