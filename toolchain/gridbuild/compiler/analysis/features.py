"""Features: run-time support that costs something in every module, so a program has it only if it asks.

Lowering runs with none, notes which it would need, and runs again with those turned on.
"""

from gridbuild.support.dataclass import dataclass

ANY_KEYWORD = "*"


@dataclass(frozen=True)
class Features:
    """What some module asks of every function in the program. A program that asks nothing pays nothing."""

    # Keywords passed to a callable that is known only at run time: such functions carry their parameter names.
    keywords: frozenset[str] = frozenset()
    # A function's `__name__` is read.
    names: bool = False
    # A StrEnum exists, so a `str` need not be a JavaScript string.
    str_enums: bool = False
    # `__doc__` or `__qualname__` is read.
    docs: bool = False
    # The program can see the order of a set of numbers (analysis/set_order.py).
    set_order: bool = False
    # A container or a function is seen both with `float` in its type and without, so whole floats are boxed in all.
    boxed_items: bool = False
    # The TypedDicts that outside data enters unchecked, by full name. Their values are checked as they are used.
    loaded_records: frozenset[str] = frozenset()
    # An int may be past 2**53, and is then an object.
    big_ints: bool = False
    # Asked for by `Program.assertions`, and never by a module.
    assertions: bool = False
    # The stubs of the JavaScript that the program can reach, whose objects may then be in any `Any`. From its imports.
    stubs: frozenset[str] = frozenset()
    # Asked for by `Program.debug`, and never by a module.
    debug: bool = False

    @property
    def switches(self) -> frozenset[str]:
        """Those of the runtime that are on."""
        states = {"setOrder": self.set_order, "bigInts": self.big_ints, "border": bool(self.stubs)}
        return frozenset(name for name, is_on in states.items() if is_on)

    def __or__(self, other: "Features") -> "Features":
        return Features(
            self.keywords | other.keywords,
            self.names or other.names,
            self.str_enums or other.str_enums,
            self.docs or other.docs,
            self.set_order or other.set_order,
            self.boxed_items or other.boxed_items,
            self.loaded_records | other.loaded_records,
            self.big_ints or other.big_ints,
            self.assertions or other.assertions,
            self.stubs | other.stubs,
            self.debug or other.debug,
        )


# Every function carries its parameters, so that a call of an unknown one can be checked.
SIGNATURES = Features(keywords=frozenset([ANY_KEYWORD]))
