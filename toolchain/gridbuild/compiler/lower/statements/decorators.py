"""Lowers the decorators of a function."""

from collections.abc import Sequence

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.classes.class_objects import Choice, class_choices, instance_test
from gridbuild.compiler.lower.context import Context, Refusal
from gridbuild.compiler.lower.expressions.attribute_lookup import PLAIN_DECORATORS
from gridbuild.compiler.lower.names.resolve import exported
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.source.imports import TWINS
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType, info_of
from gridbuild.compiler.typecheck.walk import fullname

_DISPATCHER = "functools._SingleDispatchCallable"


def wrappers(
    cx: Context, written: Sequence[n.Expression], setup: list[Expr], function: n.FuncDef | None = None
) -> list[Expr]:
    """The decorators that do something at run time, worked out from the top down."""
    return [
        cx.copy(_decorator(cx, each, function), setup) for each in written if fullname(each) not in PLAIN_DECORATORS
    ]


def decorate(decorators: list[Expr], code: Expr) -> Expr:
    for decorator in reversed(decorators):
        code = js.call(decorator, code)
    return code


def _decorator(cx: Context, node: n.Expression, function: n.FuncDef | None) -> Expr:
    if cx.type_of(node).includes("contextlib.ContextDecorator"):
        return js.call(exported(cx, TWINS["contextlib"], "_as_decorator"), cx.code(node))
    if fullname(node) == "functools.singledispatch":
        return cx.runtime("singleDispatch")
    member = node.callee if isinstance(node, n.CallExpr) else node
    is_registering = isinstance(member, n.MemberExpr) and member.name == "register"
    if is_registering and isinstance(member, n.MemberExpr) and cx.type_of(member.expr).is_a(_DISPATCHER):
        return _registration(cx, node, member.expr, function)
    return cx.code(node)


def _registration(cx: Context, node: n.Expression, dispatcher: n.Expression, function: n.FuncDef | None) -> Expr:
    """`@show.register` takes its classes from an annotation, which the browser does not have."""
    if isinstance(node, n.CallExpr):
        choices: list[Choice] = class_choices(cx, node.args[0]) if len(node.args) == 1 else [node]
    else:
        declared = function.type.arg_types[:1] if function and isinstance(function.type, t.CallableType) else []
        atoms = StaticType.of(*declared).atoms
        choices = [None if isinstance(atom, t.NoneType) else info_of(atom) or node for atom in atoms] or [node]
    if any(isinstance(choice, n.Expression) for choice in choices):
        raise Refusal(node, "this form of `register` is not available in game code", "name the classes themselves")
    subject = Value(js.name("value"), ANYTHING)
    entries = []
    for choice in choices:
        assert not isinstance(choice, n.Expression)
        test = instance_test(cx, subject, [choice])
        # The class with the most bases wins, and a concrete one before an abstract one.
        is_abstract = choice and choice.module_name == "typing"
        rank = len(choice.mro) + 100 * (not is_abstract and len(choice.mro) > 1) if choice else 100
        # An IntEnum's member is an int before it is an Enum.
        rank = 2 * rank + bool(choice and choice.module_name == "builtins")
        entries.append(js.array([js.const(rank), js.arrow([subject.code], test)]))
    return js.method(cx.code(dispatcher), "$register", js.array(entries))
