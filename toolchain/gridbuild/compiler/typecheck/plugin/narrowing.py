"""Makes mypy forget a narrowing that a call may have undone.

if self.target is None:
    self.aim()
    if self.target: ...    # mypy holds this unreachable, and would leave it without types
"""

from collections.abc import Callable
from typing import TypeVar

from mypy import nodes as n
from mypy import types as t
from mypy.checker import TypeChecker
from mypy.literals import literal_hash
from mypy.plugin import FunctionContext, MethodContext

from gridbuild.compiler.typecheck.mypy_internals import forget_narrowings
from gridbuild.compiler.typecheck.walk import JUMPS, children, fullname, only, walk

_Call = TypeVar("_Call", MethodContext, FunctionContext)


def after_call(
    standard: Callable[[_Call], t.Type] | None, unsteady: set[str], *, is_built_in: bool
) -> Callable[[_Call], t.Type]:
    """The same for items, and module and `nonlocal` variables. They have no hook, so are forgotten at the call."""

    def hook(context: _Call) -> t.Type:
        checker = context.api
        assert isinstance(checker, TypeChecker)
        forget_narrowings(
            checker,
            lambda variable, narrowed: (
                (is_none_or_literal(narrowed) or (variable is not None and variable.name in unsteady))
                and (not variable or (not is_built_in and _is_shared(checker, variable)))
            ),
        )
        return standard(context) if standard else context.default_return_type

    return hook


def _is_shared(checker: TypeChecker, variable: n.Var) -> bool:
    """Whether another function may bind it."""
    if "." in variable.fullname:
        return True
    outermost = checker.scope.top_level_function()
    inside = walk(outermost) if outermost else ()
    return any(variable.name in node.names for node in only(inside, n.NonlocalDecl))


def is_none_or_literal(narrowed: t.Type) -> bool:
    items = t.get_proper_types(t.flatten_nested_unions([narrowed]))
    return all(isinstance(item, t.NoneType | t.LiteralType | t.UninhabitedType) for item in items)


def is_name_or_member(narrowed: t.Type) -> bool:
    items = t.get_proper_types(t.flatten_nested_unions([narrowed]))
    return all(isinstance(item, t.LiteralType) and isinstance(item.value, str) for item in items)


def passed_on(scope: n.Node) -> set[n.Node]:
    """What is returned, or given to a call that a statement consists of."""
    results = [node.expr for node in walk(scope) if isinstance(node, n.ReturnStmt | n.ExpressionStmt) and node.expr]
    return {part for each in results for part in (each.args if isinstance(each, n.CallExpr) else [each])}


def reads_after_calls(scope: n.Node, passed: set[n.Node]) -> set[n.Node]:
    """The attribute reads that other code may have run before, since the same attribute was last mentioned.

    The rest keep their narrowing, so a chain of tests over an enum still counts as complete.
    """
    disturbed: set[n.Node] = set()
    fresh: set[tuple[str, object]] = set()

    def branches(choices: list[tuple[list[n.Node | None], n.Block | None]]) -> None:
        """Each choice is its tests and its block. What one block runs does not come before the next one's tests."""
        exits = []
        for tests, block in choices:
            for test in filter(None, tests):
                visit(test)
            before = set(fresh)
            if block:
                visit(block)
            if not (block and block.body and isinstance(block.body[-1], JUMPS)):
                exits.append(set(fresh))
            fresh.clear()
            fresh.update(before)
        fresh.intersection_update(*exits)

    def visit(node: n.Node) -> None:
        if isinstance(node, n.IfStmt):
            return branches([([node.expr[0]], node.body[0]), ([], node.else_body)])
        if isinstance(node, n.MatchStmt):
            visit(node.subject)
            cases = zip(node.patterns, node.guards, node.bodies, strict=True)
            return branches([([pattern, guard], block) for pattern, guard, block in cases])
        if isinstance(node, n.TryStmt):
            for part in (node.body, *node.handlers, node.else_body, node.finally_body):
                if part:
                    visit(part)
                    if any(map(_runs_code, walk(node))):
                        fresh.clear()
            return None
        # A loop comes back to its start, and to its end, from anywhere inside.
        is_busy_loop = isinstance(node, n.WhileStmt | n.ForStmt) and any(map(_runs_code, walk(node)))
        if is_busy_loop:
            fresh.clear()
        for child in children(node):
            visit(child)
        if isinstance(node, n.MemberExpr):
            if _key(node) not in fresh:
                disturbed.add(node)
            if node not in passed:
                fresh.add(_key(node))
        elif isinstance(node, n.AssignmentStmt | n.OperatorAssignmentStmt):
            # After `b.hp = 0`, `a.hp` may have changed too: they can be one object.
            targets = node.lvalues if isinstance(node, n.AssignmentStmt) else [node.lvalue]
            stored = {_key(each) for target in targets for each in only(walk(target), n.MemberExpr)}
            names = {name for name, _ in stored}
            fresh.difference_update([key for key in fresh - stored if key[0] in names])
        elif _runs_code(node) or is_busy_loop:
            fresh.clear()
        return None

    visit(scope)
    return disturbed


def _key(node: n.MemberExpr) -> tuple[str, object]:
    return node.name, literal_hash(node)


def _runs_code(node: n.Node) -> bool:
    if isinstance(node, n.CallExpr):
        return fullname(node.callee) not in ("builtins.isinstance", "builtins.len")
    # What a loop goes over may be a generator.
    return isinstance(node, n.YieldExpr | n.YieldFromExpr | n.AwaitExpr | n.WithStmt | n.ForStmt | n.GeneratorExpr)
