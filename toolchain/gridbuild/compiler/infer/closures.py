"""Finds the variables that may have changed by the time that a closure reads them.

target = None
def aim(new): nonlocal target; target = new
def read(): return target       mypy would take it for None here, as it was when `read` was made
"""

from collections.abc import Iterator

from mypy import nodes as n

from gridbuild.compiler.infer.slots import Slots
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.typecheck.walk import STORING, fullname, only, stores, walk

Closure = n.FuncDef | n.LambdaExpr | n.GeneratorExpr
_LAZY = ("builtins.map", "builtins.filter", "builtins.zip", "builtins.enumerate", "builtins.iter")


def outdated_reads(unit: Unit, slots: Slots) -> Iterator[tuple[Closure, n.Var]]:
    """Of variables whose type is inferred. mypy's own types need no narrowing, and a written one is checked."""
    outermost = unit.function
    found: list[Closure] = only(unit.nodes, n.FuncDef, n.LambdaExpr, n.GeneratorExpr) if outermost else []
    closures = [each for each in found if each is not outermost and _may_last(unit, each)]
    if not closures:
        return
    targets = [each for node in only(unit.nodes, *STORING) for each in stores(node) if isinstance(each, n.NameExpr)]
    targets = [each for each in targets if each.kind == n.LDEF]
    shared = {name for each in only(unit.nodes, n.NonlocalDecl) for name in each.names}
    for closure in closures:
        inside = dict.fromkeys(each.node for each in only(walk(closure), n.NameExpr))
        changed = {each.node for each in targets if each.name in shared or each.line > (closure.end_line or 0)}
        for variable in (each for each in inside if each in changed and isinstance(each, n.Var)):
            if (slot := slots.variables.get(variable)) and slot.pinned is not None:
                yield closure, variable


def _may_last(unit: Unit, closure: Closure) -> bool:
    """Not a comprehension's own generator, nor what `sum` or `sorted` is given."""
    parent = unit.parents.get(closure)
    if isinstance(parent, n.CallExpr):
        return not fullname(parent.callee).startswith("builtins.") or fullname(parent.callee) in _LAZY
    return not isinstance(parent, n.ListComprehension | n.SetComprehension)
