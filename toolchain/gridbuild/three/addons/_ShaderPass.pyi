# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Any, Literal, Protocol

from gridbuild import dom, three
from gridbuild.three.addons._Pass import Pass

__js_module__: Literal["three/addons/postprocessing/ShaderPass.js"]

class ShaderPass(Pass):
    def __init__(self, shader: Any, textureID: str = ...) -> None: ...
    textureID: str
    uniforms: dom.Record[_ShaderPassUniformsItem]
    material: three.ShaderMaterial

class _ShaderPassUniformsItem(Protocol):
    value: Any
