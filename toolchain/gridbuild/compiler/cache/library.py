"""The engine and our twins of the standard modules: dialect code that is lowered once and kept for every game."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from gridbuild.compiler.analysis.features import ANY_KEYWORD, Features
from gridbuild.compiler.analysis.survey import survey
from gridbuild.compiler.source.imports import Modules
from gridbuild.compiler.source.syntax_rules import check_syntax
from gridbuild.compiler.translate import translate
from gridbuild.compiler.typecheck.mypy_internals import between_uses
from gridbuild.compiler.typecheck.run import check_types
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Diagnostic, has_errors
from gridbuild.support.package import PACKAGE
from gridbuild.support.storage import read_cached, toolchain_version, write_cached


@dataclass
class LibraryModule:
    files: dict[str, str]
    used_modules: list[str]
    keywords: list[str]
    names: bool
    str_enums: bool

    @property
    def required(self) -> Features:
        return Features(frozenset(self.keywords), self.names, self.str_enums)


class Library:
    def __init__(self, cache: Path) -> None:
        self.cache = cache
        self.diagnostics: list[Diagnostic] = []
        self._loaded: dict[str, Any] = {}

    @property
    def _folder(self) -> Path:
        return self.cache / "library" / toolchain_version()

    def paths(self, names: Iterable[str]) -> dict[str, Path]:
        """The files of these modules and of all that they import."""
        found: dict[str, str] = {}
        modules = _read([])
        for name in sorted(set(names)):
            entry = self._load(f"{name}.imports")
            if entry is None:
                modules.add(name)
                entry = {each: str(modules.sources[each].path) for each in modules.closure(name)}
                self._store(f"{name}.imports", entry)
            found.update(entry)
        return {name: Path(path) for name, path in found.items()}

    def lowered(self, names: Iterable[str], features: Features) -> dict[str, LibraryModule]:
        """These modules and those that they use. Two variants of each need are enough to keep."""
        keywords = frozenset([ANY_KEYWORD] if features.keywords else [])
        features = Features(
            keywords, features.names, features.str_enums, boxed_items=features.boxed_items, big_ints=features.big_ints
        )
        variant = f"{bool(features.keywords):d}{features.names:d}{features.str_enums:d}{features.boxed_items:d}"
        variant += f"{features.big_ints:d}"
        found: dict[str, LibraryModule] = {}
        fresh: dict[str, LibraryModule] = {}
        pending = set(names)
        while pending:
            stored = {name: self._load(f"{name}.{variant}") for name in pending if name not in fresh}
            if missing := [name for name, entry in stored.items() if entry is None]:
                with between_uses():
                    fresh |= self._lower(missing, features, variant)
            found |= {name: fresh.get(name) or LibraryModule(**stored[name]) for name in pending}
            pending = {used for module in found.values() for used in module.used_modules} - set(found)
        return found

    def _lower(self, names: list[str], features: Features, variant: str) -> dict[str, LibraryModule]:
        modules = _read(names)
        sources = [source for source in modules.sources.values() if not source.is_stub]
        for source in sources:
            source.diagnostics += check_syntax(source)
        typed_program = check_types(
            sources, {name: source.path for name, source in modules.sources.items()}, self.cache
        )
        found = {}
        for source in sources:
            facts = survey({source.name: typed_program.trees[source.name]}, typed_program)
            done = translate(source.name, modules, typed_program, facts, features)
            complaints = [each.diagnostic(source) for each in typed_program.complaints.get(source.name, ())]
            required, faults = done.required, [*source.diagnostics, *complaints, *done.diagnostics]
            module = LibraryModule(
                done.files, sorted(done.used_modules), sorted(required.keywords), required.names, required.str_enums
            )
            found[source.name] = module
            if has_errors(faults):
                self.diagnostics += faults
            else:
                self._store(f"{source.name}.{variant}", asdict(module))
        return found

    def _load(self, key: str) -> Any:
        if self._loaded.get(key) is None:
            self._loaded[key] = json.loads(read_cached(self._folder / key) or "null")
        return self._loaded[key]

    def _store(self, key: str, data: object) -> None:
        write_cached(self._folder / key, json.dumps(data).encode())


def _read(names: Iterable[str]) -> Modules:
    modules = Modules(PACKAGE.parent, library=True)
    for name in names:
        modules.add(name)
    return modules
