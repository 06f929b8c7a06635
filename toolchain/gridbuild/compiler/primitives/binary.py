"""The primitives of `bytes` and `bytearray`."""

from gridbuild.compiler.primitives.primitive import Primitive, Table

# A program that has none of these words has no bytes. A literal counts as "bytes".
_SOURCES = ("bytes", "bytearray", "encode", "to_bytes", "tobytes", "randbytes", "struct", "base64", "binascii")
CODEC = "encoding: str = ..., errors: str = ..."
_BOUNDS = "start: int = ..., end: int = ..., /"

_LIKE_STR = {
    "Capitalize Lower Upper SwapCase Title IsAlnum IsAlpha IsAscii IsDigit IsLower IsSpace IsTitle IsUpper": "",
    "Count Find Rfind Index Rindex StartsWith EndsWith": f"part, {_BOUNDS}",
    "RemovePrefix RemoveSuffix Partition Rpartition Join": "part, /",
    "Strip Lstrip Rstrip": "chars=..., /",
    "Split Rsplit": "sep=..., maxsplit: int = ...",
    "Center Ljust Rjust": "width: int, fillchar=..., /",
    "Replace": "old, new, count: int = ..., /",
    "SplitLines": "keepends: bool = ...",
    "Zfill": "width: int, /",
    "Translate": "table, /, delete=...",
    "Decode": CODEC,
    "Hex": "sep: str = ..., bytes_per_sep: int = ...",
}
_SHARED = tuple(
    Primitive(name.lower(), f"bytes{name}", params) for names, params in _LIKE_STR.items() for name in names.split()
)
_MAKE_TRANS = Primitive("maketrans", "bytesMakeTrans", "source, target, /")

# Also those of an array.
CHANGING = (
    Primitive("append", "packedAppend", "item, /"),
    Primitive("clear", "packedClear"),
    Primitive("insert", "packedInsert", "index: int, item, /"),
    Primitive("pop", "packedPop", "index: int = ..., /"),
    Primitive("remove", "packedRemove", "value, /"),
    Primitive("reverse", "packedReverse"),
)


def _table(name: str, *own: Primitive) -> Table:
    return Table(
        f"builtins.{name.lower()}",
        f"is{name}",
        primitives=(*_SHARED, *own),
        constructors=(
            Primitive("__new__", f"new{name}", "source=..."),
            Primitive("__new__", f"encoded{name}", f"source=..., {CODEC}"),
        ),
        statics=(Primitive("fromhex", f"{name[0].lower()}{name[1:]}FromHex", "string: str, /"), _MAKE_TRANS),
        sources=_SOURCES,
    )


TABLES = (
    _table("Bytes"),
    _table("ByteArray", *CHANGING, Primitive("copy", "packedCopy"), Primitive("extend", "byteArrayExtend", "items, /")),
)
