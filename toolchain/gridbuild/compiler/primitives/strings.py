"""The primitives of `str`."""

from gridbuild.compiler.primitives.binary import CODEC
from gridbuild.compiler.primitives.primitive import Primitive, Table

_BOUNDS = "start: int = ..., end: int = ..., /"
_PADDING = "width: int, fillchar: str = ..., /"
_SPLITTING = "sep: str = ..., maxsplit: int = ..."

_METHODS = (
    Primitive("__len__", "strLen"),
    Primitive("__contains__", "strContains", "part: str, /", inline="self.includes(part)"),
    Primitive("__mul__", "strRepeat", "count: int, /"),
    Primitive("lower", "strLower", inline="self.toLowerCase()"),
    Primitive("upper", "strUpper", inline="self.toUpperCase()"),
    Primitive("capitalize", "strCapitalize"),
    Primitive("casefold", "strCaseFold"),
    Primitive("swapcase", "strSwapCase"),
    Primitive("title", "strTitle"),
    Primitive("isalnum", "strIsAlnum"),
    Primitive("isalpha", "strIsAlpha"),
    Primitive("isascii", "strIsAscii"),
    Primitive("isdecimal", "strIsDecimal"),
    Primitive("isdigit", "strIsDigit"),
    Primitive("isidentifier", "strIsIdentifier"),
    Primitive("islower", "strIsLower"),
    Primitive("isnumeric", "strIsNumeric"),
    Primitive("isprintable", "strIsPrintable"),
    Primitive("isspace", "strIsSpace"),
    Primitive("istitle", "strIsTitle"),
    Primitive("isupper", "strIsUpper"),
    Primitive("count", "strCount", f"sub: str, {_BOUNDS}"),
    Primitive("find", "strFind", f"sub: str, {_BOUNDS}"),
    Primitive("rfind", "strRfind", f"sub: str, {_BOUNDS}"),
    Primitive("index", "strIndex", f"sub: str, {_BOUNDS}"),
    Primitive("rindex", "strRindex", f"sub: str, {_BOUNDS}"),
    Primitive("startswith", "strStartsWith", f"prefix, {_BOUNDS}"),
    Primitive("endswith", "strEndsWith", f"suffix, {_BOUNDS}"),
    Primitive("removeprefix", "strRemovePrefix", "prefix: str, /"),
    Primitive("removesuffix", "strRemoveSuffix", "suffix: str, /"),
    Primitive("replace", "strReplace", "old: str, new: str, /, count: int = ..."),
    Primitive("strip", "strStrip", "chars: str = ..., /"),
    Primitive("lstrip", "strLstrip", "chars: str = ..., /"),
    Primitive("rstrip", "strRstrip", "chars: str = ..., /"),
    Primitive("split", "strSplit", _SPLITTING),
    Primitive("rsplit", "strRsplit", _SPLITTING),
    Primitive("splitlines", "strSplitLines", "keepends: bool = ..."),
    Primitive("partition", "strPartition", "sep: str, /"),
    Primitive("rpartition", "strRpartition", "sep: str, /"),
    Primitive("join", "strJoin", "iterable, /"),
    Primitive("center", "strCenter", _PADDING),
    Primitive("ljust", "strLjust", _PADDING),
    Primitive("rjust", "strRjust", _PADDING),
    Primitive("zfill", "strZfill", "width: int, /"),
    Primitive("expandtabs", "strExpandTabs", "tabsize: int = ..."),
    Primitive("translate", "strTranslate", "table, /"),
    Primitive("encode", "strEncode", CODEC),
    Primitive("format", "strFormat", "*args: shown, **kwargs: shown"),
    Primitive("format_map", "strFormatMap", "mapping: shown, /"),
)

TABLES = (
    Table(
        "builtins.str",
        "isStr",
        primitives=_METHODS,
        constructors=(
            Primitive("__new__", "toStr", "object: shown = ..."),
            Primitive("__new__", "decodedStr", f"object: shown = ..., {CODEC}"),
        ),
        statics=(Primitive("maketrans", "strMakeTrans", "x, y: str = ..., z: str = ..., /"),),
    ),
)
