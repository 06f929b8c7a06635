"""Comparisons: a typed shortcut where one is right, else the generic form."""

import ast
from dataclasses import replace

from mypy import nodes as n

from gridbuild.compiler.analyse.imports import is_library
from gridbuild.compiler.lower import core, numbers, special
from gridbuild.compiler.lower.constants import constant_of
from gridbuild.compiler.lower.context import Context, Refusal, Scope, Value
from gridbuild.compiler.lower.core import Expr
from gridbuild.compiler.lower.guards import present
from gridbuild.compiler.lower.kinds import UNKNOWN, Kind
from gridbuild.compiler.lower.rows import operator_by_row
from gridbuild.compiler.lower.symbols import is_foreign, standard_name
from gridbuild.compiler.lower.truth import boolean, truth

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
        kind = steps[0].kind if steps[0].kind.atoms else cx.kind(node)
        return Value(steps[0].code, kind, node)
    if cx.kind(node).is_bool or all(step.kind.is_bool for step in steps):
        return replace(boolean(cx, core.all_of([truth(cx, step) for step in steps])), node=node)
    # A class may answer a comparison with any value, and a chain gives the first false answer or else the last.
    code = steps[-1].code
    for step in reversed(steps[:-1]):
        setup = []
        held = cx.held(step, setup)
        code = core.after(setup, core.choose(truth(cx, held), code, held.code))
    return cx.typed(code, node)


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


def _within_range(cx: Context, node: n.ComparisonExpr) -> Value | None:
    """`x in range(a, b)` needs no range."""
    subject, call = node.operands
    if node.operators[0] not in ("in", "not in") or not isinstance(call, n.CallExpr):
        return None
    if standard_name(cx, call.callee) != "builtins.range" or call.arg_kinds not in ([n.ARG_POS], [n.ARG_POS] * 2):
        return None
    setup: list[Expr] = []
    values = [cx.held(cx.value(each), setup) for each in (subject, *call.args)]
    item, *limits = (numbers.unwrapped(cx, value).code for value in values)
    if all(value.kind.is_int for value in values):
        start, stop = [core.const(0), *limits][-2:]
        test = core.all_of([core.op(item, ">=", start), core.op(item, "<", stop)])
    else:
        whole = cx.run("range", *(cx.run("toIndex", limit) for limit in limits))
        test = cx.run("contains", whole, item)
    return boolean(cx, core.after(setup, test if node.operators[0] == "in" else core.unary("!", test)))


def _is_enum_member(node: n.Expression) -> bool:
    holder = getattr(node.expr, "node", None) if isinstance(node, n.MemberExpr) else None
    return (
        isinstance(node, n.MemberExpr)
        and isinstance(holder, n.TypeInfo)
        and holder.is_enum
        and node.name in holder.enum_members
    )


def compare(cx: Context, operator: str, left: Value, right: Value) -> Value:
    """The result's kind is unknown where a class of the program's may answer."""
    if operator in ("is", "is not"):
        return boolean(cx, _identity(operator == "is", left, right))
    if operator in ("in", "not in"):
        test = _membership(cx, left, right)
        return boolean(cx, test if operator == "in" else core.unary("!", test))
    if operator in ORDERS:
        left, right = present(cx, left), present(cx, right)
    if left.kind.is_number and right.kind.is_number:
        return boolean(cx, numbers.compare(operator, *(numbers.unwrapped(cx, side) for side in (left, right))))
    if operator in ORDERS:
        return _order(cx, operator, left, right)
    sides = ((left, right), (right, left))
    is_simple = all(special.equals_by_identity(cx, side.kind) for side in (left, right))
    if is_simple or any(a.span and b.kind.without_none.is_number and b.kind.has_none for a, b in sides):
        # `null == 0` is false too.
        return boolean(cx, core.op(left.code, operator + "=" * is_simple, right.code))
    if same := _same_tuples(cx, left, right):
        return boolean(cx, same if operator == "==" else core.unary("!", same))
    info = left.kind.infos[0] if left.kind.only and left.kind.infos else None
    is_one_class = info and left.kind == right.kind and special.has_no_subclass(cx, left.kind)
    if is_one_class and info and special.has_generated_eq(info):
        test = core.method(left.code, "__eq__", right.code)
        return boolean(cx, test if operator == "==" else core.unary("!", test))
    return Value(cx.run("eq" if operator == "==" else "ne", left.code, right.code), _answer(cx, left, right))


def _has_simple_items(cx: Context, kind: Kind) -> bool:
    """Whether this is a short tuple whose items need no call to compare, such as a cell of a grid."""
    items = kind.fixed_items
    if not items or len(items) > 4 or cx.facts.tuples_define_eq or is_library(cx.module):
        return False
    return all(item.is_int or special.equals_by_identity(cx, item) for item in items)


def _are_alike(cx: Context, *kinds: Kind) -> bool:
    lengths = {len(kind.fixed_items or []) for kind in kinds}
    return len(lengths) == 1 and all(_has_simple_items(cx, kind) for kind in kinds)


def _same_tuples(cx: Context, left: Value, right: Value) -> Expr | None:
    sides = (left, right)
    if not _are_alike(cx, left.kind, right.kind):
        return None
    setup: list[Expr] = []
    items = [_tuple_items(cx, side, setup) for side in sides]
    return core.after(setup, core.all_of([truth(cx, compare(cx, "==", *pair)) for pair in zip(*items, strict=True)]))


def _tuple_items(cx: Context, value: Value, setup: list[Expr]) -> list[Value]:
    kinds, code = value.kind.fixed_items or [], value.code
    # One written in place need not be made.
    if isinstance(code, ast.Call) and getattr(code.func, "id", "") == f"$tuple{len(kinds)}":
        return [Value(cx.hold(item, setup), kind) for item, kind in zip(code.args, kinds, strict=True)]
    whole = cx.hold(code, setup)
    return [Value(core.index(whole, at), kind) for at, kind in enumerate(kinds)]


def _search(cx: Context, item: Value, container: Value) -> Expr:
    """`cell in cells`, as a loop of its own so that the engine learns this one kind of tuple."""
    wanted, items = core.name("wanted"), core.name("items")
    with cx.inside(Scope("function")) as scope:
        index, each = cx.temporary(), cx.temporary()
        is_array = container.kind.is_array
        fetch = core.index(items, index) if is_array else cx.run("dequeAt", items, index)
        start: list[Expr] = [core.Store(index, core.const(0))]
        parts = [part.with_code(cx.copy(part.code, start)) for part in _tuple_items(cx, Value(wanted, item.kind), [])]
        pairs = zip(_tuple_items(cx, Value(each, container.kind.item), []), parts, strict=True)
        test = core.all_of([truth(cx, compare(cx, "==", *pair)) for pair in pairs])
        loop = core.Loop(
            start,
            core.op(index, "<", core.attr(items, "length") if is_array else cx.run("dequeLength", items)),
            [core.Store(index, core.op(index, "+", core.const(1)))],
            [core.assign(each, fetch), core.when(test, [ast.Return(core.const(True))])],
        )
    function = core.Function([wanted, items], [loop, ast.Return(core.const(False))], variables=scope.variables)
    return core.call(cx.helper(function), item.code, container.code)


def _answer(cx: Context, left: Value, right: Value) -> Kind:
    """mypy holds `__eq__` to bool, and the built-in classes order with bools."""
    is_built_in = all(info.module_name == "builtins" for side in (left, right) for info in side.kind.infos)
    return cx.builtin("bool") if is_built_in and not left.kind.is_open and not right.kind.is_open else UNKNOWN


def _identity(is_same: bool, left: Value, right: Value) -> Expr:
    if left.code is core.NULL or right.code is core.NULL:
        return core.op(left.code, "==" if is_same else "!=", right.code)
    if any(isinstance(side.code, ast.Call) and getattr(side.code.func, "id", "") == "$bound" for side in (left, right)):
        raise Refusal(
            left.node,
            "Python makes a new object each time a method is read, so `is` never holds",
            "compare them with `==` or `!=`",
        )
    for family in (("builtins.int", "builtins.float"), ("builtins.str",)):
        kinds = [side.kind.without_none for side in (left, right)]
        if all(kind.is_a(*family) and not kind.is_bool and not kind.includes("enum.Enum") for kind in kinds):
            message = "whether two equal numbers or strings are one object is not defined"
            raise Refusal(left.node, message, "compare them with `==` or `!=`")
    return core.op(left.code, "===" if is_same else "!==", right.code)


def _order(cx: Context, operator: str, left: Value, right: Value) -> Value:
    if cx.is_text(left) and cx.is_text(right):
        return boolean(cx, core.op(cx.run("strCompare", left.code, right.code), operator, core.const(0)))
    method = f"__{ORDERS[operator]}__"
    if special.always_answers(cx, left.kind, method) and special.has_no_subclass(cx, left.kind):
        return Value(core.method(left.code, method, right.code))
    return Value(cx.run(ORDERS[operator], left.code, right.code), _answer(cx, left, right))


def _membership(cx: Context, item: Value, container: Value) -> Expr:
    setup: list[Expr] = []
    container = present(cx, container)
    if not (core.is_inert(item.code) and core.is_inert(container.code)):
        item = cx.held(item, setup)
    kind = container.kind
    if kind.is_array and all(special.equals_by_identity(cx, each) for each in (item.kind, kind.item)):
        code = core.method(container.code, "includes", item.code)
    elif (kind.is_array or kind.is_a("collections.deque")) and _are_alike(cx, item.kind, kind.item):
        code = _search(cx, item, container)
    elif kind.is_array:
        code = cx.run("seqContains", container.code, item.code)
    elif special.defines(cx, kind, "__contains__"):
        code = cx.run("truth", core.method(container.code, "__contains__", item.code))
    elif kind.only and kind.infos and is_foreign(cx, kind.infos[0]) and kind.infos[0].get("__contains__"):
        code = cx.run("jsHas", container.code, item.code)
    else:
        code = operator_by_row(cx, "__contains__", container, item) or cx.run("contains", container.code, item.code)
    return core.after(setup, code)
