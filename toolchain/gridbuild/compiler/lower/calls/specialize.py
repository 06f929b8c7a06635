"""Standard functions that the compiler lowers itself: for speed where types allow, or because they need its knowledge.

Each returns None to leave the call to its primitive.
"""

import functools

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls import reductions
from gridbuild.compiler.lower.calls.inlining import may_stop
from gridbuild.compiler.lower.calls.specializers import callee_name, specializes
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions import comprehensions
from gridbuild.compiler.lower.expressions.formatting import as_text, formatted
from gridbuild.compiler.lower.expressions.operators import binary
from gridbuild.compiler.lower.expressions.subscripts import narrow_text
from gridbuild.compiler.lower.names.constants import constant_of
from gridbuild.compiler.lower.names.resolve import is_foreign
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.statements.assignment import tuple_code
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values import special_methods
from gridbuild.compiler.lower.values.cells import tuple_items
from gridbuild.compiler.lower.values.float_boxes import boxed, represented
from gridbuild.compiler.lower.values.truth import boolean, condition
from gridbuild.compiler.lower.values.type_checks import coerce, present
from gridbuild.compiler.typecheck.float_types import is_loose
from gridbuild.compiler.typecheck.static_type import StaticType


def _as_typed(cx: Context, node: n.Expression) -> Value:
    """The value, as the type that mypy gives it."""
    return _narrowed(cx, present(cx, cx.value(node)))


def _narrowed(cx: Context, value: Value) -> Value:
    return Value(coerce(cx, value, value.narrowed), value.narrowed, value.node) if value.narrowed else value


def _is_machine_number(cx: Context, node: n.Expression) -> bool:
    return cx.type_of(node).is_number and not arithmetic.has_longs(cx, cx.type_of(node))


@specializes("builtins.len", count=(1,))
def _len(cx: Context, call: n.CallExpr) -> Value:
    value = present(cx, cx.value(call.args[0]))
    typ = value.type
    if typ.is_array or (typ.only and typ.infos and is_foreign(cx, typ.infos[0]) and typ.infos[0].get("length")):
        return arithmetic.integer(cx, js.attr(value.code, "length"), arithmetic.LENGTH)
    if typ.is_a("builtins.dict", "builtins.set", "builtins.frozenset"):
        return arithmetic.integer(cx, js.attr(value.code, "size"), arithmetic.LENGTH)
    if typ.is_a("collections.deque"):
        return arithmetic.integer(cx, cx.run("dequeLength", value.code), arithmetic.LENGTH)
    if cx.is_text(value):
        setup: list[Expr] = []
        text = cx.hold(value.code, setup)
        is_new = isinstance(call.args[0], n.CallExpr | n.OpExpr)
        narrow = cx.run("narrowOrEmpty", text) if is_new else narrow_text(cx, text, value.node)
        code = js.op(js.attr(narrow, "length"), "||", cx.run("strLen", text))
        return arithmetic.integer(cx, js.after(setup, code), arithmetic.LENGTH)
    return arithmetic.integer(cx, cx.run("len", value.code), (0, arithmetic.ANY_INT[1]))


@specializes("builtins.abs", count=(1,))
def _abs(cx: Context, call: n.CallExpr) -> Value | None:
    if special_methods.defines(cx, cx.type_of(call.args[0]), "__abs__"):
        return cx.typed(js.method(_as_typed(cx, call.args[0]).code, "__abs__"), call)
    if not _is_machine_number(cx, call.args[0]):
        return None
    value = _as_typed(cx, call.args[0])
    if not value.type.is_int and not value.type.is_float:
        return Value(cx.run("abs", boxed(cx, value).code), value.type | cx.builtin("int"), call)
    code = js.math("abs", arithmetic.bare(cx, value).code)
    if value.type.is_int:
        return arithmetic.integer(cx, code, (0, max(map(abs, arithmetic.bounds(value)))))
    return Value(code, value.type, call, range=arithmetic.ANY_FLOAT)


@specializes("builtins.int", "math.trunc", "math.floor", "math.ceil", count=(1,))
def _to_int(cx: Context, call: n.CallExpr) -> Value | None:
    if not _is_machine_number(cx, call.args[0]):
        return None
    value = present(cx, cx.value(call.args[0]))
    if callee_name(call) == "int" and value.type.has_any:
        return arithmetic.integer(cx, cx.run("toInt", value.code))
    value = _narrowed(cx, value)
    if value.type.is_int:
        return arithmetic.integer(cx, arithmetic.as_number(value), arithmetic.bounds(value))
    name, value = callee_name(call), arithmetic.bare(cx, value)
    if name == "round":
        return arithmetic.integer(cx, cx.run("round", arithmetic.as_number(value)))
    return arithmetic.integer(cx, cx.run("wholeToInt", js.math("trunc" if name == "int" else name, value.code)))


@specializes("builtins.round", count=(1, 2))
def _round(cx: Context, call: n.CallExpr) -> Value | None:
    if len(call.args) == 1:
        return _to_int(cx, call)
    if not cx.type_of(call.args[0]).is_float or not cx.type_of(call.args[1]).is_int:
        return None
    numbers = [arithmetic.as_number(arithmetic.bare(cx, _as_typed(cx, each))) for each in call.args]
    return arithmetic.real(cx, cx.run("roundFloat", *numbers))


@specializes("builtins.float", count=(1,))
def _float(cx: Context, call: n.CallExpr) -> Value | None:
    text = constant_of(cx, call.args[0])
    if text in ("inf", "-inf"):
        return arithmetic.number(cx, float(text))
    if not cx.type_of(call.args[0]).is_number:
        return None
    if large := arithmetic.as_float(cx, call.args[0]):
        return large
    value = present(cx, cx.value(call.args[0]))
    if value.type.has_any:
        return arithmetic.real(cx, cx.run("toFloat", value.code))
    return arithmetic.real(cx, arithmetic.as_number(arithmetic.bare(cx, _narrowed(cx, value))))


@specializes("builtins.bool", count=(1,))
def _bool(cx: Context, call: n.CallExpr) -> Value:
    return boolean(cx, condition(cx, call.args[0]))


@specializes("builtins.str", "builtins.repr", "builtins.ascii", count=(1,))
def _str(cx: Context, call: n.CallExpr) -> Value:
    return Value(as_text(cx, cx.value(call.args[0]), callee_name(call)), cx.builtin("str"), call)


@specializes("builtins.format", count=(2,))
def _format(cx: Context, call: n.CallExpr) -> Value | None:
    if not isinstance(call.args[1], n.StrExpr):
        return None
    return cx.typed(formatted(cx, cx.value(call.args[0]), cx.code(call.args[1])), call)


@specializes("builtins.pow", count=(2,))
def _pow(cx: Context, call: n.CallExpr) -> Value:
    return binary(cx, "**", cx.value(call.args[0]), cx.value(call.args[1]), cx.type_of(call))


@specializes("builtins.divmod", count=(2,))
def _divmod(cx: Context, call: n.CallExpr) -> Value | None:
    if not all(cx.type_of(each).is_int or cx.type_of(each).is_float for each in call.args):
        return None
    setup: list[Expr] = []
    left, right = (cx.held(_as_typed(cx, each), setup) for each in call.args)
    parts = [binary(cx, operator, left, right, cx.type_of(call)).code for operator in ("//", "%")]
    return cx.typed(js.after(setup, tuple_code(cx, parts)), call)


@specializes("math.dist", count=(2,))
def _dist(cx: Context, call: n.CallExpr) -> Value | None:
    rows = [cx.type_of(each).fixed_items or [] for each in call.args]
    size = {2: "Two", 3: "Three"}.get(len(rows[0])) if len(rows[0]) == len(rows[1]) else None
    if not size or not all(item.is_number and not arithmetic.has_longs(cx, item) for row in rows for item in row):
        return None
    setup: list[Expr] = []
    points = [tuple_items(cx, _as_typed(cx, each), setup) for each in call.args]
    start, end = ([arithmetic.bare(cx, item).code for item in point] for point in points)
    gaps = [js.op(first, "-", second) for first, second in zip(start, end, strict=True)]
    return arithmetic.real(cx, js.after(setup, cx.run(f"mathHypotOf{size}", *gaps)))


@specializes("builtins.min", "builtins.max")
def _extreme(cx: Context, call: n.CallExpr) -> Value | None:
    if value := reductions.extreme(cx, callee_name(call), call):
        return value
    if len(call.args) < 2 or set(call.arg_kinds) != {n.ARG_POS} or not all(cx.type_of(a).is_number for a in call.args):
        return None
    setup: list[Expr] = []
    values = [_as_typed(cx, each) for each in call.args]
    typ = cx.type_of(call) if cx.type_of(call).is_number else cx.builtin("float")
    if not cx.type_of(call).is_number or any(is_loose(value.type) for value in values):
        typ = functools.reduce(StaticType.__or__, (value.type for value in values))
    values = [cx.held(represented(cx, value, typ), setup) for value in values]
    best = values[0].code
    for value in values[1:]:
        # Not Math.min: the first of equals wins, and NaN is not catching.
        best = cx.hold(best, setup)
        sides = [arithmetic.bare(cx, side) if is_loose(typ) else side for side in (value, Value(best, typ))]
        is_better = js.op(sides[0].code, "<" if callee_name(call) == "min" else ">", sides[1].code)
        if arithmetic.has_longs(cx, typ):
            is_better = cx.run("lt" if callee_name(call) == "min" else "gt", value.code, best)
        best = js.choose(is_better, value.code, best)
    ranges = [value.range for value in values if value.range]
    pick = min if callee_name(call) == "min" else max
    value_range = (
        (pick(low for low, _ in ranges), pick(high for _, high in ranges)) if len(ranges) == len(values) else None
    )
    return Value(js.after(setup, best), typ, call, range=value_range)


@specializes("builtins.sum", "builtins.any", "builtins.all", "builtins.next")
def _reduction(cx: Context, call: n.CallExpr) -> Value | None:
    if call.arg_kinds[:1] != [n.ARG_POS]:
        return None
    source = call.args[0]
    is_float_sum = callee_name(call) == "sum" and len(call.args) == 1 and cx.type_of(source).item.is_float
    if is_float_sum and is_loose(cx.type_of(call)):
        return cx.typed(cx.run("sumFloatsOrZero", _as_typed(cx, source).code), call)
    if value := reductions.reduce_generator(cx, callee_name(call), call):
        return value
    # Where `Any` leaves the overload open, mypy types the argument for the first, which is that of ints.
    if callee_name(call) != "sum" or cx.type_of(call).has_any or any(typ.is_star() for typ in call.arg_kinds):
        return None
    types = [cx.type_of(source).item, *map(cx.type_of, call.args[1:])]
    if all(typ.is_int for typ in types):
        return arithmetic.integer(cx, cx.run("sumInts", *(_as_typed(cx, each).code for each in call.args)))
    if types[0].is_float and types[-1].is_number and not is_loose(cx.type_of(call)):
        return arithmetic.real(cx, cx.run("sumFloats", *(_as_typed(cx, each).code for each in call.args)))
    return None


@specializes("collections.Counter", count=(1,))
def _counter(cx: Context, call: n.CallExpr) -> Value | None:
    source = comprehensions.generator_of(cx, call.args[0])
    return cx.typed(comprehensions.as_counter(cx, source), call) if source and not may_stop(source) else None


@specializes("builtins.dict", count=(1,))
def _dict(cx: Context, call: n.CallExpr) -> Value | None:
    source = comprehensions.generator_of(cx, call.args[0])
    if not source or may_stop(source) or len(cx.type_of(source.left_expr).fixed_items or []) != 2:
        return None
    return cx.typed(comprehensions.as_dict(cx, source, cx.type_of(call)), call)


@specializes("functools.reduce", count=(2, 3))
def _reduce(cx: Context, call: n.CallExpr) -> Value | None:
    return reductions.folded(cx, call)


@specializes("builtins.list", "builtins.tuple", "builtins.set", count=(1,))
def _collect(cx: Context, call: n.CallExpr) -> Value | None:
    source, item = comprehensions.generator_of(cx, call.args[0]), cx.type_of(call).item
    if not source or may_stop(source):
        return None
    if cx.type_of(call).is_a("builtins.set"):
        return cx.typed(comprehensions.as_set(cx, source, item), call)
    make = comprehensions.as_tuple if cx.type_of(call).is_a("builtins.tuple") else comprehensions.as_list
    return cx.typed(make(cx, source, item), call)
