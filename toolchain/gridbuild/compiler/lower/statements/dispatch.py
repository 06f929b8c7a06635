"""Simple statements, `if` and loops, and the table that routes each kind of statement to its lowering."""

import ast
from collections.abc import Callable, Sequence
from typing import Any

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.classes.definition import lower_class
from gridbuild.compiler.lower.classes.functional import lower_enum_call, lower_named_tuple_call
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.numbers.modular import fuse_reductions
from gridbuild.compiler.lower.statements import assignment, exceptions, functions
from gridbuild.compiler.lower.statements.loops import bind_item, loop_head
from gridbuild.compiler.lower.statements.match import lower_match
from gridbuild.compiler.lower.values.truth import condition
from gridbuild.compiler.typecheck.walk import bound_names, fullname, walk_scope

_TYPE_DEFINITIONS = n.TypeVarLikeExpr | n.TypedDictExpr | n.NewTypeExpr | n.TypeAliasExpr


def lower_statements(cx: Context, statements: Sequence[n.Statement]) -> list[Stmt]:
    lowered: list[Stmt] = []
    for statement in fuse_reductions(cx, statements):
        with cx.reporting(statement):
            _forget_ranges(cx, statement)
            lowered += js.at_line(_STATEMENTS[type(statement)](cx, statement), statement.line)
            _forget_ranges(cx, statement)
    return lowered


def _forget_ranges(cx: Context, statement: n.Statement) -> None:
    """A variable that is bound under a branch or in a loop has no known range before or after it."""
    if cx.scope.present_ranges and not isinstance(statement, n.AssignmentStmt | n.OperatorAssignmentStmt):
        for node in walk_scope([statement]):
            for name in bound_names(node):
                cx.scope.present_ranges.pop(name, None)


def _steps(steps: list[Expr]) -> list[Stmt]:
    return [js.do(step) for step in steps]


def _expression(cx: Context, statement: n.ExpressionStmt) -> list[Stmt]:
    if isinstance(statement.expr, n.StrExpr | n.EllipsisExpr):
        return []
    cx.discarded = statement.expr
    return [js.do(cx.code(statement.expr))]


def _assignment(cx: Context, statement: n.AssignmentStmt) -> list[Stmt]:
    analyzed = getattr(statement.rvalue, "analyzed", None)
    if statement.is_alias_def or isinstance(statement.rvalue, n.TempNode) or isinstance(analyzed, _TYPE_DEFINITIONS):
        return []
    if isinstance(analyzed, n.NamedTupleExpr):
        return lower_named_tuple_call(cx, statement, analyzed.info)
    if isinstance(analyzed, n.EnumCallExpr):
        return lower_enum_call(cx, statement, analyzed)
    if getattr(statement.lvalues[0], "name", "") == "__all__":
        return []
    return _steps(assignment.lower_assignment(cx, statement))


def _if(cx: Context, statement: n.IfStmt) -> list[Stmt]:
    (test,), (block,) = statement.expr, statement.body
    if fullname(test) == "typing.TYPE_CHECKING":
        return []
    code = condition(cx, test)
    before = set(cx.scope.assigned)
    then = cx.block(block)
    after_then, cx.scope.assigned = cx.scope.assigned, before
    otherwise = cx.block(statement.else_body)
    if not js.ends(then):
        cx.scope.assigned = after_then if js.ends(otherwise) else after_then & cx.scope.assigned
    return [js.when(code, then, otherwise)]


def _loop(cx: Context, statement: n.WhileStmt | n.ForStmt, make: Callable[[], Stmt]) -> list[Stmt]:
    label = cx.fresh() if statement.else_body else ""
    # A later pass may find a name deleted.
    cx.scope.assigned -= cx.scope.deleted
    cx.scope.loops.append(label)
    try:
        with cx.maybe():
            loop = make()
    finally:
        cx.scope.loops.pop()
    _forget_ranges(cx, statement)
    with cx.maybe():
        otherwise = cx.block(statement.else_body)
    return [js.Labelled(label, [*js.at_line([loop], statement.line), *otherwise])] if label else [loop]


def _while(cx: Context, statement: n.WhileStmt) -> list[Stmt]:
    return _loop(cx, statement, lambda: js.Loop([], condition(cx, statement.expr), [], cx.block(statement.body)))


def _for(cx: Context, statement: n.ForStmt) -> list[Stmt]:
    head = loop_head(cx, statement.expr)
    return _loop(
        cx, statement, lambda: head.loop([*bind_item(cx, statement.index, head.item), *cx.block(statement.body)])
    )


def _nothing(cx: Context, statement: n.Statement) -> list[Stmt]:
    return []


_STATEMENTS: dict[type, Callable[[Context, Any], list[Stmt]]] = {
    n.ExpressionStmt: _expression,
    n.AssignmentStmt: _assignment,
    n.OperatorAssignmentStmt: lambda cx, statement: _steps(assignment.lower_augmented(cx, statement)),
    n.DelStmt: lambda cx, statement: _steps(assignment.lower_delete(cx, statement)),
    n.IfStmt: _if,
    n.WhileStmt: _while,
    n.ForStmt: _for,
    n.BreakStmt: lambda cx, _: [js.Leave(cx.scope.loops[-1])],
    n.ContinueStmt: lambda cx, _: [ast.Continue()],
    n.ReturnStmt: functions.lower_return,
    n.RaiseStmt: exceptions.lower_raise,
    n.TryStmt: exceptions.lower_try,
    n.WithStmt: exceptions.lower_with,
    n.AssertStmt: exceptions.lower_assert,
    n.MatchStmt: lower_match,
    n.FuncDef: functions.lower_definition,
    n.Decorator: functions.lower_definition,
    n.OverloadedFuncDef: functions.lower_definition,
    n.ClassDef: lower_class,
    **dict.fromkeys(
        (n.PassStmt, n.GlobalDecl, n.NonlocalDecl, n.TypeAliasStmt, n.Import, n.ImportFrom, n.ImportAll), _nothing
    ),
}
