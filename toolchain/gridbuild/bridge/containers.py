"""JavaScript's arrays, tables, typed arrays and promises, each with the manners of Python's nearest kin."""

import operator
import reprlib
from collections.abc import Callable, Generator, Iterator, MutableMapping
from typing import Any

from gridbuild.bridge.border import Border
from gridbuild.bridge.calls import error_from_javascript
from gridbuild.bridge.foreign import Foreign, Wire
from gridbuild.bridge.objects import MISSING, JsFunction, JsObject, call_method, filled, items_of, type_arguments
from gridbuild.bridge.shapes import ANY, Shape

__tracebackhide__ = True


class JsArray(Foreign, list[Any]):
    """A list that is JavaScript's array. It holds a copy of the items, which it renews if JavaScript has run since."""

    _item = ANY
    _epoch = -1

    def __arrive__(self, wire: dict[str, Any], shape: Shape) -> None:
        border = Border.running()
        self._item = shape.item or self._item
        if "items" in wire:
            list.__setitem__(self, slice(None), [border.decode(item, self._item) for item in wire["items"]])
            self._epoch = border.epoch

    def _renew(self) -> None:
        border = Border.running()
        if self._epoch != border.epoch:
            if (items := border.ask("items", self, shape=Shape(item=self._item))) is not None:
                list.__setitem__(self, slice(None), items)
            self._epoch = border.epoch

    def _send(self, start: int, count: int, items: list[Any]) -> None:
        border = Border.running()
        border.ask("splice", self, start, count, tuple(items))
        self._epoch = border.epoch

    def __iter__(self) -> Iterator[Any]:
        at = 0
        while at < len(self):
            yield list.__getitem__(self, at)
            at += 1

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(key, slice):
            return _changing(list.__setitem__)(self, key, value)  # type: ignore[no-any-return]
        self._renew()
        list.__setitem__(self, key, value)
        self._send(operator.index(key) % list.__len__(self), 1, [value])

    def append(self, value: Any) -> None:
        self._renew()
        list.append(self, value)
        self._send(list.__len__(self) - 1, 0, [value])

    def __radd__(self, other: object) -> Any:
        return other + list(self) if isinstance(other, list) else NotImplemented

    def __reduce_ex__(self, protocol: object) -> Any:
        return list, (list(self),)


def _reading(method: Callable[..., Any]) -> Callable[..., Any]:
    def read(self: JsArray, *given: object) -> Any:
        for each in (self, *given):
            if isinstance(each, JsArray):
                each._renew()
        return method(self, *given)

    return read


def _changing(method: Callable[..., Any]) -> Callable[..., Any]:
    def change(self: JsArray, *given: object, **named: object) -> Any:
        # On a copy, since a key of `sort` may run JavaScript.
        items = list(self)
        count = len(items)
        result = method(items, *given, **named)
        list.__setitem__(self, slice(None), items)
        self._send(0, count, items)
        return self if result is items else result

    return change


for _name in "len getitem contains eq ne lt le gt ge add mul rmul repr reversed".split():  # noqa: SIM905
    setattr(JsArray, f"__{_name}__", _reading(getattr(list, f"__{_name}__")))
for _name in ("copy", "count", "index"):
    setattr(JsArray, _name, _reading(getattr(list, _name)))
for _name in ("__delitem__", "__iadd__", "__imul__", "clear", "extend", "insert", "pop", "remove", "reverse", "sort"):
    setattr(JsArray, _name, _changing(getattr(list, _name)))
JsArray.__name__ = JsArray.__qualname__ = "list"


def _item_shape(thing: Any) -> Shape:
    member = thing.__declared__.members.get("__getitem__")
    return filled(member.signatures[0].result, type_arguments(thing)) if member else ANY


class Indexed(JsObject):
    """A typed array, or another object that has a `length` and numbered items."""

    __iter__ = items_of

    def __len__(self) -> int:
        return int(Border.running().ask("get", self, "length"))

    def __place__(self, key: int) -> int:
        index, count = operator.index(key), len(self)
        if not -count <= index < count:
            raise IndexError("index out of range")
        return index % count

    def __getitem__(self, key: int) -> Any:
        return Border.running().ask("get", self, self.__place__(key), shape=_item_shape(self))

    def __setitem__(self, key: int, value: object) -> None:
        Border.running().ask("set", self, self.__place__(key), value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)})" if self.__has__("BYTES_PER_ELEMENT") else super().__repr__()


class Iterable(JsObject):
    __iter__ = items_of


class Record(JsObject, dict[str, Any]):
    """An object that is used as a table. It is a dict only so that `json.dumps` takes it, and holds nothing itself."""

    __hash__ = object.__hash__  # type: ignore[assignment]

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is dict and Record.copy(self) == other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __new__(cls) -> "Record":
        record = super().__new__(cls)
        # The encoder of JSON asks an empty dict for nothing.
        dict.__setitem__(record, "", None)
        return record

    def __getattribute__(self, name: str) -> Any:
        if name in _DICT_METHODS and "__owner__" not in self.__dict__:
            own = Border.running().ask("item", self, name)
            if callable(own):
                return own.bound_to(self) if isinstance(own, JsFunction) else own
        return super().__getattribute__(name)

    def __getattr__(self, name: str) -> Any:
        value = MISSING if name in self.__declared__.members or self.__is_probe__(name) else self.__lookup__(name)
        if value is MISSING:
            return super().__getattr__(name)
        return value.bound_to(self) if isinstance(value, JsFunction) else value

    def __setattr__(self, name: str, value: object) -> None:
        if member := self.__declared__.members.get(name):
            self.__store__(name, value, member)
        else:
            self[name] = value

    def __lookup__(self, key: object) -> Any:
        if not isinstance(key, str):
            return MISSING
        member = self.__declared__.members.get(key)
        shape = member.shape if member and not member.signatures else _item_shape(self)
        return Border.running().ask("item", self, key, shape=shape, missing=MISSING)

    def __getitem__(self, key: str) -> Any:
        if (value := self.__lookup__(key)) is MISSING:
            raise KeyError(key)
        return value

    def __setitem__(self, key: str, value: object) -> None:
        if not isinstance(key, str):
            raise TypeError(f"expected str, not {type(key).__name__}")
        if key == "__proto__":
            raise KeyError(key)
        border = Border.running()
        if owner := self.__dict__.get("__owner__"):
            # `userData` gives back the very value that it was given.
            border.ask("keep", owner[0], key, value, border.whole(value))
        else:
            border.ask("set", self, key, Wire(border.encode(value, _item_shape(self))))

    def __delitem__(self, key: str) -> None:
        self[key]
        Border.running().ask("delete", self, key)

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and bool(Border.running().ask("hasKey", self, key))

    def __iter__(self) -> Iterator[str]:
        keys: tuple[str, ...] = Border.running().ask("keys", self)
        return iter(keys)

    def __len__(self) -> int:
        return len(Border.running().ask("keys", self))

    @reprlib.recursive_repr("{...}")
    def __repr__(self) -> str:
        return super().__repr__() if isinstance(self.__js__, str) else repr(Record.copy(self))

    def __reduce_ex__(self, protocol: object) -> Any:
        return dict, ({key: self[key] for key in self},)

    def copy(self) -> dict[str, Any]:
        return {key: self[key] for key in self}

    _MutableMapping__marker = vars(MutableMapping)["_MutableMapping__marker"]


_DICT_METHODS = frozenset(["get", "keys", "values", "items", "pop", "popitem", "setdefault", "update", "clear", "copy"])
for _name in _DICT_METHODS - {"copy"}:
    setattr(Record, _name, getattr(MutableMapping, _name))


class Promise(JsObject):
    def __await__(self) -> Generator[object, None, Any]:
        border = Border.running()
        if not border.depth:
            return border.ask("wait", self, shape=next(iter(type_arguments(self).values()), ANY))
        # Within a game, a sequence waits for a function that turns true.
        values: list[object] = []
        errors: list[Any] = []
        call_method(self, "then", values.append).catch(errors.append)
        while not values and not errors:
            yield lambda: bool(values or errors)
        for error in errors:
            name, message = getattr(error, "name", ""), getattr(error, "message", error)
            raise error_from_javascript(error, name, str(message), "")
        return values[0]
