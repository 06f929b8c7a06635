# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild import three

__js_module__: Literal["three/addons/utils/GeometryCompressionUtils.js"]

def compressNormals(
    geometry: three.BufferGeometry, encodeMethod: Literal["ANGLES", "DEFAULT", "OCT1Byte", "OCT2Byte"]
) -> None: ...
def compressPositions(geometry: three.BufferGeometry) -> None: ...
def compressUvs(geometry: three.BufferGeometry) -> None: ...
