"""Decides what becomes of each of mypy's errors once types are inferred.

A sure mistake (verdicts.py) is refused. Any other error says only that mypy cannot prove the code right: the
operation is then checked at run time instead, by a cast of its operands, and raises where CPython would.
"""

from collections.abc import Iterable, Iterator

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler import hints
from gridbuild.compiler.infer import lattice
from gridbuild.compiler.infer.lattice import covers
from gridbuild.compiler.infer.operations import Operation, operation_of
from gridbuild.compiler.infer.slots import Slot
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Display
from gridbuild.compiler.infer.verdicts import Judge, is_expected
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.plugin.casts import Cast, cast_of
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname, leaves
from gridbuild.support.diagnostics import Code, Diagnostic

# Inference has dealt with what these are about.
_MOOT = ("var-annotated", "has-type", "override", "safe-super")


class Triage:
    def __init__(self, solver: Solver, first: Iterable[Complaint]) -> None:
        self._solver, self._values, self._slots = solver, solver.values, solver.slots
        self._judge = Judge(solver, first)
        self.diagnostics: list[Diagnostic] = []
        members = [(unit, node) for unit in solver.units for node in unit.nodes if isinstance(node, n.MemberExpr)]
        self._read = {node.name for unit, node in members if not unit.is_target(node)}
        self._read |= {name for name in self._slots.spelled if name}
        # By place, since other casts may come between a `$present` and its operand.
        self._absent: dict[tuple[Unit, int, int], Complaint] = {}

    @property
    def has_doubts(self) -> bool:
        return self._judge.has_doubts

    def prepare(self, unit: Unit) -> bool:
        """What must not wait until types have settled, or mypy's `Any` for each error would spread."""
        changes = []
        for error in unit.errors:
            operation = operation_of(unit, self._values, error)
            if operation and not self._is_tolerated(unit, error, operation):
                is_changed = self._declare(unit, operation) or self._reuse_parameter(unit, error, operation)
                is_changed = is_changed or self._free_self(unit, operation)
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
        # These come first, since the errors after them may follow from a stale narrowing.
        if any([self._dissolve(unit, error, each) for error, each in found if each and self._is_inferred(unit, each)]):
            unit.read()
            return True
        verdicts = [self._judge.verdict(unit, error, operation) for error, operation in found]
        real = self._where_reachable(unit) if any(verdicts) else set()
        is_changed, stuck = False, []
        for (error, operation), verdict in zip(found, verdicts, strict=True):
            is_dissolved = not self._judge.is_refused(error) and self._dissolve(unit, error, operation)
            is_changed |= is_dissolved
            if verdict and error.span in real:
                self.diagnostics.append(self._judge.diagnostic(unit, error, operation, verdict))
            elif not is_dissolved and (operation or self._judge.was_first(error)):
                stuck.append((error, operation))
        unit.read()
        if stuck and not is_changed and not (unit.source.is_third_party and self._solver.is_unreached(unit)):
            real = self._where_reachable(unit)
            # A name that nothing defines is a mistake even there.
            stuck = [(error, each) for error, each in stuck if error.span in real or self._judge.is_refused(error)]
            self.diagnostics += [self._judge.diagnostic(unit, error, each, "error") for error, each in stuck]
        return is_changed

    def undo_narrowings(self, unit: Unit) -> bool:
        """After `row = ints[:]` mypy takes a `list[Any]` for a list of ints, whatever is then put in it."""
        changes = []
        for flow in self._solver.flows[unit]:
            node, slot = flow.value.node, flow.places[0].slot if flow.places else None
            if node and slot and flow.is_whole and flow.value.is_fresh and slot.pinned and not flow.places[0].path:
                wider = [each for each in lattice.atoms(flow.target) if any(map(lattice.is_open, lattice.nested(each)))]
                own = [
                    each for each in lattice.atoms(flow.value.type) if lattice.is_mutable(each) and each not in wider
                ]
                is_narrower = not set(map(lattice.opened, own)).isdisjoint(map(lattice.opened, wider))
                is_display = self._values.leaves(node) != [node]
                if is_narrower and not is_display and isinstance(unit.parents.get(node), n.AssignmentStmt):
                    changes.append(self._solver.casts.cast(unit, node, Cast.OPENED))
        if any(changes):
            unit.read()
        return any(changes)

    def _where_reachable(self, unit: Unit) -> set[object]:
        """Code that mypy holds unreachable is checked so that it has types, but an error there may be false."""
        self._solver.check(unit, only_reachable=True)
        spans: set[object] = {error.span for error in unit.errors}
        self._solver.check(unit)
        return spans

    def _is_tolerated(self, unit: Unit, error: Complaint, operation: Operation) -> bool:
        """mypy minds a new `list[int]` where a `list[int | str]` was inferred, but that is what inference meant."""
        node = operation.node.callee if isinstance(operation.node, n.CallExpr) else operation.node
        if isinstance(node, n.SuperExpr) and error.code == "misc":
            # A mixin finds the member in a class that it is mixed with.
            return bool(self._values.members(node).nodes)
        if error.message.startswith("Parameterized generics") and isinstance(operation.node, n.CallExpr):
            # So mypy calls another name for a named tuple.
            named = (getattr(each, "node", None) for each in leaves(operation.node.args[-1]))
            aliases = [StaticType.of(each.target) for each in named if isinstance(each, n.TypeAlias)]
            return bool(aliases) and all(info.is_named_tuple for each in aliases for info in each.infos)
        if isinstance(node, n.YieldExpr) and not node.expr and error.code == "misc":
            # mypy allows a bare `yield` only where nothing else is yielded.
            owner = unit.function_around(node)
            function = self._slots.functions.get(owner) if isinstance(owner, n.FuncDef) else None
            yielded = self._slots.item_of(function.result.held) if function and not function.yielded else []
            return all(covers(each, t.NoneType()) for each in yielded)
        if not self._is_inferred(unit, operation):
            return False
        targets = self._solver.targets(unit, operation.operands[0])
        # After an assignment that it minds, mypy would go on taking a union for what was assigned before.
        return error.code != "assignment" or all(len(lattice.atoms(slot.held)) < 2 for slot, _ in targets if slot)

    def _is_inferred(self, unit: Unit, operation: Operation) -> bool:
        """Whether it is a value that goes only where no annotation says what may."""
        targets = self._solver.targets(unit, operation.operands[0]) if operation.is_value else []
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
        slots = [slot for slot, _ in self._solver.targets(unit, operation.operands[0]) if slot and slot.is_fixed]
        own = [slot for slot in slots if slot.node is unit.function_around(operation.node)]
        return any([self._give_way(slot, lattice.NEVER) for slot in own])

    def _free_self(self, unit: Unit, operation: Operation) -> bool:
        """`self` may be assigned anything. So may a first parameter of another name be passed, through the class."""
        parent, owner = unit.parents.get(operation.node), unit.function_around(operation.node)
        if not operation.is_value:
            return False
        functions = []
        if isinstance(parent, n.AssignmentStmt) and isinstance(owner, n.FuncDef) and owner.arguments:
            is_first = any(getattr(each, "node", None) is owner.arguments[0].variable for each in parent.lvalues)
            functions = [self._slots.functions[owner]] * is_first
        elif isinstance(parent, n.CallExpr) and parent.args[:1] == [operation.node]:
            members = self._values.members(parent.callee)
            named = members.nodes if members.on_class or isinstance(parent.callee, n.NameExpr) else []
            own = filter(None, map(self._values.function, named))
            functions = [each for each in own if not each.node.is_class and each.node.arg_names[:1] != ["self"]]
        return any([self._solver.free_self(each) for each in functions])

    def _warn_if_unread(self, unit: Unit, node: n.MemberExpr) -> None:
        if node.name not in self._read and not unit.source.is_third_party:
            message = f"`{node.name}` is set here, but its class does not define it and nothing reads it"
            self.diagnostics.append(unit.source.at(node, Code.TYPE, message, hints.NEVER_READ, "warning"))

    def _rule_out_none(self, unit: Unit, error: Complaint, operation: Operation) -> bool:
        # None may travel into a place of the program's own, whose type then gives way.
        if operation.is_value and self._solver.targets(unit, operation.operands[0]):
            return False
        optional = [each for each in operation.operands if StaticType.of(self._values.type_of(each)).has_none]
        optional = [each for each in optional if fullname(each) != "builtins.None" and each not in operation.tested]
        optional = [each for each in optional if not isinstance(unit.parents.get(each), n.ExpressionStmt)]
        for each in optional:
            self._absent[unit, each.line, each.column] = error
        return any([self._solver.casts.cast(unit, each, Cast.PRESENT) for each in optional])

    def _dissolve(self, unit: Unit, error: Complaint, operation: Operation | None) -> bool:
        if error.code in ("return", "empty-body"):
            function = next(
                (each for each in unit.nodes if isinstance(each, n.FuncDef) and each.line == error.line), None
            )
            return function is not None and self._give_way(self._slots.functions[function].result, t.NoneType())
        if not operation:
            return False
        slots = [slot for slot, _ in self._solver.targets(unit, operation.operands[0])] if operation.is_value else []
        if any([self._give_way(slot, lattice.NEVER) for slot in slots if slot and slot.is_fixed]):
            return True
        node = operation.node
        if isinstance(node, n.MemberExpr) and unit.is_target(node) and not self._judge.is_defined(node):
            self._warn_if_unread(unit, node)
        for group in (operation.operands, operation.fallback):
            # mypy keeps no type for a display that is unpacked.
            known = [each for each in group if isinstance(each, Display) or not self._is_any(each)]
            if any([self._solver.casts.cast(unit, each, Cast.ANY) for each in known]):
                return True
        places = self._values.places(node.lvalue) if isinstance(node, n.OperatorAssignmentStmt) else []
        return any([self._give_way(place.slot, lattice.ANY) for place in places if place.slot and not place.path])

    def _is_any(self, node: n.Expression) -> bool:
        return t.get_proper_type(self._values.type_of(node)) == lattice.ANY

    def _give_way(self, slot: Slot, stored: t.Type) -> bool:
        """A written type becomes a hint."""
        if slot.is_hint and covers(slot.held, stored):
            return False
        slot.is_hint = True
        if not covers(slot.held, stored):
            self._solver.pin(slot, lattice.join(slot.held, stored))
        return True

    def possible_nones(self) -> Iterator[Diagnostic]:
        """Where None has been ruled out for mypy, by what the types have come to."""
        for unit, cast in self._solver.casts.made:
            operand = cast.args[0]
            if cast_of(cast) != Cast.PRESENT or unit.source.is_third_party or unit.is_in_try(cast):
                continue
            if not StaticType.of(self._values.type_of(operand)).has_none:
                continue
            error, places = self._absent[unit, cast.line, cast.column], self._values.places(operand)
            if self._judge.declares_none(operand) and self._judge.was_first(error):
                self._solver.check(unit, only_reachable=True)
                is_reachable = self._values.has_type(operand)
                self._solver.check(unit)
                yield from [error.diagnostic(unit.source, hint=hints.MAY_BE_NONE)] if is_reachable else ()
            elif unit.is_annotated(cast) and not any(place.slot and place.slot.is_hint for place in places):
                yield unit.source.at(operand, Code.TYPE, "this may be None here", hints.MAY_BE_NONE, "warning")
