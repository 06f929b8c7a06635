"""Callbacks that may take fewer arguments than JavaScript offers, which a stub writes as a union of callables.

A function gets as many as it has parameters. A lambda's defaults are left alone, as in `lambda i=i: ...`.
mypy infers a lambda's parameters only from a single callable.
"""

from mypy import nodes as n
from mypy import types as t
from mypy.checker import TypeChecker
from mypy.plugin import FunctionSigContext, MethodSigContext

from gridbuild.compiler.typecheck.static_type import StaticType


def narrow(context: FunctionSigContext | MethodSigContext, signature: t.FunctionLike) -> t.FunctionLike:
    """The signature, with each such union cut down to the callable that fits its argument."""
    if not isinstance(signature, t.CallableType) or len(signature.arg_types) != len(context.args):
        return signature
    wanted = list(signature.arg_types)
    for at, given in enumerate(context.args):
        if len(given) == 1 and isinstance(t.get_proper_type(wanted[at]), t.UnionType):
            formal = StaticType.of(wanted[at])
            if _is_flexible(formal) and (count := _wanted_by(context, given[0])) is not None:
                wanted[at] = t.UnionType.make_union(_taking(formal, count).atoms)
    return signature if wanted == signature.arg_types else signature.copy_modified(arg_types=wanted)


def fewest_arguments(formal: StaticType, function: StaticType) -> StaticType:
    """The same for one parameter, given the type of its argument."""
    count = _wanted(function.only) if _is_flexible(formal) else None
    return formal if count is None else _taking(formal, count)


def _is_flexible(formal: StaticType) -> bool:
    return len({atom.min_args for atom in formal.atoms if isinstance(atom, t.CallableType)}) > 1


def _taking(formal: StaticType, count: int) -> StaticType:
    count = min(count, max(atom.min_args for atom in formal.atoms if isinstance(atom, t.CallableType)))
    kept = [atom for atom in formal.atoms if not isinstance(atom, t.CallableType) or atom.min_args == count]
    return StaticType(tuple(kept)) if any(isinstance(atom, t.CallableType) for atom in kept) else formal


def _wanted(function: t.ProperType | None) -> int | None:
    if not isinstance(function, t.CallableType) or function.is_var_arg:
        return None
    return sum(kind.is_positional() for kind in function.arg_kinds) if function.name else function.min_args


def _wanted_by(context: FunctionSigContext | MethodSigContext, given: n.Expression) -> int | None:
    if isinstance(given, n.LambdaExpr):
        return None if n.ARG_STAR in given.arg_kinds else given.arg_kinds.count(n.ARG_POS)
    if not isinstance(given, n.RefExpr) or not isinstance(context.api, TypeChecker):
        return None
    with context.api.msg.filter_errors():
        return _wanted(t.get_proper_type(context.api.get_expression_type(given)))
