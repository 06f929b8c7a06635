"""Which modules a program is made of, found from its import statements alone."""

import ast
import difflib
import itertools
import os
import re
import sys
from collections.abc import Collection, Iterator
from dataclasses import field
from functools import partial
from pathlib import Path

from mypy.graph_utils import strongly_connected_components

from gridbuild.compiler.hints import module_hint
from gridbuild.compiler.primitives import STANDARD_MODULES
from gridbuild.compiler.source.branches import ImportStatement, Outcome, Place, Scan, is_only_for_types
from gridbuild.compiler.source.files import Source, read_source
from gridbuild.compiler.source.installed import installed_in, is_native
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Code
from gridbuild.support.package import PACKAGE

STDLIB_PACKAGE = "gridbuild.compiler.stdlib"
# For each standard module that has a twin, the twin's full name.
TWINS = {
    path.stem: f"{STDLIB_PACKAGE}.{path.parent.name}.{path.stem}"
    for path in (PACKAGE / "compiler" / "stdlib").glob("*/[a-z]*.py")
}
# The package of files that have no importable name of their own.
PRIVATE_PACKAGE = "_entry"
_GAME_LIBRARIES = ("gridbuild.engine", "gridbuild.kit", "gridbuild.physics", "gridbuild.three", "gridbuild.dom")
# What `pytest` becomes in a test that is compiled.
_PYTEST_TWIN = f"{STDLIB_PACKAGE}._pytest"


def is_library(name: str) -> bool:
    return name == "gridbuild" or name.startswith("gridbuild.")


def is_from_npm(name: str) -> bool:
    """Whether it is a module of `gridbuild add`'s making, or a name in one."""
    return name.startswith("npm.")


def is_generated_binding(name: str) -> bool:
    """Whether it is a name of three.js, of the DOM or of an npm package."""
    return name.startswith(("gridbuild.three.", "gridbuild.dom.")) or is_from_npm(name)


def ancestors(name: str) -> list[str]:
    """`a.b.c` gives `a` and `a.b`."""
    parts = name.split(".")
    return [".".join(parts[:count]) for count in range(1, len(parts))]


def absolute_name(package: str, relative: int, name: str | None) -> str:
    """The module that `from ..name import` means inside `package`, or "" if the dots lead past the top."""
    if not relative:
        return name or ""
    parts = package.split(".") if package else []
    if relative > len(parts):
        return ""
    return ".".join([*parts[: len(parts) - relative + 1], *([name] if name else [])])


@dataclass(frozen=True)
class Edge:
    target: str
    node: ast.stmt
    # False under TYPE_CHECKING and in stubs.
    runs: bool


@dataclass
class Modules:
    """The modules read so far under one root. The library's are named in `edges` but read only if `library` is set."""

    root: Path
    overrides: dict[Path, str] = field(default_factory=dict)
    library: bool = False
    sources: dict[str, Source] = field(default_factory=dict)
    edges: dict[str, list[Edge]] = field(default_factory=dict)
    # The files that are run as "__main__".
    mains: frozenset[Path] = frozenset()
    # What guarded statements import first from a standard module, and those of the names that it is known to lack.
    guarded_names: set[tuple[str, str]] = field(default_factory=set)
    absent_names: frozenset[tuple[str, str]] = frozenset()
    _private_folder: Path | None = None
    _installed: dict[str, Path | None] = field(default_factory=dict)

    def add_entry(self, path: Path, *, private: bool) -> str:
        parts = path.with_suffix("").relative_to(self.root).parts if path.is_relative_to(self.root) else ()
        name = ".".join(parts).removesuffix(".__init__")
        if not private and parts and not any("." in part for part in parts) and self.locate(name) == path:
            self.add(name)
            return name
        self._private_folder = path.parent
        name = f"{PRIVATE_PACKAGE}.{path.stem.replace('.', '_')}"
        self.add(name, path)
        return name

    def locate(self, name: str) -> Path | None:
        """A module's file. For a folder with no `__init__.py`, the path that one would have."""
        top, *rest = name.split(".")
        suffixes = [".pyi", ".py"]
        if top == "gridbuild":
            base = os.path.join(PACKAGE, *rest)
        elif top == PRIVATE_PACKAGE and self._private_folder:
            base = os.path.join(self._private_folder, *rest)
        # The library's root is site-packages once installed, and nothing else in there is ours to read.
        elif self.library or top in sys.stdlib_module_names or top in STANDARD_MODULES or not top:
            return None
        elif folder := self._third_party_folder(top):
            # A package's stubs describe its Python, and no JavaScript.
            base, suffixes = os.path.join(folder, top, *rest), [".py"]
        else:
            base = os.path.join(self.root, top, *rest)
        if name == PRIVATE_PACKAGE:
            return Path(base, "no folder", "__init__.py")
        # Every name in a `from` import is looked for, and pathlib would take four times as long.
        for file in (stem + suffix for stem in (f"{base}/__init__", base) for suffix in suffixes):
            if os.path.isfile(file) or (self.overrides and Path(file) in self.overrides):
                return Path(file)
        return Path(base, "__init__.py") if os.path.isdir(base) else None

    def add(self, name: str, path: Path | None = None) -> None:
        pending = [(name, path)]
        while pending:
            name, path = pending.pop()
            if name in self.sources or (is_library(name) and not self.library):
                continue
            path = path or self.locate(name)
            assert path
            # gridbuild's own __init__ is for CPython, and would lead on through the whole toolchain.
            is_folder = path.name == "__init__.py" and (name == "gridbuild" or not path.exists())
            installed = self._third_party_folder(name.partition(".")[0])
            base = PACKAGE.parent if is_library(name) else installed or self.root
            shown = path.relative_to(base).as_posix() if path.is_relative_to(base) else path.name
            source = self.sources[name] = read_source(name, path, shown, "" if is_folder else self.overrides.get(path))
            source.is_third_party, source.is_main = installed is not None, path in self.mains
            self.edges[name] = list(self._edges(source))
            pending.extend((other, None) for other in [*ancestors(name), *(edge.target for edge in self.edges[name])])

    def read_again(self, name: str) -> tuple[Source, list[Edge]]:
        """The module as it is on disk now. Nothing here changes."""
        old = self.sources[name]
        source = read_source(name, old.path, old.shown)
        source.is_third_party, source.is_main = old.is_third_party, old.is_main
        return source, list(self._edges(source))

    def closure(self, name: str, *, running: bool = False) -> list[str]:
        """`name` and all that it imports, in a fixed order."""
        found: dict[str, None] = {}
        pending = [name]
        while pending:
            name = pending.pop()
            if name not in found:
                found[name] = None
                pending.extend(ancestors(name))
                pending.extend(edge.target for edge in self.edges.get(name, ()) if edge.runs or not running)
        return sorted(found)

    def cyclic(self, names: Collection[str]) -> frozenset[str]:
        """Those of these modules that can be imported again while they are still starting."""
        graph = {
            name: [edge.target for edge in self.edges[name] if edge.runs and edge.target in names] for name in names
        }
        for name, targets in graph.items():
            targets += {each for target in targets for each in ancestors(target)} - {name, *ancestors(name)}
        groups = strongly_connected_components(set(graph), graph)
        return frozenset(name for group in groups if len(group) > 1 for name in group)

    def imports_late(self, name: str) -> bool:
        """Whether it imports a module of the program's once it has begun to run, which an ES import cannot."""
        syntax = self.sources[name].syntax
        head = set(itertools.takewhile(_does_nothing, syntax.body if syntax else []))
        return any(
            edge.runs and edge.node not in head and not self.sources[edge.target].is_stub
            for edge in self.edges[name]
            if not is_library(edge.target)
        )

    def _edges(self, source: Source) -> Iterator[Edge]:
        scan = Scan(source, partial(self._outcome, source))
        for node, place in scan.imports(source.syntax.body if source.syntax else [], Place(not source.is_stub)):
            names = self._imported(source, node)
            if not names:
                source.diagnostics.append(
                    source.at(node, Code.IMPORT, "this relative import leads out of the project", "use fewer dots")
                )
            lacking = [name for name in names if not self._is_available(source, name)]
            if lacking and place.is_guarded:
                self._let_fail(source, node, lacking[0])
                continue
            if place.is_guarded and (first := _first_standard_name(node)):
                self.guarded_names.add(first)
                if first in self.absent_names:
                    message = f"cannot import name '{first[1]}' from '{first[0]}'"
                    source.failing_imports[node.lineno] = "ImportError", message
                    continue
            for name in names:
                if name in lacking:
                    self._refuse(source, node, name, place)
                elif name not in STANDARD_MODULES:
                    yield Edge(name, node, place.runs)
                elif STANDARD_MODULES[name].has_twin and TWINS[name] != source.name:
                    yield Edge(TWINS[name], node, place.runs)

    def _imported(self, source: Source, node: ImportStatement) -> list[str]:
        if isinstance(node, ast.Import):
            return [alias.name for alias in node.names]
        base = absolute_name(source.package, node.level, node.module)
        inner = (f"{base}.{alias.name}" for alias in node.names if base)
        return list(dict.fromkeys(name if self.locate(name) else base for name in inner))

    def _is_available(self, source: Source, name: str) -> bool:
        permitted = not is_library(name) or is_library(source.name) or name.startswith((*_GAME_LIBRARIES, _PYTEST_TWIN))
        return name in STANDARD_MODULES or (permitted and self.locate(name) is not None)

    def _outcome(self, source: Source, node: ImportStatement) -> Outcome:
        names = self._imported(source, node)
        if _first_standard_name(node) in self.absent_names or not all(self._is_available(source, at) for at in names):
            return "fails"
        return "works" if all(name in STANDARD_MODULES or is_library(name) for name in names) else "runs"

    def _let_fail(self, source: Source, node: ImportStatement, name: str) -> None:
        source.failing_imports[node.lineno] = "ModuleNotFoundError", f"No module named '{name.partition('.')[0]}'"
        if _exists_in_cpython(name):
            message = f"a browser has no module `{name}`, so there this import raises ImportError"
            hint = "make sure that the game plays the same without it"
            source.diagnostics.append(source.at(node, Code.IMPORT, message, hint, "warning"))

    def _refuse(self, source: Source, node: ImportStatement, name: str, place: Place) -> None:
        if not place.runs and (source.is_third_party or _exists_in_cpython(name)) and not is_library(name):
            return
        message = f"the module `{name}` is not available in game code"
        source.diagnostics.append(source.at(node, Code.IMPORT, message, self._hint(source, name)))
        names = [alias for alias in node.names if alias.name == name or isinstance(node, ast.ImportFrom)]
        bound = frozenset(alias.asname or alias.name.partition(".")[0] for alias in names)
        if _exists_in_cpython(name) and "*" not in bound:
            source.inert_imports[node.lineno] = source.inert_imports.get(node.lineno, frozenset()) | bound

    def _third_party_folder(self, top: str) -> Path | None:
        """Where pip has put a package that can be compiled, unless the project has a module of that name."""
        if top not in self._installed:
            files = [self.root / (top + suffix) for suffix in ("", ".py", ".pyi")]
            is_own = top in ("gridbuild", PRIVATE_PACKAGE) or any(f.exists() or f in self.overrides for f in files)
            folder = None if is_own or module_hint(top) else installed_in(top)
            self._installed[top] = folder if folder and not is_native(folder, top) else None
        return self._installed[top]

    def _hint(self, source: Source, name: str) -> str:
        if hint := module_hint(name):
            return hint
        if name == "npm" or is_from_npm(name):
            made = sorted(f"npm.{path.stem}" for path in (self.root / "npm").glob("*.pyi") if path.stem != "__init__")
            close = difflib.get_close_matches(name, made, 1, 0.8)
            return (
                f"did you mean `{close[0]}`?" if close else "run `gridbuild add PACKAGE`, which prints what to import"
            )
        if (folder := installed_in(top := name.partition(".")[0])) and is_native(folder, top):
            return "a part of this package is machine code; only one that is all Python can run in a browser"
        if is_library(name) and self.locate(name):
            return "this is part of the toolchain; a game imports " + ", ".join(_GAME_LIBRARIES)
        if source.package and self.locate(f"{source.package}.{name}"):
            return f"a module of the same folder is imported with a dot: `from .{name} import ...`"
        package = name.rpartition(".")[0]
        folder = self.locate(package) if package else self.root / "__init__.py"
        stem = name.rpartition(".")[2]
        if folder and folder.with_name(f"{stem}.js").is_file():
            return f"declare the types of {stem}.js in a file {stem}.pyi beside it"
        prefix = f"{package}." if package else ""
        files = sorted(folder.parent.glob("*")) if folder else []
        for path in files:
            if path.name.startswith(f"{stem}.") and re.fullmatch(r"(?i)py(\.txt|\.py)?", path.name.partition(".")[2]):
                return f"rename {path.name} to {stem}.py: Python finds a module only by its exact name"
        nearby = [prefix + path.stem for path in files if path.stem != stem and path.suffix in ("", ".py", ".pyi")]
        if close := difflib.get_close_matches(name, [*STANDARD_MODULES, *_GAME_LIBRARIES, *sorted(nearby)], 1, 0.8):
            return f"did you mean `{close[0]}`?"
        return "a game can import the project's own modules, gridbuild.engine, gridbuild.three and " + ", ".join(
            sorted(set(STANDARD_MODULES) - {"__future__", "builtins"})
        )


def _first_standard_name(node: ImportStatement) -> tuple[str, str] | None:
    """If a later name fails, those before it are bound, so the statement is more than a `raise`."""
    if isinstance(node, ast.ImportFrom) and not node.level and node.module and node.module in STANDARD_MODULES:
        return (node.module, node.names[0].name) if node.names[0].name != "*" else None
    return None


def _exists_in_cpython(name: str) -> bool:
    top = name.partition(".")[0]
    return top in sys.stdlib_module_names or (not is_library(top) and installed_in(top) is not None)


def _does_nothing(node: ast.stmt) -> bool:
    """Imports aside."""
    if isinstance(node, ast.If):
        return is_only_for_types(node)
    if isinstance(node, ast.Assign):
        return isinstance(node.value, ast.Constant) or [ast.unparse(each) for each in node.targets] == ["__all__"]
    return isinstance(node, ImportStatement) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
