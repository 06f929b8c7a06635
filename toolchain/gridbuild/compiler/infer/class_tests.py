"""Finds the branches that are for an argument of a class which no call gives. They would fill slots with `Any`.

    if isinstance(other, Vec):
        return Vec(self.x * other.x)        never runs, in a program that multiplies only by numbers
    return Vec(self.x * other)

They are compiled all the same, and what they store is then checked as it runs.
"""

from collections.abc import Iterator

from mypy import nodes as n

from gridbuild.compiler.infer.slots import Slots
from gridbuild.compiler.infer.units import Unit, can_fall_through
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname, leaves, stores

_BUILT_IN = frozenset(f"builtins.{name}" for name in ("int", "float", "str", "list", "tuple", "dict", "set"))


def never_run(slots: Slots, unit: Unit) -> Iterator[n.Node]:
    rebound = {each.node for node in unit.nodes for each in stores(node) if isinstance(each, n.NameExpr)}
    for node in (each for each in unit.nodes if isinstance(each, n.IfStmt)):
        test, block = node.expr[0], unit.parents[node]
        call = test.expr if isinstance(test, n.UnaryExpr) and test.op == "not" else test
        match call:
            case n.CallExpr(args=[n.NameExpr(node=n.Var(is_argument=True) as subject), classes]):
                slot = slots.variables.get(subject) if fullname(call.callee) == "builtins.isinstance" else None
                if not slot or slot.written is not None or subject in rebound:
                    continue
                outcomes = _outcomes(slots, StaticType.of(slots.told(slot)), classes)
                if outcomes == {call is not test}:
                    yield node.body[0]
                elif len(outcomes) == 1:
                    is_last = isinstance(block, n.Block) and not can_fall_through(node.body[0])
                    later = block.body[block.body.index(node) + 1 :] if is_last and isinstance(block, n.Block) else []
                    yield from filter(None, (node.else_body, *later))


def _outcomes(slots: Slots, subject: StaticType, classes: n.Expression) -> set[bool]:
    named = [each.node if isinstance(each, n.RefExpr) else None for each in leaves(classes)]
    tested = [each for each in named if isinstance(each, n.TypeInfo) and _is_known(slots, each)]
    if len(tested) < len(named) or len(subject.infos) < len(subject.atoms) or subject.is_open:
        return {False, True}
    # A `float` may hold an int.
    kinds = [*subject.infos, *([slots.instance("int").type] if subject.includes("builtins.float") else [])]
    if not all(_is_known(slots, each) for each in kinds):
        return {False, True}
    heirs = (heir for each in kinds for heir in (each, *slots.families[each]))
    return {any(base in heir.mro for base in tested) for heir in heirs}


def _is_known(slots: Slots, info: n.TypeInfo) -> bool:
    """Whether its subclasses are all the program's own, or make no difference here."""
    return info.fullname in _BUILT_IN or (info in slots.families[info] and not info.is_protocol)
