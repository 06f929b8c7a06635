"""The heads of `for` loops. Lists, ranges, dicts, `enumerate`, `zip` and `product` need no iterator and no tuple."""

import ast
import functools
from collections.abc import Callable
from dataclasses import dataclass, field

from mypy import nodes as n

from gridbuild.compiler.lower import core, numbers
from gridbuild.compiler.lower.assignment import is_plain_sequence, store, tuple_code
from gridbuild.compiler.lower.constants import constant_of
from gridbuild.compiler.lower.context import Context, Value
from gridbuild.compiler.lower.core import Expr, Stmt
from gridbuild.compiler.lower.guards import flow, present
from gridbuild.compiler.lower.kinds import Kind
from gridbuild.compiler.lower.symbols import standard_name

# One value, or the items of a tuple that need not be made.
Item = Value | list["Item"]

_MOST_POOLS = 6
_MOSTLY_LISTS = ("typing.Iterable", "typing.Collection", "typing.Sequence", "typing.MutableSequence")


@dataclass
class Stream:
    start: list[Expr] = field(default_factory=list)
    # Run before each pass; true while there is an item.
    tests: list[Expr] = field(default_factory=list)
    step: list[Expr] = field(default_factory=list)
    item: Item = field(default_factory=list)

    def loop(self, body: list[Stmt]) -> Stmt:
        return core.Loop(self.start, core.all_of(self.tests), self.step, body)


def bind_item(cx: Context, target: n.Expression, item: Item) -> list[Stmt]:
    if isinstance(item, list) and is_plain_sequence(target, len(item)):
        assert isinstance(target, n.TupleExpr | n.ListExpr)
        return [step for each, part in zip(target.items, item, strict=True) for step in bind_item(cx, each, part)]
    return [core.do(step) for step in store(cx, target, _whole(cx, item))]


def _whole(cx: Context, item: Item) -> Value:
    return item if isinstance(item, Value) else Value(tuple_code(cx, [_whole(cx, part).code for part in item]))


def stream_of(cx: Context, node: n.Expression) -> Stream:
    if isinstance(node, n.CallExpr) and not any(kind.is_star() for kind in node.arg_kinds):
        callee = node.callee
        shortcut = _SHORTCUTS.get(standard_name(cx, callee))
        if shortcut and (stream := shortcut(cx, node)):
            return stream
        is_view = isinstance(callee, n.MemberExpr) and callee.name in ("keys", "values", "items") and not node.args
        if is_view and isinstance(callee, n.MemberExpr) and cx.kind(callee.expr).is_a("builtins.dict"):
            return _over_table(
                cx, Value(flow(cx, cx.value(callee.expr), cx.kind(callee.expr)), cx.kind(callee.expr)), callee.name
            )
    if isinstance(node, n.TupleExpr | n.ListExpr) and (stream := _over_display(cx, node)):
        return stream
    return stream_over(cx, present(cx, cx.value(node)))


def _over_display(cx: Context, node: n.TupleExpr | n.ListExpr) -> Stream | None:
    """Items written in place go into one flat array, and so do the items of tuples among them."""
    if not node.items or not is_plain_sequence(node, len(node.items)):
        return None
    rows = [item.items for item in node.items if isinstance(item, n.TupleExpr)]
    width = len(rows[0]) if len(rows) == len(node.items) else 0
    if width and not all(is_plain_sequence(item, width) for item in node.items):
        width = 0
    values = [cx.value(item) for item in ([part for row in rows for part in row] if width else node.items)]
    code = core.array([value.code for value in values])
    stream, stride = Stream(), width or 1
    is_constant = all(isinstance(value.code, ast.Constant) for value in values)
    items = cx.constant(code) if is_constant else cx.copy(code, stream.start)
    index = _counter(cx, stream, core.const(0), core.const(stride))
    stream.tests.append(core.op(index, "<", core.const(len(values))))
    parts: list[Item] = []
    for offset in range(stride):
        column = values[offset::stride]
        spans = [value.span for value in column if value.span]
        span = (min(low for low, _ in spans), max(high for _, high in spans)) if len(spans) == len(column) else None
        kind = functools.reduce(Kind.__or__, (value.kind for value in column))
        # mypy has typed the loop's variable for the narrowed items alone.
        narrowed = functools.reduce(Kind.__or__, (value.shown for value in column))
        item = core.index(items, core.op(index, "+", core.const(offset)) if offset else index)
        parts.append(Value(item, kind, narrowed=None if narrowed == kind else narrowed, span=span))
    stream.item = parts if width else parts[0]
    return stream


def stream_over(cx: Context, source: Value) -> Stream:
    if source.kind.is_array:
        return _over_array(cx, source.code, source)
    if cx.is_text(source):
        return _over_array(cx, cx.run("strChars", source.code), source)
    if source.kind.is_a("builtins.dict", "builtins.set", "builtins.frozenset"):
        return _over_table(cx, source, "keys")
    if source.kind.infos and all(info.fullname in _MOSTLY_LISTS for info in source.kind.infos):
        return _over_likely_list(cx, source)
    stream = Stream()
    # Never `for ... of`, which closes a generator on `break`.
    item = _pull(cx, stream, cx.copy(cx.run("walk", source.code), stream.start))
    stream.item = Value(item, source.kind.item)
    return stream


def _counter(cx: Context, stream: Stream, first: Expr, step: Expr) -> Expr:
    counter = cx.temporary()
    stream.start.append(core.Store(counter, first))
    stream.step.append(core.Store(counter, core.op(counter, "+", step)))
    return counter


def _over_array(cx: Context, code: Expr, source: Value) -> Stream:
    stream = Stream()
    items = cx.copy(code, stream.start)
    index = _counter(cx, stream, core.const(0), core.const(1))
    stream.tests.append(core.op(index, "<", core.attr(items, "length")))
    stream.item = Value(core.index(items, index), source.kind.item)
    return stream


def _over_likely_list(cx: Context, source: Value) -> Stream:
    """By index if it turns out to be a list, and else by an iterator."""
    by_index, by_iterator = _over_array(cx, source.code, source), Stream()
    (store_items, *start), item = by_index.start, by_index.item
    assert isinstance(store_items, core.Store) and isinstance(item, Value)
    iterator = cx.copy(cx.run("walkUnlessList", store_items.target), start)
    pulled = _pull(cx, by_iterator, iterator)
    test = core.choose(iterator, core.all_of(by_iterator.tests), core.all_of(by_index.tests))
    return Stream(
        [store_items, *start], [test], by_index.step, item.with_code(core.choose(iterator, pulled, item.code))
    )


def _pull(cx: Context, stream: Stream, iterator: Expr) -> Expr:
    result = cx.temporary()
    stream.tests.append(core.unary("!", core.attr(core.Store(result, core.method(iterator, "next")), "done")))
    return core.attr(result, "value")


def _over_table(cx: Context, source: Value, view: str) -> Stream:
    stream = Stream()
    table = cx.copy(source.code, stream.start)
    size = cx.copy(core.attr(table, "size"), stream.start)
    seen = _counter(cx, stream, core.const(0), core.const(1))
    iterator = cx.copy(core.method(table, "entries" if view == "items" else view), stream.start)
    changed = cx.run("resized", table)
    stream.tests.append(core.op(core.op(core.attr(table, "size"), "===", size), "||", changed))
    item = _pull(cx, stream, iterator)
    # Swapping one key for another keeps the size, and would never end.
    stream.tests.append(core.op(core.op(seen, "<", size), "||", changed))
    key, value = source.kind.item, source.kind.value_at()
    if view == "items":
        stream.item = [Value(core.index(item, 0), key), Value(core.index(item, 1), value)]
    else:
        stream.item = Value(item, key if view == "keys" else value)
    return stream


def _bound(cx: Context, node: n.Expression) -> Value:
    value = present(cx, cx.value(node))
    if not value.kind.is_int:
        return numbers.integer(cx, cx.run("toIndex", value.code))
    return numbers.integer(cx, numbers.primitive(value), numbers.bounds(value))


def _range(cx: Context, call: n.CallExpr) -> Stream | None:
    if not 1 <= len(call.args) <= 3:
        return None
    given = [_bound(cx, argument) for argument in call.args]
    first, stop, step = [numbers.number(cx, 0)] * (len(given) == 1) + given + [numbers.number(cx, 1)] * (len(given) < 3)
    stream = Stream()
    counter = cx.temporary()
    stream.start.append(core.Store(counter, first.code))
    limit = cx.copy(stop.code, stream.start)
    known = numbers.literal(step)
    stride = step.code if known else cx.copy(cx.run("rangeStep", step.code), stream.start)
    up, down = core.op(counter, "<", limit), core.op(counter, ">", limit)
    stream.tests.append(
        (up if known > 0 else down) if known else core.choose(core.op(stride, ">", core.const(0)), up, down)
    )
    stream.step.append(core.Store(counter, core.op(counter, "+", stride)))
    (a, b), (c, d) = numbers.bounds(first), numbers.bounds(stop)
    span = ((a, d - 1) if known > 0 else (c + 1, b)) if known else numbers.ANY_INT
    stream.item = numbers.integer(cx, counter, (min(span), max(span)))
    return stream


def _enumerate(cx: Context, call: n.CallExpr) -> Stream | None:
    if call.arg_names not in ([None], [None, None], [None, "start"]):
        return None
    stream = stream_of(cx, call.args[0])
    first = _bound(cx, call.args[1]) if call.args[1:] else numbers.number(cx, 0)
    counter = _counter(cx, stream, first.code, core.const(1))
    low, high = numbers.bounds(first)
    stream.item = [numbers.integer(cx, counter, (low, min(high + 2**40, numbers.ANY_INT[1]))), stream.item]
    return stream


def _zip(cx: Context, call: n.CallExpr) -> Stream | None:
    strict = call.args[-1] if call.arg_names[-1:] == ["strict"] else None
    sources = call.args[: -1 if strict else None]
    if not sources or (strict and getattr(strict, "fullname", "") != "builtins.False"):
        return None
    stream = Stream()
    items: list[Item] = []
    for source in sources:
        inner = stream_of(cx, source)
        stream.start += inner.start
        stream.tests += inner.tests
        stream.step += inner.step
        items.append(inner.item)
    stream.item = items
    return stream


def _reversed(cx: Context, call: n.CallExpr) -> Stream | None:
    source = call.args[0] if len(call.args) == 1 else None
    stream = Stream()
    if isinstance(source, n.CallExpr) and standard_name(cx, source.callee) == "builtins.range":
        if source.arg_kinds not in ([n.ARG_POS], [n.ARG_POS] * 2):
            return None
        *before, stop = (_bound(cx, argument) for argument in source.args)
        first = before[0] if before else numbers.number(cx, 0)
        limit = cx.copy(first.code, stream.start)
        counter = _counter(cx, stream, core.op(stop.code, "-", core.const(1)), core.const(-1))
        stream.tests.append(core.op(counter, ">=", limit))
        span = (numbers.bounds(first)[0], numbers.bounds(stop)[1])
        stream.item = numbers.integer(cx, counter, (min(span), max(span)))
        return stream
    if not source or not cx.kind(source).is_array:
        return None
    items = cx.copy(flow(cx, cx.value(source), cx.kind(source)), stream.start)
    length = core.attr(items, "length")
    index = _counter(cx, stream, core.op(length, "-", core.const(1)), core.const(-1))
    stream.tests += [core.op(index, ">=", core.const(0)), core.op(index, "<", length)]
    stream.item = Value(core.index(items, index), cx.kind(source).item)
    return stream


def _product(cx: Context, call: n.CallExpr) -> Stream | None:
    """One counter for each pool, turning like the wheels of an odometer."""
    has_repeat = call.arg_names[-1:] == ["repeat"]
    sources = call.args[: -1 if has_repeat else None]
    repeat = constant_of(cx, call.args[-1]) if has_repeat else 1
    if not isinstance(repeat, int) or not 0 < len(sources) * repeat <= _MOST_POOLS:
        return None
    stream = Stream()
    values = [cx.held(present(cx, cx.value(source)), stream.start) for source in sources]
    pools = [Value(cx.copy(cx.run("toList", value.code), stream.start), value.kind.item) for value in values] * repeat
    places = [cx.temporary() for _ in pools]
    stream.start += [core.Store(place, core.const(0)) for place in places]
    lengths = [core.attr(pool.code, "length") for pool in pools]
    stream.tests += [core.op(place, "<", length) for place, length in zip(places, lengths, strict=True)]
    first, *rest = (core.Store(place, core.op(place, "+", core.const(1))) for place in places)
    step: Expr = first
    for turn, place, length in zip(rest, places[1:], lengths[1:], strict=True):
        step = core.op(core.op(turn, "<", length), "||", core.after([core.Store(place, core.const(0))], step))
    stream.step.append(step)
    stream.item = [Value(core.index(pool.code, place), pool.kind) for pool, place in zip(pools, places, strict=True)]
    return stream


_SHORTCUTS: dict[str, Callable[[Context, n.CallExpr], Stream | None]] = {
    "builtins.range": _range,
    "builtins.enumerate": _enumerate,
    "builtins.zip": _zip,
    "builtins.reversed": _reversed,
    "itertools.product": _product,
}
