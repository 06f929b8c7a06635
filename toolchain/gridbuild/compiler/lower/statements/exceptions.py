"""Lowers `raise`, `try`, `with` and `assert`."""

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.classes.class_objects import class_choices, instance_test
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.flow import FlowState
from gridbuild.compiler.lower.names.resolve import class_code, referent
from gridbuild.compiler.lower.statements.assignment import store, unbind
from gridbuild.compiler.lower.statements.coroutines import awaited, suspend
from gridbuild.compiler.lower.statements.expected_misses import expected_miss
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.truth import condition
from gridbuild.compiler.lower.values.type_checks import coerce
from gridbuild.compiler.typecheck.static_type import UNKNOWN
from gridbuild.compiler.typecheck.walk import plain_name, walk, walk_scope


def lower_raise(cx: Context, statement: n.RaiseStmt) -> list[Stmt]:
    if not statement.expr:
        return [js.Throw(js.name(cx.scope.handling[-1]) if cx.scope.handling else cx.run("beingHandled"))]
    error = _exception(cx, statement.expr)
    if statement.from_expr:
        error = cx.run("causedBy", error, _exception(cx, statement.from_expr))
    return [js.Throw(error)]


def _exception(cx: Context, node: n.Expression) -> Expr:
    named = referent(cx, node)
    if isinstance(named, n.TypeInfo) and (code := class_code(cx, named)):
        return js.New(code, [])
    value = cx.value(node)
    return (
        value.code
        if value.type.is_a("builtins.BaseException") or value.code is js.NULL
        else cx.run("raised", value.code)
    )


def lower_assert(cx: Context, statement: n.AssertStmt) -> list[Stmt]:
    test = condition(cx, statement.expr)
    with cx.maybe():
        message = [coerce(cx, cx.value(statement.msg), UNKNOWN)] if statement.msg else []
    return [js.when(js.unary("!", test), [js.Throw(js.New(cx.runtime("AssertionError"), message))])]


def lower_try(cx: Context, statement: n.TryStmt) -> list[Stmt]:
    scope = cx.scope
    interrupted, exits = scope.flow.anywhere_in(statement), list[FlowState]()
    with cx.branch(scope.flow, exits):
        miss = expected_miss(cx, statement)
        body = cx.block(statement.body)
        otherwise = cx.block(statement.else_body)
    if statement.handlers:
        caught, label = cx.fresh(), cx.fresh() if otherwise or miss else ""
        error = js.name(caught)
        clauses = []
        for classes, target, block in zip(statement.types, statement.vars, statement.handlers, strict=True):
            with cx.branch(interrupted, exits):
                known = Value(error, cx.builtin("BaseException"))
                test = instance_test(cx, known, class_choices(cx, classes)) if classes else None
                clauses.append((test, _while_handling(cx, error, _handler(cx, caught, target, block), block)))
        if miss:
            # Its handler moves below the `try`, where both the test and the `catch` can jump to it.
            missed, (test, moved) = cx.fresh(), clauses[miss.handler]
            clauses[miss.handler] = (test, [js.Leave(missed)])
            body = [js.when(miss.test, [js.Leave(missed)]), *body]
        handler: list[Stmt] = [js.Throw(error)]
        for test, statements in reversed(clauses):
            handler = [js.when(test, statements, handler)] if test else statements
        handler = [js.assign(error, cx.run("caught", error)), *handler, *([js.Leave(label)] if label else [])]
        body = [js.Try(body, caught, handler), *otherwise]
        body = [js.Labelled(missed, [*body, js.Leave(label)]), *moved] if miss else body
        body = [js.Labelled(label, body)] if label else body
    after = FlowState.join(*exits)
    if statement.finally_body:
        scope.flow = interrupted
        outer, scope.in_finally = scope.in_finally, True
        final = cx.block(statement.finally_body)
        if cx.facts.dynamism.tracks_exceptions:
            pending, thrown = cx.temporary(), cx.fresh()
            note = [js.assign(pending, cx.run("caught", js.name(thrown))), js.Throw(pending)]
            final = _while_handling(cx, pending, final, statement.finally_body)
            body = [js.assign(pending, js.UNDEFINED), js.Try(body, thrown, note, final)]
        else:
            body = [js.Try(body, final=final)]
        scope.in_finally = outer
        after = after.anywhere_in(statement.finally_body)
        after.bound |= scope.flow.bound
    scope.flow = after
    return body


def _while_handling(cx: Context, error: Expr, body: list[Stmt], block: n.Block | None = None) -> list[Stmt]:
    """Tells the runtime of the exception, in a program that may ask it."""
    if not cx.facts.dynamism.tracks_exceptions:
        return body
    for node in walk_scope([block] if block else []):
        if isinstance(node, n.YieldExpr | n.YieldFromExpr | n.AwaitExpr):
            message = (
                "a game that reads `__context__` or raises again in a helper cannot pause while it handles an error"
            )
            raise Refusal(node, message, "move this below the `try` statement")
    thrown = cx.fresh()
    handler: list[Stmt] = [js.Throw(cx.run("interrupting", js.name(thrown)))]
    return [js.do(cx.run("startHandling", error)), js.Try(body, thrown, handler, [js.do(cx.run("stopHandling"))])]


def _handler(cx: Context, caught: str, target: n.NameExpr | None, block: n.Block) -> list[Stmt]:
    binding = store(cx, target, Value(js.name(caught))) if target else []
    cx.scope.handling.append(caught)
    body = cx.block(block)
    cx.scope.handling.pop()
    if not target:
        return body
    # However the block ends, the name is unbound after it.
    forget = [js.do(unbind(cx, plain_name(target)))]
    return [*map(js.do, binding), *([js.Try(body, final=forget)] if _outlives(cx, plain_name(target)) else body)]


def _outlives(cx: Context, name: str) -> bool:
    """Whether the name of a caught exception may be read after its `except` block."""
    root: n.Node = cx.scope.functions[0].function if cx.scope.functions else cx.input.tree
    within: set[n.Node | None] = set()
    for node in walk(root):
        if isinstance(node, n.TryStmt):
            for target, block in zip(node.vars, node.handlers, strict=True):
                if target and plain_name(target) == name:
                    # A block inside another with the same name unbinds it for that one too.
                    if target in within:
                        return True
                    within.update([target, *walk_scope([block])])
        elif isinstance(node, n.NameExpr) and plain_name(node) == name and node not in within:
            return True
    return False


def lower_with(cx: Context, statement: n.WithStmt, position: int = 0) -> list[Stmt]:
    if position == len(statement.expr):
        return cx.block(statement.body)
    setup: list[Expr] = []
    manager = cx.copy(cx.code(statement.expr[position]), setup)
    is_clean, caught = cx.temporary(), cx.fresh()
    if statement.is_async:
        enter = awaited(cx, js.method(manager, "__aenter__"))
        leave = awaited(cx, js.method(manager, "__aexit__", js.NULL, js.NULL, js.NULL))
        fail = suspend(cx, cx.run("exitAsyncWith", manager, js.name(caught)))
    else:
        enter, leave = js.method(manager, "__enter__"), js.method(manager, "__exit__", js.NULL, js.NULL, js.NULL)
        fail = cx.run("exitWith", manager, js.name(caught))
        if cx.facts.dynamism.tracks_exceptions:
            fail = cx.run("whileHandling", js.name(caught), js.arrow([], fail))
    entered = cx.copy(enter, setup)
    target = statement.target[position]
    before = cx.scope.flow.fork()
    binding = store(cx, target, Value(entered)) if target else []
    # The manager may swallow an exception, and the block, or the unpacking of its target, then stops short.
    sure = cx.scope.flow if isinstance(target, n.NameExpr) else FlowState.join(before, cx.scope.flow)
    interrupted = sure.anywhere_in(statement)
    body = [*map(js.do, binding), *lower_with(cx, statement, position + 1)]
    cx.scope.flow = interrupted
    return [
        *map(js.do, setup),
        js.assign(is_clean, js.const(True)),
        js.Try(
            body,
            caught,
            [js.assign(is_clean, js.const(False)), js.do(fail)],
            [js.when(is_clean, [js.do(leave)])],
        ),
    ]
