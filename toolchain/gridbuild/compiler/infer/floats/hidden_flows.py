"""Ways of numbers that change no type, and so are no flows to inference, but by which an int can get into a float.

def on(handler: Callable[[float], None]): handler(1)      to each function that is passed as such a handler
shape.area(), with `shape` a protocol                     to and from each class's `area`
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import zip_longest

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer.calls import arguments
from gridbuild.compiler.infer.escapes import ORDERINGS, UNSEEN_METHODS
from gridbuild.compiler.infer.flow import Flow, into
from gridbuild.compiler.infer.lattice import ANY, atoms, covers, may_be_heir, parts
from gridbuild.compiler.infer.promotions import holds_bare, is_bare
from gridbuild.compiler.infer.slots import Function, Slot
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.values import Place, Value, Values
from gridbuild.compiler.typecheck.static_type import StaticType, class_of
from gridbuild.compiler.typecheck.walk import only

# Few classes have these special methods, so what they give is taken to be seen.
_UNFOLLOWED = (
    *("__enter__", "__aenter__", "__next__", "__anext__", "__await__", "__reversed__"),
    *("__get__", "__getattr__", "__missing__", "__round__", "__divmod__", "__rdivmod__"),
)

# And these may be given an int.
_GIVEN_UNSEEN = (*UNSEEN_METHODS, "__set__", "__init_subclass__", "__divmod__", "__rdivmod__")

_SHOWING_SIGNS = ("atan2", "copysign", "format")


def hidden_flows(solver: Solver) -> Iterator[Flow]:
    values = solver.values
    # No edit of a body changes these.
    yield from _of_classes(values) if solver.units is solver.all_units else ()
    nodes = [node for unit in solver.units for node in only(unit.nodes, n.CallExpr, n.ComparisonExpr)]
    yield from (flow for node in only(nodes, n.ComparisonExpr) for flow in _compared(values, node))
    for node in (node for unit in solver.units for node in only(unit.nodes, n.MemberExpr)):
        if isinstance(t.get_proper_type(values.type_of(node.expr)), t.UnionType):
            yield from _shared(values, values.members(node).nodes)
    calls = only(nodes, n.CallExpr)
    yield from _of_generators(values, calls)
    # It takes a pass over all flows, and most programs never need it.
    passed_on = cache(lambda: _passed_on(solver))
    for call in calls:
        yield from _of_call(values, call, passed_on)
    of_values = [call for call in calls if called_as(values, call)]
    for function in passed_on() if of_values else ():
        yield from (flow for call in of_values for flow in _called(values, call, function))


def _of_call(values: Values, call: n.CallExpr, passed_on: Callable[[], list[Function]]) -> Iterator[Flow]:
    callee = call.callee
    if getattr(callee, "name", "") in _SHOWING_SIGNS:
        # `-0` is 0, where `-0.0` is not 0.0.
        yield from (Flow(values.of(each), is_only_read=True) for each in only(call.args, n.UnaryExpr))
    form = t.get_proper_type(values.type_of(callee))
    if (info := class_of(form)) and may_be_heir(form):
        symbols = (heir.get("__init__") for heir in values.slots.families[info])
        yield from _shared(values, [symbol.node for symbol in symbols if symbol])
    receiver = t.get_proper_type(values.type_of(callee.expr)) if isinstance(callee, n.MemberExpr) else None
    is_own = isinstance(receiver, t.Instance) and receiver.type in values.slots.families[receiver.type]
    if is_own and isinstance(form, t.CallableType) and holds_bare(receiver):
        # A `Signal[float]` may hand what it is given to any function that it holds.
        for flow in (flow for _, flow in arguments(values, call, form, 0) if is_bare(flow.target)):
            taking = (slot for each in passed_on() for slot in each.parameters if slot and is_bare(slot.held))
            yield from (into(values.slots, flow.value, slot) for slot in taking)


def _of_classes(values: Values) -> Iterator[Flow]:
    slots = values.slots
    for name in _UNFOLLOWED:
        yield from (Flow(values.in_slot(slot)) for slot in _results(values, name) if holds_bare(slots.told(slot)))
    for protocol in (info for info in slots.classes if info.is_protocol):
        fitting = [info for info in slots.classes if all(map(info.get, protocol.protocol_members))]
        for name in protocol.protocol_members:
            yield from _shared(values, [symbol.node for info in (protocol, *fitting) if (symbol := info.get(name))])
    # A class with a `__new__` hands the same numbers to that and to `__init__`.
    made = (heir for info in slots.holders.get("__new__", ()) for heir in slots.families[info])
    for heir in (heir for heir in made if values.method(heir, "__new__")):
        for function in filter(None, (values.method(heir, name) for name in ("__new__", "__init__"))):
            for slot in (slot for slot in function.parameters if slot and holds_bare(slots.told(slot))):
                yield from (into(slots, Value(ANY), slot), Flow(values.in_slot(slot)))
    for function in filter(None, (values.function(each) for name in _GIVEN_UNSEEN for each in _members(values, name))):
        yield from (into(slots, Value(slots.instance("int")), slot) for slot in function.parameters if slot)


def _shared(values: Values, members: Sequence[n.SymbolNode | None]) -> Iterator[Flow]:
    """One piece of code may reach any of these members, so they must hold their floats alike."""
    functions = {member: values.function(member) for member in members}
    rows = [[_given_by(values, member), *(own.parameters if own else ())] for member, own in functions.items()]
    for column in zip_longest(*rows):
        slots = list(filter(None, column))
        if hub := next((slot for slot in slots if holds_bare(slot.held)), None):
            for slot in (slot for slot in slots if slot is not hub):
                yield from (into(values.slots, values.in_slot(a), b) for a, b in ((slot, hub), (hub, slot)))


def _members(values: Values, name: str) -> list[n.SymbolNode | None]:
    return [info.names[name].node for info in values.slots.holders.get(name, ())]


def _given_by(values: Values, member: n.SymbolNode | None) -> Slot | None:
    if function := values.function(member):
        return function.yielded or function.result
    return values.slot(member) if member else None


def _results(values: Values, name: str) -> list[Slot]:
    return [slot for member in _members(values, name) if (slot := _given_by(values, member))]


def _compared(values: Values, node: n.ComparisonExpr) -> Iterator[Flow]:
    """A class's own `__eq__` or `__lt__` can look at the number that an instance is compared with."""
    for _, left, right in node.pairwise():
        for number, other in ((left, right), (right, left)):
            if is_bare(values.type_of(number)) and not StaticType.of(values.type_of(other)).is_number:
                members = (values.members_of(values.type_of(other), name).nodes for name in ("__eq__", *ORDERINGS))
                is_own = any(values.function(member) for each in members for member in each)
                yield from [Flow(values.of(number))] if is_own else ()


def _of_generators(values: Values, calls: list[n.CallExpr]) -> Iterator[Flow]:
    """What any generator is sent may reach each, and what one returns comes out of a StopIteration with no type."""
    sends = (call for call in calls if isinstance(call.callee, n.MemberExpr) and call.callee.name in ("send", "asend"))
    sent = [values.of(each) for call in sends for each in call.args]
    for slot in (each.result for each in values.slots.functions.values() if each.node.is_generator):
        for atom in atoms(slot.written) if slot.written else ():
            if any(map(holds_bare, parts(atom)[1:2])):
                yield from (Flow(value, parts(atom)[1], (Place(slot, ((atom, 1),)),)) for value in sent)
            if any(map(holds_bare, parts(atom)[2:])):
                yield Flow(values.in_slot(slot))


def called_as(values: Values, call: n.CallExpr) -> t.CallableType | None:
    """The type of a function that is called as a value, and takes a float."""
    declared = t.get_proper_type(values.type_of(call.callee))
    if not isinstance(declared, t.CallableType) or declared.name or declared.is_type_obj():
        return None
    return declared if any(map(is_bare, declared.arg_types)) else None


def _passed_on(solver: Solver) -> list[Function]:
    """The functions that are given their arguments by a type alone."""
    flows = (flow for flow in solver.all_flows() if not flow.value.node and not flow.value.places)
    given = {place.slot for flow in flows for place in flow.places}
    return [each for each in solver.slots.functions.values() if not given.isdisjoint(filter(None, each.parameters))]


def _called(values: Values, call: n.CallExpr, function: Function) -> Iterator[Flow]:
    declared, parameters = called_as(values, call), [slot for slot in function.parameters if slot]
    assert declared
    if len(parameters) >= len(call.args) and covers(declared.ret_type, function.result.held):
        for at, flow in arguments(values, call, declared, 0):
            yield from (into(values.slots, flow.value, slot) for slot in parameters[at:][:1] if is_bare(flow.target))
