"""Notes the HUD names and asset paths that a program uses, so that the build can check that they exist."""

from collections.abc import Sequence

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.lower.calls.arguments import Argument, Signature
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.names.constants import constant_of
from gridbuild.compiler.program import Reference
from gridbuild.compiler.resources import RESOURCES
from gridbuild.support.diagnostics import Code


def note_resources(cx: Context, function: n.FuncDef, signature: Signature, arguments: Sequence[Argument]) -> None:
    if function.fullname not in RESOURCES:
        return
    kind, wanted = RESOURCES[function.fullname]
    names = [parameter.name for parameter in signature.parameters]
    slots = signature.bind(arguments)
    # mypy keeps no name for a parameter that is positional only.
    for argument in slots[names.index(wanted) if wanted in names else 0] if slots else []:
        if node := argument.value.node:
            place = cx.input.source.at(node, Code.PROJECT, "", "")
            cx.output.references += [Reference(kind, name, place) for name in _possible_texts(cx, node)]


def _possible_texts(cx: Context, node: n.Expression) -> list[str]:
    if isinstance(node, n.ConditionalExpr):
        return [*_possible_texts(cx, node.if_expr), *_possible_texts(cx, node.else_expr)]
    if isinstance(value := constant_of(cx, node), str):
        return [value]
    declared = cx.types.get(node)
    choices = t.get_proper_types(t.flatten_nested_unions([declared])) if declared else []
    known = [getattr(choice, "last_known_value", None) or choice for choice in choices]
    return [each.value for each in known if isinstance(each, t.LiteralType) and isinstance(each.value, str)]
