"""Runs the compiler's stages on whole programs: Python files in, ES modules and diagnostics out."""

import gc
import json
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import field
from functools import cached_property, partial
from pathlib import Path

from mypy import nodes as n

from gridbuild.compiler.analysis.facts import Facts
from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.analysis.generic_floats import generics_see_floats
from gridbuild.compiler.analysis.reachability import Reachability, find_reachable
from gridbuild.compiler.analysis.set_order import sees_set_order
from gridbuild.compiler.analysis.slow_loops import slow_loops
from gridbuild.compiler.analysis.survey import survey
from gridbuild.compiler.analysis.wide_text import has_wide_text
from gridbuild.compiler.cache.library import Library
from gridbuild.compiler.cache.reuse import Recorded, record, surroundings
from gridbuild.compiler.excuses import at_the_games_imports, counted, entry_points
from gridbuild.compiler.infer.run import Inference, infer
from gridbuild.compiler.js import names as js_names
from gridbuild.compiler.js.debugging import with_class_names
from gridbuild.compiler.lower.context import module_file
from gridbuild.compiler.lower.statements.imports import START
from gridbuild.compiler.patching.slots import libraries_module
from gridbuild.compiler.program import LIBRARIES_FILE, RUNTIME_SPECIFIER, Compiled, Program
from gridbuild.compiler.source.files import Source, internal_fault
from gridbuild.compiler.source.imports import Modules, ancestors, is_library
from gridbuild.compiler.source.syntax_rules import check_syntax
from gridbuild.compiler.translate import Translation, translate
from gridbuild.compiler.typecheck.mypy_internals import between_uses
from gridbuild.compiler.typecheck.plugin.package_hints import note_faulty_hints
from gridbuild.compiler.typecheck.run import TypedProgram, check_types
from gridbuild.compiler.typecheck.star_imports import note_clashing_stars
from gridbuild.compiler.typecheck.walk import forget_trees, written_name
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Code, Diagnostic, GridbuildError, has_errors
from gridbuild.support.latest import Latest

_ENTRY_FILE = "$entry.js"
_BORDER_FILE = "$border.js"
_TEXT_FILE = "$text.js"
_EXITS = frozenset(("SystemExit", "exit", "quit", "sys"))
_RECURSION_LIMIT = 12_000
_COLLECTIONS_AT_BUILDS: deque[int] = deque(maxlen=5)
# Of development builds: each file's latest translation, with what it was made from.
_TRANSLATIONS: Latest[tuple[Path, Features], tuple[object, Recorded]] = Latest()

_Foresee = Callable[[frozenset[str]], object]


@dataclass
class Build:
    """What the stages know of one program."""

    program: Program
    entry: str
    modules: Modules
    library: Library
    typed: TypedProgram
    # All that the entry imports, and the trees of those that run.
    names: list[str]
    trees: dict[str, n.MypyFile]
    reach: Reachability
    inference: Inference
    facts: Facts = field(init=False)
    features: Features = field(init=False)
    # Of a development build. The digest is empty once the trees have been edited.
    surroundings: str = ""
    translations: dict[tuple[str, Features], Recorded] = field(default_factory=dict)

    @property
    def read(self) -> list[Source]:
        return [self.modules.sources[name] for name in self.names]

    @cached_property
    def files(self) -> set[Path]:
        scripts = (source.path.with_suffix(".js") for source in self.read if source.is_stub)
        return {path for path in (*(source.path for source in self.read), *scripts) if path.is_file()}


def compile_programs(
    programs: Sequence[Program],
    cache: Path,
    keep: Callable[[Build], object] = lambda _: None,
    foresee: _Foresee = lambda _: None,
) -> list[Compiled]:
    """Programs that share a root are typed in one run of mypy. A fault in one leaves the others whole.

    Before a program is lowered, `foresee` is told the runtime's switches that it will probably have.
    """
    groups: dict[object, list[int]] = defaultdict(list)
    for position, program in enumerate(programs):
        groups[program.root, program.overrides, program.entry.parent if not program.root else None].append(position)
    results: dict[int, Compiled] = {}
    with room_to_work():
        library = Library(cache)
        for positions in groups.values():
            group = [programs[at] for at in positions]
            results.update(zip(positions, _compile_guarded(group, library, keep, foresee), strict=True))
    return [results[position] for position in range(len(programs))]


@contextmanager
def room_to_work(*, is_long: bool = True) -> Iterator[None]:
    """mypy's trees are deep, and all stay alive to the end: collecting among them is wasted time."""
    limit, was_collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    # Old garbage waits for a full collection. A caller that runs none in its idle time gets one now and then.
    if is_long:
        _COLLECTIONS_AT_BUILDS.append(gc.get_stats()[-1]["collections"])
        if _COLLECTIONS_AT_BUILDS.count(_COLLECTIONS_AT_BUILDS[-1]) == _COLLECTIONS_AT_BUILDS.maxlen:
            gc.collect()
    gc.disable()
    try:
        yield
    finally:
        forget_trees()
        sys.setrecursionlimit(limit)
        if was_collecting and is_long:
            # Counts all as old, or the next allocation would set off a collection of the whole build.
            gc.freeze()
            gc.unfreeze()
        if was_collecting:
            gc.enable()


def _compile_guarded(
    programs: list[Program], library: Library, keep: Callable[[Build], object], foresee: _Foresee
) -> list[Compiled]:
    """A fault in a pass that cannot name its line is put down to the entry of the program that sets it off."""
    try:
        return _compile_group(programs, library, keep, foresee)
    except (GridbuildError, OSError):
        raise
    except Exception as error:
        if len(programs) > 1:
            return [result for program in programs for result in _compile_guarded([program], library, keep, foresee)]
        entry = programs[0].entry.absolute()
        return [Compiled(sources={entry}, diagnostics=[internal_fault(Source("", entry, entry.name), None, error)])]


def _compile_group(
    programs: list[Program],
    library: Library,
    keep: Callable[[Build], object],
    foresee: _Foresee,
    absent_names: frozenset[tuple[str, str]] = frozenset(),
) -> list[Compiled]:
    first = programs[0]
    modules = Modules(
        (first.root or first.entry.parent).absolute(),
        {path.absolute(): text for path, text in first.overrides},
        mains=frozenset(program.entry.absolute() for program in programs if not program.exports),
        absent_names=absent_names,
    )
    entries = [modules.add_entry(program.entry.absolute(), private=not program.root) for program in programs]
    for source in modules.sources.values():
        source.diagnostics += check_syntax(source)
    wanted = {edge.target for edges in modules.edges.values() for edge in edges if is_library(edge.target)}
    check = partial(
        check_types,
        modules.sources.values(),
        library.paths(wanted),
        library.cache,
        with_interfaces=any(each.debug for each in programs),
    )
    typed_program = check()
    # Only typeshed knows that `from itertools import izip` fails, and what then runs in its place has not been read.
    if absent := {each for each in modules.guarded_names - absent_names if typed_program.lacks(*each)}:
        return _compile_group(programs, library, keep, foresee, absent_names | absent)
    sources = modules.sources.values()
    if note_clashing_stars(sources, typed_program.trees) | note_faulty_hints(sources, typed_program.complaints):
        typed_program = check()
    results = []
    # The modules whose trees hold what was inferred for an earlier program.
    changed: set[str] = set()
    for program, entry in zip(programs, entries, strict=True):
        read = [modules.sources[name] for name in modules.closure(entry) if name in modules.sources]
        code = [source for source in read if source.syntax and not source.is_stub]
        if any(source.name in changed for source in code):
            typed_program, changed = check(), set()
        running = set(modules.closure(entry, running=True))
        roots = entry_points(modules.sources[entry]) if program.exports else []
        inferred = partial(_inferred, read, [source for source in code if source.name in running], roots)
        trees, reach, inference = inferred(typed_program, is_final=not program.debug)
        if inference.has_doubts:
            # A published build refuses just what a development build does.
            if not has_errors(plain := inference.diagnostics):
                with between_uses():
                    plain = inferred(check(), is_final=False)[2].diagnostics
            if has_errors(plain):
                typed_program, changed = check(), set()
                trees, reach, inference = inferred(typed_program, is_final=False)
            else:
                places = {(each.path, each.line) for each in inference.diagnostics}
                inference.diagnostics += [
                    each for each in plain if each.code == Code.TYPE and (each.path, each.line) not in places
                ]
        changed.update(
            source.name for source in code if not inference.solver.is_untouched and source.syntax and source.syntax.body
        )
        build = Build(
            program, entry, modules, library, typed_program, [each.name for each in read], trees, reach, inference
        )
        analyse(build)
        foresee(build.features.switches)
        if program.debug:
            build.surroundings = surroundings(read, typed_program, build.facts, inference.changes())
        result = assemble(build)
        build.surroundings = ""
        keep(build)
        result.diagnostics = at_the_games_imports(result.diagnostics, modules, read)
        results.append(result)
    return results


def _inferred(
    read: list[Source], running: list[Source], roots: list[str], typed: TypedProgram, *, is_final: bool
) -> tuple[dict[str, n.MypyFile], Reachability, Inference]:
    trees = {source.name: typed.trees[source.name] for source in running}
    reach = find_reachable(trees, roots)
    return trees, reach, infer(read, typed, reach, is_final=is_final)


def analyse(build: Build) -> None:
    """Finds the facts, and the features that the program needs whatever its modules ask for."""
    program, modules, trees, types = build.program, build.modules, build.trees, build.typed.types
    facts = build.facts = survey(trees, build.typed, build.reach, modules.cyclic(trees))
    # Only a function's caller can end its run quietly. A game's page does so for itself.
    may_exit = program.exports and any(names & _EXITS for names in build.reach.variables.values())
    facts.starts_by_call = may_exit or bool(facts.cyclic) or any(map(modules.imports_late, trees))
    build.features = Features(
        set_order=sees_set_order(trees, types),
        boxed_items=generics_see_floats(trees, types),
        big_ints=program.big_ints,
        assertions=program.assertions,
        stubs=_stubs(modules, build.entry, build.library),
        debug=program.debug,
    )


def _translated(build: Build, source: Source, features: Features, *, is_faulty: bool) -> Translation:
    sources = build.modules.sources
    is_main = source.name == build.entry and not build.program.exports
    make = partial(translate, source.name, build.modules, build.typed, features=features, is_main=is_main)
    if is_faulty or not features.debug:
        return make(build.facts)
    if (source.name, features) not in build.translations:
        key, given = (source.path, features), (build.surroundings, source.name, source.shown, source.text, is_main)
        earlier, recorded = _TRANSLATIONS.get(key) or (None, None)
        if not recorded or earlier != given or not all(recorded.holds_for(sources[name]) for name in recorded.reads):
            recorded = record(source.name, sources, build.facts, make)
        if build.surroundings and _is_lasting(recorded.translation):
            _TRANSLATIONS.keep(key, (given, recorded), len(source.text))
        build.translations[source.name, features] = recorded
    return build.translations[source.name, features].translation


def assemble(build: Build) -> Compiled:
    """Lowers the modules, and adds those of the library and the entry."""
    program, entry, typed_program, library = build.program, build.entry, build.typed, build.library
    read, trees, facts, features = build.read, build.trees, build.facts, build.features
    sources = [source for source in read if source.name in trees]
    result = Compiled(sources=set(build.files), preludes=program.preludes)

    def counting(source: Source, faults: list[Diagnostic]) -> list[Diagnostic]:
        return counted(source, faults, build.reach, is_exported=program.exports and source.name == entry)

    result.diagnostics = [fault for source in read for fault in counting(source, source.diagnostics)]
    # A line that is refused already needs no second opinion.
    refused = {(fault.path, fault.line) for source in read for fault in source.diagnostics if fault.severity == "error"}
    result.diagnostics += [fault for fault in build.inference.diagnostics if (fault.path, fault.line) not in refused]
    is_faulty = has_errors(result.diagnostics)

    def translated(source: Source, features: Features) -> Translation:
        return _translated(build, source, features, is_faulty=is_faulty or has_errors(source.diagnostics))

    while True:
        lowered = {source.name: translated(source, features) for source in sources}
        faults = [fault for source in sources for fault in counting(source, lowered[source.name].diagnostics)]
        result.diagnostics += _refusals(faults, result.diagnostics, is_whole=all(source.syntax for source in read))
        if has_errors(result.diagnostics):
            return result
        used = {name for module in lowered.values() for name in module.used_modules if is_library(name)}
        shared = library.lowered(used, features)
        required = features
        for asked in [each.required for each in lowered.values()] + [each.required for each in shared.values()]:
            required |= asked
        if required == features:
            break
        features = build.features = required
    if not all(module.files for module in shared.values()):
        result.diagnostics += library.diagnostics
        return result
    for source in sources:
        result.modules |= lowered[source.name].files
        result.references += lowered[source.name].references
        if outline := lowered[source.name].outline:
            result.outlines[outline.file] = outline
    for name in sorted(shared):
        files = shared[name].files
        result.modules |= {file: with_class_names(code) for file, code in files.items()} if program.debug else files
    result.switches = features.switches
    if features.big_ints:
        # One constant is reason enough.
        notes = [fault for fault in result.diagnostics if fault.severity == "note"]
        result.diagnostics = [fault for fault in result.diagnostics if fault not in notes] + notes[:1]
    for source in sources if program.notes_slow_loops else ():
        result.diagnostics += slow_loops(source, facts, typed_program.types)
    result.entry = _ENTRY_FILE
    # A development build shares the runtime that is made for games, and a patch may bring any text.
    watches_text = not features.stubs and not program.debug and not has_wide_text(sources, trees.values())
    result.modules[_ENTRY_FILE] = _entry_module(entry, typed_program.trees[entry], facts, program.exports, watches_text)
    if watches_text:
        result.modules[_TEXT_FILE] = _calling(["watchText"])
    if features.stubs:
        lends_lists = program.debug or any(each.lends_lists for each in lowered.values())
        result.modules[_BORDER_FILE] = _calling(["openBorder", "lendViews"] if lends_lists else ["openBorder"])
        result.modules[_ENTRY_FILE] = f'import "./{_BORDER_FILE}";\n{result.modules[_ENTRY_FILE]}'
    if program.debug:
        outlines = [each.outline for each in lowered.values() if each.outline]
        result.modules[LIBRARIES_FILE] = libraries_module(outlines, result.modules)
        result.modules[_ENTRY_FILE] += f'import "./{LIBRARIES_FILE}";\n'
    return result


def _calling(functions: list[str]) -> str:
    """A module that calls these functions of the runtime."""
    calls = "".join(f"{name}();\n" for name in functions)
    return f'import {{ {", ".join(functions)} }} from "{RUNTIME_SPECIFIER}";\n{calls}'


def _stubs(modules: Modules, entry: str, library: Library) -> frozenset[str]:
    """The program's own, and those of three.js and the DOM that it imports, directly or through the engine."""
    names = modules.closure(entry)
    own = [name for name in names if name in modules.sources and modules.sources[name].is_stub]
    reached = library.paths(name for name in names if is_library(name) and name != "gridbuild")
    return frozenset([*own, *(name for name in reached if name.startswith(("gridbuild.three", "gridbuild.dom")))])


def _is_lasting(translation: Translation) -> bool:
    # Whether an error counts depends on what the rest of the program calls.
    is_clean = bool(translation.files) and not has_errors(translation.diagnostics)
    return is_clean and not translation.reads_whole_program


def _refusals(faults: list[Diagnostic], earlier: list[Diagnostic], *, is_whole: bool) -> list[Diagnostic]:
    """Lowering's faults, less those that only follow from one already reported."""
    taken = {(fault.path, fault.line, fault.severity) for fault in earlier}
    faults = [
        fault
        for fault in faults
        if taken.isdisjoint((fault.path, fault.line, severity) for severity in ("error", fault.severity))
    ]
    if not has_errors(earlier) and is_whole:
        return faults
    return [fault for fault in faults if fault.code not in (Code.INTERNAL, Code.NO_VALUE)]


def _entry_module(entry: str, tree: n.MypyFile, facts: Facts, exports: bool, watches_text: bool) -> str:
    """Starts the entry's packages and then the entry, as an import of it would."""
    files = [json.dumps("./" + module_file(name)) for name in (*ancestors(entry), entry)]
    lines = [f"import {file};" for file in files]
    if facts.starts_by_call:
        lines = [f"import {{ {START} as start{at} }} from {file};" for at, file in enumerate(files)]
        calls = " ".join(f"start{at}();" for at in range(len(files)))
        lines.append(f"import {{ untilExit }} from {json.dumps(RUNTIME_SPECIFIER)};")
        lines.append(f"untilExit(() => {{ {calls} }});" if exports else calls)
    definitions = n.FuncDef | n.Decorator | n.OverloadedFuncDef
    names = dict.fromkeys(written_name(each.name) for each in tree.defs if isinstance(each, definitions))
    listed = [name for name in names if exports and (entry, name) in facts.own]
    if watches_text and not any((entry, name) in facts.rebound for name in listed):
        lines[:0] = [f'import "./{_TEXT_FILE}";', f"import {{ watched }} from {json.dumps(RUNTIME_SPECIFIER)};"]
        for name in listed:
            lines.append(f"import {{ {js_names.variable(name)} as {name}$own }} from {files[-1]};")
            lines.append(f"const {name}$watched = watched({name}$own);\nexport {{ {name}$watched as {name} }};")
    elif exports:
        renamed = ", ".join(f"{js_names.variable(name)} as {name}" for name in listed)
        lines.append(f"export {{ {renamed} }} from {files[-1]};")
    return "\n".join(lines) + "\n"
