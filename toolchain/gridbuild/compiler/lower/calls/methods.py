"""Methods of built-in values that the compiler lowers itself, where types let it do better than the primitive.

    ships.remove(ship)    ->    $removeAt(ships, $foundAt(ships, ship, ships.indexOf(ship)))

Each takes the lowered receiver, and returns None, having lowered nothing else, to leave the call to its primitive.
"""

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.arguments import as_stored, lower_arguments
from gridbuild.compiler.lower.calls.inlining import may_stop
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions import comprehensions
from gridbuild.compiler.lower.expressions.comparisons import place_in
from gridbuild.compiler.lower.value import Value


def specialized_method(cx: Context, call: n.CallExpr, runtime: str, receiver: Value) -> Expr | None:
    """`runtime` names the primitive."""
    if call.arg_kinds != [n.ARG_POS]:
        return None
    if runtime in ("listRemove", "seqIndex"):
        return _search(cx, call, runtime, receiver)
    source = comprehensions.generator_of(cx, call.args[0]) if runtime == "listExtend" else None
    return comprehensions.appended(cx, receiver, source) if source and not may_stop(source) else None


def _search(cx: Context, call: n.CallExpr, runtime: str, receiver: Value) -> Expr:
    setup: list[Expr] = []
    items = cx.held(receiver, setup)
    item = cx.held(as_stored(cx, lower_arguments(cx, call))[0].value, setup)
    place = place_in(cx, item, items)
    if not place:
        return js.after(setup, cx.run(runtime, items.code, item.code))
    found = cx.run("foundAt", items.code, item.code, place)
    return js.after(setup, cx.run("removeAt", items.code, found) if runtime == "listRemove" else found)
