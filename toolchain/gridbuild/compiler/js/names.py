"""The JavaScript spelling of Python names. A `$`, which no Python name has, keeps the two apart."""

from mypy import nodes as n

from gridbuild.compiler.typecheck.walk import written_name

_RESERVED_WORDS = frozenset(
    """
    arguments await case catch const debugger default delete do enum eval export extends false function implements
    instanceof interface let new null package private protected public static super switch this throw true typeof
    var void undefined globalThis Infinity NaN Array Math Number Object Reflect Symbol require module exports
    __file__ __filename__ __line__ __proto__
    """.split()  # noqa: SIM905
)
_OBJECT_MEMBERS = frozenset(("constructor", "__proto__", "toString", "valueOf"))
_ERROR_MEMBERS = frozenset(("name", "message", "stack", "cause"))
_ARRAY_MEMBERS = frozenset(
    """
    at concat copyWithin entries every fill filter find findIndex findLast findLastIndex flat flatMap forEach includes
    indexOf join keys lastIndexOf length map pop push reduce reduceRight reverse shift slice some sort splice
    toReversed toSorted toSpliced unshift values
    """.split()  # noqa: SIM905
)
_FUNCTION_MEMBERS = frozenset(("arguments", "caller", "prototype"))
_MAP_MEMBERS = frozenset(("clear", "delete", "entries", "forEach", "get", "has", "keys", "set", "size", "values"))


def variable(name: str) -> str:
    return f"{name}$" if name in _RESERVED_WORDS else name


def attribute(name: str, info: n.TypeInfo | None) -> str:
    """An attribute of a class written in Python, moved aside where its JavaScript base has one of that name."""
    is_taken = name in _OBJECT_MEMBERS or (
        info is not None
        and (
            (name in _ERROR_MEMBERS and info.has_base("builtins.BaseException"))
            or (name in _ARRAY_MEMBERS and (info.has_base("builtins.tuple") or info.has_base("builtins.list")))
            or (name in _MAP_MEMBERS and info.has_base("builtins.dict"))
        )
    )
    return f"{name}$" if is_taken else name


def depends_on_class(name: str) -> bool:
    return name in _OBJECT_MEMBERS or name in _ERROR_MEMBERS or name in _ARRAY_MEMBERS


def may_be_native(name: str) -> bool:
    """Whether one of JavaScript's own objects, a function too, may have a member of this name that is no method."""
    return depends_on_class(name) or name in _MAP_MEMBERS or name in _FUNCTION_MEMBERS or name.startswith("__")


def private(name: str, info: n.TypeInfo | None) -> str:
    """Python's own renaming of `__name` inside a class."""
    if info and name.startswith("__") and not name.endswith("__") and info.name.strip("_"):
        return f"_{written_name(info.name).lstrip('_')}{name}"
    return name
