"""Numbers, the math module, and the operators on values whose type is not known."""

from tests.runtime.case import Case, cases

ARITHMETIC = ("+", "-", "*", "/", "//", "%")
BITWISE = ("&", "|", "^")
COMPARING = ("==", "!=", "<", "<=", ">", ">=")

_OPERATORS = {
    "ints": [
        *(f"n {symbol} m" for symbol in (*ARITHMETIC, *BITWISE)),
        *(f"n {symbol} i" for symbol in ("*", "//", "%", "<<", ">>")),
        "(-n, +n, ~n)",
        "i << size",
        "n >> size",
        "i**size",
        "(i**j, 10**j, 1.5**j, 0.1**j)",
    ],
    "bools": [f"flag {symbol} other_flag" for symbol in (*ARITHMETIC, *BITWISE, "**", "<<", ">>")],
    "floats": [*(f"x {symbol} y" for symbol in ARITHMETIC), "(u // v, u % v)", "(n // u, u % n)"],
    "comparisons": [f"({', '.join(f'x {symbol} y, n {symbol} x' for symbol in COMPARING)})"],
    "wide": [
        "(n * m + i) % 1000003",
        "(n * m - n) % (m or 1)",
        "(n * m + m) & 0xFFFFFFFF",
        "((n << size) ^ m) & 0xFFFFFFFFFF",
        "((n * m >> size) | m) % 97",
        "(n * m // (i or 1)) % 1000",
        "n**size % 1009",
    ],
    "generic": [
        *(f"left {symbol} right" for symbol in (*ARITHMETIC, *BITWISE, *COMPARING, "<<", ">>", "@")),
        *(f"same = left; same {symbol}= right; same" for symbol in ("+", "-", "/", "//", "%", *BITWISE, "<<", ">>")),
        "same = left; same *= i; same",
        *("-left", "+left", "~left", "not left", "left in right", "left[right]"),
        "None if isinstance(left, dict) else left[start:stop:step]",
        *("left[right] = i; left", "del left[right]; left", "[item for item in left]"),
        *("first, second = left; (first, second)", "first, *rest = left; (first, rest)"),
    ],
}

_METHODS = {
    "int.__new__": ["int(x)", "int(numeral)", "int(numeral, base)", "int(left)", "int(str(n))", "int()"],
    "int.as_integer_ratio": "n.as_integer_ratio()",
    "int.bit_count": "n.bit_count()",
    "int.bit_length": "(n.bit_length(), flag.bit_length())",
    "int.conjugate": "n.conjugate()",
    "int.numerator": "n.numerator",
    "int.real": "flag.real",
    "float.__new__": ["float(numeral)", "float(n)", "float(left)", "float(repr(x))"],
    "float.as_integer_ratio": "x.as_integer_ratio()",
    "float.conjugate": "x.conjugate()",
    "float.is_integer": "x.is_integer()",
    "float.real": "x.real",
    "bool.__new__": "(bool(left), bool(x), bool(text), bool())",
}

_EXACT = {
    **{name: f"math.{name}" for name in ("e", "pi", "tau", "inf", "nan")},
    **{name: f"math.{name}(x)" for name in ("ceil", "floor", "trunc", "fabs", "sqrt", "degrees", "radians")},
    **{name: f"math.{name}(x)" for name in ("frexp", "modf", "ulp", "isfinite", "isinf", "isnan")},
    **{name: [f"math.{name}(x, y)", f"math.{name}(u, v)"] for name in ("fmod", "remainder", "nextafter")},
    # The sign of a NaN cannot be seen from JavaScript.
    "copysign": "math.copysign(x, u)",
    "ldexp": ["math.ldexp(x, i * 160 + j)", "math.ldexp(x, n)"],
    "isclose": ["math.isclose(x, y)", "math.isclose(u, u + v / 1e9, rel_tol=unit / 1e9, abs_tol=1e-9)"],
    "comb": ["math.comb(size, size // 3 + i)", "math.comb(n, j)"],
    "perm": ["math.perm(size, i)", "math.perm(i)"],
    "factorial": "math.factorial(size // 2 + i)",
    "gcd": ["math.gcd(n, m)", "math.gcd(*xs)"],
    "lcm": ["math.lcm(n, i)", "math.lcm(*xs)"],
    "isqrt": ["math.isqrt(n)", "math.isqrt((n % 94906265) ** 2 - 1)"],
    "fsum": ["math.fsum(floats)", "math.fsum([x, y, u])"],
    "prod": ["math.prod(xs, start=i)", "math.prod([fraction, 0.1, 0.7])"],
    "hypot": "(math.hypot(i, j), math.hypot(i, j, k), math.hypot())",
}

_OF_ONE = ("sin", "cos", "tan", "atan", "sinh", "cosh", "tanh", "asinh", "acosh", "cbrt", "exp", "exp2", "expm1")

_ROUGH = {
    **{name: f"math.{name}(x)" for name in (*_OF_ONE, "log2", "log10", "log1p", "erf", "erfc", "gamma", "lgamma")},
    **{name: [f"math.{name}(unit)", f"math.{name}(x)"] for name in ("asin", "acos", "atanh")},
    "atan2": "math.atan2(x, y)",
    "log": ["math.log(x)", "math.log(x, y)"],
    "pow": ["math.pow(x, y)", "math.pow(u, i)"],
    "hypot": ["math.hypot(x, y)", "math.hypot(*floats)"],
    "dist": ["math.dist((u, v), (x, y))", "math.dist(xs, row)"],
}

CASES = [
    *cases("", _OPERATORS),
    *cases("", {"powers": ["abs(x) ** y", "x**i", "left**i"]}, roughly=True),
    *cases("", _METHODS),
    Case("int.is_integer", "n.is_integer()", since=(3, 12)),
    *cases("math.", _EXACT),
    *cases("math.", _ROUGH, roughly=True),
]
