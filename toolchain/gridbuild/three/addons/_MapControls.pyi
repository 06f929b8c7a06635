# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild import dom, three
from gridbuild.three.addons._OrbitControls import OrbitControls

__js_module__: Literal["three/addons/controls/MapControls.js"]

class MapControls(OrbitControls):
    def __init__(self, object: three.Camera, domElement: dom.HTMLElement = ...) -> None: ...
