# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections.abc import Sequence
from typing import Literal

from gridbuild import three
from gridbuild.three.addons import CurveExtras as CurveExtras
from gridbuild.three.addons import NURBSUtils as NURBSUtils
from gridbuild.three.addons.CurveExtras import CinquefoilKnot as CinquefoilKnot
from gridbuild.three.addons.CurveExtras import DecoratedTorusKnot4a as DecoratedTorusKnot4a
from gridbuild.three.addons.CurveExtras import DecoratedTorusKnot4b as DecoratedTorusKnot4b
from gridbuild.three.addons.CurveExtras import DecoratedTorusKnot5a as DecoratedTorusKnot5a
from gridbuild.three.addons.CurveExtras import DecoratedTorusKnot5c as DecoratedTorusKnot5c
from gridbuild.three.addons.CurveExtras import FigureEightPolynomialKnot as FigureEightPolynomialKnot
from gridbuild.three.addons.CurveExtras import GrannyKnot as GrannyKnot
from gridbuild.three.addons.CurveExtras import HeartCurve as HeartCurve
from gridbuild.three.addons.CurveExtras import HelixCurve as HelixCurve
from gridbuild.three.addons.CurveExtras import KnotCurve as KnotCurve
from gridbuild.three.addons.CurveExtras import TorusKnot as TorusKnot
from gridbuild.three.addons.CurveExtras import TrefoilKnot as TrefoilKnot
from gridbuild.three.addons.CurveExtras import TrefoilPolynomialKnot as TrefoilPolynomialKnot
from gridbuild.three.addons.CurveExtras import VivianiCurve as VivianiCurve
from gridbuild.three.addons.NURBSUtils import calcBasisFunctionDerivatives as calcBasisFunctionDerivatives
from gridbuild.three.addons.NURBSUtils import calcBasisFunctions as calcBasisFunctions
from gridbuild.three.addons.NURBSUtils import calcBSplineDerivatives as calcBSplineDerivatives
from gridbuild.three.addons.NURBSUtils import calcBSplinePoint as calcBSplinePoint
from gridbuild.three.addons.NURBSUtils import calcKoverI as calcKoverI
from gridbuild.three.addons.NURBSUtils import calcNURBSDerivatives as calcNURBSDerivatives
from gridbuild.three.addons.NURBSUtils import calcRationalCurveDerivatives as calcRationalCurveDerivatives
from gridbuild.three.addons.NURBSUtils import calcSurfacePoint as calcSurfacePoint
from gridbuild.three.addons.NURBSUtils import calcVolumePoint as calcVolumePoint
from gridbuild.three.addons.NURBSUtils import findSpan as findSpan

__js_exports__: Literal[
    "NURBSCurve = three/addons/curves/NURBSCurve.js:NURBSCurve",
    "NURBSSurface = three/addons/curves/NURBSSurface.js:NURBSSurface",
    "NURBSVolume = three/addons/curves/NURBSVolume.js:NURBSVolume",
]

class NURBSCurve(three.Curve[three.Vector3]):
    def __init__(
        self,
        degree: float,
        knots: Sequence[float],
        controlPoints: Sequence[three.Vector2 | three._Vec2]
        | Sequence[three.Vector3 | three._Vec3]
        | Sequence[three.Vector4],
        startKnot: float = ...,
        endKnot: float = ...,
    ) -> None: ...
    degree: float
    knots: list[float]
    controlPoints: list[three.Vector2] | list[three.Vector3] | list[three.Vector4]
    startKnot: float
    endKnot: float

class NURBSSurface:
    def __init__(
        self,
        degree1: float,
        degree2: float,
        knots1: Sequence[float],
        knots2: Sequence[float],
        controlPoints: Sequence[Sequence[three.Vector2 | three._Vec2]]
        | Sequence[Sequence[three.Vector3 | three._Vec3]]
        | Sequence[Sequence[three.Vector4]],
    ) -> None: ...
    def getPoint(self, t1: float, t2: float, target: three.Vector3) -> None: ...

class NURBSVolume:
    def __init__(
        self,
        degree1: float,
        degree2: float,
        degree3: float,
        knots1: Sequence[float],
        knots2: Sequence[float],
        knots3: Sequence[float],
        controlPoints: Sequence[Sequence[Sequence[three.Vector4]]],
    ) -> None: ...
    degree1: float
    degree2: float
    degree3: float
    knots1: list[float]
    knots2: list[float]
    knots3: list[float]
    controlPoints: list[list[list[three.Vector4]]]
    def getPoint(self, t1: float, t2: float, t3: float, target: three.Vector3) -> None: ...
