"""What a stub's type says about a value that JavaScript hands over.

list[float]    ->    Shape(item=Shape(is_float=True)), by which [2] arrives as [2.0]
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False)
class Shape:
    """A union has the parts of all its members, and the value decides which of them applies."""

    is_float: bool = False
    # Of an array: each item's shape, or for a tuple the shapes that repeat along it.
    item: "Shape | None" = None
    row: "tuple[Shape, ...] | None" = None
    # Of a plain object: a dict's values, or a TypedDict's fields.
    value: "Shape | None" = None
    fields: "Mapping[str, Shape] | None" = None
    # Of a function. `takes` is None if it may be given any arguments.
    takes: "tuple[Shape, ...] | None" = None
    gives: "Shape | None" = None
    # Whether it may take fewer than those.
    may_take_fewer: bool = False
    # Of any other object. The classes are made only when a value needs them.
    classes: tuple[Callable[[], type], ...] = ()
    arguments: "Mapping[str, Shape]" = field(default_factory=dict)
    # The name of a type variable, whose shape the object at hand knows.
    variable: str = ""
    # The only types that the value may have, where those are all plain. It is set for a game's own stubs.
    only: tuple[type, ...] | None = None


ANY = Shape()
FLOAT = Shape(is_float=True)


@dataclass(frozen=True)
class Signature:
    """Positional parameters take slots, and the keyword-only ones one object after them."""

    slots: tuple[tuple[str, Shape], ...] = ()
    rest: Shape | None = None
    options: Mapping[str, Shape] = field(default_factory=dict)
    takes_any_option: bool = False
    result: Shape = ANY
    # For choosing among overloads: how many slots need a value, and for each slot whether a value is of its type.
    required: int = 0
    tests: tuple[Callable[[object], bool], ...] = ()


UNDECLARED = Signature(rest=ANY, takes_any_option=True)
