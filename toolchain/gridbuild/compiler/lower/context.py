"""What every lowering function is handed as `cx`: the module's frozen input, its output, and the place reached.

Its methods lower a child node, report a refusal, and make temporaries and calls of the runtime.
"""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import field
from typing import Any, TypeVar

from mypy import nodes as n

from gridbuild.compiler.analysis.facts import Facts
from gridbuild.compiler.analysis.features import Features
from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr, Stmt
from gridbuild.compiler.lower.flow import FlowState
from gridbuild.compiler.lower.output import Output
from gridbuild.compiler.lower.scope import ClassScope, FunctionScope, ModuleScope, Scope
from gridbuild.compiler.lower.type_overlay import TypeOverlay
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.program import RUNTIME_SPECIFIER
from gridbuild.compiler.source.files import Source, internal_fault
from gridbuild.compiler.source.imports import Edge
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Code

_S = TypeVar("_S", bound=Scope)


@dataclass
class Refusal(Exception):
    """The code cannot be reproduced exactly. It ends the lowering of one statement."""

    node: n.Context | None
    message: str
    hint: str
    code: Code = Code.UNSUPPORTED


@dataclass(frozen=True)
class Input:
    source: Source
    tree: n.MypyFile
    program: TypedProgram
    facts: Facts
    features: Features
    edges: Sequence[Edge]
    # The modules that have run when this one starts.
    started: frozenset[str]
    name_at_run_time: str
    # Variables that a test for equality may have narrowed.
    compared: frozenset[n.SymbolNode]
    # Names that are imported under `if TYPE_CHECKING:` alone.
    type_only: frozenset[str]
    # For each top-level statement, whether it may enter the program's functions.
    running: tuple[bool, ...]
    # Handed in from above, so that the modules which call each other through here import one way.
    expressions: Mapping[type, Callable[["Context", Any], Value]]
    lower_statements: Callable[["Context", Sequence[n.Statement]], list[Stmt]]


@dataclass
class Context:
    input: Input
    types: TypeOverlay
    output: Output = field(default_factory=Output)
    scope: Scope = field(default_factory=ModuleScope)
    # The index of the top-level statement being lowered, and the line of the innermost one.
    position: int = 0
    line: int = 1
    # The expression whose value the current statement throws away.
    discarded: n.Expression | None = None
    # Arguments that their callee only calls, so that a bound method among them needs no identity.
    only_called: set[n.Expression] = field(default_factory=set)
    # Reads of wide variables that take a bigint as it is.
    read_wide: set[n.Expression] = field(default_factory=set)
    # Whether the code being lowered is a second copy of a function, for a loop to hold.
    is_in_a_copy: bool = False
    _is_in_expression: bool = False

    @property
    def module(self) -> str:
        return self.input.tree.fullname

    @property
    def facts(self) -> Facts:
        return self.input.facts

    @property
    def features(self) -> Features:
        return self.input.features

    @property
    def trees(self) -> Mapping[str, n.MypyFile]:
        """Every module that mypy loaded, those of typeshed and the library too."""
        return self.input.program.trees

    @property
    def current_class(self) -> n.TypeInfo | None:
        scopes = (scope for scope in self.scope.chain() if isinstance(scope, ClassScope | FunctionScope))
        return next((scope.info for scope in scopes if scope.info), None)

    @property
    def current_method(self) -> FunctionScope | None:
        return next((scope for scope in self.scope.functions if scope.info), None)

    def value(self, node: n.Expression) -> Value:
        lower = self.input.expressions.get(type(node))
        if not lower:
            raise Refusal(node, "this kind of expression is not available in game code", "write it in a simpler way")
        if self._is_in_expression:
            return lower(self, node)
        # A refused condition or iterable must not hide the faults of the block under it.
        self._is_in_expression = True
        try:
            return lower(self, node)
        except Refusal as refusal:
            self.report(refusal, node)
            return Value(js.NULL, self.type_of(node))
        finally:
            self._is_in_expression = False

    def code(self, node: n.Expression) -> Expr:
        return self.value(node).code

    def statements(self, statements: Sequence[n.Statement]) -> list[Stmt]:
        return self.input.lower_statements(self, statements)

    def block(self, block: n.Block | None) -> list[Stmt]:
        if block and block.is_unreachable and block.body:
            raise Refusal(
                block.body[0],
                "mypy holds this block's condition to be constant, and has not checked the block",
                "rename the variable in the condition: MYPY, PY2, PY3 and TYPE_CHECKING are special to mypy",
            )
        return self.statements(block.body if block else [])

    @contextmanager
    def reporting(self, statement: n.Context) -> Iterator[None]:
        """A refusal ends one statement and no more, so that all of a module's are reported together."""
        try:
            yield
        except Refusal as refusal:
            self.report(refusal, statement)
        except Exception as error:
            self.output.diagnostics.append(internal_fault(self.input.source, statement.line, error))

    def report(self, refusal: Refusal, around: n.Context) -> None:
        node = refusal.node if refusal.node and refusal.node.line > 0 else around
        self.output.diagnostics.append(self.input.source.at(node, refusal.code, refusal.message, refusal.hint))

    def warn(self, node: n.Context, code: Code, message: str, hint: str) -> None:
        self.output.diagnostics.append(self.input.source.at(node, code, message, hint, "warning"))

    def type_of(self, node: n.Expression) -> StaticType:
        return self.types.of(node)

    def typed(self, code: Expr, node: n.Expression) -> Value:
        return Value(code, self.type_of(node), node)

    def builtin(self, name: str) -> StaticType:
        return self.types.builtin(name)

    def is_text(self, value: Value) -> bool:
        """Whether the value is sure to be a JavaScript string."""
        if isinstance(value.code, ast.Constant):
            return isinstance(value.code.value, str)
        return value.type.is_a("builtins.str") and not self.features.str_enums

    def require(self, features: Features) -> None:
        self.output.required |= features

    def fresh(self, stem: str = "") -> str:
        return self.output.fresh(stem)

    def temporary(self) -> Expr:
        self.scope.frame.variables.append(self.fresh())
        return js.Temporary(self.scope.frame.variables[-1], ast.Load())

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

    def runtime(self, name: str) -> Expr:
        return self.output.imported(RUNTIME_SPECIFIER, name)

    def run(self, function: str, *args: Expr) -> Expr:
        return js.RuntimeCall(function, self.runtime(function), js.trimmed(args))

    def helper(self, function: js.Function) -> Expr:
        """A module-level name for a function that reads no local variable."""
        name = self.fresh()
        self.output.hoisted += js.at_line([js.Declare(name, function)], self.line)
        return js.name(name)

    def constant(self, code: Expr) -> Expr:
        return self.output.constant(code)

    @contextmanager
    def inside(self, scope: _S) -> Iterator[_S]:
        outer = scope.parent = self.scope
        self.scope = scope
        try:
            yield scope
        finally:
            self.scope = outer

    @contextmanager
    def branch(self, start: FlowState, exits: list[FlowState]) -> Iterator[None]:
        """Around one of several paths. It begins in the state `start`, and adds the one that it ends in to `exits`."""
        self.scope.flow = start.fork()
        yield
        exits.append(self.scope.flow)

    @contextmanager
    def maybe(self) -> Iterator[None]:
        """Around code that may be skipped."""
        exits = [self.scope.flow]
        with self.branch(self.scope.flow, exits):
            yield
        self.scope.flow = FlowState.join(*exits)


def module_file(module: str) -> str:
    return f"{module}.js"
