"""The built-in functions, and those of copy, functools, json and operator."""

from gridbuild.compiler.operations.row import Row, Table

BUILTINS = (
    Row("abs", "abs", "x, /"),
    Row("all", "all", "iterable, /"),
    Row("any", "any", "iterable, /"),
    Row("ascii", "ascii", "obj: shown, /"),
    Row("bin", "bin", "number: int, /"),
    Row("chr", "chr", "code: int, /"),
    Row("divmod", "divmod", "x, y, /"),
    Row("enumerate", "enumerate", "iterable, start: int = ..."),
    Row("filter", "filter", "function, iterable, /"),
    Row("format", "formatBuiltin", "value: shown, format_spec: str = ..., /"),
    Row("hash", "hash", "obj, /"),
    Row("hex", "hex", "number: int, /"),
    Row("iter", "iter", "source, sentinel=..., /"),
    Row("len", "len", "obj, /"),
    Row("map", "map", "function, iterable, /, *iterables"),
    Row("max", "max", "*args, key=..., default=..."),
    Row("min", "min", "*args, key=..., default=..."),
    Row("next", "next", "iterator, default=..., /"),
    Row("oct", "oct", "number: int, /"),
    Row("ord", "ord", "character: str, /"),
    Row("pow", "powBuiltin", "base, exp, mod=..."),
    Row("print", "print", "*values: shown, sep: str = ..., end: str = ..., flush: bool = ..."),
    Row("repr", "repr", "obj: shown, /"),
    Row("reversed", "reversed", "sequence, /"),
    Row("round", "round", "number, ndigits: int = ..."),
    Row("sorted", "sorted", "iterable, /, *, key=..., reverse: bool = ..."),
    Row("sum", "sum", "iterable, /, start=..."),
    Row("zip", "zip", "*iterables, strict: bool = ..."),
)

COPY = (Row("copy", "copy", "x"), Row("deepcopy", "deepcopy", "x, memo=..."))

HEAPQ = (
    Row("heapify", "heapify", "heap, /"),
    Row("heappop", "heapPop", "heap, /"),
    Row("heappush", "heapPush", "heap, item, /"),
    Row("heappushpop", "heapPushPop", "heap, item, /"),
    Row("heapreplace", "heapReplace", "heap, item, /"),
)

FUNCTOOLS = (Row("cache", "cache", "user_function, /"), Row("lru_cache", "lruCache", "maxsize=..."))

_CACHE_FIGURES = ("hits", "misses", "maxsize", "currsize")

TABLES = (
    Table(
        "functools._CacheInfo",
        "isCacheInfo",
        rows=tuple(Row(name, inline=f"self.{name}", attribute=True) for name in _CACHE_FIGURES),
    ),
)

JSON = (
    Row(
        "dumps",
        "jsonDumps",
        "obj: shown, *, skipkeys: bool = ..., ensure_ascii: bool = ..., allow_nan: bool = ..., indent=...,"
        " separators=..., default=..., sort_keys: bool = ...",
    ),
    Row("loads", "jsonLoads", "s: str, *, object_hook=..."),
)

_BINARY = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "lshift", "rshift", "xor", "matmul")
_COMPARING = ("eq", "ne", "lt", "le", "gt", "ge")

OPERATOR = (
    *(Row(name, name, "a, b, /") for name in (*_BINARY, *_COMPARING, "contains", "getitem")),
    *(Row(f"i{name}", f"i{name}", "a, b, /") for name in (*_BINARY, "and", "or")),
    *(Row(name, name, "a, /") for name in ("abs", "neg", "pos", "invert", "truth")),
    Row("inv", "invert", "a, /"),
    Row("index", "toIndex", "a, /"),
    Row("and_", "and", "a, b, /"),
    Row("or_", "or", "a, b, /"),
    Row("not_", "not", "a, /"),
    Row("itemgetter", "itemgetter", "item, /, *items"),
    Row("attrgetter", "attrgetter", "attr, /, *attrs"),
)
