"""Finds where each module variable is kept, whether it is ever rebound, and from which statement on it is bound.

One that is bound once to a constant is inlined, and one that is sure to be bound is read without a check.
"""

from collections import Counter
from collections.abc import Iterator

from mypy import nodes as n

from gridbuild.compiler.analysis.facts import Facts, Global
from gridbuild.compiler.analysis.init_attributes import own_init
from gridbuild.compiler.source.imports import absolute_name
from gridbuild.compiler.typecheck.walk import (
    STORING,
    bound_names,
    fullname,
    implementation,
    only,
    plain_name,
    stores,
    walk,
    walk_scope,
)


def source_module(tree: n.MypyFile, statement: n.ImportFrom | n.ImportAll) -> str:
    package = tree.fullname if tree.is_package_init_file() else tree.fullname.rpartition(".")[0]
    return absolute_name(package, statement.relative, statement.id)


def imported_names(tree: n.MypyFile, statement: n.Node) -> Iterator[tuple[str, Global]]:
    """Each name that a `from` import binds, and where it is taken from."""
    if isinstance(statement, n.ImportFrom | n.ImportAll) and not statement.is_mypy_only:
        module = source_module(tree, statement)
        names = statement.names if isinstance(statement, n.ImportFrom) else []
        if isinstance(statement, n.ImportAll):
            names = [(key, None) for key, symbol in tree.names.items() if symbol.fullname == f"{module}.{key}"]
        for name, alias in names:
            symbol = tree.names.get(alias or name)
            if symbol and not isinstance(symbol.node, n.MypyFile):
                yield alias or name, (module, name)


def ever_changes(facts: Facts, place: Global) -> bool:
    seen = set()
    while place not in facts.rebound and place in facts.imported and place not in seen:
        seen.add(place)
        place = facts.imported[place]
    return place in facts.rebound


def survey_variables(facts: Facts, module: str, tree: n.MypyFile) -> None:
    bindings: Counter[str] = Counter()
    for position, statement in enumerate(tree.defs):
        for node in walk_scope([statement]):
            for name, origin in imported_names(tree, node):
                # To import the same thing again changes nothing.
                bindings[name] += facts.imported.get((module, name)) != origin
                facts.imported[module, name] = origin
                if node is statement:
                    facts.bound_at.setdefault((module, name), position)
        definition = implementation(statement)
        certain = bound_names(definition) if isinstance(definition, n.AssignmentStmt | n.FuncDef | n.ClassDef) else []
        for name in certain:
            facts.bound_at.setdefault((module, name), position)
        if certain and isinstance(definition, n.AssignmentStmt):
            for target in definition.lvalues:
                facts.values.update(((module, name), value) for name, value in _paired(target, definition.rvalue))
        for node in walk_scope([definition]):
            for name in bound_names(node):
                facts.own.add((module, name))
                bindings[name] += 1 if name in certain else 2
    for node in only(walk(tree), n.FuncDef, *STORING):
        if isinstance(node, n.FuncDef):
            inside = list(walk_scope([node.body]))
            declared = {name for inner in only(inside, n.GlobalDecl) for name in inner.names}
            for name in declared and declared.intersection(name for inner in inside for name in bound_names(inner)):
                facts.own.add((module, name))
                bindings[name] += 2
        for target in stores(node):
            holder = getattr(target.expr, "node", None) if isinstance(target, n.MemberExpr) else None
            if isinstance(target, n.MemberExpr) and isinstance(holder, n.MypyFile):
                facts.assigned_from_outside.add((holder.fullname, target.name))
                facts.rebound.add((holder.fullname, target.name))
            elif isinstance(target, n.NameExpr) and isinstance(node, n.DelStmt | n.TryStmt) and target.kind == n.GDEF:
                facts.deleted.add((module, target.name))
    facts.rebound.update((module, name) for name, count in bindings.items() if count > 1)


def _paired(target: n.Expression, value: n.Expression) -> Iterator[tuple[str, n.Expression]]:
    """Each name with the expression that it is given, in `WIDTH, HEIGHT = 10, 20` too."""
    if isinstance(target, n.NameExpr):
        yield plain_name(target), value
    elif isinstance(target, n.TupleExpr | n.ListExpr) and isinstance(value, n.TupleExpr | n.ListExpr):
        has_star = any(isinstance(item, n.StarExpr) for item in (*target.items, *value.items))
        if len(target.items) == len(value.items) and not has_star:
            for pair in zip(target.items, value.items, strict=True):
                yield from _paired(*pair)


def may_run_own_code(statement: n.Statement, facts: Facts) -> bool:
    """Whether running a top-level statement may enter a function of the program's."""
    nodes = list(walk_scope([statement]))
    for node in nodes:
        if isinstance(node, n.ClassDef):
            nodes.extend(walk_scope([node.defs]))
    return any(_may_enter(node, facts) for node in nodes)


def _may_enter(node: n.Node, facts: Facts) -> bool:
    if isinstance(node, n.ImportBase):
        return bool(facts.cyclic)
    if isinstance(node, n.ClassDef):
        return bool(node.info and node.info.is_enum and own_init(node.info))
    if isinstance(node, n.CallExpr):
        return not fullname(node.callee) or isinstance(getattr(node.callee, "node", None), n.Var)
    if isinstance(node, n.RefExpr):
        return not isinstance(node.node, n.Var | n.TypeAlias) and node.fullname.rpartition(".")[0] in facts.trees
    return isinstance(node, n.LambdaExpr)
