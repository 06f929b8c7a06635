"""The modules that read and write text."""

import re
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

_FLAG_NAMES = (
    "A",
    "ASCII",
    "I",
    "IGNORECASE",
    "M",
    "MULTILINE",
    "NOFLAG",
    "S",
    "DOTALL",
    "U",
    "UNICODE",
    "X",
    "VERBOSE",
)
REGEX_FLAGS = {name: re.RegexFlag[name] for name in _FLAG_NAMES}
_SCOPE = "string, pos: int = ..., endpos: int = ..."

_PATTERN = (
    *attributes("pattern", "flags", "groups"),
    *(
        Primitive(name.lower(), f"pattern{name}", _SCOPE)
        for name in ("Search", "Match", "FullMatch", "FindAll", "FindIter")
    ),
    *(Primitive(name.lower(), f"pattern{name}", "repl, string, count: int = ...") for name in ("Sub", "Subn")),
    Primitive("split", "patternSplit", "string, maxsplit: int = ..."),
    Primitive("groupindex", "patternGroupIndex", attribute=True),
)

_MATCH = (
    *attributes("re", "string", "pos", "endpos"),
    *(Primitive(name.lower(), f"match{name}", "group=..., /") for name in ("Start", "End", "Span")),
    *(Primitive(name.lower(), f"match{name}", "default=...") for name in ("Groups", "GroupDict")),
    *(Primitive(name.lower(), f"match{name}", attribute=True) for name in ("LastIndex", "LastGroup")),
    Primitive("group", "matchGroup", "*groups"),
    Primitive("expand", "matchExpand", "template"),
)

_RE = Module(
    "re",
    (Primitive("escape", "regexEscape", "pattern: str"),),
    values={name: f"regex{str(flag.name).title()}" for name, flag in REGEX_FLAGS.items()},
    tables=(
        Table("re.Pattern", "isPattern", _PATTERN, sources=("re",)),
        Table("re.Match", "isMatch", _MATCH, sources=("re",)),
    ),
    classes=(Class("re.error", "PatternError"), Class("re.Pattern", "Pattern"), Class("re.Match", "Match")),
    has_twin=True,
)

MODULES = (
    _RE,
    Module(
        "json",
        _JSON,
        tables=(Table(_JSON_ERROR, "isJSONDecodeError", attributes("msg", "doc", "pos", "lineno", "colno")),),
        classes=(Class(_JSON_ERROR, "JSONDecodeError"),),
    ),
    Module("string", _STRING, has_twin=True),
    *(Module(name, has_twin=True) for name in ("csv", "io", "pprint", "textwrap")),
)
