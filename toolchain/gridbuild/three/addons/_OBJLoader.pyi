# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Any, Literal, Self

from gridbuild import three

__js_module__: Literal["three/addons/loaders/OBJLoader.js"]

class OBJLoader(three.Loader[three.Group]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    materials: Any
    def parse(self, data: str) -> three.Group: ...
    def setMaterials(self, materials: Any) -> Self: ...
