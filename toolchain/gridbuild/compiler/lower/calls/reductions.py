"""`sum`, `any`, `min`, `reduce` and their like as plain loops, with no generator and with their function in place."""

import ast

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.calls.inlining import can_move, inlined, may_stop
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions.comparisons import compare, is_ordered_by_items
from gridbuild.compiler.lower.expressions.comprehensions import element, gather, generator_of, is_async
from gridbuild.compiler.lower.names.resolve import standard_name
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.statements.assignment import tuple_code
from gridbuild.compiler.lower.statements.fused_loops import as_generator
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import represented
from gridbuild.compiler.lower.values.truth import boolean, condition, truth
from gridbuild.compiler.lower.values.type_checks import coerce
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import find_all, fullname, leaves, plain_name


def reduce_generator(cx: Context, name: str, call: n.CallExpr) -> Value | None:
    """`sum`, `any`, `all` or `next` of a generator expression, with no generator."""
    node = generator_of(cx, call.args[0]) if call.arg_kinds[:1] == [n.ARG_POS] else None
    if not node or may_stop(node) or is_async(node):
        return None
    extra, item = call.args[1:], cx.type_of(node.left_expr)
    if name in ("any", "all") and not extra:

        def search(_: Expr) -> list[Stmt]:
            test = condition(cx, node.left_expr)
            return [js.when(test if name == "any" else js.unary("!", test), [ast.Return(js.const(name == "any"))])]

        return boolean(cx, gather(cx, node, js.const(name == "all"), search))
    if name == "sum" and not extra and item.is_int:

        def add(total: Expr) -> list[Stmt]:
            value = Value(element(cx, node.left_expr, item), item)
            if cx.features.big_ints:
                return [js.assign(total, cx.run("longAdd", total, value.code))]
            return [js.assign(total, cx.run("safe", js.op(total, "+", arithmetic.as_term(cx, value))))]

        return arithmetic.integer(cx, gather(cx, node, js.const(0), add))
    if name == "sum" and not extra and item.is_float and cx.type_of(node).item.is_float:
        return arithmetic.real(cx, _sum_floats(cx, node, item))
    if name == "sum" and not extra and item.atoms:
        total = gather(
            cx,
            node,
            js.New(cx.runtime("Sum"), []),
            lambda taken: [js.do(js.method(taken, "add", element(cx, node.left_expr, cx.type_of(node).item)))],
            lambda taken: js.method(taken, "total"),
        )
        return cx.typed(total, call)
    if name == "next" and call.arg_kinds[1:] in ([], [n.ARG_POS]):
        return _first(cx, call, node)
    return None


def _first(cx: Context, call: n.CallExpr, node: n.GeneratorExpr) -> Value | None:
    typ, default = cx.type_of(call), next(iter(call.args[1:]), None)
    if default and not _is_constant(default):
        return None

    def give(_: Expr) -> list[Stmt]:
        return [ast.Return(represented(cx, cx.value(node.left_expr), typ).code)]

    missing = represented(cx, cx.value(default), typ).code if default else cx.run("resultOf", cx.runtime("DONE"))
    return cx.typed(gather(cx, node, js.NULL, give, lambda _: missing), call)


def _sum_floats(cx: Context, node: n.GeneratorExpr, item: StaticType) -> Expr:
    """A compensated sum in plain variables, since an object would keep its numbers on the heap."""
    lost = js.name(cx.fresh())

    def add(total: Expr) -> list[Stmt]:
        value, after = cx.temporary(), cx.temporary()
        return [
            js.assign(
                value, js.unary("+", arithmetic.bare(cx, Value(coerce(cx, cx.value(node.left_expr), item), item)).code)
            ),
            js.assign(after, js.op(total, "+", value)),
            js.assign(lost, js.op(lost, "+", cx.run("sumLoss", total, value, after))),
            js.assign(total, after),
        ]

    return gather(cx, node, js.const(0), add, lambda total: cx.run("compensated", total, lost), also=lost)


def extreme(cx: Context, name: str, call: n.CallExpr) -> Value | None:
    """`min` or `max` of one iterable, with its key in the loop. A key that is written as a tuple is never made."""
    given = dict(zip(call.arg_names[1:], call.args[1:], strict=True))
    if call.arg_kinds != [n.ARG_POS, *[n.ARG_NAMED] * len(given)] or not given.keys() <= {"key", "default"}:
        return None
    typ, default, node = cx.type_of(call), given.get("default"), _items(cx, call.args[0], has_key="key" in given)
    key = inlined(cx, given["key"], [cx.type_of(node.left_expr)]) if node and "key" in given else None
    if not node or not typ.atoms or ("key" in given and not key):
        return None
    if default and not _is_constant(default) and (key or not _is_apart(default, node)):
        return None
    setup: list[Expr] = []
    missing = [cx.run("noItems", js.const(name))]

    def keep(best: Expr) -> list[Stmt]:
        steps: list[Expr] = []
        if default:
            missing[0] = cx.hold(represented(cx, cx.value(default), typ).code, setup)
        item = cx.held(cx.value(node.left_expr), steps)
        rank, parts = _in_variables(cx, key.apply([item], setup) if key else item, steps)
        least, kept = _in_variables(cx, rank, [])
        stores = [js.assign(best, coerce(cx, item, typ)), *map(js.assign, kept, parts)]
        is_better = truth(cx, compare(cx, "<" if name == "min" else ">", rank, least))
        return [*map(js.do, steps), js.when(js.op(js.op(best, "===", js.UNDEFINED), "||", is_better), stores)]

    def result(best: Expr) -> Expr:
        return js.choose(js.op(best, "===", js.UNDEFINED), missing[0], best)

    return cx.typed(gather(cx, node, js.UNDEFINED, keep, result, setup=setup), call)


def _items(cx: Context, source: n.Expression, *, has_key: bool) -> n.GeneratorExpr | None:
    if isinstance(source, n.GeneratorExpr) and not has_key:
        return None if may_stop(source) or is_async(source) else source
    # For numbers that are at hand, the runtime's own loop is as quick.
    return as_generator(cx, source, always=has_key or not cx.type_of(source).item.is_number)


def _is_apart(default: n.Expression, node: n.GeneratorExpr) -> bool:
    """Whether it means the same inside the generator's scope."""
    own = {plain_name(leaf) for index in node.indices for leaf in leaves(index) if isinstance(leaf, n.NameExpr)}
    return can_move(default) and own.isdisjoint(map(plain_name, find_all([default], n.NameExpr)))


def _in_variables(cx: Context, value: Value, steps: list[Expr]) -> tuple[Value, list[Expr]]:
    """The value made of new variables, which `steps` fill: one for each item of a short tuple, or else one."""
    code = value.code
    while isinstance(code, js.Comma):
        steps += code.items[:-1]
        code = code.items[-1]
    is_split = is_ordered_by_items(cx, value.type) and any(js.calls_runtime(code, f"tuple{size}") for size in (2, 3))
    sources = code.args if is_split and isinstance(code, js.RuntimeCall) else [code]
    parts = [cx.temporary() for _ in sources]
    steps += map(js.Store, parts, sources)
    return value.with_code(tuple_code(cx, parts) if is_split else parts[0]), parts


def folded(cx: Context, call: n.CallExpr) -> Value | None:
    """`reduce(function, items, initial)` as a loop with the function in it."""
    node = as_generator(cx, call.args[1], always=True)
    if not node or not all(map(can_move, call.args)):
        return None
    item, claimed = cx.type_of(node.left_expr), cx.type_of(call)
    first = cx.type_of(call.args[2]) if call.args[2:] else item
    function = inlined(cx, call.args[0], [first, item])
    if not function or not claimed.atoms:
        return None
    is_whole = function.result.is_int and first.is_int and claimed.has_any
    is_closed = function.result == first and first.is_a("enum.Flag")
    typ, setup = first if is_closed else cx.builtin("int") if is_whole else claimed, list[Expr]()
    # The function is worked out before the items, but its code would come after theirs.
    if not isinstance(call.args[0], n.LambdaExpr | n.NameExpr) and not standard_name(cx, call.args[0]):
        return None

    def step(total: Expr) -> list[Stmt]:
        value = cx.value(node.left_expr)
        result = coerce(cx, function.apply([Value(total, typ), value], setup), typ)
        if call.args[2:]:
            setup.append(js.Store(total, coerce(cx, cx.value(call.args[2]), typ)))
            return [js.assign(total, result)]
        return [js.assign(total, js.choose(js.op(total, "===", js.UNDEFINED), coerce(cx, value, typ), result))]

    def result(total: Expr) -> Expr:
        return js.choose(js.op(total, "===", js.UNDEFINED), cx.run("nothingToReduce"), total)

    return Value(gather(cx, node, js.UNDEFINED, step, result, setup=setup), typ, call)


def _is_constant(node: n.Expression) -> bool:
    node = node.expr if isinstance(node, n.UnaryExpr) else node
    return isinstance(node, n.IntExpr | n.FloatExpr | n.StrExpr) or fullname(node) in ("builtins.None", "math.inf")
