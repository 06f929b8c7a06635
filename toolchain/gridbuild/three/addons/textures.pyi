# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild import dom

__js_module__: Literal["three/addons/textures/FlakesTexture.js"]

class FlakesTexture(dom.HTMLCanvasElement):
    def __init__(self, width: float = ..., height: float = ...) -> None: ...
