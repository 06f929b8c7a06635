"""Infers the types of new bodies and values against those that the rest of the program has already.

The solver runs as ever, but on the edited units alone, and may widen only what they define for themselves. What it
proves then still holds everywhere else. A type that only the old code had widened stays wide, which changes no result.
"""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.reachability import Reachability
from gridbuild.compiler.infer.flow import Flow
from gridbuild.compiler.infer.lattice import atoms
from gridbuild.compiler.infer.run import solve
from gridbuild.compiler.infer.slots import Slot
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.whole_floats import Node, WholeFloats
from gridbuild.compiler.source.files import Source
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.graft import FarReachingError, Graft, early_uses
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.walk import walk
from gridbuild.support.diagnostics import Diagnostic

_STATE = attrgetter("is_hint", "keeps_ints")


class Reviser:
    def __init__(self, whole: Solver, floats: WholeFloats, typed: TypedProgram, reach: Reachability) -> None:
        self._whole, self._floats, self._typed, self._reach, self._slots = whole, floats, typed, reach, whole.slots
        # The unit of each outermost function, and of each module's top level.
        self._units: dict[n.Node, Unit] = {unit.tree: unit for unit in whole.units if not unit.definition}
        for unit in whole.units:
            items = getattr(unit.definition, "unanalyzed_items", [unit.definition] if unit.definition else [])
            self._units |= {getattr(each, "func", each): unit for each in items}
        self._has_counters = any("Counter" in unit.source.text for unit in whole.units if not unit.definition)
        self._shared = [slot for slot in self._slots if slot.is_shared]
        floats.spread()
        # False once a revision that failed has left its mark on code other than the grafts.
        self.is_sound = True

    def follow(self, source: Source) -> None:
        """Takes a file's new text."""
        for unit in self._whole.units:
            if unit.source.name == source.name:
                unit.source = source
                unit.forget_places()

    def revise(
        self, grafts: Sequence[Graft], complaints: list[Complaint], woken: Iterable[n.FuncDef]
    ) -> tuple[list[Diagnostic], set[str], bool]:
        """`woken` were unreached before.

        Returns the faults, the modules that were checked again, and whether a variable of one has changed its class.
        """
        owners = [
            self._units[each.holder if isinstance(each.holder, n.FuncDef) else self._tree(each)] for each in grafts
        ]
        own = {slot for graft, unit in zip(grafts, owners, strict=True) for slot in self._exchange(graft, unit)}
        # A function that nothing called had no say in what others hold.
        others = [self._units[each] for each in woken if each in self._units and not self._whole.is_untouched]
        units = list(dict.fromkeys([*owners, *others]))
        states, members = list(map(_STATE, self._shared)), len(self._slots.variables)
        types = self._types_in(units) | {each: typ for graft in grafts for each, typ in graft.earlier_types.items()}
        retyped: set[n.Var] = set()
        self.is_sound = not others
        try:
            while True:
                faults = self._solve(units, own, complaints, grafts)
                changed = {each for each, typ in types.items() if each.type != typ} - retyped
                if any(each.info for each in changed) or list(map(_STATE, self._shared)) != states:
                    raise FarReachingError
                if not changed:
                    is_retyped = any(atoms(each.type) != atoms(types[each]) for each in retyped)
                    return faults, {unit.source.name for unit in units}, is_retyped
                retyped |= changed
                self.is_sound = False
                for slot in (self._slots.variables[each] for each in changed):
                    if slot.pinned is not None:
                        raise FarReachingError
                    slot.written = slot.written and slot.node.type
                units = list(dict.fromkeys([*units, *self._readers(changed)]))
                types = self._types_in(units) | types
        except FarReachingError:
            for slot, state in zip(self._shared, states, strict=True):
                slot.is_hint, slot.keeps_ints = state
            self.is_sound &= all(each.type == typ for graft in grafts for each, typ in graft.earlier_types.items())
            for each, typ in types.items():
                each.type = typ
            raise
        finally:
            if len(self._slots.variables) != members:
                self.is_sound = False
                raise FarReachingError

    def _tree(self, graft: Graft) -> n.MypyFile:
        return self._typed.trees[graft.source.name]

    def _exchange(self, graft: Graft, unit: Unit) -> list[Slot]:
        """Drops what the old code defined, and returns the slots of the new."""
        slots, nodes = self._slots, walk(graft.new)
        strings = {node.value for node in nodes if isinstance(node, n.StrExpr)}
        strings.update(name for node in nodes if isinstance(node, n.CallExpr) for name in node.arg_names if name)
        if not slots.unspelled.isdisjoint(strings):
            self.is_sound = False
            raise FarReachingError
        self._whole.forget(unit, set(graft.old_nodes))
        slots.forget(graft.old_nodes)
        unit.read()
        return slots.collect(graft.new, are_hints=graft.source.is_third_party)

    def _types_in(self, units: Iterable[Unit]) -> dict[n.Var, t.Type | None]:
        """Those that mypy infers there, of the variables that others can see."""
        slots = (slot for unit in units for slot in unit.variables(self._slots) if slot.is_shared)
        return {slot.node: slot.node.type for slot in slots if isinstance(slot.node, n.Var)}

    def _readers(self, variables: set[n.Var]) -> list[Unit]:
        trees = [unit.tree for unit in self._whole.units if not unit.definition]
        names = {name for tree in trees for name, symbol in tree.names.items() if symbol.node in variables}
        return [unit for unit in self._whole.units if not names.isdisjoint(unit.names)]

    def _solve(
        self, units: list[Unit], own: set[Slot], complaints: list[Complaint], grafts: Sequence[Graft]
    ) -> list[Diagnostic]:
        own.update(slot for unit in units for slot in unit.variables(self._slots) if not slot.is_shared)
        solver = _LocalSolver(units, self._whole, own, self._reach)
        for unit in units:
            if not unit.definition:
                # Or a method that defines attributes would be checked with the top level.
                self._typed.checker.forget(node for node in walk(unit.tree) if isinstance(node, n.FuncDef))
            solver.check(unit)
        found = [*complaints, *(error for unit in units for error in unit.errors)]
        for graft in grafts:
            lines = range(graft.new.line, (graft.new.end_line or graft.new.line) + 1)
            found += [each for each in early_uses(self._typed, graft.source.name) if each.line in lines]
        sources = list({unit.source.name: unit.source for unit in units}.values())
        first = {source.name: [each for each in dict.fromkeys(found) if each.path == source.path] for source in sources}
        solved = solve(solver, sources, first, lambda _: _LocalFloats(solver, self._floats))
        solved.floats.spread()
        nodes = (node for unit in units for node in unit.nodes if isinstance(node, n.Expression))
        if self._has_counters and any("Counter" in str(self._typed.types.get(node)) for node in nodes):
            raise FarReachingError
        self._whole.flows |= {unit: solver.flows[unit] for unit in units}
        if any(slot.is_shared for slot in solved.floats.reached - self._floats.reached):
            # An int now gets somewhere new, and may be seen from there by any code at all.
            was_sound, self.is_sound = self.is_sound, False
            self._floats = WholeFloats(self._whole)
            if self._floats.keep_ints():
                raise FarReachingError
            self._floats.spread()
            self.is_sound = was_sound
        return solved.diagnostics


class _LocalSolver(Solver):
    def __init__(self, units: Sequence[Unit], whole: Solver, own: set[Slot], reach: Reachability) -> None:
        super().__init__(units, whole.values, whole.checker, reach, part_of=whole)
        self._own = own

    def own_slots(self) -> Iterable[Slot]:
        return self._own

    def _class_flows(self) -> list[Flow]:
        return []

    def _loosen(self, atom: t.Type) -> None:
        raise FarReachingError

    def pin(self, slot: Slot, held: t.Type | None) -> None:
        if slot not in self._own:
            raise FarReachingError
        super().pin(slot, held)


class _LocalFloats(WholeFloats):
    def __init__(self, solver: Solver, whole: WholeFloats) -> None:
        super().__init__(solver)
        self.reached |= whole.reached
        self._shown_elsewhere = whole.shown
        if not whole.shown.isdisjoint(self._flows_into):
            raise FarReachingError

    def _keep(self, node: Node) -> bool:
        # What flows into it from other code is out of sight here.
        if isinstance(node, Slot) and node.is_shared:
            if node in self._shown_elsewhere:
                return False
            raise FarReachingError
        return super()._keep(node)
