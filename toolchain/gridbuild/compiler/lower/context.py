"""The state of lowering one module: its scopes, imports and temporaries."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analyse.sources import Source, internal_fault
from gridbuild.compiler.analyse.typecheck import Analysis
from gridbuild.compiler.lower import core
from gridbuild.compiler.lower.core import Expr, Stmt
from gridbuild.compiler.lower.facts import Facts, Needs
from gridbuild.compiler.lower.kinds import UNKNOWN, Kind
from gridbuild.compiler.records import RUNTIME_SPECIFIER, Reference
from gridbuild.diagnostics import Diagnostic

Span = tuple[float, float]


@dataclass
class Refusal(Exception):
    """The code cannot be reproduced exactly. It ends the lowering of one statement."""

    node: n.Context | None
    message: str
    hint: str


@dataclass(frozen=True)
class Value:
    code: Expr
    # What the value is sure to be.
    kind: Kind = UNKNOWN
    node: n.Expression | None = None
    # What mypy narrowed it to, where a call may have changed it since.
    narrowed: Kind | None = None
    # For a JavaScript number, as against a bool or an IntEnum member: its least and greatest value.
    span: Span | None = None

    @property
    def shown(self) -> Kind:
        """The type that decides whether a whole number prints as a float."""
        return self.narrowed if self.narrowed and self.narrowed.without_none.atoms else self.kind

    def with_code(self, code: Expr) -> "Value":
        return replace(self, code=code)


@dataclass
class Scope:
    role: Literal["module", "class", "function", "comprehension"]
    parent: "Scope | None" = None
    # Python name -> JavaScript name.
    names: dict[str, str] = field(default_factory=dict)
    declared_global: set[str] = field(default_factory=set)
    # The JavaScript variables to declare.
    variables: list[str] = field(default_factory=list)
    # Names that are sure to be bound at the point being lowered.
    assigned: set[str] = field(default_factory=set)
    deleted: set[str] = field(default_factory=set)
    # Names that can change in the middle of an expression, by `nonlocal` or `:=`.
    volatile: set[str] = field(default_factory=set)
    # Names that a nested function can change.
    shared: set[str] = field(default_factory=set)
    # Names that a `with` block binds. mypy takes the block to run to its end, unless `__exit__` is declared `-> bool`.
    bound_in_with: set[str] = field(default_factory=set)
    bound_once: set[str] = field(default_factory=set)
    # The ranges of variables that are bound once, and of others as they are at the point being lowered.
    spans: dict[str, Span] = field(default_factory=dict)
    present_spans: dict[str, Span] = field(default_factory=dict)
    # For a parameter that a loop indexes: the variable that keeps what `narrow_text` found.
    checked_texts: dict[str, Expr] = field(default_factory=dict)
    # For each open loop, the label that its `break` leaves by, if it has an `else`.
    loops: list[str] = field(default_factory=list)
    # The exceptions being handled, for a bare `raise`.
    handling: list[str] = field(default_factory=list)
    function: n.FuncItem | None = None
    info: n.TypeInfo | None = None
    returns: Kind = UNKNOWN
    yields: Kind = UNKNOWN
    # Whether this `__init__` is JavaScript's constructor, and whether that must call a base's.
    is_constructor: bool = False
    has_base: bool = False
    # Whether this is a method of a JavaScript class that extends another, where `super` works.
    is_member: bool = False
    # Of a class: the attributes that the current statement defines, and an enum's members so far.
    pending: list[str] = field(default_factory=list)
    enum_values: set[str] = field(default_factory=set)
    # Of a comprehension: the outer variables it reads, and whether they can be passed to it as arguments.
    free: dict[str, None] = field(default_factory=dict)
    can_lift: bool = False
    # Of a comprehension: whether it is a generator, which runs later.
    is_lazy: bool = False

    def chain(self) -> "Iterator[Scope]":
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    @property
    def frame(self) -> "Scope":
        """The scope that is a JavaScript function or module: a class body runs in the one around it."""
        return next(scope for scope in self.chain() if scope.role != "class")


@dataclass
class Context:
    source: Source
    tree: n.MypyFile
    analysis: Analysis
    facts: Facts
    # What the whole program needs, and what this module has asked for.
    granted: Needs
    # The modules that have run when this one starts.
    started: frozenset[str]
    name_at_run_time: str
    # Handed in from above, so that the modules which call each other through here import one way.
    expressions: Mapping[type, Callable[["Context", Any], Value]]
    lower_statements: Callable[["Context", Sequence[n.Statement]], list[Stmt]]
    needs: Needs = field(default_factory=Needs)
    scope: Scope = field(default_factory=lambda: Scope("module"))
    imports: dict[str, dict[str, str]] = field(default_factory=dict)
    # The JavaScript behind each stub that has been used.
    specifiers: dict[str, str] = field(default_factory=dict)
    used_modules: set[str] = field(default_factory=set)
    hoisted: list[Stmt] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    # Variables whose inferred type came from a narrowing that may be out of date.
    widened: dict[n.Var, Kind] = field(default_factory=dict)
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
    _builtins: dict[str, Kind] = field(default_factory=dict)
    _kinds: dict[int, tuple[t.Type | None, Kind]] = field(default_factory=dict)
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
            return Value(core.NULL, self.kind(node))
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
        before = dict(self.scope.present_spans)
        lowered = self.lower_statements(self, block.body if block else [])
        self.scope.present_spans = before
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

    def kind(self, node: n.Expression) -> Kind:
        """mypy's type of an expression. In code that it has not checked, a variable still has its declared one."""
        found = self.analysis.types.get(node)
        if found is None and isinstance(node, n.NameExpr) and isinstance(node.node, n.Var):
            found = node.node.type
        # By identity, since mypy holds a type equal to one that differs in ways that matter here.
        if id(found) not in self._kinds:
            self._kinds[id(found)] = (found, Kind.of(found))
        return self._kinds[id(found)][1]

    def typed(self, code: Expr, node: n.Expression) -> Value:
        return Value(code, self.kind(node), node)

    def builtin(self, name: str) -> Kind:
        if name not in self._builtins:
            info = self.analysis.trees["builtins"].names[name].node
            assert isinstance(info, n.TypeInfo)
            self._builtins[name] = Kind((t.Instance(info, [t.UninhabitedType() for _ in info.type_vars]),))
        return self._builtins[name]

    def is_text(self, value: Value) -> bool:
        """Whether the value is sure to be a JavaScript string."""
        if isinstance(value.code, ast.Constant):
            return isinstance(value.code.value, str)
        return value.kind.is_a("builtins.str") and not self.granted.str_enums

    def need(self, needs: Needs) -> None:
        self.needs |= needs

    def fresh(self, stem: str = "") -> str:
        """A name that no Python name can clash with."""
        self._count += 1
        return f"{stem}${self._count}"

    def temporary(self) -> Expr:
        self.scope.frame.variables.append(self.fresh())
        return core.name(self.scope.frame.variables[-1])

    def hold(self, code: Expr, setup: list[Expr]) -> Expr:
        """Code that can be repeated within this expression. `setup` gains what must run first."""
        if core.is_steady(code):
            return code
        return self.copy(code, setup)

    def held(self, value: Value, setup: list[Expr]) -> Value:
        return value.with_code(self.hold(value.code, setup))

    def copy(self, code: Expr, setup: list[Expr]) -> Expr:
        """Like `hold`, but the result outlasts later assignments."""
        if isinstance(code, ast.Constant):
            return code
        temporary = self.temporary()
        setup.append(core.Store(temporary, code))
        return temporary

    def imported(self, specifier: str, name: str) -> Expr:
        names = self.imports.setdefault(specifier, {})
        if name not in names:
            names[name] = f"${name}" if specifier == RUNTIME_SPECIFIER else self.fresh(name)
        return core.name(names[name])

    def runtime(self, name: str) -> Expr:
        return self.imported(RUNTIME_SPECIFIER, name)

    def run(self, function: str, *args: Expr) -> Expr:
        return core.call(self.runtime(function), *args)

    def helper(self, function: core.Function) -> Expr:
        """A module-level name for a function that reads no local variable."""
        name = self.fresh()
        self.hoisted += core.at_line([core.Declare(name, function)], self.line)
        return core.name(name)

    def constant(self, code: Expr) -> Expr:
        """A module-level name for data that is the same each time."""
        key = core.key(code)
        if key not in self._constants:
            name = self.fresh()
            self.hoisted.append(core.Declare(name, code, is_pure=True))
            self._constants[key] = core.name(name)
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
