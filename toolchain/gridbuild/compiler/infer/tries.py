"""Finds code that is run to see whether it fails, so that a sure failure in it is no mistake.

expect(TypeError, lambda: len(5))        where `expect` calls its argument under a `try`
"""

from functools import cached_property

from mypy import nodes as n

from gridbuild.compiler.infer.slots import Slot
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.typecheck.plugin.casts import cast_of

# A `try` around more than this guards a piece of work, and does not test one thing.
_MAX_STATEMENTS, _MAX_IN_FUNCTION = 2, 4


def _is_tried(unit: Unit, node: n.Node) -> bool:
    for parent, child in unit.around(node):
        if isinstance(parent, n.TryStmt) and parent.handlers and child is parent.body:
            is_simple = all(isinstance(each, n.ExpressionStmt | n.AssignmentStmt | n.ReturnStmt) for each in child.body)
            return is_simple and len(child.body) <= _MAX_STATEMENTS
    return False


def _with_casts(unit: Unit, node: n.Expression) -> n.Expression:
    parent = unit.parents.get(node)
    return _with_casts(unit, parent) if isinstance(parent, n.CallExpr) and cast_of(parent) else node


class Tries:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver

    def is_probe(self, unit: Unit, node: n.Node) -> bool:
        """Whether it is all that a `try` does, or is in a function that is only ever called so."""
        function = unit.function_around(node)
        if isinstance(function, n.LambdaExpr):
            return self._is_only_tried(unit, function)
        if _is_tried(unit, node):
            return True
        # A game may well be started under a `try`, which says nothing of its long functions.
        if not isinstance(function, n.FuncDef) or function.is_decorated or len(function.body.body) > _MAX_IN_FUNCTION:
            return False
        units = self._solver.all_units
        uses = [(each, at) for each in units for at in each.nodes if isinstance(at, n.RefExpr) and at.node is function]
        return bool(uses) and all(self._is_only_tried(*use) for use in uses)

    def _is_only_tried(self, unit: Unit, function: n.Expression) -> bool:
        value = _with_casts(unit, function)
        if isinstance(call := unit.parents.get(value), n.CallExpr) and call.callee is value:
            return _is_tried(unit, call)
        return any(slot in self._called for slot, _ in self._solver.targets(unit, value))

    @cached_property
    def _called(self) -> set[Slot]:
        """The variables and parameters that are called under such a `try`."""
        found = set()
        for unit in self._solver.all_units:
            for node in unit.nodes:
                if isinstance(node, n.NameExpr) and isinstance(node.node, n.Var):
                    call = unit.parents.get(value := _with_casts(unit, node))
                    if isinstance(call, n.CallExpr) and call.callee is value and _is_tried(unit, call):
                        found.add(self._solver.values.slot(node.node))
        return {slot for slot in found if slot}
