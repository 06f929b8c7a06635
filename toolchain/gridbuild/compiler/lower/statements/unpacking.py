"""Unpacks a generator expression, a `map` or a `zip` in a plain loop, so that no iterator is made.

x, y = map(int, place)    ->    for (...) { item = int(place[i]); if (count++ === 0) $1 = item; else ... }
"""

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Stmt
from gridbuild.compiler.lower.calls.inlining import may_stop
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions.comprehensions import generator_of
from gridbuild.compiler.lower.names.resolve import class_body
from gridbuild.compiler.lower.statements.assignment import is_plain_sequence, store_parts
from gridbuild.compiler.lower.statements.loops import loop_head, whole

_MOST_TARGETS = 6


def lower_unpacking(cx: Context, statement: n.AssignmentStmt) -> list[Stmt] | None:
    (target, *others), source = statement.lvalues, statement.rvalue
    count = len(getattr(target, "items", ()))
    if others or not 0 < count <= _MOST_TARGETS or not is_plain_sequence(target, count) or class_body(cx):
        return None
    if not cx.scope.functions or not generator_of(cx, source) or may_stop(source):
        return None
    with cx.maybe():
        head = loop_head(cx, source)
    item, latest, seen = whole(cx, head.item), cx.temporary(), cx.temporary()
    parts = [cx.temporary() for _ in range(count)]
    head.start.append(js.Store(seen, js.const(0)))
    place = [js.do(cx.run("unpackFailed", js.const(count), js.const(count + 1)))]
    for at, part in reversed(list(enumerate(parts))):
        place = [js.when(js.op(seen, "===", js.const(at)), [js.assign(part, latest)], place)]
    loop = head.loop([js.assign(latest, item.code), *place, js.assign(seen, js.op(seen, "+", js.const(1)))])
    check = js.when(js.op(seen, "<", js.const(count)), [js.do(cx.run("unpackFailed", js.const(count), seen))])
    return [loop, check, *map(js.do, store_parts(cx, target, [*map(item.with_code, parts)]) or [])]
