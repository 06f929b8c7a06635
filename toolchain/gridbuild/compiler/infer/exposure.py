"""The flows into `__call__`, `__lt__` and the other orderings, which the runtime and the library call out of sight.

An instance is compared only with what stands across an operator, or is kept in the same place. Once it is *exposed*,
by getting where its class is not known, those methods take anything.
"""

from collections.abc import Iterable, Iterator

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer import calls, escapes
from gridbuild.compiler.infer.flow import Flow, into
from gridbuild.compiler.infer.lattice import atoms, is_open, lined_up, nested, parts
from gridbuild.compiler.infer.slots import Function
from gridbuild.compiler.infer.values import Value, Values
from gridbuild.compiler.typecheck.static_type import StaticType, info_of
from gridbuild.compiler.typecheck.walk import fullname

# They compare the items of their first argument with one another, or look at none.
_SORTING = ("sorted", "min", "max", "sort", "heapify", "heappop")
_BLIND = ("len", "print", "isinstance", "bool", "str", "repr", "id", "list", "tuple", "iter", "enumerate", "reversed")


def exposure_flows(values: Values, flows: Iterable[Flow], nodes: Iterable[n.Node]) -> Iterator[Flow]:
    """`flows` are less those into a library function that only reads."""
    members = (member for name in escapes.UNSEEN_METHODS for member in values.named(name))
    if not any(function and escapes.is_unannotated(function) for function in map(values.function, members)):
        return
    for given, target in dict.fromkeys((flow.value.type, flow.target) for flow in flows):
        yield from _kept_as(values, given, target)
    for node in nodes:
        if isinstance(node, n.ComparisonExpr):
            for _, left, right in (each for each in node.pairwise() if each[0] in ("<", "<=", ">", ">=")):
                yield from _compared(values, values.type_of(left), values.type_of(right))
        elif isinstance(node, n.CallExpr):
            yield from _called(values, node)
        elif isinstance(node, n.Decorator | n.ClassDef):
            yield from (flow for each in node.decorators for flow in _exposed(values, values.type_of(each)))
        elif isinstance(node, n.MatchStmt):
            yield from _exposed(values, values.type_of(node.subject))
        if isinstance(node, n.Expression) and node in values.untyped:
            yield from _exposed(values, values.last_type(node))


def _methods(values: Values, found: Iterable[t.ProperType], names: Iterable[str]) -> list[Function]:
    infos = (info for atom in found if not is_open(atom) and (info := info_of(atom)))
    heirs = [heir for info in infos for heir in values.slots.families[info] if info in values.slots.families[info]]
    functions = (values.method(heir, name) for name in names for heir in heirs)
    return [each for each in dict.fromkeys(functions) if each and escapes.is_unannotated(each)]


def _exposed(values: Values, whole: t.Type) -> Iterator[Flow]:
    for function in _methods(values, nested(whole), escapes.UNSEEN_METHODS):
        yield from escapes.escape(values, function)


def _kept_as(values: Values, given: t.Type, target: t.Type) -> Iterator[Flow]:
    kept = set(_methods(values, nested(target), escapes.UNSEEN_METHODS))
    for function in _methods(values, nested(given), escapes.UNSEEN_METHODS):
        yield from escapes.escape(values, function) if function not in kept else ()
    for value, place in lined_up(given, target) if kept else ():
        if StaticType.of(place).has_any:
            yield from _exposed(values, value)
    for place in (target, *(part for atom in nested(target) for part in parts(atom))) if kept else ():
        yield from _given(values, place, place)


def _given(values: Values, receiver: t.Type, other: t.Type) -> Iterator[Flow]:
    for function in _methods(values, atoms(receiver), escapes.ORDERINGS):
        yield from (into(values.slots, Value(other), slot) for slot in function.parameters[1:2] if slot)


def _compared(values: Values, left: t.Type, right: t.Type) -> Iterator[Flow]:
    for one, other in ((left, right), (right, left)):
        yield from _given(values, one, other)
        # Tuples and lists compare their items.
        for part in (part for atom in atoms(one) for part in parts(atom)) if one != other else ():
            yield from _exposed(values, part)


def _called(values: Values, call: n.CallExpr) -> Iterator[Flow]:
    callee = call.callee
    for function in _methods(values, atoms(values.type_of(callee)), ["__call__"]):
        yield from calls.passed(values, call, function, skip=1)
    name = callee.name if isinstance(callee, n.NameExpr | n.MemberExpr) else ""
    if values.is_own(call) or fullname(callee).startswith("$") or name in (*_BLIND, *calls.CONTAINER_METHODS):
        return
    is_sorting = name in _SORTING and call.arg_kinds.count(n.ARG_POS) <= 1
    for argument, keyword in zip(call.args, call.arg_names, strict=True):
        if keyword or not (is_sorting or name in calls.PUSHES):
            yield from _exposed(values, values.type_of(argument))
