# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from typing import Any, Literal, Protocol

from gridbuild import three
from gridbuild.three.addons._FontLoader import Font

__js_module__: Literal["three/addons/geometries/TextGeometry.js"]

class TextGeometry(three.ExtrudeGeometry):
    def __init__(
        self,
        text: str,
        *,
        font: Font = ...,
        size: float = ...,
        depth: float = ...,
        bevelEnabled: bool = ...,
        bevelThickness: float = ...,
        bevelSize: float = ...,
        direction: Literal["ltr", "rtl", "tb"] = ...,
        curveSegments: float = ...,
        steps: float = ...,
        bevelOffset: float = ...,
        bevelSegments: float = ...,
        extrudePath: three.Curve[three.Vector3] = ...,
        UVGenerator: abc.Mapping[str, Any] | three.UVGenerator = ...,
    ) -> None: ...
    @property
    def parameters(self) -> _TextGeometryParameters: ...

class TextGeometryParameters(Protocol):
    font: Font
    size: float | None
    depth: float | None
    bevelEnabled: bool | None
    bevelThickness: float | None
    bevelSize: float | None
    direction: Literal["ltr", "rtl", "tb"] | None
    curveSegments: float | None
    steps: float | None
    bevelOffset: float | None
    bevelSegments: float | None
    extrudePath: three.Curve[three.Vector3] | None
    UVGenerator: three.UVGenerator | None

class _TextGeometryParameters(Protocol):
    @property
    def shapes(self) -> list[three.Shape] | three.Shape: ...
    @property
    def options(self) -> TextGeometryParameters: ...

class _TextGeometryParameters_(Protocol):
    @property
    def shapes(self) -> list[three.Shape] | three.Shape: ...
    @property
    def options(self) -> three.ExtrudeGeometryOptions: ...
