"""The modules that read and write text."""

import string

from gridbuild.compiler.primitives.primitive import Class, Module, Primitive, Table, attributes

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

_STRING = (
    *(Primitive(name, inline=repr(getattr(string, name)), attribute=True) for name in _CONSTANTS),
    Primitive("capwords", "strCapWords", "s: str, sep: str = ..."),
)

_JSON = (
    Primitive(
        "dumps",
        "jsonDumps",
        "obj: shown, *, skipkeys: bool = ..., ensure_ascii: bool = ..., allow_nan: bool = ..., indent=...,"
        " separators=..., default=..., sort_keys: bool = ...",
    ),
    Primitive("loads", "jsonLoads", "s: str, *, object_hook=..."),
)

_JSON_ERROR = "json.decoder.JSONDecodeError"

MODULES = (
    Module(
        "json",
        _JSON,
        tables=(Table(_JSON_ERROR, "isJSONDecodeError", attributes("msg", "doc", "pos", "lineno", "colno")),),
        classes=(Class(_JSON_ERROR, "JSONDecodeError"),),
    ),
    Module("string", _STRING, has_twin=True),
    *(Module(name, has_twin=True) for name in ("csv", "io", "textwrap")),
)
