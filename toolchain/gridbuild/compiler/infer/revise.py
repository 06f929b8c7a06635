"""Infers the types of new bodies and values against those that the rest of the program has already.

The solver runs as ever, but on the edited units alone, and may widen only what no other code can see: their own
variables, and what is new or was never called. What it proves then still holds everywhere else.
A type that only the old code had widened stays wide, which changes no result.
"""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.analysis.reachability import Reachability
from gridbuild.compiler.infer.counters import misfit_counts, open_counters
from gridbuild.compiler.infer.escapes import class_flows
from gridbuild.compiler.infer.floats.sources import Node
from gridbuild.compiler.infer.floats.whole_floats import WholeFloats
from gridbuild.compiler.infer.flow import Flow
from gridbuild.compiler.infer.flows import FlowFinder
from gridbuild.compiler.infer.lattice import atoms, nested
from gridbuild.compiler.infer.run import solve
from gridbuild.compiler.infer.slots import Slot
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.source.files import Source
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.graft import FarReachingError, Graft, early_uses
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.splice import Splice
from gridbuild.compiler.typecheck.static_type import class_of, info_of
from gridbuild.compiler.typecheck.walk import stores, walk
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
        self,
        grafts: Sequence[Graft],
        splices: Sequence[Splice],
        complaints: list[Complaint],
        woken: Iterable[n.FuncDef],
    ) -> tuple[list[Diagnostic], set[str], bool]:
        """`woken` were unreached before.

        Returns the faults, the modules that were checked again, and whether a variable of one has changed its class.
        """
        self.is_sound = not splices
        own = {slot for each in splices for slot in self._splice(each)}
        # What a function reads of its module's variables must have its type by then.
        spliced = [self._units[self._tree(each)] for each in splices]
        spliced += [self._units[each.function] for each in splices if each.is_new and each.function]
        owners = [
            self._units[each.holder if isinstance(each.holder, n.FuncDef) else self._tree(each)] for each in grafts
        ]
        own.update(slot for graft, unit in zip(grafts, owners, strict=True) for slot in self._exchange(graft, unit))
        # A function that nothing called had no say in what others hold, and they have none in its types.
        woken = [each for each in woken if each in self._units and not self._whole.is_untouched]
        others = [self._units[each] for each in woken if self._units[each] not in spliced]
        own.update(slot for each in woken for slot in self._slots.functions[each].slots if not slot.is_fixed)
        units = list(dict.fromkeys([*spliced, *owners, *others]))
        fresh: list[tuple[str, n.Node]] = [(each.source.name, each.new) for each in grafts]
        fresh += [(each.source.name, each.statement) for each in splices if each.is_new]
        self._shared = [slot for slot in self._shared if slot not in own]
        states, members = list(map(_STATE, self._shared)), len(self._slots.variables)
        types = self._types_in(units) | {each: typ for graft in grafts for each, typ in graft.earlier_types.items()}
        types = {each: typ for each, typ in types.items() if self._slots.variables.get(each) not in own}
        retyped: set[n.Var] = set()
        self.is_sound &= not others
        try:
            while True:
                faults = self._solve(units, own, complaints, fresh)
                changed = {each for each, typ in types.items() if each.type != typ} - retyped
                if any(each.info for each in changed) or list(map(_STATE, self._shared)) != states:
                    raise FarReachingError
                if not changed:
                    self._shared += [slot for slot in own if slot.is_shared and (splices or woken)]
                    # A splice that fails leaves the trees half done. One that does not needs no undoing.
                    self.is_sound |= bool(splices) and not others and not retyped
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

    def _tree(self, edit: Graft | Splice) -> n.MypyFile:
        return self._typed.trees[edit.source.name]

    def _splice(self, splice: Splice) -> list[Slot]:
        """Returns the slots of a new statement."""
        whole, slots, top = self._whole, self._slots, self._units[self._tree(splice)]
        assert isinstance(whole.units, list)
        top.read()
        if splice.is_new:
            if splice.function:
                whole.units.append(unit := Unit(splice.source, top.tree, splice.definition, splice.info))
                self._units[splice.function], whole.flows[unit] = unit, []
                unit.read()
            if splice.info:
                slots.holders[splice.names[0]].append(splice.info)
            made = self._collect(splice.statement, splice.source)
            whole.is_untouched &= all(slot.pinned is None for slot in made)
            return made
        nodes = walk(splice.statement)
        gone = set(slots.functions[splice.function].slots if splice.function else ())
        variables = (each.node for each in stores(splice.statement) if isinstance(each, n.NameExpr))
        gone.update(slots.variables.pop(each) for each in variables if isinstance(each, n.Var))
        whole.forget(unit := self._units.pop(splice.function) if splice.function else top, set(nodes))
        slots.forget(nodes)
        if splice.function:
            whole.units.remove(unit)
            del whole.flows[unit]
        if splice.info:
            slots.holders[splice.names[0]].remove(splice.info)
            whole.flows[None] = [flow for flow in whole.flows[None] if not _touches(flow, gone)]
        self._shared = [slot for slot in self._shared if slot not in gone]
        return []

    def _collect(self, code: n.Node, source: Source) -> list[Slot]:
        nodes = walk(code)
        strings = {node.value for node in nodes if isinstance(node, n.StrExpr)}
        strings.update(name for node in nodes if isinstance(node, n.CallExpr) for name in node.arg_names if name)
        if not self._slots.unspelled.isdisjoint(strings):
            self.is_sound = False
            raise FarReachingError
        return self._slots.collect(code, are_hints=source.is_third_party)

    def _exchange(self, graft: Graft, unit: Unit) -> list[Slot]:
        """Drops what the old code defined, and returns the slots of the new."""
        self._whole.forget(unit, set(graft.old_nodes))
        self._slots.forget(graft.old_nodes)
        unit.read()
        return self._collect(graft.new, graft.source)

    def _types_in(self, units: Iterable[Unit]) -> dict[n.Var, t.Type | None]:
        """Those that mypy infers there, of the variables that others can see."""
        slots = (slot for unit in units for slot in unit.variables(self._slots) if slot.is_shared)
        return {slot.node: slot.node.type for slot in slots if isinstance(slot.node, n.Var)}

    def _readers(self, variables: set[n.Var]) -> list[Unit]:
        trees = [unit.tree for unit in self._whole.units if not unit.definition]
        names = {name for tree in trees for name, symbol in tree.names.items() if symbol.node in variables}
        return [unit for unit in self._whole.units if not names.isdisjoint(unit.names)]

    def _solve(
        self, units: list[Unit], own: set[Slot], complaints: list[Complaint], fresh: Sequence[tuple[str, n.Node]]
    ) -> list[Diagnostic]:
        """`fresh` is the new code, by its module."""
        own.update(slot for unit in units for slot in unit.variables(self._slots) if not slot.is_shared)
        solver = _LocalSolver(units, self._whole, own, self._reach)
        if solver.of_methods and self._is_used_elsewhere(solver.of_methods, units):
            raise FarReachingError
        for unit in units:
            if not unit.definition:
                # Or a method that defines attributes would be checked with the top level.
                self._typed.checker.forget(node for node in walk(unit.tree) if isinstance(node, n.FuncDef))
            solver.check(unit)
        found = [*complaints, *(error for unit in units for error in unit.errors)]
        early = {module: early_uses(self._typed, module) for module in dict(fresh)}
        for module, code in fresh:
            found += [each for each in early[module] if code.line <= each.line <= (code.end_line or code.line)]
        if any(each.code == "has-type" for each in found) and any(
            isinstance(code, n.AssignmentStmt) for _, code in fresh
        ):
            # A new build might have got to that constant in time.
            raise FarReachingError
        sources = list({unit.source.name: unit.source for unit in units}.values())
        first = {source.name: [each for each in dict.fromkeys(found) if each.path == source.path] for source in sources}
        solved = solve(solver, sources, first, lambda _: _LocalFloats(solver, self._floats, own))
        solved.floats.spread()
        nodes = (node for unit in units for node in unit.nodes if isinstance(node, n.Expression))
        self._whole.flows |= {unit: solver.flows[unit] for unit in units}
        if solver.of_methods:
            others = (flow for flow in self._whole.flows[None] if not _touches(flow, solver.of_methods))
            self._whole.flows[None] = [*others, *solver.flows[None]]
        if any(map(_has_counter, {self._typed.types.get(node) for node in nodes})):
            # All the counters of a program hold ints, or none need.
            was_sound, self.is_sound = self.is_sound, False
            if open_counters(self._whole) or any(misfit_counts(self._whole)):
                raise FarReachingError
            self.is_sound = was_sound
        if any(slot.is_shared for slot in solved.floats.reached - self._floats.reached):
            # An int now gets somewhere new, and may be seen from there by any code at all.
            was_sound, self.is_sound = self.is_sound, False
            self._floats = WholeFloats(self._whole)
            if self._floats.keep_ints():
                raise FarReachingError
            self._floats.spread()
            self.is_sound = was_sound
        return solved.diagnostics

    def _is_used_elsewhere(self, slots: set[Slot], units: list[Unit]) -> bool:
        """A method can be reached with no mention of its name, as by `getattr` or through a protocol."""
        if self._slots.sought.isdisjoint(["", *(slot.node.name for slot in slots)]):
            return False
        passed = {
            *units,
            *(self._units.get(each) for functions in self._reach.unreached.values() for each in functions),
        }
        others = (unit for unit in self._whole.units if unit not in passed)
        return any(
            _touches(flow, slots) for unit in others for flow in FlowFinder(self._whole.values, None, unit).flows()
        )


def _touches(flow: Flow, slots: set[Slot]) -> bool:
    return any(place.slot in slots for place in (*flow.places, *flow.value.places))


def _has_counter(whole: t.Type | None) -> bool:
    classes = (class_of(atom) or info_of(atom) for atom in nested(whole))
    return any(info and info.has_base("collections.Counter") for info in classes)


class _LocalSolver(Solver):
    def __init__(self, units: Sequence[Unit], whole: Solver, own: set[Slot], reach: Reachability) -> None:
        super().__init__(units, whole.values, whole.checker, reach, part_of=whole)
        self._own = own
        self.of_methods = {slot for slot in own if isinstance(slot.node, n.FuncDef) and slot.node.info}

    def own_slots(self) -> Iterable[Slot]:
        return self._own

    def _class_flows(self) -> list[Flow]:
        owners = dict.fromkeys(slot.node.info for slot in self.of_methods)
        heirs = (info for info in self.slots.classes if any(owner in info.mro for owner in owners))
        return [flow for info in heirs for flow in class_flows(self.values, info) if _touches(flow, self.of_methods)]

    def _loosen(self, atom: t.Type) -> None:
        raise FarReachingError

    def pin(self, slot: Slot, held: t.Type | None) -> None:
        if slot not in self._own:
            raise FarReachingError
        super().pin(slot, held)


class _LocalFloats(WholeFloats):
    def __init__(self, solver: Solver, whole: WholeFloats, own: set[Slot]) -> None:
        super().__init__(solver)
        self._own = own
        self.reached |= whole.reached
        self._shown_elsewhere = whole.shown
        if not whole.shown.isdisjoint(self._flows_into):
            raise FarReachingError

    def _keep(self, node: Node) -> bool:
        # What flows into it from other code is out of sight here.
        if isinstance(node, Slot) and node.is_shared and node not in self._own:
            if node in self._shown_elsewhere:
                return False
            raise FarReachingError
        return super()._keep(node)
