"""Finds the class attributes that never change, such as `Config.GRAVITY`, so that they can be inlined."""

from collections import Counter
from collections.abc import Mapping

from mypy import nodes as n

from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.walk import bound_names, stores, walk, walk_scope


def class_constants(trees: Mapping[str, n.MypyFile]) -> dict[tuple[str, str], n.Expression]:
    """Each one's expression, by the class's full name and its own."""
    found = {
        (definition.fullname, name): value
        for module, tree in trees.items()
        for definition in tree.defs
        if isinstance(definition, n.ClassDef) and not is_library(module)
        for name, value in _bound_once(definition).items()
    }
    changed = _stored_names(trees) if found else set()
    return {place: value for place, value in found.items() if place[1] not in changed}


def fixed_generators(trees: Mapping[str, n.MypyFile]) -> set[str]:
    classes = (each for tree in trees.values() for each in tree.defs if isinstance(each, n.ClassDef))
    methods = (each for holder in classes for each in holder.defs.body if isinstance(each, n.FuncDef))
    found = {each.name for each in methods if each.is_generator}
    return found and found - _stored_names(trees)


def _stored_names(trees: Mapping[str, n.MypyFile]) -> set[str]:
    """Any object may turn out to be the class, so a store counts by its name alone. A string may be a `setattr`'s."""
    nodes = [node for tree in trees.values() for node in walk(tree)]
    stored = {target.name for node in nodes for target in stores(node) if isinstance(target, n.MemberExpr)}
    return stored | {node.value for node in nodes if isinstance(node, n.StrExpr)}


def _bound_once(definition: n.ClassDef) -> dict[str, n.Expression]:
    info = definition.info
    if not info or definition.decorators or info.is_enum or info.is_named_tuple or info.typeddict_type:
        return {}
    counts = Counter(name for node in walk_scope([definition.defs]) for name in bound_names(node))
    return {
        target.name: statement.rvalue
        for statement in definition.defs.body
        if isinstance(statement, n.AssignmentStmt) and _reads_only_the_module(statement.rvalue, set(counts))
        for target in statement.lvalues
        if isinstance(target, n.NameExpr) and counts[target.name] == 1 and not target.name.startswith("__")
    }


def _reads_only_the_module(value: n.Expression, own_names: set[str]) -> bool:
    names = {node.name for node in walk(value) if isinstance(node, n.NameExpr)}
    return not isinstance(value, n.TempNode) and not names & own_names
