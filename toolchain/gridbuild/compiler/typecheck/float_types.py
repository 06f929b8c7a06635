"""How a type holds its floats.

    float, float | None         *bare*: any number here is a float, and is a JavaScript number
    Any, object, int | float    *loose*: ints share the place, so a whole float is in a box

`loses_floats` tells whether a value has a bare float where another type for it would take a whole number for an int.
"""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.typecheck.static_type import ANYTHING, UNKNOWN, StaticType, atom_is

_MAX_DEPTH = 6
_SCALARS = frozenset(f"builtins.{name}" for name in ("bool", "int", "float", "str"))
# Which part of a value: "item", "value", "result", or "at", "key", "argument" or "parameter" with a position or a name.
_Role = tuple[str, int | str]
_ITEM, _VALUE, _RESULT = ("item", ""), ("value", ""), ("result", "")


def is_loose(typ: StaticType) -> bool:
    if len(typ.atoms) == 1 and type(only := typ.atoms[0]) is t.Instance:
        return _takes_any_number(only.type)
    if typ.has_any or any(map(_takes_any_number, typ.infos)):
        return True
    return typ.includes("builtins.float") and any(info.fullname == "builtins.int" for info in typ.infos)


def is_bare(typ: StaticType) -> bool:
    return typ.includes("builtins.float") and not is_loose(typ)


def _takes_any_number(info: n.TypeInfo) -> bool:
    if info.is_protocol:
        return all(hasattr(0.0, name) for name in info.protocol_members)
    return info.fullname == "builtins.object"


def holds_loose(typ: StaticType, depth: int = 0) -> bool:
    """Whether the type is loose, or any part of it."""
    if is_loose(typ):
        return True
    for atom in typ.atoms if depth < _MAX_DEPTH else ():
        for _, part in _parts(atom):
            if holds_loose(part, depth + 1):
                return True
    return False


def holds_bare(typ: StaticType) -> bool:
    return loses_floats(typ, ANYTHING)


def loses_floats(source: StaticType, target: StaticType, depth: int = 0) -> bool:
    return (is_bare(source) and is_loose(target)) or loses_inner_floats(source, target, depth)


def loses_inner_floats(source: StaticType, target: StaticType, depth: int = 0) -> bool:
    if depth > _MAX_DEPTH or source == target:
        return False
    if source.only and target.only and _is_row_of(source.only, target.only):
        return False
    given = ((role, part) for atom in source.atoms for role, part in _parts(atom) if role[0] != "parameter")
    # Arguments travel the other way.
    taken = ((role, part) for atom in target.atoms for role, part in _parts(atom) if role[0] == "parameter")
    return any(loses_floats(part, _part(target, role), depth + 1) for role, part in given) or any(
        loses_floats(part, _part(source, role), depth + 1) for role, part in taken
    )


def _is_row_of(row: t.Type, kind: t.Type) -> bool:
    """The rows of a table differ from its type only in the literals that mypy has noted."""
    if isinstance(row, t.TupleType) and isinstance(kind, t.TupleType):
        return len(row.items) == len(kind.items) and all(map(_is_row_of, row.items, kind.items))
    is_literal = isinstance(row, t.Instance) and isinstance(kind, t.Instance) and row.type is kind.type and not row.args
    return is_literal or row == kind


def result_of(typ: StaticType) -> StaticType:
    """What calling a value of the type gives."""
    return _part(typ, _RESULT)


def _parts(atom: t.ProperType) -> Iterable[tuple[_Role, StaticType]]:
    return () if type(atom) is t.Instance and atom.type.fullname in _SCALARS else _all_parts(atom)


def _all_parts(atom: t.ProperType) -> Iterator[tuple[_Role, StaticType]]:
    one = StaticType((atom,))
    if isinstance(atom, t.TupleType) and (items := one.fixed_items) is not None:
        yield from ((("at", at), item) for at, item in enumerate(items))
    elif isinstance(atom, t.TypedDictType):
        yield from ((("key", key), StaticType.of(item)) for key, item in atom.items.items())
    elif isinstance(atom, t.FunctionLike):
        yield _RESULT, StaticType.of(*(form.ret_type for form in atom.items))
        columns = zip_longest(*(form.arg_types for form in atom.items))
        yield from ((("parameter", at), StaticType.of(*filter(None, each))) for at, each in enumerate(columns))
    elif isinstance(atom, t.Instance) and atom_is(atom, "typing.Iterable") and not atom_is(atom, "builtins.str"):
        yield _ITEM, one.item
        if atom_is(atom, "typing.Mapping"):
            yield _VALUE, one.value_at()
    elif isinstance(atom, t.Instance):
        yield from ((("argument", at), StaticType.of(each)) for at, each in enumerate(atom.args))
        yield from ((("parameter", at), StaticType.of(each)) for at, each in enumerate(_called_with(atom.type)))


def _called_with(info: n.TypeInfo) -> list[t.Type]:
    method = info.get_method("__call__")
    if not isinstance(method, n.FuncDef) or not isinstance(method.type, t.CallableType):
        return []
    pairs = zip(method.type.arg_types, method.type.arg_kinds, strict=True)
    return [each for each, kind in pairs if kind.is_positional()][1:]


def _part(typ: StaticType, role: _Role) -> StaticType:
    """The type as which a value of `typ` shows that part. Unknown if it has none."""
    found: list[t.ProperType] = []
    for atom in typ.atoms:
        if _shows_anything(atom):
            return ANYTHING
        parts = dict(_parts(atom))
        if role in parts:
            found += parts[role].atoms
        elif role == _ITEM:
            found += (each for (kind, _), part in parts.items() if kind == "at" for each in part.atoms)
        elif role[0] in ("at", "key"):
            found += parts.get(_ITEM if role[0] == "at" else _VALUE, UNKNOWN).atoms
    return StaticType.of(*found)


def _shows_anything(atom: t.ProperType) -> bool:
    if isinstance(atom, t.Instance):
        return atom.type.fullname in ("builtins.object", "builtins.type", "builtins.function", "typing.Hashable")
    return isinstance(atom, t.AnyType)
