"""Print shapes: where in a value the floats are, so that a whole one prints as `2.0`."""

from typing import Any

from mypy import nodes as n
from mypy import types as t
from mypy.expandtype import expand_type_by_instance
from mypy.maptype import map_instance_to_supertype

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.resolve import definition_of, is_property
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.typecheck.class_info import dataclass_fields, is_dataclass, is_record, named_tuple_fields
from gridbuild.compiler.typecheck.float_types import is_bare
from gridbuild.compiler.typecheck.static_type import StaticType, atom_is, info_of

_MAX_DEPTH = 6
Shape = dict[str, Any]


def shape_code(cx: Context, typ: StaticType) -> Expr:
    shape = shape_of(typ)
    return cx.constant(_code(shape)) if shape else js.UNDEFINED


def opened_shape(cx: Context, record: StaticType, opens: str) -> Expr:
    """The shape of what `asdict`, `astuple` or a named tuple's `_asdict` makes of a record."""
    shape = shape_of(record, opens=opens)
    if opens == "_asdict" and record.only and record.infos:
        shape = {"n": dict(zip(named_tuple_fields(record.infos[0]), shape.get("t", ()), strict=False))}
    return cx.constant(_code(shape)) if _has_float(shape) else js.UNDEFINED


def shape_for(cx: Context, value: Value, *, with_attributes: bool = False) -> Expr:
    shape = _written(cx, value.node) or shape_of(value.shown)
    shape = shape | _attributes(cx, value.shown, 3) if with_attributes else shape
    return cx.constant(_code(shape)) if shape else js.UNDEFINED


def _attributes(cx: Context, typ: StaticType, depth: int) -> Shape:
    """`a`: the shapes of the attributes of a class of the program's, by name."""
    infos = typ.without_none.infos
    shapes = {}
    for base in reversed(infos[0].mro) if depth and len(infos) == 1 else ():
        for name, symbol in base.names.items() if base.module_name in cx.facts.trees else ():
            node = symbol.node
            getter = definition_of(node) if is_property(node) else None
            declared = getattr(getter.type, "ret_type", None) if getter else symbol.type
            if (getter or isinstance(node, n.Var)) and not name.startswith("__"):
                shapes[name] = shape_of(StaticType.of(declared)) | _attributes(cx, StaticType.of(declared), depth - 1)
    return {"a": found} if (found := {name: shape for name, shape in shapes.items() if shape}) else {}


def _written(cx: Context, node: n.Expression | None) -> Shape:
    """The shape of a display, from its items. Its own type says less: `[1, 2.0, "a"]` is a list of objects."""

    def inner(item: n.Expression) -> Shape:
        return _written(cx, item) or shape_of(cx.type_of(item))

    shape: Shape = {}
    if isinstance(node, n.ListExpr | n.TupleExpr) and not any(isinstance(item, n.StarExpr) for item in node.items):
        shape = {"t": [inner(item) for item in node.items]}
    elif isinstance(node, n.ListComprehension):
        shape = {"i": inner(node.generator.left_expr)}
    elif isinstance(node, n.DictionaryComprehension) and node.key:
        shape = {"k": inner(node.key), "v": inner(node.value)}
    elif isinstance(node, n.DictExpr) and all(isinstance(key, n.StrExpr) for key, _ in node.items):
        shape = {"n": {getattr(key, "value", ""): inner(item) for key, item in node.items}}
    elif isinstance(node, n.DictExpr) and all(key for key, _ in node.items):
        columns = {"k": [inner(key) for key, _ in node.items if key], "v": [inner(item) for _, item in node.items]}
        shape = {key: column[0] for key, column in columns.items() if column.count(column[0]) == len(column)}
    return shape if _has_float(shape) or (node and shape and shape_of(cx.type_of(node))) else {}


def _has_float(part: object) -> bool:
    if isinstance(part, dict):
        return any(map(_has_float, part.values()))
    return any(map(_has_float, part)) if isinstance(part, list) else bool(part)


def shape_of(typ: StaticType, depth: int = 0, opens: str = "") -> Shape:
    """`f`: a float here. `i`: items. `t`: a fixed tuple's items. `k`, `v`, `n`: keys, values, and values by key.

    `opens` names the function, `asdict` or `astuple`, that turns the dataclasses in the value into plain data.
    """
    if depth > _MAX_DEPTH or not typ.atoms:
        return {}
    if opens and typ.without_none.only and typ.infos and is_dataclass(info := typ.infos[0]):
        names = [row.name for row in dataclass_fields(info) if not row.is_init_var]
        parts = {name: shape_of(StaticType.of(info[name].type), depth + 1, opens) for name in names}
        return {"n": parts} if opens.endswith("dict") else {"t": list(parts.values())}
    mappings = StaticType(tuple(atom for atom in typ.atoms if atom_is(atom, "typing.Mapping")))
    tuples = StaticType(tuple(atom for atom in typ.atoms if isinstance(atom, t.TupleType)))
    others = StaticType(tuple(atom for atom in typ.atoms if _is_plain_collection(atom)))
    fixed = [shape_of(item, depth + 1, opens) for item in tuples.fixed_items or []]
    shape = {
        "f": is_bare(typ),
        "t": fixed if any(fixed) else None,
        "i": shape_of(
            (others if fixed or not tuples.atoms else StaticType(others.atoms + tuples.atoms)).item, depth + 1, opens
        ),
        "k": shape_of(mappings.item, depth + 1, opens),
        "v": shape_of(mappings.value_at(), depth + 1, opens),
    }
    records = [atom for atom in typ.atoms if isinstance(atom, t.TypedDictType)]
    fields = {
        key: shape_of(StaticType.of(item), depth + 1, opens) for record in records for key, item in record.items.items()
    }
    fields = fields or _generic_fields(typ.without_none, depth)
    shape["n"] = {key: inner for key, inner in fields.items() if inner}
    return {key: part for key, part in shape.items() if part}


def _generic_fields(typ: StaticType, depth: int) -> dict[str, Shape]:
    """The fields of a dataclass or named tuple that the class's own code knows only as type variables."""
    record = typ.only.partial_fallback if isinstance(typ.only, t.TupleType) else typ.only
    fields = {}
    for base in reversed(record.type.mro) if isinstance(record, t.Instance) else ():
        if isinstance(record, t.Instance) and base.type_vars and is_record(base):
            seen_as = map_instance_to_supertype(record, base)
            for name, symbol in base.names.items():
                if isinstance(symbol.node, n.Var) and symbol.type and not name.startswith("__"):
                    fields[name] = shape_of(StaticType.of(expand_type_by_instance(symbol.type, seen_as)), depth + 1)
    return fields


def _is_plain_collection(atom: t.ProperType) -> bool:
    info = info_of(atom)
    if not isinstance(atom, t.Instance) or not info or not atom.args:
        return False
    return info.has_base("typing.Iterable") and not info.has_base("typing.Mapping")


def _code(part: Any) -> Expr:
    if isinstance(part, list):
        return js.array([_code(item) for item in part])
    if isinstance(part, dict):
        return js.Record(list(part), [_code(inner) for inner in part.values()]) if part else js.UNDEFINED
    return js.const(1)
