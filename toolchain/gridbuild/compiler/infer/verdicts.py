"""Tells a sure mistake, which is refused, from a likely one and from what mypy merely cannot prove."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler import hints
from gridbuild.compiler.infer import lattice, namespaces
from gridbuild.compiler.infer.floats.whole_floats import WholeFloats
from gridbuild.compiler.infer.lattice import atoms, is_open, nested
from gridbuild.compiler.infer.operations import FROM_PAIRS, Operation
from gridbuild.compiler.infer.slots import Slot
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.tries import Tries
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.source.files import Severity
from gridbuild.compiler.typecheck.class_info import is_dataclass
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.plugin.casts import Cast, cast_of
from gridbuild.compiler.typecheck.static_type import StaticType, class_of, info_of
from gridbuild.compiler.typecheck.walk import fullname
from gridbuild.support.diagnostics import Diagnostic

_NEVER_SURE = ("type-var", "str-bytes-safe", "literal-required", "typeddict-unknown-key")
# Code that catches these may pass a wrong value on purpose.
_WRONG_VALUE = ("TypeError", "ValueError", "AssertionError")
_BUILT_IN = (str, bytes, list, dict, set, tuple, int, float, deque)
_REFUSED = ("method-assign", "abstract", "name-defined")


def is_expected(unit: Unit, error: Complaint) -> bool:
    """Whether it is about a name that the code may well lack, as in `try: unicode`. To read that raises NameError.

    Or whether it is about the annotations of an installed package.
    """
    names = [each for each in unit.starting_at(*error.span[:2]) if isinstance(each, n.NameExpr)]
    if unit.source.is_third_party and (error.code == "name-defined" or "TypeVar" in error.message):
        return True
    if error.code not in ("name-defined", "used-before-def", "misc") or not names:
        return False
    if error.code == "misc" and names[0].end_column != error.span[3]:
        return False
    return unit.is_in_try(names[0], of=("NameError", "UnboundLocalError")) or (
        unit.source.is_third_party and error.code != "misc"
    )


class Judge:
    def __init__(self, solver: Solver, first: Iterable[Complaint]) -> None:
        """`first` are the errors that mypy found before anything was inferred."""
        self._solver, self._values, self._slots = solver, solver.values, solver.slots
        self._first = {(each.path, each.span, each.code) for each in first}
        self._first |= {(each.path, each.span, "attr-defined") for each in first if each.code == "union-attr"}
        self._tries = Tries(solver)
        # Whether a verdict has been softened because of types that only a published build has.
        self.has_doubts = False

    def _nodes(self) -> Iterator[tuple[Unit, n.Node]]:
        return ((unit, node) for unit in self._solver.all_units for node in unit.nodes)

    @cached_property
    def _stored(self) -> set[str]:
        members = ((unit, node) for unit, node in self._nodes() if isinstance(node, n.MemberExpr))
        return {node.name for unit, node in members if not node.def_var and unit.is_target(node)}

    @cached_property
    def _sets_by_name(self) -> bool:
        return any(
            fullname(node).endswith(("setattr", "__setattr__")) or namespaces.may_store(unit, node)
            for unit, node in self._nodes()
        )

    @cached_property
    def _catches(self) -> bool:
        return any(isinstance(node, n.TryStmt) and node.handlers for _, node in self._nodes())

    def was_first(self, error: Complaint) -> bool:
        return (error.path, error.span, "attr-defined" if error.code == "union-attr" else error.code) in self._first

    def is_refused(self, error: Complaint) -> bool:
        """Whatever the types. To assign to a method works through `Any`, which is what the author has left it at."""
        return error.code in _REFUSED and (error.code != "method-assign" or self.was_first(error))

    def diagnostic(self, unit: Unit, error: Complaint, operation: Operation | None, verdict: Severity) -> Diagnostic:
        if operation and _is_in_a_sum(unit, error, operation):
            error = replace(error, message="sum() starts at 0, and these items cannot be added to a number")
            return error.diagnostic(unit.source, verdict, hints.OF_SUMS)
        return error.diagnostic(unit.source, verdict, self._hint(error, operation, verdict))

    def _hint(self, error: Complaint, operation: Operation | None, verdict: Severity) -> str:
        sides = [StaticType.of(self._values.type_of(each)) for each in operation.sides] if operation else []
        of_three = [
            info.name for side in sides for info in side.infos if info.module_name.startswith("gridbuild.three")
        ]
        if error.code == "operator" and of_three:
            return hints.OF_VECTORS if of_three[0].startswith("Vector") else hints.NO_OPERATORS
        return hints.WIDENED if verdict == "warning" and operation and operation.is_value else ""

    def verdict(self, unit: Unit, error: Complaint, operation: Operation | None) -> Severity | None:
        """The author can mend nothing in an installed package, so there all is left to checks at run time."""
        verdict = None if unit.source.is_third_party else self._verdict(unit, error, operation)
        if not verdict or self.was_first(error) or self.is_refused(error) or not self._solver.has_specialized:
            return verdict
        # What only a published build infers may refuse nothing. The types of a development build decide that.
        self.has_doubts = True
        if self._solver.copies.has_copies(unit):
            # Each copy has the branches for the types of all.
            return "warning" if operation and unit.always_runs(operation.node) else None
        # A function of a group takes what any of them is given, though it may never be called with that.
        return None if self._solver.functions.has_merged and self._solver.functions.has_member_in(unit) else "warning"

    def _verdict(self, unit: Unit, error: Complaint, operation: Operation | None) -> Severity | None:
        was_first = self.was_first(error)
        if self.is_refused(error):
            return "error"
        if error.code in _REFUSED:
            return None
        if error.code == "return":
            return "warning" if was_first else None
        if not operation or error.code in _NEVER_SURE or (error.code == "return-value" and not operation.is_value):
            return None
        call = unit.parents.get(operation.node) if operation.is_value else operation.node
        if isinstance(call, n.CallExpr) and any(kind.is_star() for kind in call.arg_kinds):
            return None
        if isinstance(call, n.CallExpr) and self._has_int_for_bool(call):
            return None
        # The other arguments have been widened for the ints in this one.
        if isinstance(call, n.CallExpr) and not was_first and Cast.WITH_INTS in map(cast_of, call.args):
            return None
        # A dict takes any iterables of two items, where its stub asks for tuples.
        is_pairs = operation.is_value and isinstance(call, n.CallExpr) and fullname(call.callee) in FROM_PAIRS
        if is_pairs and StaticType.of(self._values.type_of(operation.operands[0])).item.is_a("typing.Iterable"):
            return None
        # The stub of `sum` wants `__add__` too, where `__radd__` may do it all.
        summed = [StaticType.of(self._values.type_of(each)) for each in operation.operands]
        if _is_in_a_sum(unit, error, operation) and any(
            info.get("__radd__") for typ in summed for info in (*typ.infos, *typ.item.infos)
        ):
            return None
        # To mypy nothing fits an empty display.
        if error.code != "call-arg" and any(map(_is_blank, map(self._values.type_of, _receivers(unit, operation)))):
            return None
        if operation.is_value and (targets := self._solver.targets(unit, operation.operands[0])):
            verdict = self._contradiction(operation.operands[0], [slot for slot, _ in targets if slot], was_first)
            is_meant = unit.is_in_try(operation.node, of=_WRONG_VALUE) or self._tries.is_probe(unit, operation.node)
            return verdict and ("warning" if is_meant else verdict)
        if unit.is_in_try(operation.node) or self._tries.is_probe(unit, operation.node):
            return None
        if isinstance(operation.node, n.MemberExpr) and error.code in ("attr-defined", "union-attr"):
            return self._missing(unit, operation.node, was_first)
        if error.code == "call-arg" and isinstance(operation.node, n.CallExpr):
            callee = self._values.of(operation.node.callee)
            # A subclass may take other arguments.
            may_be_heir = any(map(lattice.may_be_heir, atoms(callee.type))) and not self._solver.is_written(callee)
            is_sure = len(atoms(callee.type)) == 1 and not may_be_heir
        else:
            sides = [self._values.type_of(each) for each in operation.sides]
            is_sure = all(map(_is_plain, sides)) and all(map(_is_told_in_full, sides))
        if not is_sure:
            return None
        is_bound_to_fail = not self._catches and unit.always_runs(operation.node)
        if self._may_be_ints(operation, was_first):
            return None
        return "error" if was_first or is_bound_to_fail or error.code == "call-arg" else "warning"

    def _has_int_for_bool(self, call: n.CallExpr) -> bool:
        """The standard library takes `reverse=1`, though its stubs do not."""
        flags = (each for each, name in zip(call.args, call.arg_names, strict=True) if name in ("reverse", "strict"))
        given = [StaticType.of(self._values.type_of(each)) for each in flags]
        return not self._values.is_own(call) and any(typ.is_int and not typ.is_bool for typ in given)

    def _may_be_ints(self, operation: Operation, was_first: bool) -> bool:
        """Whether it fails for want of an int, where a `float` may be a name that holds an int at this time."""
        node = operation.node
        if isinstance(node, n.ComparisonExpr) or (isinstance(node, n.OpExpr) and node.op in ("+", "-", "/")):
            return False
        floats = [each for each in operation.sides if StaticType.of(self._values.type_of(each)).is_float]
        return bool(floats) and (not was_first or any(map(WholeFloats(self._solver).may_be_int, floats)))

    def _contradiction(self, node: n.Expression, slots: Sequence[Slot], was_first: bool) -> Severity | None:
        value = self._values.of(node)
        given = StaticType.of(value.type)
        if given.has_none and self.declares_none(node):
            return "error"
        rest = given.without_none.atoms
        if given.is_float and WholeFloats(self._solver).may_be_int(node):
            return "warning"
        if not all(slot.is_fixed or slot.written is None for slot in slots):
            return None
        # Nothing else holds a new list of ints, so it can be one of floats.
        if value.is_fresh and slots and all(lattice.covers(slot.held, value.type) for slot in slots):
            return None
        if len(given.atoms) == 1 and (was_first or (_is_plain(value.type) and not given.is_float)):
            return "error" if not any(map(is_open, rest)) or self._solver.is_written(value) else "warning"
        return None if any(map(_is_blank, given.atoms)) else "warning"

    def declares_none(self, node: n.Expression) -> bool:
        value = self._values.of(node)
        return self._solver.has_written_none(value)

    def _missing(self, unit: Unit, node: n.MemberExpr, was_first: bool) -> Severity | None:
        receiver = StaticType.of(self._values.type_of(node.expr))
        # Only the built-in classes cannot be given new attributes.
        is_sealed = bool(receiver.infos) and not receiver.is_open
        is_sealed = is_sealed and all(info.module_name == "builtins" for info in receiver.infos)
        if unit.is_target(node):
            return "error" if was_first and is_sealed else None
        if (
            self.is_defined(node)
            or receiver.has_any
            or any(info.get("__getattr__") and info in self._slots.families[info] for info in receiver.infos)
            or (not is_sealed and (node.name in self._stored or self._sets_by_name))
        ):
            return None
        if node.name not in self._slots.holders and not any(hasattr(each, node.name) for each in _BUILT_IN):
            return "error"
        if not was_first:
            return None
        # mypy gives a list of a `bytes` and a `bytearray` the items that it calls `Sequence`.
        is_joined = any(info.module_name == "typing" for info in receiver.infos)
        if is_joined and not self._solver.is_written(self._values.of(node.expr)):
            return None
        return "warning" if receiver.is_open else "error"

    def is_defined(self, node: n.MemberExpr) -> bool:
        """Whether any class that the receiver may have has the member."""
        receiver = StaticType.of(self._values.type_of(node.expr))
        infos = [info for atom in receiver.atoms if (info := class_of(atom) or info_of(atom))]
        return any(heir.get(node.name) for info in infos for heir in (info, *self._slots.families[info]))


def _is_in_a_sum(unit: Unit, error: Complaint, operation: Operation) -> bool:
    """Whether it is about the items of a `sum`, for which mypy cites the first overload: that of bools."""
    calls = (each for each, _ in unit.around(operation.node) if isinstance(each, n.CallExpr))
    call = next((each for each in calls if not cast_of(each)), None)
    is_bools = error.message.endswith(('expected "bool"', 'expected "Iterable[bool]"'))
    return is_bools and call is not None and fullname(call.callee) == "builtins.sum"


def _receivers(unit: Unit, operation: Operation) -> list[n.Expression]:
    parent = unit.parents.get(operation.node)
    return [*operation.fallback, *([parent.base] if isinstance(parent, n.IndexExpr) else [])]


def _is_blank(whole: t.Type) -> bool:
    return not all(atoms(part) for atom in atoms(whole) for part in lattice.parts(atom))


def _is_plain(whole: t.Type) -> bool:
    """Whether every value of the type has the very class that it says."""
    found = list(nested(whole))
    is_single = all(
        len(atoms(part)) == 1 for part in (whole, *(part for atom in found for part in lattice.parts(atom)))
    )
    return is_single and not any(is_open(atom) or isinstance(atom, t.FunctionLike | t.NoneType) for atom in found)


def _is_told_in_full(whole: t.Type) -> bool:
    """Whether mypy knows all that works on it. The stubs of the standard modules often leave something out."""
    return all(
        info.module_name == "builtins"
        or not (info.module_name in sys.stdlib_module_names or _is_decorated(info) or _is_walked_by_index(info))
        for info in StaticType.of(whole).infos
    )


def _is_walked_by_index(info: n.TypeInfo) -> bool:
    return bool(info.get("__getitem__")) and not info.get("__iter__")


def _is_decorated(info: n.TypeInfo) -> bool:
    own = [base for base in info.mro if base.module_name not in sys.stdlib_module_names]
    return any(base.defn.decorators and not is_dataclass(base) for base in own)
