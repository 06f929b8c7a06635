# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Any, ClassVar, Literal, Protocol

from gridbuild import three

__js_module__: Literal["three/addons/objects/Sky.js"]

class Sky(three.Mesh):
    def __init__(self) -> None: ...
    SkyShader: ClassVar[Any]
    geometry: three.BoxGeometry
    material: three.ShaderMaterial

class _SkyChildaddedEvent(Protocol):
    child: three.Object3D
