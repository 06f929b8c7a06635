"""Binary and unary operators: a typed shortcut where one is right, else the generic form."""

from dataclasses import replace

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.primitives import primitive_operator
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions.formatting import fill_percents
from gridbuild.compiler.lower.interop import three
from gridbuild.compiler.lower.names.constants import constant_of, fits
from gridbuild.compiler.lower.names.resolve import standard_name
from gridbuild.compiler.lower.numbers import arithmetic, modular
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values import special_methods
from gridbuild.compiler.lower.values.flags import combined_flags, inverted_flag
from gridbuild.compiler.lower.values.float_boxes import as_argument, boxed, represented
from gridbuild.compiler.lower.values.float_shapes import shape_for
from gridbuild.compiler.lower.values.truth import boolean, condition, lower_and_or
from gridbuild.compiler.lower.values.type_checks import present
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType

_SETS = ("builtins.set", "builtins.frozenset")
_UNARY = {"-": "neg", "+": "pos", "~": "invert"}


def lower_binary(cx: Context, node: n.OpExpr) -> Value:
    if node.op in ("and", "or"):
        return lower_and_or(cx, node)
    if folded := _folded(cx, node):
        return folded
    if modular.is_reduced(cx, node.op, node.left, node.right):
        return replace(modular.reduce(cx, node.op, node.left, node.right), node=node)
    if not cx.features.big_ints and _is_huge(cx, node):
        arithmetic.ask_for_big_ints(cx, node)
    left, right = (_operand(cx, node.op, *pair) for pair in ((node.left, node.right), (node.right, node.left)))
    # A set that nothing else can see yet need not be copied, though a copy may change its order.
    in_place = node.op == "|" and _is_new_set(cx, node.left) and right.type.is_a(*_SETS) and not cx.features.set_order
    return replace(binary(cx, node.op, left, right, cx.type_of(node), in_place=in_place), node=node)


def _is_huge(cx: Context, node: n.OpExpr) -> bool:
    """A power of constants that is too large to be worked out at build time."""
    base, exponent = (constant_of(cx, each) if node.op in ("**", "<<") else None for each in (node.left, node.right))
    return isinstance(base, int) and isinstance(exponent, int) and exponent > 0 and abs(base) > (node.op == "**")


def _is_new_set(cx: Context, node: n.Expression) -> bool:
    if isinstance(node, n.OpExpr):
        return node.op == "|" and _is_new_set(cx, node.left) and cx.type_of(node.right).is_a(*_SETS)
    is_call = isinstance(node, n.CallExpr) and standard_name(cx, node.callee) == "builtins.set"
    return is_call or isinstance(node, n.SetExpr | n.SetComprehension)


def _operand(cx: Context, operator: str, node: n.Expression, other: n.Expression) -> Value:
    becomes_float = operator in ("+", "-", "*", "/") and cx.type_of(other).is_float
    # Dividing by a power of two is exact, so it may be done in floats.
    value = constant_of(cx, node)
    becomes_float = becomes_float or (operator == "/" and isinstance(value, int) and value.bit_count() == 1)
    return (arithmetic.as_float(cx, node) if becomes_float else None) or cx.value(node)


def _folded(cx: Context, node: n.Expression) -> Value | None:
    value = constant_of(cx, node)
    if isinstance(value, int) and not fits(value):
        return arithmetic.too_large(cx, node, value)
    return arithmetic.number(cx, value, node) if isinstance(value, int | float) else None


def binary(cx: Context, operator: str, left: Value, right: Value, typ: StaticType, *, in_place: bool = False) -> Value:
    """`typ` is mypy's type of the result."""
    left = present(cx, left)
    if operator == "%" and left.type.is_a("builtins.str"):
        if filled := fill_percents(cx, left, right):
            return Value(filled, cx.builtin("str"))
        text = left.code if cx.is_text(left) else cx.run("asStr", left.code)
        return Value(cx.run("percentFormat", text, right.code, shape_for(cx, right)), cx.builtin("str"))
    right = present(cx, right) if left.type.is_number or cx.is_text(left) else right
    if flags := combined_flags(cx, operator, left, right):
        return flags
    if operator in ("&", "|", "^") and (left.type | right.type).includes("enum.IntFlag"):
        return Value(cx.run(arithmetic.GENERIC[operator], left.code, right.code), typ)
    if left.type.is_number and right.type.is_number and (result := arithmetic.operate(cx, operator, left, right)):
        return result
    if operator == "+" and cx.is_text(left) and cx.is_text(right):
        return Value(js.op(left.code, "+", right.code), cx.builtin("str"))
    name = arithmetic.GENERIC[operator]
    if left.type.is_number and right.type.is_number:
        return Value(cx.run(name, boxed(cx, left).code, boxed(cx, right).code), cx.builtin("int") | cx.builtin("float"))
    if quick := _with_a_float(cx, operator, "i" * in_place + name, left, right):
        return Value(quick, ANYTHING)
    forward = [f"__i{name}__"] * in_place + [f"__{name}__"]
    left, right = _as_operand(cx, left, right, [f"__r{name}__"], typ), _as_operand(cx, right, left, forward, typ)
    if in_place and operator == "+" and left.type.is_a("builtins.list"):
        # CPython asks the other side first.
        if not (right.type.is_array or _all_lack(cx, right.type, "__radd__")):
            return Value(cx.run("iadd", left.code, right.code), ANYTHING)
        setup: list[Expr] = []
        items = cx.hold(left.code, setup)
        return Value(js.after([*setup, cx.run("listExtend", items, right.code)], items), left.type)
    stays = in_place and not (left.type.is_a("builtins.str") or _all_lack(cx, left.type, f"__i{name}__"))
    code = None if stays else _shortcut(cx, name, left, right) or _asked(cx, operator, left, right)
    code = code or cx.run("i" * in_place + name, left.code, right.code)
    # mypy typed the result for the narrowed operands alone.
    return Value(code, narrowed=typ) if left.narrowed or right.narrowed else Value(code, typ)


def _as_operand(cx: Context, value: Value, other: Value, methods: list[str], result: StaticType) -> Value:
    """The value as the other operand's method takes it, or as the result will hold its items."""
    if other.type.is_open:
        code = represented(cx, value, ANYTHING).code
    elif value.type.is_a("typing.Collection", "builtins.dict") and result.atoms:
        code = represented(cx, value, result).code
    else:
        code = as_argument(cx, value, other.type, *methods).code
    return value if code is value.code else replace(value, code=code, range=None)


def _with_a_float(cx: Context, operator: str, generic: str, left: Value, right: Value) -> Expr | None:
    """A float and `Any`, which is most often a bare number."""
    known, loose = (left, right) if left.type.is_float else (right, left)
    if not known.type.is_float or not loose.type.has_any or operator not in ("+", "-", "*", "/", "//", "%", "**"):
        return None
    setup: list[Expr] = []
    sides = [cx.held(side, setup) for side in (left, right)]
    quick = arithmetic.operate(
        cx, operator, *(side if side.type.is_float else arithmetic.real(cx, side.code) for side in sides)
    )
    assert quick
    is_number = js.op(js.unary("typeof", sides[left.type.is_float].code), "===", js.const("number"))
    slow = cx.run(generic, *(boxed(cx, side).code for side in sides))
    return js.after(setup, js.choose(is_number, boxed(cx, quick).code, slow))


def _all_lack(cx: Context, typ: StaticType, name: str) -> bool:
    return len(typ.infos) == len(typ.atoms) > 0 and all(special_methods.lacks(cx, info, name) for info in typ.infos)


def _shortcut(cx: Context, name: str, left: Value, right: Value) -> Expr | None:
    forward, backward = f"__{name}__", f"__r{name}__"
    if code := primitive_operator(cx, forward, left, right) or three.vector_operator(cx, name, left, right):
        return code
    # A subclass on the right would be asked first.
    right_waits = (
        special_methods.has_no_subclass(cx, left.type) or right.type.is_number or _all_lack(cx, right.type, backward)
    )
    may_decline = left.type.includes("enum.Flag") and right.type.without_none != left.type
    if special_methods.always_answers(cx, left.type, forward) and right_waits and not may_decline:
        return js.method(left.code, forward, right.code)
    if left.type.is_number and special_methods.always_answers(cx, right.type, backward):
        setup: list[Expr] = []
        first = cx.hold(left.code, setup)
        return js.after(setup, js.method(right.code, backward, first))
    return None


def _asked(cx: Context, operator: str, left: Value, right: Value) -> Expr | None:
    """A method that may give NotImplemented is called here too, so that the engine learns each place apart."""
    name, sides = arithmetic.GENERIC[operator], (left, right)
    is_reflected = left.type.is_number
    own, method = (right.type, f"__r{name}__") if is_reflected else (left.type, f"__{name}__")
    if not special_methods.defines(cx, own, method) or not special_methods.has_no_subclass(cx, own):
        return None
    if not all(_is_plain_number(side.type) or _is_plain_class(cx, side.type) for side in sides):
        return None
    setup: list[Expr] = []
    a, b = (cx.hold(side.code, setup) for side in sides)
    result = cx.copy(js.method(b, method, a) if is_reflected else js.method(a, method, b), setup)
    declined = cx.run("declined", js.const(operator), a, b, *([] if is_reflected else [js.const(f"__r{name}__")]))
    return js.after(setup, js.choose(js.op(result, "!==", cx.runtime("NotImplemented")), result, declined))


def _is_plain_number(typ: StaticType) -> bool:
    return typ.is_number and all(info.module_name == "builtins" for info in typ.infos)


def _is_plain_class(cx: Context, typ: StaticType) -> bool:
    """One of the program's own, with no built-in base that could answer in its place."""
    bases = (base for info in typ.infos for base in info.mro[:-1])
    return not typ.is_open and not typ.has_none and all(base.module_name in cx.facts.trees for base in bases)


def lower_unary(cx: Context, node: n.UnaryExpr) -> Value:
    if node.op == "not":
        return boolean(cx, condition(cx, node))
    if folded := _folded(cx, node):
        return folded
    operand = present(cx, cx.value(node.expr))
    is_flag = node.op == "~" and operand.type.includes("enum.IntFlag")
    if operand.type.is_number and not is_flag and (result := arithmetic.negate(cx, node.op, operand)):
        return replace(result, node=node)
    name = _UNARY[node.op]
    if special_methods.defines(cx, operand.type, f"__{name}__"):
        result = cx.typed(js.method(operand.code, f"__{name}__"), node)
        return inverted_flag(cx, operand, result) if node.op == "~" else result
    return cx.typed(cx.run(name, boxed(cx, operand).code), node)
