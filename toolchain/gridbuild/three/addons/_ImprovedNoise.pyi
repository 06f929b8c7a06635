# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

__js_module__: Literal["three/addons/math/ImprovedNoise.js"]

class ImprovedNoise:
    def __init__(self) -> None: ...
    def noise(self, x: float, y: float, z: float) -> float: ...
