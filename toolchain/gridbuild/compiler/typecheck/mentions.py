"""Finds the parts of a program that may mean something else once a name has come, gone or got a new signature."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from mypy import nodes as n
from mypy.patterns import ClassPattern

from gridbuild.compiler.source.files import Source
from gridbuild.compiler.source.imports import absolute_name
from gridbuild.compiler.source.parts import Part, part_at, parts_of
from gridbuild.compiler.typecheck.graft import FarReachingError
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.splice import Splice, function_of
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import walk

# A module, and a name at its top level.
Variable = tuple[str, str]


class Mentions:
    """Looks at the program as it was before the edit. Only a body or a value can be grafted, and not a head."""

    def __init__(
        self,
        typed: TypedProgram,
        sources: Mapping[str, Source],
        classes: Sequence[n.TypeInfo],
        splices: Sequence[Splice],
    ) -> None:
        """`sources` and `classes` are all of the program's own."""
        self._typed, self._sources = typed, sources
        self._gone = {(each.source.name, each.part.key) for each in splices if not each.is_new}
        # By module, the keys of the parts.
        self.parts: dict[str, set[str]] = defaultdict(set)
        # Each variable that imports one of those which have changed, with that one.
        self.imports: dict[Variable, Variable] = {}
        variables = [(each, (each.source.name, name)) for each in splices if not each.info for name in each.names]
        self._removed = {variable for each, variable in variables if not each.is_new}
        self._added = {variable for each, variable in variables if each.is_new}
        for origin in dict.fromkeys(variable for _, variable in variables):
            self._of_variable(*origin, origin)
        for method in (each for each in splices if each.info):
            self._of_method(method, classes)

    def _of_variable(self, module: str, name: str, origin: Variable) -> None:
        source, word = self._sources[module], re.compile(rf"\b{re.escape(name)}\b")
        self.parts.setdefault(module, set())
        for part in parts_of(source):
            is_its_import = (module, name) != origin and isinstance(part.node, ast.ImportFrom)
            if word.search(text := "\n".join(part.lines)) and not is_its_import:
                is_defined = not part.classes and getattr(part.node, "name", "") == name
                is_declared = any(map(word.search, re.findall(r"\bglobal\b.*", text)))
                self._add(source, part, name, is_fixed=is_defined or is_declared)
        for other, node in self._named(name):
            if isinstance(node, n.MemberExpr) and getattr(node.expr, "node", None) is self._typed.trees[module]:
                self._add(other, part_at(other, node.line), name)
        for importer in self._importers(module, name, origin):
            if importer not in self.imports and importer not in self._removed:
                self.imports[importer] = origin
                self._of_variable(*importer, origin)

    def _importers(self, module: str, name: str, origin: Variable) -> Iterator[Variable]:
        trees = self._typed.trees
        for source, statement in self._statements_importing(module):
            if isinstance(statement, n.ImportFrom):
                aliases = [alias or name for imported, alias in statement.names if imported == name]
                # To import a name that is not there is an error, which a new build has the words for.
                is_plain = origin in self._added or all((source.name, each) in self._removed for each in aliases)
            else:
                aliases = [] if name.startswith("_") else [name]
                is_plain = "__all__" not in trees[module].names and (source.name, name) not in self._added
            for alias in aliases:
                is_the_same = _node(trees[source.name], alias) is _node(trees[module], name)
                if not is_plain or not is_the_same or statement not in trees[source.name].defs:
                    raise FarReachingError
                yield source.name, alias

    def _statements_importing(self, module: str) -> Iterator[tuple[Source, n.ImportFrom | n.ImportAll]]:
        for source in self._sources.values():
            tree = self._typed.trees[source.name]
            # The tree's list of its imports has copies of the statements.
            if not _imports_from(module, source, tree.imports):
                continue
            if source.star_names:
                raise FarReachingError
            yield from ((source, each) for each in _imports_from(module, source, walk(tree)))

    def _of_method(self, splice: Splice, classes: Sequence[n.TypeInfo]) -> None:
        (name,), owner = splice.names, splice.info
        lineage = {base for heir in classes if owner in heir.mro for base in heir.mro[:-1]}
        for info in (*lineage, *(each for each in classes if each.is_protocol)):
            function = function_of(info.names[name].node) if name in info.names else None
            if name in info.names and (info.is_protocol or not function or function.abstract_status != n.NOT_ABSTRACT):
                raise FarReachingError
        for source, node in self._named(name):
            if isinstance(node, n.MemberExpr):
                receiver = StaticType.of(self._typed.types.get(node.expr)).without_none
                known = receiver.classes or receiver.infos
                if not receiver.is_open and len(known) == len(receiver.atoms) and lineage.isdisjoint(known):
                    continue
            if not isinstance(node, n.FuncDef) or (node.info and node.info in lineage):
                self._add(source, part_at(source, node.line), name)
        # The class's own statements can name it bare.
        for part in parts_of(source := self._sources[splice.source.name]):
            if part.classes == splice.part.classes and not part.is_function and name in "".join(part.lines):
                self._add(source, part, name)

    def _named(self, name: str) -> Iterator[tuple[Source, n.Node]]:
        """The attributes, methods and strings that have this name."""
        for source in (each for each in self._sources.values() if name in each.text):
            for node in walk(self._typed.trees[source.name]):
                if isinstance(node, n.MemberExpr | n.SuperExpr | n.FuncDef):
                    is_named = node.name == name
                elif isinstance(node, n.StrExpr):
                    is_named = name in node.value.split(".")
                else:
                    is_named = isinstance(node, ClassPattern) and name in node.keyword_keys
                if is_named:
                    yield source, node

    def _add(self, source: Source, part: Part | None, name: str, *, is_fixed: bool = False) -> None:
        if part and (source.name, part.key) not in self._gone:
            if is_fixed or name in part.head_words():
                raise FarReachingError
            if part.has_code:
                self.parts[source.name].add(part.key)


def _node(tree: n.MypyFile, name: str) -> n.SymbolNode | None:
    return tree.names[name].node if name in tree.names else None


def _imports_from(module: str, source: Source, nodes: Iterable[n.Node]) -> list[n.ImportFrom | n.ImportAll]:
    found = (node for node in nodes if isinstance(node, n.ImportFrom | n.ImportAll))
    return [each for each in found if absolute_name(source.package, each.relative, each.id) == module]
