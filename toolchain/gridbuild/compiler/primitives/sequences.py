"""The primitives of `list`, `tuple`, `range` and `slice`."""

from gridbuild.compiler.primitives.primitive import Primitive, Table, attributes

SEARCH = "value, start: int = ..., stop: int = ..., /"

_SHARED = (
    Primitive("__len__", "len", inline="self.length"),
    Primitive("__contains__", "seqContains", "value, /"),
    Primitive("count", "seqCount", "value, /"),
    Primitive("index", "seqIndex", SEARCH),
)

_LIST = Table(
    "builtins.list",
    "isList",
    primitives=(
        *_SHARED,
        Primitive("__getitem__", "getitem", "index, /"),
        Primitive("__add__", "listConcat", "other: list, /"),
        Primitive("__mul__", "listRepeat", "count: int, /"),
        Primitive("append", "listAppend", "item, /", effect="self.push(item)"),
        Primitive("clear", "listClear"),
        Primitive("copy", "listCopy", inline="self.slice()"),
        Primitive("extend", "listExtend", "iterable, /"),
        Primitive("insert", "listInsert", "index: int, item, /"),
        Primitive("pop", "listPop", "index: int = ..., /"),
        Primitive("remove", "listRemove", "value, /"),
        Primitive("reverse", "listReverse", effect="self.reverse()"),
        Primitive("sort", "listSort", "*, key=..., reverse: bool = ..."),
    ),
    constructors=(Primitive("__new__", "newList", "iterable=..., /"),),
)

# A named tuple may define its own operators, so tuples take the generic forms of those.
_TUPLE = Table(
    "builtins.tuple",
    "isTuple",
    primitives=(
        Primitive("__getitem__", "getitem", "index, /"),
        Primitive("count", "seqCount", "value, /"),
        Primitive("index", "seqIndex", SEARCH),
    ),
    constructors=(Primitive("__new__", "newTuple", "iterable=..., /"),),
)

_BOUNDS = attributes("start", "stop", "step")

_RANGE = Table(
    "builtins.range",
    "isRange",
    primitives=(*_BOUNDS, Primitive("count", "rangeCount", "value, /"), Primitive("index", "rangeIndex", "value, /")),
    constructors=(Primitive("__new__", "range", "start: int, stop: int = ..., step: int = ..., /"),),
)

_SLICE = Table(
    "builtins.slice",
    "isSlice",
    primitives=(*_BOUNDS, Primitive("indices", "sliceIndices", "length: int, /")),
    constructors=(Primitive("__new__", "slice", "start, stop=..., step=..., /"),),
)

TABLES = (_LIST, _TUPLE, _RANGE, _SLICE)
