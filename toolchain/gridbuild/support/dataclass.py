"""The standard `dataclass`, made quicker for a build, which defines over a hundred of them at every start.

The standard one compiles up to six methods for each class, which comes to a tenth of a short build. Here it compiles
`__init__` alone. `frozen` is enforced by mypy and not as the code runs, so a record is also quicker to make.
"""

import dataclasses
import reprlib
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any


def _dataclass(cls: Any = None, *, eq: bool = True, frozen: bool = False, kw_only: bool = False) -> Any:
    if cls is None:
        return partial(_dataclass, eq=eq, frozen=frozen, kw_only=kw_only)
    # Or one would be made from its signature, which is slow too.
    cls.__doc__ = cls.__doc__ or cls.__name__
    dataclasses.dataclass(cls, eq=False, repr=False, kw_only=kw_only)
    cls.__repr__ = _repr
    if eq:
        key = attrgetter("__class__", *(each.name for each in dataclasses.fields(cls) if each.compare))
        cls.__eq__ = _equal_by(key)
        cls.__hash__ = (lambda self: hash(key(self))) if frozen else None
    return cls


def _equal_by(key: Callable[[object], object]) -> Callable[[object, object], object]:
    return lambda self, other: key(self) == key(other) if type(other) is type(self) else NotImplemented


@reprlib.recursive_repr()
def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in dataclasses.fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


if TYPE_CHECKING:
    from dataclasses import dataclass as dataclass
else:
    dataclass = _dataclass
