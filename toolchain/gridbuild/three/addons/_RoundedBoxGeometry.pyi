# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild import three

__js_module__: Literal["three/addons/geometries/RoundedBoxGeometry.js"]

class RoundedBoxGeometry(three.BoxGeometry):
    def __init__(
        self, width: float = ..., height: float = ..., depth: float = ..., segments: float = ..., radius: float = ...
    ) -> None: ...
