"""Binary, unary and comparison operators: a typed shortcut where one is right, else the generic form."""

from dataclasses import replace

from mypy import nodes as n

from gridbuild.compiler.lower import core, numbers, reduced, special
from gridbuild.compiler.lower.arguments import Argument
from gridbuild.compiler.lower.constants import constant_of, fits
from gridbuild.compiler.lower.context import Context, Refusal, Value
from gridbuild.compiler.lower.core import Expr
from gridbuild.compiler.lower.guards import present
from gridbuild.compiler.lower.kinds import UNKNOWN, Kind
from gridbuild.compiler.lower.rows import call_row, find_row, fits_operator, receiver_code
from gridbuild.compiler.lower.shapes import shape_code
from gridbuild.compiler.lower.symbols import is_foreign
from gridbuild.compiler.lower.truth import boolean, condition, lower_and_or, truth

_NAMES = {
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
_UNARY = {"-": "neg", "+": "pos", "~": "invert"}
_ORDERS = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


def lower_binary(cx: Context, node: n.OpExpr) -> Value:
    if node.op in ("and", "or"):
        return lower_and_or(cx, node)
    if folded := _folded(cx, node):
        return folded
    if reduced.is_reduced(cx, node.op, node.left, node.right):
        return replace(reduced.reduce(cx, node.op, node.left, node.right), node=node)
    left, right = (_operand(cx, node.op, *pair) for pair in ((node.left, node.right), (node.right, node.left)))
    return replace(binary(cx, node.op, left, right, cx.kind(node)), node=node)


def _operand(cx: Context, operator: str, node: n.Expression, other: n.Expression) -> Value:
    becomes_float = operator in ("+", "-", "*", "/") and cx.kind(other).is_float
    # Dividing by a power of two is exact, so it may be done in floats.
    value = constant_of(cx, node)
    becomes_float = becomes_float or (operator == "/" and isinstance(value, int) and value.bit_count() == 1)
    return (numbers.as_float(cx, node) if becomes_float else None) or cx.value(node)


def _folded(cx: Context, node: n.Expression) -> Value | None:
    value = constant_of(cx, node)
    return numbers.number(cx, value, node) if isinstance(value, int | float) and fits(value) else None


def binary(cx: Context, operator: str, left: Value, right: Value, kind: Kind, *, in_place: bool = False) -> Value:
    """`kind` is mypy's type of the result."""
    left = present(cx, left)
    if operator == "%" and left.kind.is_a("builtins.str"):
        text = left.code if cx.is_text(left) else cx.run("asStr", left.code)
        return Value(cx.run("percentFormat", text, right.code, shape_code(cx, right.shown)), cx.builtin("str"))
    right = present(cx, right) if left.kind.is_number or cx.is_text(left) else right
    if left.kind.is_number and right.kind.is_number and (result := numbers.arithmetic(cx, operator, left, right)):
        return result
    if operator == "+" and cx.is_text(left) and cx.is_text(right):
        return Value(core.op(left.code, "+", right.code), cx.builtin("str"))
    name = _NAMES[operator]
    if in_place and operator == "+" and left.kind.is_a("builtins.list"):
        setup: list[Expr] = []
        items = cx.hold(left.code, setup)
        return Value(core.after([*setup, cx.run("listExtend", items, right.code)], items), left.kind)
    stays = in_place and not (left.kind.is_a("builtins.str") or _all_lack(cx, left.kind, f"__i{name}__"))
    code = None if stays else _shortcut(cx, name, left, right)
    if left.kind.is_number and right.kind.is_number:
        kind = cx.builtin("int") | cx.builtin("float")
    code = code or cx.run("i" * in_place + name, left.code, right.code)
    # mypy typed the result for the narrowed operands alone.
    return Value(code, narrowed=kind) if left.narrowed or right.narrowed else Value(code, kind)


def _all_lack(cx: Context, kind: Kind, name: str) -> bool:
    return len(kind.infos) == len(kind.atoms) > 0 and all(special.lacks(cx, info, name) for info in kind.infos)


def _shortcut(cx: Context, name: str, left: Value, right: Value) -> Expr | None:
    forward, backward = f"__{name}__", f"__r{name}__"
    if code := _by_row(cx, forward, left, right):
        return code
    # A subclass on the right would be asked first.
    right_waits = special.has_no_subclass(cx, left.kind) or right.kind.is_number or _all_lack(cx, right.kind, backward)
    if special.always_answers(cx, left.kind, forward) and right_waits:
        return core.method(left.code, forward, right.code)
    if left.kind.is_number and special.always_answers(cx, right.kind, backward):
        setup: list[Expr] = []
        first = cx.hold(left.code, setup)
        return core.after(setup, core.method(right.code, backward, first))
    return None


def _by_row(cx: Context, name: str, receiver: Value, operand: Value) -> Expr | None:
    infos = receiver.kind.infos
    found = find_row(infos[0], name) if receiver.kind.only and infos else None
    if not found or not fits_operator(found[1], operand):
        return None
    return call_row(cx, found[1], receiver_code(cx, found[0], receiver), [Argument(operand)])


def lower_unary(cx: Context, node: n.UnaryExpr) -> Value:
    if node.op == "not":
        return boolean(cx, condition(cx, node))
    if folded := _folded(cx, node):
        return folded
    operand = present(cx, cx.value(node.expr))
    if operand.kind.is_number and (result := numbers.negate(cx, node.op, operand)):
        return replace(result, node=node)
    name = _UNARY[node.op]
    if special.defines(cx, operand.kind, f"__{name}__"):
        return cx.typed(core.method(operand.code, f"__{name}__"), node)
    return cx.typed(cx.run(name, operand.code), node)


def lower_comparison(cx: Context, node: n.ComparisonExpr) -> Value:
    if len(node.operators) == 1 and (choices := _constant_choices(cx, node)):
        return replace(choices, node=node)
    left = cx.value(node.operands[0])
    steps: list[Value] = []
    with cx.maybe():
        for position, operator in enumerate(node.operators):
            setup: list[Expr] = []
            right = following = cx.value(node.operands[position + 1])
            if position + 1 < len(node.operators):
                following = cx.held(right, setup)
                right = right.with_code(setup[0] if setup else following.code)
            steps.append(compare(cx, operator, left, right))
            left = following
    if len(steps) == 1:
        kind = steps[0].kind if steps[0].kind.atoms else cx.kind(node)
        return Value(steps[0].code, kind, node)
    # A class may answer a comparison with any value, but in a chain only its truth is of use.
    return replace(boolean(cx, core.all_of([truth(cx, step) for step in steps])), node=node)


def _constant_choices(cx: Context, node: n.ComparisonExpr) -> Value | None:
    """`x in (1, 2, 3)` needs no tuple."""
    choices = node.operands[1]
    if node.operators[0] not in ("in", "not in") or not isinstance(choices, n.TupleExpr | n.ListExpr | n.SetExpr):
        return None
    kind = cx.kind(node.operands[0])
    if not (kind.is_number or special.equals_by_identity(cx, kind)) or not 0 < len(choices.items) <= 8:
        return None
    if not all(constant_of(cx, item) is not None or _is_enum_member(item) for item in choices.items):
        return None
    setup: list[Expr] = []
    subject = cx.held(cx.value(node.operands[0]), setup)
    test = core.any_of([truth(cx, compare(cx, "==", subject, cx.value(item))) for item in choices.items])
    return boolean(cx, core.after(setup, test if node.operators[0] == "in" else core.unary("!", test)))


def _is_enum_member(node: n.Expression) -> bool:
    holder = getattr(node.expr, "node", None) if isinstance(node, n.MemberExpr) else None
    return isinstance(node, n.MemberExpr) and isinstance(holder, n.TypeInfo) and node.name in holder.enum_members


def compare(cx: Context, operator: str, left: Value, right: Value) -> Value:
    """The result's kind is unknown where a class of the program's may answer."""
    if operator in ("is", "is not"):
        return boolean(cx, _identity(operator == "is", left, right))
    if operator in ("in", "not in"):
        test = _membership(cx, left, right)
        return boolean(cx, test if operator == "in" else core.unary("!", test))
    if operator in _ORDERS:
        left, right = present(cx, left), present(cx, right)
    if left.kind.is_number and right.kind.is_number:
        return boolean(cx, numbers.compare(operator, left, right))
    if operator in _ORDERS:
        return _order(cx, operator, left, right)
    sides = ((left, right), (right, left))
    is_simple = all(special.equals_by_identity(cx, side.kind) for side in (left, right))
    if is_simple or any(a.span and b.kind.without_none.is_number and b.kind.has_none for a, b in sides):
        # `null == 0` is false too.
        return boolean(cx, core.op(left.code, operator + "=" * is_simple, right.code))
    info = left.kind.infos[0] if left.kind.only and left.kind.infos else None
    is_one_class = info and left.kind == right.kind and special.has_no_subclass(cx, left.kind)
    if is_one_class and info and special.has_generated_eq(info):
        test = core.method(left.code, "__eq__", right.code)
        return boolean(cx, test if operator == "==" else core.unary("!", test))
    return Value(cx.run("eq" if operator == "==" else "ne", left.code, right.code), _answer(cx, left, right))


def _answer(cx: Context, left: Value, right: Value) -> Kind:
    """mypy holds `__eq__` to bool, and the built-in classes order with bools."""
    is_built_in = all(info.module_name == "builtins" for side in (left, right) for info in side.kind.infos)
    return cx.builtin("bool") if is_built_in and not left.kind.is_open and not right.kind.is_open else UNKNOWN


def _identity(is_same: bool, left: Value, right: Value) -> Expr:
    if left.code is core.NULL or right.code is core.NULL:
        return core.op(left.code, "==" if is_same else "!=", right.code)
    for family in (("builtins.int", "builtins.float"), ("builtins.str",)):
        kinds = [side.kind.without_none for side in (left, right)]
        if all(kind.is_a(*family) and not kind.is_bool and not kind.includes("enum.Enum") for kind in kinds):
            message = "whether two equal numbers or strings are one object is not defined"
            raise Refusal(left.node, message, "compare them with `==` or `!=`")
    return core.op(left.code, "===" if is_same else "!==", right.code)


def _order(cx: Context, operator: str, left: Value, right: Value) -> Value:
    if cx.is_text(left) and cx.is_text(right):
        return boolean(cx, core.op(cx.run("strCompare", left.code, right.code), operator, core.const(0)))
    method = f"__{_ORDERS[operator]}__"
    if special.always_answers(cx, left.kind, method) and special.has_no_subclass(cx, left.kind):
        return Value(core.method(left.code, method, right.code))
    return Value(cx.run(_ORDERS[operator], left.code, right.code), _answer(cx, left, right))


def _membership(cx: Context, item: Value, container: Value) -> Expr:
    setup: list[Expr] = []
    container = present(cx, container)
    if not (core.is_inert(item.code) and core.is_inert(container.code)):
        item = cx.held(item, setup)
    kind = container.kind
    if kind.is_array and all(special.equals_by_identity(cx, each) for each in (item.kind, kind.item)):
        code = core.method(container.code, "includes", item.code)
    elif kind.is_array:
        code = cx.run("seqContains", container.code, item.code)
    elif kind.only and kind.infos and is_foreign(cx, kind.infos[0]) and kind.infos[0].get("__contains__"):
        code = cx.run("jsHas", container.code, item.code)
    else:
        code = _by_row(cx, "__contains__", container, item) or cx.run("contains", container.code, item.code)
    return core.after(setup, code)
