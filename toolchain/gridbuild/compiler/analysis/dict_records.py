"""Finds the dicts that a program uses as records, such as `{"x": 0, "life": 3}` with `unit["life"] -= 1`.

This decides only how they are kept, and so how fast they are: a record is a dict in every way.
"""

from collections.abc import Iterator, Mapping, Sequence

from mypy import nodes as n

from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.walk import find_all

_MOST_KEYS = 24


def written_keys(node: n.Node) -> list[str]:
    """The keys of a display or of a TypedDict's call, if each is a name that is written in place, once."""
    keys: list[str | None] = []
    if isinstance(node, n.DictExpr):
        keys = [key.value if isinstance(key, n.StrExpr) else None for key, _ in node.items]
    elif isinstance(node, n.CallExpr) and getattr(getattr(node.callee, "node", None), "typeddict_type", None):
        keys = node.arg_names
    names = [key for key in keys if key and key.isascii() and key.isidentifier()]
    return names if len(set(names)) == len(keys) <= _MOST_KEYS else []


def is_record(keys: Sequence[str], record_keys: set[str]) -> bool:
    """A key that is worked out is found more slowly in a record, so a table with a stray `table["x"]` is none."""
    return 3 * sum(key in record_keys for key in keys) >= len(keys) > 0


def record_keys(trees: Mapping[str, n.MypyFile]) -> set[str]:
    """The keys of records that are also written as a subscript."""
    own = [tree for module, tree in trees.items() if not is_library(module)]
    subscripts = {node.index.value for node in find_all(own, n.IndexExpr) if isinstance(node.index, n.StrExpr)}
    displays = [written_keys(node) for node in find_all(own, n.DictExpr, n.CallExpr)] if subscripts else []
    kept = {key for keys in displays if is_record(keys, subscripts) for key in keys if key in subscripts}
    return kept | set(_keywords_read(own))


def _keywords_read(trees: list[n.MypyFile]) -> Iterator[str]:
    """`kwargs["power"]` and `kwargs.get("power")`: the keywords of a call are a record too."""
    gathering = {each.variable for each in find_all(trees, n.Argument) if each.kind == n.ARG_STAR2}
    for node in find_all(trees, n.IndexExpr, n.CallExpr) if gathering else ():
        match node:
            case (
                n.IndexExpr(base=table, index=n.StrExpr(value=key))
                | n.CallExpr(callee=n.MemberExpr(name="get", expr=table), args=[n.StrExpr(value=key), *_])
            ) if getattr(table, "node", None) in gathering and key.isascii() and key.isidentifier():
                yield key
