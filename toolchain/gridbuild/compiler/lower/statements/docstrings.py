"""`__doc__` and `__qualname__`. A program carries them only if it reads one."""

import inspect

from mypy import nodes as n

from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.names.resolve import standard_name
from gridbuild.compiler.lower.scope import ClassScope, FunctionScope
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.type_checks import coerce
from gridbuild.compiler.typecheck.class_info import is_dataclass
from gridbuild.compiler.typecheck.static_type import ANYTHING
from gridbuild.compiler.typecheck.walk import written_name

NAMES = ("__doc__", "__qualname__")
_BUILT_IN = ("builtins.str", "builtins.int", "builtins.float", "builtins.list", "builtins.dict")


def enclosing_names(cx: Context) -> str:
    """The start of `__qualname__`, which a dataclass prints."""
    names = []
    for scope in cx.scope.chain():
        if isinstance(scope, FunctionScope):
            names.append(f"{written_name(scope.function.name)}.<locals>.")
        elif isinstance(scope, ClassScope):
            names.append(f"{written_name(scope.info.name)}.")
    return "".join(reversed(names))


def _docstring(body: n.Block) -> Expr:
    first = body.body[0] if body.body else None
    if not isinstance(first, n.ExpressionStmt) or not isinstance(first.expr, n.StrExpr):
        return js.NULL
    # As since Python 3.13: without the indent, but with the blank lines at either end.
    return js.const(inspect.cleandoc(f"|{first.expr.value.lstrip(' ')}|")[1:-1])


def of_function(cx: Context, function: n.FuncItem, code: Expr) -> Expr:
    if not cx.features.docs:
        return code
    is_lambda = isinstance(function, n.LambdaExpr)
    name = enclosing_names(cx) + ("<lambda>" if is_lambda else written_name(function.name))
    return cx.run("documented", code, js.const(name), _docstring(function.body))


def of_class(cx: Context, definition: n.ClassDef, code: Expr) -> list[Stmt]:
    if not cx.features.docs:
        return []
    text, info = _docstring(definition.defs), definition.info
    if text is js.NULL and (info.is_named_tuple or is_dataclass(info)):
        # Python writes one from the annotations.
        text = js.UNDEFINED
    return [js.do(cx.run("documented", code, js.const(enclosing_names(cx) + written_name(definition.name)), text))]


def write(cx: Context, node: n.MemberExpr, value: Value) -> list[Expr]:
    setup: list[Expr] = []
    code = coerce(cx, cx.held(value, setup), ANYTHING)
    return [*setup, js.Store(js.attr(cx.run("writtenAbout", cx.code(node.expr)), node.name), code)]


def read(cx: Context, node: n.MemberExpr) -> Value:
    owner = cx.value(node.expr)
    if standard_name(cx, node.expr) or owner.type.is_a(*_BUILT_IN):
        message = f"only your own functions and classes have `{node.name}` in game code"
        raise Refusal(node, message, "keep the text in a constant")
    cx.require(Features(docs=True))
    return cx.typed(cx.run("documentation", owner.code, js.const(node.name)), node)
