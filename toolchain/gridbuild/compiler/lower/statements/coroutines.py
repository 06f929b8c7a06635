"""`await`, and the head of an `async for`. The function around them is a generator, so both are a `yield*`.

await door.open()    ->    yield* $awaited(door.open())
"""

import ast

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.interop import convert
from gridbuild.compiler.lower.names.resolve import is_foreign
from gridbuild.compiler.lower.scope import ComprehensionScope
from gridbuild.compiler.lower.statements.loops import LoopHead
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.typecheck.float_types import is_bare
from gridbuild.compiler.typecheck.static_type import UNKNOWN, StaticType
from gridbuild.support.diagnostics import Code


def suspend(cx: Context, steps: Expr) -> Expr:
    """Run a JavaScript generator as part of the present function or comprehension."""
    if isinstance(cx.scope, ComprehensionScope):
        cx.scope.suspends = True
    return ast.YieldFrom(steps)


def awaited(cx: Context, code: Expr) -> Expr:
    return suspend(cx, cx.run("awaited", code))


def lower_await(cx: Context, node: n.AwaitExpr) -> Value:
    source = cx.value(node.expr)
    code = awaited(cx, source.code)
    if cx.discarded is node:
        return cx.typed(code, node)
    if source.type.infos and all(is_foreign(cx, info) for info in source.type.infos):
        return cx.typed(convert.inward(cx, code, cx.type_of(node), source.type.infos[0].module_name), node)
    code = js.op(code, "??", js.NULL)
    return cx.typed(cx.run("unboxed", code) if is_bare(cx.type_of(node)) else code, node)


def async_head(cx: Context, source: Value) -> LoopHead:
    head, item = LoopHead(), cx.temporary()
    iterator = cx.copy(cx.run("aiter", source.code), head.start)
    head.tests.append(js.op(js.Store(item, suspend(cx, cx.run("nextAsync", iterator))), "!==", js.UNDEFINED))
    head.item = Value(item, source.type.argument("typing.AsyncIterable", 0))
    return head


def warn_if_never_run(cx: Context, discarded: n.Expression) -> None:
    """CPython warns of this too, as the program runs."""
    if isinstance(discarded, n.CallExpr) and cx.type_of(discarded).is_a("typing.Coroutine"):
        hint = "`await` it, or pass it to `gridbuild.engine.start_sequence`"
        cx.warn(discarded, Code.TYPE, "calling an `async def` function does not run it", hint)


def warn_of_async_handlers(cx: Context, call: n.CallExpr) -> None:
    """A parameter of the type `Callable[..., object]` is called for its effect, as the engine's handlers are."""
    handlers = [each for each in call.args if _result(cx.type_of(each)).is_a("typing.Coroutine")]
    callee = cx.type_of(call.callee).only if handlers else None
    formals = [_result(StaticType.of(each)) for each in callee.arg_types] if isinstance(callee, t.CallableType) else []
    if any(info.fullname == "builtins.object" for formal in formals for info in formal.infos):
        for handler in handlers:
            hint = "start it from a plain function, as in `lambda: start_sequence(loop, cutscene())`"
            cx.warn(handler, Code.TYPE, "nothing awaits this `async def` handler, so it never runs", hint)


def _result(function: StaticType) -> StaticType:
    only = function.without_none.only
    return StaticType.of(only.ret_type) if isinstance(only, t.CallableType) else UNKNOWN
