"""The decorators of a function."""

from collections.abc import Sequence

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analyse.imports import STDLIB_PACKAGE
from gridbuild.compiler.analyse.tree import fullname
from gridbuild.compiler.lower import core
from gridbuild.compiler.lower.class_values import Choice, class_choices, instance_test
from gridbuild.compiler.lower.context import Context, Refusal, Value
from gridbuild.compiler.lower.core import Expr
from gridbuild.compiler.lower.kinds import ANYTHING, Kind, info_of
from gridbuild.compiler.lower.lookup import PLAIN_DECORATORS
from gridbuild.compiler.lower.symbols import exported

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
        code = core.call(decorator, code)
    return code


def _decorator(cx: Context, node: n.Expression, function: n.FuncDef | None) -> Expr:
    if cx.kind(node).includes("contextlib.ContextDecorator"):
        return core.call(exported(cx, f"{STDLIB_PACKAGE}.contextlib", "_as_decorator"), cx.code(node))
    if fullname(node) == "functools.singledispatch":
        return cx.runtime("singleDispatch")
    member = node.callee if isinstance(node, n.CallExpr) else node
    is_registering = isinstance(member, n.MemberExpr) and member.name == "register"
    if is_registering and isinstance(member, n.MemberExpr) and cx.kind(member.expr).is_a(_DISPATCHER):
        return _registration(cx, node, member.expr, function)
    return cx.code(node)


def _registration(cx: Context, node: n.Expression, dispatcher: n.Expression, function: n.FuncDef | None) -> Expr:
    """`@show.register` takes its classes from an annotation, which the browser does not have."""
    if isinstance(node, n.CallExpr):
        choices: list[Choice] = class_choices(cx, node.args[0]) if len(node.args) == 1 else [node]
    else:
        declared = function.type.arg_types[:1] if function and isinstance(function.type, t.CallableType) else []
        atoms = Kind.of(*declared).atoms
        choices = [None if isinstance(atom, t.NoneType) else info_of(atom) or node for atom in atoms] or [node]
    if any(isinstance(choice, n.Expression) for choice in choices):
        raise Refusal(node, "this form of `register` is not available in game code", "name the classes themselves")
    subject = Value(core.name("value"), ANYTHING)
    # Together first, so that an int without a float is refused.
    instance_test(cx, subject, choices, node)
    numbers = [each for each in choices if getattr(each, "fullname", "") in ("builtins.int", "builtins.float")]
    entries = []
    for choice in choices:
        assert not isinstance(choice, n.Expression)
        test = instance_test(cx, subject, numbers if choice in numbers else [choice], node)
        # The class with the most bases wins, and a concrete one before an abstract one.
        is_abstract = choice and choice.module_name == "typing"
        rank = len(choice.mro) + 100 * (not is_abstract and len(choice.mro) > 1) if choice else 100
        # An IntEnum's member is an int before it is an Enum.
        rank = 2 * rank + bool(choice and choice.module_name == "builtins")
        entries.append(core.array([core.const(rank), core.arrow([subject.code], test)]))
    return core.method(cx.code(dispatcher), "$register", core.array(entries))
