"""Tests beforehand the subscripts that a `try` begins with, since to throw takes a thousand times as long.

    try: cost = costs[cell]         ->    if (!costs.has(cell)) <the handler> else try { cost = ... } catch ...
    except KeyError: cost = 0

The body stays as it is, and so does the handler's claim on any other miss in it.
"""

from collections.abc import Iterator

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.js.effects import Effect, effects
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions.comparisons import compare
from gridbuild.compiler.lower.expressions.subscripts import Subscript, read_item
from gridbuild.compiler.lower.names.resolve import referent, standard_name
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.special_methods import equals_by_identity
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import find_all, leaves, walk
from gridbuild.support.dataclass import dataclass

_ABOVE_BOTH = {"builtins.LookupError", "builtins.Exception", "builtins.BaseException"}
_SIMPLE = n.NameExpr | n.MemberExpr | n.IntExpr | n.StrExpr | n.OpExpr | n.UnaryExpr | n.TupleExpr


@dataclass(frozen=True)
class Miss:
    # Holds if the body would at once raise an error for the handler at this place.
    test: Expr
    handler: int


def expected_miss(cx: Context, statement: n.TryStmt) -> Miss | None:
    if cx.features.debug or cx.features.big_ints or cx.facts.dynamism.tracks_exceptions or is_library(cx.module):
        return None
    handlers = {error: _handler_of(cx, statement, error) for error in ("KeyError", "IndexError")}
    handler = min((at for at in handlers.values() if at is not None), default=None)
    if handler is None or not cx.scope.functions:
        return None
    reader = _Reader(cx, {error for error, at in handlers.items() if at == handler})
    for node in _first_operands(cx, statement.body.body[0]):
        if not node or not (value := reader.read(node)):
            break
        reader.steps += [value.code] if effects(value.code) else []
    test: Expr | None = None
    for steps, is_plain, own in reversed(reader.lookups):
        if tests := [each for each in (own, test) if each]:
            test = js.after(steps, js.all_of([*is_plain, js.any_of(tests)]))
    return Miss(test, handler) if test else None


def _handler_of(cx: Context, statement: n.TryStmt, error: str) -> int | None:
    """Which handler takes it, if that one can do without the error itself."""
    for at, classes in enumerate(statement.types):
        found = [referent(cx, each) for each in leaves(classes)] if classes else []
        names = {each.fullname if isinstance(each, n.TypeInfo) else "" for each in found}
        if "" in names:
            return None
        if not classes or names & {f"builtins.{error}", *_ABOVE_BOTH}:
            return None if statement.vars[at] or find_all([statement.handlers[at]], n.RaiseStmt) else at
    return None


def _first_operands(cx: Context, node: n.Node | None) -> Iterator[n.Expression | None]:
    """What is worked out first, in order. None stands where anything else happens."""
    parts: list[n.Node | None] = []
    match node:
        case n.NameExpr() | n.IndexExpr() | n.MemberExpr() | n.IntExpr() | n.FloatExpr() | n.StrExpr():
            yield node
            return
        case n.AssignmentStmt(rvalue=first) | n.ExpressionStmt(expr=first) | n.IfStmt(expr=[first, *_]):
            parts = [first]
        case n.ReturnStmt() | n.UnaryExpr() | n.ForStmt():
            parts = [node.expr]
        case n.OperatorAssignmentStmt():
            parts = [node.lvalue, node.rvalue]
        case n.OpExpr():
            parts = [node.left] if node.op in ("and", "or") else [node.left, node.right]
        case n.ComparisonExpr():
            parts = [*node.operands[:2]]
        case n.CallExpr() if standard_name(cx, node.callee) and set(node.arg_kinds) == {n.ARG_POS}:
            parts = [*node.args]
        case n.CallExpr(callee=n.MemberExpr(expr=owner)) if not referent(cx, owner):
            is_sure = cx.type_of(owner).is_a("builtins.list", "builtins.set") and set(node.arg_kinds) == {n.ARG_POS}
            parts = [owner, *(node.args if is_sure else ())]
    for part in parts:
        yield from _first_operands(cx, part)
    yield None


class _Reader:
    """Works out code that changes nothing, and notes before each subscript the test for its miss."""

    def __init__(self, cx: Context, errors: set[str]) -> None:
        self._cx, self._errors = cx, errors
        # For each subscript: what runs before it, what must hold for it to change nothing, and the test.
        self.lookups: list[tuple[list[Expr], list[Expr], Expr | None]] = []
        self.steps: list[Expr] = []

    def read(self, node: n.Expression) -> Value | None:
        cx = self._cx
        if isinstance(node, n.IndexExpr):
            return self._item(node)
        if not all(isinstance(each, _SIMPLE | n.FloatExpr) for each in walk(node)):
            # As in `grid[y][x].is_solid`, whose subscripts are worth their tests.
            if isinstance(node, n.MemberExpr):
                self.read(node.expr)
            return None
        value = cx.value(node) if isinstance(referent(cx, node), n.Var | None) else None
        return value if value and Effect.CHANGES not in effects(value.code) else None

    def _item(self, node: n.IndexExpr) -> Value | None:
        cx = self._cx
        base = self.read(node.base)
        base = base and cx.held(base, self.steps)
        key = base and self.read(node.index)
        if not base or not key:
            return None
        if base.type.is_array and key.type.is_int and not key.type.includes("enum.Enum"):
            key, length = cx.held(key, self.steps), js.attr(base.code, "length")
            error, is_plain = "IndexError", []
            test = js.any_of([js.op(key.code, ">=", length), js.op(key.code, "<", js.unary("-", length))])
        elif base.type.is_a("builtins.dict") and _is_plain_key(cx, key.type):
            error, is_plain = "KeyError", [js.unary("!", js.attr(base.code, "__missing__"))]
            test = compare(cx, "not in", key, base).code
        else:
            return None
        self.lookups.append((self.steps, is_plain, test if error in self._errors else None))
        self.steps = []
        return read_item(cx, Subscript(node, base, [key]))


def _is_plain_key(cx: Context, typ: StaticType) -> bool:
    """Whether looking it up runs none of the program's code."""
    if typ.fixed_items and not cx.facts.tuples_compare:
        return all(_is_plain_key(cx, item) for item in typ.fixed_items)
    return typ.is_int or typ.is_a("builtins.str") or equals_by_identity(cx, typ)
