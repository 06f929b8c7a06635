"""The builtins module: its functions, and its classes from the files beside this one."""

from gridbuild.compiler.primitives import binary, exceptions, mappings, numbers, sequences, sets, strings
from gridbuild.compiler.primitives.primitive import Class, Module, Primitive

_FUNCTIONS = (
    Primitive("abs", "abs", "x, /"),
    Primitive("all", "all", "iterable, /"),
    Primitive("any", "any", "iterable, /"),
    Primitive("ascii", "ascii", "obj: shown, /"),
    Primitive("bin", "bin", "number: int, /"),
    Primitive("chr", "chr", "code: int, /"),
    Primitive("divmod", "divmod", "x, y, /"),
    Primitive("enumerate", "enumerate", "iterable, start: int = ..."),
    *(Primitive(name, "exit", "code=...") for name in ("exit", "quit")),
    Primitive("filter", "filter", "function, iterable, /"),
    Primitive("format", "formatBuiltin", "value: shown, format_spec: str = ..., /"),
    Primitive("hash", "hash", "obj, /"),
    Primitive("hex", "hex", "number: int, /"),
    Primitive("id", "id", "obj, /"),
    Primitive("iter", "iter", "source, sentinel=..., /"),
    Primitive("len", "len", "obj, /"),
    Primitive("map", "map", "function, iterable, /, *iterables"),
    Primitive("max", "maxOfTwo", "a, b, /"),
    Primitive("max", "max", "*args, key=..., default=..."),
    Primitive("min", "minOfTwo", "a, b, /"),
    Primitive("min", "min", "*args, key=..., default=..."),
    Primitive("aiter", "aiter", "source, /"),
    Primitive("anext", "anext", "iterator, default=..., /"),
    Primitive("next", "next", "iterator, default=..., /"),
    Primitive("oct", "oct", "number: int, /"),
    Primitive("ord", "ord", "character: str, /"),
    Primitive("pow", "powBuiltin", "base, exp, mod=..."),
    Primitive("print", "print", "*values: shown, sep: str = ..., end: str = ..., flush: bool = ..."),
    Primitive("print", "printTo", "*values: shown, sep: str = ..., end: str = ..., file=..., flush: bool = ..."),
    Primitive("property", "newProperty", "fget=..., fset=..., fdel=..., doc=..."),
    Primitive("classmethod", "newClassMethod", "function, /"),
    Primitive("staticmethod", "newStaticMethod", "function, /"),
    Primitive("repr", "repr", "obj: shown, /"),
    Primitive("reversed", "reversed", "sequence, /"),
    Primitive("round", "round", "number, ndigits: int = ..."),
    Primitive("sorted", "sorted", "iterable, /, *, key=..., reverse: bool = ..."),
    Primitive("sum", "sum", "iterable, /, start=..."),
    Primitive("zip", "zip", "*iterables, strict: bool = ..."),
)

BUILTINS = Module(
    "builtins",
    _FUNCTIONS,
    tables=tuple(
        table for group in (numbers, strings, binary, sequences, mappings, sets, exceptions) for table in group.TABLES
    ),
    classes=(
        *exceptions.CLASSES,
        Class("builtins.type", test="isClass"),
        Class("builtins.object", "PlainObject", test="isAnything"),
        Class("builtins.list", base="ListBase"),
        Class("builtins.dict", base="DictBase"),
        Class("builtins.property", members=("fget", "fset", "fdel", "getter", "setter", "deleter")),
    ),
    values={"callable": "isCallable", "Ellipsis": "Ellipsis"},
)
