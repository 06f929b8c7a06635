"""str, and the constants of the string module."""

import string

from gridbuild.compiler.operations.row import Row, Table

_BOUNDS = "start: int = ..., end: int = ..., /"
_PADDING = "width: int, fillchar: str = ..., /"
_SPLITTING = "sep: str = ..., maxsplit: int = ..."

_ROWS = (
    Row("__len__", "strLen"),
    Row("__contains__", "strContains", "part: str, /", inline="self.includes(part)"),
    Row("__mul__", "strRepeat", "count: int, /"),
    Row("lower", "strLower", inline="self.toLowerCase()"),
    Row("upper", "strUpper", inline="self.toUpperCase()"),
    Row("capitalize", "strCapitalize"),
    Row("casefold", "strCaseFold"),
    Row("swapcase", "strSwapCase"),
    Row("title", "strTitle"),
    Row("isalnum", "strIsAlnum"),
    Row("isalpha", "strIsAlpha"),
    Row("isascii", "strIsAscii"),
    Row("isdecimal", "strIsDecimal"),
    Row("isdigit", "strIsDigit"),
    Row("isidentifier", "strIsIdentifier"),
    Row("islower", "strIsLower"),
    Row("isnumeric", "strIsNumeric"),
    Row("isprintable", "strIsPrintable"),
    Row("isspace", "strIsSpace"),
    Row("istitle", "strIsTitle"),
    Row("isupper", "strIsUpper"),
    Row("count", "strCount", f"sub: str, {_BOUNDS}"),
    Row("find", "strFind", f"sub: str, {_BOUNDS}"),
    Row("rfind", "strRfind", f"sub: str, {_BOUNDS}"),
    Row("index", "strIndex", f"sub: str, {_BOUNDS}"),
    Row("rindex", "strRindex", f"sub: str, {_BOUNDS}"),
    Row("startswith", "strStartsWith", f"prefix, {_BOUNDS}"),
    Row("endswith", "strEndsWith", f"suffix, {_BOUNDS}"),
    Row("removeprefix", "strRemovePrefix", "prefix: str, /"),
    Row("removesuffix", "strRemoveSuffix", "suffix: str, /"),
    Row("replace", "strReplace", "old: str, new: str, /, count: int = ..."),
    Row("strip", "strStrip", "chars: str = ..., /"),
    Row("lstrip", "strLstrip", "chars: str = ..., /"),
    Row("rstrip", "strRstrip", "chars: str = ..., /"),
    Row("split", "strSplit", _SPLITTING),
    Row("rsplit", "strRsplit", _SPLITTING),
    Row("splitlines", "strSplitLines", "keepends: bool = ..."),
    Row("partition", "strPartition", "sep: str, /"),
    Row("rpartition", "strRpartition", "sep: str, /"),
    Row("join", "strJoin", "iterable, /"),
    Row("center", "strCenter", _PADDING),
    Row("ljust", "strLjust", _PADDING),
    Row("rjust", "strRjust", _PADDING),
    Row("zfill", "strZfill", "width: int, /"),
    Row("expandtabs", "strExpandTabs", "tabsize: int = ..."),
    Row("translate", "strTranslate", "table, /"),
    Row("format", "strFormat", "*args: shown, **kwargs: shown"),
    Row("format_map", "strFormatMap", "mapping: shown, /"),
)

TABLES = (
    Table(
        "builtins.str",
        "isStr",
        rows=_ROWS,
        constructors=(Row("__new__", "toStr", "object: shown = ..."),),
        statics=(Row("maketrans", "strMakeTrans", "x, y: str = ..., z: str = ..., /"),),
    ),
)

_CONSTANTS = (
    "ascii_letters",
    "ascii_lowercase",
    "ascii_uppercase",
    "digits",
    "hexdigits",
    "octdigits",
    "printable",
    "punctuation",
    "whitespace",
)

STRING = (
    *(Row(name, inline=repr(getattr(string, name)), attribute=True) for name in _CONSTANTS),
    Row("capwords", "strCapWords", "s: str, sep: str = ..."),
)
