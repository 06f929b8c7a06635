"""Calls: finds what is called, and passes the arguments in the way that it takes them."""

from collections.abc import Sequence
from dataclasses import replace

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analyse.tree import fullname
from gridbuild.compiler.lower import border, comprehensions, core, numbers, special
from gridbuild.compiler.lower.arguments import (
    Argument,
    Parameter,
    Signature,
    call_unknown,
    for_slots,
    keywords,
    lower_arguments,
    positional,
    settle,
)
from gridbuild.compiler.lower.assignment import tuple_code
from gridbuild.compiler.lower.class_values import unavailable
from gridbuild.compiler.lower.constants import global_place
from gridbuild.compiler.lower.context import Context, Refusal, Value
from gridbuild.compiler.lower.core import Expr
from gridbuild.compiler.lower.foreign_calls import foreign_arguments
from gridbuild.compiler.lower.guards import checked, doubted, flow_parts, forget_lambda_types, gives_any
from gridbuild.compiler.lower.intrinsics import INTRINSICS, set_attribute
from gridbuild.compiler.lower.kinds import ANYTHING, Kind
from gridbuild.compiler.lower.lookup import Member, candidate_rows, is_wrapped
from gridbuild.compiler.lower.members import Access, access_of, is_spelled_alike, read_member, super_access
from gridbuild.compiler.lower.resources import note_resources
from gridbuild.compiler.lower.rows import call_row, form_of, receiver_code, row_function
from gridbuild.compiler.lower.save_layouts import SAVE, layout_argument
from gridbuild.compiler.lower.shapes import shape_for
from gridbuild.compiler.lower.symbols import (
    class_code,
    definition_of,
    exported,
    find_scope,
    is_foreign,
    origin,
    real_class,
    referent,
    standard_name,
    twin,
)
from gridbuild.compiler.lower.text import fill_template, join_display
from gridbuild.compiler.operations import FUNCTIONS, TABLES
from gridbuild.compiler.operations.row import Row

# These use up an iterable before they do anything that the program could notice.
_EAGER_ROWS = ("sorted", "strJoin", "newCounter", "frozenSetOf")
_FOLDING = ("functools.reduce", "itertools.accumulate")
_KEYED = ("builtins.min", "builtins.max", "builtins.sorted")
_FORMAT = next(row for row in TABLES["builtins.str"].rows if row.name == "format")
_SHOWING = {
    "builtins.str": TABLES["builtins.str"].constructors,
    **{f"builtins.{name}": FUNCTIONS[f"builtins.{name}"] for name in ("repr", "ascii", "format")},
}


def lower_call(cx: Context, call: n.CallExpr) -> Value:
    try:
        value = doubted(cx, call, _call(cx, call))
    except Refusal as refusal:
        refusal.node = refusal.node or call
        raise
    if call.line != cx.line and not core.is_steady(value.code):
        value = value.with_code(core.AtLine(value.code, call.line))
    return replace(value, node=call)


def _call(cx: Context, call: n.CallExpr) -> Value:
    callee = call.callee
    if isinstance(call.analyzed, n.CastExpr):
        return cx.typed(checked(cx, cx.code(call.analyzed.expr), Kind.of(call.analyzed.type)), call)
    if isinstance(call.analyzed, n.DictExpr):
        return cx.value(call.analyzed)
    if isinstance(call.analyzed, n.AssertTypeExpr):
        return cx.value(call.analyzed.expr)
    forget_lambda_types(cx, call)
    name = standard_name(cx, callee)
    if name in _KEYED and "key" in call.arg_names:
        cx.only_called.add(call.args[call.arg_names.index("key")])
    for step in call.args if name in _FOLDING else ():
        if isinstance(step, n.LambdaExpr) and step.arguments and gives_any(cx, step):
            # Its result comes back as its first argument.
            cx.widened[step.arguments[0].variable] = ANYTHING
    if name in INTRINSICS and (value := INTRINSICS[name](cx, call)):
        return value
    found = referent(cx, callee)
    if isinstance(found, n.TypeInfo):
        return cx.typed(_construct(cx, found, call), call)
    if found and name:
        return _call_standard(cx, call, name, found)
    if isinstance(callee, n.SuperExpr):
        return cx.typed(_call_super(cx, call, callee), call)
    if isinstance(callee, n.MemberExpr) and not found:
        return _call_member(cx, call, callee)
    place = global_place(cx, callee) if found else None
    if place and origin(cx, place[0]) == "foreign":
        code = core.call(exported(cx, *place), *foreign_arguments(cx, call, found, lower_arguments(cx, call), skip=0))
        return _from_foreign(cx, call, code, place[0])
    function = cx.value(callee)
    if (info := _exact_class(cx, function)) and core.is_steady(function.code):
        return cx.typed(_construct(cx, info, call), call)
    known = getattr(callee, "node", None) if _is_bound_once(cx, callee) else None
    return cx.typed(_call_function(cx, function, known, lower_arguments(cx, call)), call)


def _exact_class(cx: Context, value: Value) -> n.TypeInfo | None:
    """The class of a `cls` that no subclass can stand in for."""
    classes = value.kind.classes if value.kind.only else None
    if not classes or origin(cx, classes[0].module_name) != "dialect" or classes[0].module_name != cx.module:
        return None
    return classes[0] if special.has_no_subclass(cx, Kind((t.Instance(classes[0], []),))) else None


def _is_bound_once(cx: Context, callee: n.Expression) -> bool:
    if isinstance(callee, n.NameExpr) and (scope := find_scope(cx, callee.name)):
        return callee.name in scope.bound_once
    place = global_place(cx, callee)
    return place is not None and place not in cx.facts.rebound


def _call_function(cx: Context, function: Value, node: n.SymbolNode | None, arguments: Sequence[Argument]) -> Expr:
    definition = definition_of(node)
    if not definition or is_wrapped(node):
        return call_unknown(cx, function, arguments)
    signature = Signature.of(definition)
    note_resources(cx, definition, signature, arguments)
    return core.call(function.code, *for_slots(cx, signature, arguments))


def _from_foreign(cx: Context, call: n.CallExpr, code: Expr, module: str) -> Value:
    return cx.typed(code if cx.discarded is call else border.inward(cx, code, cx.kind(call), module), call)


def _call_standard(cx: Context, call: n.CallExpr, name: str, found: n.SymbolNode) -> Value:
    if rows := FUNCTIONS.get(name):
        value = cx.typed(_call_row(cx, call, rows[0], None), call)
        is_math = name.startswith("math.") and value.kind.is_float and name != "math.prod"
        return replace(value, span=numbers.ANY_FLOAT) if is_math else value
    own = twin(cx, found.fullname)
    if isinstance(own, n.TypeInfo):
        return cx.typed(_construct(cx, own, call), call)
    return cx.typed(_call_function(cx, Value(cx.code(call.callee)), own, lower_arguments(cx, call)), call)


def _call_row(cx: Context, call: n.CallExpr, row: Row, receiver: Expr | None) -> Expr:
    source = call.args[0] if call.arg_kinds[:1] == [n.ARG_POS] else None
    if row.runtime in _EAGER_ROWS and isinstance(source, n.GeneratorExpr) and not comprehensions.may_stop(source):
        first = Argument(Value(comprehensions.as_list(cx, source, cx.kind(source).item), cx.builtin("list")))
    elif source and row.runtime == "map" and len(call.args) == 2 and standard_name(cx, source) in _SHOWING:
        # `map(str, speeds)` must print the floats as floats.
        shown = cx.kind(call.args[1]).item
        first = Argument(Value(row_function(cx, _SHOWING[standard_name(cx, source)][0], None, shown=shown)))
    elif source and row.runtime == "map" and (filler := _template_filler(cx, source, call)):
        first = Argument(Value(filler))
    elif source and row.name == "update" and isinstance(call.callee, n.MemberExpr):
        first = Argument(flow_parts(cx, cx.value(source), cx.kind(call.callee.expr)))
    else:
        return call_row(cx, row, receiver, lower_arguments(cx, call), is_discarded=cx.discarded is call)
    return call_row(cx, row, receiver, [first, *lower_arguments(cx, call, start=1)])


def _template_filler(cx: Context, source: n.Expression, call: n.CallExpr) -> Expr | None:
    """The function for `map("{}".format, speeds)`."""
    is_format = isinstance(source, n.MemberExpr) and source.name == "format" and set(call.arg_kinds) == {n.ARG_POS}
    if not is_format or not isinstance(source, n.MemberExpr) or not cx.kind(source.expr).is_a("builtins.str"):
        return None
    template, *names = (core.name(cx.fresh()) for _ in call.args)
    given = [Argument(Value(name, cx.kind(each).item)) for name, each in zip(names, call.args[1:], strict=True)]
    filled = call_row(cx, _FORMAT, template, given)
    return core.call(core.arrow([template], core.arrow(names, filled)), cx.run("asStr", cx.code(source.expr)))


def _construct(cx: Context, info: n.TypeInfo, call: n.CallExpr) -> Expr:
    rows = getattr(TABLES.get(info.fullname), "constructors", ()) or FUNCTIONS.get(standard_name(cx, call.callee))
    if rows:
        return _call_row(cx, call, rows[0], None)
    if (
        origin(cx, info.module_name) == "standard"
        and not isinstance(own := twin(cx, info.fullname), n.TypeInfo)
        and own
    ):
        module, _, short = own.fullname.rpartition(".")
        return _call_function(cx, Value(exported(cx, module, short)), own, lower_arguments(cx, call))
    if info.typeddict_type:
        return _call_row(cx, call, TABLES["builtins.dict"].constructors[0], None)
    if info.is_newtype:
        return cx.code(call.args[0])
    info = real_class(cx, info)
    code = class_code(cx, info)
    if not code:
        raise unavailable(call, info.fullname)
    arguments = lower_arguments(cx, call)
    if info.fullname == SAVE:
        arguments.append(layout_argument(cx, call))
    if info.is_enum:
        given = positional(cx, [replace(each, name=None) for each in arguments])
        return core.method(code, "$call", *([tuple_code(cx, given)] if len(given) > 1 else given))
    code = core.New(code, constructor_arguments(cx, call, info.mro, arguments))
    if info.has_base("builtins.BaseException"):
        code = _with_shapes(cx, code, arguments)
    if info.has_base("builtins.BaseException") and any(each.name or each.stars == 2 for each in arguments):
        # An exception's `args` are the positional ones alone.
        return cx.run("withoutKeywords", code, core.const(len(positional(cx, arguments))))
    return code


def _with_shapes(cx: Context, error: Expr, arguments: Sequence[Argument], *flags: Expr) -> Expr:
    """An exception that knows which of its arguments print as floats."""
    shapes = core.trimmed([shape_for(cx, each.value) for each in arguments])
    is_known = bool(shapes) and not any(each.stars or each.name for each in arguments)
    return cx.run("withShapes", error, core.array(shapes), *flags) if is_known else error


def constructor_signature(cx: Context, mro: list[n.TypeInfo]) -> Signature | None:
    """None where the constructor is JavaScript's or the runtime's."""
    for base in mro:
        if base.is_named_tuple and "namedtuple" in base.metadata:
            new = definition_of(base.names["__new__"].node)
            assert new and isinstance(new.type, t.CallableType)
            return Signature.of(new.type, skip=1)
        if "__init__" in base.names and not base.is_protocol and base.fullname != "builtins.object":
            function = definition_of(base.names["__init__"].node)
            return Signature.of(function, skip=1) if function and origin(cx, base.module_name) == "dialect" else None
    return Signature(())


def constructor_arguments(
    cx: Context, call: n.CallExpr, mro: list[n.TypeInfo], arguments: list[Argument]
) -> list[Expr]:
    holder = next(base for base in mro if "__init__" in base.names)
    node = holder.names["__init__"].node
    if is_foreign(cx, holder):
        return foreign_arguments(cx, call, node, arguments, skip=1)
    signature = constructor_signature(cx, mro) or Signature((Parameter(None, n.ARG_STAR),))
    if function := definition_of(node):
        note_resources(cx, function, signature, arguments)
    return for_slots(cx, signature, arguments)


def _call_super(cx: Context, call: n.CallExpr, callee: n.SuperExpr) -> Expr:
    method = cx.current_method
    if callee.name == "__init__" and method and method.info and method.is_constructor:
        passed = constructor_arguments(cx, call, method.info.mro[1:], lower_arguments(cx, call))
        return core.call(core.name("super"), *passed) if method.has_base else core.NULL
    prototype, instance, member = super_access(cx, callee)
    if not member and callee.name in ("__init__", "__init_subclass__"):
        return core.NULL
    if not member or member.role != "method":
        return call_unknown(cx, cx.value(callee), lower_arguments(cx, call))
    arguments = lower_arguments(cx, call)
    codes = _method_arguments(cx, call, member, arguments)
    if codes is None:
        return call_unknown(cx, cx.value(callee), arguments)
    if cx.scope is method and method.is_member:
        code = core.method(core.name("super"), member.name, *codes)
    else:
        code = core.method(core.attr(prototype, member.name), "call", instance, *codes)
    if member.name == "__init__" and member.holder and member.holder.fullname == "builtins.BaseException":
        shaped = _with_shapes(cx, instance, arguments, core.const(True))
        return code if shaped is instance else core.after([code, shaped], core.NULL)
    return (
        _from_foreign(cx, call, code, member.holder.module_name).code if member.is_foreign and member.holder else code
    )


def _method_arguments(cx: Context, call: n.CallExpr, member: Member, arguments: list[Argument]) -> list[Expr] | None:
    """None where the keywords can be placed only at run time."""
    if member.is_foreign:
        return foreign_arguments(cx, call, member.node, arguments, skip=0 if member.is_static else 1)
    if member.name == "_replace" and not member.node:
        return [keywords(cx, arguments)]
    has_keywords = any(each.name or each.stars == 2 for each in arguments)
    if member.signature and member.function:
        note_resources(cx, member.function, member.signature, arguments)
        if not (has_keywords and _has_wrapped_override(cx, member)):
            return for_slots(cx, member.signature, arguments)
    return None if has_keywords else positional(cx, arguments)


def _has_wrapped_override(cx: Context, member: Member) -> bool:
    """A decorator's wrapper must get keywords as keywords."""
    heirs = cx.facts.family(member.holder) if member.holder else []
    name = member.function.name if member.function else ""
    return any(name in heir.names and is_wrapped(heir.names[name].node) for heir in heirs)


def _call_member(cx: Context, call: n.CallExpr, callee: n.MemberExpr) -> Value:
    if isinstance(callee.expr, n.StrExpr):
        if callee.name == "join" and not callee.expr.value and (joined := join_display(cx, call)):
            return joined
        if callee.name == "format":
            arguments = lower_arguments(cx, call)
            code = fill_template(cx, callee.expr.value, arguments)
            return Value(code or call_row(cx, _FORMAT, cx.code(callee.expr), arguments), cx.builtin("str"))
    if callee.name == "__setattr__" and fullname(callee.expr) == "builtins.object":
        return set_attribute(cx, call, "define")
    access = access_of(cx, callee)
    member, receiver = access.member, access.receiver
    if member.role == "class":
        assert isinstance(member.node, n.TypeInfo)
        return cx.typed(_construct(cx, member.node, call), call)
    if member.row and not member.row[1].attribute and receiver.code is not core.NULL:
        code = None if access.on_class else receiver_code(cx, member.row[0], receiver)
        return cx.typed(_call_row(cx, call, member.row[1], code), call)
    arguments = lower_arguments(cx, call)
    if member.role == "dynamic" and member.name != "__class__":
        return cx.typed(_call_dynamic(cx, call, access, arguments), call)
    if member.role == "method" and access.on_class and member.takes_instance:
        codes = _method_arguments(cx, call, member, arguments[1:]) if arguments and not arguments[0].stars else None
        if codes is not None:
            function = core.attr(receiver.code, member.name)
            return cx.typed(core.method(function, "call", arguments[0].value.code, *codes), call)
    elif member.role == "method" or member.is_foreign:
        codes = _method_arguments(cx, call, member, arguments)
        if codes is not None and member.is_foreign and member.holder:
            return _from_foreign(cx, call, core.method(receiver.code, member.name, *codes), member.holder.module_name)
        if codes is not None:
            return _unless_stale(cx.typed(core.method(receiver.code, member.name, *codes), call), receiver)
    return cx.typed(call_unknown(cx, read_member(cx, access, callee), arguments), call)


def _unless_stale(result: Value, receiver: Value) -> Value:
    """mypy typed the result for the narrowed receiver alone."""
    is_stale = receiver.narrowed and receiver.kind.without_none != receiver.narrowed
    return Value(result.code, narrowed=result.kind) if is_stale else result


def _call_dynamic(cx: Context, call: n.CallExpr, access: Access, arguments: list[Argument]) -> Expr:
    receiver, name = access.receiver, access.member.name
    rows = [pair for pair in candidate_rows(cx, receiver.kind, name) if not pair[1].attribute]
    has_keywords = any(each.name or each.stars == 2 for each in arguments)
    if not rows and not has_keywords and is_spelled_alike(cx, receiver.kind, name):
        return core.method(receiver.code, name, *positional(cx, arguments))
    setup: list[Expr] = []
    receiver = cx.held(receiver, setup)
    arguments = settle(cx, arguments, setup) if rows else arguments
    if has_keywords:
        code = call_unknown(cx, Value(cx.run("attribute", receiver.code, core.const(name))), arguments)
    else:
        key = cx.run("memberKey", receiver.code, core.const(name))
        code = core.op(core.call(core.index(receiver.code, key), *positional(cx, arguments)), "??", core.NULL)
    for table, row in reversed(rows):
        if any(each.stars for each in arguments) or form_of(row).signature.bind(arguments) is not None:
            built_in = call_row(cx, row, receiver_code(cx, table, receiver), arguments)
            code = core.choose(cx.run(table.test, receiver.code), built_in, code)
    return core.after(setup, code)
