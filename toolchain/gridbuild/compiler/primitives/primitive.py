"""The records that say what games may use. What has no record is refused, so all that is accepted is lowered."""

from collections.abc import Mapping
from dataclasses import field

from gridbuild.support.dataclass import dataclass


@dataclass(frozen=True)
class Primitive:
    """One function, method, operator or attribute of a built-in type or a standard module.

    `runtime` names the function that does it. It takes the receiver, if there is one, then one
    argument for each of `params` in order: `undefined` for one left out, an array for `*rest` and
    a Dict for `**rest`.

    `params` is a Python parameter list, with `=...` on the optional ones. An annotation says how
    the argument arrives:

    - `int`, `float`, `str`: as a JavaScript primitive or null, never a bool or an enum member;
    - `bool`: as its truth;
    - `shown`: as two arguments, the value and its print shape (for `*rest`, two arrays);
    - none: as it is.

    An operator's primitive (`__add__`, `__contains__`, ...) is a shortcut, used only where each annotated
    operand is known to be of that class (`other: list`); elsewhere the generic form runs.
    Rows may share a name: the first that fits the call is used.
    """

    name: str
    runtime: str = ""
    params: str = ""
    # Plain JavaScript in Python's syntax, used in place of `runtime`: "Math.sin(x)", "self.length".
    # Each parameter appears once, in order.
    inline: str = ""
    # The same, but right only where the result is unused: "self.push(item)".
    effect: str = ""
    # Read rather than called: `math.pi`, `range.start`.
    attribute: bool = False


@dataclass(frozen=True)
class Table:
    """The operations of one class. Subclasses inherit them, so a primitive must be right for those too."""

    # mypy's full name: "builtins.list".
    fullname: str
    # The runtime function that tells whether a value is an instance, subclasses included.
    test: str
    primitives: tuple[Primitive, ...] = ()
    # Calls of the class itself; each primitive is named "__new__".
    constructors: tuple[Primitive, ...] = ()
    # Called on the class, with no receiver: `dict.fromkeys`.
    statics: tuple[Primitive, ...] = ()
    # If there are any, a program can have an instance only if it has one of these words. Others do not pay for it.
    sources: tuple[str, ...] = ()


@dataclass(frozen=True)
class Class:
    """What the runtime has of a standard class, other than primitives."""

    # mypy's full name: "enum.Flag".
    fullname: str
    # The JavaScript class, where it can be called, extended and tested for.
    runtime: str = ""
    # One that can only be extended: a list is a `Sequence` too, without extending anything.
    base: str = ""
    # The function that tells whether a value is an instance, where `instanceof` cannot.
    test: str = ""
    # The attributes and methods that are found on an instance at run time, as those of a game's own classes are.
    members: tuple[str, ...] = ()


@dataclass(frozen=True)
class Module:
    """All that a game may use of one standard module."""

    name: str
    functions: tuple[Primitive, ...] = ()
    tables: tuple[Table, ...] = ()
    classes: tuple[Class, ...] = ()
    # From a name in the module to the runtime's export that is its value.
    values: Mapping[str, str] = field(default_factory=dict)
    # Whether more of it is written in the dialect, in a file of its name under stdlib/.
    has_twin: bool = False
    # The message and the hint with which the build warns of its import.
    warning: tuple[str, str] | None = None


def attributes(*names: str) -> tuple[Primitive, ...]:
    """Attributes that JavaScript keeps under the same names."""
    return tuple(Primitive(name, inline=f"self.{name}", attribute=True) for name in names)
