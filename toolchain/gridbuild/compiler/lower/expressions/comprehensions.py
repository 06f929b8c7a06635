"""Comprehensions, generator expressions, and the built-ins that use one up at once: all become plain loops."""

import ast
from collections.abc import Callable, Sequence

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.js.debugging import RECEIVERS
from gridbuild.compiler.lower.calls.inlining import can_move, contain_stop, inlined, may_stop
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions.comparisons import compare, is_ordered_by_items
from gridbuild.compiler.lower.names.resolve import find_scope, standard_name
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.scope import ComprehensionScope, ModuleScope
from gridbuild.compiler.lower.statements.assignment import tuple_code
from gridbuild.compiler.lower.statements.coroutines import async_head, suspend
from gridbuild.compiler.lower.statements.fused_loops import as_generator
from gridbuild.compiler.lower.statements.generator_loops import whole_head
from gridbuild.compiler.lower.statements.loops import LoopHead, bind_item, loop_over
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.cells import held_cell, is_packed, look_up, put, tuple_items
from gridbuild.compiler.lower.values.float_boxes import represented, with_items_as
from gridbuild.compiler.lower.values.truth import boolean, condition, truth
from gridbuild.compiler.lower.values.type_checks import coerce, coerce_item, present
from gridbuild.compiler.typecheck.float_types import is_loose
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname, leaves, plain_name, walk

Clauses = n.GeneratorExpr | n.DictionaryComprehension
# Given the variable that gathers the result, the statements for one item.
Body = Callable[[Expr], list[Stmt]]


def _head(cx: Context, node: Clauses, depth: int) -> LoopHead:
    source = node.sequences[depth]
    return async_head(cx, cx.value(source)) if node.is_async[depth] else whole_head(cx, source)


def _loops(cx: Context, node: Clauses, first: LoopHead, innermost: Callable[[], list[Stmt]]) -> list[Stmt]:
    """The clauses as nested loops. Only the first iterable is outside the comprehension's own names."""
    scope = cx.scope.frame
    names = [plain_name(leaf) for index in node.indices for leaf in leaves(index) if isinstance(leaf, n.NameExpr)]
    scope.names = {name: cx.fresh(name) for name in dict.fromkeys(names)}
    scope.variables += scope.names.values()
    scope.bound_once = {name for name in names if names.count(name) == 1}

    def level(depth: int) -> list[Stmt]:
        if depth == len(node.sequences):
            return innermost()
        head = _head(cx, node, depth) if depth else first
        binding = bind_item(cx, node.indices[depth], head.item)
        tests = [condition(cx, test) for test in node.condlists[depth]]
        body = level(depth + 1)
        return [head.loop([*binding, *([js.when(js.all_of(tests), body)] if tests else body)])]

    return level(0)


def _gather(
    cx: Context,
    node: Clauses,
    initial: Expr,
    body: Body,
    result: Callable[[Expr], Expr] = lambda total: total,
    also: ast.Name | None = None,
    is_bracketed: bool = False,
    setup: Sequence[Expr] = (),
    is_given: bool = False,
) -> Expr:
    """A function that runs the loops. Where it can, it moves to the module's top and takes what it reads.

    A variable that a closure reads is kept on the heap, which would slow the loops of the function around it.
    `also` is a second variable that starts from `initial`. `body` may add to `setup`, which runs before the loops.
    With `is_given`, `initial` is code of the function around it.
    """
    given = [initial] if is_given else []
    initial = js.name(cx.fresh()) if is_given else initial
    params = [initial] if is_given else []
    with cx.inside(ComprehensionScope(can_lift=True, is_bracketed=is_bracketed)) as scope:
        for receiver in RECEIVERS if cx.features.debug else ():
            # Counts as a read, so that a function which moves takes it along.
            find_scope(cx, receiver)
        total = cx.temporary()
        if also:
            scope.variables.append(also.id)
            initial = js.Store(also, initial)
        head = _head(cx, node, 0)
        loops = _loops(cx, node, head, lambda: body(total))
        head.start += setup
        statements = js.at_line([js.assign(total, initial), *loops, ast.Return(result(total))], node.line)
    function = js.Function(params, statements, scope.suspends, scope.variables)
    if scope.suspends:
        return suspend(cx, js.call(function, *given))
    if not scope.can_lift or "this" in scope.free or isinstance(cx.scope.frame, ModuleScope):
        return js.call(function, *given)
    free = [js.name(name) for name in scope.free]
    function.params += free
    return js.call(cx.helper(function), *given, *free)


def _element(cx: Context, node: n.Expression, typ: StaticType) -> Expr:
    return coerce_item(cx, cx.value(node), typ)


def as_list(cx: Context, node: n.GeneratorExpr, item: StaticType, *, is_bracketed: bool = False) -> Expr:
    def add(items: Expr) -> list[Stmt]:
        return [js.do(js.method(items, "push", _element(cx, node.left_expr, item)))]

    return _gather(cx, node, js.array([]), add, is_bracketed=is_bracketed)


def appended(cx: Context, items: Value, node: n.GeneratorExpr) -> Expr | None:
    """`items.extend(node)`. Each is there before the next is worked out."""

    def add(target: Expr) -> list[Stmt]:
        return [js.do(js.method(target, "push", _element(cx, node.left_expr, items.type.item)))]

    return None if _is_async(node) else _gather(cx, node, items.code, add, lambda _: js.NULL, is_given=True)


def as_set(cx: Context, node: n.GeneratorExpr, item: StaticType, *, is_bracketed: bool = False) -> Expr:
    def add(items: Expr) -> list[Stmt]:
        return [js.do(put(cx, items, Value(_element(cx, node.left_expr, item), item)))]

    return _gather(cx, node, js.New(cx.runtime("PySet"), []), add, is_bracketed=is_bracketed)


def as_counter(cx: Context, node: n.GeneratorExpr) -> Expr:
    def count(counter: Expr) -> list[Stmt]:
        typ, setup = cx.type_of(node).item, list[Expr]()
        key = Value(_element(cx, node.left_expr, typ), typ)
        if not is_packed(cx, typ):
            return [js.do(cx.run("countItem", counter, key.code))]
        key = held_cell(cx, key, setup)
        return [js.do(js.after(setup, look_up(cx, "countCell", counter, key)))]

    return _gather(cx, node, js.New(cx.runtime("Counter"), []), count)


def as_dict(cx: Context, node: n.GeneratorExpr, typ: StaticType) -> Expr:
    """Of items that are pairs."""

    def store(table: Expr) -> list[Stmt]:
        setup: list[Expr] = []
        key, value = tuple_items(cx, present(cx, cx.value(node.left_expr)), setup)
        key = Value(coerce_item(cx, key, typ.item), typ.item)
        return [js.do(js.after(setup, put(cx, table, key, coerce_item(cx, value, typ.value_at()))))]

    return _gather(cx, node, js.New(cx.runtime("Dict"), []), store)


def lower_list(cx: Context, node: n.ListComprehension) -> Value:
    return cx.typed(as_list(cx, node.generator, cx.type_of(node).item, is_bracketed=True), node)


def lower_set(cx: Context, node: n.SetComprehension) -> Value:
    return cx.typed(as_set(cx, node.generator, cx.type_of(node).item, is_bracketed=True), node)


def lower_dict(cx: Context, node: n.DictionaryComprehension) -> Value:
    typ = cx.type_of(node)

    def body(table: Expr) -> list[Stmt]:
        assert node.key
        key, value = _element(cx, node.key, typ.item), _element(cx, node.value, typ.value_at())
        return [js.do(put(cx, table, Value(key, typ.item), value))]

    return cx.typed(_gather(cx, node, js.New(cx.runtime("Dict"), []), body, is_bracketed=True), node)


def _async_generator(cx: Context, node: n.GeneratorExpr) -> Value:
    source, parameter = cx.value(node.sequences[0]), js.name(cx.fresh())
    item = cx.type_of(node).argument("typing.AsyncIterable", 0)

    def produce() -> list[Stmt]:
        return [js.do(ast.Yield(js.New(cx.runtime("AsyncItem"), [_element(cx, node.left_expr, item)])))]

    with cx.inside(ComprehensionScope(is_lazy=True)) as scope:
        first = async_head(cx, source.with_code(parameter)) if node.is_async[0] else loop_over(cx, Value(parameter))
        body = js.at_line(_loops(cx, node, first, produce), node.line)
    function = js.Function([parameter], body, is_generator=True, variables=scope.variables)
    steps = js.call(function, cx.run("aiter" if node.is_async[0] else "walk", source.code))
    return cx.typed(js.New(cx.runtime("AsyncGenerator"), [steps]), node)


def _is_async(node: n.GeneratorExpr) -> bool:
    """An `await` in the first iterable belongs to the function around it."""
    parts = [node.left_expr, *node.sequences[1:], *(test for tests in node.condlists for test in tests)]
    return any(node.is_async) or any(isinstance(inner, n.AwaitExpr) for part in parts for inner in walk(part))


def lower_generator(cx: Context, node: n.GeneratorExpr) -> Value:
    if _is_async(node):
        return _async_generator(cx, node)
    source = present(cx, cx.value(node.sequences[0]))
    source = with_items_as(cx, source, source.type.item)
    parameter = js.name(cx.fresh())
    # Python takes the first iterator at once. A list's position is all that its iterator would hold.
    is_indexed = source.type.is_array or cx.is_text(source)
    with cx.inside(ComprehensionScope(is_lazy=True)) as scope:
        first = loop_over(cx, source.with_code(parameter) if is_indexed else Value(parameter))
        if isinstance(first.item, Value):
            first.item = Value(first.item.code, source.type.item)
        item = cx.type_of(node).item
        loops = _loops(cx, node, first, lambda: [js.do(ast.Yield(_element(cx, node.left_expr, item)))])
        body = js.at_line(contain_stop(cx, node, loops), node.line)
    function = js.Function([parameter], body, is_generator=True, variables=scope.variables)
    items = source.code if is_indexed else cx.run("walk", source.code)
    # A generator function takes long to make. One that reads only what never changes can be made once.
    if cx.scope.functions and not cx.features.debug and _fixed_parameters(cx).issuperset(scope.free):
        function.params += map(js.name, scope.free)
        return cx.typed(js.call(cx.helper(function), items, *map(js.name, scope.free)), node)
    return cx.typed(js.call(function, items), node)


def _fixed_parameters(cx: Context) -> set[str]:
    """Those of the innermost function, by their JavaScript names. A constructor's `self` is set late."""
    scope = cx.scope.functions[0]
    names = [argument.variable.name for argument in scope.function.arguments[int(scope.is_constructor) :]]
    return {scope.names[name] for name in names if name in scope.bound_once - scope.deleted} - {"this"}


def generator_of(cx: Context, node: n.Expression) -> n.GeneratorExpr | None:
    """An argument that its callee uses up, as a generator expression: it may be one, or a call such as `map`."""
    return node if isinstance(node, n.GeneratorExpr) else as_generator(cx, node)


def reduce_generator(cx: Context, name: str, call: n.CallExpr) -> Value | None:
    """`sum`, `any`, `all`, `min`, `max` or `next` of a generator expression, with no generator."""
    node = generator_of(cx, call.args[0]) if call.arg_kinds[:1] == [n.ARG_POS] else None
    if not node or may_stop(node) or _is_async(node):
        return None
    extra, item = call.args[1:], cx.type_of(node.left_expr)
    if name in ("any", "all") and not extra:

        def search(_: Expr) -> list[Stmt]:
            test = condition(cx, node.left_expr)
            return [js.when(test if name == "any" else js.unary("!", test), [ast.Return(js.const(name == "any"))])]

        return boolean(cx, _gather(cx, node, js.const(name == "all"), search))
    if name == "sum" and not extra and item.is_int:

        def add(total: Expr) -> list[Stmt]:
            value = Value(_element(cx, node.left_expr, item), item)
            if cx.features.big_ints:
                return [js.assign(total, cx.run("longAdd", total, value.code))]
            return [js.assign(total, cx.run("safe", js.op(total, "+", arithmetic.as_term(cx, value))))]

        return arithmetic.integer(cx, _gather(cx, node, js.const(0), add))
    if name == "sum" and not extra and item.is_float and cx.type_of(node).item.is_float:
        return arithmetic.real(cx, _sum_floats(cx, node, item))
    if name == "sum" and not extra and item.atoms:
        total = _gather(
            cx,
            node,
            js.New(cx.runtime("Sum"), []),
            lambda taken: [js.do(js.method(taken, "add", _element(cx, node.left_expr, cx.type_of(node).item)))],
            lambda taken: js.method(taken, "total"),
        )
        return cx.typed(total, call)
    has_default = call.arg_names[1:] in ([None], ["default"]) and _is_constant(extra[0])
    is_number = item.is_number and not arithmetic.has_longs(cx, item)
    if name in ("min", "max") and is_number and (not extra or (has_default and call.arg_names[1])):
        return cx.typed(_extreme(cx, node, extra, name, cx.type_of(call)), call)
    if name == "next" and has_default:
        typ = cx.type_of(call)
        default = represented(cx, cx.value(extra[0]), typ).code
        first = _gather(cx, node, default, lambda _: [ast.Return(represented(cx, cx.value(node.left_expr), typ).code)])
        return cx.typed(first, call)
    return None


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

    return _gather(cx, node, js.const(0), add, lambda total: cx.run("compensated", total, lost), also=lost)


def extreme_by_key(cx: Context, name: str, call: n.CallExpr) -> Value | None:
    """`min(items, key=...)` as a loop with the key in it. A key that is written as a tuple is never made."""
    given = dict(zip(call.arg_names, call.args, strict=True))
    if call.arg_kinds[:1] != [n.ARG_POS] or call.arg_names[1:] not in (["key"], ["key", "default"], ["default", "key"]):
        return None
    default, typ, node = given.get("default"), cx.type_of(call), as_generator(cx, call.args[0], always=True)
    key = inlined(cx, given["key"], [cx.type_of(node.left_expr)]) if node and typ.atoms else None
    if not node or not key or (default and not _is_constant(default)):
        return None
    setup: list[Expr] = []

    def keep(best: Expr) -> list[Stmt]:
        item, steps = cx.value(node.left_expr), list[Expr]()
        rank = key.apply([item], setup)
        rank, parts = _in_variables(cx, rank, steps)
        least, kept = _in_variables(cx, rank, [])
        is_better = truth(cx, compare(cx, "<" if name == "min" else ">", rank, least))
        stores = [js.assign(best, coerce(cx, item, typ)), *map(js.assign, kept, parts)]
        return [*map(js.do, steps), js.when(js.op(js.op(best, "===", js.UNDEFINED), "||", is_better), stores)]

    def result(best: Expr) -> Expr:
        missing = represented(cx, cx.value(default), typ).code if default else cx.run("noItems", js.const(name))
        return js.choose(js.op(best, "===", js.UNDEFINED), missing, best)

    return cx.typed(_gather(cx, node, js.UNDEFINED, keep, result, setup=setup), call)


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

    return Value(_gather(cx, node, js.UNDEFINED, step, result, setup=setup), typ, call)


def _is_constant(node: n.Expression) -> bool:
    node = node.expr if isinstance(node, n.UnaryExpr) else node
    return isinstance(node, n.IntExpr | n.FloatExpr | n.StrExpr) or fullname(node) in ("builtins.None", "math.inf")


def _extreme(cx: Context, node: n.GeneratorExpr, default: list[n.Expression], name: str, typ: StaticType) -> Expr:
    operator = "<" if name == "min" else ">"

    def keep(best: Expr) -> list[Stmt]:
        setup: list[Expr] = []
        value = cx.hold(
            coerce(cx, cx.value(node.left_expr), typ if is_loose(typ) else cx.type_of(node.left_expr)), setup
        )
        is_better = js.op(js.op(best, "===", js.NULL), "||", js.op(value, operator, best))
        return [*map(js.do, setup), js.when(is_better, [js.assign(best, value)])]

    def result(best: Expr) -> Expr:
        return js.op(
            best,
            "??",
            represented(cx, cx.value(default[0]), typ).code if default else cx.run("noItems", js.const(name)),
        )

    return _gather(cx, node, js.NULL, keep, result)
