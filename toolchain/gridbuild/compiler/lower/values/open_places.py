"""Whether a number is seen to reach the code being lowered through a place declared `object`.

`type(part)` on such a value is how a game sorts its components. It is refused only if a number may arrive;
one that arrives unseen raises at run time.
"""

from collections.abc import Sequence

from mypy import nodes as n

from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import children, walk

_DISPLAYS = n.ListExpr | n.SetExpr | n.TupleExpr | n.DictExpr


def keeps_numbers_as_objects(cx: Context) -> bool:
    cx.output.reads_whole_program = True
    names = {scope.function.name for scope in cx.scope.functions}
    names |= {scope.info.name for scope in cx.scope.functions if scope.info and scope.function.name == "__init__"}
    nodes = (node for tree in cx.facts.trees.values() for node in walk(tree))
    return any(_has_number(cx.type_of(value)) for node in nodes for value in _stored_openly(cx, node, names))


def _stored_openly(cx: Context, node: n.Node, callees: set[str]) -> list[n.Expression]:
    values: Sequence[n.Expression] = ()
    if isinstance(node, n.CallExpr) and getattr(node.callee, "name", "") in callees:
        values = node.args
    elif isinstance(node, n.AssignmentStmt) and _is_open(
        StaticType.of(node.type) if node.type else cx.type_of(node.rvalue)
    ):
        values = [node.rvalue]
    elif isinstance(node, n.ForStmt | n.GeneratorExpr):
        sources = [node.expr] if isinstance(node, n.ForStmt) else node.sequences
        values = [source for source in sources if _is_open(cx.type_of(source))]
    # A display is typed by where it goes, so its items say more.
    return [
        part
        for value in values
        for part in (children(value) if isinstance(value, _DISPLAYS) else [value])
        if isinstance(part, n.Expression)
    ]


def _parts(typ: StaticType) -> list[StaticType]:
    if any(info.is_named_tuple for info in typ.infos):
        return [typ]
    return [typ, typ.value_at() if typ.is_a("typing.Mapping") else typ.item]


def _is_open(typ: StaticType) -> bool:
    return any(info.fullname == "builtins.object" for part in _parts(typ) for info in part.infos)


def _has_number(typ: StaticType) -> bool:
    return any(part.includes("builtins.int", "builtins.float") and not part.is_bool for part in _parts(typ))
