"""Lets the dev server lower only the modules that an edit can have changed.

A module's JavaScript depends on its own text, on its *surroundings*, and on what lowering has read of others' code:

- The surroundings are every module's types and outline, and every fact. They are the same for all modules.
- Code is read through a function's `body`, or through one of the facts that hold expressions. Both are watched.

So is each name that is looked up in a class or a module of the program, which lets a session add and remove those.
"""

import ast
import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from mypy import nodes as n

from gridbuild.compiler.analysis.facts import Facts, Global
from gridbuild.compiler.source.files import Source
from gridbuild.compiler.source.parts import part_at, parts_of
from gridbuild.compiler.translate import Translation
from gridbuild.compiler.typecheck.mypy_internals import watching_bodies, watching_names
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.walk import forget_trees
from gridbuild.support.dataclass import dataclass
from gridbuild.support.latest import for_life


@dataclass(frozen=True)
class Recorded:
    translation: Translation
    # By module and by the key of each part that was read, the part's lines.
    reads: dict[str, dict[str, tuple[str, ...]]]
    # The full name of a class or a module, and a name that was looked for in it. An empty one stands for all.
    lookups: set[tuple[str, str]]

    def has_looked_for(self, scope: str, name: str) -> bool:
        return not self.lookups.isdisjoint([(scope, name), (scope, "")])

    def holds_for(self, source: Source) -> bool:
        """Whether what it read of this module is still there."""
        if source.name not in self.reads:
            return True
        now = {part.key: part.lines for part in parts_of(source)} if source.syntax else {}
        return self.reads[source.name].items() <= now.items()


def record(name: str, sources: Mapping[str, Source], facts: Facts, make: Callable[[Facts], Translation]) -> Recorded:
    """`make` translates the module `name`, by the facts that it is handed."""
    lookups: set[tuple[str, str]] = set()

    def seen_as(scope: n.TypeInfo | n.MypyFile, symbols: n.SymbolTable) -> object:
        module = scope.module_name if isinstance(scope, n.TypeInfo) else scope.fullname
        return _Symbols(scope.fullname, symbols, lookups) if module != name and module in facts.trees else symbols

    with _watching(facts) as (watched, places), watching_names(seen_as):
        translation = make(watched)
    reads: dict[str, dict[str, tuple[str, ...]]] = {}
    for owner, line in places:
        while owner and owner not in sources:
            owner = owner.rpartition(".")[0]
        if owner and owner != name and (part := part_at(sources[owner], line)):
            reads.setdefault(owner, {})[part.key] = part.lines
    return Recorded(translation, reads, lookups)


@contextmanager
def _watching(facts: Facts) -> Iterator[tuple[Facts, set[tuple[str, int]]]]:
    """Gathers the line of all code that is read, with the full name of its module or of something in that."""
    places: set[tuple[str, int]] = set()
    tables: dict[str, Any] = {name: _Table(table, places) for name, table in facts.written().items()}
    # A walk that is remembered would read no body.
    forget_trees()
    with watching_bodies(lambda function: places.add((function.fullname, function.line))):
        yield replace(facts, **tables), places


class _Table(Mapping[Global, n.Expression]):
    def __init__(self, table: Mapping[Global, n.Expression], places: set[tuple[str, int]]) -> None:
        self._table, self._places = table, places

    def __getitem__(self, place: Global) -> n.Expression:
        value = self._table[place]
        self._places.add((place[0], value.line))
        return value

    def __iter__(self) -> Iterator[Global]:
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)


class _Symbols(Mapping[str, n.SymbolTableNode]):
    def __init__(self, scope: str, symbols: n.SymbolTable, lookups: set[tuple[str, str]]) -> None:
        self._scope, self._symbols, self._lookups = scope, symbols, lookups

    def __getitem__(self, name: str) -> n.SymbolTableNode:
        self._lookups.add((self._scope, name))
        return self._symbols[name]

    def __iter__(self) -> Iterator[str]:
        self._lookups.add((self._scope, ""))
        return iter(self._symbols)

    def __len__(self) -> int:
        return len(list(iter(self)))


def surroundings(sources: Sequence[Source], typed_program: TypedProgram, facts: Facts, inferred: str) -> str:
    modules = [
        (each.name, each.path, typed_program.interfaces[each.name], each.syntax and _outline(each.syntax))
        for each in sources
    ]
    scripts = [each.path.with_suffix(".js").is_file() for each in sources if each.is_stub]
    branches = [(each.is_main, each.dead_code, each.failing_imports, each.star_names) for each in sources]
    return hashlib.sha256(repr((modules, scripts, branches, facts.summary(), inferred)).encode()).hexdigest()


@for_life
def _outline(module: ast.Module) -> list[str]:
    return _outline_of(module.body)


def _outline_of(body: list[ast.stmt]) -> list[str]:
    """The statements, less bare expressions and the bodies of functions."""
    parts = []
    for node in body:
        if isinstance(node, ast.ClassDef):
            head = [*node.decorator_list, *node.bases, *node.keywords]
            parts += [f"class {node.name}", *map(ast.dump, head), *_outline_of(node.body), "end"]
        elif isinstance(node, ast.FunctionDef) and not _holds_a_class(node):
            parts += [f"def {node.name}", *map(ast.dump, [*node.decorator_list, node.args])]
        elif not isinstance(node, ast.Expr):
            parts.append(ast.dump(node))
    return parts


def _holds_a_class(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.ClassDef) for node in ast.walk(function))
