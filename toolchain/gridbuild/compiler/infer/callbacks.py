"""Finds how a generic function of the library calls the function that it is given, which mypy does not record.

map(fade, heights), with `heights: list[float]`    ->    as a Callable[[float], what `fade` returns]
"""

from mypy import nodes as n
from mypy import types as t
from mypy.constraints import SUPERTYPE_OF, infer_constraints
from mypy.erasetype import erase_typevars
from mypy.expandtype import expand_type

from gridbuild.compiler.infer.calls import arguments, forms_for
from gridbuild.compiler.infer.flow import Flow
from gridbuild.compiler.infer.lattice import ANY, atoms, union
from gridbuild.compiler.infer.values import Values
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname

# All that these give the function is the items of their other arguments.
_OVER_ITEMS = (
    *(f"builtins.{name}" for name in ("map", "filter", "min", "max", "sorted", "list.sort")),
    *(f"itertools.{name}" for name in ("groupby", "takewhile", "dropwhile")),
)


def passed_as(values: Values, call: n.CallExpr, function: n.Expression) -> t.Type:
    callees = atoms(values.type_of(call.callee))
    for form in forms_for(call, callees[0]) if len(callees) == 1 else ():
        flows = [flow for _, flow in arguments(values, call, form, 0)]
        formal = next((flow.target for flow in flows if flow.value.node is function), ANY)
        if wanted := next((atom for atom in atoms(formal) if isinstance(atom, t.CallableType)), None):
            names = {fullname(call.callee), *(each.fullname for each in values.members(call.callee).nodes)}
            given = t.get_proper_type(values.type_of(function))
            if names.isdisjoint(_OVER_ITEMS) or not isinstance(given, t.CallableType):
                return erase_typevars(formal)
            # A result is handed on with its type, or only compared or tested.
            is_kept = isinstance(wanted.ret_type, t.TypeVarType) or StaticType.of(given.ret_type).is_number
            solved = expand_type(wanted, _supplied([flow for flow in flows if flow.value.node is not function]))
            return erase_typevars(solved.copy_modified(ret_type=given.ret_type) if is_kept else solved)
    return ANY


def _supplied(flows: list[Flow]) -> dict[t.TypeVarId, t.Type]:
    """For each type variable, all that the arguments put in it. mypy's own join would hide an int among floats."""
    found: dict[t.TypeVarId, list[t.Type]] = {}
    for flow in flows:
        for each in infer_constraints(flow.target, flow.value.type, SUPERTYPE_OF):
            found.setdefault(each.type_var, []).extend(atoms(each.target))
    return {variable: union(types) for variable, types in found.items() if types}
