"""Numbers and strings that are known at build time."""

import operator
from collections.abc import Callable
from typing import Any

from mypy import nodes as n

from gridbuild.compiler.analysis.facts import Global
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.resolve import is_imported_locally, origin, referent

SAFE = 2**53
# `sys.maxsize`, as on a 64-bit system.
MAXSIZE = 2**63 - 1
_MAX_BITS = 1024
Constant = int | float | str

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
    "<<": operator.lshift,
    ">>": operator.rshift,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
}
_UNARY: dict[str, Callable[[Any], Any]] = {"-": operator.neg, "+": operator.pos, "~": operator.invert}


def constant_of(cx: Context, node: n.Expression | None) -> Constant | None:
    """The value of an expression made of literals and constants. An int may be of any size."""
    if isinstance(node, n.MemberExpr) and isinstance(info := referent(cx, node.expr), n.TypeInfo):
        owner = (info.module_name, info.name)
        if not is_sure(cx, owner) or owner in cx.facts.rebound:
            return None
        return _worked_out(cx, info.module_name, cx.facts.class_constants.get((info.fullname, node.name)))
    if isinstance(node, n.RefExpr) and node.fullname == "sys.maxsize":
        return MAXSIZE
    if isinstance(node, n.RefExpr):
        place = global_place(cx, node)
        return _stored(cx, place, node.node) if place and is_sure(cx, place) else None
    return _fold(node, lambda inner: constant_of(cx, inner))


def fits(value: Constant | None) -> bool:
    return value is not None and (not isinstance(value, int) or abs(value) <= SAFE)


def global_place(cx: Context, node: n.Expression) -> Global | None:
    """Where the module variable or function that an expression names is kept."""
    found = referent(cx, node)
    if found is None or isinstance(found, n.MypyFile | n.TypeInfo) or not isinstance(node, n.RefExpr):
        return None
    holder = referent(cx, node.expr) if isinstance(node, n.MemberExpr) else cx.input.tree
    assert holder and isinstance(node, n.NameExpr | n.MemberExpr)
    place = cx.facts.owner(holder.fullname, node.name.rstrip("'"))
    module, _, name = found.fullname.rpartition(".")
    is_kept_there = place in cx.facts.own and not is_imported_locally(cx, node)
    return place if is_kept_there or not module else (module, name)


def is_sure(cx: Context, place: Global) -> bool:
    """Whether a module variable is bound whenever the code being lowered can run."""
    facts = cx.facts
    if place not in facts.own:
        return place[0] not in facts.trees
    if place in facts.deleted:
        return False
    if place[0] != cx.module:
        return place in facts.bound_at and place[0] not in facts.cyclic
    *_, top = cx.scope.chain()
    if place[1] in top.flow.bound:
        return True
    is_deferred = bool(cx.scope.functions)
    return (
        is_deferred and place in facts.bound_at and not any(cx.input.running[cx.position : facts.bound_at[place] + 1])
    )


def _stored(cx: Context, place: Global, symbol: n.SymbolNode | None, depth: int = 0) -> Constant | None:
    if place[0] not in cx.facts.trees:
        value = symbol.final_value if isinstance(symbol, n.Var) and origin(cx, place[0]) == "foreign" else None
        return value if isinstance(value, int | float | str) and not isinstance(value, bool) else None
    if place in cx.facts.rebound or depth > 20:
        return None
    return _worked_out(cx, place[0], cx.facts.values.get(place), depth)


def _worked_out(cx: Context, module: str, expression: n.Expression | None, depth: int = 0) -> Constant | None:
    def inner(node: n.Expression | None) -> Constant | None:
        if isinstance(node, n.NameExpr):
            return _stored(cx, cx.facts.owner(module, node.name), node.node, depth + 1)
        return _fold(node, inner)

    value = inner(expression)
    # A long text is better kept once.
    return value if fits(value) and len(str(value)) <= 40 else None


def _fold(node: n.Expression | None, inner: Callable[[n.Expression], Constant | None]) -> Constant | None:
    if isinstance(node, n.IntExpr | n.FloatExpr | n.StrExpr):
        return node.value
    try:
        if isinstance(node, n.UnaryExpr) and node.op in _UNARY:
            result = _UNARY[node.op](inner(node.expr))
        elif isinstance(node, n.OpExpr) and node.op in _OPERATORS:
            right = inner(node.right)
            left = inner(node.left) if isinstance(right, int | float) else None
            if not isinstance(left, int | float) or not isinstance(right, int | float):
                return None
            # The last digit of a float power depends on the system, and the bytes built must not.
            if node.op in ("**", "<<") and not (isinstance(left, int) and isinstance(right, int) and 0 <= right < 1024):
                return None
            result = _OPERATORS[node.op](left, right)
        else:
            return None
    except (ArithmeticError, TypeError, ValueError):
        return None
    return result if isinstance(result, float) or result.bit_length() <= _MAX_BITS else None
