"""Compares the type of a value with that of its place, for ints that become floats and floats that come into view.

promotes(list[int], Sequence[float])    ->    True
exposes(tuple[str, float], object)      ->    True
"""

from collections.abc import Iterable

from mypy import types as t

from gridbuild.compiler.infer.lattice import lined_up, nested, parts
from gridbuild.compiler.typecheck.static_type import StaticType


def is_bare(whole: t.Type | None) -> bool:
    if type(whole) is t.Instance:
        return whole.type.has_base("builtins.float")
    found = StaticType.of(whole)
    return found.includes("builtins.float") and not found.includes("builtins.int") and not found.has_any


def holds_bare(whole: t.Type | None) -> bool:
    if type(whole) is t.Instance and not whole.args:
        return is_bare(whole)
    return is_bare(whole) or any(is_bare(part) for atom in nested(whole) for part in _items(atom))


def holds_both(whole: t.Type) -> bool:
    """Whether it is `int | float`, or has such a part."""
    if type(whole) is t.Instance and not whole.args:
        return False
    inner = (part for atom in nested(whole) for part in _items(atom))
    return any(_has_int(each) and StaticType.of(each).includes("builtins.float") for each in (whole, *inner))


def _items(atom: t.ProperType) -> Iterable[t.Type]:
    if isinstance(atom, t.TypedDictType):
        return atom.items.values()
    return atom.items if isinstance(atom, t.TupleType) else parts(atom)


def _has_int(whole: t.Type) -> bool:
    found = StaticType.of(whole)
    return found.includes("builtins.int") or found.has_any


def promotes(value: t.Type, place: t.Type) -> bool:
    return holds_bare(place) and any(is_bare(wanted) and _has_int(given) for given, wanted in lined_up(value, place))


def exposes(value: t.Type, place: t.Type) -> bool:
    return any(is_bare(given) and not is_bare(wanted) for given, wanted in lined_up(value, place))
