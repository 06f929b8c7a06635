"""The heads of loops over `range`, `zip`, `map` and their like, none of which is then made.

    for hp in map(attrgetter("hp"), filter(is_alive, ships)):
    ->    for (i = 0; i < ships.length; i++) { if (!is_alive(ship = ships[i])) continue; hp = ship.hp; ...

Items are worked out one at a time and in CPython's order, so effects and exceptions fall where they would.
"""

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.arguments import lower_arguments
from gridbuild.compiler.lower.calls.inlining import Inlined, can_move, can_run_in_place, in_place, inlined, variable
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions.operators import binary
from gridbuild.compiler.lower.names.constants import constant_of
from gridbuild.compiler.lower.names.resolve import standard_name
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.statements.loops import (
    FUSED,
    Item,
    LoopHead,
    binding,
    counting,
    fused_name,
    loop_head,
    loop_over,
    over_array,
    whole,
)
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import with_items_as
from gridbuild.compiler.lower.values.truth import condition, truth
from gridbuild.compiler.lower.values.type_checks import coerce, forget_lambda_types, present
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname

_MOST_POOLS = 6
_WITH_A_FUNCTION = ("builtins.map", "builtins.filter", "itertools.takewhile")
_FILTERING = (
    *_WITH_A_FUNCTION,
    *(f"itertools.{name}" for name in ("accumulate", "chain", "chain.from_iterable", "islice", "pairwise")),
)


def _bound(cx: Context, node: n.Expression, *, is_stop: bool = False) -> Value:
    value = present(cx, cx.value(node))
    if not value.type.is_int:
        value = arithmetic.integer(cx, cx.run("toIndex", value.code))
    if is_stop and arithmetic.may_be_long(cx, value):
        return arithmetic.integer(cx, cx.run("loopLimit", value.code), arithmetic.ANY_INT)
    return arithmetic.integer(cx, arithmetic.as_number(value), arithmetic.bounds(value))


def _range(cx: Context, call: n.CallExpr) -> LoopHead | None:
    if not 1 <= len(call.args) <= 3:
        return None
    stop_at = min(len(call.args) - 1, 1)
    given = [_bound(cx, argument, is_stop=at == stop_at) for at, argument in enumerate(call.args)]
    first, stop, step = (
        [arithmetic.number(cx, 0)] * (len(given) == 1) + given + [arithmetic.number(cx, 1)] * (len(given) < 3)
    )
    head = LoopHead()
    counter = cx.temporary()
    head.start.append(js.Store(counter, first.code))
    limit = cx.copy(stop.code, head.start)
    known = arithmetic.literal(step)
    stride = step.code if known else cx.copy(cx.run("rangeStep", step.code), head.start)
    up, down = js.op(counter, "<", limit), js.op(counter, ">", limit)
    head.tests.append((up if known > 0 else down) if known else js.choose(js.op(stride, ">", js.const(0)), up, down))
    head.step.append(js.Store(counter, js.op(counter, "+", stride)))
    (a, b), (c, d) = arithmetic.bounds(first), arithmetic.bounds(stop)
    value_range = ((a, d - 1) if known > 0 else (c + 1, b)) if known else arithmetic.ANY_INT
    head.item = arithmetic.integer(cx, counter, (min(value_range), max(value_range)))
    return head


def _enumerate(cx: Context, call: n.CallExpr) -> LoopHead | None:
    if call.arg_names not in ([None], [None, None], [None, "start"]):
        return None
    head = loop_head(cx, call.args[0])
    first = _bound(cx, call.args[1]) if call.args[1:] else arithmetic.number(cx, 0)
    if head.filters:
        counter = cx.temporary()
        head.start.append(js.Store(counter, js.op(first.code, "-", js.const(1))))
        head.filters.append(_always(_advance(counter)))
    else:
        counter = counting(cx, head, first.code, js.const(1))
    low, high = arithmetic.bounds(first)
    head.item = [arithmetic.integer(cx, counter, (low, min(high + 2**40, arithmetic.ANY_INT[1]))), head.item]
    return head


def _zip(cx: Context, call: n.CallExpr) -> LoopHead | None:
    strict = call.args[-1] if call.arg_names[-1:] == ["strict"] else None
    sources = call.args[: -1 if strict else None]
    is_strict = fullname(strict) == "builtins.True" and all(cx.type_of(each).is_array for each in sources)
    if not sources or (strict and not is_strict and fullname(strict) != "builtins.False"):
        return None
    return _abreast(cx, sources, is_strict=is_strict)


def _abreast(cx: Context, sources: list[n.Expression], *, is_strict: bool = False) -> LoopHead:
    head = LoopHead()
    items: list[Item] = []
    for source in sources:
        if is_strict:
            typ = cx.type_of(source)
            inner = loop_over(cx, Value(coerce(cx, cx.value(source), typ), typ))
        else:
            inner = loop_over(cx, cx.value(source)) if _may_filter(cx, source) else loop_head(cx, source)
        head.start += inner.start
        head.tests += inner.tests
        head.step += inner.step
        items.append(inner.item)
    if is_strict:
        head.tests = [js.any_of([js.all_of(head.tests), js.all_of([js.any_of(head.tests), cx.run("unevenZip")])])]
    head.item = items
    return head


def _columns(cx: Context, call: n.CallExpr) -> LoopHead | None:
    """`zip(*rows)`"""
    is_loose = call.arg_names == [None, "strict"] and fullname(call.args[1]) == "builtins.False"
    typ = cx.type_of(call.args[0])
    if call.arg_kinds[: len(call.args) - is_loose] != [n.ARG_STAR] or not typ.is_array or not typ.item.is_array:
        return None
    head, column = LoopHead(), cx.temporary()
    rows = cx.copy(cx.run("toList", lower_arguments(cx, call)[0].value.code), head.start)
    at = counting(cx, head, js.const(0), js.const(1))
    head.tests.append(js.op(js.Store(column, cx.run("columnOf", rows, at)), "!==", js.UNDEFINED))
    head.item = Value(column, cx.type_of(call).item)
    return head


def _reversed(cx: Context, call: n.CallExpr) -> LoopHead | None:
    source = call.args[0] if len(call.args) == 1 else None
    head = LoopHead()
    if isinstance(source, n.CallExpr) and standard_name(cx, source.callee) == "builtins.range":
        if source.arg_kinds not in ([n.ARG_POS], [n.ARG_POS] * 2):
            return None
        *before, stop = (_bound(cx, argument) for argument in source.args)
        first = before[0] if before else arithmetic.number(cx, 0)
        limit = cx.copy(first.code, head.start)
        counter = counting(cx, head, js.op(stop.code, "-", js.const(1)), js.const(-1))
        head.tests.append(js.op(counter, ">=", limit))
        value_range = (arithmetic.bounds(first)[0], arithmetic.bounds(stop)[1])
        head.item = arithmetic.integer(cx, counter, (min(value_range), max(value_range)))
        return head
    if not source or not cx.type_of(source).is_array:
        return None
    row = Value(coerce(cx, cx.value(source), cx.type_of(source)), cx.type_of(source), source)
    items = cx.copy(with_items_as(cx, row, row.type.item).code, head.start)
    length = js.attr(items, "length")
    index = counting(cx, head, js.op(length, "-", js.const(1)), js.const(-1))
    head.tests += [js.op(index, ">=", js.const(0)), js.op(index, "<", length)]
    head.item = Value(js.index(items, index), cx.type_of(source).item)
    return head


def _product(cx: Context, call: n.CallExpr) -> LoopHead | None:
    """One counter for each pool, turning like the wheels of an odometer."""
    has_repeat = call.arg_names[-1:] == ["repeat"]
    sources = call.args[: -1 if has_repeat else None]
    repeat = constant_of(cx, call.args[-1]) if has_repeat else 1
    if not isinstance(repeat, int) or not 0 < len(sources) * repeat <= _MOST_POOLS:
        return None
    head = LoopHead()
    values = [cx.held(present(cx, cx.value(source)), head.start) for source in sources]
    pools = [Value(cx.copy(cx.run("toList", value.code), head.start), value.type.item) for value in values] * repeat
    places = [cx.temporary() for _ in pools]
    head.start += [js.Store(place, js.const(0)) for place in places]
    lengths = [js.attr(pool.code, "length") for pool in pools]
    head.tests += [js.op(place, "<", length) for place, length in zip(places, lengths, strict=True)]
    first, *rest = (js.Store(place, js.op(place, "+", js.const(1))) for place in places)
    step: Expr = first
    for turn, place, length in zip(rest, places[1:], lengths[1:], strict=True):
        step = js.op(js.op(turn, "<", length), "||", js.after([js.Store(place, js.const(0))], step))
    head.step.append(step)
    head.item = [Value(js.index(pool.code, place), pool.type) for pool, place in zip(pools, places, strict=True)]
    return head


def _combinations(cx: Context, call: n.CallExpr) -> LoopHead | None:
    if call.arg_names != [None, None] or constant_of(cx, call.args[1]) != 2:
        return None
    head, source = LoopHead(), present(cx, cx.value(call.args[0]))
    pool = cx.copy(cx.run("toList", with_items_as(cx, source, source.type.item).code), head.start)
    first, second, length = cx.temporary(), cx.temporary(), js.attr(pool, "length")
    head.start += [js.Store(first, js.const(0)), js.Store(second, js.const(1))]
    head.tests.append(js.op(second, "<", length))
    head.step.append(js.any_of([js.op(_advance(second), "<", length), js.Store(second, _plus_one(_advance(first)))]))
    head.item = [Value(js.index(pool, place), source.type.item) for place in (first, second)]
    return head


def _plus_one(code: Expr) -> Expr:
    return js.op(code, "+", js.const(1))


def _advance(counter: Expr) -> Expr:
    return js.Store(counter, _plus_one(counter))


def _always(*steps: Expr) -> Expr:
    return js.after(steps, js.const(True))


def _pairwise(cx: Context, call: n.CallExpr) -> LoopHead | None:
    if call.arg_names != [None]:
        return None
    head = loop_head(cx, call.args[0])
    item, before, now = whole(cx, head.item), cx.temporary(), cx.temporary()
    head.start.append(js.Store(now, js.UNDEFINED))
    head.filters.append(js.after([js.Store(before, now), js.Store(now, item.code)], js.op(before, "!==", js.UNDEFINED)))
    head.item = [item.with_code(before), item.with_code(now)]
    return head


def _chain(cx: Context, call: n.CallExpr) -> LoopHead | None:
    """Of lists whose items are of one type."""
    is_nested = fused_name(cx, call).endswith("from_iterable")
    types = [cx.type_of(each) for each in call.args]
    rows = [typ.item if typ.is_a("builtins.list") else StaticType() for typ in types] if is_nested else types
    if not rows or any(call.arg_names) or not all(row.is_a("builtins.list") and row == rows[0] for row in rows):
        return None
    lists = [coerce(cx, cx.value(each), typ) for each, typ in zip(call.args, types, strict=True)]
    head = over_array(cx, lists[0] if is_nested else js.array(lists), rows[0])
    (turn,), row, index = head.step, cx.temporary(), cx.temporary()
    head.start += [js.Store(row, cx.runtime("EMPTY_TUPLE")), js.Store(index, js.const(-1))]
    has_item = js.op(index, "<", js.attr(row, "length"))
    next_row = _always(js.Store(row, whole(cx, head.item).code), js.Store(index, js.const(0)), turn)
    head.tests = [js.any_of([js.after([_advance(index)], has_item), js.all_of([*head.tests, next_row])])]
    head.step, head.filters, head.item = [], [has_item], Value(js.index(row, index), rows[0].item)
    return head


def _count(cx: Context, call: n.CallExpr) -> LoopHead | None:
    types = [cx.type_of(each) for each in call.args]
    if len(types) > 2 or any(call.arg_names) or cx.features.big_ints:
        return None
    if not all(typ.only and typ.infos and typ.infos[0].fullname == "builtins.int" for typ in types):
        return None
    head = LoopHead()
    given = [cx.copy(_bound(cx, each).code, head.start) for each in call.args]
    first, step = given + [js.const(each) for each in (0, 1)[len(given) :]]
    head.item = arithmetic.integer(cx, cx.run("safe", counting(cx, head, first, step)))
    return head


def _islice(cx: Context, call: n.CallExpr) -> LoopHead | None:
    """With no step. The count is tested first, so that no item is taken that is not wanted."""
    source, *bounds = call.args or [call]
    if len(bounds) not in (1, 2) or any(call.arg_names) or _may_filter(cx, source) or cx.features.big_ints:
        return None
    if not all(cx.type_of(each).is_int for each in bounds):
        return None
    head = loop_head(cx, source)
    limits = [cx.copy(_bound(cx, each).code, head.start) for each in bounds]
    stop = cx.copy(cx.run("sliceEnd", *limits), head.start)
    seen = counting(cx, head, js.const(0), js.const(1))
    head.tests.insert(0, js.op(seen, "<", stop))
    head.filters += [js.op(seen, ">=", limits[0])] if len(limits) == 2 else []
    return head


def _takewhile(cx: Context, call: n.CallExpr) -> LoopHead | None:
    function, typ = _function(cx, call), cx.type_of(call).item
    if not function or not typ.atoms or _may_filter(cx, call.args[1]):
        return None
    head, passes = _tested(cx, call, function)
    head.tests.append(passes)
    return head


def _accumulate(cx: Context, call: n.CallExpr) -> LoopHead | None:
    """Running sums of ints or of floats."""
    typ = cx.type_of(call).item
    if call.arg_kinds != [n.ARG_POS] or typ != item_type(cx, call.args[0]) or not typ.only or not typ.infos:
        return None
    if typ.infos[0].fullname not in ("builtins.int", "builtins.float"):
        return None
    head, total = loop_head(cx, call.args[0]), cx.temporary()
    steps: list[Expr] = []
    item = Value(cx.copy(coerce(cx, whole(cx, head.item), typ), steps), typ)
    added = coerce(cx, binary(cx, "+", Value(total, typ), item, typ), typ)
    head.start.append(js.Store(total, js.UNDEFINED))
    head.filters.append(
        _always(*steps, js.Store(total, js.choose(js.op(total, "===", js.UNDEFINED), item.code, added)))
    )
    head.item = Value(total, typ)
    return head


def _function(cx: Context, call: n.CallExpr) -> Inlined | None:
    """That of a `map`, a `filter` or a `takewhile`."""
    if len(call.args) < 2 or set(call.arg_kinds) != {n.ARG_POS}:
        return None
    forget_lambda_types(cx, call)
    return inlined(cx, call.args[0], [item_type(cx, each) for each in call.args[1:]])


def item_type(cx: Context, node: n.Expression) -> StaticType:
    """mypy takes what `attrgetter` and its like give for `Any`. An int is the same there, so we may say so."""
    item = cx.type_of(node).item
    is_map = isinstance(node, n.CallExpr) and standard_name(cx, node.callee) == "builtins.map"
    function = _function(cx, node) if is_map and item.has_any and isinstance(node, n.CallExpr) else None
    return function.result if function and function.result.is_int else item


def _map(cx: Context, call: n.CallExpr) -> LoopHead | None:
    function, typ = _function(cx, call), item_type(cx, call)
    if not function or not typ.atoms:
        return None
    setup: list[Expr] = []
    head = _abreast(cx, call.args[1:]) if call.args[2:] else loop_head(cx, call.args[1])
    items = head.item if call.args[2:] and isinstance(head.item, list) else [head.item]
    result = function.apply([whole(cx, each) for each in items], setup)
    head.start[:0] = setup
    head.item = Value(coerce(cx, result, typ), typ)
    return head


def _filter(cx: Context, call: n.CallExpr) -> LoopHead | None:
    function, typ = _function(cx, call), cx.type_of(call).item
    if not typ.atoms or not (function or (len(call.args) == 2 and fullname(call.args[0]) == "builtins.None")):
        return None
    head, passes = _tested(cx, call, function)
    head.filters.append(passes)
    return head


def _tested(cx: Context, call: n.CallExpr, function: Inlined | None) -> tuple[LoopHead, Expr]:
    """The head over the call's items, and whether the present one passes. With no function, a true one does."""
    setup: list[Expr] = []
    steps: list[Expr] = []
    head, typ = loop_head(cx, call.args[1]), cx.type_of(call).item
    item = whole(cx, head.item)
    item = item.with_code(cx.copy(item.code, steps))
    passes = js.after(steps, truth(cx, function.apply([item], setup) if function else item))
    head.start[:0] = setup
    head.item = Value(coerce(cx, item, typ), typ)
    return head, passes


def _generator(cx: Context, node: n.GeneratorExpr) -> LoopHead | None:
    typ, parts = cx.type_of(node).item, [*node.indices, *node.condlists[0], node.left_expr]
    if node.is_async != [False] or not typ.atoms or not can_run_in_place(cx, *parts):
        return None
    head = loop_head(cx, node.sequences[0])
    with in_place(cx, node.indices):
        head.filters.append(_always(*binding(cx, node.indices[0], head.item)))
        head.filters += [condition(cx, test) for test in node.condlists[0]]
        head.item = Value(coerce(cx, cx.value(node.left_expr), typ), typ)
    return head


def _may_filter(cx: Context, node: n.Expression) -> bool:
    """Whether its head may skip a pass, or work its item out by running code."""
    name = fused_name(cx, node) if isinstance(node, n.CallExpr) else ""
    if name == "builtins.enumerate" and isinstance(node, n.CallExpr):
        return any(_may_filter(cx, each) for each in node.args)
    return isinstance(node, n.GeneratorExpr) or name in _FILTERING


def as_generator(cx: Context, node: n.Expression, *, always: bool = False) -> n.GeneratorExpr | None:
    """`(item for item in node)`, for a call that can be a loop's head; or with `always` for any iterable."""
    is_call = isinstance(node, n.CallExpr) and not any(kind.is_star() for kind in node.arg_kinds)
    name = fused_name(cx, node) if is_call and isinstance(node, n.CallExpr) else ""
    is_fused = name in FUSED and name != "builtins.range"
    if name in _WITH_A_FUNCTION and isinstance(node, n.CallExpr):
        is_fused = _function(cx, node) is not None
    typ = item_type(cx, node) if always or is_fused else StaticType()
    if not typ.atoms or not can_move(node):
        return None
    item = variable(cx, typ, node)
    made = n.GeneratorExpr(item, [item], [node], [[]], [False])
    made.set_line(node)
    iterator = cx.trees["typing"].names["Iterator"].node
    assert isinstance(iterator, n.TypeInfo)
    cx.types.replaced[made] = t.Instance(iterator, [t.UnionType.make_union(typ.atoms)])
    return made


FUSED.update(
    {
        "builtins.range": _range,
        "builtins.enumerate": _enumerate,
        "builtins.zip": _zip,
        "*builtins.zip": _columns,
        "builtins.reversed": _reversed,
        "builtins.map": _map,
        "builtins.filter": _filter,
        "itertools.count": _count,
        "itertools.islice": _islice,
        "itertools.takewhile": _takewhile,
        "itertools.accumulate": _accumulate,
        "itertools.product": _product,
        "itertools.combinations": _combinations,
        "itertools.pairwise": _pairwise,
        "itertools.chain": _chain,
        "itertools.chain.from_iterable": _chain,
        n.GeneratorExpr: _generator,
    }
)
