"""Calls: finds what is called, and passes the arguments in the way that it takes them."""

from dataclasses import replace

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.features import SIGNATURES
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls import patterns, reflection, specialize  # noqa: F401 (they register specializers)
from gridbuild.compiler.lower.calls.arguments import (
    TAKES_ANYTHING,
    Argument,
    Signature,
    as_stored,
    call_unknown,
    for_slots,
    keywords,
    lower_arguments,
    positional,
    settle,
)
from gridbuild.compiler.lower.calls.by_name import call_by_name, set_attribute
from gridbuild.compiler.lower.calls.constructors import construct, constructor_arguments, remade
from gridbuild.compiler.lower.calls.float_arguments import note_gathered_floats
from gridbuild.compiler.lower.calls.functions import STR_FORMAT, call_function, fitting, lower_primitive_call
from gridbuild.compiler.lower.calls.methods import specialized_method
from gridbuild.compiler.lower.calls.primitives import call_primitive, form_of, receiver_code
from gridbuild.compiler.lower.calls.specializers import SPECIALIZERS
from gridbuild.compiler.lower.classes.supers import find_super, linked_super
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attribute_lookup import (
    Member,
    candidate_primitives,
    candidate_tables,
    has_member,
)
from gridbuild.compiler.lower.expressions.attributes import (
    Access,
    access_of,
    is_spelled_alike,
    read_member,
)
from gridbuild.compiler.lower.expressions.formatting import fill_template, join_display
from gridbuild.compiler.lower.expressions.subscripts import looked_in
from gridbuild.compiler.lower.interop import convert, dynamic
from gridbuild.compiler.lower.interop.calls import foreign_arguments
from gridbuild.compiler.lower.interop.resources import note_resources
from gridbuild.compiler.lower.names.constants import global_place
from gridbuild.compiler.lower.names.resolve import (
    exported,
    find_scope,
    origin,
    real_mro,
    referent,
    standard_name,
    twin,
)
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.scope import Frame
from gridbuild.compiler.lower.statements.coroutines import warn_of_async_handlers
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values import special_methods
from gridbuild.compiler.lower.values.float_boxes import as_argument, boxed_data, represented
from gridbuild.compiler.lower.values.float_members import float_members
from gridbuild.compiler.lower.values.float_shapes import shape_code
from gridbuild.compiler.lower.values.loaded_records import is_loaded, unproven
from gridbuild.compiler.lower.values.type_checks import checked, coerce, doubted, forget_lambda_types, gives_any
from gridbuild.compiler.primitives import FUNCTIONS
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.float_types import holds_loose, is_bare, is_loose, result_of
from gridbuild.compiler.typecheck.plugin.casts import Cast, cast_of
from gridbuild.compiler.typecheck.plugin.float_results import is_total
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType
from gridbuild.compiler.typecheck.walk import fullname

_FOLDING = ("functools.reduce", "itertools.accumulate")
_ARITHMETIC = ("math.prod", *(f"builtins.{name}" for name in ("abs", "max", "min", "pow", "round", "sum")))
_FLOAT_PAIRS = ("builtins.divmod", "math.modf", "math.frexp")
_KEYED = ("builtins.min", "builtins.max", "builtins.sorted")


def lower_call(cx: Context, call: n.CallExpr) -> Value:
    try:
        value = doubted(cx, call, _call(cx, call))
    except Refusal as refusal:
        refusal.node = refusal.node or call
        raise
    value = _with_floats_as_typed(cx, call, value)
    if call.line != cx.line and not js.is_steady(value.code):
        value = value.with_code(js.AtLine(value.code, call.line))
    return replace(value, node=call)


def _with_floats_as_typed(cx: Context, call: n.CallExpr, result: Value) -> Value:
    """Where mypy has lost the result's type, or the runtime has made a tuple of floats."""
    name = standard_name(cx, call.callee)
    if name in _FLOAT_PAIRS and cx.features.boxed_items:
        return result.with_code(cx.run("boxedWithin", result.code, shape_code(cx, result.type)))
    found = referent(cx, call.callee) or (call.callee.node if isinstance(call.callee, n.NameExpr) else None)
    is_lost = not result.narrowed and (not result.type.atoms or result.type.has_any)
    if is_lost and isinstance(found, n.FuncDef) and found.type and not t.has_type_vars(found.type):
        declared = result_of(StaticType.of(found.type))
        return result.with_code(represented(cx, Value(result.code, declared), ANYTHING).code)
    return result


def _call(cx: Context, call: n.CallExpr) -> Value:
    callee = call.callee
    if cast := cast_of(call):
        return _inferred_cast(cx, call, cast)
    if isinstance(call.analyzed, n.CastExpr):
        given, typ = cx.value(call.analyzed.expr), StaticType.of(call.analyzed.type)
        return cx.typed(represented(cx, given.with_code(checked(cx, given.code, typ)), typ).code, call)
    if isinstance(call.analyzed, n.DictExpr):
        return cx.value(call.analyzed)
    if isinstance(call.analyzed, n.AssertTypeExpr):
        return cx.value(call.analyzed.expr)
    forget_lambda_types(cx, call)
    warn_of_async_handlers(cx, call)
    if referent(cx, callee) or isinstance(callee, n.NameExpr):
        cx.only_called.add(callee)
    name = standard_name(cx, callee)
    if name in _ARITHMETIC and cx.type_of(call).is_float and _has_loose_operand(cx, call, name):
        # mypy joins `int | float` into `float`, but the result is an int where the operands are.
        cx.types.replaced[call] = t.UnionType([*cx.builtin("int").atoms, *cx.builtin("float").atoms])
    if name in _KEYED and "key" in call.arg_names:
        cx.only_called.add(call.args[call.arg_names.index("key")])
    for step in call.args if name in _FOLDING else ():
        if isinstance(step, n.LambdaExpr) and step.arguments and gives_any(cx, step):
            # Its result comes back as its first argument.
            cx.types.widened[step.arguments[0].variable] = ANYTHING
    if name in SPECIALIZERS and (value := SPECIALIZERS[name](cx, call)):
        return value
    if value := call_by_name(cx, call):
        return value
    found = referent(cx, callee)
    if isinstance(found, n.TypeInfo):
        return cx.typed(construct(cx, found, call), call)
    if found and name:
        return _call_standard(cx, call, name, found)
    if isinstance(callee, n.SuperExpr):
        return cx.typed(_call_super(cx, call, callee), call)
    if isinstance(callee, n.MemberExpr) and not found:
        return _call_member(cx, call, callee)
    place = global_place(cx, callee) if found else None
    if place and origin(cx, place[0]) == "foreign":
        code = js.call(exported(cx, *place), *foreign_arguments(cx, call, found, lower_arguments(cx, call), skip=0))
        return _from_foreign(cx, call, code, place[0])
    function = cx.value(callee)
    if (info := _exact_class(cx, function)) and js.is_steady(function.code):
        return cx.typed(construct(cx, info, call), call)
    known = getattr(callee, "node", None) if _is_bound_once(cx, callee) else None
    return cx.typed(call_function(cx, function, known, lower_arguments(cx, call)), call)


def _has_loose_operand(cx: Context, call: n.CallExpr, name: str) -> bool:
    operands = map(cx.type_of, call.args[: 1 if name == "builtins.round" else call.arg_names.count(None)])
    return any(is_loose(typ) or is_loose(typ.item) for typ in operands)


def _inferred_cast(cx: Context, call: n.CallExpr, cast: Cast) -> Value:
    if cast == Cast.WITH_INTS and (is_total(call.args[0]) or _is_overloaded(cx, call.args[0])):
        cx.types.replaced[call.args[0]] = cx.types.get(call)
    if cast == Cast.HELD and isinstance(call.args[0], n.LambdaExpr):
        _give_result_of_group(cx, call.args[0], call.callee)
    value, claimed = cx.value(call.args[0]), cx.type_of(call)
    if cast in (Cast.HELD, Cast.CALLED):
        return Value(value.code, claimed)
    if cast == Cast.PRESENT and not claimed.has_any:
        # Like any narrowing that is in doubt, it is checked where the value is used.
        return replace(value, narrowed=claimed) if value.type.has_none else value
    return cx.typed(coerce(cx, value, claimed), call)


def _is_overloaded(cx: Context, node: n.Expression) -> bool:
    """Whether it calls a function of the program's whose implementation may give an int where an overload does not."""
    callee = node.callee if isinstance(node, n.CallExpr) else None
    found = [referent(cx, callee)] if callee else []
    if isinstance(callee, n.MemberExpr):
        receiver = cx.type_of(callee.expr)
        found += [symbol.node for info in receiver.classes or receiver.infos if (symbol := info.get(callee.name))]
    bodies = (each.impl for each in found if isinstance(each, n.OverloadedFuncDef) and each.impl)
    return any(not is_bare(result_of(StaticType.of(body.type))) for body in bodies)


def _give_result_of_group(cx: Context, function: n.LambdaExpr, cast: n.Expression) -> None:
    """mypy gives a lambda the result of its own body."""
    own, marker = cx.type_of(function).only, cx.type_of(cast).only
    if isinstance(own, t.CallableType) and isinstance(marker, t.CallableType):
        shared = t.get_proper_type(marker.arg_types[0])
        assert isinstance(shared, t.CallableType)
        cx.types.replaced[function] = own.copy_modified(ret_type=shared.ret_type)


def _exact_class(cx: Context, value: Value) -> n.TypeInfo | None:
    """The class of a `cls` that no subclass can stand in for."""
    classes = value.type.classes if value.type.only else None
    if not classes or origin(cx, classes[0].module_name) != "dialect" or classes[0].module_name != cx.module:
        return None
    return classes[0] if special_methods.has_no_subclass(cx, StaticType((t.Instance(classes[0], []),))) else None


def _is_bound_once(cx: Context, callee: n.Expression) -> bool:
    if isinstance(callee, n.NameExpr) and (scope := find_scope(cx, callee.name)):
        return isinstance(scope, Frame) and callee.name in scope.bound_once
    place = global_place(cx, callee)
    return place is not None and place not in cx.facts.rebound


def _from_foreign(cx: Context, call: n.CallExpr, code: Expr, module: str) -> Value:
    return cx.typed(code if cx.discarded is call else convert.inward(cx, code, cx.type_of(call), module), call)


def _call_standard(cx: Context, call: n.CallExpr, name: str, found: n.SymbolNode) -> Value:
    if primitives := FUNCTIONS.get(name):
        value = cx.typed(lower_primitive_call(cx, call, fitting(primitives, call), None), call)
        is_math = name.startswith("math.") and value.type.is_float and name != "math.prod"
        return replace(value, range=arithmetic.ANY_FLOAT) if is_math else value
    own = twin(cx, found.fullname)
    if isinstance(own, n.TypeInfo):
        return cx.typed(construct(cx, own, call), call)
    return cx.typed(call_function(cx, Value(cx.code(call.callee)), own, lower_arguments(cx, call)), call)


def _call_super(cx: Context, call: n.CallExpr, callee: n.SuperExpr) -> Expr:
    method = cx.current_method
    if callee.name == "__init__" and method and method.info and method.is_constructor:
        passed = constructor_arguments(cx, call, real_mro(cx, method.info)[1:], lower_arguments(cx, call))
        return js.call(js.name("super"), *passed) if method.has_base else js.NULL
    found = find_super(cx, callee) if callee.name not in ("__repr__", "__str__") else None
    if found and not found.member and not found.is_dynamic and callee.name in ("__init__", "__init_subclass__"):
        return js.NULL
    is_plain = set(call.arg_kinds) <= {n.ARG_POS} and callee.name != "__new__"
    if found and found.is_dynamic and is_plain and (linked := linked_super(cx, callee, found, len(call.args))):
        return js.method(*linked, *positional(cx, as_stored(cx, lower_arguments(cx, call))))
    if not found or not found.member or found.member.role != "method":
        return call_unknown(cx, Value(cx.code(callee), ANYTHING), lower_arguments(cx, call))
    prototype, instance, member = found.prototype, found.instance, found.member
    arguments = lower_arguments(cx, call)
    codes = _method_arguments(cx, call, member, arguments)
    if codes is None:
        return call_unknown(cx, cx.value(callee), arguments)
    if cx.scope is method and method.is_member:
        code = js.method(js.name("super"), member.name, *codes)
    else:
        code = js.method(js.attr(prototype, member.name), "call", instance, *codes)
    return (
        _from_foreign(cx, call, code, member.holder.module_name).code if member.is_foreign and member.holder else code
    )


def _method_arguments(cx: Context, call: n.CallExpr, member: Member, arguments: list[Argument]) -> list[Expr] | None:
    """None where the keywords can be placed only at run time."""
    if member.is_foreign:
        return foreign_arguments(cx, call, member.node, arguments, skip=0 if member.is_static else 1)
    if member.name == "_replace" and not member.node:
        return [keywords(cx, arguments)]
    if member.holder and member.function and member.holder in cx.facts.subclasses:
        arguments = _for_overrides(cx, member, arguments)
    has_keywords = any(each.name or each.stars == 2 for each in arguments)
    if member.holder and member.holder.fullname == "builtins.dict":
        return for_slots(cx, TAKES_ANYTHING, arguments)
    if member.signature and member.function:
        note_resources(cx, member.function, member.signature, arguments)
        return for_slots(cx, member.signature, arguments)
    return None if has_keywords else positional(cx, arguments)


def _for_overrides(cx: Context, member: Member, arguments: list[Argument]) -> list[Argument]:
    """An override may take as `object` what its base takes as a float."""
    assert member.holder and member.function
    owner, name = StaticType((t.Instance(member.holder, []),)), member.function.name
    names = [each.name for each in member.signature.parameters] if member.signature else []
    places = [names.index(each.name) if each.name and each.name in names else at for at, each in enumerate(arguments)]
    return [
        each if each.stars else replace(each, value=as_argument(cx, each.value, owner, name, position=at))
        for each, at in zip(arguments, places, strict=True)
    ]


def _is_overridden_otherwise(cx: Context, access: Access, arguments: list[Argument]) -> bool:
    """Whether the method of some subclass would take these arguments in other places, or not at all."""
    signature = access.member.signature
    if not signature or access.member.is_foreign:
        return False
    has_keywords = any(each.name or each.stars == 2 for each in arguments)
    infos = [access.on_class] if access.on_class else access.receiver.type.infos
    holders = {heir.get_containing_type_info(access.name) for info in infos for heir in cx.facts.family(info)}
    nodes = [each.names[access.name].node for each in holders if each and each.module_name in cx.facts.trees]
    others = [replace(access.member, node=node).signature for node in nodes if node is not access.member.node]

    def places(each: Signature) -> list[list[Argument]] | None:
        slots = each.bind(arguments)
        return slots and slots[: max((at + 1 for at, slot in enumerate(slots) if slot), default=0)]

    if not has_keywords:
        return signature.bind(arguments) is not None and any(each and each.bind(arguments) is None for each in others)
    return any(
        each != signature
        and (not each or each.is_open or signature.is_open or not places(each) or places(each) != places(signature))
        for each in others
    )


def _call_member(cx: Context, call: n.CallExpr, callee: n.MemberExpr) -> Value:
    if isinstance(callee.expr, n.StrExpr):
        if callee.name == "join" and not callee.expr.value and (joined := join_display(cx, call)):
            return joined
        if callee.name == "format":
            arguments = lower_arguments(cx, call)
            code = fill_template(cx, callee.expr.value, arguments)
            return Value(code or call_primitive(cx, STR_FORMAT, cx.code(callee.expr), arguments), cx.builtin("str"))
    if callee.name == "__setattr__" and fullname(callee.expr) == "builtins.object":
        return set_attribute(cx, call, runs_setters=False)
    access = access_of(cx, callee)
    if callee.name == "get":
        access.receiver = looked_in(cx, access.receiver)
    if callee.name == "_asdict" and access.receiver.type.fixed_items:
        made = _call_accessed(cx, call, callee, access)
        return made.with_code(boxed_data(cx, made.code, access.receiver.type, callee.name))
    reads_any_key = callee.name in ("values", "items", "get") and not (
        call.args and isinstance(call.args[0], n.StrExpr)
    )
    if reads_any_key and isinstance(access.receiver.type.only, t.TypedDictType) and holds_loose(cx.type_of(call)):
        access.receiver = represented(cx, access.receiver, ANYTHING)
    if callee.name in ("get", "pop", "setdefault") and is_loaded(cx, access.receiver.type):
        return unproven(cx, _call_accessed(cx, call, callee, access))
    floats = float_members(cx, access.receiver.type, callee.name, cx.type_of(call), is_call=True)
    if not floats or cx.discarded is call:
        return _call_accessed(cx, call, callee, access)
    setup: list[Expr] = []
    access = access.held(cx, setup)
    result = _call_accessed(cx, call, callee, access)
    code = cx.run("boxedMember", result.code, access.receiver.code, js.const(callee.name), floats)
    return result.with_code(js.after(setup, code))


def _call_accessed(cx: Context, call: n.CallExpr, callee: n.MemberExpr, access: Access) -> Value:
    member, receiver = access.member, access.receiver
    if member.role == "class":
        assert isinstance(member.node, n.TypeInfo)
        return cx.typed(construct(cx, member.node, call), call)
    if member.primitive:
        note_gathered_floats(cx, call, [callee.expr, *call.args])
    if member.primitive and not member.primitive[1].attribute and receiver.code is not js.NULL:
        code = None if access.on_class else receiver_code(cx, member.primitive[0], receiver)
        special = specialized_method(cx, call, member.primitive[1].runtime, receiver) if code else None
        return cx.typed(special or lower_primitive_call(cx, call, member.primitive[1], code), call)
    arguments = lower_arguments(cx, call)
    if member.name == "_replace" and not member.node and (made := remade(cx, call, receiver, arguments)):
        return cx.typed(made, call)
    is_virtual = member.role == "method" and not (access.on_class and member.takes_instance)
    if is_virtual and _is_overridden_otherwise(cx, access, arguments):
        method = Value(read_member(cx, access, callee).code, ANYTHING)
        return cx.typed(call_unknown(cx, method, _for_overrides(cx, member, arguments)), call)
    if member.role == "dynamic" and member.name != "__class__":
        return cx.typed(_call_dynamic(cx, call, access, arguments), call)
    if member.role == "method" and access.on_class and member.takes_instance:
        codes = _method_arguments(cx, call, member, arguments[1:]) if arguments and not arguments[0].stars else None
        if codes is not None:
            function = js.attr(receiver.code, member.name)
            return cx.typed(js.method(function, "call", arguments[0].value.code, *codes), call)
    elif member.role == "method" or member.is_foreign:
        codes = _method_arguments(cx, call, member, arguments)
        if codes is not None and member.is_foreign and member.holder:
            return _from_foreign(cx, call, js.method(receiver.code, member.name, *codes), member.holder.module_name)
        if codes is not None:
            return _unless_stale(cx.typed(js.method(receiver.code, member.name, *codes), call), receiver)
    return cx.typed(call_unknown(cx, read_member(cx, access, callee), arguments), call)


def _unless_stale(result: Value, receiver: Value) -> Value:
    """mypy typed the result for the narrowed receiver alone."""
    is_stale = receiver.narrowed and receiver.type.without_none != receiver.narrowed
    return Value(result.code, narrowed=result.type) if is_stale else result


def _call_dynamic(cx: Context, call: n.CallExpr, access: Access, arguments: list[Argument]) -> Expr:
    receiver, name = access.receiver, access.member.name
    primitives = [pair for pair in candidate_primitives(cx, receiver.type, name) if not pair[1].attribute]
    statics = [(table, each) for _, table in candidate_tables(cx, receiver.type) for each in table.statics]
    primitives += [pair for pair in statics if pair[1].name == name]
    has_keywords = any(each.name or each.stars == 2 for each in arguments)
    if not has_keywords and (method := dynamic.record_method(cx, receiver, name)):
        return js.call(method, *positional(cx, arguments))
    if not primitives and not has_keywords and is_spelled_alike(cx, receiver.type, name):
        return js.method(receiver.code, name, *positional(cx, arguments))
    setup: list[Expr] = []
    receiver = cx.held(dynamic.method_owner(cx, receiver, name, [each.name for each in arguments if each.name]), setup)
    arguments = settle(cx, arguments, setup) if primitives else arguments
    if has_keywords or any(each.stars for each in arguments):
        code = call_unknown(cx, Value(cx.run("attribute", receiver.code, js.const(name))), arguments)
    else:
        # Where the type is known, mypy has counted the arguments.
        is_counted = not is_library(cx.module) and (
            receiver.type.has_any or not has_member(receiver.type, name) or bool(receiver.type.classes)
        )
        if is_counted:
            cx.require(SIGNATURES)
        given = (receiver.code, js.const(name), js.const(len(arguments)) if is_counted else js.UNDEFINED)
        method = cx.run("methodOf", *given)
        if dynamic.is_plain_name(cx, name):
            method = cx.run("methodFound", *given, dynamic.property_of(receiver.code, name))
        code = js.op(js.method(method, "call", receiver.code, *positional(cx, arguments)), "??", js.NULL)
    for table, primitive in reversed(primitives):
        if any(each.stars for each in arguments) or form_of(primitive).signature.bind(arguments) is not None:
            owner = None if primitive in table.statics else receiver_code(cx, table, receiver)
            built_in = call_primitive(cx, primitive, owner, arguments)
        else:
            built_in = cx.run("wrongArguments", js.const(name))
        code = js.choose(cx.run(table.test, receiver.code), built_in, code)
    return js.after(setup, code)
