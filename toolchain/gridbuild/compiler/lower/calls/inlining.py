"""Applies the function that `map`, `filter`, `reduce` or a `key` is given right in the loop that needs it.

    max(ships, key=lambda ship: ship.hp)    ->    ... ship$1 = ships[i], rank = ship$1.hp ...
    map(attrgetter("hp"), ships)            ->    the same

A call from inside the runtime would be shared by the whole program, so the engine could inline none of them.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer.values import is_partial
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.calls.arguments import Argument, call_unknown
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.expressions.operators import binary
from gridbuild.compiler.lower.names.resolve import class_body, standard_name
from gridbuild.compiler.lower.numbers.arithmetic import GENERIC
from gridbuild.compiler.lower.scope import ComprehensionScope
from gridbuild.compiler.lower.statements.assignment import store
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.special_methods import is_from_flag
from gridbuild.compiler.lower.values.type_checks import coerce
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType
from gridbuild.compiler.typecheck.walk import fullname, leaves, plain_name, walk
from gridbuild.support.dataclass import dataclass

_E = TypeVar("_E", bound=n.Expression)
_BOUND_TO_A_FRAME = n.YieldExpr | n.YieldFromExpr | n.AwaitExpr | n.AssignmentExpr | n.SuperExpr
_USING_UP = frozenset(f"builtins.{name}" for name in ("any", "all", "sum", "min", "max", "list", "tuple", "sorted"))
_RESULTS = {"int": "int", "len": "int", "ord": "int", "float": "float", "str": "str", "chr": "str", "bool": "bool"}
_OPERATORS = {"add": "+", "sub": "-", "mul": "*", "or_": "|", "and_": "&", "xor": "^"}


@dataclass(frozen=True)
class Inlined:
    result: StaticType
    # Gives the result for these arguments. The list gains what must run once, where the function is written.
    apply: Callable[[Sequence[Value], list[Expr]], Value]


def can_move(node: n.Node) -> bool:
    """Whether the code means the same in another function than the one around it."""
    return not any(isinstance(inner, _BOUND_TO_A_FRAME) for inner in walk(node))


def can_run_in_place(cx: Context, *parts: n.Node) -> bool:
    """Whether code with variables of its own can keep them in the function around it: nothing holds on to them."""
    nodes = [node for part in parts for node in walk(part)]
    used_up = {node.generator for node in nodes if isinstance(node, n.ListComprehension | n.SetComprehension)}
    calls = [node for node in nodes if isinstance(node, n.CallExpr) and fullname(node.callee) in _USING_UP]
    used_up.update(call.args[0] for call in calls if len(call.args) == 1 and isinstance(call.args[0], n.GeneratorExpr))
    lasts = any(isinstance(node, n.LambdaExpr | n.GeneratorExpr) and node not in used_up for node in nodes)
    return not lasts and not class_body(cx) and all(map(can_move, parts)) and not any(map(may_stop, parts))


def may_stop(node: n.Node) -> bool:
    return any(fullname(inner) in ("builtins.next", "builtins.StopIteration") for inner in walk(node))


def contain_stop(cx: Context, node: n.Node, body: list[Stmt]) -> list[Stmt]:
    """StopIteration must not leave a generator's body as if the generator had ended."""
    if not may_stop(node):
        return body
    error = cx.fresh()
    return [js.Try(body, error, [js.Throw(cx.run("escaped", js.name(error)))])]


@contextmanager
def in_place(cx: Context, targets: Sequence[n.Expression]) -> Iterator[None]:
    """A scope for the names in `targets`, whose variables are those of the function around it."""
    frame = cx.scope.frame
    names = [plain_name(leaf) for target in targets for leaf in leaves(target) if isinstance(leaf, n.NameExpr)]
    with cx.inside(ComprehensionScope(is_lazy=True, can_lift=True)) as scope:
        scope.names = {name: cx.fresh(name) for name in dict.fromkeys(names)}
        scope.bound_once = {name for name in names if names.count(name) == 1}
        yield
    frame.variables += [*scope.names.values(), *scope.variables]


def variable(cx: Context, typ: StaticType, near: n.Expression) -> n.NameExpr:
    """A name that no program has, for an expression of our making."""
    declared = t.UnionType.make_union(typ.atoms) if typ.atoms else None
    return _made(cx, _name(n.Var("$item", declared)), typ, near)


def _name(declared: n.Var) -> n.NameExpr:
    name = n.NameExpr(declared.name)
    name.node, name.kind = declared, n.LDEF
    return name


def _made(cx: Context, node: _E, typ: StaticType, near: n.Expression) -> _E:
    node.set_line(near)
    cx.types.replaced[node] = t.UnionType.make_union(typ.atoms) if typ.atoms else None
    return node


def inlined(cx: Context, function: n.Expression, given: Sequence[StaticType]) -> Inlined | None:
    """For arguments of the types `given`. None where the function is better left a value."""
    name = standard_name(cx, function)
    if isinstance(function, n.LambdaExpr):
        fits = function.arg_kinds == [n.ARG_POS] * len(given) and can_run_in_place(cx, function.body)
        parameters: list[n.Expression] = [_name(each.variable) for each in function.arguments]
        return _expression(cx, parameters, function.expr()) if fits else None
    if (operator := _OPERATORS.get(name.removeprefix("operator."))) and len(given) == 2:
        are_flags = given[0] == given[1] and operator in "|&^" and is_from_flag(given[0], f"__{GENERIC[operator]}__")
        is_plain = are_flags or all(typ.is_int and not typ.includes("enum.Enum") for typ in given)
        typ = given[0] if are_flags else cx.builtin("int")
        return Inlined(typ, lambda values, _: binary(cx, operator, values[0], values[1], typ)) if is_plain else None
    if is_partial(function) and set(function.arg_kinds) == {n.ARG_POS}:
        return _partial(cx, function, given)
    if len(given) == 1 and given[0].atoms and not class_body(cx):
        item = variable(cx, given[0], function)
        if body := _standard_call(cx, function, name, item) or _getter(cx, function, item):
            return _expression(cx, [item], body)
    return None if name else _held(cx, function, len(given))


def _expression(cx: Context, parameters: Sequence[n.Expression], body: n.Expression) -> Inlined:
    def apply(values: Sequence[Value], _: list[Expr]) -> Value:
        with in_place(cx, parameters):
            steps = [step for pair in zip(parameters, values, strict=True) for step in store(cx, *pair)]
            result = cx.value(body)
        return result.with_code(js.after(steps, result.code))

    return Inlined(cx.type_of(body), apply)


def _partial(cx: Context, call: n.CallExpr, given: Sequence[StaticType]) -> Inlined | None:
    """Its function, with the arguments that it holds worked out once."""
    function, *bound = call.args
    types = [cx.type_of(each) for each in bound]
    is_plain = all(typ.atoms for typ in types) and can_move(call) and not isinstance(function, n.LambdaExpr)
    inner = inlined(cx, function, [*types, *given]) if is_plain else None
    if not inner:
        return None

    def apply(values: Sequence[Value], setup: list[Expr]) -> Value:
        held = [Value(cx.temporary(), typ) for typ in types]
        result = inner.apply([*held, *values], setup)
        for each, node in zip(held, bound, strict=True):
            setup.append(js.Store(each.code, coerce(cx, cx.value(node), each.type)))
        return result

    return Inlined(inner.result, apply)


def _standard_call(cx: Context, function: n.Expression, name: str, item: n.NameExpr) -> n.Expression | None:
    typ, result = cx.type_of(item), _RESULTS.get(name.removeprefix("builtins."))
    if name == "builtins.abs" and (typ.is_int or typ.is_float):
        result = "int" if typ.is_int else "float"
    if name == "builtins.sum" and typ.is_array and typ.item.is_int:
        result = "int"
    return (
        _made(cx, n.CallExpr(function, [item], [n.ARG_POS], [None]), cx.builtin(result), function) if result else None
    )


def _getter(cx: Context, call: n.Expression, item: n.NameExpr) -> n.Expression | None:
    """`itemgetter(1)` or `attrgetter("hp")`, where the type of what it reads is declared."""
    if not isinstance(call, n.CallExpr) or call.arg_kinds != [n.ARG_POS]:
        return None
    name, key, typ = standard_name(cx, call.callee), call.args[0], cx.type_of(item)
    if name == "operator.itemgetter" and isinstance(key, n.IntExpr) and key.value < len(typ.fixed_items or []):
        return _made(cx, n.IndexExpr(item, key), (typ.fixed_items or [])[key.value], call)
    if name == "operator.itemgetter" and isinstance(key, n.StrExpr) and typ.is_a("builtins.dict"):
        return (
            _made(cx, n.IndexExpr(item, key), typ.value_at(key.value), call) if typ.value_at(key.value).atoms else None
        )
    if name != "operator.attrgetter" or not isinstance(key, n.StrExpr) or not typ.only or not typ.infos:
        return None
    symbol = typ.infos[0].get(key.value) if not key.value.startswith("__") else None
    declared = symbol.node.type if symbol and isinstance(symbol.node, n.Var) else None
    if symbol and isinstance(symbol.node, n.Decorator) and symbol.node.var.is_property:
        declared = getattr(symbol.node.func.type, "ret_type", None)
    is_plain = declared and not t.has_type_vars(declared) and not cx.facts.is_active(typ.infos[0], key.value)
    return _made(cx, n.MemberExpr(item, key.value), StaticType.of(declared), call) if is_plain else None


def _held(cx: Context, function: n.Expression, count: int) -> Inlined | None:
    """Any other function is worked out once, and called from the loop."""
    declared = cx.type_of(function).only
    if isinstance(declared, t.Instance) and declared.type.fullname == "functools.partial":
        # It passes on whatever it is given.
        anything, kinds = [*ANYTHING.atoms] * count, [n.ARG_POS] * count
        declared = t.CallableType(anything, kinds, [None] * count, declared.args[0], declared)
    if not isinstance(declared, t.CallableType) or declared.variables or not can_move(function):
        return None
    if not declared.min_args <= count <= sum(kind.is_positional() for kind in declared.arg_kinds):
        return None
    if declared.is_var_arg or declared.is_kw_arg or n.ARG_NAMED in declared.arg_kinds:
        return None
    result = StaticType.of(declared.ret_type)

    def apply(values: Sequence[Value], setup: list[Expr]) -> Value:
        cx.only_called.add(function)
        callee = cx.value(function)
        callee = callee.with_code(cx.copy(callee.code, setup))
        formals = map(StaticType.of, declared.arg_types)
        given = [Argument(Value(coerce(cx, *pair), pair[1])) for pair in zip(values, formals, strict=False)]
        return Value(call_unknown(cx, callee, given), result)

    return Inlined(result, apply)
