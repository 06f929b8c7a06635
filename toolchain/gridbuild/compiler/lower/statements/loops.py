"""The heads of `for` loops. Lists, ranges, dicts, `enumerate`, `zip` and `product` need no iterator and no tuple."""

import ast
import functools
from collections.abc import Callable
from dataclasses import dataclass, field

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.constants import constant_of
from gridbuild.compiler.lower.names.resolve import standard_name
from gridbuild.compiler.lower.numbers import arithmetic
from gridbuild.compiler.lower.statements.assignment import is_plain_sequence, store, tuple_code
from gridbuild.compiler.lower.value import Value, hull
from gridbuild.compiler.lower.values.float_boxes import box_all_items, represented, stored, with_items_as
from gridbuild.compiler.lower.values.type_checks import coerce, present
from gridbuild.compiler.typecheck.float_types import holds_bare
from gridbuild.compiler.typecheck.static_type import StaticType

# One value, or the items of a tuple that need not be made.
Item = Value | list["Item"]

_MOST_POOLS = 6
_MOSTLY_LISTS = ("typing.Iterable", "typing.Collection", "typing.Sequence", "typing.MutableSequence")


@dataclass
class LoopHead:
    start: list[Expr] = field(default_factory=list)
    # Run before each pass; true while there is an item.
    tests: list[Expr] = field(default_factory=list)
    step: list[Expr] = field(default_factory=list)
    item: Item = field(default_factory=list)

    def loop(self, body: list[Stmt]) -> Stmt:
        return js.Loop(self.start, js.all_of(self.tests), self.step, body)


def bind_item(cx: Context, target: n.Expression, item: Item) -> list[Stmt]:
    if isinstance(item, list) and is_plain_sequence(target, len(item)):
        assert isinstance(target, n.TupleExpr | n.ListExpr)
        return [step for each, part in zip(target.items, item, strict=True) for step in bind_item(cx, each, part)]
    return [js.do(step) for step in store(cx, target, _whole(cx, item))]


def _whole(cx: Context, item: Item) -> Value:
    if isinstance(item, Value):
        return item
    parts = [_whole(cx, part) for part in item]
    code = tuple_code(cx, [stored(cx, part).code for part in parts])
    if not all(part.type.atoms for part in parts) or not any(holds_bare(part.type) for part in parts):
        return Value(code)
    fallback = cx.builtin("tuple").only
    assert isinstance(fallback, t.Instance)
    return Value(
        code, StaticType.of(t.TupleType([t.UnionType.make_union(part.type.atoms) for part in parts], fallback))
    )


def loop_head(cx: Context, node: n.Expression) -> LoopHead:
    if isinstance(node, n.CallExpr) and not any(typ.is_star() for typ in node.arg_kinds):
        callee = node.callee
        shortcut = _SHORTCUTS.get(standard_name(cx, callee))
        if shortcut and (head := shortcut(cx, node)):
            return head
        is_view = isinstance(callee, n.MemberExpr) and callee.name in ("keys", "values", "items") and not node.args
        if is_view and isinstance(callee, n.MemberExpr) and cx.type_of(callee.expr).is_a("builtins.dict"):
            return _over_table(
                cx,
                Value(coerce(cx, cx.value(callee.expr), cx.type_of(callee.expr)), cx.type_of(callee.expr)),
                callee.name,
            )
    if isinstance(node, n.TupleExpr | n.ListExpr) and (head := _over_display(cx, node)):
        return head
    return loop_over(cx, present(cx, cx.value(node)))


def _over_display(cx: Context, node: n.TupleExpr | n.ListExpr) -> LoopHead | None:
    """Items written in place go into one flat array, and so do the items of tuples among them."""
    if not node.items or not is_plain_sequence(node, len(node.items)):
        return None
    rows = [item.items for item in node.items if isinstance(item, n.TupleExpr)]
    width = len(rows[0]) if len(rows) == len(node.items) else 0
    if width and not all(is_plain_sequence(item, width) for item in node.items):
        width = 0
    values = [cx.value(item) for item in ([part for row in rows for part in row] if width else node.items)]
    head, stride = LoopHead(), width or 1
    types = [functools.reduce(StaticType.__or__, (value.type for value in values[at::stride])) for at in range(stride)]
    values = [represented(cx, value, types[at % stride]) for at, value in enumerate(values)]
    code = js.array([value.code for value in values])
    is_constant = all(isinstance(value.code, ast.Constant) for value in values)
    items = cx.constant(code) if is_constant else cx.copy(code, head.start)
    index = _counter(cx, head, js.const(0), js.const(stride))
    head.tests.append(js.op(index, "<", js.const(len(values))))
    parts: list[Item] = []
    for offset in range(stride):
        column = values[offset::stride]
        value_range = hull([value.range for value in column])
        typ = functools.reduce(StaticType.__or__, (value.type for value in column))
        # mypy has typed the loop's variable for the narrowed items alone.
        narrowed = functools.reduce(StaticType.__or__, (value.shown for value in column))
        item = js.index(items, js.op(index, "+", js.const(offset)) if offset else index)
        parts.append(Value(item, typ, narrowed=None if narrowed == typ else narrowed, range=value_range))
    head.item = parts if width else parts[0]
    return head


def loop_over(cx: Context, source: Value) -> LoopHead:
    source = with_items_as(cx, source, source.type.item)
    if source.type.is_array:
        return _over_array(cx, source.code, source)
    if cx.is_text(source):
        return _over_array(cx, cx.run("strChars", source.code), source)
    if source.type.is_a("builtins.dict", "builtins.set", "builtins.frozenset"):
        return _over_table(cx, source, "keys")
    if source.type.infos and all(info.fullname in _MOSTLY_LISTS for info in source.type.infos):
        return _over_likely_list(cx, source)
    head = LoopHead()
    # Never `for ... of`, which closes a generator on `break`.
    item = _pull(cx, head, cx.copy(cx.run("walk", source.code), head.start))
    head.item = Value(item, source.type.item, narrowed=source.narrowed.item if source.narrowed else None)
    return head


def _counter(cx: Context, head: LoopHead, first: Expr, step: Expr) -> Expr:
    counter = cx.temporary()
    head.start.append(js.Store(counter, first))
    head.step.append(js.Store(counter, js.op(counter, "+", step)))
    return counter


def _over_array(cx: Context, code: Expr, source: Value) -> LoopHead:
    head = LoopHead()
    items = cx.copy(code, head.start)
    index = _counter(cx, head, js.const(0), js.const(1))
    head.tests.append(js.op(index, "<", js.attr(items, "length")))
    head.item = Value(js.index(items, index), source.type.item)
    return head


def _over_likely_list(cx: Context, source: Value) -> LoopHead:
    """By index if it turns out to be a list, and else by an iterator."""
    by_index, by_iterator = _over_array(cx, source.code, source), LoopHead()
    (store_items, *start), item = by_index.start, by_index.item
    assert isinstance(store_items, js.Store) and isinstance(item, Value)
    iterator = cx.copy(cx.run("walkUnlessList", store_items.target), start)
    pulled = _pull(cx, by_iterator, iterator)
    test = js.choose(iterator, js.all_of(by_iterator.tests), js.all_of(by_index.tests))
    return LoopHead(
        [store_items, *start], [test], by_index.step, item.with_code(js.choose(iterator, pulled, item.code))
    )


def _pull(cx: Context, head: LoopHead, iterator: Expr) -> Expr:
    result = cx.temporary()
    head.tests.append(js.unary("!", js.attr(js.Store(result, js.method(iterator, "next")), "done")))
    return js.attr(result, "value")


def _over_table(cx: Context, source: Value, view: str) -> LoopHead:
    head = LoopHead()
    table = cx.copy(source.code, head.start)
    size = cx.copy(js.attr(table, "size"), head.start)
    seen = _counter(cx, head, js.const(0), js.const(1))
    iterator = cx.copy(js.method(table, "entries" if view == "items" else view), head.start)
    changed = cx.run("resized", table)
    head.tests.append(js.op(js.op(js.attr(table, "size"), "===", size), "||", changed))
    item = _pull(cx, head, iterator)
    # Swapping one key for another keeps the size, and would never end.
    head.tests.append(js.op(js.op(seen, "<", size), "||", changed))
    key, value = source.type.item, source.type.value_at()
    if view != "keys" and isinstance(source.type.only, t.TypedDictType) and holds_bare(source.type):
        box_all_items(cx)
    if view == "items":
        head.item = [Value(js.index(item, 0), key), Value(js.index(item, 1), value)]
    else:
        head.item = Value(item, key if view == "keys" else value)
    return head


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
    counter = _counter(cx, head, first.code, js.const(1))
    low, high = arithmetic.bounds(first)
    head.item = [arithmetic.integer(cx, counter, (low, min(high + 2**40, arithmetic.ANY_INT[1]))), head.item]
    return head


def _zip(cx: Context, call: n.CallExpr) -> LoopHead | None:
    strict = call.args[-1] if call.arg_names[-1:] == ["strict"] else None
    sources = call.args[: -1 if strict else None]
    if not sources or (strict and getattr(strict, "fullname", "") != "builtins.False"):
        return None
    head = LoopHead()
    items: list[Item] = []
    for source in sources:
        inner = loop_head(cx, source)
        head.start += inner.start
        head.tests += inner.tests
        head.step += inner.step
        items.append(inner.item)
    head.item = items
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
        counter = _counter(cx, head, js.op(stop.code, "-", js.const(1)), js.const(-1))
        head.tests.append(js.op(counter, ">=", limit))
        value_range = (arithmetic.bounds(first)[0], arithmetic.bounds(stop)[1])
        head.item = arithmetic.integer(cx, counter, (min(value_range), max(value_range)))
        return head
    if not source or not cx.type_of(source).is_array:
        return None
    items = cx.copy(coerce(cx, cx.value(source), cx.type_of(source)), head.start)
    length = js.attr(items, "length")
    index = _counter(cx, head, js.op(length, "-", js.const(1)), js.const(-1))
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


_SHORTCUTS: dict[str, Callable[[Context, n.CallExpr], LoopHead | None]] = {
    "builtins.range": _range,
    "builtins.enumerate": _enumerate,
    "builtins.zip": _zip,
    "builtins.reversed": _reversed,
    "itertools.product": _product,
}
