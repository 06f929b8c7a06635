"""A loop over a short generator function of the same module becomes that function's body, around the loop's own.

    for cell in neighbours(here):    ->    <the body of neighbours, with `cell = value; visit(cell)` for its `yield`>
        visit(cell)

All runs in the same order, with no generator to make and resume. A development build keeps the call, for its frame.
"""

import ast
from dataclasses import field
from typing import Any

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.calls.inlining import may_stop
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.constants import global_place
from gridbuild.compiler.lower.names.resolve import class_body, referent
from gridbuild.compiler.lower.names.variables import function_scope
from gridbuild.compiler.lower.statements.functions import lower_function
from gridbuild.compiler.lower.statements.loops import LoopHead, loop_head, loop_over
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.type_checks import present
from gridbuild.compiler.typecheck.walk import walk
from gridbuild.support.dataclass import dataclass

# Each loop has a copy.
_MOST_NODES = 150
# These would outlive a pass, or act on what the loop's body raises.
_IN_THE_WAY = (
    n.FuncItem | n.ClassDef | n.GeneratorExpr | n.DictionaryComprehension | n.TryStmt | n.WithStmt | n.SuperExpr
)


@dataclass
class _Around(LoopHead):
    """`start` passes the arguments."""

    label: str = ""
    statements: list[Stmt] = field(default_factory=list)
    # What stands among them for the `yield`.
    place: js.Labelled | None = None

    def loop(self, body: list[Stmt]) -> Stmt:
        assert self.place
        self.place.body += map(_Jumps(self.label, self.place.label).visit, body)
        once = js.Loop(self.start, js.const(True), [], [*self.statements, js.Leave()])
        return js.Labelled(self.label, [once])


def whole_head(cx: Context, node: n.Expression) -> LoopHead:
    """Like `loop_head`, for a head that is used as it is."""
    function = _generator_called(cx, node)
    if not function:
        return loop_head(cx, node)
    source = present(cx, cx.value(node))
    call = source.code.value if isinstance(source.code, js.AtLine) else source.code
    head = _Around(label=cx.fresh())
    given = _arguments(cx, call, function, head.start)
    code = _lowered(cx, function) if given is not None and not source.narrowed else None
    if given is None or not code or _is_shadowed(cx, code):
        return loop_over(cx, source)
    cx.scope.frame.variables += [*(each.id for each in code.params if isinstance(each, ast.Name)), *code.variables]
    head.start += map(js.Store, code.params, given)
    # A variable must not seem bound because an earlier run of the loop has bound it.
    head.start += [js.Store(js.name(name), js.UNDEFINED) for name in code.variables if _may_be_unset(code, name)]
    item, head.place = cx.temporary(), js.Labelled(cx.fresh(), [])
    head.statements = _Exits(head.label, head.place, item).visit(code).body
    head.item = Value(item, source.type.item)
    return head


def _generator_called(cx: Context, node: n.Expression) -> n.FuncDef | None:
    if not isinstance(node, n.CallExpr) or cx.features.debug or cx.is_in_a_copy or class_body(cx):
        return None
    callee, function = node.callee, referent(cx, node.callee)
    place = global_place(cx, callee) if function else None
    if isinstance(callee, n.MemberExpr) and not function:
        owner = cx.type_of(callee.expr).only
        family = cx.facts.family(owner.type) if isinstance(owner, t.Instance) else []
        found = {getattr(heir.get(callee.name), "node", None) for heir in family}
        is_sure = len(found) == 1 and cx.facts.is_closed(family[0]) and not family[0].is_protocol
        function = found.pop() if is_sure and callee.name in cx.facts.fixed_generators else None
    elif not place or place in cx.facts.rebound or cx.facts.starts_by_call:
        return None
    is_ours = isinstance(function, n.FuncDef) and function.fullname.startswith(f"{cx.module}.")
    return function if is_ours and isinstance(function, n.FuncDef) and _is_simple(cx, function) else None


def _is_simple(cx: Context, function: n.FuncDef) -> bool:
    """Whether it stands at the module's top or in a class there, is short, and has one `yield`, as a statement."""
    holders = [cx.input.tree.defs, *(each.defs.body for each in cx.input.tree.defs if isinstance(each, n.ClassDef))]
    if not function.is_generator or function.is_coroutine or not any(function in each for each in holders):
        return False
    nodes = walk(function.body)
    yields = [node for node in nodes if isinstance(node, n.YieldExpr | n.YieldFromExpr)]
    is_alone = len(yields) == 1 and isinstance(yields[0], n.YieldExpr)
    if not is_alone or not any(isinstance(node, n.ExpressionStmt) and node.expr is yields[0] for node in nodes):
        return False
    is_plain = set(function.arg_kinds) <= {n.ARG_POS} and not may_stop(function.body)
    return is_plain and len(nodes) <= _MOST_NODES and not any(isinstance(node, _IN_THE_WAY) for node in nodes)


def _arguments(cx: Context, call: Expr, function: n.FuncDef, setup: list[Expr]) -> list[Expr] | None:
    """One for each parameter, if that is all that the call does."""
    if not isinstance(call, ast.Call) or any(isinstance(each, ast.Starred) for each in call.args):
        return None
    given = list(call.args)
    if function.info and isinstance(call.func, ast.Attribute):
        owner = cx.copy(call.func.value, setup)
        # Reading the method raises if the owner has become None.
        given.insert(0, js.after([js.attr(owner, call.func.attr)], owner))
    elif function.info or not isinstance(call.func, ast.Name):
        return None
    return given if len(given) == len(function.arguments) else None


def _lowered(cx: Context, function: n.FuncDef) -> js.Function | None:
    """With new names for its variables. Its faults are reported where it is defined."""
    scope = function_scope(function)
    renamed = {spelled: cx.fresh(name) for name, spelled in scope.names.items()}
    scope.names = {name: renamed[spelled] for name, spelled in scope.names.items()}
    scope.variables, scope.info = [renamed[each] for each in scope.variables], function.info or None
    outer, reported = cx.scope, len(cx.output.diagnostics)
    *_, cx.scope = outer.chain()
    cx.is_in_a_copy = True
    try:
        code = lower_function(cx, function, [None] * len(function.arguments), scope, takes_this=False)
    finally:
        cx.scope, cx.is_in_a_copy = outer, False
        del cx.output.diagnostics[reported:]
    yields = [node for node in ast.walk(code) if isinstance(node, ast.Yield)]
    return code if code.is_generator and len(yields) == 1 else None


def _is_shadowed(cx: Context, code: js.Function) -> bool:
    """Whether it reads a variable of the module's that a function around the loop hides."""
    hidden = {name for scope in cx.scope.functions for name in scope.names.values()}
    return any(isinstance(node, ast.Name) and node.id in hidden for node in ast.walk(code))


def _may_be_unset(code: js.Function, name: str) -> bool:
    """Whether the code asks if the variable has a value."""
    asked = (
        node.values[0] for node in ast.walk(code) if isinstance(node, ast.BoolOp) and isinstance(node.op, js.Nullish)
    )
    return any(isinstance(each, ast.Name) and each.id == name for each in asked)


class _Exits(ast.NodeTransformer):
    """In the generator's code: `return` ends the loop, and `yield` runs its body."""

    def __init__(self, label: str, place: js.Labelled, item: Expr) -> None:
        self.label, self.place, self.item = label, place, item

    def visit_Return(self, node: ast.Return) -> list[Stmt]:
        value = [js.do(node.value)] if node.value and not js.is_steady(node.value) else []
        return js.at_line([*value, js.Leave(self.label)], getattr(node, "lineno", 0))

    def visit_Expr(self, node: ast.Expr) -> Stmt | list[Stmt]:
        if not isinstance(node.value, ast.Yield):
            return node
        return js.at_line([js.assign(self.item, node.value.value or js.NULL), self.place], node.lineno)


class _Jumps(ast.NodeTransformer):
    """In the loop's body: its own `break` and `continue`, which now stand inside the generator's loops."""

    def __init__(self, after_loop: str, after_pass: str) -> None:
        self.after_loop, self.after_pass = after_loop, after_pass

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, js.Leave) and not node.label:
            node.label = self.after_loop
        if isinstance(node, ast.Continue):
            return js.Leave(self.after_pass)
        return node if isinstance(node, js.Loop | Expr) else self.generic_visit(node)
