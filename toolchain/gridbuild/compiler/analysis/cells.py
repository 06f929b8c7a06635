"""Finds whether a program's dicts and sets should pack the keys that are cells: tuples of two or three ints.

A packed key comes back as an equal tuple and not the same one, so the program must be unable to tell.
"""

from collections.abc import Iterator, Mapping

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname, walk

_TABLES = ("builtins.dict", "builtins.set", "builtins.frozenset")
_IDENTITY = ("builtins.id", "_operator.is_", "_operator.is_not")
# The code for packing is a kilobyte, which one look-up is not worth.
_FEWEST_USES = 2


def is_cell(typ: StaticType) -> bool:
    items = typ.fixed_items or []
    return len(items) in (2, 3) and all(item.is_int for item in items)


def should_pack(trees: Mapping[str, n.MypyFile], types: Mapping[n.Expression, t.Type]) -> bool:
    nodes = [node for tree in trees.values() for node in walk(tree)]
    tables = (StaticType.of(types.get(table)) for node in nodes for table in _tables_used(node))
    uses = sum(typ.is_a(*_TABLES) and is_cell(typ.item) for typ in tables)
    return uses >= _FEWEST_USES and not any(sees_identity(node, types) for node in nodes)


def _tables_used(node: n.Node) -> Iterator[n.Expression]:
    match node:
        case n.IndexExpr():
            yield node.base
        case n.MemberExpr(name="add" | "get"):
            yield node.expr
        case n.ComparisonExpr():
            yield from (right for operator, _, right in node.pairwise() if operator in ("in", "not in"))
        case n.SetComprehension() | n.DictionaryComprehension():
            yield node


def sees_identity(node: n.Node, types: Mapping[n.Expression, t.Type]) -> bool:
    def may_be_tuple(side: n.Expression) -> bool:
        typ = StaticType.of(types.get(side))
        is_abstract = typ.is_open or any(info.module_name == "typing" for info in typ.infos)
        return fullname(side) != "builtins.None" and (is_abstract or typ.includes("builtins.tuple"))

    if isinstance(node, n.ComparisonExpr):
        return any(operator.startswith("is") and all(map(may_be_tuple, sides)) for operator, *sides in node.pairwise())
    return fullname(node) in _IDENTITY
