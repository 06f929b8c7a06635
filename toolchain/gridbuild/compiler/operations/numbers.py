"""int, float and bool. The compiler lowers their operators itself."""

from gridbuild.compiler.operations.row import Row, Table

# An int may stand where a float is declared, so the rows of float must be right for both.
_SHARED = (
    Row("as_integer_ratio", "numberAsRatio"),
    Row("is_integer", "numberIsInteger"),
    Row("conjugate", "numberItself"),
    Row("real", "numberItself", attribute=True),
)

TABLES = (
    Table(
        "builtins.int",
        "isInt",
        rows=(
            *_SHARED,
            Row("bit_length", "intBitLength"),
            Row("bit_count", "intBitCount"),
            Row("numerator", "numberItself", attribute=True),
        ),
        constructors=(Row("__new__", "toInt", "x=..., /, base: int = ..."),),
    ),
    Table("builtins.float", "isNumber", rows=_SHARED, constructors=(Row("__new__", "toFloat", "x=..., /"),)),
    Table("builtins.bool", "isBool", constructors=(Row("__new__", "toBool", "x=..., /"),)),
)
