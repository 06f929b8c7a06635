"""Truth: conditions, `not`, `and`, `or` and the conditional expression."""

from mypy import nodes as n

from gridbuild.compiler.lower import core
from gridbuild.compiler.lower.context import Context, Value
from gridbuild.compiler.lower.core import Expr
from gridbuild.compiler.lower.guards import flow
from gridbuild.compiler.lower.kinds import Kind
from gridbuild.compiler.lower.special import is_always_true


def truth(cx: Context, value: Value) -> Expr:
    """The value's truth, as a JavaScript boolean."""
    kind, code = value.kind, value.code
    if kind.is_bool:
        return code
    if kind.is_number:
        return core.op(code, "!=", core.const(0))
    if kind.is_array:
        return core.op(core.attr(code, "length"), ">", core.const(0))
    if kind.is_a("builtins.dict", "builtins.set", "builtins.frozenset"):
        return core.op(core.attr(code, "size"), ">", core.const(0))
    if cx.is_text(Value(code, kind.without_none)) or kind.without_none.is_bool or is_always_true(cx, kind.without_none):
        return core.unary("!", core.unary("!", code))
    return cx.run("truth", code)


def condition(cx: Context, node: n.Expression) -> Expr:
    if isinstance(node, n.OpExpr) and node.op in ("and", "or"):
        left = condition(cx, node.left)
        with cx.maybe():
            return core.op(left, "&&" if node.op == "and" else "||", condition(cx, node.right))
    if isinstance(node, n.UnaryExpr) and node.op == "not":
        return core.unary("!", condition(cx, node.expr))
    return truth(cx, cx.value(node))


def boolean(cx: Context, code: Expr) -> Value:
    return Value(code, cx.builtin("bool"))


def lower_and_or(cx: Context, node: n.OpExpr) -> Value:
    left = cx.value(node.left)
    with cx.maybe():
        right = cx.value(node.right)
    if left.kind.is_bool or is_always_true(cx, left.kind.without_none):
        code = core.op(left.code, "&&" if node.op == "and" else "||", right.code)
    else:
        setup: list[Expr] = []
        left = cx.held(left, setup)
        choices = (right.code, left.code) if node.op == "and" else (left.code, right.code)
        code = core.after(setup, core.choose(truth(cx, left), *choices))
    return _either(cx, node, code, left.kind.without_none if node.op == "or" else left.kind, right.kind)


def lower_conditional(cx: Context, node: n.ConditionalExpr) -> Value:
    test = condition(cx, node.cond)
    branches = []
    for branch in (node.if_expr, node.else_expr):
        with cx.maybe():
            branches.append(cx.value(branch))
    then, otherwise = branches
    kind = cx.kind(node)
    if then.kind.has_any or otherwise.kind.has_any:
        return cx.typed(core.choose(test, flow(cx, then, kind), flow(cx, otherwise, kind)), node)
    value = _either(cx, node, core.choose(test, then.code, otherwise.code), then.kind, otherwise.kind)
    if then.span and otherwise.span:
        span = (min(then.span[0], otherwise.span[0]), max(then.span[1], otherwise.span[1]))
        return Value(value.code, value.kind, node, span=span)
    return value


def _either(cx: Context, node: n.Expression, code: Expr, first: Kind, second: Kind) -> Value:
    """mypy leaves out a side that its narrowing rules out, and that side may run all the same."""
    claimed, sure = cx.kind(node), first | second
    names = [info.fullname for info in claimed.infos] + ["builtins.int"] * claimed.includes("builtins.float")
    if claimed.is_open or all(atom in claimed.atoms or Kind((atom,)).is_a(*names) for atom in sure.atoms):
        return Value(code, claimed if sure.atoms else sure, node)
    return Value(code, sure, node, narrowed=claimed)
