"""The shape of the operation tables. What has no primitive is refused, so nothing is accepted that is not lowered."""

from dataclasses import dataclass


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
