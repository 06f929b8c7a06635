"""Decides what becomes of each of mypy's errors once types are inferred.

A sure mistake is refused. Any other error says only that mypy cannot prove the code right: the operation is then
checked at run time instead, by a cast of its operands, and raises where CPython would.
"""

import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler import hints
from gridbuild.compiler.infer import lattice
from gridbuild.compiler.infer.lattice import atoms, covers, is_open, nested
from gridbuild.compiler.infer.operations import Operation, operation_of
from gridbuild.compiler.infer.slots import Slot
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.whole_floats import WholeFloats
from gridbuild.compiler.source.files import Severity
from gridbuild.compiler.typecheck.class_info import is_dataclass
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.plugin.casts import Cast, cast_of
from gridbuild.compiler.typecheck.static_type import StaticType, class_of, info_of
from gridbuild.compiler.typecheck.walk import fullname
from gridbuild.support.diagnostics import Code, Diagnostic

# Inference has dealt with what these are about.
_MOOT = ("var-annotated", "has-type", "override", "safe-super")
_NEVER_SURE = ("type-var", "str-bytes-safe", "literal-required", "typeddict-unknown-key")
# Code that catches these may pass a wrong value on purpose.
_WRONG_VALUE = ("TypeError", "ValueError", "AssertionError")
_BUILT_IN = (str, bytes, list, dict, set, tuple, int, float, deque)
_ALWAYS_REFUSED = ("method-assign", "abstract", "name-defined")


def is_expected(unit: Unit, error: Complaint) -> bool:
    """Whether it is about a name that the code may well lack, as in `try: unicode`. To read that raises NameError."""
    names = [each for each in unit.starting_at(*error.span[:2]) if isinstance(each, n.NameExpr)]
    if error.code not in ("name-defined", "used-before-def", "misc") or not names:
        return False
    if error.code == "misc" and names[0].end_column != error.span[3]:
        return False
    return unit.is_in_try(names[0], of=("NameError", "UnboundLocalError")) or (
        unit.source.is_third_party and error.code != "misc"
    )


class Triage:
    def __init__(self, solver: Solver, first: Iterable[Complaint]) -> None:
        """`first` are the errors that mypy found before anything was inferred."""
        self._solver, self._values, self._slots = solver, solver.values, solver.slots
        self._first = {(each.path, each.span, each.code) for each in first}
        self._first |= {(each.path, each.span, "attr-defined") for each in first if each.code == "union-attr"}
        self.diagnostics: list[Diagnostic] = []
        members = [(unit, node) for unit in solver.units for node in unit.nodes if isinstance(node, n.MemberExpr)]
        self._stored = {node.name for unit, node in members if not node.def_var and unit.is_target(node)}
        self._read = {node.name for unit, node in members if not unit.is_target(node)}
        nodes = [node for unit in solver.units for node in unit.nodes]
        self._read |= {node.value for node in nodes if isinstance(node, n.StrExpr)}
        self._sets_by_name = any(fullname(node).endswith(("setattr", "__setattr__")) for node in nodes)
        self._catches = any(isinstance(node, n.TryStmt) and node.handlers for node in nodes)
        self._absent: dict[n.Expression, Complaint] = {}

    def prepare(self, unit: Unit) -> bool:
        """What must not wait until types have settled, or mypy's `Any` for each error would spread."""
        changes = []
        for error in unit.errors:
            operation = operation_of(unit, self._values, error)
            if operation and not self._is_tolerated(unit, error, operation):
                is_changed = self._declare(unit, operation) or self._reuse_parameter(unit, error, operation)
                changes.append(is_changed or self._rule_out_none(unit, error, operation))
        if any(changes):
            unit.read()
        return any(changes)

    def dissolve(self, unit: Unit) -> bool:
        """Tells whether anything has changed. An error that nothing can be done about is refused."""
        errors = [error for error in unit.errors if error.code not in _MOOT and not is_expected(unit, error)]
        found = [(error, operation_of(unit, self._values, error)) for error in errors]
        found = [(error, each) for error, each in found if not (each and self._is_tolerated(unit, error, each))]
        if not found:
            return False
        if self.prepare(unit):
            return True
        verdicts = [self._verdict(unit, error, operation) for error, operation in found]
        real = self._where_reachable(unit) if any(verdicts) else set()
        is_changed, stuck = False, []
        for (error, operation), verdict in zip(found, verdicts, strict=True):
            is_dissolved = error.code not in _ALWAYS_REFUSED and self._dissolve(unit, error, operation)
            is_changed |= is_dissolved
            if verdict and error.span in real and not unit.source.is_third_party:
                self.diagnostics.append(error.diagnostic(unit.source, verdict, self._hint(error, operation, verdict)))
            elif not is_dissolved and (operation or self._was_first(error)):
                stuck.append(error)
        unit.read()
        if stuck and not is_changed:
            real = self._where_reachable(unit)
            # A name that nothing defines is a mistake even there.
            stuck = [error for error in stuck if error.span in real or error.code in _ALWAYS_REFUSED]
            self.diagnostics += [error.diagnostic(unit.source) for error in stuck]
        return is_changed

    def _where_reachable(self, unit: Unit) -> set[object]:
        """Code that mypy holds unreachable is checked so that it has types, but an error there may be false."""
        self._solver.check(unit, only_reachable=True)
        spans: set[object] = {error.span for error in unit.errors}
        self._solver.check(unit)
        return spans

    def _was_first(self, error: Complaint) -> bool:
        return (error.path, error.span, "attr-defined" if error.code == "union-attr" else error.code) in self._first

    def _targets(self, unit: Unit, node: n.Expression) -> list[tuple[Slot | None, bool]]:
        """The slots that the value goes into, each with whether its annotation says what may go there."""
        flows = [flow for flow in self._solver.flows[unit] if flow.places and flow.value.node]
        found = [flow for flow in flows if flow.value.node and unit.is_within(node, flow.value.node)]
        return [(place.slot, self._solver.is_fixed(place)) for flow in found for place in flow.places]

    def _is_tolerated(self, unit: Unit, error: Complaint, operation: Operation) -> bool:
        """mypy minds a new `list[int]` where a `list[int | str]` was inferred, but that is what inference meant."""
        node = operation.node.callee if isinstance(operation.node, n.CallExpr) else operation.node
        if isinstance(node, n.SuperExpr) and error.code == "misc":
            # A mixin finds the member in a class that it is mixed with.
            return bool(self._values.members(node).nodes)
        if not operation.is_value:
            return False
        targets = self._targets(unit, operation.operands[0])
        return bool(targets) and all(slot and not is_fixed for slot, is_fixed in targets)

    def _declare(self, unit: Unit, operation: Operation) -> bool:
        """An attribute that is set from outside its class becomes one of the class's."""
        node = operation.node
        if not isinstance(node, n.MemberExpr) or operation.is_value or not unit.is_target(node):
            return False
        receiver = StaticType.of(self._values.type_of(node.expr))
        own = [info for info in receiver.infos if info in self._slots.families[info] and not info.get(node.name)]
        own = [info for info in own if not (info.is_protocol or info.tuple_type or info.slots is not None)]
        own = [info for info in own if not any(heir.get(node.name) for heir in self._slots.families[info])]
        for info in own:
            self._slots.add_attribute(info, node.name)
        if own:
            self._warn_if_unread(unit, node)
        return bool(own)

    def _reuse_parameter(self, unit: Unit, error: Complaint, operation: Operation) -> bool:
        """A parameter's annotation is about what is passed. Its name may go on to hold anything."""
        is_default = isinstance(unit.parents.get(operation.node), n.FuncDef | n.Argument)
        if error.code != "assignment" or not operation.is_value or is_default:
            return False
        slots = [slot for slot, _ in self._targets(unit, operation.operands[0]) if slot and slot.is_fixed]
        own = [slot for slot in slots if slot.node is unit.function_around(operation.node)]
        return any([self._give_way(slot, lattice.NEVER) for slot in own])

    def _warn_if_unread(self, unit: Unit, node: n.MemberExpr) -> None:
        if node.name not in self._read and not unit.source.is_third_party:
            message = f"`{node.name}` is set here, but its class does not define it and nothing reads it"
            self.diagnostics.append(unit.source.at(node, Code.TYPE, message, hints.NEVER_READ, "warning"))

    def _rule_out_none(self, unit: Unit, error: Complaint, operation: Operation) -> bool:
        # None may travel into a place of the program's own, whose type then gives way.
        if operation.is_value and self._targets(unit, operation.operands[0]):
            return False
        optional = [each for each in operation.operands if StaticType.of(self._values.type_of(each)).has_none]
        optional = [each for each in optional if fullname(each) != "builtins.None" and each not in operation.tested]
        for each in optional:
            self._absent[each] = error
        return any([self._solver.casts.cast(unit, each, Cast.PRESENT) for each in optional])

    def _dissolve(self, unit: Unit, error: Complaint, operation: Operation | None) -> bool:
        if error.code in ("return", "empty-body"):
            function = next(
                (each for each in unit.nodes if isinstance(each, n.FuncDef) and each.line == error.line), None
            )
            return function is not None and self._give_way(self._slots.functions[function].result, t.NoneType())
        if not operation:
            return False
        slots = [slot for slot, _ in self._targets(unit, operation.operands[0])] if operation.is_value else []
        if any([self._give_way(slot, lattice.NEVER) for slot in slots if slot and slot.is_fixed]):
            return True
        node = operation.node
        if isinstance(node, n.MemberExpr) and unit.is_target(node) and not self._is_defined(node):
            self._warn_if_unread(unit, node)
        for group in (operation.operands, operation.fallback):
            known = [each for each in group if t.get_proper_type(self._values.type_of(each)) != lattice.ANY]
            if any([self._solver.casts.cast(unit, each, Cast.ANY) for each in known]):
                return True
        places = self._values.places(node.lvalue) if isinstance(node, n.OperatorAssignmentStmt) else []
        return any([self._give_way(place.slot, lattice.ANY) for place in places if place.slot and not place.path])

    def _give_way(self, slot: Slot, stored: t.Type) -> bool:
        """A written type becomes a hint."""
        if slot.is_hint and covers(slot.held, stored):
            return False
        slot.is_hint = True
        if not covers(slot.held, stored):
            self._solver.pin(slot, lattice.join(slot.held, stored))
        return True

    def _hint(self, error: Complaint, operation: Operation | None, verdict: Severity) -> str:
        sides = [StaticType.of(self._values.type_of(each)) for each in operation.sides] if operation else []
        of_three = [
            info.name for side in sides for info in side.infos if info.module_name.startswith("gridbuild.three")
        ]
        if error.code == "operator" and of_three:
            return hints.OF_VECTORS if of_three[0].startswith("Vector") else hints.NO_OPERATORS
        return hints.WIDENED if verdict == "warning" and operation and operation.is_value else ""

    def _verdict(self, unit: Unit, error: Complaint, operation: Operation | None) -> Severity | None:
        was_first = self._was_first(error)
        if error.code in _ALWAYS_REFUSED:
            return "error"
        if error.code == "return":
            return "warning" if was_first else None
        if not operation or error.code in _NEVER_SURE or (error.code == "return-value" and not operation.is_value):
            return None
        call = unit.parents.get(operation.node) if operation.is_value else operation.node
        if isinstance(call, n.CallExpr) and any(kind.is_star() for kind in call.arg_kinds):
            return None
        # To mypy nothing fits an empty display.
        if operation.is_value and any(map(_is_blank, map(self._values.type_of, _receivers(unit, operation)))):
            return None
        if operation.is_value and (targets := self._targets(unit, operation.operands[0])):
            verdict = self._contradiction(operation.operands[0], [slot for slot, _ in targets if slot], was_first)
            return verdict and ("warning" if unit.is_in_try(operation.node, of=_WRONG_VALUE) else verdict)
        if unit.is_in_try(operation.node):
            return None
        if isinstance(operation.node, n.MemberExpr) and error.code in ("attr-defined", "union-attr"):
            return self._missing(unit, operation.node, was_first)
        if error.code == "call-arg" and isinstance(operation.node, n.CallExpr):
            is_sure = len(atoms(self._values.type_of(operation.node.callee))) == 1
        else:
            sides = [self._values.type_of(each) for each in operation.sides]
            is_sure = all(map(_is_plain, sides)) and all(map(_is_told_in_full, sides))
        if not is_sure:
            return None
        is_bound_to_fail = not self._catches and unit.always_runs(operation.node)
        if self._may_be_ints(operation, was_first):
            return None
        return "error" if was_first or is_bound_to_fail or error.code == "call-arg" else "warning"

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
        if given.has_none and self._declares_none(node):
            return "error"
        rest = given.without_none.atoms
        if given.is_float and WholeFloats(self._solver).may_be_int(node):
            return "warning"
        if not all(slot.is_fixed or slot.written is None for slot in slots):
            return None
        if len(given.atoms) == 1 and (was_first or (_is_plain(value.type) and not given.is_float)):
            return "error" if not any(map(is_open, rest)) or self._solver.is_written(value) else "warning"
        return "warning"

    def _declares_none(self, node: n.Expression) -> bool:
        value = self._values.of(node)
        return self._solver.has_written_none(value)

    def _missing(self, unit: Unit, node: n.MemberExpr, was_first: bool) -> Severity | None:
        receiver = StaticType.of(self._values.type_of(node.expr))
        # Only the built-in classes cannot be given new attributes.
        is_sealed = bool(receiver.infos) and not receiver.is_open
        is_sealed = is_sealed and all(info.module_name == "builtins" for info in receiver.infos)
        if unit.is_target(node):
            return "error" if was_first and is_sealed else None
        if self._is_defined(node) or (not is_sealed and (node.name in self._stored or self._sets_by_name)):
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

    def _is_defined(self, node: n.MemberExpr) -> bool:
        """Whether any class that the receiver may have has the member."""
        receiver = StaticType.of(self._values.type_of(node.expr))
        infos = [info for atom in receiver.atoms if (info := class_of(atom) or info_of(atom))]
        return any(heir.get(node.name) for info in infos for heir in (info, *self._slots.families[info]))

    def possible_nones(self) -> Iterator[Diagnostic]:
        """Where None has been ruled out for mypy, by what the types have come to."""
        for unit, cast in self._solver.casts.made:
            operand = cast.args[0]
            if cast_of(cast) != Cast.PRESENT or unit.source.is_third_party or unit.is_in_try(cast):
                continue
            if not StaticType.of(self._values.type_of(operand)).has_none:
                continue
            error, places = self._absent[operand], self._values.places(operand)
            if self._declares_none(operand) and self._was_first(error):
                self._solver.check(unit, only_reachable=True)
                is_reachable = self._values.has_type(operand)
                self._solver.check(unit)
                yield from [error.diagnostic(unit.source, hint=hints.MAY_BE_NONE)] if is_reachable else ()
            elif unit.is_annotated(cast) and not any(place.slot and place.slot.is_hint for place in places):
                yield unit.source.at(operand, Code.TYPE, "this may be None here", hints.MAY_BE_NONE, "warning")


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
