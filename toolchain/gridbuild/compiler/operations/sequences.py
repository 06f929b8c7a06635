"""list, tuple, range, slice and collections.deque."""

from gridbuild.compiler.operations.row import Row, Table

_SEARCH = "value, start: int = ..., stop: int = ..., /"

_SHARED = (
    Row("__len__", "len", inline="self.length"),
    Row("__contains__", "seqContains", "value, /"),
    Row("count", "seqCount", "value, /"),
    Row("index", "seqIndex", _SEARCH),
)

_LIST = Table(
    "builtins.list",
    "isList",
    rows=(
        *_SHARED,
        Row("__getitem__", "getitem", "index, /"),
        Row("__add__", "listConcat", "other: list, /"),
        Row("__mul__", "listRepeat", "count: int, /"),
        Row("append", "listAppend", "item, /", effect="self.push(item)"),
        Row("clear", "listClear"),
        Row("copy", "listCopy", inline="self.slice()"),
        Row("extend", "listExtend", "iterable, /"),
        Row("insert", "listInsert", "index: int, item, /"),
        Row("pop", "listPop", "index: int = ..., /"),
        Row("remove", "listRemove", "value, /"),
        Row("reverse", "listReverse", effect="self.reverse()"),
        Row("sort", "listSort", "*, key=..., reverse: bool = ..."),
    ),
    constructors=(Row("__new__", "newList", "iterable=..., /"),),
)

# A named tuple may define its own operators, so tuples take the generic forms of those.
_TUPLE = Table(
    "builtins.tuple",
    "isTuple",
    rows=(
        Row("__getitem__", "getitem", "index, /"),
        Row("count", "seqCount", "value, /"),
        Row("index", "seqIndex", _SEARCH),
    ),
    constructors=(Row("__new__", "newTuple", "iterable=..., /"),),
)

_BOUNDS = tuple(Row(name, inline=f"self.{name}", attribute=True) for name in ("start", "stop", "step"))

_RANGE = Table(
    "builtins.range",
    "isRange",
    rows=(*_BOUNDS, Row("count", "rangeCount", "value, /"), Row("index", "rangeIndex", "value, /")),
    constructors=(Row("__new__", "range", "start: int, stop: int = ..., step: int = ..., /"),),
)

_SLICE = Table(
    "builtins.slice",
    "isSlice",
    rows=(*_BOUNDS, Row("indices", "sliceIndices", "length: int, /")),
    constructors=(Row("__new__", "slice", "start, stop=..., step=..., /"),),
)

_DEQUE = Table(
    "collections.deque",
    "isDeque",
    rows=(
        Row("__len__", "dequeLength"),
        Row("maxlen", inline="self.maxlen", attribute=True),
        Row("append", "dequeAppend", "item, /"),
        Row("appendleft", "dequeAppendLeft", "item, /"),
        Row("clear", "dequeClear"),
        Row("copy", "dequeCopy"),
        Row("count", "dequeCount", "value, /"),
        Row("extend", "dequeExtend", "iterable, /"),
        Row("extendleft", "dequeExtendLeft", "iterable, /"),
        Row("index", "dequeIndex", _SEARCH),
        Row("insert", "dequeInsert", "index: int, item, /"),
        Row("pop", "dequePop"),
        Row("popleft", "dequePopLeft"),
        Row("remove", "dequeRemove", "value, /"),
        Row("reverse", "dequeReverse"),
        Row("rotate", "dequeRotate", "n: int = ..., /"),
    ),
    constructors=(Row("__new__", "newDeque", "iterable=..., maxlen: int = ..."),),
)

TABLES = (_LIST, _TUPLE, _RANGE, _SLICE, _DEQUE)
