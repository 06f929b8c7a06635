# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild import dom

__js_exports__: Literal["WebGL = three/addons/capabilities/WebGL.js:default"]

class WebGL:
    def __init__(self) -> None: ...
    @staticmethod
    def isWebGL2Available() -> bool: ...
    @staticmethod
    def isColorSpaceAvailable(colorSpace: Literal["display-p3", "srgb"]) -> bool: ...
    @staticmethod
    def getWebGL2ErrorMessage() -> dom.HTMLElement: ...
