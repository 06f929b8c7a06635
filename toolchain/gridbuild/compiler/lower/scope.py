"""The scopes that are open while a module is lowered: its own, and those of functions, classes and comprehensions."""

from collections.abc import Iterator
from dataclasses import field

from mypy import nodes as n

from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.flow import FlowState
from gridbuild.compiler.lower.value import Range
from gridbuild.compiler.typecheck.static_type import UNKNOWN, StaticType
from gridbuild.support.dataclass import dataclass


@dataclass(eq=False, kw_only=True)
class Scope:
    parent: "Scope | None" = None
    # Python name -> JavaScript name.
    names: dict[str, str] = field(default_factory=dict)
    flow: FlowState = field(default_factory=FlowState)
    # For each open loop, the label that its `break` leaves by, if it has an `else`.
    loops: list[str] = field(default_factory=list)
    # The exceptions being handled, for a bare `raise`.
    handling: list[str] = field(default_factory=list)
    in_finally: bool = False

    def chain(self) -> "Iterator[Scope]":
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    @property
    def frame(self) -> "Frame":
        if isinstance(self, Frame):
            return self
        assert self.parent
        return self.parent.frame

    @property
    def functions(self) -> "list[FunctionScope]":
        """The functions around the code being lowered, innermost first."""
        return [scope for scope in self.chain() if isinstance(scope, FunctionScope)]


@dataclass(eq=False, kw_only=True)
class ClassScope(Scope):
    """A class's body. It runs in the frame around it, and its `names` are the attributes that it has bound so far."""

    info: n.TypeInfo
    # All that the body binds anywhere. Until then Python looks these up in the module, and in no function between.
    own_names: frozenset[str] = frozenset()
    # The attributes that the current statement defines.
    pending: list[str] = field(default_factory=list)
    enum_members: set[str] = field(default_factory=set)


@dataclass(eq=False, kw_only=True)
class Frame(Scope):
    """A scope that is a JavaScript function or module, and so has variables."""

    # The JavaScript variables to declare.
    variables: list[str] = field(default_factory=list)
    deleted: set[str] = field(default_factory=set)
    # Names that a nested function can change.
    shared: set[str] = field(default_factory=set)
    # Names that can change in the middle of an expression, by `nonlocal` or `:=`.
    volatile: set[str] = field(default_factory=set)
    # Names that a `with` block binds. mypy takes the block to run to its end, unless `__exit__` is declared `-> bool`.
    bound_in_with: set[str] = field(default_factory=set)
    bound_once: set[str] = field(default_factory=set)
    # The ranges of those, which hold in nested functions too.
    fixed_ranges: dict[str, Range] = field(default_factory=dict)


class ModuleScope(Frame):
    pass


@dataclass(eq=False, kw_only=True)
class FunctionScope(Frame):
    function: n.FuncItem
    declared_global: set[str] = field(default_factory=set)
    returns: StaticType = UNKNOWN
    yields: StaticType = UNKNOWN
    # For a parameter that a loop indexes: the variable that keeps what `narrow_text` found.
    checked_texts: dict[str, Expr] = field(default_factory=dict)
    # The class that this is a method of.
    info: n.TypeInfo | None = None
    # Whether this `__init__` is JavaScript's constructor, and whether that must call a base's.
    is_constructor: bool = False
    has_base: bool = False
    # Whether this is a method of a JavaScript class that extends another, where `super` works.
    is_member: bool = False


@dataclass(eq=False, kw_only=True)
class ComprehensionScope(Frame):
    # A generator expression runs later.
    is_lazy: bool = False
    # A list, set or dict comprehension. To Python, a generator expression is a function of its own.
    is_bracketed: bool = False
    # The outer variables that it reads, and whether they can be passed to it as arguments.
    free: dict[str, None] = field(default_factory=dict)
    can_lift: bool = False
    # Whether it has an `await` or an `async for`.
    suspends: bool = False
