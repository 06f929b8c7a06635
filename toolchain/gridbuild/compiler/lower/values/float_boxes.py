"""Keeps `2.0` apart from `2` where the static type does not (see typecheck/float_types.py).

    loose: object = speed        ->    loose = $boxed(speed)
    speed = loose_number * dt    ->    speed = $numberOf(loose_number) * dt
    show((x, y))                 ->    show($boxedWithin($tuple2(x, y), {t: [{f: 1}, {f: 1}]}))

A list or a function that is shared cannot be converted on the way. A program that passes one from a bare type to a
loose one gets `Features.boxed_items`: whole floats are then boxed in every container, and by every function value.
Variables, parameters and attributes that are typed `float` stay bare.
"""

import ast
import itertools
from dataclasses import replace

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.resolve import definition_of, origin, real_class, standard_name
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_shapes import opened_shape, shape_code, shape_for, shape_of
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.float_types import holds_bare, is_bare, is_loose, loses_floats, loses_inner_floats
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType, atom_is

_MUTABLE = ("builtins.list", "builtins.dict", "builtins.set", "collections.deque", "array.array")
# The runtime makes a plain number of what these give.
_CONVERSIONS = ("__float__", "__init__")


def boxed(cx: Context, value: Value) -> Value:
    """The value as a loose place holds it. Floats inside it are left alone."""
    typ = value.type if value.type.atoms else value.shown
    if not is_bare(typ):
        return value
    code = cx.run("boxed", value.code)
    if isinstance(value.code, ast.Constant):
        is_whole = isinstance(value.code.value, int | float) and float(value.code.value).is_integer()
        code = cx.constant(code) if is_whole else value.code
    return Value(code, typ | cx.builtin("int"), value.node)


def stored(cx: Context, value: Value) -> Value:
    """The value as a container holds it."""
    return boxed(cx, value) if cx.features.boxed_items else value


def boxed_data(cx: Context, code: Expr, record: StaticType, function: str) -> Expr:
    """What `asdict` and its like have just made of a record."""
    shape = opened_shape(cx, record, function)
    return code if shape is js.UNDEFINED else cx.run("boxedWithin", code, shape)


def box_all_items(cx: Context) -> None:
    # The library only hands on what a game gave it.
    if not is_library(cx.module):
        cx.require(Features(boxed_items=True))


def represented(cx: Context, value: Value, target: StaticType) -> Value:
    """The value as a place of type `target` holds it."""
    source, target = value.type if value.type.atoms else value.shown, target if target.atoms else ANYTHING
    if source != target and not source.is_number:
        value = _with_items_as(cx, value, source, target)
    if is_loose(target):
        return boxed(cx, value)
    may_be_boxed = is_loose(source) or (cx.features.boxed_items and is_bare(source))
    if may_be_boxed and not value.range and is_bare(target) and not isinstance(value.code, ast.Constant):
        return Value(cx.run("unboxed", value.code), target, value.node)
    return value


def _with_items_as(cx: Context, value: Value, source: StaticType, target: StaticType) -> Value:
    if cx.features.boxed_items:
        return value
    if loses_inner_floats(source, target):
        if _is_unshared(cx, value.node, source):
            return value.with_code(cx.run("boxedWithin", value.code, shape_for(cx, value)))
        box_all_items(cx)
    elif target.includes(*_MUTABLE) and loses_inner_floats(target, source):
        # What is stored through the typed name may be read through the loose one.
        if isinstance(value.node, n.CallExpr) and standard_name(cx, value.node.callee) == "json.loads":
            return value.with_code(cx.run("unboxedWithin", value.code, shape_code(cx, target)))
        box_all_items(cx)
    elif target.is_open and any(_operators_give_floats(cx, info) for info in source.infos):
        box_all_items(cx)
    return value


def _is_unshared(cx: Context, node: n.Expression | None, typ: StaticType) -> bool:
    """Whether its floats are all in fixed tuples, or in lists and dicts that are made on the spot."""

    def holds_for(*parts: n.Expression) -> bool:
        return all(not isinstance(part, n.StarExpr) and _is_unshared(cx, part, cx.type_of(part)) for part in parts)

    if isinstance(node, n.ListExpr | n.TupleExpr):
        return holds_for(*node.items)
    if isinstance(node, n.ListComprehension):
        return holds_for(node.generator.left_expr)
    if isinstance(node, n.DictExpr):
        return "k" not in shape_of(typ) and all(key and holds_for(item) for key, item in node.items)
    for atom in typ.atoms:
        one = StaticType((atom,))
        if one.fixed_items is None and not atom_is(atom, "builtins.float") and holds_bare(one):
            return False
        if isinstance(atom, t.FunctionLike) or any(info.get("__call__") for info in one.infos):
            # It is its callers that have the floats.
            return False
        if not all(_is_unshared(cx, None, item) for item in one.fixed_items or ()):
            return False
    return True


def _operators_give_floats(cx: Context, info: n.TypeInfo) -> bool:
    """Whether the runtime may get a float from a special method of an instance."""
    bases = {base for heir in cx.facts.family(info) for base in heir.mro} if info.module_name != "builtins" else ()
    for base in (base for base in bases if origin(cx, base.module_name) == "dialect"):
        for name, symbol in base.names.items():
            method = definition_of(symbol.node) if name.endswith("__") and name not in _CONVERSIONS else None
            if method and isinstance(method.type, t.CallableType) and holds_bare(StaticType.of(method.type.ret_type)):
                return True
    return False


def with_items_as(cx: Context, value: Value, item: StaticType) -> Value:
    """A collection whose items are about to be read as `item`, as those of a `tuple[int, float]` are in a loop."""
    if not any(loses_floats(each, item) for each in value.type.fixed_items or [value.type.item]):
        return value
    return replace(value, code=represented(cx, value, ANYTHING).code)


def as_argument(cx: Context, value: Value, receiver: StaticType, *methods: str, position: int = 0) -> Value:
    """The value as an argument of any of the methods, in whichever class the receiver turns out to be."""
    if not holds_bare(value.type):
        return value
    heirs = [real_class(cx, heir) for info in receiver.infos for heir in cx.facts.family(info)]
    for heir, method in itertools.product(heirs, methods):
        holder, symbol = heir.get_containing_type_info(method), heir.get(method)
        function = definition_of(symbol.node) if symbol else None
        if not holder or origin(cx, holder.module_name) != "dialect":
            continue
        if not function or not isinstance(function.type, t.CallableType):
            return represented(cx, value, ANYTHING)
        for formal in function.type.arg_types[position + (not function.is_static) :][:1]:
            is_seen = cx.features.boxed_items or not t.has_type_vars(formal)
            if is_seen and loses_floats(value.type, StaticType.of(formal)):
                return represented(cx, value, ANYTHING)
    return value
