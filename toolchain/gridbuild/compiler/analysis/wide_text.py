"""Finds whether a program's own text has a character that JavaScript counts as two, or half of one."""

import re
from collections.abc import Iterable

from mypy import nodes as n

from gridbuild.compiler.source.files import Source
from gridbuild.compiler.typecheck.walk import walk

_WIDE = re.compile("[\ud800-\udfff\U00010000-\U0010ffff]")


def has_wide_text(sources: Iterable[Source], trees: Iterable[n.MypyFile]) -> bool:
    """A name can become a string too, and a string can be written with escapes."""
    strings = (node.value for tree in trees for node in walk(tree) if isinstance(node, n.StrExpr))
    return any(_WIDE.search(source.name + source.text) for source in sources) or any(map(_WIDE.search, strings))
