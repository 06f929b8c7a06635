"""Turns a value into JSON data and back, checking it against its type both ways.

A type comes as a layout, which is a list:

    ["none"], ["bool"], ["int"], ["float"], ["str"]
    ["float", True]                         a float in a place that the compiler has let ints share
    ["json"]                                any JSON value
    ["literal", value]
    ["enum", members]
    ["list" | "tuple" | "set" | "frozenset", item]
    ["fixed", item, ...]                    a tuple of a fixed length
    ["dict", key, value]
    ["union", member, ...]
    ["typed_dict", fields]                  a field is [name, layout, is required]
    ["record", fields, fits, read, make]    a dataclass or NamedTuple: fits(value) tells whether a value is one,
                                            read(value) lists its fields' values, and make(dict) builds one
"""

import math
from enum import Enum
from typing import Any, Final, TypeVar

from gridbuild.engine._saves.layouts import Layout

_T = TypeVar("_T")
_SCALARS: Final = ("none", "bool", "int", "float", "str")
_COLLECTIONS: Final = ("list", "tuple", "set", "frozenset")


def encode(value: Any, layout: Layout) -> Any:
    """The JSON data for `value`. Raises `TypeError` if it does not fit."""
    kind: str = layout[0]
    if kind == "enum":
        members: list[Enum] = layout[1]
        matches = [member for member in members if member is value]
        _require(len(matches) > 0, value, kind)
        return matches[0].name
    if kind in _COLLECTIONS or kind == "fixed":
        _require(kind_of(value) == ("tuple" if kind == "fixed" else kind), value, kind)
        return [encode(item, part) for item, part in _items(list(value), layout)]
    if kind == "dict":
        entries = _as_dict(value, kind)
        if layout[1][0] in ("str", "json"):
            return {_scalar(key, "str"): encode(item, layout[2]) for key, item in entries.items()}
        return [[encode(key, layout[1]), encode(item, layout[2])] for key, item in entries.items()]
    if kind == "record":
        _require(layout[2](value), value, kind)
        return {field[0]: encode(item, field[1]) for field, item in zip(layout[1], layout[3](value), strict=True)}
    if kind == "typed_dict":
        return {name: encode(item, part) for name, item, part in _fields(value, layout)}
    if kind == "union":
        return _encode_union(value, layout)
    return _plain(value, layout)


def decode(data: Any, layout: Layout) -> Any:
    """The value that `data` stands for. Raises `TypeError` if it does not fit."""
    kind: str = layout[0]
    if kind == "enum":
        members: list[Enum] = layout[1]
        matches = [member for member in members if member.name == data]
        _require(len(matches) > 0, data, kind)
        return matches[0]
    if kind in _COLLECTIONS or kind == "fixed":
        return _collect([decode(item, part) for item, part in _items(_as_list(data), layout)], kind)
    if kind == "dict":
        if layout[1][0] in ("str", "json"):
            return {key: decode(item, layout[2]) for key, item in _as_dict(data, kind).items()}
        return dict(decode(data, ["list", ["fixed", layout[1], layout[2]]]))
    if kind == "record" or kind == "typed_dict":
        found = {name: decode(item, part) for name, item, part in _fields(data, layout)}
        return layout[4](found) if kind == "record" else found
    if kind == "float" and kind_of(data) != "bool":
        number = float(_scalar(data, kind))
        return number if len(layout) > 1 else _as_typed(number)
    if kind == "union":
        if _is_either_number(data, layout):
            return data
        for member in layout[1:]:
            try:
                return decode(data, member)
            except TypeError:
                continue
        _require(False, data, kind)
    return _plain(data, layout)


def _as_typed(value: _T) -> Any:
    """Returned as `Any` at once, a whole float would be boxed in the browser, and slow the code that knows its type."""
    return value


def _is_either_number(value: Any, union: Layout) -> bool:
    return kind_of(value) in ("int", "float") and ["int"] in union and ["float"] in union


def kind_of(value: object) -> str:
    """A whole float is an "int" here, since a save may hold either for the other."""
    if value is None:
        return "none"
    if isinstance(value, Enum):
        return "enum"
    if isinstance(value, bool):
        return "bool"
    if isinstance(value, (int, float)):
        return "int" if math.fabs(value) <= 2**53 and math.floor(value) == value else "float"
    if isinstance(value, str):
        return "str"
    if isinstance(value, (list, tuple)):
        return "list" if isinstance(value, list) else "tuple"
    if isinstance(value, (set, frozenset)):
        return "set" if isinstance(value, set) else "frozenset"
    return "dict" if isinstance(value, dict) else "other"


def _require(holds: bool, value: object, kind: str) -> None:
    if not holds:
        raise TypeError(f"a save cannot hold {value!r} where its type says {kind}")


def _scalar(value: Any, kind: str) -> Any:
    found = kind_of(value)
    if found == "int" and kind in ("int", "float"):
        return int(value) if kind == "int" else float(value)
    # True is a number to the type checker too.
    _require(found == kind or (found == "bool" and kind in ("int", "float")), value, kind)
    return value


def _plain(value: Any, layout: Layout) -> Any:
    """A copy of a value that is its own JSON data."""
    kind: str = layout[0]
    found = kind_of(value)
    if kind == "literal":
        _require(found == kind_of(layout[1]) and value == layout[1], value, kind)
        return value
    if kind != "json":
        return _scalar(value, kind)
    if found == "list":
        return [_plain(item, layout) for item in _as_list(value)]
    if found == "dict":
        return {_scalar(key, "str"): _plain(item, layout) for key, item in _as_dict(value, kind).items()}
    if found not in _SCALARS:
        raise TypeError(f"{value!r} is not a JSON value: name the save's type, as in Save[list[Score]](key, [])")
    return value


def _as_list(data: Any) -> list[Any]:
    _require(kind_of(data) == "list", data, "list")
    return list(data)


def _as_dict(value: Any, kind: str) -> dict[Any, Any]:
    _require(kind_of(value) == "dict", value, kind)
    return dict(value)


def _items(items: list[Any], layout: Layout) -> list[tuple[Any, Layout]]:
    """Each item of a collection, with its layout."""
    if layout[0] != "fixed":
        return [(item, layout[1]) for item in items]
    _require(len(items) == len(layout) - 1, items, "a tuple of another length")
    return [(item, layout[index + 1]) for index, item in enumerate(items)]


def _collect(items: list[Any], kind: str) -> object:
    if kind == "set":
        return set(items)
    if kind == "frozenset":
        return frozenset(items)
    return items if kind == "list" else tuple(items)


def _fields(data: Any, layout: Layout) -> list[tuple[str, Any, Layout]]:
    """The name, value and layout of each field that is present. One that the type no longer has is left out."""
    entries = _as_dict(data, layout[0])
    found: list[tuple[str, Any, Layout]] = []
    for name, part, is_required in layout[1]:
        if name in entries:
            found.append((name, entries[name], part))
        elif is_required:
            raise TypeError(f"a save lacks the field '{name}', which has no default")
    return found


def _encode_union(value: Any, layout: Layout) -> Any:
    if _is_either_number(value, layout):
        return value
    for member in layout[1:]:
        try:
            data = encode(value, member)
        except TypeError:
            continue
        if len([other for other in layout[1:] if other[0] != "none"]) > 1 and decode(data, layout) != value:
            raise TypeError(f"{value!r} would load as another member of its union: give them different fields")
        return data
    raise TypeError(f"a save cannot hold {value!r}, which fits no member of its union")
