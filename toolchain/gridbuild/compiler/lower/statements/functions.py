"""Lowers functions, lambdas and the bodies of methods."""

import ast

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.reachability import is_inside
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.js.effects import ends_in_call
from gridbuild.compiler.lower.calls.arguments import Signature, described
from gridbuild.compiler.lower.calls.inlining import contain_stop
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.names.variables import distrust, function_scope, write
from gridbuild.compiler.lower.numbers.wide_variables import wide_variables
from gridbuild.compiler.lower.scope import ComprehensionScope, FunctionScope
from gridbuild.compiler.lower.statements import docstrings
from gridbuild.compiler.lower.statements.decorators import decorate, wrappers
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.type_checks import coerce, coerce_item, coerce_items
from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.float_types import is_bare
from gridbuild.compiler.typecheck.static_type import UNKNOWN, StaticType
from gridbuild.compiler.typecheck.walk import (
    fullname,
    implementation,
    is_super_init,
    only,
    plain_name,
    walk,
    written_name,
)

_NESTED = (n.FuncDef, n.LambdaExpr, n.GeneratorExpr, n.DictionaryComprehension, n.ClassDef)


def lower_defaults(cx: Context, function: n.FuncItem, setup: list[Expr]) -> list[Expr | None]:
    """Each parameter's default. Python works them out once, where the function is defined."""
    defaults: list[Expr | None] = []
    for argument in function.arguments:
        code = None
        if argument.initializer:
            code = cx.copy(coerce(cx, cx.value(argument.initializer), cx.types.of_variable(argument.variable)), setup)
        defaults.append(code)
    return defaults


def lower_function(
    cx: Context, function: n.FuncItem, defaults: list[Expr | None], scope: FunctionScope, *, takes_this: bool
) -> js.Function:
    """`scope` is from `function_scope`. With `takes_this`, the first parameter is JavaScript's `this`."""
    if any(not isinstance(default, ast.Constant | None) for default in defaults):
        for outer in cx.scope.chain():
            if isinstance(outer, ComprehensionScope):
                outer.can_lift = False
    declared = cx.types.get(function) if isinstance(function, n.LambdaExpr) else function.type
    result = (
        StaticType.of(declared.ret_type)
        if isinstance(declared := t.get_proper_type(declared), t.CallableType)
        else UNKNOWN
    )
    scope.returns, scope.yields = _outputs(function, result)
    takes_values = function.is_generator and bool(result.argument("typing.Generator", 1).without_none.atoms)
    takes_values = takes_values and (cx.facts.dynamism.sends or is_library(cx.module))
    # The body is a generator of its own, which the function hands to the runtime.
    is_wrapped = takes_values or function.is_coroutine
    scope.is_member = scope.is_member and not is_wrapped
    cx.types.wide |= wide_variables(cx, function)
    saved = (cx.line, cx.discarded)
    try:
        with cx.inside(scope):
            receive = _receive_this(cx, function, scope) if takes_this else []
            params, prologue = parameters(cx, function, defaults, skip=int(takes_this))
            body = _body(cx, scope, receive)
    finally:
        cx.line, cx.discarded = saved
    if _is_excused(cx, function):
        message = js.const(f"{written_name(function.name)}() needs something that a browser does not have")
        body = [js.Throw(js.New(cx.runtime("NotImplementedError"), [message]))]
    if function.is_generator and not function.is_coroutine:
        body = contain_stop(cx, function.body, body)
    # Falling off the end gives None, which must never be `undefined`: that marks an argument as left out.
    if not js.ends(body) and not scope.is_constructor:
        body.append(ast.Return(js.NULL))
    if is_wrapped:
        body = [ast.Return(_wrapped(cx, function, _steps(cx, scope, js.at_line(body, function.line), takes_this)))]
    return js.Function(
        params,
        js.at_line([*prologue, *body], function.line),
        function.is_generator and not is_wrapped,
        scope.variables,
        is_definition=isinstance(function, n.FuncDef),
    )


def _is_excused(cx: Context, function: n.FuncItem) -> bool:
    """Whether it has an error that does not count, since nothing in the program calls it."""
    if function not in cx.facts.reach.unreached[cx.module]:
        return False
    faults = [*cx.input.source.diagnostics, *cx.output.diagnostics]
    return any(fault.severity == "error" and is_inside(function, fault.line, fault.column) for fault in faults)


def _outputs(function: n.FuncItem, result: StaticType) -> tuple[StaticType, StaticType]:
    """The types of what the body returns and of what it yields."""
    if function.is_async_generator:
        return UNKNOWN, result.argument("typing.AsyncIterable", 0)
    if function.is_coroutine:
        return result.argument("typing.Coroutine", 2), UNKNOWN
    return (result.argument("typing.Generator", 2), result.item) if function.is_generator else (result, UNKNOWN)


def _steps(cx: Context, scope: FunctionScope, body: list[Stmt], takes_this: bool) -> Expr:
    """The body as a started generator. A generator function takes long to make, so it is made once if it can be."""
    this = js.THIS if takes_this else js.NULL
    if cx.scope.functions or cx.features.debug:
        return js.method(js.Function([], body, is_generator=True), "call", this)
    names = [scope.names[argument.variable.name] for argument in scope.function.arguments[int(takes_this) :]]
    given: list[Expr] = [js.name(name) for name in names]
    own = [name for name in scope.variables if name not in names]
    return js.method(cx.helper(js.Function(given, body, is_generator=True, variables=own)), "call", this, *given)


def _wrapped(cx: Context, function: n.FuncItem, steps: Expr) -> Expr:
    if not function.is_coroutine:
        return cx.run("unstarted", steps)
    return js.New(cx.runtime("AsyncGenerator" if function.is_async_generator else "Coroutine"), [steps])


def _body(cx: Context, scope: FunctionScope, receive: list[Stmt]) -> list[Stmt]:
    statements = scope.function.body.body
    # JavaScript has no `this` before the base's constructor has run.
    split = next((at + 1 for at, each in enumerate(statements) if is_super_init(each)), 0) if scope.has_base else 0
    before = cx.statements(statements[:split])
    if scope.has_base and not split:
        before = [js.do(js.call(js.name("super")))]
    return [*before, *receive, *cx.statements(statements[split:])]


def _receive_this(cx: Context, function: n.FuncItem, scope: FunctionScope) -> list[Stmt]:
    if not function.arguments or not function.arguments[0].kind.is_positional():
        raise Refusal(function, "a method needs a first parameter for the instance", "add `self` before the others")
    name = function.arguments[0].variable.name
    variable = scope.names[name]
    if not function.is_class and name in scope.bound_once and not only(walk(function.body), *_NESTED):
        scope.names[name] = "this"
        # Only a debugger would read the variable.
        if not cx.features.debug:
            return []
    scope.variables.append(variable)
    this = cx.run("classObject", js.attr(js.THIS, "constructor")) if function.is_class else js.THIS
    return [js.assign(js.name(variable), this)]


def parameters(
    cx: Context, function: n.FuncItem, defaults: list[Expr | None], *, skip: int
) -> tuple[list[Expr], list[Stmt]]:
    signature = Signature.of(function, skip=skip)
    names = [js.name(cx.scope.names[argument.variable.name]) for argument in function.arguments[skip:]]
    if not signature.is_open:
        params: list[Expr] = [
            js.Store(name, default) if default else name for name, default in zip(names, defaults[skip:], strict=True)
        ]
        if not signature.parameters or signature.parameters[-1].kind != n.ARG_STAR:
            return params, []
        return [*params[:-1], js.spread(names[-1])], _as_tuple(cx, function, function.arguments[-1], names[-1])
    kinds = [each.kind for each in signature.parameters]
    if kinds == [*[n.ARG_POS] * (len(kinds) - 2), n.ARG_STAR, n.ARG_STAR2]:
        return _gathering_parameters(cx, function, signature, names)
    given = js.name(cx.fresh())
    prologue = [js.assign(given, cx.run("bindOpen", js.const(signature.text), given))]
    for at, (name, default) in enumerate(zip(names, defaults[skip:], strict=True)):
        slot = js.index(given, at)
        cx.scope.frame.variables.append(name.id)
        prologue.append(
            js.assign(name, js.choose(js.op(slot, "===", js.UNDEFINED), default, slot) if default else slot)
        )
    return [js.spread(given)], prologue


def _gathering_parameters(
    cx: Context, function: n.FuncItem, signature: Signature, names: list[ast.Name]
) -> tuple[list[Expr], list[Stmt]]:
    """`(self, *args, **kwargs)`, as in a decorator. A call without keywords needs no matching of its arguments."""
    *first, rest, named = names
    cx.scope.frame.variables.append(named.id)
    length, keywords = js.attr(rest, "length"), cx.runtime("Keywords")
    last = js.index(rest, js.op(length, "-", js.const(1)))
    tests = [js.all_of([js.op(length, ">", js.const(0)), js.op(last, "instanceof", keywords)])]
    tests += [js.op(name, "===", js.UNDEFINED) for name in first]
    tests += [js.op(name, "instanceof", keywords) for name in first]
    slots = cx.temporary()
    matched = [js.assign(slots, cx.run("bindRest", js.const(signature.text), js.array(first), rest))]
    matched += [js.assign(name, js.index(slots, at)) for at, name in enumerate(names)]
    is_passed_on = _is_only_spread(function, function.arguments[-1])
    none = js.assign(named, cx.runtime("NO_KEYWORDS") if is_passed_on else js.New(cx.runtime("Dict"), []))
    usual = [*_as_tuple(cx, function, function.arguments[-2], rest), none]
    return [*first, js.spread(rest)], [js.when(js.any_of(tests), matched, usual)]


def _as_tuple(cx: Context, function: n.FuncItem, argument: n.Argument, name: Expr) -> list[Stmt]:
    return [] if _is_only_spread(function, argument) else [js.assign(name, cx.run("tupleFrom", name))]


def _is_only_spread(function: n.FuncItem, argument: n.Argument) -> bool:
    """Whether `*args` or `**kwargs` is only passed on, walked or counted, so that nothing sees the object itself."""
    name, nodes = argument.variable.name, walk(function.body)
    harmless: set[n.Expression] = set()
    for node in nodes:
        if isinstance(node, n.CallExpr):
            is_counted = fullname(node.callee) == "builtins.len"
            harmless.update(
                arg for arg, kind in zip(node.args, node.arg_kinds, strict=True) if is_counted or kind.is_star()
            )
        elif isinstance(node, n.ForStmt):
            harmless.add(node.expr)
    return all(node in harmless for node in nodes if isinstance(node, n.NameExpr) and plain_name(node) == name)


def function_value(cx: Context, function: n.FuncItem, info: n.TypeInfo | None = None) -> Expr:
    setup: list[Expr] = []
    defaults = lower_defaults(cx, function, setup)
    scope = function_scope(function)
    scope.info = info
    code: Expr = lower_function(cx, function, defaults, scope, takes_this=False)
    code = described(
        cx, code, "<lambda>" if isinstance(function, n.LambdaExpr) else function.name, Signature.of(function)
    )
    code = docstrings.of_function(cx, function, code)
    if setup and (cx.scope.loops or isinstance(cx.scope, ComprehensionScope)):
        # Each function made in a loop keeps the defaults of its own pass.
        stores = [step for step in setup if isinstance(step, js.Store)]
        return js.call(js.arrow([step.target for step in stores], code), *(step.value for step in stores))
    return js.after(setup, code)


def lower_lambda(cx: Context, node: n.LambdaExpr) -> Value:
    return cx.typed(function_value(cx, node), node)


def lower_definition(cx: Context, statement: n.FuncDef | n.Decorator | n.OverloadedFuncDef) -> list[Stmt]:
    node = implementation(statement)
    if not isinstance(node, n.FuncDef | n.Decorator):
        raise Refusal(statement, "these overloads have no function behind them", "add the one that does the work")
    function = node.func if isinstance(node, n.Decorator) else node
    setup: list[Expr] = []
    decorators = wrappers(cx, getattr(node, "original_decorators", []), setup, function)
    if not decorators:
        # It cannot be called before it is bound, so it may call itself with no check.
        cx.scope.flow.bound.add(function.name)
    code = decorate(decorators, function_value(cx, function))
    return [*map(js.do, setup), js.do(write(cx, function.name, code))]


def lower_return(cx: Context, statement: n.ReturnStmt) -> list[Stmt]:
    scope = cx.scope.functions[0]
    if scope.is_constructor:
        is_none = not statement.expr or fullname(statement.expr) == "builtins.None"
        checks = [js.do(cx.run("fromInit", cx.code(statement.expr)))] if statement.expr and not is_none else []
        return [*checks, ast.Return(None)]
    if not statement.expr:
        return [ast.Return(js.NULL)]
    value = cx.value(statement.expr)
    is_declining = fullname(statement.expr) == "builtins.NotImplemented"
    # A lambda that stands for a function returning None may return anything.
    is_free = isinstance(scope.function, n.LambdaExpr) and not scope.returns.without_none.atoms
    if is_declining or is_free:
        code = value.code
    elif scope.function.is_coroutine and is_bare(scope.returns):
        # It may come out of `send` in a StopIteration, which has no type. `await` opens the box.
        code = cx.run("boxed", coerce(cx, value, scope.returns))
    else:
        code = (coerce_item if _is_called_unseen(cx, scope.function) else coerce)(cx, value, scope.returns)
    # WebKit drops the frame of a tail call, so endless recursion would hang there, and tracebacks have gaps.
    keeps_frame = not is_library(cx.input.source.name) and ends_in_call(code)
    return [ast.Return(js.op(code, "??", js.NULL) if keeps_frame else code)]


def _is_called_unseen(cx: Context, function: n.FuncItem) -> bool:
    """Whether code that does not know its type may get hold of the function, other than by its name."""
    if isinstance(function, n.LambdaExpr):
        return function not in cx.only_called
    assert isinstance(function, n.FuncDef)
    is_marked = function.is_property or function.is_static or function.is_class
    return function.name.endswith("__") or (function.is_decorated and not is_marked)


def lower_yield(cx: Context, node: n.YieldExpr) -> Value:
    code = coerce_item(cx, cx.value(node.expr), cx.scope.functions[0].yields) if node.expr else js.NULL
    if cx.scope.functions[0].function.is_async_generator:
        code = js.New(cx.runtime("AsyncItem"), [code])
    sent = _resumed(cx, node, ast.Yield(code))
    # `next` sends None, whatever the generator declares.
    return distrust(sent, sent.type | StaticType((t.NoneType(),)))


def lower_yield_from(cx: Context, node: n.YieldFromExpr) -> Value:
    declared = StaticType.of(getattr(cx.scope.functions[0].function.type, "ret_type", None))
    return _resumed(cx, node, ast.YieldFrom(cx.run("delegate", coerce_items(cx, cx.value(node.expr), declared).code)))


def _resumed(cx: Context, node: n.Expression, code: Expr) -> Value:
    return cx.typed(code if cx.discarded is node else js.op(code, "??", js.NULL), node)
