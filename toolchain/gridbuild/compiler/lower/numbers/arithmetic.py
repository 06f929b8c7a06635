"""Arithmetic on ints and floats. An int is a JavaScript number, checked wherever it could pass 2**53.

With `big_ints` one that passes it becomes an object instead, so an int with no known range takes the long operators.
"""

import ast
import math
from dataclasses import replace

from mypy import nodes as n

from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.constants import SAFE, constant_of, fits
from gridbuild.compiler.lower.value import Range, Value
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType
from gridbuild.compiler.typecheck.walk import walk
from gridbuild.support.diagnostics import Code

ANY_INT: Range = (-SAFE, SAFE)
ANY_FLOAT: Range = (-math.inf, math.inf)
LENGTH: Range = (0, 2**32)
_INT32: Range = (-(2**31), 2**31 - 1)

_UINT32: Range = (0, 2**32 - 1)

# The name of each operator's generic form, and of its special method.
GENERIC = {
    "+": "add",
    "-": "sub",
    "*": "mul",
    "/": "truediv",
    "//": "floordiv",
    "%": "mod",
    "**": "pow",
    "<<": "lshift",
    ">>": "rshift",
    "&": "and",
    "|": "or",
    "^": "xor",
    "@": "matmul",
}
_INT_HELPERS = {
    "//": "intFloorDiv",
    "%": "intMod",
    "<<": "shiftLeft",
    ">>": "shiftRight",
    "&": "bitAnd",
    "|": "bitOr",
    "^": "bitXor",
}
_LONG_HELPERS = {
    "+": "longAdd",
    "-": "longSub",
    "*": "longMul",
    "/": "longDivide",
    "//": "longFloorDiv",
    "%": "longMod",
    "**": "longPow",
    "<<": "longShiftLeft",
    ">>": "longShiftRight",
    "&": "longAnd",
    "|": "longOr",
    "^": "longXor",
}
_FLOAT_HELPERS = {"/": "divide", "//": "floatFloorDiv", "%": "floatMod", "**": "floatPow"}


def number(cx: Context, value: int | float, node: n.Expression | None = None) -> Value:
    typ = cx.builtin("int" if isinstance(value, int) else "float")
    return Value(js.const(value), typ, node, range=(value, value))


def integer(cx: Context, code: Expr, value_range: Range | None = None) -> Value:
    """With no range it is any int, which with `big_ints` need not be a JavaScript number."""
    return Value(code, cx.builtin("int"), range=value_range or (None if cx.features.big_ints else ANY_INT))


def may_be_long(cx: Context, value: Value) -> bool:
    """Whether the value may be an int past 2**53."""
    return has_longs(cx, value.type) and not value.range


def has_longs(cx: Context, typ: StaticType) -> bool:
    """An int may stand for a float, too."""
    return cx.features.big_ints and any(info.fullname in ("builtins.int", "builtins.float") for info in typ.infos)


def real(cx: Context, code: Expr) -> Value:
    return Value(code, cx.builtin("float"), range=ANY_FLOAT)


def as_number(value: Value) -> Expr:
    """The number itself, where the value may be a bool or an IntEnum member."""
    if value.range:
        return value.code
    return js.attr(value.code, "$plain") if _is_member(value) else js.unary("+", value.code)


def _is_member(value: Value) -> bool:
    return value.type.is_int and value.type.is_a("enum.Enum") and not value.range


def unwrapped(cx: Context, value: Value) -> Value:
    """The number behind an IntEnum member, which JavaScript would get far more slowly by `valueOf`."""
    return integer(cx, as_number(value), ANY_INT) if _is_member(value) else value


def as_term(cx: Context, value: Value) -> Expr:
    """An int to add or multiply. With a bool among its terms, an engine would do the sum in floats."""
    return js.op(value.code, "|", js.const(0)) if value.type.is_bool else unwrapped(cx, value).code


def bare(cx: Context, value: Value) -> Value:
    """A number whose class no longer matters, out of any box. JavaScript would open one far more slowly."""
    may_be_boxed = not value.type.is_int and (cx.features.boxed_items or not value.type.is_float)
    if value.range or not (may_be_boxed or may_be_long(cx, value)):
        return unwrapped(cx, value)
    return replace(value, code=cx.run("numberOf", value.code), range=ANY_FLOAT)


def bounds(value: Value) -> Range:
    return value.range or ((0, 1) if value.type.is_bool else ANY_INT)


def literal(value: Value) -> int | float | None:
    code = value.code
    return code.value if isinstance(code, ast.Constant) and isinstance(code.value, int | float) else None


def within(value: Value, value_range: Range) -> bool:
    low, high = bounds(value)
    return value_range[0] <= low and high <= value_range[1]


def operate(cx: Context, operator: str, left: Value, right: Value) -> Value | None:
    """None where the operands may be ints or floats and the two differ."""
    if cx.features.big_ints and left.type.is_int and right.type.is_int:
        left, right = unwrapped(cx, left), unwrapped(cx, right)
        if not _stays_small(cx, operator, left, right):
            return _long_arithmetic(cx, operator, left, right)
    elif operator == "/" and cx.features.big_ints and not left.type.is_float and not right.type.is_float:
        return None
    left, right = bare(cx, left), bare(cx, right)
    if operator == "/" and (literal(right) or (right.range and right.range[0] > 0)):
        return real(cx, js.op(left.code, "/", right.code))
    if left.type.is_int and right.type.is_int and operator not in ("/", "@"):
        return _int_arithmetic(cx, operator, left, right)
    if operator == "/" or left.type.is_float or right.type.is_float:
        if operator == "**" and literal(right) == 2:
            return real(cx, cx.run("square", left.code))
        if operator in _FLOAT_HELPERS:
            return real(cx, cx.run(_FLOAT_HELPERS[operator], left.code, right.code))
        if operator in "+-*":
            return real(cx, js.op(left.code, operator, right.code))
    return None


def _corners(operator: str, left: Value, right: Value) -> list[float]:
    (a, b), (c, d) = bounds(left), bounds(right)
    return {"+": [a + c, b + d], "-": [a - d, b - c], "*": [a * c, a * d, b * c, b * d]}[operator]


def _stays_small(cx: Context, operator: str, left: Value, right: Value) -> bool:
    """Whether the operands and the result are all sure to be within 2**53."""
    if may_be_long(cx, left) or may_be_long(cx, right) or operator in ("**", "<<"):
        return False
    if operator in ("+", "-", "*"):
        return max(map(abs, _corners(operator, left, right))) < SAFE
    return operator not in ("&", "|", "^") or (within(left, _UINT32) and within(right, _UINT32))


def _long_arithmetic(cx: Context, operator: str, left: Value, right: Value) -> Value | None:
    if operator not in _LONG_HELPERS:
        return None
    code = cx.run(_LONG_HELPERS[operator], left.code, right.code)
    if operator == "/":
        return real(cx, code)
    if operator == "**" and not (right.range and right.range[0] >= 0):
        return Value(code, cx.builtin("int") | ANYTHING)
    is_reduced = operator in ("%", "&") and right.range and right.range[0] >= 0
    return integer(cx, code, (0, bounds(right)[1]) if is_reduced else None)


def negate(cx: Context, operator: str, operand: Value) -> Value | None:
    if (may_be_long(cx, operand) and not operand.type.is_float) or (cx.features.big_ints and operator == "~"):
        return None
    if operator == "+":
        return (
            (real if operand.type.is_float else integer)(cx, as_number(bare(cx, operand)))
            if _is_pure(operand)
            else None
        )
    if operand.type.is_float:
        return real(cx, js.unary("-", bare(cx, operand).code))
    if not operand.type.is_int:
        return None
    if operator == "~":
        return _int_arithmetic(cx, "-", number(cx, -1), operand)
    low, high = bounds(operand)
    # Unlike `-x`, this is never -0.
    return integer(cx, js.op(js.const(0), "-", operand.code), (-high, -low))


def compare(operator: str, left: Value, right: Value) -> Expr:
    if operator not in ("==", "!=") or left.range or right.range or (left.type.is_bool and right.type.is_bool):
        return js.op(left.code, operator, right.code)
    # Two members of different IntEnums are equal as numbers but not as objects.
    return js.op(as_number(left), f"{operator}=", as_number(right))


def _is_pure(value: Value) -> bool:
    return value.type.is_int or value.type.is_float


def _int_arithmetic(cx: Context, operator: str, left: Value, right: Value) -> Value:
    (a, _), (c, d) = bounds(left), bounds(right)
    if operator in ("+", "-", "*"):
        corners = _corners(operator, left, right)
        code = js.op(as_term(cx, left), operator, as_term(cx, right))
        if operator == "*" and not (min(a, c) >= 0 or a > 0 or c > 0):
            # Zero times a negative number is -0, and -0 + 0 is 0.
            code = js.op(code, "+", js.const(0))
        value_range = (min(corners), max(corners))
        if value_range[0] >= -SAFE and value_range[1] <= SAFE:
            return integer(cx, code, value_range)
        return integer(cx, cx.run("safe", code), (max(value_range[0], -SAFE), min(value_range[1], SAFE)))
    if operator == "**":
        if literal(right) == 2:
            return integer(cx, cx.run("safe", cx.run("square", left.code)), (0, SAFE))
        if literal(left) == 2 and right.range and within(right, (0, 30)):
            return _bitwise(cx, "<<", number(cx, 1), right)
        if d < 0:
            return real(cx, cx.run("floatPow", left.code, right.code))
        code = cx.run("intPow", left.code, right.code)
        # A negative exponent gives a float, which `Any` keeps out of places that are declared int.
        return integer(cx, code) if c >= 0 else Value(code, cx.builtin("int") | ANYTHING)
    if operator in ("//", "%"):
        return _divide(cx, operator, left, right)
    if left.type.is_bool and right.type.is_bool and operator in "&|^":
        return Value(js.op(js.op(left.code, operator, right.code), "!==", js.const(0)), cx.builtin("bool"))
    return _bitwise(cx, operator, left, right)


def _divide(cx: Context, operator: str, left: Value, right: Value) -> Value:
    (a, b), (c, d) = bounds(left), bounds(right)
    if operator == "//":
        if c > 0:
            # Exact: the quotient of two safe ints never rounds up to the next whole number.
            return integer(cx, js.math("floor", js.op(left.code, "/", right.code)), (min(a, 0), max(b, 0)))
        return integer(cx, cx.run("intFloorDiv", left.code, right.code))
    value_range = (0, d - 1) if c > 0 else ANY_INT
    if c == d and 0 < c <= 2**31 and int(c).bit_count() == 1 and literal(right):
        return integer(cx, js.op(left.code, "&", js.const(int(c) - 1)), value_range)
    if a >= 0 and c > 0:
        return integer(cx, js.op(left.code, "%", right.code), value_range)
    setup: list[Expr] = []
    x, y = cx.hold(left.code, setup), cx.hold(right.code, setup)
    tests = [js.op(x, ">=", js.const(0))] * (a < 0) + [js.op(y, ">", js.const(0))] * (c <= 0)
    return integer(
        cx, js.after(setup, js.choose(js.all_of(tests), js.op(x, "%", y), cx.run("intMod", x, y))), value_range
    )


def _bitwise(cx: Context, operator: str, left: Value, right: Value) -> Value:
    (a, b), (c, d) = bounds(left), bounds(right)
    plain = js.op(left.code, operator, right.code)
    has_number = bool(left.range or right.range)
    if operator == "&" and has_number:
        masks = [high for low, high in ((a, b), (c, d)) if low >= 0 and high < 2**32]
        if masks:
            top = min(masks)
            return integer(cx, plain if top < 2**31 else js.op(plain, ">>>", js.const(0)), (0, top))
    if operator in "&|^" and has_number and within(left, _INT32) and within(right, _INT32):
        return integer(cx, plain, (0, 2 ** int(max(b, d)).bit_length() - 1) if min(a, c) >= 0 else _INT32)
    if operator == ">>" and within(right, (0, 31)) and within(left, _UINT32):
        return integer(cx, js.op(left.code, ">>>", right.code), (0, int(b) >> int(c)))
    if operator == "<<" and within(right, (0, 30)) and a >= 0 and int(b) << int(d) < 2**31:
        return integer(cx, plain, (int(a) << int(c), int(b) << int(d)))
    if operator == "<<" and literal(right) is not None and 0 <= c < 53:
        return _int_arithmetic(cx, "*", left, number(cx, 2 ** int(c)))
    result = _unsigned_first(cx, operator, left, right)
    value_range = ANY_INT
    if operator == ">>" and a >= 0:
        value_range = (0, b)
    elif operator in "&|^" and min(a, c) >= 0:
        value_range = (0, min(2 ** int(max(b, d)).bit_length() - 1, SAFE))
    # Two bools that are typed as ints give a bool.
    return (
        integer(cx, result, value_range) if has_number or operator in ("<<", ">>") else Value(result, cx.builtin("int"))
    )


def _unsigned_first(cx: Context, operator: str, left: Value, right: Value) -> Expr:
    """The 32-bit case in line, where the engine can keep it in registers, and the helper for the rest."""
    setup: list[Expr] = []
    x, y = cx.held(left, setup), cx.held(right, setup)
    helper = cx.run(_INT_HELPERS[operator], x.code, y.code)
    if operator == "<<" and literal(left) != 1:
        return js.after(setup, helper)
    # `&` keeps within either operand, so the one that is surely not negative is enough.
    sides = [max((x, y), key=lambda side: bounds(side)[0] >= 0)] if operator == "&" else [x, y]
    unsure = [side.code for side in sides if not side.range or not within(side, _UINT32)]
    tests = [js.op(js.op(code, ">>>", js.const(0)), "===", code) for code in unsure]
    if operator in ("<<", ">>") and not within(y, (0, 31)):
        tests.append(js.op(y.code, "<", js.const(32)))
    if operator == ">>":
        quick = js.op(x.code, ">>>", y.code)
    else:
        quick = js.op(js.op(x.code, operator, y.code), ">>>", js.const(0))
    return js.after(setup, js.choose(js.all_of(tests), quick, helper) if tests else quick)


def as_float(cx: Context, node: n.Expression) -> Value | None:
    """A constant int past 2**53 beside a float: Python converts it too."""
    value = constant_of(cx, node)
    return number(cx, float(value), node) if isinstance(value, int) and SAFE < abs(value) < 2**1000 else None


def as_limit(cx: Context, node: n.Expression, value: int) -> Value | None:
    """A constant past 2**53 that ints are only compared with. None of them reaches it, so infinity will do."""
    for parent in walk(cx.input.tree):
        if isinstance(parent, n.ComparisonExpr) and node in parent.operands:
            at = parent.operands.index(node)
            others = [each for each in parent.operands[max(at - 1, 0) : at + 2] if each is not node]
            is_small = all(cx.type_of(each).is_int and fits(constant_of(cx, each) or 0) for each in others)
            return number(cx, math.inf if value > 0 else -math.inf, node) if is_small else None
    return None


def too_large(cx: Context, node: n.Expression, value: int) -> Value:
    """A constant expression whose value is past 2**53, such as the sentinel `10**18`."""
    if cx.features.big_ints:
        return integer(cx, cx.constant(cx.run("narrow", js.const(value))))
    if limit := as_limit(cx, node, value):
        return limit
    ask_for_big_ints(cx, node)
    return integer(cx, cx.run("overflow"))


def ask_for_big_ints(cx: Context, node: n.Expression) -> None:
    message = "this int is past 2**53, so the program gets ints of any size, which are slower"
    hint = "set `big_ints = true` in game.toml to say so; for a number above all others, `math.inf` costs nothing"
    cx.output.diagnostics.append(cx.input.source.at(node, Code.DIFFERENCE, message, hint, "note"))
    cx.require(Features(big_ints=True))
