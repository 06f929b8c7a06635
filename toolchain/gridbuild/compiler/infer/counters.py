"""Lets a `Counter` hold weights. Its stub says that every count is an int, and has no type argument to widen.

So once any counter may be given something else, each `Counter` that the program makes is cast to `Any`.
"""

from collections.abc import Iterator

from mypy import nodes as n

from gridbuild.compiler.infer.lattice import is_class, is_open, nested
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Values
from gridbuild.compiler.typecheck.plugin.casts import Cast
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType
from gridbuild.compiler.typecheck.walk import fullname, stores
from gridbuild.support.diagnostics import Code, Diagnostic

_COUNTER = "collections.Counter"


def open_counters(solver: Solver) -> bool:
    """Tells whether any type has changed."""
    if not (makers := list(_makers(solver))):
        return False
    counts = (count for unit in solver.units for node in unit.nodes for count in _counts(solver.values, node))
    if all(count.is_int for count in counts) and not _escapes(solver):
        return False
    changed = {unit for unit, node in makers if solver.casts.cast(unit, node, Cast.ANY)}
    for unit in changed:
        unit.read()
    return bool(changed)


def misfit_counts(solver: Solver) -> Iterator[Diagnostic]:
    """mypy takes a mapping of floats for a list of keys, so it lets one into a counter that is annotated."""
    for unit in solver.units if any(_makers(solver)) else ():
        for call in (node for node in unit.nodes if isinstance(node, n.CallExpr)):
            if any(not count.is_open and not count.is_int for count in _counts(solver.values, call)):
                hint = "to keep weights in it, leave its annotation out, or use a `defaultdict(float)`"
                yield unit.source.at(call, Code.TYPE, "a `Counter` that is annotated holds only ints", hint)


def _makers(solver: Solver) -> Iterator[tuple[Unit, n.Expression]]:
    """Each `Counter` that is called, or handed to a call as in `defaultdict(Counter)`."""
    for unit in solver.units if any("Counter" in unit.source.text for unit in solver.units) else ():
        for call in (node for node in unit.nodes if isinstance(node, n.CallExpr)):
            if fullname(call.callee) != "builtins.isinstance":
                yield from ((unit, each) for each in (call.callee, *call.args) if _is_class(solver.values, each))


def _is_class(values: Values, node: n.Expression) -> bool:
    return any(info.fullname == _COUNTER for info in StaticType.of(values.type_of(node)).classes or ())


def _escapes(solver: Solver) -> bool:
    """Whether a counter gets to code that can store anything in it."""
    kept = (flow for flow in solver.all_flows() if not flow.is_only_read and any(map(is_open, nested(flow.target))))
    return any(is_class(atom, _COUNTER) for flow in kept for atom in nested(flow.value.type))


def _counts(values: Values, node: n.Node) -> Iterator[StaticType]:
    """The types of what this one node puts in a counter."""

    def typed(each: n.Expression) -> StaticType:
        return StaticType.of(values.type_of(each))

    def within(source: n.Expression) -> list[StaticType]:
        whole = typed(source)
        is_mapping = whole.includes("typing.Mapping")
        return [ANYTHING] if whole.has_any else [whole.value_at()] if is_mapping else []

    for target in stores(node) if not isinstance(node, n.DelStmt) else ():
        is_item = isinstance(target, n.IndexExpr) and typed(target.base).includes(_COUNTER)
        if isinstance(node, n.OperatorAssignmentStmt) and is_item:
            yield ANYTHING if node.op in ("/", "**") else typed(node.rvalue)
        elif isinstance(node, n.OperatorAssignmentStmt) and typed(target).includes(_COUNTER):
            yield from within(node.rvalue)
        elif is_item:
            yield typed(node.rvalue) if isinstance(node, n.AssignmentStmt) and target in node.lvalues else ANYTHING
    if isinstance(node, n.CallExpr):
        callee = node.callee
        method = callee.name if isinstance(callee, n.MemberExpr) and typed(callee.expr).includes(_COUNTER) else ""
        if method == "setdefault":
            yield from map(typed, node.args[1:])
        elif method in ("update", "subtract") or _is_class(values, callee):
            for argument, keyword in zip(node.args, node.arg_names, strict=True):
                yield from [typed(argument)] if keyword else within(argument)
