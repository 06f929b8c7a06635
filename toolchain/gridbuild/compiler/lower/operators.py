"""Binary and unary operators: a typed shortcut where one is right, else the generic form."""

from dataclasses import replace

from mypy import nodes as n

from gridbuild.compiler.lower import core, numbers, reduced, special
from gridbuild.compiler.lower.constants import constant_of, fits
from gridbuild.compiler.lower.context import Context, Value
from gridbuild.compiler.lower.core import Expr
from gridbuild.compiler.lower.guards import present
from gridbuild.compiler.lower.kinds import ANYTHING, Kind
from gridbuild.compiler.lower.rows import operator_by_row
from gridbuild.compiler.lower.shapes import shape_for, shape_of
from gridbuild.compiler.lower.symbols import standard_name
from gridbuild.compiler.lower.truth import boolean, condition, lower_and_or

_SETS = ("builtins.set", "builtins.frozenset")
_UNARY = {"-": "neg", "+": "pos", "~": "invert"}


def lower_binary(cx: Context, node: n.OpExpr) -> Value:
    if node.op in ("and", "or"):
        return lower_and_or(cx, node)
    if folded := _folded(cx, node):
        return folded
    if reduced.is_reduced(cx, node.op, node.left, node.right):
        result = reduced.reduce(cx, node.op, node.left, node.right)
        # Where mypy knows more than that the operands may be anything, its type says how the result prints.
        is_typed = result.kind.has_any and cx.kind(node).atoms
        return replace(result, node=node, narrowed=cx.kind(node) if is_typed and not cx.kind(node).has_any else None)
    left, right = (_operand(cx, node.op, *pair) for pair in ((node.left, node.right), (node.right, node.left)))
    # A set that nothing else can see yet need not be copied.
    in_place = node.op == "|" and _is_new_set(cx, node.left) and right.kind.is_a(*_SETS)
    return replace(binary(cx, node.op, left, right, cx.kind(node), in_place=in_place), node=node)


def _is_new_set(cx: Context, node: n.Expression) -> bool:
    if isinstance(node, n.OpExpr):
        return node.op == "|" and _is_new_set(cx, node.left) and cx.kind(node.right).is_a(*_SETS)
    is_call = isinstance(node, n.CallExpr) and standard_name(cx, node.callee) == "builtins.set"
    return is_call or isinstance(node, n.SetExpr | n.SetComprehension)


def _operand(cx: Context, operator: str, node: n.Expression, other: n.Expression) -> Value:
    becomes_float = operator in ("+", "-", "*", "/") and cx.kind(other).is_float
    # Dividing by a power of two is exact, so it may be done in floats.
    value = constant_of(cx, node)
    becomes_float = becomes_float or (operator == "/" and isinstance(value, int) and value.bit_count() == 1)
    return (numbers.as_float(cx, node) if becomes_float else None) or cx.value(node)


def _folded(cx: Context, node: n.Expression) -> Value | None:
    value = constant_of(cx, node)
    if isinstance(value, int) and not fits(value):
        return numbers.too_large(cx, node, value)
    return numbers.number(cx, value, node) if isinstance(value, int | float) else None


def binary(cx: Context, operator: str, left: Value, right: Value, kind: Kind, *, in_place: bool = False) -> Value:
    """`kind` is mypy's type of the result."""
    left = present(cx, left)
    if operator == "%" and left.kind.is_a("builtins.str"):
        text = left.code if cx.is_text(left) else cx.run("asStr", left.code)
        return Value(cx.run("percentFormat", text, right.code, shape_for(cx, right)), cx.builtin("str"))
    right = present(cx, right) if left.kind.is_number or cx.is_text(left) else right
    if operator in ("&", "|", "^") and (left.kind | right.kind).includes("enum.IntFlag"):
        return Value(cx.run(numbers.GENERIC[operator], left.code, right.code), kind)
    if left.kind.is_number and right.kind.is_number and (result := numbers.arithmetic(cx, operator, left, right)):
        return result
    if operator == "+" and cx.is_text(left) and cx.is_text(right):
        return Value(core.op(left.code, "+", right.code), cx.builtin("str"))
    name = numbers.GENERIC[operator]
    if in_place and operator == "+" and left.kind.is_a("builtins.list"):
        setup: list[Expr] = []
        items = cx.hold(left.code, setup)
        return Value(core.after([*setup, cx.run("listExtend", items, right.code)], items), left.kind)
    stays = in_place and not (left.kind.is_a("builtins.str") or _all_lack(cx, left.kind, f"__i{name}__"))
    code = None if stays else _shortcut(cx, name, left, right)
    if left.kind.is_number and right.kind.is_number:
        kind = cx.builtin("int") | cx.builtin("float")
    elif kind.has_any and (operator == "/" or any(shape_of(side.kind).get("f") for side in (left, right))):
        # If this is a number at all it is a float, and must print as one.
        kind = ANYTHING | cx.builtin("float")
        code = code or _with_a_float(cx, operator, "i" * in_place + name, left, right)
    code = code or cx.run("i" * in_place + name, left.code, right.code)
    # mypy typed the result for the narrowed operands alone.
    return Value(code, narrowed=kind) if left.narrowed or right.narrowed else Value(code, kind)


def _with_a_float(cx: Context, operator: str, generic: str, left: Value, right: Value) -> Expr | None:
    """A float and `Any`. The generic form would take a whole float for an int, which overflows and has no -0."""
    if left.kind.is_float == right.kind.is_float or operator not in ("+", "-", "*", "//", "%", "**"):
        return None
    setup: list[Expr] = []
    sides = [cx.held(side, setup) for side in (left, right)]
    loose = sides[left.kind.is_float].code
    quick = numbers.arithmetic(cx, operator, *(numbers.real(cx, side.code) for side in sides))
    assert quick
    is_number = core.op(core.unary("typeof", loose), "===", core.const("number"))
    return core.after(setup, core.choose(is_number, quick.code, cx.run(generic, *(side.code for side in sides))))


def _all_lack(cx: Context, kind: Kind, name: str) -> bool:
    return len(kind.infos) == len(kind.atoms) > 0 and all(special.lacks(cx, info, name) for info in kind.infos)


def _shortcut(cx: Context, name: str, left: Value, right: Value) -> Expr | None:
    forward, backward = f"__{name}__", f"__r{name}__"
    if code := operator_by_row(cx, forward, left, right):
        return code
    # A subclass on the right would be asked first.
    right_waits = special.has_no_subclass(cx, left.kind) or right.kind.is_number or _all_lack(cx, right.kind, backward)
    may_decline = left.kind.includes("enum.Flag") and right.kind.without_none != left.kind
    if special.always_answers(cx, left.kind, forward) and right_waits and not may_decline:
        return core.method(left.code, forward, right.code)
    if left.kind.is_number and special.always_answers(cx, right.kind, backward):
        setup: list[Expr] = []
        first = cx.hold(left.code, setup)
        return core.after(setup, core.method(right.code, backward, first))
    return None


def lower_unary(cx: Context, node: n.UnaryExpr) -> Value:
    if node.op == "not":
        return boolean(cx, condition(cx, node))
    if folded := _folded(cx, node):
        return folded
    operand = present(cx, cx.value(node.expr))
    is_flag = node.op == "~" and operand.kind.includes("enum.IntFlag")
    if operand.kind.is_number and not is_flag and (result := numbers.negate(cx, node.op, operand)):
        return replace(result, node=node)
    name = _UNARY[node.op]
    if special.defines(cx, operand.kind, f"__{name}__"):
        return cx.typed(core.method(operand.code, f"__{name}__"), node)
    return cx.typed(cx.run(name, operand.code), node)
