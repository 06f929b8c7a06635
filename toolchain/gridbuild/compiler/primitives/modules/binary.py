"""The modules that work on bytes."""

from gridbuild.compiler.primitives.binary import CHANGING
from gridbuild.compiler.primitives.primitive import Class, Module, Primitive, Table, attributes
from gridbuild.compiler.primitives.sequences import SEARCH

_ARRAY = Table(
    "array.array",
    "isNumberArray",
    primitives=(
        *CHANGING,
        *attributes("typecode", "itemsize"),
        Primitive("count", "packedCount", "value, /"),
        Primitive("extend", "arrayExtend", "items, /"),
        Primitive("frombytes", "arrayFromBytes", "buffer, /"),
        Primitive("fromlist", "arrayFromList", "items, /"),
        Primitive("index", "packedIndex", SEARCH),
        Primitive("tobytes", "arrayToBytes"),
        Primitive("tolist", "packedToList"),
    ),
    constructors=(Primitive("__new__", "newNumberArray", "typecode: str, initializer=..., /"),),
    sources=("array",),
)

_STRUCT = (
    Primitive("calcsize", "structSize", "format: str, /"),
    Primitive("iter_unpack", "structIterUnpack", "format: str, buffer, /"),
    Primitive("pack", "structPack", "format: str, /, *values"),
    Primitive("pack_into", "structPackInto", "format: str, buffer, offset: int, /, *values"),
    Primitive("unpack", "structUnpack", "format: str, buffer, /"),
    Primitive("unpack_from", "structUnpackFrom", "format: str, /, buffer, offset: int = ..."),
)

MODULES = (
    Module("array", tables=(_ARRAY,)),
    Module("base64", has_twin=True),
    Module("binascii", has_twin=True),
    Module("struct", _STRUCT, classes=(Class("struct.error", "StructError"),), has_twin=True),
)
