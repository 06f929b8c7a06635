# Generated from @types/three 0.188.0 by `npm run stubs` in toolchain/stubgen. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable
from typing import Any, Literal, Protocol

from gridbuild import dom, three

__js_module__: Literal["three/addons/loaders/FontLoader.js"]

class Font:
    def __init__(self, data: FontData | abc.Mapping[str, Any]) -> None: ...
    @property
    def isFont(self) -> bool: ...
    type: str
    data: FontData
    def generateShapes(
        self, text: str, size: float = ..., direction: Literal["ltr", "rtl", "tb"] = ...
    ) -> list[three.Shape]: ...

class FontData(Protocol):
    glyphs: dom.Record[_FontDataGlyphsItem]
    familyName: str
    ascender: float
    descender: float
    underlinePosition: float
    underlineThickness: float
    boundingBox: _FontDataBoundingBox
    resolution: float
    original_font_information: dom.Record[str]

class FontLoader(three.Loader[Font]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def load(
        self,
        url: str,
        onLoad: Callable[[Font], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> None: ...
    def parse(self, json: FontData | abc.Mapping[str, Any]) -> Font: ...

class _FontDataBoundingBox(Protocol):
    yMin: float
    xMin: float
    yMax: float
    xMax: float

class _FontDataGlyphsItem(Protocol):
    ha: float
    x_min: float
    x_max: float
    o: str | None
