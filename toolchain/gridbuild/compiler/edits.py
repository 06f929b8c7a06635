"""Works out what a save changes in a program's typed trees, and makes those changes.

A *graft* gives a function a new body, or a statement a new value. A *splice* adds or removes a whole function, constant
or import, and each part that mentions its name is then grafted too, though its text is the same.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import field

from mypy import nodes as n

from gridbuild.compiler.pipeline import Build
from gridbuild.compiler.source.files import Source
from gridbuild.compiler.source.imports import Edge
from gridbuild.compiler.source.parts import Comparison, Part, compare, parts_of
from gridbuild.compiler.typecheck import graft, splice
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.graft import FarReachingError, Graft
from gridbuild.compiler.typecheck.mentions import Mentions, Variable
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.splice import Splice
from gridbuild.support.dataclass import dataclass


@dataclass
class Edit:
    """Of one module."""

    source: Source
    edges: list[Edge]
    comparison: Comparison
    fresh: n.MypyFile
    splices: list[Splice]
    # The parts that are grafted, as they were.
    regrafted: list[Part] = field(default_factory=list)
    grafts: list[Graft] = field(default_factory=list)


def plan(
    build: Build, saved: Sequence[tuple[Source, list[Edge]]], pending: Mapping[str, Collection[str]]
) -> tuple[list[Edit], dict[Variable, Variable]]:
    """The edits, and the variables that import what is spliced. `pending` parts are grafted in any case.

    This changes nothing, so a program that it gives up on can still be revised later.
    """
    edits = {source.name: _edit_of(build, source, edges) for source, edges in saved}
    splices = [each for edit in edits.values() for each in edit.splices]
    code = {each.name: each for each in build.read if not each.is_stub} if splices else {}
    mentions = Mentions(build.typed, code, build.inference.solver.slots.classes, splices)
    for name in mentions.parts.keys() - edits.keys():
        edits[name] = _edit_of(build, *build.modules.read_again(name))
        if edits[name].source.text != build.modules.sources[name].text:
            raise FarReachingError
    for name, edit in edits.items():
        due = {*pending.get(name, ()), *mentions.parts.get(name, ())}
        pairs = [(a, b) for a, b in edit.comparison.pairs if b.has_code and (a.lines != b.lines or b.key in due)]
        edit.regrafted = [before for before, _ in pairs]
        edit.grafts = graft.prepare(build.typed, edit.source, edit.fresh, [(a.node, b.node) for a, b in pairs])
    # A module imports fewer than any that imports it, and so comes first.
    names = sorted(edits, key=lambda name: (len(build.modules.closure(name)), name)) if splices else edits
    return [edits[name] for name in names], mentions.imports


def _edit_of(build: Build, source: Source, edges: list[Edge]) -> Edit:
    old = build.modules.sources[source.name]
    if source.name not in build.trees or not source.syntax or not _keeps_the_modules(build, source.name, edges):
        raise FarReachingError
    if not (comparison := compare(parts_of(old), parts_of(source))):
        raise FarReachingError
    source.star_names = {comparison.moves.get(line, 0): names for line, names in old.star_names.items()}
    if source.star_names and (comparison.gone or comparison.come):
        raise FarReachingError
    fresh = graft.parsed(build.typed, source)
    splices = splice.prepare(build.typed, source, fresh, comparison.gone, comparison.come)
    return Edit(source, edges, comparison, fresh, splices)


def _keeps_the_modules(build: Build, name: str, edges: list[Edge]) -> bool:
    """Whether it imports all that it did, and nothing that the program has not."""
    old, new = ({(edge.target, edge.runs) for edge in each} for each in (build.modules.edges[name], edges))
    return old <= new and all(target in build.modules.closure(build.entry, running=runs) for target, runs in new - old)


def apply(typed: TypedProgram, edits: Sequence[Edit], imports: Mapping[Variable, Variable]) -> list[Complaint]:
    """Binds the names in the new code, and returns the faults in them. Its types are still to be checked."""
    for edit in edits:
        for each in (each for each in edit.splices if not each.is_new):
            splice.remove(typed, each)
        typed.trees[edit.source.name].imports = edit.fresh.imports
        ends = {old.node.lineno: new.node.end_lineno or 0 for old, new in edit.comparison.pairs}
        graft.move_lines(typed.trees[edit.source.name], edit.comparison.moves, ends)
        for each in (each for each in edit.splices if each.is_new):
            splice.insert(typed, each)
        for importer, origin in imports.items():
            if origin[0] == edit.source.name:
                splice.follow(typed, importer, origin)
    found = [fault for edit in edits for each in edit.splices if each.is_new for fault in splice.finish(typed, each)]
    return found + [fault for edit in edits for each in edit.grafts for fault in graft.apply(typed, each)]
