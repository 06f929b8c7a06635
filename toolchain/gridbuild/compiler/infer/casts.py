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

from gridbuild.compiler.infer.lattice import ANY
from gridbuild.compiler.infer.slots import Slots
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.typecheck.plugin.casts import Cast, cast_of
from gridbuild.compiler.typecheck.walk import replace_child


class Casts:
    def __init__(self, slots: Slots) -> None:
        signature = t.CallableType([ANY], [n.ARG_POS], [None], ANY, slots.instance("function"))
        self._marker = n.Var("cast", signature)
        self.made: list[tuple[Unit, n.CallExpr]] = []
        self._probes: dict[Unit, dict[n.Expression, n.Expression]] = {}

    def cast(self, unit: Unit, node: n.Expression, kind: Cast) -> bool:
        """Tells whether that changed anything."""
        parent = unit.parents.get(node)
        if not parent or cast_of(node) in (kind, Cast.ANY) or unit.is_target(node) or isinstance(node, n.StarExpr):
            return False
        if isinstance(parent, n.OperatorAssignmentStmt) and node is parent.lvalue:
            return False
        if isinstance(parent, n.CallExpr) and cast_of(parent) in (kind, Cast.ANY):
            return False
        wrapper = self._call(kind, node)
        replace_child(parent, node, wrapper)
        unit.parents |= {wrapper: parent, node: wrapper}
        self.made.append((unit, wrapper))
        return True

    def isolate(self, unit: Unit, node: n.Expression) -> bool:
        """From the next check on, nothing is expected of the expression. Tells whether that is new."""
        probes = self._probes.setdefault(unit, {})
        if node in probes or node not in unit.parents:
            return False
        probes[node] = _alone(node)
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
        operands = [node.args[0] for node in unit.nodes if isinstance(node, n.CallExpr) and cast_of(node)]
        probes = (self._probes.get(unit, {}) if with_probes else {}) | {node: _alone(node) for node in operands}
        for node, probe in probes.items():
            replace_child(unit.parents[node], node, probe, is_brief=True)
        try:
            yield
        finally:
            for node, probe in probes.items():
                replace_child(unit.parents[node], probe, node, is_brief=True)

    def _call(self, kind: Cast, operand: n.Expression) -> n.CallExpr:
        callee = n.NameExpr(kind.value)
        callee.node, callee.fullname, callee.kind = self._marker, kind.value, n.GDEF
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
