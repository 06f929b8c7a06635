"""Comparisons: a typed shortcut where one is right, else the generic form."""

import ast
from dataclasses import replace

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.js.effects import commute
from gridbuild.compiler.lower.calls.primitives import primitive_operator
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.interop import dynamic
from gridbuild.compiler.lower.names.constants import constant_of
from gridbuild.compiler.lower.names.resolve import is_foreign, standard_name
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.scope import Frame
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values import special_methods
from gridbuild.compiler.lower.values.cells import held_cell, is_packed, look_up, tuple_items
from gridbuild.compiler.lower.values.flags import has_flag
from gridbuild.compiler.lower.values.float_boxes import as_argument
from gridbuild.compiler.lower.values.truth import boolean, truth
from gridbuild.compiler.lower.values.type_checks import present
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.static_type import UNKNOWN, StaticType

ORDERS = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


def lower_comparison(cx: Context, node: n.ComparisonExpr) -> Value:
    if len(node.operators) == 1 and (choices := _constant_choices(cx, node) or _within_range(cx, node)):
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
        typ = steps[0].type if steps[0].type.atoms else cx.type_of(node)
        return Value(steps[0].code, typ, node)
    if cx.type_of(node).is_bool or all(step.type.is_bool for step in steps):
        return replace(boolean(cx, js.all_of([truth(cx, step) for step in steps])), node=node)
    # A class may answer a comparison with any value, and a chain gives the first false answer or else the last.
    code = steps[-1].code
    for step in reversed(steps[:-1]):
        setup = []
        held = cx.held(step, setup)
        code = js.after(setup, js.choose(truth(cx, held), code, held.code))
    return cx.typed(code, node)


def _constant_choices(cx: Context, node: n.ComparisonExpr) -> Value | None:
    """`x in (1, 2, 3)` needs no tuple."""
    choices = node.operands[1]
    if node.operators[0] not in ("in", "not in") or not isinstance(choices, n.TupleExpr | n.ListExpr | n.SetExpr):
        return None
    typ = cx.type_of(node.operands[0])
    if not (typ.is_number or special_methods.equals_by_identity(cx, typ)) or not 0 < len(choices.items) <= 8:
        return None
    if not all(constant_of(cx, item) is not None or _is_enum_member(item) for item in choices.items):
        return None
    setup: list[Expr] = []
    subject = cx.held(cx.value(node.operands[0]), setup)
    test = js.any_of([truth(cx, compare(cx, "==", subject, cx.value(item))) for item in choices.items])
    return boolean(cx, js.after(setup, test if node.operators[0] == "in" else js.unary("!", test)))


def _within_range(cx: Context, node: n.ComparisonExpr) -> Value | None:
    """`x in range(a, b)` needs no range."""
    subject, call = node.operands
    if node.operators[0] not in ("in", "not in") or not isinstance(call, n.CallExpr):
        return None
    if standard_name(cx, call.callee) != "builtins.range" or call.arg_kinds not in ([n.ARG_POS], [n.ARG_POS] * 2):
        return None
    setup: list[Expr] = []
    values = [cx.held(cx.value(each), setup) for each in (subject, *call.args)]
    item, *limits = (arithmetic.unwrapped(cx, value).code for value in values)
    if all(value.type.is_int for value in values):
        start, stop = [js.const(0), *limits][-2:]
        test = js.all_of([js.op(item, ">=", start), js.op(item, "<", stop)])
        if cx.features.big_ints:
            test = js.all_of([cx.run("ge", item, start), cx.run("lt", item, stop)])
    else:
        whole = cx.run("range", *(cx.run("toIndex", limit) for limit in limits))
        test = cx.run("contains", whole, item)
    return boolean(cx, js.after(setup, test if node.operators[0] == "in" else js.unary("!", test)))


def _is_enum_member(node: n.Expression) -> bool:
    holder = getattr(node.expr, "node", None) if isinstance(node, n.MemberExpr) else None
    return (
        isinstance(node, n.MemberExpr)
        and isinstance(holder, n.TypeInfo)
        and holder.is_enum
        and node.name in holder.enum_members
    )


def compare(cx: Context, operator: str, left: Value, right: Value) -> Value:
    """The result's type is unknown where a class of the program's may answer."""
    if operator in ("is", "is not"):
        return boolean(cx, _identity(operator == "is", left, right))
    if operator in ("in", "not in"):
        test = _membership(cx, left, right)
        return boolean(cx, test if operator == "in" else js.unary("!", test))
    if operator in ORDERS:
        left, right = present(cx, left), present(cx, right)
    if left.type.is_number and right.type.is_number and any(arithmetic.may_be_long(cx, each) for each in (left, right)):
        return boolean(cx, cx.run(ORDERS.get(operator) or ("eq" if operator == "==" else "ne"), left.code, right.code))
    if left.type.is_number and right.type.is_number and (rough := _compared_length(cx, operator, left, right)):
        return boolean(cx, rough)
    if left.type.is_number and right.type.is_number:
        return boolean(cx, arithmetic.compare(operator, *(arithmetic.bare(cx, side) for side in (left, right))))
    # Either side may answer, and `total_ordering` answers by another method.
    methods = [f"__{name}__" for name in (ORDERS.values() if operator in ORDERS else ("eq", "ne"))]
    left, right = as_argument(cx, left, right.type, *methods), as_argument(cx, right, left.type, *methods)
    if operator in ORDERS:
        return _order(cx, operator, left, right)
    sides = ((left, right), (right, left))
    is_simple = all(special_methods.equals_by_identity(cx, side.type) for side in (left, right))
    is_optional = any(a.range and b.type.without_none.is_number and b.type.has_none for a, b in sides)
    if is_simple or (is_optional and not cx.features.big_ints):
        # `null == 0` is false too.
        return boolean(cx, js.op(left.code, operator + "=" * is_simple, right.code))
    if same := _same_tuples(cx, left, right):
        return boolean(cx, same if operator == "==" else js.unary("!", same))
    if _has_direct_eq(cx, left.type, right.type):
        test = js.method(left.code, "__eq__", right.code)
        return boolean(cx, test if operator == "==" else js.unary("!", test))
    return Value(cx.run("eq" if operator == "==" else "ne", left.code, right.code), _answer(cx, left, right))


def _compared_length(cx: Context, operator: str, left: Value, right: Value) -> Expr | None:
    """`math.hypot(x, y) < reach`, which seldom needs the length to its last digit."""
    if isinstance(left.code, js.AtLine):
        test = _compared_length(cx, operator, left.with_code(left.code.value), right)
        return test and js.AtLine(test, left.code.line)
    *steps, length = left.code.items if isinstance(left.code, js.Comma) else [left.code]
    if not js.calls_runtime(length, "mathHypotOfTwo") and not js.calls_runtime(length, "mathHypotOfThree"):
        return None
    assert isinstance(length, js.RuntimeCall)
    parts = [cx.copy(each, steps) for each in length.args]
    limit = cx.held(arithmetic.bare(cx, right), steps)
    rough = left.with_code(cx.run("hypotBeside", arithmetic.as_number(limit), *parts))
    return js.after(steps, arithmetic.compare(operator, rough, limit))


def _has_simple_items(cx: Context, typ: StaticType) -> bool:
    """Whether this is a short tuple whose items need no call to compare, such as a cell of a grid."""
    items = typ.fixed_items
    if not items or len(items) > 4 or cx.facts.tuples_compare or is_library(cx.module):
        return False
    return all(item.is_int or special_methods.equals_by_identity(cx, item) for item in items)


def _are_alike(cx: Context, *types: StaticType) -> bool:
    lengths = {len(typ.fixed_items or []) for typ in types}
    return len(lengths) == 1 and all(_has_simple_items(cx, typ) for typ in types)


def _same_tuples(cx: Context, left: Value, right: Value) -> Expr | None:
    sides = (left, right)
    if not _are_alike(cx, left.type, right.type):
        return None
    setup: list[Expr] = []
    items = [tuple_items(cx, side, setup) for side in sides]
    return js.after(setup, js.all_of([truth(cx, compare(cx, "==", *pair)) for pair in zip(*items, strict=True)]))


def place_in(cx: Context, item: Value, container: Value) -> Expr | None:
    """Where an equal item first is in a list, a tuple or a deque, or -1. None leaves the search to the runtime.

    Each search has a loop of its own, so that the engine learns this one kind of item.
    """
    is_array, held = container.type.is_array, container.type.item
    if not is_array and not container.type.is_a("collections.deque"):
        return None
    if is_array and all(special_methods.equals_by_identity(cx, each) for each in (item.type, held)):
        return js.method(container.code, "indexOf", item.code)
    is_cell = _are_alike(cx, item.type, held)
    if not is_cell and (is_library(cx.module) or not _has_direct_eq(cx, item.type, held)):
        return None
    wanted, items = js.name("wanted"), js.name("items")
    with cx.inside(Frame()) as scope:
        index, each = cx.temporary(), cx.temporary()
        start: list[Expr] = [js.Store(index, js.const(0))]
        pairs = [(Value(each, held), Value(wanted, item.type))]
        if is_cell:
            ours, theirs = (tuple_items(cx, side, []) for side in pairs[0])
            pairs = [(a, b.with_code(cx.copy(b.code, start))) for a, b in zip(ours, theirs, strict=True)]
        test = js.all_of([truth(cx, compare(cx, "==", *pair)) for pair in pairs])
        fetch, count = js.index(items, index), js.attr(items, "length")
        if not is_array:
            ring, first, count = (cx.copy(js.attr(items, each), start) for each in ("$ring", "$head", "$size"))
            fetch = cx.run("ringAt", ring, js.op(first, "+", index))
        loop = js.Loop(
            start,
            js.op(index, "<", count),
            [js.Store(index, js.op(index, "+", js.const(1)))],
            [js.assign(each, fetch), js.when(test, [ast.Return(index)])],
        )
    function = js.Function([items, wanted], [loop, ast.Return(js.const(-1))], variables=scope.variables)
    return js.call(cx.helper(function), container.code, item.code)


def _has_direct_eq(cx: Context, left: StaticType, right: StaticType) -> bool:
    """Whether both are of one dataclass, whose generated `__eq__` is then all that `==` needs."""
    info = left.infos[0] if left.only and left.infos else None
    is_one_class = info and left == right and special_methods.has_no_subclass(cx, left)
    return bool(is_one_class and info and special_methods.has_generated_eq(info))


def _answer(cx: Context, left: Value, right: Value) -> StaticType:
    """mypy holds `__eq__` to bool, and the built-in classes order with bools."""
    is_built_in = all(info.module_name == "builtins" for side in (left, right) for info in side.type.infos)
    return cx.builtin("bool") if is_built_in and not left.type.is_open and not right.type.is_open else UNKNOWN


def _identity(is_same: bool, left: Value, right: Value) -> Expr:
    if left.code is js.NULL or right.code is js.NULL:
        return js.op(left.code, "==" if is_same else "!=", right.code)
    if any(js.calls_runtime(side.code, "bound") for side in (left, right)):
        raise Refusal(
            left.node,
            "Python makes a new object each time a method is read, so `is` never holds",
            "compare them with `==` or `!=`",
        )
    # CPython keeps one object for each small int.
    is_small = any(side.range and side.range[0] >= -5 and side.range[1] <= 256 for side in (left, right))
    is_exact = is_small and all(side.type.without_none.is_int for side in (left, right))
    for family in () if is_exact else (("builtins.int", "builtins.float"), ("builtins.str",)):
        types = [side.type.without_none for side in (left, right)]
        if all(typ.is_a(*family) and not typ.is_bool and not typ.includes("enum.Enum") for typ in types):
            message = "whether two equal numbers or strings are one object is not defined"
            raise Refusal(left.node, message, "compare them with `==` or `!=`")
    return js.op(left.code, "===" if is_same else "!==", right.code)


def _order(cx: Context, operator: str, left: Value, right: Value) -> Value:
    if cx.is_text(left) and cx.is_text(right):
        return boolean(cx, js.op(cx.run("strCompare", left.code, right.code), operator, js.const(0)))
    if is_ordered_by_items(cx, left.type) and left.type == right.type and not is_library(cx.module):
        return boolean(cx, _ordered_tuples(cx, operator, left, right))
    method = f"__{ORDERS[operator]}__"
    if special_methods.always_answers(cx, left.type, method) and special_methods.has_no_subclass(cx, left.type):
        return Value(js.method(left.code, method, right.code))
    return Value(cx.run(ORDERS[operator], left.code, right.code), _answer(cx, left, right))


def is_ordered_by_items(cx: Context, typ: StaticType) -> bool:
    """Whether this is a short tuple of numbers and strings, and no class of tuple has comparisons of its own."""
    items = typ.fixed_items
    if not items or len(items) > 3 or cx.facts.tuples_compare or cx.features.big_ints:
        return False
    return all(item.is_number or cx.is_text(Value(js.UNDEFINED, item)) for item in items)


def _ordered_tuples(cx: Context, operator: str, left: Value, right: Value) -> Expr:
    """The first pair that differs decides."""
    setup: list[Expr] = []
    code: Expr = js.const(operator.endswith("="))
    for ours, theirs in reversed(list(zip(*(tuple_items(cx, side, setup) for side in (left, right)), strict=True))):
        is_exact = ours.type.is_int or not ours.type.is_number
        same = compare(cx, "==", ours, theirs).code if is_exact else cx.run("same", ours.code, theirs.code)
        code = js.choose(same, code, compare(cx, operator, ours, theirs).code)
    return js.after(setup, code)


def _membership(cx: Context, item: Value, container: Value) -> Expr:
    setup: list[Expr] = []
    container = present(cx, container)
    if test := has_flag(cx, item, container):
        return test
    is_dict = container.type.is_a("builtins.dict")
    if (is_dict or container.type.is_a("builtins.set", "builtins.frozenset")) and is_packed(cx, item.type):
        cell = held_cell(cx, item, setup)
        table = cx.hold(container.code, setup)
        return js.after(setup, look_up(cx, "dictHasCell" if is_dict else "setHasCell", table, cell))
    if not commute([item.code, container.code]):
        item = cx.held(item, setup)
    typ = container.type
    item = as_argument(cx, as_argument(cx, item, typ, "__contains__"), typ.item, "__eq__")
    if place := place_in(cx, item, container):
        code = js.op(place, ">=", js.const(0))
    elif typ.is_array:
        code = cx.run("seqContains", container.code, item.code)
    elif special_methods.defines(cx, typ, "__contains__"):
        code = cx.run("truth", js.method(container.code, "__contains__", item.code))
    elif typ.only and typ.infos and is_foreign(cx, typ.infos[0]) and typ.infos[0].get("__contains__"):
        code = cx.run("jsHas", container.code, item.code)
    else:
        shortcut = primitive_operator(cx, "__contains__", container, item)
        code = shortcut or dynamic.generic(cx, "contains", container, item.code)
    return js.after(setup, code)
