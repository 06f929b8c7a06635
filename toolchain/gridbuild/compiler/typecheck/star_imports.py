"""Finds the star imports that bind a name which their module binds in another way too.

mypy keeps the first of the two, and Python the last. Such an import is written out, and the program typed again.
"""

from collections.abc import Iterable, Mapping

from mypy import nodes as n

from gridbuild.compiler.source.files import Source
from gridbuild.compiler.source.imports import absolute_name
from gridbuild.compiler.typecheck.plugin.redefinitions import names_bound_by, statements_in
from gridbuild.compiler.typecheck.walk import walk


def note_clashing_stars(sources: Iterable[Source], trees: Mapping[str, n.MypyFile]) -> bool:
    """Fills in each source's `star_names`, and tells whether there were any."""
    return any([_note(source, trees) for source in sources if source.syntax and not source.is_stub])


def _note(source: Source, trees: Mapping[str, n.MypyFile]) -> bool:
    statements = list(statements_in(trees[source.name].defs))
    offered = {
        each.line: _public(trees[module])
        for each in statements
        if isinstance(each, n.ImportAll) and (module := absolute_name(source.package, each.relative, each.id)) in trees
    }
    own = {name for each in statements for name in names_bound_by(each)} if offered else set()
    nodes = walk(trees[source.name]) if offered else []
    own.update(*(node.names for node in nodes if isinstance(node, n.GlobalDecl)))
    for line, names in offered.items():
        is_shared = any(other.get(name, node) is not node for other in offered.values() for name, node in names.items())
        if is_shared or own & set(names):
            source.star_names[line] = sorted(names)
    return bool(source.star_names)


def _public(tree: n.MypyFile) -> dict[str, n.SymbolNode | None]:
    return {
        name: symbol.node
        for name, symbol in tree.names.items()
        if symbol.module_public and (not name.startswith("_") or "__all__" in tree.names) and name.isidentifier()
    }
