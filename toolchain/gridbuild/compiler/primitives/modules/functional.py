"""The modules that work on functions: contextlib, functools and operator."""

from gridbuild.compiler.primitives.primitive import Class, Module, Primitive, Table, attributes

_BINARY = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "lshift", "rshift", "xor", "matmul")
_COMPARING = ("eq", "ne", "lt", "le", "gt", "ge")

_OPERATOR = (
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

_FUNCTOOLS = Module(
    "functools",
    (
        Primitive("cache", "cache", "user_function, /"),
        Primitive("lru_cache", "lruCache", "maxsize=..., typed: bool = ..."),
    ),
    tables=(Table("functools._CacheInfo", "isCacheInfo", attributes("hits", "misses", "maxsize", "currsize")),),
    classes=(
        Class("functools.partial", members=("func", "args", "keywords")),
        Class("functools._lru_cache_wrapper", members=("cache_clear", "cache_info", "cache_parameters", "__wrapped__")),
        Class("functools._Wrapped", members=("__wrapped__",)),
    ),
    has_twin=True,
)

MODULES = (
    Module(
        "contextlib",
        (Primitive("redirect_stdout", "redirectStdout", "new_target"),),
        classes=(Class("contextlib.AbstractContextManager", base="AbstractContextManager"),),
        has_twin=True,
    ),
    _FUNCTOOLS,
    Module("operator", _OPERATOR, has_twin=True),
)
