"""Comprehensions, generator expressions, and the built-ins that use one up at once: all become plain loops."""

import ast
from collections.abc import Callable

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analyse.tree import fullname, leaves, plain_name, walk
from gridbuild.compiler.lower import core, numbers
from gridbuild.compiler.lower.context import Context, Scope, Value
from gridbuild.compiler.lower.core import Expr, Stmt
from gridbuild.compiler.lower.guards import flow, present
from gridbuild.compiler.lower.kinds import Kind
from gridbuild.compiler.lower.streams import Stream, bind_item, stream_of, stream_over
from gridbuild.compiler.lower.truth import boolean, condition

Clauses = n.GeneratorExpr | n.DictionaryComprehension
# Given the variable that gathers the result, the statements for one item.
Body = Callable[[Expr], list[Stmt]]


def _loops(cx: Context, node: Clauses, first: Stream, innermost: Callable[[], list[Stmt]]) -> list[Stmt]:
    """The clauses as nested loops. Only the first iterable is outside the comprehension's own names."""
    scope = cx.scope
    names = [plain_name(leaf) for index in node.indices for leaf in leaves(index) if isinstance(leaf, n.NameExpr)]
    scope.names = {name: cx.fresh(name) for name in dict.fromkeys(names)}
    scope.variables += scope.names.values()
    scope.bound_once = {name for name in names if names.count(name) == 1}

    def level(depth: int) -> list[Stmt]:
        if depth == len(node.sequences):
            return innermost()
        stream = stream_of(cx, node.sequences[depth]) if depth else first
        binding = bind_item(cx, node.indices[depth], stream.item)
        tests = [condition(cx, test) for test in node.condlists[depth]]
        body = level(depth + 1)
        return [stream.loop([*binding, *([core.when(core.all_of(tests), body)] if tests else body)])]

    return level(0)


def _gather(
    cx: Context,
    node: Clauses,
    initial: Expr,
    body: Body,
    result: Callable[[Expr], Expr] = lambda total: total,
    also: ast.Name | None = None,
) -> Expr:
    """A function that runs the loops. Where it can, it moves to the module's top and takes what it reads.

    A variable that a closure reads is kept on the heap, which would slow the loops of the function around it.
    `also` is a second variable that starts from `initial`.
    """
    with cx.inside(Scope("comprehension", can_lift=True)) as scope:
        total = cx.temporary()
        if also:
            scope.variables.append(also.id)
            initial = core.Store(also, initial)
        loops = _loops(cx, node, stream_of(cx, node.sequences[0]), lambda: body(total))
        statements = core.at_line([core.assign(total, initial), *loops, ast.Return(result(total))], node.line)
    function = core.Function([], statements, variables=scope.variables)
    if not scope.can_lift or "this" in scope.free or cx.scope.frame.role == "module":
        return core.call(function)
    function.params = [core.name(name) for name in scope.free]
    return core.call(cx.helper(function), *function.params)


def _element(cx: Context, node: n.Expression, kind: Kind) -> Expr:
    return flow(cx, cx.value(node), kind)


def as_list(cx: Context, node: n.GeneratorExpr, item: Kind) -> Expr:
    return _gather(
        cx,
        node,
        core.array([]),
        lambda items: [core.do(core.method(items, "push", _element(cx, node.left_expr, item)))],
    )


def as_set(cx: Context, node: n.GeneratorExpr, item: Kind) -> Expr:
    empty = core.New(cx.runtime("PySet"), [])
    return _gather(
        cx, node, empty, lambda items: [core.do(cx.run("setAdd", items, _element(cx, node.left_expr, item)))]
    )


def lower_list(cx: Context, node: n.ListComprehension) -> Value:
    return cx.typed(as_list(cx, node.generator, cx.kind(node).item), node)


def lower_set(cx: Context, node: n.SetComprehension) -> Value:
    return cx.typed(as_set(cx, node.generator, cx.kind(node).item), node)


def lower_dict(cx: Context, node: n.DictionaryComprehension) -> Value:
    kind = cx.kind(node)

    def body(table: Expr) -> list[Stmt]:
        assert node.key
        key, value = _element(cx, node.key, kind.item), _element(cx, node.value, kind.value_at())
        return [core.do(cx.run("dictSet", table, key, value))]

    return cx.typed(_gather(cx, node, core.New(cx.runtime("Dict"), []), body), node)


def lower_generator(cx: Context, node: n.GeneratorExpr) -> Value:
    source = present(cx, cx.value(node.sequences[0]))
    parameter = core.name(cx.fresh())
    # Python takes the first iterator at once. A list's position is all that its iterator would hold.
    is_indexed = source.kind.is_array or cx.is_text(source)
    with cx.inside(Scope("comprehension", is_lazy=True)) as scope:
        first = stream_over(cx, source.with_code(parameter) if is_indexed else Value(parameter))
        if isinstance(first.item, Value):
            first.item = Value(first.item.code, source.kind.item)
        item = cx.kind(node).item
        loops = _loops(cx, node, first, lambda: [core.do(ast.Yield(_element(cx, node.left_expr, item)))])
        body = core.at_line(contain_stop(cx, node, loops), node.line)
    function = core.Function([parameter], body, is_generator=True, variables=scope.variables)
    return cx.typed(core.call(function, source.code if is_indexed else cx.run("walk", source.code)), node)


def may_stop(node: n.Node) -> bool:
    return any(fullname(inner) in ("builtins.next", "builtins.StopIteration") for inner in walk(node))


def contain_stop(cx: Context, node: n.Node, body: list[Stmt]) -> list[Stmt]:
    """StopIteration must not leave a generator's body as if the generator had ended."""
    if not may_stop(node):
        return body
    error = cx.fresh()
    return [core.Try(body, error, [core.Throw(cx.run("escaped", core.name(error)))])]


def reduce_generator(cx: Context, name: str, call: n.CallExpr) -> Value | None:
    """`sum`, `any`, `all`, `min`, `max` or `next` of a generator expression, with no generator."""
    node = call.args[0]
    assert isinstance(node, n.GeneratorExpr)
    extra, item = call.args[1:], cx.kind(node.left_expr)
    if may_stop(node):
        return None
    if name in ("any", "all") and not extra:

        def search(_: Expr) -> list[Stmt]:
            test = condition(cx, node.left_expr)
            return [
                core.when(test if name == "any" else core.unary("!", test), [ast.Return(core.const(name == "any"))])
            ]

        return boolean(cx, _gather(cx, node, core.const(name == "all"), search))
    if name == "sum" and not extra and item.is_int:

        def add(total: Expr) -> list[Stmt]:
            value = Value(_element(cx, node.left_expr, item), item)
            return [core.assign(total, cx.run("safe", core.op(total, "+", value.code)))]

        return numbers.integer(cx, _gather(cx, node, core.const(0), add))
    if name == "sum" and not extra and item.is_float:
        return numbers.real(cx, _sum_floats(cx, node, item))
    has_default = call.arg_names[1:] in ([None], ["default"]) and _is_constant(extra[0])
    if name in ("min", "max") and item.is_number and (not extra or (has_default and call.arg_names[1])):
        return cx.typed(_extreme(cx, node, "<" if name == "min" else ">", extra, name), call)
    if name == "next" and has_default:
        return cx.typed(_gather(cx, node, cx.code(extra[0]), lambda _: [ast.Return(cx.code(node.left_expr))]), call)
    return None


def _sum_floats(cx: Context, node: n.GeneratorExpr, item: Kind) -> Expr:
    """A compensated sum in plain variables, since an object would keep its numbers on the heap."""
    lost = core.name(cx.fresh())

    def add(total: Expr) -> list[Stmt]:
        value, after = cx.temporary(), cx.temporary()
        return [
            core.assign(value, core.unary("+", _element(cx, node.left_expr, item))),
            core.assign(after, core.op(total, "+", value)),
            core.assign(lost, core.op(lost, "+", cx.run("sumLoss", total, value, after))),
            core.assign(total, after),
        ]

    return _gather(cx, node, core.const(0), add, lambda total: cx.run("compensated", total, lost), also=lost)


def extreme_by_key(cx: Context, name: str, call: n.CallExpr) -> Value | None:
    """`min(items, key=...)` with a number for a key, as a loop of its own into which the engine can inline the key."""
    if call.arg_names != [None, "key"] or call.arg_kinds[0] != n.ARG_POS or not cx.kind(call.args[0]).is_array:
        return None
    declared = cx.kind(call.args[1]).only
    if not isinstance(declared, t.CallableType) or not _gives_number(cx, call.args[1], declared):
        return None
    items, key = core.name("items"), core.name("key")
    with cx.inside(Scope("function")) as scope:
        best, least, each, rank = (cx.temporary() for _ in range(4))
        stream = stream_over(cx, Value(items, cx.builtin("list")))
        assert isinstance(stream.item, Value)
        is_better = core.op(
            core.op(best, "===", core.UNDEFINED), "||", core.op(rank, "<" if name == "min" else ">", least)
        )
        body = [core.assign(each, stream.item.code), core.assign(rank, core.call(key, each))]
        body.append(core.when(is_better, [core.assign(best, each), core.assign(least, rank)]))
        result = core.choose(core.op(best, "===", core.UNDEFINED), cx.run("noItems", core.const(name)), best)
    function = core.Function([items, key], [stream.loop(body), ast.Return(result)], variables=scope.variables)
    source = flow(cx, present(cx, cx.value(call.args[0])), cx.kind(call.args[0]))
    return cx.typed(core.call(cx.helper(function), source, cx.code(call.args[1])), call)


def _gives_number(cx: Context, key: n.Expression, declared: t.CallableType) -> bool:
    if isinstance(key, n.LambdaExpr):
        # A lambda takes its result type from where it is used, so look at its body, which must hold no narrowing.
        body = key.expr()
        is_declared = not isinstance(body, n.MemberExpr) or Kind.of(*cx.analysis.declared.get(body, ())).is_number
        return cx.kind(body).is_number and is_declared
    return Kind.of(declared.ret_type).is_number


def _is_constant(node: n.Expression) -> bool:
    node = node.expr if isinstance(node, n.UnaryExpr) else node
    return isinstance(node, n.IntExpr | n.FloatExpr | n.StrExpr) or fullname(node) in ("builtins.None", "math.inf")


def _extreme(cx: Context, node: n.GeneratorExpr, operator: str, default: list[n.Expression], name: str) -> Expr:
    def keep(best: Expr) -> list[Stmt]:
        setup: list[Expr] = []
        value = cx.hold(_element(cx, node.left_expr, cx.kind(node.left_expr)), setup)
        is_better = core.op(core.op(best, "===", core.NULL), "||", core.op(value, operator, best))
        return [*map(core.do, setup), core.when(is_better, [core.assign(best, value)])]

    def result(best: Expr) -> Expr:
        return core.op(best, "??", cx.code(default[0]) if default else cx.run("noItems", core.const(name)))

    return _gather(cx, node, core.NULL, keep, result)
