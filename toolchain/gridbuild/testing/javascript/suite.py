"""Compiles the `both_runtimes` tests of one file, and points any diagnostic at the user's own line."""

import ast
from dataclasses import dataclass, replace
from importlib.util import decode_source
from pathlib import Path

from gridbuild.bundle.companions import self_contained
from gridbuild.bundle.scripts import compile_and_bundle
from gridbuild.compiler.program import Program
from gridbuild.project.discovery import find_root
from gridbuild.project.game import has_big_ints
from gridbuild.support.diagnostics import BuildError, Diagnostic, has_errors
from gridbuild.testing.javascript.rewrite import Rewritten, Test, find_test, rewrite

# A test's class, if it has one, and its function.
Name = tuple[str | None, str]


@dataclass(frozen=True)
class Bundle:
    code: str
    source_map: str
    diagnostics: list[Diagnostic]


class Suite:
    """The tests are compiled together. If that fails, each is compiled alone, so that one refusal fails one test."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.root = find_root(self.path.parent)
        self._text = decode_source(self.path.read_bytes()) + "\n"
        self._lines = self._text.split("\n")
        self._tree = ast.parse(self._text)
        self.asserts = [node for node in ast.walk(self._tree) if isinstance(node, ast.Assert)]
        self._bundles: dict[frozenset[Name], Bundle] = {}

    @property
    def line_count(self) -> int:
        return len(self._lines) - 1

    def find(self, name: Name) -> Test:
        class_name, function_name = name
        return find_test(self._tree, function_name, class_name)

    def bundle(self, name: Name, beside: set[Name]) -> Bundle:
        for names in (frozenset({name, *beside}), frozenset({name})):
            if names not in self._bundles:
                self._bundles[names] = self._compile(sorted(map(self.find, names), key=lambda test: test.entry))
            bundle = self._bundles[names]
            if not has_errors(bundle.diagnostics):
                return bundle
        raise BuildError(bundle.diagnostics)

    def _compile(self, tests: list[Test]) -> Bundle:
        module = rewrite(self._text, self._tree, tests)
        program = Program(
            self.path,
            self.root,
            exports=True,
            overrides=((self.path, module.text),),
            big_ints=has_big_ints(self.path, self.root),
        )
        (script,) = compile_and_bundle([program], "readable")
        code = self_contained(script.code, script.companions)
        return Bundle(code, script.source_map, [self._as_written(one, module) for one in script.diagnostics])

    def _as_written(self, diagnostic: Diagnostic, module: Rewritten) -> Diagnostic:
        """A diagnostic shows the user's own line, not the rewritten one."""
        if diagnostic.path.resolve() != self.path:
            return diagnostic
        line = module.origins.get(diagnostic.line, diagnostic.line)
        source = self._lines[line - 1]
        if source == diagnostic.source:
            return diagnostic
        marked = diagnostic.source[diagnostic.column - 1 :][: diagnostic.width]
        if not marked or marked not in source:
            marked = source.strip()
        return replace(diagnostic, line=line, source=source, column=source.index(marked) + 1, width=len(marked))
