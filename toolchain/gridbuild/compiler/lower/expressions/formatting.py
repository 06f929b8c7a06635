"""Values as text. mypy turns an f-string into `format` and `join` calls on constants, which are resolved here."""

import ast
import re
from collections.abc import Iterator, Sequence
from string import Formatter

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.js.effects import commute
from gridbuild.compiler.lower.calls.arguments import Argument, settle
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.numbers.arithmetic import as_number, may_be_long
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.cells import tuple_items
from gridbuild.compiler.lower.values.float_shapes import shape_for

_PERCENT = re.compile(r"%(s|d|0[1-9]d|\.\df)")
_CONVERSIONS = {"r": "repr", "s": "str", "a": "ascii"}
# A literal, or a field: the argument's position or name, its conversion and its format spec.
Piece = str | tuple[int | str, str | None, list["Piece"]]


def as_text(cx: Context, value: Value, function: str = "str") -> Expr:
    """`str(value)`, `repr(value)` or `ascii(value)`."""
    typ = value.type
    if function == "str" and cx.is_text(value):
        return value.code
    if typ.is_bool:
        return js.choose(value.code, js.const("True"), js.const("False"))
    if typ.is_int and value.range:
        return js.op(js.const(""), "+", value.code)
    if typ.is_int and function == "str":
        return cx.run("intText", value.code)
    if typ.is_float and value.range:
        return cx.run("floatRepr", value.code)
    if typ.is_float and function == "str":
        return cx.run("floatText", value.code)
    return cx.run(function, value.code, shape_for(cx, value))


def formatted(cx: Context, value: Value, spec: Expr) -> Expr:
    text = spec.value if isinstance(spec, ast.Constant) and isinstance(spec.value, str) else None
    is_plain = value.type.is_number and not value.type.includes("enum.Enum") and not may_be_long(cx, value)
    if text == "" and (is_plain or cx.is_text(value)):
        return as_text(cx, value)
    if text and is_plain and (match := re.fullmatch(r"\.(\d{1,2})f", text)):
        number = value.code if value.range else js.unary("+", value.code)
        return cx.run("formatFixed", number, js.const(int(match[1])))
    if text and is_plain and value.type.is_int and (match := re.fullmatch(r"0([1-9]\d?)d?", text)):
        return cx.run("formatPadded", value.code if value.range else js.unary("+", value.code), js.const(int(match[1])))
    if text == "":
        return cx.run("plainText", value.code, shape_for(cx, value))
    return cx.run("format", value.code, spec, shape_for(cx, value))


def concatenated(parts: Sequence[Expr]) -> Expr:
    """The parts must all be strings."""
    code = parts[0] if parts else js.const("")
    for part in parts[1:]:
        is_number = isinstance(part, ast.BinOp) and isinstance(part.left, ast.Constant) and part.left.value == ""
        code = js.op(code, "+", part.right if is_number and isinstance(part, ast.BinOp) else part)
    return code


def join_display(cx: Context, call: n.CallExpr) -> Value | None:
    """`"".join([...])` over a list written in place."""
    items = call.args[0] if call.arg_kinds == [n.ARG_POS] else None
    if not isinstance(items, n.ListExpr) or not all(_is_field_or_literal(item) for item in items.items):
        return None
    return Value(concatenated([cx.code(item) for item in items.items]), cx.builtin("str"), call)


def _is_field_or_literal(node: n.Expression) -> bool:
    if isinstance(node, n.CallExpr) and isinstance(node.callee, n.MemberExpr):
        return isinstance(node.callee.expr, n.StrExpr) and node.callee.name == "format"
    return isinstance(node, n.StrExpr)


def fill_template(cx: Context, template: str, arguments: Sequence[Argument]) -> Expr | None:
    """`template.format(...)`, or None where that is best left to the runtime."""
    pieces = _parse(template, iter(range(len(template))), set(), 0)
    keys: list[int | str] = [argument.name or at for at, argument in enumerate(arguments)]
    used = _fields(pieces) if pieces is not None else []
    if pieces is None or any(argument.stars for argument in arguments) or not set(used) <= set(keys):
        return None
    setup: list[Expr] = []
    # Python works out every argument before it formats the first.
    is_one_field = sum(not isinstance(piece, str) for piece in pieces) == 1
    if used != keys or not (is_one_field or commute(each.value.code for each in arguments)):
        arguments = settle(cx, arguments, setup)
    return js.after(setup, _render(cx, pieces, dict(zip(keys, (each.value for each in arguments), strict=True))))


def fill_percents(cx: Context, template: Value, given: Value) -> Expr | None:
    """`"%s has %d" % (name, coins)`, if each field is of the commonest kinds and has a value that suits it."""
    text = template.code.value if isinstance(template.code, ast.Constant) else None
    is_single = given.type.is_number or cx.is_text(given)
    types = [given.type] if is_single else given.type.fixed_items or []
    if not isinstance(text, str) or not types or given.narrowed or cx.features.big_ints:
        return None
    literals, fields = (pieces := _PERCENT.split(text))[::2], pieces[1::2]
    if len(fields) != len(types) or any("%" in each for each in literals):
        return None
    if not all(
        field == "s" or ((typ.is_int if field.endswith("d") else typ.is_number) and not typ.includes("enum.Enum"))
        for field, typ in zip(fields, types, strict=True)
    ):
        return None
    setup: list[Expr] = []
    parts: list[Expr] = [js.const(literals[0])]
    for field, value, literal in zip(
        fields, [given] if is_single else tuple_items(cx, given, setup), literals[1:], strict=True
    ):
        if field == "d":
            parts.append(js.op(js.const(""), "+", as_number(value)))
        else:
            parts.append(as_text(cx, value) if field == "s" else formatted(cx, value, js.const(field)))
        parts += [js.const(literal)] if literal else []
    return js.after(setup, concatenated(parts))


def _parse(template: str, counter: Iterator[int], styles: set[bool], depth: int) -> list[Piece] | None:
    pieces: list[Piece] = []
    try:
        parsed = list(Formatter().parse(template))
    except ValueError:
        return None
    for literal, name, spec, conversion in parsed:
        pieces += [literal] * bool(literal)
        if name is None:
            continue
        if not name.isidentifier():
            styles.add(name == "")
        if len(styles) > 1 or depth > 1 or not re.fullmatch(r"\w*", name) or conversion not in (None, *_CONVERSIONS):
            return None
        key = next(counter) if name == "" else int(name) if name.isdecimal() else name
        inner = _parse(spec or "", counter, styles, depth + 1)
        if inner is None:
            return None
        pieces.append((key, conversion, inner))
    return pieces


def _fields(pieces: list[Piece]) -> list[int | str]:
    return [key for piece in pieces if not isinstance(piece, str) for key in (piece[0], *_fields(piece[2]))]


def _render(cx: Context, pieces: list[Piece], values: dict[int | str, Value]) -> Expr:
    parts: list[Expr] = []
    for piece in pieces:
        if isinstance(piece, str):
            parts.append(js.const(piece))
            continue
        key, conversion, inner = piece
        value, spec = values[key], _render(cx, inner, values)
        if conversion:
            code = as_text(cx, value, _CONVERSIONS[conversion])
            is_bare = isinstance(spec, ast.Constant) and spec.value == ""
            parts.append(code if is_bare else cx.run("format", code, spec))
        else:
            parts.append(formatted(cx, value, spec))
    return concatenated(parts)
