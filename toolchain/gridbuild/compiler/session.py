"""Keeps one program's typed trees from save to save, so that most edits cost no more than what they touch.

    read the files  ->  graft the new parts  ->  infer their types  ->  compare the findings  ->  lower what read them

Each step gives up if the edit bears on more than itself, and the program is then built anew.
"""

import gc
import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from mypy import nodes as n

from gridbuild.compiler.analysis.findings import Findings, Found
from gridbuild.compiler.cache.reuse import Recorded
from gridbuild.compiler.edits import Edit, apply, plan
from gridbuild.compiler.excuses import at_the_games_imports
from gridbuild.compiler.infer.revise import Reviser
from gridbuild.compiler.pipeline import Build, analyse, assemble, compile_programs, room_to_work
from gridbuild.compiler.program import Compiled, Program
from gridbuild.compiler.source.files import Source
from gridbuild.compiler.source.imports import Edge
from gridbuild.compiler.source.parts import part_at
from gridbuild.compiler.source.syntax_rules import check_syntax
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.graft import FarReachingError, Graft
from gridbuild.compiler.typecheck.mypy_internals import save_globals
from gridbuild.compiler.typecheck.splice import Splice
from gridbuild.compiler.typecheck.walk import walk
from gridbuild.support.diagnostics import Diagnostic, has_errors


class Session:
    """Compiles as `compile_programs` does. It keeps one program, since mypy's trees take about 100 MB."""

    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._kept: _Kept | None = None
        self._is_tidy = True

    def holds(self, entry: Path) -> bool:
        return self._kept is not None and self._kept.build.program.entry == entry

    def compile(self, programs: Sequence[Program], favoured: Collection[Path] = ()) -> list[Compiled]:
        """Of programs that are built alone, one whose entry is `favoured` is kept rather than one whose is not."""
        kept = self._kept
        results = {
            each: result for each in programs if kept and kept.build.program == each and (result := kept.revise())
        }
        if kept and not kept.is_sound:
            self._kept = kept = None
        if others := [each for each in programs if each not in results]:
            builds: list[Build] = []
            gc.unfreeze()
            results |= zip(others, compile_programs(others, self._cache, builds.append), strict=True)
            self._is_tidy = False
            entry = others[0].entry
            is_wanted = not kept or self.holds(entry) or entry in favoured or kept.build.program.entry not in favoured
            if len(others) == 1 and builds and is_wanted and not has_errors(results[others[0]].diagnostics):
                self._kept = _Kept(builds[-1], results[others[0]])
        return [results[each] for each in programs]

    def tidy(self) -> None:
        """For idle moments: frees what the last build left behind, and prepares for the next edit."""
        if self._kept and not self._is_tidy:
            self._kept.prepare()
        gc.collect()
        if not self._is_tidy:
            # Later collections need not look at the trees again.
            gc.freeze()
        self._is_tidy = True


class _Kept:
    def __init__(self, build: Build, result: Compiled) -> None:
        self.build, self._result = build, result
        self._restore_globals = save_globals()
        sources = build.modules.sources.values()
        self._paths = {source.name: os.fspath(source.path) for source in sources if source.path.is_file()}
        folders = {
            folder for each in sources for folder in each.path.parents if folder.is_relative_to(build.modules.root)
        }
        self._folders = {os.fspath(folder): _modules_in(folder) for folder in folders}
        # By module: its findings at the last good build, and the keys of the parts that have been faulty since.
        self._findings: dict[str, Found] = {}
        self._pending: dict[str, set[str]] = {}
        # The names that have come or gone since then, each after the full name of its class or module.
        self._spliced: set[tuple[str, str]] = set()
        self.is_sound = True

    def prepare(self) -> None:
        with room_to_work(is_long=False):
            self._restore_globals()
            _ = self._reviser, self._finder

    @cached_property
    def _reviser(self) -> Reviser:
        build = self.build
        return Reviser(build.inference.solver, build.inference.floats, build.typed, build.reach)

    @cached_property
    def _finder(self) -> Findings:
        return Findings(self.build.trees, self.build.typed)

    def revise(self) -> Compiled | None:
        """None if the program has to be built anew."""
        if any(_modules_in(folder) != names for folder, names in self._folders.items()):
            return None
        edited = self._read()
        if unreadable := [fault for source, _ in edited if not source.syntax for fault in source.diagnostics]:
            return Compiled(sources=self._result.sources, diagnostics=unreadable)
        if not edited:
            return self._result
        with room_to_work(is_long=False):
            self._restore_globals()
            try:
                return self._revise(edited)
            except FarReachingError:
                return None
            except Exception:
                # If the fault is in the compiler proper, the new build will meet it too, and report it.
                self.is_sound = False
                if os.environ.get("GRIDBUILD_DEBUG"):
                    raise
                return None

    def _read(self) -> list[tuple[Source, list[Edge]]]:
        modules, edited = self.build.modules, []
        for name, path in self._paths.items():
            if name in self._pending or _text_in(path) != modules.sources[name].text.encode():
                source, edges = modules.read_again(name)
                if name in self._pending or source.text != modules.sources[name].text or not source.syntax:
                    edited.append((source, edges))
        return edited

    def _revise(self, edited: list[tuple[Source, list[Edge]]]) -> Compiled | None:
        build, reviser = self.build, self._reviser
        edits, imports = plan(build, edited, self._pending)
        for name in (each.source.name for each in edits):
            self._findings[name] = self._findings.get(name) or self._finder.of(name, build.modules.edges[name])
        self.is_sound = False
        grafts = [each for edit in edits for each in edit.grafts]
        splices = [each for edit in edits for each in edit.splices]
        self._spliced |= {(each.scope.fullname, name) for each in splices for name in each.names} | set(imports)
        dropped = [fault for edit in edits for fault in self._adopt(edit)]
        complaints = apply(build.typed, edits, imports)
        woken = [function for each in splices for function in self._reach_splice(each)]
        woken += [function for each in grafts for function in self._reach(each)]
        try:
            faults, rechecked, is_retyped = reviser.revise(grafts, splices, complaints, woken)
        finally:
            self.is_sound = reviser.is_sound
        faults = [fault for fault in dict.fromkeys(faults) if fault not in build.inference.diagnostics]
        if splices and not all(self._is_pending(each) for each in faults if each.severity == "error"):
            self.is_sound = False
        if not self._can_trust(faults, dropped, complaints):
            return None
        if has_errors(faults):
            return Compiled(sources=self._result.sources, diagnostics=[*build.inference.diagnostics, *faults])
        self.is_sound = False
        build.inference.diagnostics += faults
        code: list[tuple[n.Node, n.Node]] = [(each.holder, each.new) for each in grafts]
        code += [(each.function or each.statement, each.statement) for each in splices if each.is_new]
        self._survey([each.source for each in edits], code, rechecked, is_retyped)
        self._pending.clear()
        self._spliced.clear()
        self._result = assemble(build)
        self._result.diagnostics = at_the_games_imports(self._result.diagnostics, build.modules, build.read)
        self.is_sound = True
        return self._result

    def _adopt(self, edit: Edit) -> list[Diagnostic]:
        """Takes the new text for the old. Returns the faults of the code that is gone."""
        build, source, moves = self.build, edit.source, edit.comparison.moves
        self._pending[source.name] = {part.key for part in (*edit.regrafted, *edit.comparison.come) if part.has_code}
        source.diagnostics += check_syntax(source)
        build.modules.sources[source.name], build.modules.edges[source.name] = source, edit.edges
        self._reviser.follow(source)
        gone = {line for part in edit.regrafted for line in part.span}
        kept, dropped = [], []
        for fault in build.inference.diagnostics:
            if fault.path != source.path:
                kept.append(fault)
            elif fault.line in gone or fault.line not in moves:
                dropped.append(fault)
            else:
                kept.append(replace(fault, line=moves[fault.line]))
        build.inference.diagnostics = kept
        return dropped

    def _is_pending(self, fault: Diagnostic) -> bool:
        """Whether it is in a body or a value that the next revision will graft again, and so will find again."""
        source = next(each for each in self.build.read if each.path == fault.path)
        part = part_at(source, fault.line)
        return part is not None and part.key in self._pending.get(source.name, ()) and fault.line >= part.code_line

    def _reach_splice(self, each: Splice) -> list[n.FuncDef]:
        if each.is_new:
            return self.build.reach.add(each.source.name, each.statement)
        self.build.reach.unreached[each.source.name].difference_update(walk(each.statement))
        return []

    def _reach(self, each: Graft) -> list[n.FuncDef]:
        unreached = self.build.reach.unreached[each.source.name]
        unreached.difference_update(each.old_nodes)
        return [] if each.holder in unreached else self.build.reach.add(each.source.name, each.new)

    def _can_trust(self, faults: list[Diagnostic], dropped: list[Diagnostic], complaints: list[Complaint]) -> bool:
        """A new build judges mypy's errors by whether they were there before anything was inferred."""
        if self.build.inference.solver.is_untouched:
            return True
        unknown = {(each.path, each.line) for each in complaints if each.code == "name-defined"}
        earlier = {each.message for each in dropped}
        return all(each.message in earlier or (each.path, each.line) in unknown for each in faults)

    def _survey(
        self, edited: list[Source], code: list[tuple[n.Node, n.Node]], rechecked: set[str], is_retyped: bool
    ) -> None:
        """Brings the facts up to date with the new `code`, and forgets the translations that no longer hold."""
        build, finder = self.build, self._finder
        is_stale = any(
            [finder.may_bear_on_others(holder, walk(new), build.facts, build.features) for holder, new in code]
        )
        for source in edited:
            found = finder.of(source.name, build.modules.edges[source.name])
            is_stale |= not found.is_like(self._findings[source.name], ignoring=self._spliced)
            self._findings[source.name] = found
            build.facts.take(found.facts, self._spliced)
        if is_stale or is_retyped:
            before, features = build.facts.summary(ignoring=self._spliced), build.features
            analyse(build)
            build.features |= features
            if build.facts.summary(ignoring=self._spliced) != before:
                build.translations.clear()
        for key, recorded in list(build.translations.items()):
            translation = recorded.translation
            is_hit = key[0] in rechecked or key[0] in self._pending or (is_retyped and translation.reads_whole_program)
            if is_retyped or self._spliced:
                # What it has read of another's code may have the same text, and other types.
                is_hit |= not rechecked.isdisjoint(recorded.reads) and (is_retyped or self._has_read_pending(recorded))
                is_hit |= any(recorded.has_looked_for(*each) for each in self._spliced)
            if is_hit or has_errors(translation.diagnostics) or not all(map(recorded.holds_for, edited)):
                del build.translations[key]

    def _has_read_pending(self, recorded: Recorded) -> bool:
        return any(not keys.isdisjoint(recorded.reads.get(module, ())) for module, keys in self._pending.items())


def _text_in(path: str) -> bytes | None:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return None


def _modules_in(folder: str | Path) -> set[str]:
    """The names in it that can change what an import means."""
    try:
        names = os.listdir(folder)
    except OSError:
        return set()
    return {name for name in names if name.endswith((".py", ".pyi", ".js")) or name.isidentifier()} - {"__pycache__"}
