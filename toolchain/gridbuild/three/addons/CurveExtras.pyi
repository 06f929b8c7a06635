# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from typing import Literal

from gridbuild import three

__js_module__: Literal["three/addons/curves/CurveExtras.js"]

class CinquefoilKnot(three.Curve[three.Vector3]):
    def __init__(self, scale: float = ...) -> None: ...
    scale: float

class DecoratedTorusKnot4a(three.Curve[three.Vector3]):
    def __init__(self, scale: float = ...) -> None: ...
    scale: float

class DecoratedTorusKnot4b(three.Curve[three.Vector3]):
    def __init__(self, scale: float = ...) -> None: ...
    scale: float

class DecoratedTorusKnot5a(three.Curve[three.Vector3]):
    def __init__(self, scale: float = ...) -> None: ...
    scale: float

class DecoratedTorusKnot5c(three.Curve[three.Vector3]):
    def __init__(self, scale: float = ...) -> None: ...
    scale: float

class FigureEightPolynomialKnot(three.Curve[three.Vector3]):
    def __init__(self, scale: float = ...) -> None: ...
    scale: float

class GrannyKnot(three.Curve[three.Vector3]):
    def __init__(self) -> None: ...

class HeartCurve(three.Curve[three.Vector3]):
    def __init__(self, scale: float = ...) -> None: ...
    scale: float

class HelixCurve(three.Curve[three.Vector3]):
    def __init__(self) -> None: ...

class KnotCurve(three.Curve[three.Vector3]):
    def __init__(self) -> None: ...

class TorusKnot(three.Curve[three.Vector3]):
    def __init__(self, scale: float = ...) -> None: ...
    scale: float

class TrefoilKnot(three.Curve[three.Vector3]):
    def __init__(self, scale: float = ...) -> None: ...
    scale: float

class TrefoilPolynomialKnot(three.Curve[three.Vector3]):
    def __init__(self, scale: float = ...) -> None: ...
    scale: float

class VivianiCurve(three.Curve[three.Vector3]):
    def __init__(self, scale: float = ...) -> None: ...
    scale: float
