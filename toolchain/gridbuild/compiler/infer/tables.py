"""Finds the rows of a table that inference can pass over: literals that have the very type which the table holds.

LOOT = [("coin", 1, 0.5), ("gem", 50, 0.01), ...]      no row widens anything, or turns an int into a float
"""

from collections.abc import Callable, Iterator

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer.lattice import atoms, is_class, parts

_FEWEST_ROWS = 32
_CLASSES: dict[type, str] = {n.IntExpr: "builtins.int", n.FloatExpr: "builtins.float", n.StrExpr: "builtins.str"}


def plain_rows(type_of: Callable[[n.Expression], t.Type], table: n.Node) -> set[n.Node]:
    if not isinstance(table, n.ListExpr | n.TupleExpr | n.DictExpr) or len(table.items) < _FEWEST_ROWS:
        return set()
    rows = _items(table, type_of(table))
    return {row for row, wanted in rows if row and _is_exactly(row, wanted) and _is_exactly(row, type_of(row))}


def _items(node: n.Expression, whole: t.Type | None) -> Iterator[tuple[n.Expression | None, t.Type | None]]:
    """Each item of a display with its type in `whole`, or a None if that is not the display's own kind of type."""
    atom = found[0] if len(found := atoms(whole)) == 1 else None
    inner = parts(atom) if atom else ()
    if isinstance(node, n.TupleExpr) and isinstance(atom, t.TupleType) and len(inner) == len(node.items):
        yield from zip(node.items, inner, strict=True)
    elif isinstance(node, n.ListExpr) and is_class(atom, "builtins.list"):
        yield from ((item, inner[0]) for item in node.items)
    elif isinstance(node, n.DictExpr) and is_class(atom, "builtins.dict"):
        yield from (each for pair in node.items for each in zip(pair, inner, strict=True))
    else:
        yield None, None


def _is_exactly(node: n.Expression | None, wanted: t.Type | None) -> bool:
    node = node.expr if isinstance(node, n.UnaryExpr) and node.op == "-" else node
    if name := _CLASSES.get(type(node)):
        return is_class(t.get_proper_type(wanted), name)
    return (
        node is not None
        and bool(getattr(node, "items", None))
        and all(_is_exactly(*each) for each in _items(node, wanted))
    )
