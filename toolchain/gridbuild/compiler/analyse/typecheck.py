"""Runs mypy in this process and keeps its typed trees."""

import gc
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from mypy import build
from mypy import nodes as n
from mypy import types as t
from mypy.errors import CompileError
from mypy.modulefinder import BuildSource
from mypy.modules_state import modules_state
from mypy.options import Options

from gridbuild.compiler.analyse.plugin import DialectPlugin
from gridbuild.compiler.analyse.sources import Source
from gridbuild.compiler.check.advice import mypy_hint
from gridbuild.diagnostics import GridbuildError

# Stands in for a module that is set aside, so that its importers are still checked.
_ANYTHING = "from typing import Any\ndef __getattr__(name: str) -> Any: ...\n"
_PRIVATE_NAME = re.compile(r"\b_entry\.")


@dataclass
class Analysis:
    # Every module loaded. Only those given as text have statements.
    trees: dict[str, n.MypyFile]
    types: dict[n.Expression, t.Type]
    declared: dict[n.Context, list[t.Type]]


def analyse(sources: Iterable[Source], libraries: Mapping[str, Path], cache: Path) -> Analysis:
    """Type `sources`, adding mypy's errors to their diagnostics. `libraries` may come from mypy's cache."""
    sources = list(sources)
    given = {source.name for source in sources}
    # mypy changes these for the whole process.
    thresholds = gc.get_threshold()
    try:
        is_repeat = False
        while True:
            options = _options(cache)
            plugin = DialectPlugin(options)
            try:
                result = build.build(
                    _build_sources(sources, libraries),
                    options,
                    extra_plugins=[plugin],
                    stdout=io.StringIO(),
                    stderr=io.StringIO(),
                )
            except CompileError as stop:
                # A few errors stop mypy for all files. Set those files aside and go again.
                blamed = [source for source in _report(stop.messages, sources, dry=True) if source.syntax]
                culprits = [source for source in blamed if source.name == stop.module_with_blocker] or blamed
                if not culprits:
                    raise GridbuildError("mypy could not run:\n" + "\n".join(stop.messages)) from None
                _report(stop.messages, culprits)
                for source in culprits:
                    source.syntax = None
            else:
                # A module from the cache has no statements. Lowering must see the same, cold or warm.
                if not is_repeat and any(result.files[name].defs for name in set(libraries) - given):
                    is_repeat = True
                    continue
                _report(result.errors, [source for source in sources if source.syntax])
                return Analysis(result.files, result.types, plugin.declared)
    finally:
        gc.set_threshold(*thresholds)


@contextmanager
def between_uses() -> Iterator[None]:
    """Around a run of mypy while an earlier Analysis is still in use, whose symbols load lazily through these globals."""
    fixer, modules = modules_state.node_fixer, modules_state.modules
    names = ("str_type", "function_type", "int_type", "bool_type", "object_type")
    instances = {name: getattr(t.instance_cache, name) for name in names}
    try:
        yield
    finally:
        modules_state.node_fixer, modules_state.modules = fixer, modules
        for name, instance in instances.items():
            setattr(t.instance_cache, name, instance)


def _options(cache: Path) -> Options:
    options = Options()
    options.cache_dir = str(cache / "mypy")
    # Plain files are replaced whole, so builds that run at once can share them without a lock.
    options.sqlite_cache = False
    # Fixed, so that every Python on every system builds the same bytes.
    options.python_version = (3, 14)
    options.platform = "linux"
    options.python_executable = None
    options.export_types = options.preserve_asts = options.check_unreachable = True
    options.disallow_untyped_defs = options.disallow_incomplete_defs = options.check_untyped_defs = True
    options.ignore_missing_imports = True
    options.follow_imports = "silent"
    options.output = "json"
    options.show_absolute_path = options.raise_exceptions = True
    options.many_errors_threshold = -1
    options.disable_error_code = ["func-returns-value", "unused-coroutine", "exit-return"]
    options.process_error_codes(error_callback=print)
    return options


def _build_sources(sources: list[Source], libraries: Mapping[str, Path]) -> list[BuildSource]:
    given = {source.name for source in sources}
    cached = sorted(set(libraries) - given)
    return [
        *(BuildSource(str(s.path), s.name, s.text_for_mypy() if s.syntax else _ANYTHING) for s in sources),
        *(BuildSource(str(libraries[name]), name) for name in cached),
        # mypy loads a cached module only if something imports it, and nothing names our twins of the standard ones.
        BuildSource(None, "_libraries", "".join(f"import {name}\n" for name in cached)),
    ]


def _report(messages: list[str], sources: list[Source], *, dry: bool = False) -> list[Source]:
    """Add mypy's errors to the sources that they are about, and return those."""
    by_path: dict[str, list[Source]] = {}
    for source in sources:
        by_path.setdefault(str(source.path), []).append(source)
    # A line that is refused already needs no second opinion.
    refused = {(source.name, fault.line) for source in sources for fault in source.diagnostics}
    blamed: list[Source] = []
    for message in messages:
        error = json.loads(message) if message.startswith("{") else None
        if not error or error["severity"] != "error":
            continue
        for source in by_path.get(str(Path(error["file"]).absolute()), []):
            blamed.append(source)
            if not dry and (source.name, error["line"]) not in refused:
                end = error["end_column"] if error["end_line"] == error["line"] else None
                text = _PRIVATE_NAME.sub("", error["message"])
                source.diagnostics.append(
                    source.between(error["line"], error["column"], end, text, _hint(error, source))
                )
    return blamed


def _hint(error: dict[str, object], source: Source) -> str:
    code, line, notes = error["code"], error["line"], error["hint"]
    hint = mypy_hint(code if isinstance(code, str) else None)
    if isinstance(line, int) and re.search(r"#\s*type:\s*ignore", "".join(source.lines[line - 1 : line])):
        hint += " (`type: ignore` does not apply, since the compiled code relies on the types)"
    kept = [note for note in str(notes or "").splitlines() if "https://" not in note][:6]
    return "\n      ".join([hint, *kept])
