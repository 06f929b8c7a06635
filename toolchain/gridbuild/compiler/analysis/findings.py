"""Tells whether an edit inside one module can have changed what is known of the whole program.

The survey is taken of that module alone, before the edit and after it, so a new fact needs no word here. One does if
it joins what two modules do, such as a set that is made in one and walked in another: then each half has to be listed.
"""

from collections.abc import Collection, Mapping, Sequence

from mypy import nodes as n

from gridbuild.compiler.analysis.cells import sees_identity
from gridbuild.compiler.analysis.facts import Facts, Global
from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.analysis.generic_floats import generic_functions, names_of
from gridbuild.compiler.analysis.set_order import SetSearch
from gridbuild.compiler.analysis.survey import survey
from gridbuild.compiler.source.imports import Edge
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.walk import stores, walk
from gridbuild.support.dataclass import dataclass


@dataclass(frozen=True)
class Found:
    # Of the module by itself.
    facts: Facts
    halves: object

    def is_like(self, other: "Found", ignoring: Collection[Global]) -> bool:
        return self.halves == other.halves and self.facts.summary(ignoring) == other.facts.summary(ignoring)


class Findings:
    def __init__(self, trees: Mapping[str, n.MypyFile], typed: TypedProgram) -> None:
        self._trees, self._typed = trees, typed
        nodes = [node for tree in trees.values() for node in walk(tree)]
        self._sets = SetSearch(nodes, typed.types)
        self._makes_sets = any(map(self._sets.makes_set, nodes))
        self._generics = names_of(generic_functions(nodes))
        classes = [node.info for node in nodes if isinstance(node, n.ClassDef) and node.info]
        variables = (each.node for info in classes for each in info.names.values() if isinstance(each.node, n.Var))
        self._class_attributes = {each.name for each in variables if each.is_initialized_in_class}

    def of(self, module: str, edges: Sequence[Edge]) -> Found:
        nodes = walk(self._trees[module])
        facts = survey({module: self._trees[module]}, self._typed)
        # What may change a class constant, and what a getter may find busy.
        named = {each.name for node in nodes for each in stores(node) if isinstance(each, n.MemberExpr)}
        named.update(node.value for node in nodes if isinstance(node, n.StrExpr))
        getters = (node for node in nodes if isinstance(node, n.Decorator) and node.var.is_property)
        read = {(each.name, at.name) for each in getters for at in walk(each) if isinstance(at, n.MemberExpr)}
        imports = facts.imported, [(edge.target, edge.runs) for edge in edges]
        return Found(facts, (named & self._class_attributes, read, imports))

    def may_bear_on_others(self, holder: n.Node, nodes: Sequence[n.Node], facts: Facts, features: Features) -> bool:
        """Of new code in a function or a statement. A feature that is on stays on."""
        info = holder.info if isinstance(holder, n.FuncDef) and holder.name == "__init__" else None
        if info and any(heir.module_name != info.module_name for heir in facts.family(info)):
            return True
        names = {getattr(node, "name", None) for node in (holder, *nodes)}
        if not features.boxed_items and (not names.isdisjoint(self._generics) or generic_functions(nodes)):
            return True
        if facts.packs_cells and any(sees_identity(node, self._typed.types) for node in nodes):
            return True
        if features.set_order:
            return False
        if not self._makes_sets:
            self._makes_sets = any(map(self._sets.makes_set, nodes))
            return self._makes_sets
        return any(map(self._sets.shows_order, (holder, *nodes)))
