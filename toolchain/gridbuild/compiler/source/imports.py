"""Which modules a program is made of, found from its import statements alone."""

import ast
import difflib
import graphlib
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from gridbuild.compiler.hints import module_hint
from gridbuild.compiler.primitives import STANDARD_MODULES
from gridbuild.compiler.source.files import Source, read_source
from gridbuild.support.diagnostics import Code

PACKAGE_FOLDER = Path(__file__).parent.parent.parent
STDLIB_PACKAGE = "gridbuild.compiler.stdlib"
# For each standard module that has a twin, the twin's full name.
TWINS = {
    path.stem: f"{STDLIB_PACKAGE}.{path.parent.name}.{path.stem}"
    for path in (PACKAGE_FOLDER / "compiler" / "stdlib").glob("*/[a-z]*.py")
}
# The package of files that have no importable name of their own.
PRIVATE_PACKAGE = "_entry"
_GAME_LIBRARIES = ("gridbuild.engine", "gridbuild.three", "gridbuild.dom")
# What `pytest` becomes in a test that is compiled.
_PYTEST_TWIN = f"{STDLIB_PACKAGE}._pytest"


def is_library(name: str) -> bool:
    return name == "gridbuild" or name.startswith("gridbuild.")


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


def is_type_checking(test: ast.expr) -> bool:
    return getattr(test, "id", None) == "TYPE_CHECKING" or getattr(test, "attr", None) == "TYPE_CHECKING"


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
    _private_folder: Path | None = None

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
        if top == "gridbuild":
            base = PACKAGE_FOLDER.joinpath(*rest)
        elif top == PRIVATE_PACKAGE and self._private_folder:
            base = self._private_folder.joinpath(*rest)
        # The library's root is site-packages once installed, and nothing else in there is ours to read.
        elif self.library or top in sys.stdlib_module_names or top in STANDARD_MODULES or not top:
            return None
        else:
            base = self.root.joinpath(top, *rest)
        if name == PRIVATE_PACKAGE:
            return base / "no folder" / "__init__.py"
        files = (base / "__init__.pyi", base / "__init__.py", Path(f"{base}.pyi"), Path(f"{base}.py"))
        found = next((file for file in files if file.is_file() or file in self.overrides), None)
        return found or (base / "__init__.py" if base.is_dir() else None)

    def add(self, name: str, path: Path | None = None) -> None:
        pending = [(name, path)]
        while pending:
            name, path = pending.pop()
            if name in self.sources or (is_library(name) and not self.library):
                continue
            path = path or self.locate(name)
            assert path
            is_folder = path.name == "__init__.py" and not path.exists()
            base = PACKAGE_FOLDER.parent if is_library(name) else self.root
            shown = path.relative_to(base).as_posix() if path.is_relative_to(base) else path.name
            source = self.sources[name] = read_source(name, path, shown, "" if is_folder else self.overrides.get(path))
            self.edges[name] = list(self._edges(source))
            pending.extend((other, None) for other in [*ancestors(name), *(edge.target for edge in self.edges[name])])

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

    def refuse_cycles(self) -> None:
        graph = {name: {edge.target: edge for edge in edges if edge.runs} for name, edges in self.edges.items()}
        while True:
            try:
                return graphlib.TopologicalSorter(graph).prepare()
            except graphlib.CycleError as error:
                circle = error.args[1][::-1]
            source = self.sources[circle[-2]]
            message = f"these modules import each other: {' -> '.join(circle)}"
            hint = (
                "move what both need into a third module, or put an import that only annotations "
                "need under `if TYPE_CHECKING:`"
            )
            source.diagnostics.append(source.at(graph[source.name].pop(circle[-1]).node, Code.IMPORT, message, hint))

    def _edges(self, source: Source) -> Iterator[Edge]:
        for node, runs in _imports(source.syntax.body if source.syntax else [], not source.is_stub):
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            else:
                base = absolute_name(source.package, node.level, node.module)
                if not base:
                    source.diagnostics.append(
                        source.at(node, Code.IMPORT, "this relative import leads out of the project", "use fewer dots")
                    )
                    continue
                inner = (f"{base}.{alias.name}" for alias in node.names)
                names = list(dict.fromkeys(name if self.locate(name) else base for name in inner))
            for name in names:
                if target := self._target(source, node, name, runs):
                    yield Edge(target, node, runs)

    def _target(self, source: Source, node: ast.stmt, name: str, runs: bool) -> str | None:
        if name in STANDARD_MODULES:
            return TWINS[name] if STANDARD_MODULES[name].has_twin and TWINS[name] != source.name else None
        permitted = not is_library(name) or is_library(source.name) or name.startswith((*_GAME_LIBRARIES, _PYTEST_TWIN))
        if permitted and self.locate(name):
            return name
        if runs or name.partition(".")[0] not in sys.stdlib_module_names:
            message = f"the module `{name}` is not available in game code"
            source.diagnostics.append(source.at(node, Code.IMPORT, message, self._hint(source, name)))
        return None

    def _hint(self, source: Source, name: str) -> str:
        if hint := module_hint(name):
            return hint
        if is_library(name) and self.locate(name):
            return "this is part of the toolchain; a game imports gridbuild.engine, gridbuild.three and gridbuild.dom"
        if source.package and self.locate(f"{source.package}.{name}"):
            return f"a module of the same folder is imported with a dot: `from .{name} import ...`"
        package = name.rpartition(".")[0]
        folder = self.locate(package) if package else self.root / "__init__.py"
        stem = name.rpartition(".")[2]
        if folder and folder.with_name(f"{stem}.js").is_file():
            return f"declare the types of {stem}.js in a file {stem}.pyi beside it"
        prefix = f"{package}." if package else ""
        nearby = [prefix + path.stem for path in folder.parent.glob("*")] if folder else []
        if close := difflib.get_close_matches(name, [*STANDARD_MODULES, *_GAME_LIBRARIES, *sorted(nearby)], 1, 0.8):
            return f"did you mean `{close[0]}`?"
        return "a game can import the project's own modules, gridbuild.engine, gridbuild.three and " + ", ".join(
            sorted(set(STANDARD_MODULES) - {"__future__", "builtins"})
        )


def _imports(body: list[ast.stmt], runs: bool) -> Iterator[tuple[ast.Import | ast.ImportFrom, bool]]:
    for node in body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield node, runs
        elif isinstance(node, ast.If) and is_type_checking(node.test):
            yield from _imports(node.body, False)
