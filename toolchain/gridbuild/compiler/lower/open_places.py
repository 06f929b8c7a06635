"""Whether a program is seen to keep numbers where it declares `object` or a type variable.

`type(part)` on such a value is how a game sorts its components. It is refused only if a number may arrive;
one that arrives unseen raises at run time.
"""

from collections.abc import Iterator

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analyse.tree import walk
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.kinds import Kind
from gridbuild.compiler.lower.lookup import definition_of


def keeps_numbers_as_objects(cx: Context) -> bool:
    nodes = [node for tree in cx.facts.trees.values() for node in walk(tree)]
    functions = [node for node in nodes if isinstance(node, n.FuncDef) and isinstance(node.type, t.CallableType)]
    takers = {each.name for each in functions if any(map(_is_open, _declared_parameters(each)))}
    return any(_has_number(cx.kind(value)) for node in nodes for value in _stored_openly(cx, node, takers))


def _declared_parameters(function: n.FuncDef) -> list[Kind]:
    assert isinstance(function.type, t.CallableType)
    return [Kind.of(each) for each in function.type.arg_types]


def _stored_openly(cx: Context, node: n.Node, takers: set[str]) -> Iterator[n.Expression]:
    if isinstance(node, n.CallExpr):
        is_class = isinstance(info := getattr(node.callee, "node", None), n.TypeInfo)
        init = definition_of(getattr(info.get("__init__"), "node", None)) if isinstance(info, n.TypeInfo) else None
        if is_class and init and init.info.module_name in cx.facts.trees:
            yield from node.args if any(map(_is_open, _declared_parameters(init))) else ()
        elif getattr(node.callee, "name", "") in takers:
            yield from node.args
    elif isinstance(node, n.ListExpr | n.TupleExpr | n.SetExpr) and cx.kind(node).item.atoms:
        yield from node.items if _is_open(cx.kind(node)) else ()
    elif isinstance(node, n.DictExpr) and cx.kind(node).value_at().atoms:
        yield from (value for _, value in node.items if _is_open(cx.kind(node)))
    elif isinstance(node, n.AssignmentStmt) and node.type and _is_open(Kind.of(node.type)):
        yield node.rvalue


def _parts(kind: Kind) -> list[Kind]:
    return [part for part in (kind, kind.item, kind.value_at()) if part.atoms]


def _is_open(kind: Kind) -> bool:
    return any(part.has_any or any(info.fullname == "builtins.object" for info in part.infos) for part in _parts(kind))


def _has_number(kind: Kind) -> bool:
    return any(part.includes("builtins.int", "builtins.float") and not part.is_bool for part in _parts(kind))
