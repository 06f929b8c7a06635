"""Literals and displays, and the table that routes each kind of expression to its lowering."""

import ast
from collections.abc import Callable
from typing import Any

from mypy import nodes as n

from gridbuild.compiler.analyse.tree import plain_name
from gridbuild.compiler.lower import comparisons, comprehensions, core, functions, numbers, operators
from gridbuild.compiler.lower.arguments import item_code
from gridbuild.compiler.lower.assignment import store, tuple_code
from gridbuild.compiler.lower.calls import lower_call
from gridbuild.compiler.lower.constants import SAFE, constant_of
from gridbuild.compiler.lower.context import Context, Refusal, Value
from gridbuild.compiler.lower.core import Expr
from gridbuild.compiler.lower.guards import flow, flow_parts
from gridbuild.compiler.lower.items import Subscript, read_item, slice_parts
from gridbuild.compiler.lower.kinds import Kind
from gridbuild.compiler.lower.members import lower_super
from gridbuild.compiler.lower.references import lower_member, lower_name
from gridbuild.compiler.lower.symbols import referent
from gridbuild.compiler.lower.truth import lower_conditional


def _int(cx: Context, node: n.IntExpr) -> Value:
    if node.value > SAFE and (limit := numbers.as_limit(cx, node, node.value)):
        return limit
    if node.value > SAFE:
        raise Refusal(
            node,
            "this int is past 2**53, up to which ints are exact in the browser",
            "use a float such as `math.inf`, or reduce the result at once with `%` or `&`",
        )
    return numbers.number(cx, node.value, node)


def _items(cx: Context, node: n.ListExpr | n.SetExpr | n.TupleExpr, kinds: list[Kind]) -> list[Expr]:
    return [
        item_code(cx, flow_parts(cx, cx.value(item.expr), cx.kind(node)), 1)
        if isinstance(item, n.StarExpr)
        else flow(cx, cx.value(item), kind)
        for item, kind in zip(node.items, kinds, strict=True)
    ]


def _list(cx: Context, node: n.ListExpr | n.SetExpr) -> Value:
    code = core.array(_items(cx, node, [cx.kind(node).item] * len(node.items)))
    return cx.typed(cx.run("setOf", code) if isinstance(node, n.SetExpr) else code, node)


def _tuple(cx: Context, node: n.TupleExpr) -> Value:
    kinds = cx.kind(node).fixed_items or []
    items = _items(cx, node, kinds if len(kinds) == len(node.items) else [Kind()] * len(node.items))
    if any(isinstance(item, ast.Starred) for item in items):
        return cx.typed(cx.run("tupleFrom", core.array(items)), node)
    code = tuple_code(cx, items)
    is_constant = bool(items) and all(isinstance(item, ast.Constant) for item in items)
    return cx.typed(cx.constant(code) if is_constant and cx.scope.frame.role != "module" else code, node)


def _dict(cx: Context, node: n.DictExpr) -> Value:
    kind = cx.kind(node)
    parts: list[Expr] = []
    for key, value in node.items:
        if key is None:
            parts.append(core.spread(cx.run("entriesOf", flow_parts(cx, cx.value(value), kind).code)))
        else:
            name = constant_of(cx, key)
            wanted = kind.value_at(name if isinstance(name, str) else None)
            parts += [flow(cx, cx.value(key), kind.item), flow(cx, cx.value(value), wanted)]
    return cx.typed(cx.run("dictOf", core.array(parts)) if parts else core.New(cx.runtime("Dict"), []), node)


def _index(cx: Context, node: n.IndexExpr) -> Value:
    if isinstance(node.analyzed, n.TypeApplication | n.TypeAliasExpr):
        return cx.value(node.base)
    base = referent(cx, node.base)
    if isinstance(base, n.TypeInfo) and base.is_enum:
        return cx.typed(cx.run("getitem", cx.code(node.base), cx.code(node.index)), node)
    return read_item(cx, Subscript.of(cx, node))


def _walrus(cx: Context, node: n.AssignmentExpr) -> Value:
    value = cx.value(node.value)
    was_bound = plain_name(node.target) in cx.scope.assigned
    (code,) = store(cx, node.target, value)
    if not was_bound:
        # The expression around it may not get this far.
        cx.scope.assigned.discard(plain_name(node.target))
    return value.with_code(code)


def _ellipsis(cx: Context, node: n.EllipsisExpr) -> Value:
    raise Refusal(node, "`...` has no value in game code", "use None")


EXPRESSIONS: dict[type, Callable[[Context, Any], Value]] = {
    n.IntExpr: _int,
    n.FloatExpr: lambda cx, node: numbers.number(cx, node.value, node),
    n.StrExpr: lambda cx, node: Value(core.const(node.value), cx.builtin("str"), node),
    n.EllipsisExpr: _ellipsis,
    n.NameExpr: lower_name,
    n.MemberExpr: lower_member,
    n.SuperExpr: lower_super,
    n.CallExpr: lower_call,
    n.IndexExpr: _index,
    n.SliceExpr: lambda cx, node: cx.typed(cx.run("slice", *(part.code for part in slice_parts(cx, node))), node),
    n.UnaryExpr: operators.lower_unary,
    n.OpExpr: operators.lower_binary,
    n.ComparisonExpr: comparisons.lower_comparison,
    n.ConditionalExpr: lower_conditional,
    n.AssignmentExpr: _walrus,
    n.ListExpr: _list,
    n.SetExpr: _list,
    n.TupleExpr: _tuple,
    n.DictExpr: _dict,
    n.ListComprehension: comprehensions.lower_list,
    n.SetComprehension: comprehensions.lower_set,
    n.DictionaryComprehension: comprehensions.lower_dict,
    n.GeneratorExpr: comprehensions.lower_generator,
    n.LambdaExpr: functions.lower_lambda,
    n.YieldExpr: functions.lower_yield,
    n.YieldFromExpr: functions.lower_yield_from,
}
