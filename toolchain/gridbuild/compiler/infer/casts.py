"""Expressions that are wrapped in the tree, to change what mypy takes them for.

A *cast* stays, and lowering checks at run time what it has talked mypy out of checking:

    self.ground.height    ->    $present(self.ground).height
    thing.speed           ->    $any(thing).speed

A *probe* stands only while mypy runs, and changes no value. It shows what an expression is when nothing is expected of
it, or what a function that is passed on will be called with.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer.closures import Closure, outdated_reads
from gridbuild.compiler.infer.lattice import ANY
from gridbuild.compiler.infer.slots import Slots
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.typecheck.plugin.casts import Cast, cast_of
from gridbuild.compiler.typecheck.walk import replace_child


class Casts:
    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self._signature = t.CallableType([ANY], [n.ARG_POS], [None], ANY, slots.instance("function"))
        self.made: list[tuple[Unit, n.CallExpr]] = []
        self._probes: dict[Unit, dict[n.Expression, n.Expression]] = {}
        # What mypy is to take decorated functions for, whatever their decorators say.
        self.decorated: dict[n.Decorator, t.Type] = {}

    def cast(self, unit: Unit, node: n.Expression, kind: Cast) -> bool:
        """Tells whether that changed anything."""
        parent = unit.parents.get(node)
        if not parent or cast_of(node) in (kind, Cast.ANY) or unit.is_target(node) or isinstance(node, n.StarExpr):
            return False
        if isinstance(parent, n.OperatorAssignmentStmt) and node is parent.lvalue:
            return False
        if isinstance(parent, n.CallExpr) and cast_of(parent) in (kind, Cast.ANY):
            return False
        if isinstance(parent, n.CallExpr) and cast_of(parent) == Cast.HELD:
            return self.cast(unit, parent, kind)
        self.wrap(unit, node, kind)
        return True

    def wrap(self, unit: Unit, node: n.Expression, kind: Cast) -> n.CallExpr:
        parent, wrapper = unit.parents[node], self._call(kind, node)
        replace_child(parent, node, wrapper)
        unit.parents |= {wrapper: parent, node: wrapper}
        self.made.append((unit, wrapper))
        if kind == Cast.HELD:
            self._probes.get(unit, {}).pop(node, None)
        return wrapper

    def unwrap(self, unit: Unit, wrapper: n.CallExpr) -> None:
        replace_child(unit.parents[wrapper], wrapper, wrapper.args[0])
        self.made.remove((unit, wrapper))
        self._probes.get(unit, {}).pop(wrapper, None)
        unit.read()

    def declare(self, wrapper: n.CallExpr, expected: t.Type, result: t.Type) -> None:
        assert isinstance(wrapper.callee, n.NameExpr)
        wrapper.callee.node = n.Var("cast", self._signature.copy_modified(arg_types=[expected], ret_type=result))

    def isolate(self, unit: Unit, node: n.Expression) -> bool:
        """From the next check on, nothing is expected of the expression. Tells whether that is new."""
        probes = self._probes.setdefault(unit, {})
        if node in probes or node not in unit.parents:
            return False
        is_assigned = isinstance(node, n.CallExpr) and isinstance(unit.parents[node], n.AssignmentStmt)
        probes[node] = self._call(Cast.FILLED, _alone(node)) if is_assigned else _alone(node)
        return True

    def as_argument(self, unit: Unit, function: n.Expression) -> n.Expression | None:
        """A node whose type has the parameters that the function is called with. None until the next check."""
        probes = self._probes.setdefault(unit, {})
        if function in probes:
            return probes[function]
        probes[function] = self._call(Cast.AS_EXPECTED, function)
        return None

    @contextmanager
    def checking(self, unit: Unit, *, with_probes: bool) -> Iterator[None]:
        calls = (node for node in unit.nodes if isinstance(node, n.CallExpr))
        operands = [call.args[0] for call in calls if cast_of(call) not in (None, Cast.HELD)]
        probes = (self._probes.get(unit, {}) if with_probes else {}) | {node: _alone(node) for node in operands}
        for node, probe in probes.items():
            replace_child(unit.parents[node], node, probe, is_brief=True)
        # Those of outermost functions are checked with the top level too.
        decorators = {node: node.decorators for node in self.decorated}
        for each in decorators:
            given = n.TupleExpr(list(each.original_decorators))
            given.set_line(each)
            each.decorators = [probe := self._call(Cast.CALLED, given)]
            self.declare(probe, ANY, self._signature.copy_modified(ret_type=self.decorated[each]))
        starts = [self._forget_in(*each) for each in outdated_reads(unit, self._slots)]
        try:
            yield
        finally:
            for start in starts:
                del start[0]
            for each, written in decorators.items():
                each.decorators = written
            for node, probe in probes.items():
                replace_child(unit.parents[node], probe, node, is_brief=True)

    def _forget_in(self, closure: Closure, variable: n.Var) -> list[n.Expression] | list[n.Statement]:
        """Puts a probe first in the closure, and gives the list that it is in."""
        name = n.NameExpr(variable.name)
        name.node, name.kind = variable, n.LDEF
        name.set_line(closure)
        probe = self._call(Cast.FORGOTTEN, name)
        if isinstance(closure, n.GeneratorExpr):
            closure.condlists[0].insert(0, probe)
            return closure.condlists[0]
        closure.body.body.insert(0, n.ExpressionStmt(probe))
        return closure.body.body

    def _call(self, kind: Cast, operand: n.Expression) -> n.CallExpr:
        callee = n.NameExpr(kind.value)
        callee.node, callee.fullname, callee.kind = n.Var("cast", self._signature), kind.value, n.GDEF
        call = n.CallExpr(callee, [operand], [n.ARG_POS], [None])
        for node in (callee, call):
            node.set_line(operand)
        return call


def _alone(node: n.Expression) -> n.Expression:
    """`(node,)[0]`"""
    items, index = n.TupleExpr([node]), n.IntExpr(0)
    probe = n.IndexExpr(items, index)
    for each in (items, index, probe):
        each.set_line(node)
    return probe
