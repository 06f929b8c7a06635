# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Final, Literal

from gridbuild import three

__js_module__: Literal["three/addons/math/ColorSpaces.js"]

DisplayP3ColorSpace: Final[Literal["display-p3"]] = "display-p3"
DisplayP3ColorSpaceImpl: three.ColorSpaceDefinition
ExtendedSRGBColorSpace: Final[Literal["extended-srgb"]] = "extended-srgb"
ExtendedSRGBColorSpaceImpl: three.ColorSpaceDefinition
LinearDisplayP3ColorSpace: Final[Literal["display-p3-linear"]] = "display-p3-linear"
LinearDisplayP3ColorSpaceImpl: three.ColorSpaceDefinition
LinearRec2020ColorSpace: Final[Literal["rec2020-linear"]] = "rec2020-linear"
LinearRec2020ColorSpaceImpl: three.ColorSpaceDefinition
