"""Finds the variables of a hash that is multiplied over several lines and reduced at the end.

    h = x * 374761393 + y * 668265263
    h = (h ^ (h >> 13)) * 1274126177        `h` may hold a bigint from here
    return (h ^ (h >> 16)) & 0xFFFF         to here

Any other read of such a variable must find it within 2**53, as ever.
"""

from collections.abc import Iterator

from mypy import nodes as n

from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.constants import constant_of
from gridbuild.compiler.lower.numbers.modular import fuse_reductions, is_int_operation
from gridbuild.compiler.typecheck.walk import only, walk_scope

# The least factors that mark a hash: one by which a variable multiplies itself, and any other.
_LEAST_OWN_FACTOR, _LEAST_FACTOR = 31, 2**16
_REDUCING = ("%", "&")


def wide_variables(cx: Context, function: n.FuncItem) -> set[n.Var]:
    nodes = list(walk_scope([function.body]))
    operations: list[n.OpExpr | n.OperatorAssignmentStmt]
    operations = [*only(nodes, n.OpExpr), *only(nodes, n.OperatorAssignmentStmt)]
    if cx.features.big_ints or not any(node.op in _REDUCING for node in operations):
        return set()
    statements = [statement for block in only(nodes, n.Block) for statement in fuse_reductions(cx, block.body)]
    steps = [step for statement in statements for step in _steps(cx, statement)]
    wide = {variable for variable, value in steps if _multiplies(cx, value, variable)}
    while more := {variable for variable, value in steps if wide & set(_variables(value))} - wide:
        wide |= more
    reduced = [_operands(node) for node in operations if node.op in _REDUCING]
    return wide if any(wide & set(_variables(each)) for each in reduced) else set()


def _operands(node: n.OpExpr | n.OperatorAssignmentStmt) -> n.Expression:
    return node if isinstance(node, n.OpExpr) else node.lvalue


def _steps(cx: Context, statement: n.Statement) -> Iterator[tuple[n.Var, n.OpExpr]]:
    """The local variable that the statement sets, with its value, if that is arithmetic on ints and not reduced."""
    if isinstance(statement, n.OperatorAssignmentStmt):
        target, value = statement.lvalue, n.OpExpr(statement.op, statement.lvalue, statement.rvalue)
    elif (
        isinstance(statement, n.AssignmentStmt)
        and len(statement.lvalues) == 1
        and isinstance(statement.rvalue, n.OpExpr)
    ):
        target, value = statement.lvalues[0], statement.rvalue
    else:
        return
    if isinstance(target, n.NameExpr) and target.kind == n.LDEF and isinstance(target.node, n.Var):
        declared = cx.types.of_variable(target.node)
        if declared.may_be_int and value.op not in _REDUCING and is_int_operation(cx, value):
            yield target.node, value


def _variables(node: n.Expression) -> Iterator[n.Var]:
    """Those that the arithmetic reads."""
    if isinstance(node, n.OpExpr):
        for side in (node.left, node.right):
            if not isinstance(side, n.OpExpr) or side.op not in _REDUCING:
                yield from _variables(side)
    elif isinstance(node, n.UnaryExpr):
        yield from _variables(node.expr)
    elif isinstance(node, n.NameExpr) and isinstance(node.node, n.Var):
        yield node.node


def _multiplies(cx: Context, node: n.Expression, variable: n.Var) -> bool:
    if not isinstance(node, n.OpExpr) or node.op in _REDUCING or constant_of(cx, node) is not None:
        return False
    for factor, other in ((node.right, node.left), (node.left, node.right)):
        size = constant_of(cx, factor)
        if isinstance(size, int) and (node.op == "*" or (node.op == "<<" and factor is node.right)):
            least = _LEAST_OWN_FACTOR if variable in _variables(other) else _LEAST_FACTOR
            if (abs(size) if node.op == "*" else 2 ** min(size, 64)) >= least:
                return True
    return _multiplies(cx, node.left, variable) or _multiplies(cx, node.right, variable)
