"""Scopes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from mypy import nodes as n

from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.value import Range
from gridbuild.compiler.typecheck.static_type import UNKNOWN, StaticType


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
    ranges: dict[str, Range] = field(default_factory=dict)
    present_ranges: dict[str, Range] = field(default_factory=dict)
    # For a parameter that a loop indexes: the variable that keeps what `narrow_text` found.
    checked_texts: dict[str, Expr] = field(default_factory=dict)
    # For each open loop, the label that its `break` leaves by, if it has an `else`.
    loops: list[str] = field(default_factory=list)
    # The exceptions being handled, for a bare `raise`.
    handling: list[str] = field(default_factory=list)
    function: n.FuncItem | None = None
    info: n.TypeInfo | None = None
    returns: StaticType = UNKNOWN
    yields: StaticType = UNKNOWN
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
