"""Lowers a call of a primitive: a built-in that has a record in compiler/primitives/."""

import ast
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.arguments import (
    Argument,
    Parameter,
    Signature,
    as_stored,
    described,
    is_in_order,
    keywords,
    positional,
    settle,
)
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.cells import change, held_cell, is_packed, look_up
from gridbuild.compiler.lower.values.dict_records import property_for
from gridbuild.compiler.lower.values.float_shapes import shape_code, shape_for
from gridbuild.compiler.lower.values.truth import truth
from gridbuild.compiler.lower.values.type_checks import present
from gridbuild.compiler.primitives import TABLES
from gridbuild.compiler.primitives.primitive import Primitive, Table
from gridbuild.compiler.typecheck.static_type import UNKNOWN, StaticType
from gridbuild.support.dataclass import dataclass

_FOR_CELLS = ("setAdd", "setDiscard", "setRemove", "dictPop")
_STRICT = {"int": "toIndex", "float": "toReal"}


@dataclass(frozen=True)
class Form:
    """A primitive's parameter list, parsed."""

    signature: Signature
    names: tuple[str, ...]
    annotations: tuple[str, ...]


@cache
def form_of(primitive: Primitive) -> Form:
    definition = ast.parse(f"def f({primitive.params}): pass").body[0]
    assert isinstance(definition, ast.FunctionDef)
    args = definition.args
    ordered = [*args.posonlyargs, *args.args]
    required = len(ordered) - len(args.defaults)
    found = [(arg, n.ARG_POS if at < required else n.ARG_OPT) for at, arg in enumerate(ordered)]
    found += [(args.vararg, n.ARG_STAR)] if args.vararg else []
    for arg, default in zip(args.kwonlyargs, args.kw_defaults, strict=True):
        found.append((arg, n.ARG_NAMED_OPT if default else n.ARG_NAMED))
    found += [(args.kwarg, n.ARG_STAR2)] if args.kwarg else []
    parameters = [Parameter(None if arg in args.posonlyargs or typ.is_star() else arg.arg, typ) for arg, typ in found]
    annotations = [ast.unparse(arg.annotation) if arg.annotation else "" for arg, _ in found]
    return Form(Signature(tuple(parameters)), tuple(arg.arg for arg, _ in found), tuple(annotations))


def find_primitive(info: n.TypeInfo, name: str) -> tuple[Table, Primitive] | None:
    for base in info.mro:
        table = TABLES.get(base.fullname)
        if table and (primitive := next((primitive for primitive in table.primitives if primitive.name == name), None)):
            return table, primitive
    return None


def receiver_code(cx: Context, table: Table, receiver: Value) -> Expr:
    if table.fullname == "builtins.str" and cx.features.str_enums and not cx.is_text(receiver):
        return cx.run("asStr", receiver.code)
    return receiver.code


def read_primitive(cx: Context, primitive: Primitive, receiver: Expr | None) -> Expr:
    """An attribute's primitive."""
    return (
        _template(primitive.inline, {"self": receiver})
        if primitive.inline
        else cx.run(primitive.runtime, *filter(None, [receiver]))
    )


def call_primitive(
    cx: Context,
    primitive: Primitive,
    receiver: Expr | None,
    arguments: Sequence[Argument],
    *,
    is_discarded: bool = False,
) -> Expr:
    form = form_of(primitive)
    if primitive.runtime == "dictGet" and receiver and (found := _get(cx, receiver, arguments)):
        return found
    is_plain = 0 < len(arguments) <= len(form.names) and not any(each.stars or each.name for each in arguments)
    if primitive.runtime in _FOR_CELLS and receiver and is_plain:
        key, *rest = (each.value for each in as_stored(cx, arguments))
        default = [rest[0].code if rest else js.UNDEFINED][: len(form.names) - 1]
        return change(cx, primitive.runtime, receiver, key, *default)
    if primitive.runtime == "strFormat":
        arguments = [replace(each, shows_attributes=True) for each in arguments]
    slots = form.signature.bind(arguments)
    head = [receiver] if receiver else []
    if slots is None:
        if not any(each.stars for each in arguments):
            wanted = primitive.params.replace("=...", "").replace(" = ...", "").replace(": shown", "")
            raise Refusal(
                None, f"this form of `{primitive.name}` is not available in game code", f"it takes ({wanted})"
            )
        return _call_arranged(cx, primitive, head, arguments)
    setup: list[Expr] = []
    if not is_in_order(arguments, slots):
        head = [cx.hold(code, setup) for code in head]
        slots = form.signature.bind(settle(cx, arguments, setup)) or []
    codes = [_slot(cx, *parts) for parts in zip(form.signature.parameters, form.annotations, slots, strict=True)]
    template = (is_discarded and primitive.effect) or primitive.inline
    if template and all(slots):
        values: dict[str, Expr | None] = {name: code[0] for name, code in zip(form.names, codes, strict=True)}
        return js.after(setup, _template(template, {"self": head[0] if head else None, **values}))
    return js.after(setup, cx.run(primitive.runtime, *head, *(code for parts in codes for code in parts)))


def _get(cx: Context, table: Expr, arguments: Sequence[Argument]) -> Expr | None:
    """`table.get(key, default)` for a cell, or for a key that a record may have."""
    if len(arguments) not in (1, 2) or any(each.stars or each.name for each in arguments):
        return None
    key, *rest = (each.value for each in as_stored(cx, arguments))
    field = property_for(cx, key.code)
    if not field and not is_packed(cx, key.type):
        return None
    setup: list[Expr] = []
    table, key = cx.hold(table, setup), held_cell(cx, key, setup)
    default = cx.hold(rest[0].code, setup) if rest else js.NULL
    if field:
        return js.after(setup, js.op(js.attr(table, field), "??", cx.run("dictGet", table, key.code, default)))
    found = cx.copy(look_up(cx, "cellValue", table, key), setup)
    return js.after(setup, js.choose(js.op(found, "===", js.UNDEFINED), default, found))


def primitive_operator(cx: Context, name: str, receiver: Value, operand: Value) -> Expr | None:
    """None where no primitive is sure to fit, and the generic form must run."""
    infos = receiver.type.infos
    found = find_primitive(infos[0], name) if receiver.type.only and infos else None
    if not found:
        return None
    table, primitive = found
    annotation = form_of(primitive).annotations[0]
    if annotation and not operand.type.is_a(f"builtins.{annotation}"):
        return None
    return call_primitive(cx, primitive, receiver_code(cx, table, receiver), [Argument(operand)])


def interned_function(cx: Context, name: str, primitive: Primitive, *, unbound: bool = False) -> Expr:
    """The one object that is this built-in function, for `best is max`."""
    code = cx.run("interned", js.const(name), primitive_function(cx, primitive, None, unbound=unbound))
    return cx.constant(code) if cx.scope.functions and not cx.features.debug else code


def primitive_function(
    cx: Context, primitive: Primitive, receiver: Expr | None, *, unbound: bool = False, shown: StaticType = UNKNOWN
) -> Expr:
    """A primitive as a value. `shown` is the type that its first argument will have."""
    form = form_of(primitive)
    head = [js.name(cx.fresh())] if unbound else []
    if any(each.kind.is_star() for each in form.signature.parameters):
        rest, given = js.name(cx.fresh()), js.name(cx.fresh())
        slots = cx.run("bindOpen", js.const(form.signature.text), rest)
        body = js.call(js.arrow([given], _from_slots(cx, primitive, [receiver] if receiver else head, given)), slots)
        function = js.arrow([*head, js.spread(rest)], body)
        return described(
            cx, function, primitive.name, Signature((Parameter(None, n.ARG_STAR), Parameter(None, n.ARG_STAR2)))
        )
    names = [js.name(cx.fresh()) for _ in form.names]
    values = [Value(name, shown if at == 0 else UNKNOWN) for at, name in enumerate(names)]
    given_to = zip(form.signature.parameters, form.annotations, values, strict=True)
    codes = [_for_parameter(cx, *parts, may_be_absent=True) for parts in given_to]
    call = cx.run(primitive.runtime, *([receiver] if receiver else head), *(code for parts in codes for code in parts))
    signature = Signature((Parameter(None, n.ARG_POS),) * unbound + form.signature.parameters)
    return described(cx, js.arrow([*head, *names], call), primitive.name, signature)


def _call_arranged(cx: Context, primitive: Primitive, head: list[Expr], arguments: Sequence[Argument]) -> Expr:
    setup: list[Expr] = []
    head = [cx.hold(code, setup) for code in head]
    text = js.const(form_of(primitive).signature.text)
    given = cx.copy(cx.run("bind", text, js.array(positional(cx, arguments)), keywords(cx, arguments)), setup)
    types = [each.value.type.item if each.stars else each.value.type for each in arguments if each.stars < 2]
    return js.after(setup, _from_slots(cx, primitive, head, given, types[0] if types else UNKNOWN))


def _from_slots(
    cx: Context, primitive: Primitive, head: Sequence[Expr], given: Expr, shown: StaticType = UNKNOWN
) -> Expr:
    form = form_of(primitive)
    codes: list[Expr] = []
    for at, (parameter, annotation) in enumerate(zip(form.signature.parameters, form.annotations, strict=True)):
        slot = js.index(given, at)
        if parameter.kind.is_star():
            codes += [slot, js.array([])][: 1 + (annotation == "shown")]
        else:
            value = Value(slot, shown if annotation == "shown" else UNKNOWN)
            codes += _for_parameter(cx, parameter, annotation, value, may_be_absent=True)
    return cx.run(primitive.runtime, *head, *codes)


def _slot(cx: Context, parameter: Parameter, annotation: str, slot: list[Argument]) -> list[Expr]:
    slot = slot if annotation else as_stored(cx, slot)
    if parameter.kind == n.ARG_STAR:
        if annotation != "shown":
            return [js.array(positional(cx, slot))]
        setup: list[Expr] = []
        if any(each.stars for each in slot):
            listed = [
                replace(each, value=each.value.with_code(cx.run("toList", each.value.code))) if each.stars else each
                for each in slot
            ]
            slot = settle(cx, listed, setup)
        return [js.after(setup, js.array(positional(cx, slot))), js.array([_shapes(cx, each) for each in slot])]
    if parameter.kind == n.ARG_STAR2:
        named = [each for each in slot if each.name]
        by_name = js.Record([each.name for each in named], [_shapes(cx, each) for each in named])
        spread = next((shape_for(cx, each.value) for each in slot if each.stars), None)
        return [keywords(cx, slot), spread or js.Record(["n"], [by_name])][: 1 + (annotation == "shown")]
    if not slot:
        return [js.UNDEFINED] * (1 + (annotation == "shown"))
    return _for_parameter(cx, parameter, annotation, slot[0].value)


def _for_parameter(
    cx: Context, parameter: Parameter, annotation: str, value: Value, *, may_be_absent: bool = False
) -> list[Expr]:
    if annotation in _STRICT and parameter.kind.is_required() and (value.type.has_any or may_be_absent):
        # The usual conversion lets None through, for the parameters that take it.
        return [cx.run(_STRICT[annotation], value.code)]
    return _converted(cx, annotation, value, may_be_absent=may_be_absent)


def _shapes(cx: Context, argument: Argument) -> Expr:
    if not argument.stars:
        return shape_for(cx, argument.value, with_attributes=argument.shows_attributes)
    each = js.arrow([], shape_code(cx, argument.value.shown.item))
    return js.spread(js.method(argument.value.code, "map", each))


def _converted(cx: Context, annotation: str, value: Value, *, may_be_absent: bool = False) -> list[Expr]:
    if annotation == "shown":
        return [value.code, shape_for(cx, value)]
    if annotation == "bool":
        test = truth(cx, value)
        return [js.choose(js.op(value.code, "===", js.UNDEFINED), value.code, test) if may_be_absent else test]
    if annotation in ("int", "float"):
        value = present(cx, value)
        is_small = value.type.is_int and not arithmetic.may_be_long(cx, value)
        if is_small or (value.type.is_number and annotation == "float"):
            return [arithmetic.as_number(arithmetic.bare(cx, value))]
        return [cx.run("asInt" if annotation == "int" else "asFloat", value.code)]
    return [cx.run("asStr", value.code) if annotation == "str" and not cx.is_text(value) else value.code]


@cache
def _parsed(template: str) -> ast.expr:
    return ast.parse(template, mode="eval").body


def _template(template: str, values: dict[str, Expr | None]) -> Expr:
    def fill(node: ast.expr) -> Expr:
        match node:
            case ast.Name():
                return values.get(node.id) or js.name(node.id)
            case ast.Attribute():
                return js.attr(fill(node.value), node.attr)
            case ast.Call(func=ast.Attribute(value=ast.Name(id="Math"), attr=function)):
                return js.math(function, *map(fill, node.args))
            case ast.Call():
                return js.call(fill(node.func), *map(fill, node.args))
        assert isinstance(node, ast.Constant), template
        return node

    return fill(_parsed(template))
