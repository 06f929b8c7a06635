"""Finds decorators that hand a call's arguments and its result on without looking at them.

    def counted(function):
        def wrapper(*args, **kwargs):
            calls[function.__name__] += 1
            return function(*args, **kwargs)
        return wrapper

A function that has only such decorators is typed as if it had none.
"""

from mypy import nodes as n

from gridbuild.compiler.infer.units import can_fall_through
from gridbuild.compiler.infer.values import Forwarding
from gridbuild.compiler.typecheck.walk import fullname, stores, walk, walk_scope

_CONSTANTS = ("builtins.None", "builtins.True", "builtins.False")


def forwarding_of(node: n.Decorator) -> Forwarding | None:
    function = node.func
    if function.unanalyzed_type or function.is_generator or function.is_coroutine:
        return None
    found = [
        _of_decorator(decorator) if (decorator := _definition(each)) else None for each in node.original_decorators
    ]
    parts = [each for each in found if each]
    if not parts or len(parts) < len(found):
        return None
    return Forwarding(max(each.seen for each in parts), [result for each in parts for result in each.other_results])


def _definition(decorator: n.Expression) -> n.FuncDef | None:
    named = decorator.callee if isinstance(decorator, n.CallExpr) else decorator
    function = named.node if isinstance(named, n.RefExpr) else None
    if not isinstance(function, n.FuncDef) or function.unanalyzed_type:
        return None
    return function if named is decorator else _returned_function(function)


def _returned_function(outer: n.FuncDef) -> n.FuncDef | None:
    """The inner function that is all it ever returns."""
    statements = list(walk_scope([outer.body]))
    returns = (each.expr for each in statements if isinstance(each, n.ReturnStmt))
    results: set[n.Node | None] = {each.node if isinstance(each, n.NameExpr) else None for each in returns}
    result = next((each for each in outer.body.body if {each} == results), None)
    if can_fall_through(outer.body):
        return None
    if isinstance(result, n.Decorator):
        is_plain = all(_is_wraps(each) for each in result.original_decorators)
        return result.func if is_plain else None
    return result if isinstance(result, n.FuncDef) and not outer.is_generator and not outer.is_coroutine else None


def _is_wraps(node: n.Node) -> bool:
    return isinstance(node, n.CallExpr) and fullname(node.callee) == "functools.wraps"


def _of_decorator(decorator: n.FuncDef) -> Forwarding | None:
    wrapper = _returned_function(decorator)
    if not wrapper or wrapper.is_generator or wrapper.is_coroutine or decorator.arg_kinds != [n.ARG_POS]:
        return None
    nodes, wrapped, inside = walk(decorator.body), decorator.arguments[0].variable, set(walk_scope([wrapper.body]))
    calls = [each for each in inside if isinstance(each, n.CallExpr) and _variable(each.callee) is wrapped]
    if not all(_passes_all(wrapper, call) for call in calls):
        return None
    assignments = [each for each in inside if isinstance(each, n.AssignmentStmt) and each.rvalue in calls]
    targets = [target for each in assignments for target in each.lvalues]
    if not all(isinstance(each, n.NameExpr) and each.kind == n.LDEF and each.is_new_def for each in targets):
        return None
    held = set(map(_variable, targets))
    results = [each.expr for each in inside if isinstance(each, n.ReturnStmt)]
    dropped = {each.expr for each in inside if isinstance(each, n.ExpressionStmt)}
    if not set(calls) <= {*results, *dropped, *(each.rvalue for each in assignments)}:
        return None
    harmless = {*targets, *results, *(each for call in calls for each in (call.callee, *call.args))}
    harmless.update(each.args[0] for each in nodes if isinstance(each, n.CallExpr) and _is_wraps(each) and each.args)
    harmless.update(each.expr for each in nodes if isinstance(each, n.MemberExpr) and each.name == "__name__")
    hidden = {wrapped, *held, *(each.variable for each in wrapper.arguments if each.kind.is_star())}
    named = {each.variable for each in wrapper.arguments}
    if any(_variable(each) in hidden and each not in harmless for each in nodes):
        return None
    if any(_variable(target) in named for each in nodes for target in stores(each)):
        return None
    others = [each for each in results if each not in calls and _variable(each) not in held]
    if not all(not each or isinstance(each, n.IntExpr | n.StrExpr) or fullname(each) in _CONSTANTS for each in others):
        return None
    return Forwarding(
        wrapper.arg_kinds.count(n.ARG_POS), [*others, *([None] if can_fall_through(wrapper.body) else [])]
    )


def _passes_all(wrapper: n.FuncDef, call: n.CallExpr) -> bool:
    is_plain = set(wrapper.arg_kinds) <= {n.ARG_POS, n.ARG_STAR, n.ARG_STAR2} and call.arg_kinds == wrapper.arg_kinds
    return is_plain and list(map(_variable, call.args)) == [each.variable for each in wrapper.arguments]


def _variable(node: n.Node | None) -> n.SymbolNode | None:
    return node.node if isinstance(node, n.NameExpr) else None
