"""Types for `lambda i=i: ...`, Python's way to keep a loop's value in a handler, which mypy cannot infer."""

from mypy import nodes as n
from mypy import types as t
from mypy.erasetype import remove_instance_last_known_values
from mypy.plugin import CheckerPluginInterface, FunctionSigContext, MethodSigContext


def admit(context: FunctionSigContext | MethodSigContext, signature: t.FunctionLike) -> t.FunctionLike:
    """The signature, with the extra parameters of each such lambda added to the callable that it is passed as."""
    if not isinstance(signature, t.CallableType) or len(signature.arg_types) != len(context.args):
        return signature
    wanted = [
        _extended(context.api, formal, given[0]) if len(given) == 1 and isinstance(given[0], n.LambdaExpr) else formal
        for formal, given in zip(signature.arg_types, context.args, strict=True)
    ]
    is_same = all(new is old for new, old in zip(wanted, signature.arg_types, strict=True))
    return signature if is_same else signature.copy_modified(arg_types=wanted)


def _extended(checker: CheckerPluginInterface, formal: t.Type, function: n.LambdaExpr) -> t.Type:
    wanted = t.get_proper_type(formal)
    if isinstance(wanted, t.UnionType):
        return t.UnionType([_extended(checker, item, function) for item in wanted.items])
    if not isinstance(wanted, t.CallableType) or any(typ != n.ARG_POS for typ in wanted.arg_kinds):
        return formal
    extra = function.arguments[len(wanted.arg_types) :]
    defaults = [each.initializer for each in extra if each.initializer and each.kind == n.ARG_OPT]
    if not extra or len(defaults) != len(extra):
        return formal
    # No caller knows of these parameters, so each always has its default.
    types = [remove_instance_last_known_values(checker.get_expression_type(default)) for default in defaults]
    return wanted.copy_modified(
        arg_types=[*wanted.arg_types, *types],
        arg_kinds=[*wanted.arg_kinds, *[n.ARG_OPT] * len(extra)],
        arg_names=[*wanted.arg_names, *(each.variable.name for each in extra)],
    )
