"""UserList and UserDict. The other classes of collections are in the runtime."""

import copy
from collections.abc import Callable, Iterable, Iterator, MutableMapping, MutableSequence
from typing import Any, Self

from gridbuild.compiler.stdlib.containers._instances import shallow_copy


def _items(other: Any) -> Any:
    return other.data if isinstance(other, UserList | UserDict) else other


def _twin_of(original: Any) -> Any:
    """An instance of the same class with the same attributes, made without its `__init__`."""
    made = shallow_copy(original)
    made.data = original.data.copy()
    return made


class UserList(MutableSequence[Any]):
    def __init__(self, initlist: Iterable[Any] | None = None) -> None:
        self.data: list[Any] = [] if initlist is None else list(_items(initlist))

    def __repr__(self) -> str:
        return repr(self.data)

    def __eq__(self, other: object) -> bool:
        return bool(self.data == _items(other))

    def __lt__(self, other: Any) -> Any:
        return self.data < _items(other)

    def __le__(self, other: Any) -> Any:
        return self.data <= _items(other)

    def __gt__(self, other: Any) -> Any:
        return self.data > _items(other)

    def __ge__(self, other: Any) -> Any:
        return self.data >= _items(other)

    def __contains__(self, item: object) -> bool:
        return item in self.data

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, i: Any) -> Any:
        return type(self)(self.data[i]) if isinstance(i, slice) else self.data[i]

    def __setitem__(self, i: Any, item: Any) -> None:
        self.data[i] = item

    def __delitem__(self, i: Any) -> None:
        del self.data[i]

    def __add__(self, other: Iterable[Any]) -> Self:
        return type(self)([*self.data, *_items(other)])

    def __radd__(self, other: Iterable[Any]) -> Self:
        return type(self)([*_items(other), *self.data])

    def __iadd__(self, other: Iterable[Any]) -> Self:
        self.data.extend(_items(other))
        return self

    def __mul__(self, count: int) -> Self:
        return type(self)(self.data * count)

    def __rmul__(self, count: int) -> Self:
        return type(self)(self.data * count)

    def __imul__(self, count: int) -> Self:
        self.data *= count
        return self

    def __copy__(self) -> Any:
        return _twin_of(self)

    def append(self, item: Any) -> None:
        self.data.append(item)

    def insert(self, i: int, item: Any) -> None:
        self.data.insert(i, item)

    def pop(self, i: int = -1) -> Any:
        return self.data.pop(i)

    def remove(self, item: Any) -> None:
        self.data.remove(item)

    def clear(self) -> None:
        self.data.clear()

    def copy(self) -> Self:
        return type(self)(self)

    def count(self, item: Any) -> int:
        return self.data.count(item)

    def index(self, item: Any, start: int = 0, stop: int | None = None, /) -> int:
        return self.data.index(item, start, len(self.data) if stop is None else stop)

    def reverse(self) -> None:
        self.data.reverse()

    def sort(self, *, key: Callable[[Any], Any] | None = None, reverse: bool = False) -> None:
        self.data.sort(key=key, reverse=reverse)

    def extend(self, other: Iterable[Any]) -> None:
        self.data.extend(_items(other))


class UserDict(MutableMapping[Any, Any]):
    def __init__(self, source: Any = None, /, **named: Any) -> None:
        self.data: dict[Any, Any] = {}
        if source is not None:
            self.update(source)
        if named:
            self.update(named)

    def __repr__(self) -> str:
        return repr(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.data)

    def __contains__(self, key: object) -> bool:
        return key in self.data

    def __getitem__(self, key: Any) -> Any:
        return self.data[key] if key in self.data else self.__missing__(key)

    def __missing__(self, key: Any) -> Any:
        raise KeyError(key)

    def __setitem__(self, key: Any, item: Any) -> None:
        self.data[key] = item

    def __delitem__(self, key: Any) -> None:
        del self.data[key]

    def __or__(self, other: Any) -> Self:
        return type(self)(self.data | _items(other))

    def __ror__(self, other: Any) -> Self:
        return type(self)(_items(other) | self.data)

    def __ior__(self, other: Any) -> Self:
        self.data.update(_items(other))
        return self

    def __copy__(self) -> Any:
        return _twin_of(self)

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401

    def copy(self) -> Any:
        made = copy.copy(self)
        made.data = {}
        made.update(self)
        return made

    @classmethod
    def fromkeys(cls, iterable: Iterable[Any], value: Any = None) -> Self:
        made = cls()
        for key in iterable:
            made[key] = value
        return made
