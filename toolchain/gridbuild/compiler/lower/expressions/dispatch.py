"""The table that routes each kind of expression to its lowering."""

from collections.abc import Callable
from typing import Any

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.lower.calls.dispatch import lower_call
from gridbuild.compiler.lower.classes.supers import lower_super
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions import comparisons, comprehensions, operators
from gridbuild.compiler.lower.expressions.literals import (
    lower_bytes,
    lower_dict_display,
    lower_ellipsis,
    lower_int,
    lower_list_or_set,
    lower_tuple,
)
from gridbuild.compiler.lower.expressions.subscripts import Subscript, read_item, slice_parts
from gridbuild.compiler.lower.names.references import lower_reference
from gridbuild.compiler.lower.names.resolve import referent
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.statements import coroutines, functions
from gridbuild.compiler.lower.statements.assignment import store
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import represented
from gridbuild.compiler.lower.values.truth import lower_conditional
from gridbuild.compiler.typecheck.walk import plain_name


def _index(cx: Context, node: n.IndexExpr) -> Value:
    if isinstance(node.analyzed, n.TypeApplication | n.TypeAliasExpr):
        return cx.value(node.base)
    base = referent(cx, node.base)
    if isinstance(base, n.TypeInfo) and base.is_enum:
        return cx.typed(cx.run("getitem", cx.code(node.base), cx.code(node.index)), node)
    return read_item(cx, Subscript.of(cx, node))


def _walrus(cx: Context, node: n.AssignmentExpr) -> Value:
    value = represented(cx, cx.value(node.value), cx.types.of_variable(node.target.node))
    was_bound = plain_name(node.target) in cx.scope.flow.bound
    (code,) = store(cx, node.target, value)
    if not was_bound:
        # The expression around it may not get this far.
        cx.scope.flow.bound.discard(plain_name(node.target))
    return value.with_code(code)


EXPRESSIONS: dict[type, Callable[[Context, Any], Value]] = {
    n.IntExpr: lower_int,
    n.FloatExpr: lambda cx, node: arithmetic.number(cx, node.value, node),
    n.StrExpr: lambda cx, node: Value(js.const(node.value), cx.builtin("str"), node),
    n.BytesExpr: lower_bytes,
    n.EllipsisExpr: lower_ellipsis,
    n.NameExpr: lower_reference,
    n.MemberExpr: lower_reference,
    n.SuperExpr: lower_super,
    n.CallExpr: lower_call,
    n.IndexExpr: _index,
    n.SliceExpr: lambda cx, node: cx.typed(cx.run("slice", *(part.code for part in slice_parts(cx, node))), node),
    n.UnaryExpr: operators.lower_unary,
    n.OpExpr: operators.lower_binary,
    n.ComparisonExpr: comparisons.lower_comparison,
    n.ConditionalExpr: lower_conditional,
    n.AssignmentExpr: _walrus,
    n.ListExpr: lower_list_or_set,
    n.SetExpr: lower_list_or_set,
    n.TupleExpr: lower_tuple,
    n.DictExpr: lower_dict_display,
    n.ListComprehension: comprehensions.lower_list,
    n.SetComprehension: comprehensions.lower_set,
    n.DictionaryComprehension: comprehensions.lower_dict,
    n.GeneratorExpr: comprehensions.lower_generator,
    n.LambdaExpr: functions.lower_lambda,
    n.AwaitExpr: coroutines.lower_await,
    n.YieldExpr: functions.lower_yield,
    n.YieldFromExpr: functions.lower_yield_from,
}
