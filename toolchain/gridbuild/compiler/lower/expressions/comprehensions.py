"""Comprehensions, generator expressions, and the containers that are made of one: all become plain loops."""

import ast
from collections.abc import Callable, Sequence

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.js.debugging import RECEIVERS
from gridbuild.compiler.lower.calls.inlining import contain_stop
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.resolve import find_scope
from gridbuild.compiler.lower.scope import ComprehensionScope, ModuleScope
from gridbuild.compiler.lower.statements.coroutines import async_head, suspend
from gridbuild.compiler.lower.statements.fused_loops import as_generator
from gridbuild.compiler.lower.statements.generator_loops import whole_head
from gridbuild.compiler.lower.statements.loops import LoopHead, bind_item, loop_over
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.cells import held_cell, is_packed, look_up, put, tuple_items
from gridbuild.compiler.lower.values.float_boxes import with_items_as
from gridbuild.compiler.lower.values.truth import condition
from gridbuild.compiler.lower.values.type_checks import coerce_item, present
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import leaves, plain_name, walk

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


def gather(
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


def element(cx: Context, node: n.Expression, typ: StaticType) -> Expr:
    return coerce_item(cx, cx.value(node), typ)


def as_list(cx: Context, node: n.GeneratorExpr, item: StaticType, *, is_bracketed: bool = False) -> Expr:
    def add(items: Expr) -> list[Stmt]:
        return [js.do(js.method(items, "push", element(cx, node.left_expr, item)))]

    return gather(cx, node, js.array([]), add, is_bracketed=is_bracketed)


def as_tuple(cx: Context, node: n.GeneratorExpr, item: StaticType) -> Expr:
    """One that is made of tuples is most likely a vector, so its first three items wait in variables."""
    source = node.sequences[0]
    rows = source.args if isinstance(source, n.CallExpr) else [source]
    if not any(cx.type_of(each).is_a("builtins.tuple") for each in rows) or is_library(cx.module):
        return cx.run("tupleFrom", as_list(cx, node, item))
    held: list[Expr] = []

    def add(count: Expr) -> list[Stmt]:
        held.extend(cx.temporary() for _ in range(4))
        *first, spilled = held
        value = cx.temporary()
        place = [js.assign(spilled, js.op(spilled, "??", js.array(first))), js.do(js.method(spilled, "push", value))]
        for at in reversed(range(3)):
            place = [js.when(js.op(count, "===", js.const(at)), [js.assign(first[at], value)], place)]
        latest = js.assign(value, element(cx, node.left_expr, item))
        return [latest, *place, js.assign(count, js.op(count, "+", js.const(1)))]

    return gather(cx, node, js.const(0), add, lambda count: cx.run("tupleOfHeld", count, *held))


def appended(cx: Context, items: Value, node: n.GeneratorExpr) -> Expr | None:
    """`items.extend(node)`. Each is there before the next is worked out."""

    def add(target: Expr) -> list[Stmt]:
        return [js.do(js.method(target, "push", element(cx, node.left_expr, items.type.item)))]

    return None if is_async(node) else gather(cx, node, items.code, add, lambda _: js.NULL, is_given=True)


def as_set(cx: Context, node: n.GeneratorExpr, item: StaticType, *, is_bracketed: bool = False) -> Expr:
    def add(items: Expr) -> list[Stmt]:
        return [js.do(put(cx, items, Value(element(cx, node.left_expr, item), item)))]

    return gather(cx, node, js.New(cx.runtime("PySet"), []), add, is_bracketed=is_bracketed)


def as_counter(cx: Context, node: n.GeneratorExpr) -> Expr:
    def count(counter: Expr) -> list[Stmt]:
        typ, setup = cx.type_of(node).item, list[Expr]()
        key = Value(element(cx, node.left_expr, typ), typ)
        if not is_packed(cx, typ):
            return [js.do(cx.run("countItem", counter, key.code))]
        key = held_cell(cx, key, setup)
        return [js.do(js.after(setup, look_up(cx, "countCell", counter, key)))]

    return gather(cx, node, js.New(cx.runtime("Counter"), []), count)


def as_dict(cx: Context, node: n.GeneratorExpr, typ: StaticType) -> Expr:
    """Of items that are pairs."""

    def store(table: Expr) -> list[Stmt]:
        setup: list[Expr] = []
        key, value = tuple_items(cx, present(cx, cx.value(node.left_expr)), setup)
        key = Value(coerce_item(cx, key, typ.item), typ.item)
        return [js.do(js.after(setup, put(cx, table, key, coerce_item(cx, value, typ.value_at()))))]

    return gather(cx, node, js.New(cx.runtime("Dict"), []), store)


def lower_list(cx: Context, node: n.ListComprehension) -> Value:
    return cx.typed(as_list(cx, node.generator, cx.type_of(node).item, is_bracketed=True), node)


def lower_set(cx: Context, node: n.SetComprehension) -> Value:
    return cx.typed(as_set(cx, node.generator, cx.type_of(node).item, is_bracketed=True), node)


def lower_dict(cx: Context, node: n.DictionaryComprehension) -> Value:
    typ = cx.type_of(node)

    def body(table: Expr) -> list[Stmt]:
        assert node.key
        key, value = element(cx, node.key, typ.item), element(cx, node.value, typ.value_at())
        return [js.do(put(cx, table, Value(key, typ.item), value))]

    return cx.typed(gather(cx, node, js.New(cx.runtime("Dict"), []), body, is_bracketed=True), node)


def _async_generator(cx: Context, node: n.GeneratorExpr) -> Value:
    source, parameter = cx.value(node.sequences[0]), js.name(cx.fresh())
    item = cx.type_of(node).argument("typing.AsyncIterable", 0)

    def produce() -> list[Stmt]:
        return [js.do(ast.Yield(js.New(cx.runtime("AsyncItem"), [element(cx, node.left_expr, item)])))]

    with cx.inside(ComprehensionScope(is_lazy=True)) as scope:
        first = async_head(cx, source.with_code(parameter)) if node.is_async[0] else loop_over(cx, Value(parameter))
        body = js.at_line(_loops(cx, node, first, produce), node.line)
    function = js.Function([parameter], body, is_generator=True, variables=scope.variables)
    steps = js.call(function, cx.run("aiter" if node.is_async[0] else "walk", source.code))
    return cx.typed(js.New(cx.runtime("AsyncGenerator"), [steps]), node)


def is_async(node: n.GeneratorExpr) -> bool:
    """An `await` in the first iterable belongs to the function around it."""
    parts = [node.left_expr, *node.sequences[1:], *(test for tests in node.condlists for test in tests)]
    return any(node.is_async) or any(isinstance(inner, n.AwaitExpr) for part in parts for inner in walk(part))


def lower_generator(cx: Context, node: n.GeneratorExpr) -> Value:
    if is_async(node):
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
        loops = _loops(cx, node, first, lambda: [js.do(ast.Yield(element(cx, node.left_expr, item)))])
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
