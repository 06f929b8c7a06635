"""Finds the ints that go into a `float` which cannot become `int | float`, for the build to warn of."""

from collections.abc import Callable, Iterator, Sequence

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer.flow import Flow
from gridbuild.compiler.infer.lattice import atoms, is_mutable, nested
from gridbuild.compiler.infer.promotions import holds_bare, is_bare, promotes
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Values
from gridbuild.compiler.typecheck.static_type import StaticType, info_of
from gridbuild.compiler.typecheck.walk import walk

Found = Iterator[tuple[n.Expression, str]]


def in_typed_dicts(solver: Solver, seen: Sequence[n.Expression], carries_int: Callable[[n.Expression], bool]) -> Found:
    """mypy copies a TypedDict's types into every annotation that names it."""
    type_of = solver.values.type_of
    looked_at = (part for each in seen for part in walk(each) if isinstance(part, n.Expression))
    types = (atom for each in looked_at for atom in nested(type_of(each)))
    shown = {atom.fallback.type for atom in types if isinstance(atom, t.TypedDictType)}
    nodes = (node for unit in solver.units for node in unit.nodes) if shown else ()
    for record, key, value in (each for node in nodes for each in _entries(node)):
        whole = t.get_proper_type(type_of(record))
        if isinstance(whole, t.TypedDictType) and whole.fallback.type in shown and isinstance(key, n.StrExpr):
            is_int = StaticType.of(type_of(value)).includes("builtins.int") or carries_int(value)
            if is_int and is_bare(whole.items.get(key.value)):
                yield value, f'an int becomes a float under the key "{key.value}"'


def _entries(node: n.Node) -> list[tuple[n.Expression, n.Expression | None, n.Expression]]:
    """Each dict that the node stores in, with the key and the value."""
    match node.analyzed if isinstance(node, n.CallExpr) else node:
        case n.DictExpr(items=items) if isinstance(node, n.Expression):
            return [(node, key, value) for key, value in items]
        case n.AssignmentStmt(lvalues=[n.IndexExpr() as target], rvalue=value):
            return [(target.base, target.index, value)]
    return []


def in_subclasses(solver: Solver) -> Found:
    """As of `class Speeds(list[float])`."""
    slots = solver.slots
    bases = ((info, base) for info in slots.classes for base in info.bases if holds_bare(base))
    classes = {info for info, base in bases if is_mutable(base) or base.type in slots.families[base.type]}
    for unit in solver.units if classes else ():
        for flow in solver.flows[unit]:
            if flow.value.node and flow.is_whole and _is_stored(solver.values, unit, flow, classes):
                yield flow.value.node, "an int becomes a float in a class whose base holds floats"


def _is_stored(values: Values, unit: Unit, flow: Flow, classes: set[n.TypeInfo]) -> bool:
    node, parent = flow.value.node, unit.parents.get(flow.value.node)
    if not node or not parent:
        return False
    made, real = values.made_type(node), values.slots.instance("float")
    if isinstance(parent, n.ReturnStmt):
        is_missing = unit.info in classes and unit.function is not None and unit.function.name == "__missing__"
        return is_missing and promotes(made, real)
    types = (values.type_of(each) for each in walk(parent) if isinstance(each, n.Expression))
    if classes.isdisjoint(info_of(atom) for each in types for atom in atoms(each)):
        return False
    if flow.is_only_read:
        # A generic function of the program's takes it as a type variable.
        return isinstance(parent, n.CallExpr) and values.is_own(parent) and promotes(made, real)
    return promotes(made, flow.target) and all(place.path or not place.slot for place in flow.places)
