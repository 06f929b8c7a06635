"""Truth: conditions, `not`, `and`, `or` and the conditional expression."""

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.numbers.arithmetic import may_be_long, unwrapped
from gridbuild.compiler.lower.value import Value, hull
from gridbuild.compiler.lower.values.flags import is_set
from gridbuild.compiler.lower.values.float_boxes import represented
from gridbuild.compiler.lower.values.special_methods import is_always_true
from gridbuild.compiler.lower.values.type_checks import coerce
from gridbuild.compiler.typecheck.static_type import StaticType


def truth(cx: Context, value: Value) -> Expr:
    """The value's truth, as a JavaScript boolean."""
    typ, code = value.type, value.code
    if typ.is_bool:
        return code
    if test := is_set(cx, value):
        return test
    if typ.is_number and not may_be_long(cx, value):
        return js.op(unwrapped(cx, value).code, "!=", js.const(0))
    if typ.is_a("collections.deque"):
        return js.op(cx.run("dequeLength", code), ">", js.const(0))
    if typ.is_array:
        return js.op(js.attr(code, "length"), ">", js.const(0))
    if typ.is_a("builtins.dict", "builtins.set", "builtins.frozenset"):
        return js.op(js.attr(code, "size"), ">", js.const(0))
    if cx.is_text(Value(code, typ.without_none)) or typ.without_none.is_bool or is_always_true(cx, typ.without_none):
        return js.unary("!", js.unary("!", code))
    return cx.run("truth", code)


def condition(cx: Context, node: n.Expression) -> Expr:
    if isinstance(node, n.OpExpr) and node.op in ("and", "or"):
        left = condition(cx, node.left)
        with cx.maybe():
            return js.op(left, "&&" if node.op == "and" else "||", condition(cx, node.right))
    if isinstance(node, n.UnaryExpr) and node.op == "not":
        return js.unary("!", condition(cx, node.expr))
    return truth(cx, cx.value(node))


def boolean(cx: Context, code: Expr) -> Value:
    return Value(code, cx.builtin("bool"))


def lower_and_or(cx: Context, node: n.OpExpr) -> Value:
    left = cx.value(node.left)
    with cx.maybe():
        right = cx.value(node.right)
    left, right = _alike(cx, node, left, right)
    if left.type.is_bool or is_always_true(cx, left.type.without_none):
        code = js.op(left.code, "&&" if node.op == "and" else "||", right.code)
    else:
        setup: list[Expr] = []
        left = cx.held(left, setup)
        choices = (right.code, left.code) if node.op == "and" else (left.code, right.code)
        code = js.after(setup, js.choose(truth(cx, left), *choices))
    return _either(cx, node, code, left.type.without_none if node.op == "or" else left.type, right.type)


def lower_conditional(cx: Context, node: n.ConditionalExpr) -> Value:
    test = condition(cx, node.cond)
    branches = []
    for branch in (node.if_expr, node.else_expr):
        with cx.maybe():
            branches.append(cx.value(branch))
    then, otherwise = branches
    typ = cx.type_of(node)
    if then.type.has_any or otherwise.type.has_any:
        return cx.typed(js.choose(test, coerce(cx, then, typ), coerce(cx, otherwise, typ)), node)
    then, otherwise = _alike(cx, node, then, otherwise)
    value = _either(cx, node, js.choose(test, then.code, otherwise.code), then.type, otherwise.type)
    if value_range := hull([then.range, otherwise.range]):
        return Value(value.code, value.type, node, range=value_range)
    return value


def _alike(cx: Context, node: n.Expression, *sides: Value) -> list[Value]:
    """The two values that an expression may give, holding their floats as its type does."""
    claimed, sure = cx.type_of(node), sides[0].type | sides[1].type
    target = claimed if claimed.atoms and sure.atoms else sure
    # `speed or 1.0` is never None, but `speed` has yet to be tested.
    nones = [StaticType((t.NoneType(),)) if side.type.has_none else target for side in sides]
    return [represented(cx, side, target | none) for side, none in zip(sides, nones, strict=True)]


def _either(cx: Context, node: n.Expression, code: Expr, first: StaticType, second: StaticType) -> Value:
    """mypy leaves out a side that its narrowing rules out, and that side may run all the same."""
    claimed, sure = cx.type_of(node), first | second
    names = [info.fullname for info in claimed.infos] + ["builtins.int"] * claimed.includes("builtins.float")
    if claimed.is_open or all(atom in claimed.atoms or StaticType((atom,)).is_a(*names) for atom in sure.atoms):
        return Value(code, claimed if sure.atoms else sure, node)
    return Value(code, sure, node, narrowed=claimed)
