"""Compiles programs, and bundles each with the runtime and three.js into one ES module.

Program(games/snake/main.py)    ->    Script(code, source map, diagnostics, the files that were read)
"""

import json
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from gridbuild.bundle.companions import has_companions
from gridbuild.bundle.esbuild_service import Service
from gridbuild.bundle.job import Job, Settings
from gridbuild.bundle.libraries import USUAL_SWITCHES
from gridbuild.bundle.packages import outdated_bindings, project_of, restore
from gridbuild.bundle.records import Mode, Script
from gridbuild.bundle.toolset_imports import fetched_toolsets, imported_packages
from gridbuild.compiler.program import Compiled, Program
from gridbuild.support.diagnostics import has_errors
from gridbuild.support.storage import user_cache

# One job reads three.js once for all its programs, but holds all their output in memory.
_PROGRAMS_PER_JOB = 12


def compile_and_bundle(
    programs: Sequence[Program],
    mode: Mode,
    *,
    first: Path | None = None,
    mapped: bool = True,
    meanwhile: Callable[[], object] = lambda: None,
) -> list[Script]:
    """The programs share one root. `meanwhile` is for Python to do while it waits for esbuild, once or more often."""
    if not programs:
        return []
    settings = Settings(mode, programs[0].root, first, mapped)
    with ExitStack() as stack:
        bundler = stack.enter_context(closing(_Bundler(settings, len(programs), meanwhile)))
        # Loading the compiler takes longer than all the rest of a build that does not need it.
        # esbuild and mypy's cache get ready meanwhile.
        service = stack.enter_context(closing(Service())) if settings.is_for_pages else None
        from gridbuild.compiler.typecheck.mypy_cache import mypy_cache

        mypy_cache(cache := user_cache() / "compiler")
        from gridbuild.compiler.pipeline import compile_programs

        bundler.expect(USUAL_SWITCHES, service)
        programs = [replace(program, debug=mode == "dev") for program in programs]
        return bundler.bundle(compile_programs(programs, cache, foresee=bundler.expect))


def bundle_worker(path: Path, root: Path) -> Script:
    """A file of JavaScript that runs by itself, with all that it imports."""
    worker = Compiled("worker.js", {"worker.js": f"import {json.dumps(str(path))};"}, sources={path})
    return bundle([worker], "publish", root, mapped=False)[0]


def bundle(
    compiled: Sequence[Compiled],
    mode: Mode,
    root: Path | None = None,
    *,
    first: Path | None = None,
    mapped: bool = True,
) -> list[Script]:
    with closing(_Bundler(Settings(mode, root, first, mapped), len(compiled))) as bundler:
        return bundler.bundle(compiled)


class _Bundler:
    def __init__(self, settings: Settings, count: int, meanwhile: Callable[[], object] = lambda: None) -> None:
        self._settings, self._size, self._meanwhile = settings, min(count, _PROGRAMS_PER_JOB), meanwhile
        # Jobs that have begun on a guess at what the programs will need.
        self._waiting: dict[Settings, Job] = {}

    def expect(self, switches: frozenset[str], service: Service | None = None) -> None:
        settings = replace(self._settings, switches=switches)
        if settings.is_for_pages and settings not in self._waiting:
            self._waiting[settings] = Job(settings, self._size, service or Service())

    def bundle(self, compiled: Sequence[Compiled]) -> list[Script]:
        scripts = list(map(_blank, compiled))
        groups: dict[Settings, list[tuple[Compiled, Script]]] = {}
        for one, script in zip(compiled, scripts, strict=True):
            if not has_errors(one.diagnostics):
                groups.setdefault(self._prepare(one, script), []).append((one, script))
        for settings, group in groups.items():
            for start in range(0, len(group), self._size):
                self._run(settings, group[start : start + self._size])
        return scripts

    def close(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].close()

    def _prepare(self, compiled: Compiled, script: Script) -> Settings:
        """Fetches what the program imports."""
        modules = compiled.modules.values()
        script.packages = imported_packages(modules)
        if project := project_of(compiled.sources):
            if restore(project):
                # They may have seen the project's folder without its packages.
                self.close()
            script.diagnostics += outdated_bindings(project)
        # Companions are found by the map, and most come with a prelude.
        mapped = self._settings.mapped or any(each.serves(modules) for each in compiled.preludes)
        toolsets = tuple(fetched_toolsets(script.packages).items())
        return replace(self._settings, mapped=mapped, switches=compiled.switches, toolsets=toolsets)

    def _run(self, settings: Settings, group: Sequence[tuple[Compiled, Script]]) -> None:
        job = self._waiting.pop(settings) if settings in self._waiting else Job(settings, len(group), Service())
        with closing(job):
            job.give([compiled for compiled, _ in group])
            self._meanwhile()
            is_clear = job.fill([script for _, script in group])
        for one in group:
            if not is_clear:
                self._run(settings, [one])
            elif not settings.mapped and has_companions(one[1].code):
                self._run(replace(settings, mapped=True), [one])


def _blank(compiled: Compiled) -> Script:
    return Script("", "", list(compiled.diagnostics), list(compiled.references), set(compiled.sources))
