# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections.abc import Sequence
from typing import Literal

from gridbuild import three

__js_module__: Literal["three/addons/curves/NURBSUtils.js"]

def calcBSplineDerivatives(
    p: float, U: Sequence[float], P: Sequence[three.Vector4], u: float, nd: float
) -> list[three.Vector4]: ...
def calcBSplinePoint(p: float, U: Sequence[float], P: Sequence[three.Vector4], u: float) -> three.Vector4: ...
def calcBasisFunctionDerivatives(
    span: float, u: float, p: float, n: float, U: Sequence[float]
) -> list[list[float]]: ...
def calcBasisFunctions(span: float, u: float, p: float, U: Sequence[float]) -> list[float]: ...
def calcKoverI(k: float, i: float) -> float: ...
def calcNURBSDerivatives(
    p: float, U: Sequence[float], P: Sequence[three.Vector4], u: float, nd: float
) -> list[three.Vector3]: ...
def calcRationalCurveDerivatives(Pders: Sequence[three.Vector4]) -> list[three.Vector3]: ...
def calcSurfacePoint(
    p: float,
    q: float,
    U: Sequence[float],
    V: Sequence[float],
    P: Sequence[Sequence[three.Vector4]],
    u: float,
    v: float,
    target: three.Vector3,
) -> three.Vector3: ...
def calcVolumePoint(
    p: float,
    q: float,
    r: float,
    U: Sequence[float],
    V: Sequence[float],
    W: Sequence[float],
    P: Sequence[Sequence[Sequence[three.Vector4]]],
    u: float,
    v: float,
    w: float,
    target: three.Vector3,
) -> three.Vector3: ...
def findSpan(p: float, u: float, U: Sequence[float]) -> float: ...
