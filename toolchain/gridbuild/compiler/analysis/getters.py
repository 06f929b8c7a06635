"""Finds the properties whose getters may change something. A read of one must keep its place among other code."""

from collections.abc import Mapping, Sequence

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import children, fullname, stores, walk

_PURE_BUILT_INS = frozenset(f"builtins.{name}" for name in ("len", "abs", "int", "min", "max"))
# These run no special method of an operand.
_PASSIVE = n.Block | n.ReturnStmt | n.AssignmentStmt | n.ExpressionStmt | n.MemberExpr | n.TupleExpr


def busy_getters(getters: Sequence[n.Decorator], types: Mapping[n.Expression, t.Type]) -> set[str]:
    """Their names. One that reads a busy one is busy too."""
    nodes = [(getter.name, walk(getter.func.body)) for getter in getters]
    busy = {name for name, inside in nodes if any(_may_change_things(node, types) for node in inside)}
    reads = [
        (name, {each.name for each in inside if isinstance(each, n.MemberExpr | n.SuperExpr)}) for name, inside in nodes
    ]
    while more := {name for name, read in reads if read & busy} - busy:
        busy |= more
    return busy


def _may_change_things(node: n.Node, types: Mapping[n.Expression, t.Type]) -> bool:
    if isinstance(node, n.GlobalDecl | n.NonlocalDecl) or not all(
        isinstance(each, n.NameExpr) for each in stores(node)
    ):
        return True
    operands = [each for each in children(node) if isinstance(each, n.Expression) and not isinstance(node, _PASSIVE)]
    if isinstance(node, n.CallExpr):
        name, operands = fullname(node.callee), node.args
        if not name.startswith("math.") and name not in _PURE_BUILT_INS:
            return True
    return not all(_is_plain(StaticType.of(types.get(each))) for each in operands)


def _is_plain(typ: StaticType) -> bool:
    """Whether operators on it run none of the program's code."""
    typ = typ.item if typ.is_array and all(info.module_name == "builtins" for info in typ.infos) else typ
    return typ.is_number or typ.is_a("builtins.str")
