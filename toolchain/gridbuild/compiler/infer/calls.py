"""The flows of a call: arguments into parameters, or into the container that a library method adds to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mypy import nodes as n
from mypy import types as t
from mypy.argmap import map_actuals_to_formals
from mypy.erasetype import erase_typevars

from gridbuild.compiler.infer import escapes
from gridbuild.compiler.infer.flow import Flow, into
from gridbuild.compiler.infer.lattice import ANY, atoms, covers, is_mutable, is_open, may_be_heir, nested, opened, parts
from gridbuild.compiler.infer.promotions import holds_bare
from gridbuild.compiler.infer.slots import Function, Slot
from gridbuild.compiler.infer.values import Value, Values
from gridbuild.compiler.source.imports import is_generated_binding
from gridbuild.compiler.typecheck.static_type import StaticType, class_of, info_of
from gridbuild.compiler.typecheck.walk import fullname

# For each argument, the part of the container that it must fit: an item or a key (0), or a mapping's value (1).
# What is only looked up counts too, since compiled code picks its comparison by that part's type.
_ADDS: dict[str, tuple[int | None, ...]] = {
    **dict.fromkeys(("append", "appendleft", "add", "put", "put_nowait"), (0,)),
    **dict.fromkeys(("remove", "discard", "count", "index", "get"), (0,)),
    "insert": (None, 0),
    "setdefault": (0, 1),
}
_ADDS_ALL = ("extend", "extendleft", "update", "symmetric_difference_update")
CONTAINER_METHODS = frozenset(_ADDS)
MUTATORS = frozenset((*_ADDS, *_ADDS_ALL)) - {"count", "index", "get", "remove", "discard"}
PUSHES = ("heappush", "heappushpop", "heapreplace", "insort", "insort_left", "insort_right")
# Their stubs take a list of `Any`, though they store nothing that it did not hold.
_REORDERING = ("random.shuffle", "random.Random.shuffle")
_BY_NAME = ("builtins.getattr", "builtins.setattr", "builtins.object.__setattr__")
_PRINTING = ("builtins.str", "builtins.repr", "builtins.type", "builtins.ascii", "builtins.format")
_SCALARS = ("builtins.int", "builtins.float", "builtins.str", "builtins.bool")
# The `hp` of "{0.hp}" or "{ship.hull.hp}".
_READ_BY_TEMPLATE = re.compile(r"\.([^\W\d]\w*)(?=[^{}]*\})")
_COMPUTING = ("builtins.sum", "builtins.pow", "builtins.divmod", "math.prod", "itertools.accumulate", "statistics.")


def call_flows(values: Values, call: n.CallExpr) -> Iterator[Flow]:
    if group := values.groups.get(call.callee):
        for formal, flow in arguments(values, call, group.signature, 0):
            yield _into(values, flow, group.parameters[formal])
        return
    members = values.members(call.callee)
    own = [function for member in members.nodes if (function := values.function(member))]
    own = [function for function in own if not function.node.is_property]
    is_unknown = isinstance(call.callee, n.MemberExpr) and members.is_dynamic
    for function in own:
        is_unbound = members.on_class or isinstance(call.callee, n.NameExpr)
        takes_self = function.parameters[:1] == [None] and (function.node.is_class or not is_unbound)
        flows = passed(values, call, function, skip=int(takes_self))
        yield from (replace(flow, is_from_any=True) for flow in flows) if is_unknown else flows
    callees = atoms(values.type_of(call.callee))
    classes = [(info, may_be_heir(atom)) for atom in callees if (info := class_of(atom))]
    made = [heir for info, is_any in classes for heir in values.slots.families[info] if is_any or heir is info]
    constructions = [list(_constructed(values, call, info)) for info in made]
    yield from (flow for flows in constructions for flow in flows)
    if members.is_dynamic:
        yield from (Flow(values.in_slot(slot)) for each in own for slot in (each.result, each.yielded) if slot)
    if members.is_dynamic or not (any(constructions) or (own and len(own) == len(members.nodes))):
        yield from _outside(values, call, members.nodes)


def member_flows(values: Values, enum: n.ClassDef) -> Iterator[Flow]:
    """Each member's value is spread over the parameters of the enum's `__init__`."""
    function = values.method(enum.info, "__init__")
    rows = [each.rvalue for each in enum.defs.body if isinstance(each, n.AssignmentStmt)]
    # The runtime hands them on as the tuple holds them, which for a float may not be as the parameter does.
    plain = [row for row in rows if isinstance(row, n.TupleExpr) and not holds_bare(values.type_of(row))]
    is_made = any(values.function(base.names["__new__"].node) for base in enum.info.mro if "__new__" in base.names)
    if not function or is_made or not len(plain) == len(rows) == len(enum.info.enum_members):
        yield from escapes.escape_class(values, enum.info)
        return
    for row in plain:
        yield from passed(values, n.CallExpr(row, [row], [n.ARG_STAR], [None]), function, skip=1)


def bound_flows(values: Values, call: n.CallExpr, function: Function) -> Iterator[Flow]:
    """The arguments of `partial(function, ...)`."""
    inner = n.CallExpr(call.args[0], call.args[1:], call.arg_kinds[1:], call.arg_names[1:])
    return passed(values, inner, function, skip=int(function.parameters[:1] == [None]))


def arguments(values: Values, call: n.CallExpr, signature: t.CallableType, skip: int) -> Iterator[tuple[int, Flow]]:
    """The flow of each argument, with the position of the parameter that it is for."""
    kinds, names = signature.arg_kinds[skip:], signature.arg_names[skip:]
    mapping = map_actuals_to_formals(
        call.arg_kinds, call.arg_names, kinds, names, lambda at: values.type_of(call.args[at])
    )
    taken: dict[int, int] = {}
    for formal, actuals in enumerate(mapping, start=skip):
        for at in actuals:
            value, kind = values.of(call.args[at]), call.arg_kinds[at]
            if kind.is_star():
                taken[at] = taken.get(at, -1) + 1
                is_fixed = isinstance(t.get_proper_type(value.type), t.TupleType)
                value = values.part(value, taken[at] if is_fixed else None, of_mapping=int(kind == n.ARG_STAR2))
            yield formal, Flow(value, signature.arg_types[formal], is_whole=not kind.is_star())


def passed(values: Values, call: n.CallExpr, function: Function, *, skip: int) -> Iterator[Flow]:
    for formal, flow in arguments(values, call, function.signature, skip):
        if slot := function.parameters[formal]:
            yield _into(values, flow, slot)
        elif function.has_free_self:
            yield flow


def _into(values: Values, flow: Flow, slot: Slot) -> Flow:
    # A generic function gives back what it was given, whose type mypy follows.
    is_generic = slot.pinned is None and t.has_type_vars(slot.held)
    if is_generic:
        return replace(flow, target=erase_typevars(slot.held), is_only_read=True)
    return into(values.slots, flow.value, slot, is_whole=flow.is_whole)


def _constructed(values: Values, call: n.CallExpr, info: n.TypeInfo) -> Iterator[Flow]:
    symbol = info.get("__new__" if info.is_named_tuple else "__init__")
    node = symbol.node.func if symbol and isinstance(symbol.node, n.Decorator) else symbol and symbol.node
    if symbol and (function := values.function(symbol.node)):
        yield from passed(values, call, function, skip=1)
    elif symbol and symbol.plugin_generated and isinstance(node, n.FuncDef) and isinstance(node.type, t.CallableType):
        yield from _fields(values, call, info, node.type)


def _fields(values: Values, call: n.CallExpr, info: n.TypeInfo, signature: t.CallableType) -> Iterator[Flow]:
    for formal, flow in arguments(values, call, signature, 1):
        field = info.get(signature.arg_names[formal] or "")
        slot = values.slot(field.node) if field and field.node else None
        yield _into(values, flow, slot) if slot else flow


def _outside(values: Values, call: n.CallExpr, members: Sequence[n.SymbolNode]) -> Iterator[Flow]:
    """A call of a library's function, or of a value."""
    callee, name = call.callee, fullname(call.callee)
    if isinstance(callee, n.MemberExpr) and not callee.node and (added := list(_added(values, call, callee))):
        yield from added
        return
    if (
        name.rpartition(".")[2] in PUSHES
        and name.startswith(("_heapq", "heapq", "_bisect", "bisect"))
        and len(call.args) > 1
    ):
        yield add_to(values, values.of(call.args[0]), 0, values.of(call.args[1]), is_whole=True)
        return
    if any(member.fullname in _REORDERING for member in members):
        return
    if name in _BY_NAME or (isinstance(callee, n.MemberExpr) and callee.name == "__setattr__"):
        yield from _by_name(values, call)
        return
    result = values.type_of(call)
    if name in ("dataclasses.replace", "copy.replace") or (
        isinstance(callee, n.MemberExpr) and callee.name == "_replace"
    ):
        yield from _replaced(values, call)
    if name in ("dataclasses.asdict", "dataclasses.astuple"):
        yield from (Flow(values.of(each), is_only_read=True) for each in call.args[:1])
    if isinstance(callee, n.MemberExpr) and callee.name == "_asdict":
        yield Flow(values.of(callee.expr), is_only_read=True)
    if isinstance(callee, n.MemberExpr) and isinstance(callee.expr, n.StrExpr) and callee.name == "format":
        for attribute in map(n.StrExpr, _READ_BY_TEMPLATE.findall(callee.expr.value)):
            yield from by_name(values, ANY, attribute, None)
    if name == "builtins.sum" and not StaticType.of(result).is_open and call.arg_kinds == [n.ARG_POS] * 2:
        yield from _summed(values, call)
    elif name.startswith(_COMPUTING) and not StaticType.of(result).is_number:
        yield from escapes.escape_operators(values)
    is_library = bool(members) and not any(isinstance(member, n.Var) for member in members)
    is_script = is_library and all(is_foreign(member) for member in members)
    if is_script and all(_is_at_home_in_script(values.type_of(each)) for each in call.args):
        return
    keeps = not is_library or _may_keep(values, call, members)
    if any(_is_named_function(values, *pair) for pair in zip(call.args, call.arg_names, strict=True)):
        # As in `map(str, row)`, which shows the items.
        receiver = [callee.expr] if isinstance(callee, n.MemberExpr) and callee.name == "sort" else []
        yield from (Flow(values.of(each), is_only_read=True) for each in (*receiver, *call.args))
    for atom in atoms(values.type_of(callee)):
        signature = next(iter(forms_for(call, atom)), None)
        flows = arguments(values, call, signature, 0) if signature else ()
        for flow in [flow for _, flow in flows] if signature else [Flow(values.of(each)) for each in call.args]:
            is_generic = t.has_type_vars(flow.target)
            target = erase_typevars(flow.target)
            is_shared = not is_generic and any(map(is_mutable, atoms(target))) and not _is_protocol(target)
            is_told = any(map(is_open, atoms(flow.target))) and not is_script
            if (keeps and not is_script and not _is_protocol(target)) or is_shared or not signature:
                yield replace(flow, target=target if signature else ANY)
            elif is_told:
                yield replace(flow, is_only_read=True)
            yield from _methods_of_protocol(values, flow.target)
    if isinstance(callee, n.MemberExpr) and not callee.node:
        yield from _misfits(values, call, callee)


def _summed(values: Values, call: n.CallExpr) -> Iterator[Flow]:
    """`sum(forces, Vec())` adds each item to the start, or to what an earlier addition gave."""
    item, start = values.part(values.of(call.args[0]), None), values.of(call.args[1])
    adders = [at for each in ("__add__", "__radd__") for at in map(values.function, values.named(each)) if at]
    totals = [start, *(values.in_slot(each.result) for each in adders)]
    for function in adders if not StaticType.of(values.type_of(call)).is_number else ():
        for slot in filter(None, function.parameters[1:2]):
            given = [item] if function.node.name == "__add__" else totals
            yield from (into(values.slots, each, slot) for each in given)


def _may_keep(values: Values, call: n.CallExpr, members: Sequence[n.SymbolNode]) -> bool:
    """Whether what a library is given can come out again untyped, as from a `partial` or a `SimpleNamespace`."""
    classes = [member for member in members if isinstance(member, n.TypeInfo)]
    if any(info.module_name != "builtins" or info.has_base("builtins.BaseException") for info in classes):
        return True
    is_sent = isinstance(call.callee, n.MemberExpr) and call.callee.name in ("send", "asend", "_make", "_replace")
    return is_sent or any(map(is_open, nested(values.type_of(call))))


def _is_named_function(values: Values, argument: n.Expression, keyword: str | None) -> bool:
    is_callable = any(isinstance(atom, t.FunctionLike) for atom in atoms(values.type_of(argument)))
    return (
        is_callable and (keyword != "key" or fullname(argument) in _PRINTING) and not isinstance(argument, n.LambdaExpr)
    )


def _replaced(values: Values, call: n.CallExpr) -> Iterator[Flow]:
    for info in StaticType.of(values.type_of(call)).infos:
        for argument, keyword in zip(call.args, call.arg_names, strict=True):
            if slot := values.fields(info).get(keyword or ""):
                yield into(values.slots, values.of(argument), slot, is_whole=True)


def _is_protocol(formal: t.Type) -> bool:
    """Other than those of `typing`, which the containers have as bases."""
    infos = StaticType.of(formal).infos
    return any(info.is_protocol and (info.module_name != "typing" or not info.type_vars) for info in infos)


def is_foreign(member: n.SymbolNode) -> bool:
    """JavaScript gets copies, and has one kind of number."""
    return is_generated_binding(member.fullname)


def _is_at_home_in_script(whole: t.Type) -> bool:
    """A number, a text or one of JavaScript's own objects has nothing that it could call or fill."""
    if not isinstance(whole, t.Instance) or whole.args:
        return False
    return whole.type.fullname in _SCALARS or (is_foreign(whole.type) and not whole.type.is_protocol)


def forms_for(call: n.CallExpr, callee: t.ProperType) -> list[t.CallableType]:
    """mypy does not say which overload it chose. Those that take this many arguments are near enough."""
    forms = callee.items if isinstance(callee, t.FunctionLike) else []
    count = call.arg_kinds.count(n.ARG_POS)
    given = len(call.args) - call.arg_names.count("key")
    fitting = [each for each in forms if each.min_args <= given and count <= each.max_possible_positional_args()]
    return fitting or forms[-1:]


def _methods_of_protocol(values: Values, formal: t.Type) -> Iterator[Flow]:
    for info in StaticType.of(formal).infos:
        for name in info.protocol_members if info.is_protocol else ():
            for member in values.named(name) if not name.endswith("__") else ():
                yield from escapes.escape_member(values, member)


def add_to(values: Values, container: Value, part: int, value: Value, *, is_whole: bool = False) -> Flow:
    place = values.part(container, None, of_mapping=part)
    return Flow(value, place.type, place.places, is_whole)


def add_all(values: Values, container: Value, source: Value) -> Iterator[Flow]:
    made = replace(source, type=values.made_type(source.node)) if source.node else source
    if not StaticType.of(container.type).includes("builtins.dict") or StaticType.of(container.type).includes(_COUNTER):
        yield add_to(values, container, 0, values.part(made, None))
    elif StaticType.of(made.type).is_a("typing.Mapping"):
        yield from (add_to(values, container, at, values.part(made, None, of_mapping=at)) for at in (0, 1))
    else:
        yield from (add_to(values, container, at, values.part(values.part(made, None), at)) for at in (0, 1))


_COUNTER = "collections.Counter"


def is_container(whole: t.Type) -> bool:
    """Whether it is one of the library's mutable containers, or None."""
    found = [atom for atom in atoms(whole) if not isinstance(atom, t.NoneType)]
    return any(is_mutable(atom) and (info := info_of(atom)) and "." not in info.module_name for atom in found)


def _added(values: Values, call: n.CallExpr, callee: n.MemberExpr) -> Iterator[Flow]:
    if not is_container(values.type_of(callee.expr)) or any(kind.is_star() for kind in call.arg_kinds):
        return
    container = values.of(callee.expr)
    is_mapping = StaticType.of(container.type).includes("builtins.dict")
    wanted = (0,) if callee.name == "pop" and is_mapping else _ADDS.get(callee.name, ())
    for part, argument in zip(wanted, call.args, strict=False):
        if part is not None:
            yield add_to(values, container, part, values.of(argument), is_whole=True)
    if is_mapping and callee.name == "get" and len(call.args) == 2:
        # `counts[key] = counts.get(key, 0) + 1` has nothing else to start from.
        default = add_to(values, container, 1, values.of(call.args[1]), is_whole=True)
        is_unknown = StaticType.of(default.target).has_any
        yield from (
            [replace(default, is_guess=True)] if is_unknown and StaticType.of(default.value.type).is_number else ()
        )
    for argument, keyword in zip(call.args if callee.name in _ADDS_ALL else (), call.arg_names, strict=False):
        if keyword:
            yield add_to(values, container, 0, Value(values.slots.instance("str")))
            yield add_to(values, container, 1, values.of(argument), is_whole=True)
        else:
            yield from add_all(values, container, values.of(argument))


def _misfits(values: Values, call: n.CallExpr, callee: n.MemberExpr) -> Iterator[Flow]:
    """Any other method of a generic class may keep what it is given."""
    receiver, signature = values.of(callee.expr), t.get_proper_type(values.type_of(callee))
    generic = [atom for atom in atoms(receiver.type) if is_mutable(atom)]
    if generic and isinstance(signature, t.CallableType):
        for _, flow in arguments(values, call, signature, 0):
            if any(flow.target in parts(atom) for atom in generic) and not covers(flow.target, flow.value.type):
                yield from (Flow(receiver, opened(atom)) for atom in generic)


def _by_name(values: Values, call: n.CallExpr) -> Iterator[Flow]:
    """`getattr` and `setattr`. A computed name may be any of the receiver's."""
    if not call.args:
        return
    receiver, name = values.type_of(call.args[0]), call.args[1] if len(call.args) > 1 else None
    is_store = len(call.args) == 3 and "getattr" not in fullname(call.callee)
    yield from by_name(values, receiver, name, values.of(call.args[2]) if is_store else None)
    yield from (Flow(values.of(each)) for each in call.args[2:])
    if is_container(receiver):
        # What is found may be a method that fills it.
        yield Flow(values.of(call.args[0]))


def by_name(values: Values, receiver: t.Type, name: n.Expression | None, stored: Value | None) -> Iterator[Flow]:
    values.slots.sought.add(name.value if isinstance(name, n.StrExpr) else "")
    typ = StaticType.of(receiver)
    named = values.slots.classes if typ.is_open else typ.classes or typ.infos
    bases = dict.fromkeys(base for info in named for heir in values.slots.families[info] for base in heir.mro)
    for base in (base for base in bases if base in values.slots.families[base]):
        for each in [name.value] if isinstance(name, n.StrExpr) else list(base.names):
            member = base.names[each].node if each in base.names else None
            if member and stored and may_replace(values, member, stored, is_named=isinstance(name, n.StrExpr)):
                yield from escapes.escape_member(values, member, storing=stored)
            elif member and not each.endswith("__") and (stored is None or values.slot(member, storing=True)):
                if not (typ.is_open and stored and _is_unlikely(values, member, stored)):
                    yield from escapes.escape_member(values, member, storing=stored)
                elif values.slots.is_spelled(each):
                    yield from escapes.escape_member(values, member, storing=Value(ANY))


def may_replace(values: Values, member: n.SymbolNode, stored: Value, *, is_named: bool = True) -> bool:
    """Whether it is a function that the value may take the place of. Under a computed name, `Any` is taken for data."""
    function = values.function(member)
    if not function or function.node.is_property or function.node.name == "__init__":
        return False
    typ = StaticType.of(stored.type)
    is_callable = any(isinstance(atom, t.FunctionLike) for atom in typ.atoms)
    is_callable = is_callable or any(info in values.group_types or info.get("__call__") for info in typ.infos)
    return is_callable or (is_named and typ.has_any)


def _is_unlikely(values: Values, member: n.SymbolNode, stored: Value) -> bool:
    """A tween sets numbers by name on anything. It reaches the place of an object only if some text names that."""
    slot = values.slot(member, storing=True)
    held = StaticType.of(slot.held if slot else None).without_none
    return (
        StaticType.of(stored.type).is_number
        and bool(held.atoms)
        and not held.includes("builtins.int", "builtins.float")
    )
