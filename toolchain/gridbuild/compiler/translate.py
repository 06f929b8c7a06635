"""Stages 3 and 4 for one module: from its typed tree to the text of its JavaScript."""

from dataclasses import dataclass

from gridbuild.compiler.analyse.imports import Modules
from gridbuild.compiler.analyse.sources import internal_fault
from gridbuild.compiler.analyse.typecheck import Analysis
from gridbuild.compiler.emit.generator import EmitFault, generate
from gridbuild.compiler.emit.sourcemap import with_source_map
from gridbuild.compiler.lower.facts import Facts, Needs
from gridbuild.compiler.lower.module import lower_module
from gridbuild.compiler.records import Reference
from gridbuild.diagnostics import Diagnostic, has_errors


@dataclass(frozen=True)
class Translation:
    # By file name. Empty if the module has an error.
    files: dict[str, str]
    needs: Needs
    used_modules: set[str]
    references: list[Reference]
    diagnostics: list[Diagnostic]
    reads_whole_program: bool


def translate(
    name: str, modules: Modules, analysis: Analysis, facts: Facts, granted: Needs, *, is_main: bool = False
) -> Translation:
    source = modules.sources[name]
    trees, cx = lower_module(name, modules, analysis, facts, granted, is_main=is_main)
    files = {}
    if not has_errors([*source.diagnostics, *cx.diagnostics]):
        try:
            files = {file: with_source_map(generate(tree), source.shown, source.text) for file, tree in trees.items()}
        except EmitFault as fault:
            cx.diagnostics.append(internal_fault(source, fault.line, fault.__cause__ or fault))
    return Translation(files, cx.needs, cx.used_modules, cx.references, cx.diagnostics, cx.reads_whole_program)
