"""What running a piece of JavaScript can do, which decides whether lowering may change the order of two pieces."""

import ast
from collections.abc import Iterable
from enum import Flag, auto

from gridbuild.compiler.js import ast as js


class Effect(Flag):
    NONE = 0
    RAISES = auto()
    # It may change what other code sees, or run code that does.
    CHANGES = auto()


# Any other function of the runtime may do anything. CPython has no overflow to be in order with, so `safe` has none.
_RUNTIME = {
    **dict.fromkeys(("safe", "boxed", "unboxed", "numberOf", "tuple2", "tuple3"), Effect.NONE),
    **dict.fromkeys(("seqItem", "divide", "unbound", "absent", "some"), Effect.RAISES),
}


def effects(code: js.Expr) -> Effect:
    found = Effect.NONE
    for node in ast.walk(code):
        found |= _own_effect(node)
        if Effect.CHANGES in found:
            break
    return found


def _own_effect(node: ast.AST) -> Effect:
    match node:
        case js.RuntimeCall():
            return _RUNTIME.get(node.function, Effect.CHANGES)
        case js.MathCall() | js.Store(target=js.Temporary()):
            return Effect.NONE
        case ast.Call() | js.New() | js.Computed() | js.Store() | ast.Yield() | ast.YieldFrom() | js.Pause():
            return Effect.CHANGES
    return Effect.NONE


def ends_in_call(code: js.Expr) -> bool:
    """Whether the last thing that it does may be a call that runs the game's code."""
    match code:
        case ast.IfExp():
            return ends_in_call(code.body) or ends_in_call(code.orelse)
        case ast.BoolOp(values=[*_, last]) | js.Comma(items=[*_, last]) | js.AtLine(value=last):
            return ends_in_call(last)
    return isinstance(code, ast.Call | js.RuntimeCall) and Effect.CHANGES in _own_effect(code)


def commute(codes: Iterable[js.Expr]) -> bool:
    """Whether no program could tell in which order these ran."""
    found = [effect for code in codes if (effect := effects(code))]
    return found in ([], [Effect.RAISES])
