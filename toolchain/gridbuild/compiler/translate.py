"""Lowers and prints one module: from its typed tree to the text of its JavaScript."""

from gridbuild.compiler.analysis.facts import Facts
from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.excuses import counted
from gridbuild.compiler.js.sourcemap import with_source_map
from gridbuild.compiler.js.transcrypt import EmitFault, generate
from gridbuild.compiler.lower.module import lower_module
from gridbuild.compiler.patching.outline import Outline
from gridbuild.compiler.program import Reference
from gridbuild.compiler.source.files import internal_fault
from gridbuild.compiler.source.imports import Modules
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Diagnostic, has_errors


@dataclass(frozen=True)
class Translation:
    # By file name. Empty if the module has an error.
    files: dict[str, str]
    required: Features
    used_modules: set[str]
    references: list[Reference]
    diagnostics: list[Diagnostic]
    reads_whole_program: bool
    outline: Outline | None
    lends_lists: bool


def translate(
    name: str, modules: Modules, typed_program: TypedProgram, facts: Facts, features: Features, *, is_main: bool = False
) -> Translation:
    source = modules.sources[name]
    trees, output = lower_module(name, modules, typed_program, facts, features, is_main=is_main)
    files = {}
    if output.outline:
        output.outline.source = source.shown, source.text
    if not has_errors(counted(source, [*source.diagnostics, *output.diagnostics], facts.reach)):
        try:
            files = {file: with_source_map(generate(tree), source.shown, source.text) for file, tree in trees.items()}
        except EmitFault as fault:
            output.diagnostics.append(internal_fault(source, fault.line, fault.__cause__ or fault))
    return Translation(
        files,
        output.required,
        output.used_modules,
        output.references,
        output.diagnostics,
        output.reads_whole_program,
        output.outline,
        output.lends_lists,
    )
