# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild.three.addons._ShaderPass import ShaderPass

__js_module__: Literal["three/addons/postprocessing/FXAAPass.js"]

class FXAAPass(ShaderPass):
    def __init__(self) -> None: ...
