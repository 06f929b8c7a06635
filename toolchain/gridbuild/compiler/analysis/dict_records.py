"""Finds the dicts that a program uses as records, such as `{"x": 0, "life": 3}` with `unit["life"] -= 1`.

This decides only how they are kept, and so how fast they are: a record is a dict in every way.
"""

from collections.abc import Mapping, Sequence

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
    return {key for keys in displays if is_record(keys, subscripts) for key in keys if key in subscripts}
