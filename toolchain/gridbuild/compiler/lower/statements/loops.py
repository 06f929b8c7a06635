"""The heads of `for` loops. One over a list, a dict or a deque needs no iterator and no tuple.

`fused_loops` adds the heads for calls such as `zip` and `map`.
"""

import ast
import functools
from collections.abc import Callable
from dataclasses import field
from typing import Any

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.resolve import class_code, referent, standard_name
from gridbuild.compiler.lower.statements.assignment import is_plain_sequence, store, tuple_code
from gridbuild.compiler.lower.value import Value, hull
from gridbuild.compiler.lower.values.cells import is_packed
from gridbuild.compiler.lower.values.float_boxes import box_all_items, represented, stored, with_items_as
from gridbuild.compiler.lower.values.type_checks import coerce, present
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.float_types import holds_bare
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname
from gridbuild.support.dataclass import dataclass

# One value, or the items of a tuple that need not be made.
Item = Value | list["Item"]

_MOSTLY_LISTS = ("typing.Iterable", "typing.Collection", "typing.Sequence", "typing.MutableSequence")


@dataclass
class LoopHead:
    start: list[Expr] = field(default_factory=list)
    # Run before each pass; true while there is an item.
    tests: list[Expr] = field(default_factory=list)
    step: list[Expr] = field(default_factory=list)
    item: Item = field(default_factory=list)
    # Run at the start of each pass; false if there is no item in this one.
    filters: list[Expr] = field(default_factory=list)

    def loop(self, body: list[Stmt]) -> Stmt:
        skip = [js.when(js.unary("!", js.all_of(self.filters)), [ast.Continue()])] if self.filters else []
        return js.Loop(self.start, js.all_of(self.tests), self.step, [*skip, *body])


# By the standard function's name, after a `*` if the call has one, or by the kind of expression. Each gives None to
# leave the loop to an iterator.
FUSED: dict[str | type, Callable[[Context, Any], LoopHead | None]] = {}


def bind_item(cx: Context, target: n.Expression, item: Item) -> list[Stmt]:
    return [js.do(step) for step in binding(cx, target, item)]


def binding(cx: Context, target: n.Expression, item: Item) -> list[Expr]:
    if isinstance(item, list) and is_plain_sequence(target, len(item)):
        assert isinstance(target, n.TupleExpr | n.ListExpr)
        steps: list[Expr] = []
        # The parts are all worked out before any is stored, and a mapped one may read a name that is.
        parts = [_settled(cx, part, steps) for part in item]
        return steps + [step for pair in zip(target.items, parts, strict=True) for step in binding(cx, *pair)]
    return store(cx, target, whole(cx, item))


def _settled(cx: Context, item: Item, steps: list[Expr]) -> Item:
    if isinstance(item, list):
        return [_settled(cx, part, steps) for part in item]
    return item if isinstance(item.code, ast.Subscript | ast.Attribute) else cx.held(item, steps)


def whole(cx: Context, item: Item) -> Value:
    if isinstance(item, Value):
        return item
    parts = [whole(cx, part) for part in item]
    code = tuple_code(cx, [stored(cx, part).code for part in parts])
    if not all(part.type.atoms for part in parts) or not any(holds_bare(part.type) for part in parts):
        return Value(code)
    fallback = cx.builtin("tuple").only
    assert isinstance(fallback, t.Instance)
    return Value(
        code, StaticType.of(t.TupleType([t.UnionType.make_union(part.type.atoms) for part in parts], fallback))
    )


def loop_head(cx: Context, node: n.Expression) -> LoopHead:
    if isinstance(node, n.CallExpr):
        callee, has_stars = node.callee, any(kind.is_star() for kind in node.arg_kinds)
        shortcut = FUSED.get("*" * has_stars + fused_name(cx, node))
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
    if type(node) in FUSED and (head := FUSED[type(node)](cx, node)):
        return head
    info = referent(cx, node)
    if isinstance(info, n.TypeInfo) and info.enum_members and info.is_enum and (enum := class_code(cx, info)):
        return over_array(cx, js.method(enum, "$listed"), StaticType((t.Instance(info, []),)))
    return loop_over(cx, present(cx, cx.value(node)))


def fused_name(cx: Context, call: n.CallExpr) -> str:
    callee = call.callee
    is_static = isinstance(callee, n.MemberExpr) and fullname(callee.expr) == "itertools.chain"
    return (
        f"itertools.chain.{callee.name}"
        if is_static and isinstance(callee, n.MemberExpr)
        else standard_name(cx, callee)
    )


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
    index = counting(cx, head, js.const(0), js.const(stride))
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
        return over_array(cx, source.code, source.type.item)
    if cx.is_text(source):
        return over_array(cx, cx.run("strChars", source.code), source.type.item)
    if source.type.is_a("builtins.str"):
        return over_array(cx, cx.run("charsOfAny", source.code), source.type.item)
    if source.type.is_a("builtins.dict", "builtins.set", "builtins.frozenset"):
        return _over_table(cx, source, "keys")
    if source.type.is_a("collections.deque"):
        return _over_deque(cx, source)
    is_unknown = source.type.has_any and not source.narrowed and not is_library(cx.module)
    if is_unknown or (source.type.infos and all(info.fullname in _MOSTLY_LISTS for info in source.type.infos)):
        return _over_likely_list(cx, source)
    head = LoopHead()
    # Never `for ... of`, which closes a generator on `break`.
    item = _pull(cx, head, cx.copy(cx.run("walk", source.code), head.start))
    head.item = Value(item, source.type.item, narrowed=source.narrowed.item if source.narrowed else None)
    return head


def counting(cx: Context, head: LoopHead, first: Expr, step: Expr) -> Expr:
    counter = cx.temporary()
    head.start.append(js.Store(counter, first))
    head.step.append(js.Store(counter, js.op(counter, "+", step)))
    return counter


def over_array(cx: Context, code: Expr, item: StaticType) -> LoopHead:
    head = LoopHead()
    items = cx.copy(code, head.start)
    index = counting(cx, head, js.const(0), js.const(1))
    head.tests.append(js.op(index, "<", js.attr(items, "length")))
    head.item = Value(js.index(items, index), item)
    return head


def _over_deque(cx: Context, source: Value) -> LoopHead:
    head = LoopHead()
    items = cx.copy(source.code, head.start)
    changes = cx.copy(js.attr(items, "$changes"), head.start)
    index = counting(cx, head, js.const(0), js.const(1))
    head.tests.append(js.op(js.op(js.attr(items, "$changes"), "===", changes), "||", cx.run("dequeMutated")))
    head.tests.append(js.op(index, "<", cx.run("dequeLength", items)))
    head.item = Value(cx.run("dequeAt", items, index), source.type.item)
    return head


def _over_likely_list(cx: Context, source: Value) -> LoopHead:
    """By index if it turns out to be a list, and else by an iterator."""
    by_index, by_iterator = over_array(cx, source.code, source.type.item), LoopHead()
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
    seen = counting(cx, head, js.const(0), js.const(1))
    key, value = source.type.item, source.type.value_at()
    # A cell is made here, where the engine may see that it is not kept.
    has_codes = view != "values" and is_packed(cx, key)
    packed = "dictCellItems" if view == "items" else "dictCells" if source.type.is_a("builtins.dict") else "setCells"
    method = "entries" if view == "items" else view
    iterator = cx.copy(cx.run(packed, table) if has_codes else js.method(table, method), head.start)
    changed = cx.run("resized", table)
    head.tests.append(js.op(js.op(js.attr(table, "size"), "===", size), "||", changed))
    item = _pull(cx, head, iterator)
    # Swapping one key for another keeps the size, and would never end.
    head.tests.append(js.op(js.op(seen, "<", size), "||", changed))
    if view != "keys" and isinstance(source.type.only, t.TypedDictType) and holds_bare(source.type):
        box_all_items(cx)
    first = js.index(item, 0) if view == "items" else item
    found = Value(cx.run("asKey", first, table) if has_codes else first, value if view == "values" else key)
    head.item = [found, Value(js.index(item, 1), value)] if view == "items" else found
    return head
