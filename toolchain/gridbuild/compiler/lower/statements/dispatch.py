"""Lowers simple statements, and routes every other kind to its own module."""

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
from gridbuild.compiler.lower.statements import assignment, control_flow, coroutines, exceptions, functions
from gridbuild.compiler.lower.statements.imports import lower_import
from gridbuild.compiler.lower.statements.match import lower_match
from gridbuild.compiler.lower.statements.unpacking import lower_unpacking
from gridbuild.compiler.typecheck.walk import JUMPS

_TYPE_DEFINITIONS = n.TypeVarLikeExpr | n.TypedDictExpr | n.NewTypeExpr | n.TypeAliasExpr


def lower_statements(cx: Context, statements: Sequence[n.Statement]) -> list[Stmt]:
    lowered: list[Stmt] = []
    for statement in fuse_reductions(cx, statements):
        cx.line = statement.line
        with cx.reporting(statement):
            lowered += js.at_line(_STATEMENTS[type(statement)](cx, statement), statement.line)
        if isinstance(statement, JUMPS):
            cx.scope.flow.is_reachable = False
    return lowered


def _steps(steps: list[Expr]) -> list[Stmt]:
    return [js.do(step) for step in steps]


def _expression(cx: Context, statement: n.ExpressionStmt) -> list[Stmt]:
    if isinstance(statement.expr, n.StrExpr | n.EllipsisExpr):
        return []
    cx.discarded = statement.expr
    coroutines.warn_if_never_run(cx, statement.expr)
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
    return lower_unpacking(cx, statement) or _steps(assignment.lower_assignment(cx, statement))


def _nothing(cx: Context, statement: n.Statement) -> list[Stmt]:
    return []


_STATEMENTS: dict[type, Callable[[Context, Any], list[Stmt]]] = {
    n.ExpressionStmt: _expression,
    n.AssignmentStmt: _assignment,
    n.OperatorAssignmentStmt: lambda cx, statement: _steps(assignment.lower_augmented(cx, statement)),
    n.DelStmt: lambda cx, statement: _steps(assignment.lower_delete(cx, statement)),
    n.IfStmt: control_flow.lower_if,
    n.WhileStmt: control_flow.lower_while,
    n.ForStmt: control_flow.lower_for,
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
    **dict.fromkeys((n.Import, n.ImportFrom, n.ImportAll), lower_import),
    **dict.fromkeys((n.PassStmt, n.GlobalDecl, n.NonlocalDecl, n.TypeAliasStmt), _nothing),
}
