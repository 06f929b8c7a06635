"""Adds a function, a method, a constant or an import to a tree that mypy has analysed, or takes one out.

A new signature is one of each. Whatever mentions the name is then grafted anew: see mentions.py and graft.py.
"""

import ast

from mypy import nodes as n
from mypy.semanal_main import process_top_level_function

from gridbuild.compiler.source.files import Source
from gridbuild.compiler.source.imports import absolute_name
from gridbuild.compiler.source.parts import Part
from gridbuild.compiler.typecheck import graft
from gridbuild.compiler.typecheck.class_info import defines_named_tuple
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.graft import FarReachingError
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.walk import forget_trees, walk
from gridbuild.support.dataclass import dataclass


@dataclass(eq=False)
class Splice:
    source: Source
    part: Part
    statement: n.Statement
    # The class or the module that it stands in.
    scope: n.TypeInfo | n.MypyFile
    is_new: bool
    # Those that it binds, less what an import brings in both before the edit and after it.
    names: list[str]

    @property
    def info(self) -> n.TypeInfo | None:
        return self.scope if isinstance(self.scope, n.TypeInfo) else None

    @property
    def definition(self) -> n.FuncDef | n.Decorator | None:
        return self.statement if isinstance(self.statement, n.FuncDef | n.Decorator) else None

    @property
    def function(self) -> n.FuncDef | None:
        return function_of(self.statement)

    @property
    def siblings(self) -> list[n.Statement]:
        return self.scope.defs if isinstance(self.scope, n.MypyFile) else self.scope.defn.defs.body


def function_of(node: n.Node | None) -> n.FuncDef | None:
    return node.func if isinstance(node, n.Decorator) else node if isinstance(node, n.FuncDef) else None


def prepare(typed: TypedProgram, source: Source, fresh: n.MypyFile, gone: list[Part], come: list[Part]) -> list[Splice]:
    """`fresh` is the new text as mypy parses it. This changes nothing yet."""
    tree, splices = typed.trees[source.name], []
    steady = {each for part in gone for each in part.bindings} & {each for part in come for each in part.bindings}
    for part in (*gone, *come):
        is_new = part in come
        is_import = isinstance(part.node, ast.Import | ast.ImportFrom)
        names = [each[0] for each in part.bindings if not (is_import and each in steady)]
        statement = _statement_of(part, (fresh if is_new else tree).defs)
        splices.append(Splice(source, part, statement, _scope_of(part, tree), is_new, names))
    freed = [(each.scope, name) for each in splices if not each.is_new for name in each.names]
    taken = [(each.scope, name) for each in splices if each.is_new for name in each.names]
    if len(set(taken)) < len(taken) or any(name in scope.names and (scope, name) not in freed for scope, name in taken):
        raise FarReachingError
    if not all(_is_confined(typed, each) for each in splices):
        raise FarReachingError
    return splices


def _statement_of(part: Part, body: list[n.Statement]) -> n.Statement:
    for name in part.classes:
        body = next((each.defs.body for each in body if isinstance(each, n.ClassDef) and each.name == name), [])
    # Our plugin adds statements, and gives them the lines of others.
    found = [each for each in body if each.line in part.span]
    if len(found) != 1:
        raise FarReachingError
    return found[0]


def _scope_of(part: Part, tree: n.MypyFile) -> n.TypeInfo | n.MypyFile:
    scope: n.TypeInfo | n.MypyFile = tree
    for name in part.classes:
        symbol = scope.names.get(name)
        if not symbol or not isinstance(symbol.node, n.TypeInfo) or symbol.node.module_name != tree.fullname:
            raise FarReachingError
        scope = symbol.node
    return scope


def _is_confined(typed: TypedProgram, splice: Splice) -> bool:
    statement, source, info = splice.statement, splice.source, splice.info
    # Python calls a special method with no mention of it.
    if any(name.endswith("__") or name in ("*", "TYPE_CHECKING") for name in splice.names):
        return False
    if isinstance(statement, n.Import | n.ImportFrom):
        loaded = (
            [absolute_name(source.package, statement.relative, statement.id)]
            if isinstance(statement, n.ImportFrom)
            else [name for name, _ in statement.ids]
        )
        return not source.diagnostics and all(name in typed.trees and name != "__future__" for name in loaded)
    if any(isinstance(node, n.ClassDef | n.ImportBase | n.AssignmentExpr) for node in _outside_the_body(splice)):
        return False
    if isinstance(statement, n.AssignmentStmt):
        return splice.is_new or graft.is_a_value(statement.rvalue)
    if not (function := splice.function) or function.name != splice.names[0]:
        return False
    if any(isinstance(node, n.ClassDef | n.ImportBase) for node in walk(function.body)):
        return False
    if info and (info.is_protocol or info.typeddict_type or defines_named_tuple(info)):
        return False
    return splice.is_new or _is_plain(splice)


def _outside_the_body(splice: Splice) -> set[n.Node]:
    return set(walk(splice.statement)).difference(walk(splice.function.body) if splice.function else ())


def _is_plain(splice: Splice) -> bool:
    """Of a function whose names are bound: it defines nothing but itself."""
    function, symbol = splice.function, splice.scope.names.get(splice.names[0])
    assert function
    is_its_own = symbol is not None and symbol.node is splice.definition
    return is_its_own and function.abstract_status == n.NOT_ABSTRACT and not graft.attributes_in(function.body)


def remove(typed: TypedProgram, splice: Splice) -> None:
    splice.siblings.remove(splice.statement)
    for name in splice.names:
        del splice.scope.names[name]
    typed.checker.forget(walk(splice.statement))
    forget_trees()


def insert(typed: TypedProgram, splice: Splice) -> None:
    """Binds its name, once the other statements have their new lines. A function's body is left to `finish`."""
    statement, tree, manager = splice.statement, typed.trees[splice.source.name], typed.checker.build.manager
    siblings = splice.siblings
    siblings.insert(
        next((at for at, each in enumerate(siblings) if each.line > statement.line), len(siblings)), statement
    )
    if splice.function:
        splice.function.def_or_infer_vars = False
    with graft.complaints_in(typed, tree) as found, graft.analysing(typed, tree, splice.info, statement) as analyzer:
        analyzer.recurse_into_functions, analyzer.deferred = False, False
        statement.accept(analyzer)
    forget_trees()
    is_alias = isinstance(statement, n.AssignmentStmt) and (
        statement.is_alias_def or not graft.is_a_value(statement.rvalue)
    )
    if found or is_alias or manager.semantic_analyzer.deferred:
        raise FarReachingError


def follow(typed: TypedProgram, importer: tuple[str, str], origin: tuple[str, str]) -> None:
    """Gives a module's variable the symbol of the one that it imports, or removes it with that."""
    names, symbol = typed.trees[importer[0]].names, typed.trees[origin[0]].names.get(origin[1])
    if symbol:
        names[importer[1]] = n.SymbolTableNode(n.GDEF, symbol.node)
    else:
        del names[importer[1]]


def finish(typed: TypedProgram, splice: Splice) -> list[Complaint]:
    """Binds the names in a new function, and returns the faults in them."""
    build, statement = typed.checker.build, splice.statement
    with graft.complaints_in(typed, typed.trees[splice.source.name]) as found:
        if definition := splice.definition:
            state, analyzer = build.graph[splice.source.name], build.manager.semantic_analyzer
            process_top_level_function(analyzer, state, state.id, definition.fullname, definition, splice.info, [])
            build.manager.processed_targets.clear()
    forget_trees()
    typed.checker.plugin.forget_scopes()
    if (splice.function and not _is_plain(splice)) or not typed.checker.plugin.probable.admits(statement):
        raise FarReachingError
    return found
