# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections.abc import Callable, Sequence
from typing import Any, Literal

from gridbuild import three

__js_module__: Literal["three/addons/generators/city/InstancedMeshGenerator.js"]

class InstancedMeshGenerator:
    def __init__(
        self,
        parameters: Any,
        createGeometry: Callable[[Any], three.BufferGeometry],
        createMaterial: Callable[[], three.Material],
        name: str,
        receiveShadow: bool = ...,
    ) -> None: ...
    parameters: Any
    geometry: three.BufferGeometry | None
    material: three.Material | None
    mesh: three.InstancedMesh | None
    def build(self, placements: Sequence[three.Matrix4]) -> three.InstancedMesh: ...
    def dispose(self) -> None: ...

def createInstances(
    geometry: three.BufferGeometry, material: three.Material, count: float, name: str
) -> three.InstancedMesh: ...
def updateInstances(mesh: three.InstancedMesh, placements: Sequence[three.Matrix4]) -> None: ...
