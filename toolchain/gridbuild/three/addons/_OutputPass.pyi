# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild import dom, three
from gridbuild.three.addons._Pass import Pass

__js_module__: Literal["three/addons/postprocessing/OutputPass.js"]

class OutputPass(Pass):
    def __init__(self) -> None: ...
    @property
    def isOutputPass(self) -> bool: ...
    uniforms: dom.Record[three.IUniform]
    material: three.RawShaderMaterial
