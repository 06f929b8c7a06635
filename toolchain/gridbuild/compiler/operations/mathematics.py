"""The math module. A row is plain JavaScript only where no argument makes Python raise."""

import math

from gridbuild.compiler.operations.row import Row

_NEVER_RAISING = ("asinh", "atan", "cbrt", "tanh")
_ANGLES = ("acos", "acosh", "asin", "atanh", "cos", "cosh", "sin", "sinh", "tan", "degrees", "radians")
_POWERS = ("exp", "exp2", "expm1", "log10", "log1p", "log2", "sqrt")
_PARTS = ("frexp", "modf", "ulp")
_PAIR = "x: float, y: float, /"

MATH = (
    *(Row(name, inline=repr(getattr(math, name)), attribute=True) for name in ("e", "pi", "tau")),
    Row("inf", inline="Infinity", attribute=True),
    Row("nan", inline="NaN", attribute=True),
    *(Row(name, f"math{name.title()}", "x: float, /", inline=f"Math.{name}(x)") for name in _NEVER_RAISING),
    *(Row(name, f"math{name.capitalize()}", "x: float, /") for name in (*_ANGLES, *_POWERS, *_PARTS)),
    *(Row(name, f"math{name.title()}", _PAIR) for name in ("copysign", "fmod", "pow", "remainder")),
    *(Row(name, f"math{name.title()}", "x, /") for name in ("ceil", "floor", "trunc")),
    Row("atan2", "mathAtan2", "y: float, x: float, /", inline="Math.atan2(y, x)"),
    Row("fabs", "mathFabs", "x: float, /", inline="Math.abs(x)"),
    Row("log", "mathLog", "x: float, base: float = ..., /"),
    Row("ldexp", "mathLdexp", "x: float, i: int, /"),
    Row("nextafter", "mathNextAfter", _PAIR),
    Row("isclose", "mathIsClose", "a: float, b: float, *, rel_tol: float = ..., abs_tol: float = ..."),
    Row("isfinite", "mathIsFinite", "x: float, /", inline="Number.isFinite(x)"),
    Row("isinf", "mathIsInf", "x: float, /"),
    Row("isnan", "mathIsNan", "x: float, /", inline="Number.isNaN(x)"),
    Row("comb", "mathComb", "n: int, k: int, /"),
    Row("factorial", "mathFactorial", "n: int, /"),
    Row("gcd", "mathGcd", "*integers"),
    Row("isqrt", "mathIsqrt", "n: int, /"),
    Row("lcm", "mathLcm", "*integers"),
    Row("perm", "mathPerm", "n: int, k: int = ..., /"),
    Row("dist", "mathDist", "p, q, /"),
    Row("fsum", "mathFsum", "iterable, /"),
    Row("hypot", "mathHypot", "*coordinates"),
    Row("prod", "mathProd", "iterable, /, *, start=..."),
)
