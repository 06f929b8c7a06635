"""The primitives of `int`, `float` and `bool`. The compiler lowers their operators itself."""

from gridbuild.compiler.primitives.primitive import Primitive, Table

# An int may stand where a float is declared, so the primitives of float must be right for both.
_SHARED = (
    Primitive("as_integer_ratio", "numberAsRatio"),
    Primitive("is_integer", "numberIsInteger"),
    Primitive("conjugate", "numberItself"),
    Primitive("real", "numberItself", attribute=True),
)
_ORDER = "byteorder: str = ..., *, signed: bool = ..."

TABLES = (
    Table(
        "builtins.int",
        "isInt",
        primitives=(
            *_SHARED,
            Primitive("bit_length", "intBitLength"),
            Primitive("bit_count", "intBitCount"),
            Primitive("to_bytes", "intToBytes", f"length: int = ..., {_ORDER}"),
            Primitive("denominator", "intDenominator", attribute=True),
            Primitive("numerator", "numberItself", attribute=True),
        ),
        constructors=(Primitive("__new__", "toInt", "x=..., /, base: int = ..."),),
        statics=(Primitive("from_bytes", "intFromBytes", f"bytes, {_ORDER}"),),
    ),
    Table(
        "builtins.float", "isNumber", primitives=_SHARED, constructors=(Primitive("__new__", "toFloat", "x=..., /"),)
    ),
    Table("builtins.bool", "isBool", constructors=(Primitive("__new__", "toBool", "x=..., /"),)),
)
