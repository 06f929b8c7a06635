"""Flows that no call in sight makes: those between overrides, and those of what escapes to code that is not known.

mesh.userData["f"] = on_hit ->    on_hit may be given anything
loop.on_step(update)        ->    update is given what `on_step` declares
"""

from collections.abc import Collection, Iterator

from mypy import nodes as n
from mypy import types as t
from mypy.operators import inplace_operator_methods, op_methods, reverse_op_methods

from gridbuild.compiler.infer.flow import Flow, into
from gridbuild.compiler.infer.groups import Group
from gridbuild.compiler.infer.lattice import ANY, atoms
from gridbuild.compiler.infer.slots import Function, Slot
from gridbuild.compiler.infer.values import Value, Values
from gridbuild.compiler.typecheck.static_type import StaticType

_SYMBOLS = ("+", "-", "*", "/", "//", "%", "**", "@", "&", "|", "^", "<<", ">>")
# Operators call these in plain sight. The runtime may call any other special method with anything.
ARITHMETIC = frozenset(
    (*(op_methods[op] for op in _SYMBOLS), *(reverse_op_methods[op_methods[op]] for op in _SYMBOLS))
) | frozenset(inplace_operator_methods)
# And so do subscripts, nearly always (subscripts.py).
ITEM_METHODS = ("__getitem__", "__setitem__", "__delitem__", "__contains__")
# These take what exposure.py finds.
ORDERINGS = ("__lt__", "__le__", "__gt__", "__ge__")
UNSEEN_METHODS = (*ORDERINGS, "__call__")
_PLAIN_BASES = ("builtins.object", "typing.Generic", "abc.ABC")
# `copy` hands on what these give, with no type.
_OF_STATE = ("__getstate__", "__getnewargs__", "__reduce__", "__reduce_ex__")
_GIVEN_ANYTHING = ("__eq__", "__ne__")
# Anything may be looked for in a container, so the annotation of this one gives way.
SEARCH = "__contains__"


def escape(values: Values, function: Function, expected: t.Type = ANY) -> Iterator[Flow]:
    """The function is handed to code that calls it as `expected` says."""
    signature = next((atom for atom in atoms(expected) if isinstance(atom, t.CallableType)), None)
    is_plain = signature is not None and all(kind == n.ARG_POS for kind in signature.arg_kinds)
    pairs = zip(function.parameters, function.node.arguments, strict=False)
    for at, (slot, argument) in enumerate((slot, argument) for slot, argument in pairs if slot):
        given = signature.arg_types[at:] if signature and is_plain else [ANY]
        for each in given if argument.kind.is_star() else given[:1]:
            yield into(values.slots, Value(each), slot, is_forced=function.node.name == SEARCH)
    for slot in filter(None, (function.result, function.yielded)):
        yield Flow(values.in_slot(slot), signature.ret_type if signature and slot is function.result else ANY)


def shared(values: Values, function: Function, group: Group, bound: int) -> Iterator[Flow]:
    """Flows both ways give the function the very types of its group, so that no call needs to convert a value.

    A `partial` has filled the first `bound` parameters.
    """
    own = [slot for slot in function.parameters if slot][bound:]
    results = [] if function.node.name == "__init__" else [(function.result, group.result)]
    results += [(function.yielded, group.yielded)] if function.yielded and group.yielded else []
    for pair in (*zip(own, group.parameters, strict=False), *results):
        yield from (into(values.slots, values.in_slot(source), target) for source, target in (pair, pair[::-1]))


def escape_group(values: Values, group: Group, expected: t.Type) -> Iterator[Flow]:
    """One of its functions is handed to code that calls it as `expected` says."""
    signature = next((atom for atom in atoms(expected) if isinstance(atom, t.CallableType)), None)
    if signature and signature.arg_kinds == group.signature.arg_kinds:
        yield from (
            into(values.slots, Value(each), slot)
            for each, slot in zip(signature.arg_types, group.parameters, strict=True)
        )
        yield Flow(values.in_slot(group.result), ANY if group.yielded else signature.ret_type)
        yield from [Flow(values.in_slot(group.yielded))] if group.yielded else ()
    else:
        yield Flow(Value(group.type))


def escape_member(values: Values, member: n.SymbolNode, *, storing: Value | None = None) -> Iterator[Flow]:
    """The member is read, or written, by code that does not know its type."""
    if slot := values.slot(member, storing=storing is not None):
        yield into(values.slots, storing, slot) if storing else Flow(values.in_slot(slot))
    elif function := values.function(member):
        yield from escape(values, function)
        if storing:
            # What takes the function's place may give anything.
            function.yielded = None
            yield into(values.slots, Value(ANY), function.result)


def escape_class(values: Values, info: n.TypeInfo) -> Iterator[Flow]:
    if function := values.method(info, "__init__"):
        yield from escape(values, function)
    else:
        yield from (into(values.slots, Value(ANY), slot) for slot in values.fields(info).values())


def escape_operators(values: Values, names: Collection[str] = ARITHMETIC) -> Iterator[Flow]:
    for member in (member for name in sorted(names) for member in values.named(name)):
        yield from escape_member(values, member)


def class_flows(values: Values, info: n.TypeInfo) -> Iterator[Flow]:
    """A member stands in for those of its name further along the method order."""
    own = [base for base in info.mro if base in values.slots.families[base]]
    if any(base not in own and base.fullname not in _PLAIN_BASES for base in info.mro):
        # A library's methods may use these on `self`.
        for symbol in filter(None, map(info.get, (*ITEM_METHODS, *UNSEEN_METHODS))):
            yield from _from_outside(values, symbol.node, "", is_inherited=True) if symbol.node else ()
    # With one base, the base's own flows cover what the class inherits.
    for name in dict.fromkeys(name for base in (own if len(info.bases) > 1 else [info]) for name in base.names):
        first, *hidden = [base.names[name].node for base in info.mro if name in base.names]
        if first and name not in ("__init__", "__post_init__"):
            is_inherited = any(_is_outside(values, at) for at in hidden)
            yield from _from_outside(values, first, name, is_inherited=is_inherited)
            for other in filter(None, hidden[: None if len(info.bases) > 1 else 1]):
                yield from overriding(values, first, other)
        elif first and name == "__post_init__":
            yield from escape_member(values, first)


def is_unannotated(function: Function) -> bool:
    return all(slot.written is None for slot in function.slots)


def _is_outside(values: Values, member: n.SymbolNode | None) -> bool:
    member = member.func if isinstance(member, n.Decorator) else member
    return isinstance(member, n.FuncBase | n.Var) and member.info not in values.slots.families[member.info]


def _from_outside(values: Values, member: n.SymbolNode, name: str, *, is_inherited: bool) -> Iterator[Flow]:
    is_special = name.startswith("__") and name.endswith("__") and name not in ARITHMETIC
    function = values.function(member)
    if function and name in (*ITEM_METHODS, *UNSEEN_METHODS) and is_unannotated(function):
        is_special = False
        yield from [Flow(values.in_slot(function.yielded or function.result))] if name == "__call__" else ()
    if function and name in _OF_STATE:
        yield into(values.slots, Value(ANY), function.result, is_forced=True)
    if function and (is_special or is_inherited):
        for slot in filter(None, function.parameters):
            if slot.written is None or name in _GIVEN_ANYTHING or (name == SEARCH and is_inherited):
                yield into(values.slots, Value(ANY), slot, is_forced=True)
        # floats/ follows the numbers that a loop gets.
        gives_numbers = name == "__iter__" and function.yielded and StaticType.of(function.yielded.held).is_number
        # Code that has lost the class of one instance learns nothing new from another, as `__neg__` gives.
        gives_own = not function.yielded and atoms(function.result.held) == [t.Instance(function.node.info, [])]
        if function.result.written is None and (is_inherited or not (gives_numbers or gives_own)):
            yield Flow(values.in_slot(function.yielded or function.result))


def overriding(values: Values, override: n.SymbolNode, base: n.SymbolNode) -> Iterator[Flow]:
    def link(source: Slot | None, target: Slot | None) -> Iterator[Flow]:
        # mypy has matched a generic base's types with its subclass's.
        if source and target and not any(t.has_type_vars(each.held) for each in (source, target)):
            yield into(values.slots, values.in_slot(source), target, is_forced=True)
        elif source and target and target.written is None:
            yield into(values.slots, Value(ANY), target)

    mine, theirs = values.function(override), values.function(base)
    if values.slot(override) and values.slot(base):
        yield from link(values.slot(override), values.slot(base))
        stored = values.slot(override, storing=True)
        if stored and stored.written is None:
            yield from link(values.slot(base, storing=True), stored)
    elif mine and theirs:
        yield from link(mine.yielded or mine.result, theirs.yielded if mine.yielded else theirs.result)
        if bool(mine.yielded) != bool(theirs.yielded) and theirs.result.written is None:
            theirs.yielded = None
            yield into(values.slots, Value(ANY), theirs.result)
        for at, (slot, argument) in enumerate(zip(mine.parameters, mine.node.arguments, strict=False)):
            for position, (source, other) in enumerate(zip(theirs.parameters, theirs.node.arguments, strict=False)):
                is_star = (argument.kind.is_star() and position >= at) or (other.kind.is_star() and at >= position)
                if position == at or is_star or argument.variable.name == other.variable.name:
                    yield from link(source, slot)
    elif not _is_outside(values, base):
        # One is wrapped by a decorator, or they are of two kinds.
        yield from escape_member(values, override)
        target = theirs.result if theirs else values.slot(base)
        if target and target.written is None:
            yield into(values.slots, Value(ANY), target)
