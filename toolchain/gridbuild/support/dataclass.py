"""The standard `dataclass`, made quicker for a build, which defines over a hundred of them at every start.

The standard one compiles up to six methods for each class, which comes to a tenth of a short build. Here only a plain
`__init__` is compiled, on first use. `frozen` is enforced by mypy and not as the code runs, so a record is also
quicker to make.
"""

import dataclasses
import reprlib
from collections.abc import Callable
from dataclasses import MISSING
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any


def _dataclass(cls: Any = None, *, eq: bool = True, frozen: bool = False, kw_only: bool = False) -> Any:
    if cls is None:
        return partial(_dataclass, eq=eq, frozen=frozen, kw_only=kw_only)
    # Or one would be made from its signature, which is slow too.
    cls.__doc__ = cls.__doc__ or cls.__name__
    dataclasses.dataclass(cls, init=False, eq=False, repr=False, kw_only=kw_only)
    cls.__init__ = _first_init(cls)
    cls.__repr__ = _repr
    if eq:
        key = attrgetter("__class__", *(each.name for each in dataclasses.fields(cls) if each.compare))
        cls.__eq__ = _equal_by(key)
        cls.__hash__ = (lambda self: hash(key(self))) if frozen else None
    return cls


def _first_init(cls: Any) -> Callable[..., None]:
    def init(self: object, /, *given: object, **named: object) -> None:
        cls.__init__ = _compiled_init(cls)
        cls.__init__(self, *given, **named)

    return init


def _compiled_init(cls: type[Any]) -> Any:
    fields = sorted((each for each in dataclasses.fields(cls) if each.init), key=attrgetter("kw_only"))
    parameters, body = ["self"], []
    scope: dict[str, Any] = {"MISSING": MISSING}
    for each in fields:
        name, is_made = each.name, each.default_factory is not MISSING
        parameters += ["*"] if each.kw_only and "*" not in parameters else []
        parameters.append(f"{name}=MISSING" if is_made else name if each.default is MISSING else f"{name}={name}_")
        body.append(f"self.{name} = {name}_() if {name} is MISSING else {name}" if is_made else f"self.{name} = {name}")
        scope[f"{name}_"] = each.default_factory if is_made else each.default
    body.append("self.__post_init__()" if hasattr(cls, "__post_init__") else "pass")
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(body)}", scope)
    return scope["__init__"]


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
