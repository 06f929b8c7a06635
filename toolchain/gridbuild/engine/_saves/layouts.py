"""What saves need to know about types, under CPython. In the browser the compiler and layouts.js supply it."""

import dataclasses
import enum
import types
import typing
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

Layout = list[Any]

_SCALARS = {type(None): "none", bool: "bool", int: "int", float: "float", str: "str"}
_CONTAINERS = {list: "list", tuple: "tuple", set: "set", frozenset: "frozenset", dict: "dict"}


def layout_of(save: object, default: object) -> Layout:
    """The layout of `X` in `Save[X](...)`, else of the default's dataclass, else of any JSON value."""
    written = get_args(getattr(save, "__orig_class__", None))
    if written:
        return _describe(written[0], ())
    return _describe(type(default), ()) if dataclasses.is_dataclass(default) else ["json"]


def _record_layout(made: Any, fields: list[Any]) -> Layout:
    def make(saved: dict[str, Any]) -> object:
        if issubclass(made, tuple):
            return made(**saved)
        parameters = [field.name for field in dataclasses.fields(made) if field.init]
        record = made(**{name: saved[name] for name in parameters if name in saved})
        # What was saved wins over what __post_init__ has just worked out.
        for name, value in saved.items():
            object.__setattr__(record, name, value)
        return record

    def read(record: object) -> list[object]:
        return [getattr(record, field[0]) for field in fields]

    return ["record", fields, lambda value: type(value) is made, read, make]


def _describe(hint: Any, within: tuple[Any, ...]) -> Layout:
    hint = type(None) if hint is None else hint
    if hint in within:
        raise TypeError(f"{hint.__name__} cannot be saved, because it contains itself")
    if hint is Any:
        return ["json"]
    if hint in _SCALARS:
        return [_SCALARS[hint]]
    if hasattr(hint, "__supertype__"):
        return _describe(hint.__supertype__, within)
    if type(hint).__name__ == "TypeAliasType":
        return _describe(hint.__value__, (*within, hint))
    if isinstance(hint, type):
        return _describe_class(hint, (*within, hint))
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return ["union", *(["enum", [part]] if isinstance(part, enum.Enum) else ["literal", part] for part in parts)]
    if origin is typing.Final:
        return _describe(parts[0], within)
    if origin is tuple and parts[-1:] != (...,):
        return ["fixed", *(_describe(part, within) for part in parts)]
    if origin in (Union, types.UnionType) or origin in _CONTAINERS:
        return [_CONTAINERS.get(origin, "union"), *(_describe(part, within) for part in parts if part is not ...)]
    raise TypeError(f"a value of type {hint} cannot be saved")


def _describe_class(hint: Any, within: tuple[Any, ...]) -> Layout:
    if issubclass(hint, enum.Enum) and not issubclass(hint, enum.Flag):
        return ["enum", list(hint)]
    if dataclasses.is_dataclass(hint):
        required = {
            field.name: field.init and field.default is field.default_factory is dataclasses.MISSING
            for field in dataclasses.fields(hint)
        }
    elif typing.is_typeddict(hint):
        required = {name: name in hint.__required_keys__ for name in hint.__annotations__}
    elif issubclass(hint, tuple) and hasattr(hint, "_fields"):
        required = {name: name not in hint._field_defaults for name in hint._fields}
    else:
        raise TypeError(f"a value of type {hint.__name__} cannot be saved")
    hints = get_type_hints(hint)
    fields = [[name, _describe(hints[name], within), needed] for name, needed in required.items()]
    return ["typed_dict", fields] if typing.is_typeddict(hint) else _record_layout(hint, fields)
