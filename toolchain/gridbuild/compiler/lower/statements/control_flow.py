"""Lowers `if`, `while` and `for`. The head of a `for` comes from `loops`.

A loop with an `else` stands in a labelled block, which its `break` leaves:

    for x in xs: ... else: done()    ->    $1: { for (...) { ... break $1; ... } done(); }
"""

from collections.abc import Callable

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Stmt
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.flow import FlowState
from gridbuild.compiler.lower.statements.coroutines import async_head
from gridbuild.compiler.lower.statements.generator_loops import whole_head
from gridbuild.compiler.lower.statements.loops import bind_item
from gridbuild.compiler.lower.values.truth import condition
from gridbuild.compiler.typecheck.walk import fullname, walk


def lower_if(cx: Context, statement: n.IfStmt) -> list[Stmt]:
    (test,), (block,) = statement.expr, statement.body
    if fullname(test) == "typing.TYPE_CHECKING":
        return []
    code = condition(cx, test)
    if _asks_only_sys(statement):
        live = statement.else_body if block.is_unreachable else block
        return [js.when(code, [], []), *cx.block(live)]
    start, exits = cx.scope.flow, list[FlowState]()
    with cx.branch(start, exits):
        then = cx.block(block)
    with cx.branch(start, exits):
        otherwise = cx.block(statement.else_body)
    cx.scope.flow = FlowState.join(*exits)
    return [js.when(code, then, otherwise)]


def _asks_only_sys(statement: n.IfStmt) -> bool:
    """Whether mypy has decided the test by the version or the platform, which are the same at run time."""
    is_decided = any(block and block.is_unreachable for block in (statement.body[0], statement.else_body))
    names = {node.name for node in walk(statement.expr[0]) if isinstance(node, n.NameExpr)}
    return is_decided and "sys" in names and names.isdisjoint(("MYPY", "PY2", "PY3", "TYPE_CHECKING"))


def lower_while(cx: Context, statement: n.WhileStmt) -> list[Stmt]:
    return _loop(cx, statement, lambda: js.Loop([], condition(cx, statement.expr), [], cx.block(statement.body)))


def lower_for(cx: Context, statement: n.ForStmt) -> list[Stmt]:
    head = async_head(cx, cx.value(statement.expr)) if statement.is_async else whole_head(cx, statement.expr)
    return _loop(
        cx, statement, lambda: head.loop([*bind_item(cx, statement.index, head.item), *cx.block(statement.body)])
    )


def _loop(cx: Context, statement: n.WhileStmt | n.ForStmt, make: Callable[[], Stmt]) -> list[Stmt]:
    label = cx.fresh() if statement.else_body else ""
    cx.scope.flow = cx.scope.flow.anywhere_in(statement)
    cx.scope.loops.append(label)
    try:
        with cx.maybe():
            loop = make()
    finally:
        cx.scope.loops.pop()
    with cx.maybe():
        otherwise = cx.block(statement.else_body)
    return [js.Labelled(label, [*js.at_line([loop], statement.line), *otherwise])] if label else [loop]
