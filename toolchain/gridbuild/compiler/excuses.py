"""Decides which of a program's faults count: what a browser cannot have is refused only where the game reaches it."""

import ast
from collections.abc import Iterable
from dataclasses import replace

from gridbuild.compiler.analysis.reachability import Reachability
from gridbuild.compiler.source.files import Source
from gridbuild.compiler.source.imports import Modules
from gridbuild.support.diagnostics import Code, Diagnostic


def entry_points(source: Source) -> list[str]:
    """The functions and classes of an exporting module that it never names itself, and so has for outsiders."""
    body = source.syntax.body if source.syntax else []
    kinds = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    definitions: dict[ast.stmt, str] = {each: each.name for each in body if isinstance(each, kinds)}
    named = {
        node.id
        for statement in body
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and node.id != definitions.get(statement)
    }
    return [name for name in definitions.values() if name not in named]


def counted(
    source: Source, faults: Iterable[Diagnostic], reach: Reachability, *, is_exported: bool = False
) -> list[Diagnostic]:
    """JavaScript can call any function of an exporting module, so there an excused error stays as a warning."""
    kept = []
    for fault in faults:
        bound = source.inert_imports.get(fault.line) if fault.code == Code.IMPORT else None
        if bound and bound.isdisjoint(reach.variables[source.name]):
            continue
        if fault.code == Code.TYPE or not reach.is_unreached(source.name, fault.line, fault.column):
            kept.append(fault)
        elif is_exported and fault.code != Code.INTERNAL:
            kept.append(replace(fault, severity="warning"))
    return kept


def at_the_games_imports(faults: list[Diagnostic], modules: Modules, sources: list[Source]) -> list[Diagnostic]:
    """Moves the faults in installed packages to the import that brings each in, which is what the author can change."""
    inside = {source.path: source for source in sources if source.is_third_party}
    moved: dict[object, Diagnostic] = {}
    imports = [(source, edge) for source in sources if not source.is_third_party for edge in modules.edges[source.name]]
    for fault in sorted(fault for fault in faults if fault.path in inside):
        cause = inside[fault.path]
        source, edge = next((each, edge) for each, edge in imports if cause.name in modules.closure(edge.target))
        verdict = "cannot run" if fault.severity == "error" else "may run differently"
        message = f"`{edge.target.partition('.')[0]}` {verdict} in a browser: {fault.message}"
        hint = f"the cause is at {cause.shown}:{fault.line}: `{fault.source.strip()}`"
        moved.setdefault((edge.node, verdict), source.at(edge.node, fault.code, message, hint, fault.severity))
    return [*(fault for fault in faults if fault.path not in inside), *moved.values()]
