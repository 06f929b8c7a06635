"""Turns what a game exposes into plain data, as `toData` in engine/_host/js/driver.js does in the browser."""

import dataclasses
import enum
from collections.abc import Iterable, Mapping
from typing import Any

from gridbuild.bridge.objects import JsObject, own_attributes


def to_data(value: Any) -> Any:
    if isinstance(value, enum.Enum):
        return value.name
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {_as_key(to_data(key)): to_data(item) for key, item in value.items()}
    if dataclasses.is_dataclass(value) and not hasattr(value, "__dict__"):
        return {field.name: to_data(getattr(value, field.name)) for field in dataclasses.fields(value)}
    # A dataclass is its fields, whatever else it can do.
    if isinstance(value, Iterable) and not dataclasses.is_dataclass(value):
        return [to_data(item) for item in value]
    if isinstance(value, JsObject):
        return to_data(own_attributes(value))
    slots = {name: getattr(value, name) for name in getattr(value, "__slots__", ()) if hasattr(value, name)}
    return to_data(slots | getattr(value, "__dict__", {}))


def _as_key(value: object) -> str:
    """As JavaScript's `String`."""
    if isinstance(value, list):
        return ",".join("" if item is None else _as_key(item) for item in value)
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
