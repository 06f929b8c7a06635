"""`raise`, `try`, `with` and `assert`."""

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.classes.class_objects import class_choices, instance_test
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.names.resolve import class_code, referent
from gridbuild.compiler.lower.statements.assignment import store, unbind
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.truth import condition
from gridbuild.compiler.typecheck.walk import plain_name


def lower_raise(cx: Context, statement: n.RaiseStmt) -> list[Stmt]:
    if not statement.expr:
        if not cx.scope.handling:
            raise Refusal(
                statement, "a bare `raise` must be inside its `except` block", "pass the exception and raise that"
            )
        return [js.Throw(js.name(cx.scope.handling[-1]))]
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
        message = [cx.code(statement.msg)] if statement.msg else []
    return [js.when(js.unary("!", test), [js.Throw(js.New(cx.runtime("AssertionError"), message))])]


def lower_try(cx: Context, statement: n.TryStmt) -> list[Stmt]:
    scope = cx.scope
    before = set(scope.assigned) - scope.deleted
    body = cx.block(statement.body)
    otherwise = cx.block(statement.else_body)
    exits = [] if js.ends(body) or js.ends(otherwise) else [scope.assigned]
    if statement.handlers:
        caught, label = cx.fresh(), cx.fresh() if otherwise else ""
        error = js.name(caught)
        clauses = []
        for classes, target, block in zip(statement.types, statement.vars, statement.handlers, strict=True):
            scope.assigned = set(before)
            known = Value(error, cx.builtin("BaseException"))
            test = instance_test(cx, known, class_choices(cx, classes), classes) if classes else None
            clauses.append((test, _handler(cx, caught, target, block)))
            exits += [] if js.ends(clauses[-1][1]) else [scope.assigned]
        handler: list[Stmt] = [js.Throw(error)]
        for test, statements in reversed(clauses):
            handler = [js.when(test, statements, handler)] if test else statements
        handler = [js.assign(error, cx.run("caught", error)), *handler, *([js.Leave(label)] if label else [])]
        body = [js.Try(body, caught, handler)]
        body = [js.Labelled(label, [*body, *otherwise])] if label else body
    if statement.finally_body:
        scope.assigned = set(before)
        # mypy's last look at a `finally` block assumes that nothing was raised.
        outer, cx.in_finally = cx.in_finally, True
        body = [js.Try(body, final=cx.block(statement.finally_body))]
        cx.in_finally = outer
        before = scope.assigned
    scope.assigned = before | (set.intersection(*exits) - scope.deleted if exits else set())
    return body


def _handler(cx: Context, caught: str, target: n.NameExpr | None, block: n.Block) -> list[Stmt]:
    binding = store(cx, target, Value(js.name(caught))) if target else []
    cx.scope.handling.append(caught)
    body = cx.block(block)
    cx.scope.handling.pop()
    if not target:
        return body
    forget = js.do(unbind(cx, plain_name(target)))
    return [*map(js.do, binding), *body, *([] if js.ends(body) else [forget])]


def lower_with(cx: Context, statement: n.WithStmt, position: int = 0) -> list[Stmt]:
    if position == len(statement.expr):
        return cx.block(statement.body)
    setup: list[Expr] = []
    manager = cx.copy(cx.code(statement.expr[position]), setup)
    entered = cx.copy(js.method(manager, "__enter__"), setup)
    is_clean, caught = cx.temporary(), cx.fresh()
    target = statement.target[position]
    binding = store(cx, target, Value(entered)) if target else []
    # The manager may swallow an exception, and the block then stops short.
    with cx.maybe():
        body = [*map(js.do, binding), *lower_with(cx, statement, position + 1)]
    return [
        *map(js.do, setup),
        js.assign(is_clean, js.const(True)),
        js.Try(
            body,
            caught,
            [js.assign(is_clean, js.const(False)), js.do(cx.run("exitWith", manager, js.name(caught)))],
            [js.when(is_clean, [js.do(js.method(manager, "__exit__", js.NULL, js.NULL, js.NULL))])],
        ),
    ]
