"""The functions of the operator module that are not one operator of the runtime's."""

from collections.abc import Callable, Iterable
from typing import Any


def call(obj: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    return obj(*args, **kwargs)


def methodcaller(name: str, /, *args: Any, **kwargs: Any) -> Callable[[Any], Any]:
    return lambda owner: getattr(owner, name)(*args, **kwargs)


def _sequence(a: Any) -> Any:
    if isinstance(a, (int, float, set, dict)):
        raise TypeError("this object can't be concatenated")
    return a


def concat(a: Any, b: Any, /) -> Any:
    return _sequence(a) + b


def iconcat(a: Any, b: Any, /) -> Any:
    joined = _sequence(a)
    joined += b
    return joined


def countOf(a: Iterable[Any], b: Any, /) -> int:
    return list(a).count(b)


def indexOf(a: Iterable[Any], b: Any, /) -> int:
    for at, item in enumerate(a):
        if item in [b]:
            return at
    raise ValueError("sequence.index(x): x not in sequence")


def setitem(a: Any, b: Any, c: Any, /) -> None:
    a[b] = c


def delitem(a: Any, b: Any, /) -> None:
    del a[b]


def is_(a: Any, b: Any, /) -> bool:
    return a is b


def is_not(a: Any, b: Any, /) -> bool:
    return a is not b
