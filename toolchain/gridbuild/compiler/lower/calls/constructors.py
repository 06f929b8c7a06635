"""Lowers a call of a class.

Ship(hp=3)    ->    new Ship(3)
Way((0, 1))   ->    Way.$call($tuple2(0, 1)), for an enum
list(cells)   ->    $newList(cells), the class's primitive
"""

from dataclasses import replace

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.arguments import (
    TAKES_ANYTHING,
    Argument,
    Parameter,
    Signature,
    as_stored,
    for_slots,
    lower_arguments,
    positional,
    settle,
)
from gridbuild.compiler.lower.calls.functions import call_function, fitting, lower_primitive_call
from gridbuild.compiler.lower.classes.class_objects import unavailable
from gridbuild.compiler.lower.classes.hierarchy import is_open
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions.attributes import access_on, read_code
from gridbuild.compiler.lower.interop.calls import foreign_arguments
from gridbuild.compiler.lower.interop.resources import note_resources
from gridbuild.compiler.lower.interop.save_layouts import SAVE, layout_argument
from gridbuild.compiler.lower.names.resolve import (
    class_code,
    definition_of,
    exported,
    is_foreign,
    origin,
    real_class,
    real_mro,
    standard_name,
    twin,
)
from gridbuild.compiler.lower.statements.assignment import tuple_code
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.dict_records import keys_of_record, new_record
from gridbuild.compiler.lower.values.float_boxes import box_all_items
from gridbuild.compiler.primitives import FUNCTIONS, TABLES
from gridbuild.compiler.typecheck.class_info import dataclass_fields, defines_named_tuple, is_record, named_tuple_fields
from gridbuild.compiler.typecheck.float_types import holds_bare, is_bare
from gridbuild.compiler.typecheck.static_type import StaticType


def construct(cx: Context, info: n.TypeInfo, call: n.CallExpr) -> Expr:
    primitives = getattr(TABLES.get(info.fullname), "constructors", ()) or FUNCTIONS.get(standard_name(cx, call.callee))
    if primitives:
        made = lower_primitive_call(cx, call, fitting(primitives, call), None)
        is_typed_array = info.fullname == "array.array" and is_bare(cx.type_of(call).item)
        return cx.run("withBareItems", made) if is_typed_array and not cx.features.boxed_items else made
    if (
        origin(cx, info.module_name) == "standard"
        and not isinstance(own := twin(cx, info.fullname), n.TypeInfo)
        and own
    ):
        module, _, short = own.fullname.rpartition(".")
        return call_function(cx, Value(exported(cx, module, short)), own, lower_arguments(cx, call))
    if keys := keys_of_record(cx, call):
        return new_record(cx, keys, [each.value.code for each in as_stored(cx, lower_arguments(cx, call))])
    if info.typeddict_type:
        return lower_primitive_call(cx, call, TABLES["builtins.dict"].constructors[0], None)
    if info.is_newtype:
        return cx.code(call.args[0])
    if any(map(info.has_base, ("collections.UserDict", "collections.UserList"))) and holds_bare(cx.type_of(call)):
        # Their code prints the items without knowing their type.
        box_all_items(cx)
    info = real_class(cx, info)
    code = class_code(cx, info)
    if not code:
        raise unavailable(call, info.fullname)
    arguments = lower_arguments(cx, call)
    if info.fullname == SAVE:
        arguments.append(layout_argument(cx, call))
    if info.is_enum:
        given = positional(cx, [replace(each, name=None) for each in arguments])
        return js.method(code, "$call", *([tuple_code(cx, given)] if len(given) > 1 else given))
    if info.is_named_tuple:
        arguments = as_stored(cx, arguments)
    if is_open(cx, info):
        return js.New(code, for_slots(cx, TAKES_ANYTHING, arguments))
    code = js.New(code, constructor_arguments(cx, call, real_mro(cx, info), arguments))
    if info.has_base("builtins.BaseException") and any(each.name or each.stars == 2 for each in arguments):
        # An exception's `args` are the positional ones alone.
        return cx.run("withoutKeywords", code, js.const(len(positional(cx, arguments))))
    return code


def remade(cx: Context, call: n.CallExpr, record: Value, changes: list[Argument]) -> Expr | None:
    """`replace(record, x=1)` as a call of its class, where that takes the fields and nothing else."""
    info = record.type.infos[0] if record.type.only and record.type.infos else None
    if not info or not is_record(info) or info.module_name not in cx.facts.trees or len(cx.facts.family(info)) > 1:
        return None
    names = named_tuple_fields(info) or [each.name for each in dataclass_fields(info) if not each.is_init_var]
    signature, given = instance_signature(cx, info), {each.name for each in changes}
    if not signature or signature.is_open or signature.names != set(names) or not given <= signature.names:
        return None
    setup: list[Expr] = []
    owner, changes = cx.copy(record.code, setup), settle(cx, changes, setup)
    values = {each.name: each.value.code for each in changes}
    for name in (name for name in names if name not in values):
        typ = StaticType.of(getattr(info.get(name), "type", None))
        values[name] = read_code(cx, access_on(cx, record.with_code(owner), name), call, typ)
    return js.after(setup, js.New(js.attr(owner, "constructor"), [values[each.name] for each in signature.parameters]))


def instance_signature(cx: Context, info: n.TypeInfo) -> Signature | None:
    """That of a call of the class."""
    return TAKES_ANYTHING if is_open(cx, info) else constructor_signature(cx, info.mro)


def constructor_signature(cx: Context, mro: list[n.TypeInfo]) -> Signature | None:
    """None where the constructor is JavaScript's or the runtime's."""
    for base in mro:
        if base.is_named_tuple and defines_named_tuple(base):
            new = definition_of(base.names["__new__"].node)
            assert new and isinstance(new.type, t.CallableType)
            return Signature.of(new.type, skip=1)
        if base.fullname == "builtins.dict":
            return TAKES_ANYTHING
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
