"""How inferred types widen. `Never` is the bottom, for a place that nothing has reached yet, and `Any` is the top.

join(None, Ledge)                ->    Ledge | None
join(int, float)                 ->    float        (floats/ parts them where that can be seen)
join(list[Never], list[int])     ->    list[int]
join(list[int], list[str])       ->    list[int] | list[str]
"""

import sys
from collections.abc import Callable, Iterator, Sequence

from mypy import nodes as n
from mypy import types as t
from mypy.erasetype import erase_typevars
from mypy.maptype import map_instance_to_supertype
from mypy.subtypes import is_subtype

from gridbuild.compiler.typecheck.static_type import class_of

NEVER = t.UninhabitedType()
ANY = t.AnyType(t.TypeOfAny.special_form)
# Past these a type is not worth keeping, and a place that feeds on itself would grow for ever.
_MAX_DEPTH, _MAX_ATOMS, _MAX_ITEMS, _MAX_MIXES, _MAX_SIZE = 6, 8, 16, 2, 200

_LIBRARIES = sys.stdlib_module_names | {"gridbuild", "npm"}

Atom = t.ProperType
Container = t.Instance | t.TupleType


def atoms(whole: t.Type | None) -> list[Atom]:
    """The alternatives of a type, with literals taken as their classes. What has no type is `Any`."""
    if type(whole) is t.Instance and not whole.last_known_value:
        return [whole]
    match proper := t.get_proper_type(whole):
        case t.UnionType():
            return [atom for item in proper.items for atom in atoms(item)]
        case t.UninhabitedType() | t.DeletedType() | t.PartialType() | t.ErasedType():
            return []
        case t.LiteralType():
            return [proper.fallback]
        case t.Instance() if proper.last_known_value:
            return [proper.copy_modified(last_known_value=None)]
        case None | t.UnpackType():
            return [ANY]
    return [proper]


def union(items: Sequence[t.Type]) -> t.Type:
    return t.UnionType.make_union(list(dict.fromkeys(items)))


def parts(atom: Atom) -> Sequence[t.Type]:
    """The type arguments of a class, or the items of a plain tuple."""
    if isinstance(atom, t.Instance):
        return atom.args
    return atom.items if isinstance(atom, t.TupleType) and not atom.partial_fallback.type.is_named_tuple else ()


def with_parts(atom: Atom, new: Sequence[t.Type]) -> Atom:
    if isinstance(atom, t.TupleType) and new:
        return t.TupleType(list(new), atom.partial_fallback.copy_modified(args=[ANY]))
    return t.Instance(atom.type, new) if isinstance(atom, t.Instance) and new else atom


def is_class(atom: t.Type | None, *names: str) -> bool:
    return isinstance(atom, t.Instance) and atom.type.fullname in names


def is_open(atom: Atom) -> bool:
    return isinstance(atom, t.AnyType) or is_vague(atom)


def is_vague(atom: Atom) -> bool:
    """What mypy makes of values that have nothing in common, or of functions with different parameters."""
    return is_class(atom, "builtins.object", "builtins.function")


def may_be_heir(atom: Atom) -> bool:
    """Whether a class may stand for its subclasses. Of a `type[Base]` that is called, mypy keeps Base's signature."""
    return isinstance(atom, t.TypeType) or (isinstance(atom, t.CallableType) and atom.from_type_type)


def is_mutable(atom: Atom) -> bool:
    """Whether all who hold such a value must agree on its type arguments, since any of them may add to it."""
    variables = atom.type.defn.type_vars if isinstance(atom, t.Instance) else ()
    if not variables or is_class(atom, "typing.Mapping"):
        return False
    return any(isinstance(each, t.TypeVarType) and each.variance == n.INVARIANT for each in variables)


def nested(whole: t.Type | None, depth: int = 0) -> list[Atom]:
    """Its atoms and theirs, at any depth."""
    if type(whole) is t.Instance and not whole.args and depth < _MAX_DEPTH:
        return atoms(whole)
    found = []
    for atom in atoms(whole) if depth < _MAX_DEPTH else ():
        found.append(atom)
        for part in parts(atom):
            found += nested(part, depth + 1)
    return found


def rebuilt(whole: t.Type | None, change: Callable[[Atom], t.Type], depth: int = 0) -> t.Type:
    """The type with `change` applied to every atom, innermost first."""
    if depth >= _MAX_DEPTH:
        return ANY
    inner = (with_parts(atom, [rebuilt(part, change, depth + 1) for part in parts(atom)]) for atom in atoms(whole))
    return union([each for atom in inner for each in atoms(change(atom))])


def without_any(whole: t.Type) -> t.Type:
    """And without the `object` that mypy makes of a mixed display, until that has been given a type of ours."""
    return rebuilt(whole, lambda atom: NEVER if is_open(atom) else atom)


def readable(whole: t.Type) -> t.Type:
    """What mypy is told of a place. It would hold all that follows a read of `Never` to be unreachable."""
    return union([with_parts(atom, [readable(part) for part in parts(atom)]) for atom in atoms(whole)] or [ANY])


def opened(atom: Atom) -> Atom:
    """`list[Any]` for a `list[int]`."""
    return with_parts(atom, [ANY] * len(parts(atom)))


def seen_as(value: Atom, place: Atom) -> Sequence[t.Type] | None:
    """The parts of `value`, lined up with those of `place`. None if a place of that kind cannot hold it."""
    if type(value) is t.Instance and type(place) is t.Instance and value.type is place.type:
        return value.args
    if isinstance(place, t.TupleType):
        is_alike = isinstance(value, t.TupleType) and len(value.items) == len(parts(place))
        return value.items if isinstance(value, t.TupleType) and is_alike else None
    if isinstance(value, t.TupleType) and not value.partial_fallback.type.is_named_tuple:
        value = value.partial_fallback.copy_modified(args=[union([a for item in value.items for a in atoms(item)])])
    elif isinstance(value, t.TupleType | t.TypedDictType):
        value = value.partial_fallback if isinstance(value, t.TupleType) else value.fallback
    if isinstance(place, t.Instance) and isinstance(value, t.Instance) and value.type.has_base(place.type.fullname):
        return map_instance_to_supertype(value, place.type).args
    return None


def lined_up(value: t.Type, place: t.Type, depth: int = 0) -> Iterator[tuple[t.Type, t.Type]]:
    """The two types, and each part of the one with the part of the other that it arrives as."""
    yield value, place
    for atom in atoms(value) if depth < _MAX_DEPTH else ():
        for other in atoms(place):
            given = seen_as(atom, other) if parts(other) else None
            pairs = list(zip(given, parts(other), strict=False)) if given else []
            pairs += [(part, other) for part in parts(atom) if is_open(other)]
            pairs += [(atom, part) for part in parts(other) if isinstance(atom, t.AnyType)]
            for pair in pairs:
                yield from lined_up(*pair, depth + 1)


def covers(place: t.Type | None, value: t.Type | None, depth: int = 0) -> bool:
    """Whether every value of the one type can be kept in a place of the other, with no check at run time."""
    if place is value or depth >= _MAX_DEPTH:
        return True
    options = atoms(place)
    return all(any(_covers_atom(option, atom, depth) for option in options) for atom in atoms(value))


def _covers_atom(place: Atom, value: Atom, depth: int) -> bool:
    if is_open(place) or place == value:
        return True
    if isinstance(value, t.AnyType):
        return False
    if parts(place) and (given := seen_as(value, place)) is not None:
        return all(covers(mine, theirs, depth + 1) for mine, theirs in zip(parts(place), given, strict=False))
    if isinstance(place, t.CallableType) and isinstance(value, t.CallableType):
        return is_subtype(value, place) and covers(place.ret_type, value.ret_type, depth + 1)
    return is_subtype(value, place)


def differ(one: t.Type, other: t.Type) -> bool:
    """A generic method, as in `get = table.get`, has new type variables at each check."""
    return atoms(one) != atoms(other) and atoms(erase_typevars(one)) != atoms(erase_typevars(other))


def join(*types: t.Type) -> t.Type:
    kept: list[Atom] = []
    for atom in (atom for each in types for atom in atoms(each)):
        if isinstance(atom, t.AnyType):
            return ANY
        if any(_covers_atom(each, atom, 0) for each in kept):
            continue
        for other in list(kept):
            if merged := _merged(other, atom):
                kept.remove(other)
                atom = merged
        kept.append(atom)
    return union(kept if len(kept) <= _MAX_ATOMS else _common_base(kept))


def _merged(old: Atom, new: Atom) -> Atom | None:
    """One atom that stands for both, if there is to be one."""
    if _covers_atom(new, old, 0):
        return new
    if isinstance(old, t.TupleType) and isinstance(new, t.TupleType) and len(parts(old)) == len(parts(new)) > 0:
        return with_parts(old, [join(*pair) for pair in zip(old.items, new.items, strict=True)])
    if _is_plain_tuple(old) and _is_plain_tuple(new):
        fallback = old.partial_fallback if isinstance(old, t.TupleType) else old
        return with_parts(fallback, [join(*parts(old), *parts(new))])
    is_same_class = isinstance(old, t.Instance) and isinstance(new, t.Instance) and old.type is new.type
    if is_same_class and (not is_mutable(old) or _agree(old, new)):
        return with_parts(old, [join(*pair) for pair in zip(parts(old), parts(new), strict=True)])
    return None


def _agree(one: t.Type, other: t.Type) -> bool:
    """Whether they differ only where one is not known yet, as `dict[str, Never]` and `dict[Never, int]` do."""
    match atoms(one), atoms(other):
        case ([], _) | (_, []):
            return True
        case [mine], [theirs] if parts(mine) and opened(mine) == opened(theirs):
            return all(_agree(*pair) for pair in zip(parts(mine), parts(theirs), strict=True))
        case mine, theirs:
            return set(mine) == set(theirs)


def _is_plain_tuple(atom: Atom) -> bool:
    return is_class(atom.partial_fallback if isinstance(atom, t.TupleType) else atom, "builtins.tuple")


def _common_base(kept: list[Atom]) -> list[Atom]:
    if any(isinstance(atom, t.TypeType) for atom in kept) and not any(isinstance(atom, t.Instance) for atom in kept):
        items = _common_base([atom.item if isinstance(atom, t.TypeType) else atom for atom in kept])
        return [t.TypeType(item) if isinstance(item, t.Instance) else item for item in items]
    classes = [atom.type for atom in kept if isinstance(atom, t.Instance)]
    others = [atom for atom in kept if not isinstance(atom, t.Instance)]
    bases = [base for base in classes[0].mro[:-1] if all(base in info.mro for info in classes)] if classes else []
    if not bases or bases[0].is_protocol or not all(isinstance(atom, t.NoneType) for atom in others):
        return [ANY]
    return [t.Instance(bases[0], [ANY] * len(bases[0].type_vars)), *others]


def storable(whole: t.Type) -> t.Type:
    """The type less what means nothing in another function, or is too much to keep."""

    def change(atom: Atom) -> t.Type:
        if isinstance(atom, t.TypeVarType) and atom.id.is_self():
            return atom.upper_bound
        if isinstance(atom, t.TupleType) and len(parts(atom)) > _MAX_ITEMS:
            return with_parts(atom.partial_fallback, [join(*atom.items)])
        if isinstance(atom, t.Instance) and atom.type.is_intersection:
            return ANY
        if info := class_of(atom):
            return t.TypeType(t.Instance(info, [])) if _is_plain_class(info) else ANY
        # What a function takes and gives may change while inference goes on.
        is_plain = isinstance(atom, t.Instance | t.TupleType | t.TypedDictType | t.NoneType)
        return with_parts(atom, [join(part) for part in parts(atom)]) if is_plain and not is_open(atom) else ANY

    kept, cut = _unmixed(rebuilt(whole, change)), 0
    while len(nested(kept)) > _MAX_SIZE:
        kept = rebuilt(kept, lambda atom: atom, cut := cut + 1)
    return join(kept)


def _unmixed(whole: t.Type, mixes: int = 0) -> t.Type:
    """A mix within a mix within a mix buys no speed. It is what a tree grows into, doubling in size at each level."""
    found = atoms(whole)
    if (mixes := mixes + (sum(not isinstance(atom, t.NoneType) for atom in found) > 1)) > _MAX_MIXES:
        return ANY
    return union([with_parts(atom, [_unmixed(part, mixes) for part in parts(atom)]) for atom in found])


def _is_plain_class(info: n.TypeInfo) -> bool:
    """Whether calling it, or a subclass, gives an instance and no more need be known."""
    is_own = all(base.module_name.partition(".")[0] not in _LIBRARIES for base in info.mro[:-1] if base.name != "ABC")
    return (
        is_own
        and len(info.mro) > 1
        and not info.is_protocol
        and not any("__new__" in base.names for base in info.mro[:-1])
    )


def adapted(value: t.Type, place: t.Type, depth: int = 0) -> t.Type:
    """The type that `value` needs so that nothing can be put in it through `place` which it does not admit.

    After `rows: list[Any] = grid`, anything may be in `grid`.
    """
    options = atoms(place)
    return union([atom if depth >= _MAX_DEPTH else _adapted_atom(atom, options, depth) for atom in atoms(value)])


def _adapted_atom(value: Atom, options: list[Atom], depth: int) -> Atom:
    if not parts(value) or value in options:
        return value
    place = next((each for each in options if _covers_atom(each, value, 0)), None)
    if place is None:
        return value
    if is_mutable(value) and is_mutable(place) and len(parts(place)) == len(parts(value)):
        return with_parts(value, parts(place))
    is_view = not is_mutable(place) and seen_as(value, place) is not None and parts(place)
    if not is_view:
        return opened(value) if is_mutable(value) else with_parts(value, _all_adapted(value, [ANY], depth))
    if len(parts(place)) == len(parts(value)):
        return with_parts(value, [adapted(*pair, depth + 1) for pair in zip(parts(value), parts(place), strict=True)])
    return with_parts(value, _all_adapted(value, parts(place), depth))


def _all_adapted(value: Atom, places: Sequence[t.Type], depth: int) -> list[t.Type]:
    return [adapted(part, union(places), depth + 1) for part in parts(value)]
