"""The modules that are part of the language. The compiler lowers most of what they offer itself."""

from gridbuild.compiler.primitives.primitive import Class, Module, Primitive, Table

_GENERATOR = Table(
    "typing.Generator",
    "isGenerator",
    primitives=(
        Primitive("close", "generatorClose"),
        Primitive("send", "generatorSend", "value, /"),
        Primitive("throw", "generatorThrow", "error, value=None, traceback=None, /"),
    ),
)

_EXTENDED = ("Sequence", "MutableSequence", "Mapping", "MutableMapping")
_TESTED = ("Callable", "Collection", "Hashable", "Iterable", "Iterator", "Sized")
_ASYNC = ("AsyncIterable", "AsyncIterator", "Awaitable", "Coroutine")
_ENUMS = ("Enum", "Flag", "IntEnum", "IntFlag", "StrEnum")

MODULES = (
    Module("__future__"),
    Module("abc"),
    Module(
        "dataclasses",
        classes=(
            Class("dataclasses.Field", members=("name",)),
            Class("dataclasses.FrozenInstanceError", "FrozenInstanceError"),
        ),
        values={"asdict": "asDict", "astuple": "asTuple"},
    ),
    Module("enum", classes=tuple(Class(f"enum.{name}", name) for name in _ENUMS)),
    Module(
        "types",
        (Primitive("SimpleNamespace", "newNamespace", "source=..., /, **named"),),
        classes=(
            Class("types.SimpleNamespace", test="isNamespace"),
            Class("types.MappingProxyType", members=("copy", "get", "items", "keys", "values")),
            Class("types.MethodType", test="isMethod"),
            Class("types.NoneType", test="isNone"),
        ),
    ),
    Module(
        "typing",
        tables=(_GENERATOR,),
        classes=(
            *(Class(f"typing.{name}", base=f"Abstract{name}", test=f"is{name}") for name in _EXTENDED),
            *(Class(f"typing.{name}", test=f"is{name}") for name in (*_TESTED, *_ASYNC)),
        ),
    ),
)
