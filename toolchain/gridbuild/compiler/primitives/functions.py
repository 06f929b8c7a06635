"""The built-in functions, and those of copy, functools, json and operator."""

from gridbuild.compiler.primitives.primitive import Primitive, Table

BUILTINS = (
    Primitive("abs", "abs", "x, /"),
    Primitive("all", "all", "iterable, /"),
    Primitive("any", "any", "iterable, /"),
    Primitive("ascii", "ascii", "obj: shown, /"),
    Primitive("bin", "bin", "number: int, /"),
    Primitive("chr", "chr", "code: int, /"),
    Primitive("divmod", "divmod", "x, y, /"),
    Primitive("enumerate", "enumerate", "iterable, start: int = ..."),
    Primitive("filter", "filter", "function, iterable, /"),
    Primitive("format", "formatBuiltin", "value: shown, format_spec: str = ..., /"),
    Primitive("hash", "hash", "obj, /"),
    Primitive("hex", "hex", "number: int, /"),
    Primitive("iter", "iter", "source, sentinel=..., /"),
    Primitive("len", "len", "obj, /"),
    Primitive("map", "map", "function, iterable, /, *iterables"),
    Primitive("max", "max", "*args, key=..., default=..."),
    Primitive("min", "min", "*args, key=..., default=..."),
    Primitive("next", "next", "iterator, default=..., /"),
    Primitive("oct", "oct", "number: int, /"),
    Primitive("ord", "ord", "character: str, /"),
    Primitive("pow", "powBuiltin", "base, exp, mod=..."),
    Primitive("print", "print", "*values: shown, sep: str = ..., end: str = ..., flush: bool = ..."),
    Primitive("repr", "repr", "obj: shown, /"),
    Primitive("reversed", "reversed", "sequence, /"),
    Primitive("round", "round", "number, ndigits: int = ..."),
    Primitive("sorted", "sorted", "iterable, /, *, key=..., reverse: bool = ..."),
    Primitive("sum", "sum", "iterable, /, start=..."),
    Primitive("zip", "zip", "*iterables, strict: bool = ..."),
)

COPY = (Primitive("copy", "copy", "x"), Primitive("deepcopy", "deepcopy", "x, memo=..."))

HEAPQ = (
    Primitive("heapify", "heapify", "heap, /"),
    Primitive("heappop", "heapPop", "heap, /"),
    Primitive("heappush", "heapPush", "heap, item, /"),
    Primitive("heappushpop", "heapPushPop", "heap, item, /"),
    Primitive("heapreplace", "heapReplace", "heap, item, /"),
)

FUNCTOOLS = (Primitive("cache", "cache", "user_function, /"), Primitive("lru_cache", "lruCache", "maxsize=..."))

_CACHE_FIGURES = ("hits", "misses", "maxsize", "currsize")

TABLES = (
    Table(
        "functools._CacheInfo",
        "isCacheInfo",
        primitives=tuple(Primitive(name, inline=f"self.{name}", attribute=True) for name in _CACHE_FIGURES),
    ),
)

JSON = (
    Primitive(
        "dumps",
        "jsonDumps",
        "obj: shown, *, skipkeys: bool = ..., ensure_ascii: bool = ..., allow_nan: bool = ..., indent=...,"
        " separators=..., default=..., sort_keys: bool = ...",
    ),
    Primitive("loads", "jsonLoads", "s: str, *, object_hook=..."),
)

_BINARY = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "lshift", "rshift", "xor", "matmul")
_COMPARING = ("eq", "ne", "lt", "le", "gt", "ge")

OPERATOR = (
    *(Primitive(name, name, "a, b, /") for name in (*_BINARY, *_COMPARING, "contains", "getitem")),
    *(Primitive(f"i{name}", f"i{name}", "a, b, /") for name in (*_BINARY, "and", "or")),
    *(Primitive(name, name, "a, /") for name in ("abs", "neg", "pos", "invert", "truth")),
    Primitive("inv", "invert", "a, /"),
    Primitive("index", "toIndex", "a, /"),
    Primitive("and_", "and", "a, b, /"),
    Primitive("or_", "or", "a, b, /"),
    Primitive("not_", "not", "a, /"),
    Primitive("itemgetter", "itemgetter", "item, /, *items"),
    Primitive("attrgetter", "attrgetter", "attr, /, *attrs"),
)
