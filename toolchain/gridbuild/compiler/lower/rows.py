"""Calls of the rows in the operation tables."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from mypy import nodes as n

from gridbuild.compiler.lower import core
from gridbuild.compiler.lower.arguments import (
    Argument,
    Parameter,
    Signature,
    described,
    is_in_order,
    keywords,
    positional,
    settle,
)
from gridbuild.compiler.lower.context import Context, Refusal, Value
from gridbuild.compiler.lower.core import Expr
from gridbuild.compiler.lower.guards import present
from gridbuild.compiler.lower.kinds import UNKNOWN, Kind
from gridbuild.compiler.lower.shapes import shape_code, shape_for
from gridbuild.compiler.lower.truth import truth
from gridbuild.compiler.operations import TABLES
from gridbuild.compiler.operations.row import Row, Table

_STRICT = {"int": "toIndex", "float": "toReal"}


@dataclass(frozen=True)
class Form:
    """A row's parameter list, parsed."""

    signature: Signature
    names: tuple[str, ...]
    annotations: tuple[str, ...]


@cache
def form_of(row: Row) -> Form:
    definition = ast.parse(f"def f({row.params}): pass").body[0]
    assert isinstance(definition, ast.FunctionDef)
    args = definition.args
    ordered = [*args.posonlyargs, *args.args]
    required = len(ordered) - len(args.defaults)
    found = [(arg, n.ARG_POS if at < required else n.ARG_OPT) for at, arg in enumerate(ordered)]
    found += [(args.vararg, n.ARG_STAR)] if args.vararg else []
    for arg, default in zip(args.kwonlyargs, args.kw_defaults, strict=True):
        found.append((arg, n.ARG_NAMED_OPT if default else n.ARG_NAMED))
    found += [(args.kwarg, n.ARG_STAR2)] if args.kwarg else []
    parameters = [
        Parameter(None if arg in args.posonlyargs or kind.is_star() else arg.arg, kind) for arg, kind in found
    ]
    annotations = [ast.unparse(arg.annotation) if arg.annotation else "" for arg, _ in found]
    return Form(Signature(tuple(parameters)), tuple(arg.arg for arg, _ in found), tuple(annotations))


def find_row(info: n.TypeInfo, name: str) -> tuple[Table, Row] | None:
    for base in info.mro:
        table = TABLES.get(base.fullname)
        if table and (row := next((row for row in table.rows if row.name == name), None)):
            return table, row
    return None


def receiver_code(cx: Context, table: Table, receiver: Value) -> Expr:
    if table.fullname == "builtins.str" and cx.granted.str_enums and not cx.is_text(receiver):
        return cx.run("asStr", receiver.code)
    return receiver.code


def read_row(cx: Context, row: Row, receiver: Expr | None) -> Expr:
    """An attribute's row."""
    return _template(row.inline, {"self": receiver}) if row.inline else cx.run(row.runtime, *filter(None, [receiver]))


def call_row(
    cx: Context, row: Row, receiver: Expr | None, arguments: Sequence[Argument], *, is_discarded: bool = False
) -> Expr:
    form = form_of(row)
    if row.runtime == "strFormat":
        arguments = [replace(each, shows_attributes=True) for each in arguments]
    slots = form.signature.bind(arguments)
    head = [receiver] if receiver else []
    if slots is None:
        if not any(each.stars for each in arguments):
            wanted = row.params.replace("=...", "").replace(" = ...", "").replace(": shown", "")
            raise Refusal(None, f"this form of `{row.name}` is not available in game code", f"it takes ({wanted})")
        return _call_arranged(cx, row, head, arguments)
    setup: list[Expr] = []
    if not is_in_order(arguments, slots):
        head = [cx.hold(code, setup) for code in head]
        slots = form.signature.bind(settle(cx, arguments, setup)) or []
    codes = [_slot(cx, *parts) for parts in zip(form.signature.parameters, form.annotations, slots, strict=True)]
    template = (is_discarded and row.effect) or row.inline
    if template and all(slots):
        values: dict[str, Expr | None] = {name: code[0] for name, code in zip(form.names, codes, strict=True)}
        return core.after(setup, _template(template, {"self": head[0] if head else None, **values}))
    return core.after(setup, cx.run(row.runtime, *head, *(code for parts in codes for code in parts)))


def operator_by_row(cx: Context, name: str, receiver: Value, operand: Value) -> Expr | None:
    """None where no row is sure to fit, and the generic form must run."""
    infos = receiver.kind.infos
    found = find_row(infos[0], name) if receiver.kind.only and infos else None
    if not found:
        return None
    table, row = found
    annotation = form_of(row).annotations[0]
    if annotation and not operand.kind.is_a(f"builtins.{annotation}"):
        return None
    return call_row(cx, row, receiver_code(cx, table, receiver), [Argument(operand)])


def row_function(cx: Context, row: Row, receiver: Expr | None, *, unbound: bool = False, shown: Kind = UNKNOWN) -> Expr:
    """A row as a value. `shown` is the type that its first argument will have."""
    form = form_of(row)
    head = [core.name(cx.fresh())] if unbound else []
    if any(each.kind.is_star() for each in form.signature.parameters):
        rest, given = core.name(cx.fresh()), core.name(cx.fresh())
        slots = cx.run("bindOpen", core.const(form.signature.text), rest)
        body = core.call(core.arrow([given], _from_slots(cx, row, [receiver] if receiver else head, given)), slots)
        function = core.arrow([*head, core.spread(rest)], body)
        return described(cx, function, row.name, Signature((Parameter(None, n.ARG_STAR), Parameter(None, n.ARG_STAR2))))
    names = [core.name(cx.fresh()) for _ in form.names]
    values = [Value(name, shown if at == 0 else UNKNOWN) for at, name in enumerate(names)]
    codes = [_converted(cx, *pair, may_be_absent=True) for pair in zip(form.annotations, values, strict=True)]
    call = cx.run(row.runtime, *([receiver] if receiver else head), *(code for parts in codes for code in parts))
    signature = Signature((Parameter(None, n.ARG_POS),) * unbound + form.signature.parameters)
    return described(cx, core.arrow([*head, *names], call), row.name, signature)


def _call_arranged(cx: Context, row: Row, head: list[Expr], arguments: Sequence[Argument]) -> Expr:
    setup: list[Expr] = []
    head = [cx.hold(code, setup) for code in head]
    text = core.const(form_of(row).signature.text)
    given = cx.copy(cx.run("bind", text, core.array(positional(cx, arguments)), keywords(cx, arguments)), setup)
    kinds = [each.value.kind.item if each.stars else each.value.kind for each in arguments if each.stars < 2]
    return core.after(setup, _from_slots(cx, row, head, given, kinds[0] if kinds else UNKNOWN))


def _from_slots(cx: Context, row: Row, head: Sequence[Expr], given: Expr, shown: Kind = UNKNOWN) -> Expr:
    form = form_of(row)
    codes: list[Expr] = []
    for at, (parameter, annotation) in enumerate(zip(form.signature.parameters, form.annotations, strict=True)):
        slot = core.index(given, at)
        if parameter.kind.is_star():
            codes += [slot, core.array([])][: 1 + (annotation == "shown")]
        else:
            codes += _converted(
                cx, annotation, Value(slot, shown if annotation == "shown" else UNKNOWN), may_be_absent=True
            )
    return cx.run(row.runtime, *head, *codes)


def _slot(cx: Context, parameter: Parameter, annotation: str, slot: list[Argument]) -> list[Expr]:
    if parameter.kind == n.ARG_STAR:
        if annotation != "shown":
            return [core.array(positional(cx, slot))]
        setup: list[Expr] = []
        if any(each.stars for each in slot):
            listed = [
                replace(each, value=each.value.with_code(cx.run("toList", each.value.code))) if each.stars else each
                for each in slot
            ]
            slot = settle(cx, listed, setup)
        return [core.after(setup, core.array(positional(cx, slot))), core.array([_shapes(cx, each) for each in slot])]
    if parameter.kind == n.ARG_STAR2:
        named = [each for each in slot if each.name]
        by_name = core.Record([each.name for each in named], [_shapes(cx, each) for each in named])
        spread = next((shape_for(cx, each.value) for each in slot if each.stars), None)
        return [keywords(cx, slot), spread or core.Record(["n"], [by_name])][: 1 + (annotation == "shown")]
    if not slot:
        return [core.UNDEFINED] * (1 + (annotation == "shown"))
    if annotation in _STRICT and parameter.kind.is_required() and slot[0].value.kind.has_any:
        # The usual conversion lets None through, for the parameters that take it.
        return [cx.run(_STRICT[annotation], slot[0].value.code)]
    return _converted(cx, annotation, slot[0].value)


def _shapes(cx: Context, argument: Argument) -> Expr:
    if not argument.stars:
        return shape_for(cx, argument.value, with_attributes=argument.shows_attributes)
    each = core.arrow([], shape_code(cx, argument.value.shown.item))
    return core.spread(core.method(argument.value.code, "map", each))


def _converted(cx: Context, annotation: str, value: Value, *, may_be_absent: bool = False) -> list[Expr]:
    if annotation == "shown":
        return [value.code, shape_for(cx, value)]
    if annotation == "bool":
        test = truth(cx, value)
        return [core.choose(core.op(value.code, "===", core.UNDEFINED), value.code, test) if may_be_absent else test]
    if annotation in ("int", "float"):
        value = present(cx, value)
        if value.kind.is_int or (value.kind.is_number and annotation == "float"):
            return [value.code if value.span else core.unary("+", value.code)]
        return [cx.run("asInt" if annotation == "int" else "asFloat", value.code)]
    return [cx.run("asStr", value.code) if annotation == "str" and not cx.is_text(value) else value.code]


@cache
def _parsed(template: str) -> ast.expr:
    return ast.parse(template, mode="eval").body


def _template(template: str, values: dict[str, Expr | None]) -> Expr:
    def fill(node: ast.expr) -> Expr:
        match node:
            case ast.Name():
                return values.get(node.id) or core.name(node.id)
            case ast.Attribute():
                return core.attr(fill(node.value), node.attr)
            case ast.Call():
                return core.call(fill(node.func), *map(fill, node.args))
        assert isinstance(node, ast.Constant), template
        return node

    return fill(_parsed(template))
