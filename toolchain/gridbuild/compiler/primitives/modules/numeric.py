"""The modules of numbers. A primitive is plain JavaScript only where no argument makes Python raise."""

import math

from gridbuild.compiler.primitives.primitive import Class, Module, Primitive

_NEVER_RAISING = ("asinh", "atan", "cbrt", "tanh")
_ANGLES = ("acos", "acosh", "asin", "atanh", "cos", "cosh", "sin", "sinh", "tan", "degrees", "radians")
_POWERS = ("exp", "exp2", "expm1", "log10", "log1p", "log2", "sqrt")
_PARTS = ("frexp", "modf", "ulp")
_SPECIAL = ("erf", "erfc", "gamma", "lgamma")
_PAIR = "x: float, y: float, /"

_MATH = (
    *(Primitive(name, inline=repr(getattr(math, name)), attribute=True) for name in ("e", "pi", "tau")),
    Primitive("inf", inline="Infinity", attribute=True),
    Primitive("nan", inline="NaN", attribute=True),
    *(Primitive(name, f"math{name.title()}", "x: float, /", inline=f"Math.{name}(x)") for name in _NEVER_RAISING),
    *(Primitive(name, f"math{name.capitalize()}", "x: float, /") for name in (*_ANGLES, *_POWERS, *_PARTS, *_SPECIAL)),
    *(Primitive(name, f"math{name.title()}", _PAIR) for name in ("copysign", "fmod", "pow", "remainder")),
    *(Primitive(name, f"math{name.title()}", "x, /") for name in ("ceil", "floor", "trunc")),
    Primitive("atan2", "mathAtan2", "y: float, x: float, /", inline="Math.atan2(y, x)"),
    Primitive("fabs", "mathFabs", "x: float, /", inline="Math.abs(x)"),
    Primitive("log", "mathLog", "x: float, base: float = ..., /"),
    Primitive("ldexp", "mathLdexp", "x: float, i: int, /"),
    Primitive("nextafter", "mathNextAfter", _PAIR),
    Primitive("isclose", "mathIsClose", "a: float, b: float, *, rel_tol: float = ..., abs_tol: float = ..."),
    Primitive("isfinite", "mathIsFinite", "x: float, /", inline="Number.isFinite(x)"),
    Primitive("isinf", "mathIsInf", "x: float, /"),
    Primitive("isnan", "mathIsNan", "x: float, /", inline="Number.isNaN(x)"),
    Primitive("comb", "mathComb", "n: int, k: int, /"),
    Primitive("factorial", "mathFactorial", "n: int, /"),
    Primitive("gcd", "mathGcd", "*integers"),
    Primitive("isqrt", "mathIsqrt", "n: int, /"),
    Primitive("lcm", "mathLcm", "*integers"),
    Primitive("perm", "mathPerm", "n: int, k: int = ..., /"),
    Primitive("dist", "mathDist", "p, q, /"),
    Primitive("fsum", "mathFsum", "iterable, /"),
    Primitive("hypot", "mathHypotOfTwo", "x: float, y: float, /"),
    Primitive("hypot", "mathHypotOfThree", "x: float, y: float, z: float, /"),
    Primitive("hypot", "mathHypot", "*coordinates"),
    Primitive("prod", "mathProd", "iterable, /, *, start=..."),
)

_TOWER = {"Number": "isReal", "Complex": "isReal", "Real": "isReal", "Rational": "isRational", "Integral": "isInt"}

MODULES = (
    Module("math", _MATH),
    Module("numbers", classes=tuple(Class(f"numbers.{name}", test=test) for name, test in _TOWER.items())),
    *(Module(name, has_twin=True) for name in ("colorsys", "fractions", "random", "statistics")),
)
