"""All that lowering one module produces beside its statements: imports, hoisted helpers, requests and faults."""

from dataclasses import field

from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.patching.outline import Outline
from gridbuild.compiler.program import RUNTIME_SPECIFIER, Reference
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Diagnostic

# These hand JavaScript values whose types show only at run time.
_CONVERTING = frozenset(
    (
        *("foreignReceiver", "foreignFunction", "foreignClass", "callableAtBorder", "withDictMethods"),
        *("attributeAtBorder", "setAttributeAtBorder", "setitemAtBorder", "jsSetItem"),
    )
)


@dataclass
class Output:
    # Specifier -> {exported name: local name}.
    imports: dict[str, dict[str, str]] = field(default_factory=dict)
    # For each name of a stub that has been used, JavaScript's module and its name there.
    foreign_exports: dict[tuple[str, str], tuple[str, str]] = field(default_factory=dict)
    used_modules: set[str] = field(default_factory=set)
    # Declarations that go above the module's statements.
    hoisted: list[Stmt] = field(default_factory=list)
    # Small modules of our making, by file name.
    helper_modules: dict[str, js.Module] = field(default_factory=dict)
    required: Features = field(default_factory=Features)
    references: list[Reference] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    # Whether the result depends on the function bodies of other modules.
    reads_whole_program: bool = False
    # Of a development build.
    outline: Outline | None = None
    # Whether `packCells()` is among the hoisted statements.
    packs_cells: bool = False
    # Whether it may hand JavaScript a list that holds boxes.
    lends_lists: bool = False
    _count: int = 0
    _constants: dict[str, Expr] = field(default_factory=dict)

    def fresh(self, stem: str = "") -> str:
        """A name that no Python name can clash with."""
        self._count += 1
        return f"{stem}${self._count}"

    def imported(self, specifier: str, name: str) -> Expr:
        names = self.imports.setdefault(specifier, {})
        self.lends_lists |= specifier == RUNTIME_SPECIFIER and name in _CONVERTING
        if name not in names:
            names[name] = f"${name}" if specifier == RUNTIME_SPECIFIER else self.fresh(name)
        return js.name(names[name])

    def constant(self, code: Expr) -> Expr:
        """A module-level name for data that is the same each time."""
        key = js.key(code)
        if key not in self._constants:
            name = self.fresh()
            self.hoisted.append(js.Declare(name, code, is_pure=True))
            self._constants[key] = js.name(name)
        return self._constants[key]
