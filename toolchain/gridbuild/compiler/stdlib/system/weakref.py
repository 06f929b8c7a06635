"""The weakref module. CPython frees an object the moment that it is let go, which a browser cannot: these hold on."""

from collections.abc import Callable, Iterable, Iterator, MutableMapping
from typing import Any, final


class ReferenceType:
    def __init__(self, target: Any, callback: Callable[[Any], object] | None = None, /) -> None:
        if target is None or isinstance(target, (int, float, str, tuple, list, dict)):
            raise TypeError("cannot create weak reference to this object")
        self._target = target
        self.__callback__ = callback

    def __call__(self) -> Any:
        return self._target

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ReferenceType) and self._target == other._target

    def __hash__(self) -> int:
        return hash(self._target)


class WeakMethod(ReferenceType):
    pass


def proxy(target: Any, callback: Callable[[Any], object] | None = None, /) -> Any:
    return ReferenceType(target)()


class _Table(MutableMapping[Any, Any]):
    def __init__(self, source: Any = None, /) -> None:
        self._items: dict[Any, Any] = {} if source is None else dict(source)

    def __getitem__(self, key: Any) -> Any:
        return self._items[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._items[key] = value

    def __delitem__(self, key: Any) -> None:
        del self._items[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def popitem(self) -> tuple[Any, Any]:
        return self._items.popitem()


@final
class WeakKeyDictionary(_Table):
    def copy(self) -> "WeakKeyDictionary":
        return WeakKeyDictionary(self._items)


@final
class WeakValueDictionary(_Table):
    def copy(self) -> "WeakValueDictionary":
        return WeakValueDictionary(self._items)


@final
class WeakSet:
    def __init__(self, data: Iterable[Any] | None = None) -> None:
        self._items = set(() if data is None else data)

    def __contains__(self, item: object) -> bool:
        return item in self._items

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WeakSet) and self._items == other._items

    def add(self, item: Any) -> None:
        self._items.add(item)

    def discard(self, item: Any) -> None:
        self._items.discard(item)

    def remove(self, item: Any) -> None:
        self._items.remove(item)

    def pop(self) -> Any:
        return self._items.pop()

    def update(self, other: Iterable[Any]) -> None:
        self._items.update(other)

    def clear(self) -> None:
        self._items.clear()

    def copy(self) -> "WeakSet":
        return WeakSet(self._items)
