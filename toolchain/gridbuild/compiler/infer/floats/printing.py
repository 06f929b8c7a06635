"""Finds where an object may be turned into text, which shows whether the numbers in it are ints or floats."""

from collections.abc import Iterator, Sequence

from mypy import nodes as n

from gridbuild.compiler.infer.flow import Flow
from gridbuild.compiler.infer.lattice import is_open, nested
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Values
from gridbuild.compiler.typecheck.static_type import StaticType, info_of
from gridbuild.compiler.typecheck.walk import fullname, only, walk

_TEXT_METHODS = ("__repr__", "__str__", "__format__")
_BLIND = tuple(f"builtins.{name}" for name in ("hash", "bool", "callable"))
_ABOVE_KEY_ERROR = tuple(f"builtins.{name}" for name in ("KeyError", "LookupError", "Exception", "BaseException"))


def is_blind(flow: Flow, unit: Unit | None) -> bool:
    """Whether it goes to a built-in that gives the same for `2` and `2.0`, wherever in the value they are."""
    call = unit.parents.get(flow.value.node) if unit and flow.is_only_read else None
    if not isinstance(call, n.CallExpr):
        return False
    if fullname(call.callee) != "builtins.isinstance" or len(call.args) != 2:
        return fullname(call.callee) in _BLIND
    classes = [each.node for each in walk(call.args[1]) if isinstance(each, n.RefExpr)]
    names = {each.fullname for each in classes if isinstance(each, n.TypeInfo) and not each.is_abstract}
    is_plain = len(names) == len(classes) and not any(name.startswith("numbers.") for name in names)
    return is_plain and ("builtins.int" in names) == ("builtins.float" in names)


def may_print(flow: Flow, unit: Unit | None) -> bool:
    """Whether the value is read by the library, or gets where its class is not known."""
    call = unit.parents.get(flow.value.node) if unit and flow.is_only_read else None
    if isinstance(call, n.CallExpr) and fullname(call.callee) in ("builtins.isinstance", "builtins.sum"):
        return False
    return flow.is_only_read or any(
        is_open(atom) or ((info := info_of(atom)) and info.is_protocol and info.module_name != "typing")
        for atom in nested(flow.target)
    )


def text_methods(units: Sequence[Unit]) -> dict[Unit, n.TypeInfo]:
    """Each `__repr__` and the like that runs only when an instance of its class is printed, with that class."""
    found = {
        unit: unit.info
        for unit in units
        if isinstance(unit.definition, n.FuncDef) and unit.definition.name in _TEXT_METHODS
        if unit.info and not unit.info.has_base("builtins.BaseException")
    }
    for unit in units if found else ():
        uses = only(unit.nodes, n.NameExpr, n.MemberExpr, *([] if unit in found else [n.SuperExpr]))
        if any(getattr(each, "name", "") in _TEXT_METHODS for each in uses):
            return {}
    return found


def keys_in_errors(units: Sequence[Unit], values: Values) -> Iterator[n.Expression]:
    """A KeyError holds the key that was missing, for a handler that names the error to print."""
    tries = (each for unit in units for each in only(unit.nodes, n.TryStmt))
    caught = (kind for each in tries for kind, name in zip(each.types, each.vars, strict=True) if kind and name)
    if not any(fullname(node) in _ABOVE_KEY_ERROR for kind in caught for node in walk(kind)):
        return
    for node in (each for unit in units for each in only(unit.nodes, n.IndexExpr, n.CallExpr)):
        match node:
            case (
                n.IndexExpr(base=table, index=key)
                | n.CallExpr(callee=n.MemberExpr(name="pop" | "remove", expr=table), args=[key])
            ) if StaticType.of(values.type_of(table)).includes("builtins.dict", "builtins.set"):
                yield key
