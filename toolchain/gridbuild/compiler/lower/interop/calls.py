"""Calls into JavaScript that has a stub."""

from collections.abc import Iterator, Sequence

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.calls.arguments import Argument, Signature, is_in_order, settle
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.interop import convert
from gridbuild.compiler.lower.names.resolve import definition_of
from gridbuild.support.javascript_names import foreign

_CLONING = ("postMessage", "structuredClone")


def foreign_arguments(
    cx: Context, call: n.CallExpr, node: n.SymbolNode | None, arguments: Sequence[Argument], *, skip: int
) -> list[Expr]:
    codes = _in_order(cx, call, node, arguments, skip)
    is_cloned = node and node.name in _CLONING and arguments and not arguments[0].stars
    return [cx.run("withoutViews", codes[0]), *codes[1:]] if is_cloned else codes


def _in_order(
    cx: Context, call: n.CallExpr, node: n.SymbolNode | None, arguments: Sequence[Argument], skip: int
) -> list[Expr]:
    """Positional parameters take slots, and the keyword-only ones one object after them."""
    spread = [each for each in arguments if each.stars == 2]
    plain = [each for each in arguments if each.stars < 2]
    if not spread and not any(each.name for each in plain):
        return [_crossing(cx, each) for each in plain]
    for signature in _signatures(cx, call, node, skip):
        slots = signature.bind(plain)
        if slots is not None and (not spread or any(each.kind.is_named() for each in signature.parameters)):
            setup: list[Expr] = []
            if not is_in_order(plain, slots):
                slots = signature.bind(settle(cx, plain, setup)) or []
            first, *rest = _placed(cx, signature, slots, spread)
            return [js.after(setup, first), *rest]
    raise Refusal(call, "these arguments cannot be matched to the JavaScript function's", "write each one out")


def _signatures(cx: Context, call: n.CallExpr, node: n.SymbolNode | None, skip: int) -> Iterator[Signature]:
    chosen = t.get_proper_type(cx.types.get(call.callee))
    forms = node.items if isinstance(node, n.OverloadedFuncDef) else [node]
    if isinstance(chosen, t.CallableType):
        yield Signature.of(chosen)
    yield from (Signature.of(function, skip=skip) for form in forms if (function := definition_of(form)))


def _placed(cx: Context, signature: Signature, slots: list[list[Argument]], spread: list[Argument]) -> list[Expr]:
    codes: list[Expr] = []
    options = js.Record([], [])
    for parameter, slot in zip(signature.parameters, slots, strict=True):
        if parameter.kind.is_named(star=True):
            options.keys += [foreign(each.name or "") for each in slot]
            options.values += [_crossing(cx, each) for each in slot]
        else:
            codes += [_crossing(cx, each) for each in slot] or [js.UNDEFINED] * (parameter.kind != n.ARG_STAR)
    cx.output.lends_lists |= bool(spread)
    options.keys += [None] * len(spread)
    options.values += [cx.run("toJs", each.value.code) for each in spread]
    return [*codes, options] if options.keys else js.trimmed(codes)


def _crossing(cx: Context, argument: Argument) -> Expr:
    if argument.stars:
        cx.output.lends_lists = True
        return js.spread(cx.run("toJs", cx.run("toList", argument.value.code)))
    return convert.outward(cx, argument.value, argument.formal)
