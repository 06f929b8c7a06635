"""The state of lowering one module: its scopes, imports and temporaries."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.facts import Facts
from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.scope import Scope
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.program import RUNTIME_SPECIFIER, Reference
from gridbuild.compiler.source.files import Source, internal_fault
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.support.diagnostics import Diagnostic


@dataclass
class Refusal(Exception):
    """The code cannot be reproduced exactly. It ends the lowering of one statement."""

    node: n.Context | None
    message: str
    hint: str


@dataclass
class Context:
    source: Source
    tree: n.MypyFile
    typed_program: TypedProgram
    facts: Facts
    # What the whole program required, and what this module has asked for.
    features: Features
    # The modules that have run when this one starts.
    started: frozenset[str]
    name_at_run_time: str
    # Handed in from above, so that the modules which call each other through here import one way.
    expressions: Mapping[type, Callable[["Context", Any], Value]]
    lower_statements: Callable[["Context", Sequence[n.Statement]], list[Stmt]]
    required: Features = field(default_factory=Features)
    scope: Scope = field(default_factory=lambda: Scope("module"))
    imports: dict[str, dict[str, str]] = field(default_factory=dict)
    # The JavaScript behind each stub that has been used.
    specifiers: dict[str, str] = field(default_factory=dict)
    used_modules: set[str] = field(default_factory=set)
    hoisted: list[Stmt] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    # Variables whose inferred type came from a narrowing that may be out of date.
    widened: dict[n.Var, StaticType] = field(default_factory=dict)
    # Variables typed `Any` whose one value comes from arithmetic with a float.
    floats_if_numbers: set[n.SymbolNode] = field(default_factory=set)
    # Variables that a test for equality may have narrowed.
    compared: set[n.SymbolNode] = field(default_factory=set)
    # Names that are imported under `if TYPE_CHECKING:` alone.
    type_only: set[str] = field(default_factory=set)
    # Which top-level statements may enter the program's functions, and the one being lowered.
    running: list[bool] = field(default_factory=list)
    position: int = 0
    line: int = 1
    # Whether the result depends on the function bodies of other modules.
    reads_whole_program: bool = False
    in_finally: bool = False
    is_in_expression: bool = False
    # The expression whose value the current statement throws away.
    discarded: n.Expression | None = None
    # Arguments that their callee only calls, so that a bound method among them needs no identity.
    only_called: set[n.Expression] = field(default_factory=set)
    _count: int = 0
    _builtins: dict[str, StaticType] = field(default_factory=dict)
    _types: dict[int, tuple[t.Type | None, StaticType]] = field(default_factory=dict)
    _constants: dict[str, Expr] = field(default_factory=dict)

    @property
    def module(self) -> str:
        return self.tree.fullname

    @property
    def current_class(self) -> n.TypeInfo | None:
        return next((scope.info for scope in self.scope.chain() if scope.info), None)

    @property
    def current_method(self) -> Scope | None:
        return next((scope for scope in self.scope.chain() if scope.function and scope.info), None)

    def value(self, node: n.Expression) -> Value:
        lower = self.expressions.get(type(node))
        if not lower:
            raise Refusal(node, "this kind of expression is not available in game code", "write it in a simpler way")
        if self.is_in_expression:
            return lower(self, node)
        # A refused condition or iterable must not hide the faults of the block under it.
        self.is_in_expression = True
        try:
            return lower(self, node)
        except Refusal as refusal:
            self._refuse(refusal, node)
            return Value(js.NULL, self.type_of(node))
        finally:
            self.is_in_expression = False

    def code(self, node: n.Expression) -> Expr:
        return self.value(node).code

    def block(self, block: n.Block | None) -> list[Stmt]:
        if block and block.is_unreachable and block.body:
            raise Refusal(
                block.body[0],
                "mypy holds this block's condition to be constant, and has not checked the block",
                "rename the variable in the condition: MYPY, PY2, PY3 and TYPE_CHECKING are special to mypy",
            )
        # What a block learns of a range holds in that block alone.
        before = dict(self.scope.present_ranges)
        lowered = self.lower_statements(self, block.body if block else [])
        self.scope.present_ranges = before
        return lowered

    @contextmanager
    def reporting(self, statement: n.Context) -> Iterator[None]:
        """A refusal ends one statement and no more, so that all of a module's are reported together."""
        self.line = statement.line
        try:
            yield
        except Refusal as refusal:
            self._refuse(refusal, statement)
        except Exception as error:
            self.diagnostics.append(internal_fault(self.source, statement.line, error))

    def _refuse(self, refusal: Refusal, around: n.Context) -> None:
        node = refusal.node if refusal.node and refusal.node.line > 0 else around
        self.diagnostics.append(self.source.at(node, refusal.message, refusal.hint))

    def type_of(self, node: n.Expression) -> StaticType:
        """mypy's type of an expression. In code that it has not checked, a variable still has its declared one."""
        found = self.typed_program.types.get(node)
        if found is None and isinstance(node, n.NameExpr) and isinstance(node.node, n.Var):
            found = node.node.type
        # By identity, since mypy holds a type equal to one that differs in ways that matter here.
        if id(found) not in self._types:
            self._types[id(found)] = (found, StaticType.of(found))
        return self._types[id(found)][1]

    def typed(self, code: Expr, node: n.Expression) -> Value:
        return Value(code, self.type_of(node), node)

    def builtin(self, name: str) -> StaticType:
        if name not in self._builtins:
            info = self.typed_program.trees["builtins"].names[name].node
            assert isinstance(info, n.TypeInfo)
            self._builtins[name] = StaticType((t.Instance(info, [t.UninhabitedType() for _ in info.type_vars]),))
        return self._builtins[name]

    def is_text(self, value: Value) -> bool:
        """Whether the value is sure to be a JavaScript string."""
        if isinstance(value.code, ast.Constant):
            return isinstance(value.code.value, str)
        return value.type.is_a("builtins.str") and not self.features.str_enums

    def require(self, required: Features) -> None:
        self.required |= required

    def fresh(self, stem: str = "") -> str:
        """A name that no Python name can clash with."""
        self._count += 1
        return f"{stem}${self._count}"

    def temporary(self) -> Expr:
        self.scope.frame.variables.append(self.fresh())
        return js.name(self.scope.frame.variables[-1])

    def hold(self, code: Expr, setup: list[Expr]) -> Expr:
        """Code that can be repeated within this expression. `setup` gains what must run first."""
        if js.is_steady(code):
            return code
        return self.copy(code, setup)

    def held(self, value: Value, setup: list[Expr]) -> Value:
        return value.with_code(self.hold(value.code, setup))

    def copy(self, code: Expr, setup: list[Expr]) -> Expr:
        """Like `hold`, but the result outlasts later assignments."""
        if isinstance(code, ast.Constant):
            return code
        temporary = self.temporary()
        setup.append(js.Store(temporary, code))
        return temporary

    def imported(self, specifier: str, name: str) -> Expr:
        names = self.imports.setdefault(specifier, {})
        if name not in names:
            names[name] = f"${name}" if specifier == RUNTIME_SPECIFIER else self.fresh(name)
        return js.name(names[name])

    def runtime(self, name: str) -> Expr:
        return self.imported(RUNTIME_SPECIFIER, name)

    def run(self, function: str, *args: Expr) -> Expr:
        return js.call(self.runtime(function), *args)

    def helper(self, function: js.Function) -> Expr:
        """A module-level name for a function that reads no local variable."""
        name = self.fresh()
        self.hoisted += js.at_line([js.Declare(name, function)], self.line)
        return js.name(name)

    def constant(self, code: Expr) -> Expr:
        """A module-level name for data that is the same each time."""
        key = js.key(code)
        if key not in self._constants:
            name = self.fresh()
            self.hoisted.append(js.Declare(name, code, is_pure=True))
            self._constants[key] = js.name(name)
        return self._constants[key]

    @contextmanager
    def inside(self, scope: Scope) -> Iterator[Scope]:
        outer = scope.parent = self.scope
        self.scope = scope
        try:
            yield scope
        finally:
            self.scope = outer

    @contextmanager
    def maybe(self) -> Iterator[None]:
        """Around code that may not run, or not to its end: what it binds is not sure to be bound afterwards."""
        before = set(self.scope.assigned)
        try:
            yield
        finally:
            self.scope.assigned = before


def module_file(module: str) -> str:
    return f"{module}.js"
