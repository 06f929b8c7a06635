"""Lowers literals and displays.

[a, *rest]    ->    [a, ...rest]
(x, y)        ->    $tuple2(x, y)
{"hp": 3}     ->    $dictOf(["hp", 3])
"""

import ast

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.constants import SAFE, constant_of
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.scope import ModuleScope
from gridbuild.compiler.lower.statements.assignment import tuple_code
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.dict_records import keys_of_record, new_record
from gridbuild.compiler.lower.values.type_checks import coerce_item, coerce_items
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import children, fullname, walk


def lower_int(cx: Context, node: n.IntExpr) -> Value:
    if node.value > SAFE:
        return arithmetic.too_large(cx, node, node.value)
    return arithmetic.number(cx, node.value, node)


def lower_bytes(cx: Context, node: n.BytesExpr) -> Value:
    # mypy keeps them as their repr would show them.
    text = node.value.encode().decode("unicode_escape")
    return Value(cx.constant(cx.run("bytesLiteral", js.const(text))), cx.builtin("bytes"), node)


def _items(cx: Context, node: n.ListExpr | n.SetExpr | n.TupleExpr, types: list[StaticType]) -> list[Expr]:
    return [
        _spread(cx, coerce_items(cx, cx.value(item.expr), cx.type_of(node)))
        if isinstance(item, n.StarExpr)
        else coerce_item(cx, cx.value(item), typ)
        for item, typ in zip(node.items, types, strict=True)
    ]


def _spread(cx: Context, value: Value) -> Expr:
    # Engines spread a subclass of Array far more slowly than they copy it.
    return js.spread(value.code if value.type.is_a("builtins.list") else cx.run("toList", value.code))


def lower_list_or_set(cx: Context, node: n.ListExpr | n.SetExpr) -> Value:
    if isinstance(node, n.SetExpr) and cx.features.set_order and (ordered := _set_in_order(cx, node)):
        return cx.typed(ordered, node)
    code = js.array(_items(cx, node, [cx.type_of(node).item] * len(node.items)))
    return cx.typed(cx.run("setOf", code) if isinstance(node, n.SetExpr) else code, node)


def _set_in_order(cx: Context, node: n.SetExpr) -> Expr | None:
    """The displays that CPython 3.14 does not build by adding one item after another."""
    typ = cx.type_of(node)
    if any(isinstance(item, n.StarExpr) for item in node.items):
        parts = [
            coerce_items(cx, cx.value(item.expr), typ).code
            if isinstance(item, n.StarExpr)
            else js.array([coerce_item(cx, cx.value(item), typ.item)])
            for item in node.items
        ]
        return cx.run("setOfParts", js.array(parts))
    # A few constants become a frozenset, which is copied unless a loop walks it at once.
    if not 3 <= len(node.items) <= 30 or not all(map(_is_literal, node.items)):
        return None
    if any(node in _walked(each) for each in walk(cx.input.tree)):
        return None
    items = js.array(_items(cx, node, [typ.item] * len(node.items)))
    return cx.run("setOf", cx.constant(cx.run("frozenSetOf", items)))


def _walked(node: n.Node) -> list[n.Expression]:
    if isinstance(node, n.GeneratorExpr | n.DictionaryComprehension):
        return node.sequences
    return [node.expr] if isinstance(node, n.ForStmt) else []


def _is_literal(node: n.Expression) -> bool:
    """Whether CPython's compiler works it out."""
    if isinstance(node, n.TupleExpr | n.UnaryExpr | n.OpExpr):
        return all(isinstance(part, n.Expression) and _is_literal(part) for part in children(node))
    return isinstance(node, n.IntExpr | n.FloatExpr) or fullname(node) in js.NAMED_CONSTANTS


def lower_tuple(cx: Context, node: n.TupleExpr) -> Value:
    types = cx.type_of(node).fixed_items or []
    if len(types) != len(node.items):
        types = [cx.type_of(item) if types else cx.type_of(node).item for item in node.items]
    items = _items(cx, node, types)
    if any(isinstance(item, ast.Starred) for item in items):
        return cx.typed(cx.run("tupleFrom", js.array(items)), node)
    code = tuple_code(cx, items)
    is_constant = bool(items) and all(isinstance(item, ast.Constant) for item in items)
    return cx.typed(cx.constant(code) if is_constant and not isinstance(cx.scope.frame, ModuleScope) else code, node)


def lower_dict_display(cx: Context, node: n.DictExpr) -> Value:
    typ = cx.type_of(node)
    parts: list[Expr] = []
    start: list[Expr] = []
    copied: list[Expr] = []
    for key, value in node.items:
        if key is None and not parts and not copied and cx.type_of(value).is_a("builtins.dict"):
            copied = [cx.copy(cx.run("plainCopy", coerce_items(cx, cx.value(value), typ).code), start)]
        elif key is None:
            parts.append(js.spread(cx.run("entriesOf", coerce_items(cx, cx.value(value), typ).code)))
        else:
            name = constant_of(cx, key)
            wanted = typ.value_at(name if isinstance(name, str) else None)
            parts += [coerce_item(cx, cx.value(key), typ.item), coerce_item(cx, cx.value(value), wanted)]
    if keys := keys_of_record(cx, node):
        return cx.typed(new_record(cx, keys, parts[1::2]), node)
    if not parts and not copied:
        return cx.typed(js.New(cx.runtime("Dict"), []), node)
    return cx.typed(js.after(start, cx.run("dictOf", js.array(parts), *copied)), node)


def lower_ellipsis(cx: Context, node: n.EllipsisExpr) -> Value:
    return cx.typed(cx.runtime("Ellipsis"), node)
