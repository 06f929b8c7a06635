"""Runs mypy in this process and keeps its typed trees."""

import gc
import io
import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from mypy import build
from mypy import nodes as n
from mypy import types as t
from mypy.errors import CompileError
from mypy.modulefinder import BuildSource
from mypy.options import Options

from gridbuild.compiler.source.files import Source, internal_fault
from gridbuild.compiler.typecheck.complaints import Complaint, read_complaints
from gridbuild.compiler.typecheck.mypy_cache import mypy_cache
from gridbuild.compiler.typecheck.plugin.hooks import DialectPlugin
from gridbuild.compiler.typecheck.plugin.rewrites import RewritingPlugin
from gridbuild.compiler.typecheck.recheck import Rechecker
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import GridbuildError

# Stands in for a module that is set aside, so that its importers are still checked.
_ANYTHING = "from typing import Any\ndef __getattr__(name: str) -> Any: ...\n"
_IMPORTER = "_libraries"


@dataclass
class TypedProgram:
    # Every module loaded. Only those given as text have statements.
    trees: dict[str, n.MypyFile]
    types: dict[n.Expression, t.Type]
    declared: dict[n.Context, list[t.Type]]
    # For each module, a hash of the types that it shows to others.
    interfaces: dict[str, bytes]
    # mypy's errors by module, for inference to judge.
    complaints: dict[str, list[Complaint]]
    checker: Rechecker

    def lacks(self, module: str, name: str) -> bool:
        tree = self.trees.get(module)
        return tree is not None and (name not in tree.names or tree.names[name].module_hidden)


def check_types(
    sources: Iterable[Source], libraries: Mapping[str, Path], cache: Path, *, with_interfaces: bool = True
) -> TypedProgram:
    """Type `sources` as they are written. `libraries` may come from mypy's cache."""
    sources = list(sources)
    cached = set(libraries) - {source.name for source in sources}
    run = partial(_run, sources, libraries, cache, uncached=[] if with_interfaces else sources)
    result, plugin = run()
    given = {_IMPORTER, *(source.name for source in sources)}
    if fresh := [name for name, tree in result.files.items() if tree.defs and name not in given]:
        mypy_cache(cache).keep(fresh)
    # A module from the cache has no statements, and lowering must see the same whether that is cold or warm.
    if any(result.files[name].defs for name in cached):
        result, plugin = run()
    # mypy works the hash out as it writes its cache. Without one, only the same text is the same interface.
    interfaces = {each.name: result.graph[each.name].interface_hash or each.text.encode() for each in sources}
    complaints = _about(result.errors, sources)
    return TypedProgram(result.files, result.types, plugin.declared, interfaces, complaints, Rechecker(result, plugin))


def _run(
    sources: list[Source], libraries: Mapping[str, Path], cache: Path, uncached: list[Source]
) -> tuple[build.BuildResult, DialectPlugin]:
    # mypy changes these for the whole process.
    thresholds, is_collecting = gc.get_threshold(), gc.isenabled()
    while True:
        options = _options(cache)
        for package in {source.name.partition(".")[0] for source in uncached}:
            options.per_module_options.setdefault(f"{package}.*", {})["cache_dir"] = os.devnull
        plugin, output = DialectPlugin(options), io.StringIO()
        try:
            inputs = _build_sources(sources, libraries)
            # Given a folder of its own, mypy does not search the current one, where a file may shadow `typing`.
            result = build.build(
                inputs,
                options,
                options.cache_dir,
                extra_plugins=[plugin, RewritingPlugin(options, sources)],
                stdout=output,
                stderr=output,
            )
            result.manager.metastore.close()
            result.errors = [message for message in result.errors if not plugin.probable.excuses(message)]
            return result, plugin
        except CompileError as stop:
            mypy_cache(cache).abandon()
            # A few errors stop mypy for all files. Set those files aside and go again.
            complaints = _about(stop.messages, sources)
            blamed = [source for source in sources if source.name in complaints]
            culprits = [source for source in blamed if source.name == stop.module_with_blocker] or blamed[-1:]
            if not culprits:
                raise GridbuildError("mypy could not run:\n" + "\n".join(stop.messages)) from None
            culprits[0].diagnostics += [each.diagnostic(culprits[0]) for each in complaints[culprits[0].name]]
            culprits[0].syntax = None
        except Exception as crash:
            mypy_cache(cache).abandon()
            path, line = plugin.last_seen
            readable = [source for source in sources if source.syntax]
            culprit = next((source for source in readable if source.path == Path(os.path.abspath(path))), None)
            if not readable:
                raise GridbuildError(f"mypy could not run: {crash!r}") from crash
            culprit, line = (culprit, line) if culprit else (readable[0], 1)
            culprit.diagnostics.append(internal_fault(culprit, line, crash))
            culprit.syntax = None
        finally:
            gc.set_threshold(*thresholds)
            if not is_collecting:
                gc.disable()


def _options(cache: Path) -> Options:
    options = Options()
    mypy_cache(cache).configure(options)
    # Fixed, so that every system builds the same bytes.
    options.platform = "linux"
    options.python_executable = None
    options.export_types = options.preserve_asts = options.check_unreachable = True
    options.check_untyped_defs = True
    options.ignore_missing_imports = True
    options.follow_imports = "silent"
    # Nobody could mend a generated stub, and mypy skips its costliest checks where errors are ignored.
    for generated in ("gridbuild.three.*", "gridbuild.dom.*", "npm.*"):
        options.per_module_options[generated] = {"ignore_errors": True}
    options.output = "json"
    options.show_absolute_path = options.raise_exceptions = True
    options.many_errors_threshold = -1
    # These are advice on code that runs as it is typed.
    options.disable_error_code = [
        "func-returns-value",
        "unused-coroutine",
        "exit-return",
        "str-bytes-safe",
        "str-unpack",
        "type-abstract",
    ]
    options.process_error_codes(error_callback=print)
    return options


def _build_sources(sources: list[Source], libraries: Mapping[str, Path]) -> list[BuildSource]:
    given = {source.name for source in sources}
    cached = sorted(set(libraries) - given)
    return [
        *(BuildSource(str(s.path), s.name, s.text_for_mypy() if s.syntax else _ANYTHING) for s in sources),
        *(BuildSource(str(libraries[name]), name) for name in cached),
        # mypy loads a cached module only if something imports it, and nothing names our twins of the standard ones.
        BuildSource(None, _IMPORTER, "".join(f"import {name}\n" for name in cached)),
    ]


def _about(messages: list[str], sources: Iterable[Source]) -> dict[str, list[Complaint]]:
    """mypy's errors, by the module that they are about."""
    by_path: dict[Path, list[Complaint]] = defaultdict(list)
    for complaint in read_complaints(messages):
        by_path[complaint.path].append(complaint)
    return {source.name: by_path[source.path] for source in sources if source.syntax and by_path[source.path]}
