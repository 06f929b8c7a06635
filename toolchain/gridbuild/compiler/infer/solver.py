"""Widens slots until every flow fits, checking again whatever mentions a slot that has changed.

It first guesses, taking `Any` to mean "not known yet", and putting off the calls on such receivers. Once that has
settled it counts `Any` like any other type, and what then settles is sound: no flow needs a check at run time, unless
the author wrote the type that it flows into.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Sequence

from mypy import nodes as n
from mypy import types as t
from mypy.typestate import type_state

from gridbuild.compiler.analysis.reachability import Reachability
from gridbuild.compiler.infer import escapes, lattice
from gridbuild.compiler.infer.casts import Casts
from gridbuild.compiler.infer.copies import Copies
from gridbuild.compiler.infer.exposure import exposure_flows
from gridbuild.compiler.infer.flow import Flow
from gridbuild.compiler.infer.flows import FlowFinder
from gridbuild.compiler.infer.forwarding import forwarding_of
from gridbuild.compiler.infer.function_values import FunctionValues
from gridbuild.compiler.infer.lattice import ANY, NEVER, Atom, atoms, covers, is_open, join, nested, parts
from gridbuild.compiler.infer.slots import Function, Slot
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Comprehension, Display, Place, Value, Values
from gridbuild.compiler.typecheck.plugin.casts import cast_of
from gridbuild.compiler.typecheck.recheck import Rechecker
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import only

# A slot that is still moving after so many steps becomes `Any`.
_MAX_WIDENINGS = 24
# No program gets near this, but a fault here must end in a report and not in a build that hangs.
_MAX_VISITS = 500


class Solver:
    def __init__(
        self,
        units: Sequence[Unit],
        values: Values,
        checker: Rechecker,
        reach: Reachability,
        part_of: "Solver | None" = None,
        *,
        is_final: bool = False,
    ) -> None:
        """With `is_final` the types will never be revised, so functions may share theirs, and be copied."""
        self.units, self.values, self.slots, self.checker = list(units), values, values.slots, checker
        self.all_units: Sequence[Unit] = part_of.units if part_of else self.units
        # Whether mypy's own types have done for the whole program.
        self.is_untouched: bool = part_of.is_untouched if part_of else True
        if not part_of:
            # Several programs may share one run of mypy.
            checker.plugin.unsteady.clear()
        self.casts = Casts(self.slots)
        self.is_final = is_final
        self.functions = FunctionValues(values, self.casts, self.pin)
        self.copies = Copies(values, ())
        self.is_guessing = True
        # At first it also hopes that each receiver's class will come to be known.
        self.is_hopeful = True
        self.flows: dict[Unit | None, list[Flow]] = {}
        self._unreached = {function for functions in reach.unreached.values() for function in functions}
        # Containers that have been handed on as wider ones, and cannot be traced to a slot.
        self._loose: set[Atom] = part_of._loose if part_of else set()
        # What each expression stores in a slot, if that comes from a place with a written type.
        self._sources: dict[Slot, dict[n.Expression | None, Value | None]] = (
            part_of._sources if part_of else defaultdict(dict)
        )
        self._changed: list[Slot] = []
        self._readers: dict[str, list[Unit]] = defaultdict(list)
        self._nonlocals = {name for unit in units for node in only(unit.nodes, n.NonlocalDecl) for name in node.names}
        self._widenings: dict[Slot, list[t.Type]] = defaultdict(list)
        self._visits: Counter[Unit] = Counter()

    def all_flows(self) -> list[Flow]:
        return [flow for flows in self.flows.values() for flow in flows]

    @property
    def has_specialized(self) -> bool:
        """Whether any of the types are those that only a published build infers."""
        return bool(self.values.group_types or self.values.forwarded) or any(map(self.copies.has_copies, self.units))

    def is_unreached(self, unit: Unit | None) -> bool:
        return unit is not None and unit.function in self._unreached

    def own_slots(self) -> Iterable[Slot]:
        return self.slots

    def forget(self, unit: Unit, nodes: set[n.Node]) -> None:
        """These nodes have left the unit."""
        for flow in self.flows[unit]:
            for slot in (place.slot for place in flow.places if place.slot and flow.value.node in nodes):
                self._sources[slot].pop(flow.value.node, None)
                if not self._sources[slot]:
                    del self._sources[slot]

    def is_settled(self) -> bool:
        """Whether mypy's own types will do, as they do for most programs with all their annotations."""
        if not self.is_untouched or any(slot.pinned is not None for slot in self.own_slots()):
            return False
        operations = _operations(self.checker.build.types) if self.units is self.all_units else {}
        for unit in self.units:
            unit.operations = operations or unit.operations
            self.flows[unit] = FlowFinder(self.values, None, unit).flows()
        self.flows[None] = self._class_flows()
        self.is_guessing = False
        is_settled = not any(any(self._needs(flow)) for flow in self.all_flows())
        self.is_guessing = not is_settled
        return is_settled

    def guess_less(self) -> bool:
        """Moves on to the next stage, if this was not the last."""
        was_guessing = self.is_guessing
        is_waiting = self.is_hopeful and any(flow.is_from_any for flow in self.all_flows())
        self.is_guessing, self.is_hopeful = self.is_guessing and is_waiting, False
        return was_guessing

    def start(self) -> None:
        self.is_untouched = False
        if self.is_final:
            self.copies = Copies(self.values, self.units)
            decorated = (node for unit in self.units for node in unit.nodes if isinstance(node, n.Decorator))
            self.values.forwarded = {node: found for node in decorated if (found := forwarding_of(node))}
        for slot in self.own_slots():
            if slot.pinned is not None:
                self.slots.apply(slot)

    def settle(self, after_check: Callable[[Unit], bool]) -> None:
        """`after_check` may change the unit, and tells whether it has."""
        if not self._readers:
            for unit in self.units:
                self._note_reader(unit)
        # A name is only a good guess at who reads a slot, so the last round is over everything.
        is_moving = True
        while is_moving:
            self.flows[None] = self._class_flows()
            self._follow(self.flows[None], None)
            is_moving = bool(self._changed)
            self._changed.clear()
            queue, queued = deque(self.units), set(self.units)
            while queue:
                queued.discard(unit := queue.popleft())
                is_stale = self._visit(unit) | after_check(unit)
                readers = [each for slot in self._changed for name in slot.names for each in self._readers[name]]
                is_moving |= is_stale or bool(self._changed)
                self._changed.clear()
                for each in dict.fromkeys([unit, *readers] if is_stale else readers):
                    if each not in queued:
                        queue.append(each)
                        queued.add(each)

    def check(self, unit: Unit, *, with_probes: bool = False, only_reachable: bool = False) -> None:
        self.functions.update_casts(unit)
        self.checker.forget(unit.nodes)
        # What mypy remembers of classes and protocols is from before the latest types were set.
        type_state.reset_all_subtype_caches()
        with self.casts.checking(unit, with_probes=with_probes):
            types, unit.errors = self.checker.check(
                unit.tree, unit.definition, unit.info, only_reachable=only_reachable
            )
        unit.operations = _operations(types)

    def check_without_probes(self) -> bool:
        """Tells whether a slot has changed: under a probe, `jobs = Queue()` hides what is later stored in its items."""
        for unit in self.units:
            self.check(unit)
            self.flows[unit] = FlowFinder(self.values, None, unit).flows()
        for unit in self.units:
            self._follow((flow for flow in self.flows[unit] if any(place.path for place in flow.places)), unit)
        return bool(self._changed)

    def _visit(self, unit: Unit) -> bool:
        """Check the unit and follow its flows. Tells whether it must be checked again in any case."""
        self._visits[unit] += 1
        assert self._visits[unit] <= _MAX_VISITS, "inferred types do not settle"
        own = [(slot, slot.held) for slot in unit.variables(self.slots) if slot.pinned is None]
        self.check(unit, with_probes=True)
        # The variables of a function are read by it alone, in the check that has just typed them.
        self._changed += [slot for slot, before in own if slot.is_shared and lattice.differ(slot.held, before)]
        finder = FlowFinder(self.values, self.casts, unit)
        self.flows[unit] = finder.flows()
        if self.is_final and (
            self._group_functions(unit) or self._redirect_calls(unit) or self.functions.merge(unit, self.flows[unit])
        ):
            return True
        if finder.has_new_probes | any([self._isolate(unit, flow) for flow in self.flows[unit]]):
            return True
        self._follow(self.flows[unit], unit)
        return False

    def _group_functions(self, unit: Unit) -> bool:
        def is_annotated(node: n.Expression) -> bool:
            return any(is_fixed for _, is_fixed in self.targets(unit, node))

        groups = self.functions.enlist(unit, is_annotated) if self.is_guessing else []
        for group in groups:
            self._readers[group.name].append(unit)
        return bool(groups)

    def _redirect_calls(self, unit: Unit) -> bool:
        versions = [] if self.is_unreached(unit) else self.copies.redirect(unit, is_guessing=self.is_guessing)
        for version in versions:
            if version not in self.units:
                self.units.append(version)
                self.flows[version] = []
                self._note_reader(version)
            assert version.function
            self._readers[version.function.name].append(unit)
            self._changed.append(self.slots.functions[version.function].result)
        return bool(versions)

    def _note_reader(self, unit: Unit) -> None:
        for name in unit.names:
            self._readers[name].append(unit)

    def _class_flows(self) -> list[Flow]:
        flows = [flow for info in self.slots.classes for flow in escapes.class_flows(self.values, info)]
        return [*flows, *exposure_flows(self.values, flows, ())]

    def _isolate(self, unit: Unit, flow: Flow) -> bool:
        node = flow.value.node
        # What is expected of an argument bends its items too, as in `found.extend(near(x))`.
        is_bent = flow.is_whole or isinstance(unit.parents.get(node), n.CallExpr | n.OperatorAssignmentStmt)
        if not node or not is_bent or all(self.is_fixed(place) for place in flow.places):
            return False
        return any([self.casts.isolate(unit, leaf) for leaf in self.values.leaves(node) if self._may_bend(leaf)])

    def _may_bend(self, node: n.Expression) -> bool:
        """Whether mypy's type for it may depend on what is expected of it."""
        if isinstance(node, n.CallExpr):
            is_own = any(map(self.values.function, self.values.members(node.callee).nodes))
            return not cast_of(node) and not (is_own and not t.has_type_vars(self.values.type_of(node.callee)))
        if isinstance(node, n.OpExpr):
            return node.op in ("and", "or") or not StaticType.of(self.values.type_of(node)).is_number
        return isinstance(node, n.GeneratorExpr | n.AssignmentExpr | n.AwaitExpr)

    def _follow(self, flows: Iterable[Flow], unit: Unit | None) -> None:
        is_unreached = self.is_unreached(unit)
        for flow in flows:
            for place, wanted in self._needs(flow):
                if place.slot and not (is_unreached and place.slot.is_shared):
                    self._widen(place.slot, wanted)
                elif not place.slot:
                    self._loosen(wanted)

    def _needs(self, flow: Flow) -> Iterable[tuple[Place, t.Type]]:
        """Each slot that the flow does not fit yet, with a type that it must cover.

        With no slot, the type is that of a container which cannot be told from others like it.
        """
        if (flow.is_from_any and self.is_guessing and self.is_hopeful) or (flow.is_guess and not self.is_guessing):
            return
        value = flow.value
        made = self.values.made_type(value.node) if value.node and flow.is_whole else value.type
        for place in flow.places:
            if place.slot and not place.path:
                self._sources[place.slot][value.node] = value if not value.is_fresh and self.is_written(value) else None
            if place.slot and place.slot.written is not None and flow.is_forced and not place.slot.is_hint:
                place.slot.is_hint = not covers(place.slot.written, made)
            yield from self._need(place, made)
        if flow.is_only_read or (isinstance(value.node, Display | Comprehension) and flow.is_whole):
            return
        if not any(map(parts, atoms(value.type))):
            return
        slot = flow.places[0].slot if len(flow.places) == 1 and not flow.places[0].path else None
        given = self._known(value.type)
        wanted = lattice.adapted(given, self._known(self.slots.told(slot) if slot else flow.target))
        for atom, wider in zip(atoms(given), atoms(wanted), strict=False) if wanted != given else ():
            if atom != wider and value.is_fresh:
                for inner in (Value(part) for part in parts(atom) if not covers(part, lattice.union(parts(wider)))):
                    yield from self._untraced(inner.type, lattice.union(parts(wider)))
            elif atom != wider and value.places:
                yield from (need for place in value.places for need in self._need(place, wider, is_alias=True))
            elif atom != wider:
                yield from self._untraced(atom, wider)

    def _untraced(self, given: t.Type, wider: t.Type) -> Iterable[tuple[Place, t.Type]]:
        kept = set(nested(wider))
        for atom in nested(given) if not self.is_guessing else ():
            is_filled = atom != lattice.opened(atom) and all(map(atoms, parts(atom)))
            if lattice.is_mutable(atom) and is_filled and atom not in kept and atom not in self._loose:
                yield Place(None), atom

    def _need(self, place: Place, stored: t.Type, *, is_alias: bool = False) -> Iterable[tuple[Place, t.Type]]:
        slot, stored = place.slot, self._known(stored)
        if self.is_fixed(Place(slot, place.path), is_alias=is_alias):
            return
        if slot and not place.path and slot.held == stored and _is_simple(stored):
            return
        is_blank = not all(atoms(part) for atom in nested(stored) for part in parts(atom))
        for atom, at in reversed(place.path):
            old = [self._known(part) for part in parts(atom)]
            if covers(old[at], stored):
                return
            if not slot:
                yield from self._untraced(atom, NEVER)
                return
            stored = lattice.with_parts(atom, [join(part, stored) if k == at else part for k, part in enumerate(old)])
        if not slot:
            return
        held = slot.held
        if place.path and lattice.is_mutable(whole := place.path[0][0]):
            # An earlier flow may have widened another part of the same container.
            for later in (each for each in atoms(self._known(held)) if lattice.opened(each) == lattice.opened(whole)):
                if covers(later, self._known(whole)) and isinstance(both := t.get_proper_type(stored), t.Instance):
                    stored = lattice.with_parts(
                        both, [join(*pair) for pair in zip(parts(later), parts(both), strict=True)]
                    )
        is_native = slot.pinned is None and slot.written is None
        # mypy's guess from a first `None` or `[]` does not last from one check to the next.
        is_vague = is_native and bool(self._readers) and (is_blank or StaticType.of(stored).only == t.NoneType())
        is_vague |= is_native and _has_object(held) and not any(map(is_open, nested(stored)))
        # Nor does its `Any` for an attribute that is computed from itself.
        is_vague |= is_native and self.is_guessing and bool(atoms(stored)) and not atoms(self._known(held))
        if is_vague or not covers(held, stored) or (is_native and self._loosened(held) != lattice.union(atoms(held))):
            yield place, stored

    def _known(self, whole: t.Type) -> t.Type:
        return lattice.without_any(whole) if self.is_guessing else whole

    def _loosened(self, whole: t.Type) -> t.Type:
        if not self._loose or self._loose.isdisjoint(nested(whole)):
            return lattice.union(atoms(whole))
        return lattice.rebuilt(whole, lambda atom: lattice.opened(atom) if atom in self._loose else atom)

    def _loosen(self, atom: t.Type) -> None:
        self._loose.update(atoms(atom))
        for slot in self.slots:
            if not slot.is_fixed and not self._loose.isdisjoint(nested(slot.held)):
                self._widen(slot, NEVER)

    def _widen(self, slot: Slot, stored: t.Type) -> None:
        start = slot.held
        if slot.pinned is None and slot.written is None:
            start = NEVER if _has_object(start) else lattice.storable(self._known(start))
        wider = join(self._loosened(join(start, lattice.storable(self.functions.current(stored)))))
        if slot.pinned is None or not covers(slot.pinned, wider):
            earlier = self._widenings[slot]
            # One that has come to hold its own earlier values would grow by a level in each round.
            inner = {each for atom in atoms(wider) for part in parts(atom) for each in nested(part) if parts(each)}
            nestings = sum(not inner.isdisjoint(atoms(each)) for each in earlier)
            if nestings and any(isinstance(atom, t.TupleType) for atom in atoms(wider)):
                # mypy would narrow it to each store, and so multiply its size in every pass over a loop.
                wider = ANY
            elif nestings > 1:
                wider = join(*map(lattice.opened, atoms(wider)))
            earlier.append(wider)
            self.pin(slot, wider if len(earlier) <= _MAX_WIDENINGS else ANY)

    def pin(self, slot: Slot, held: t.Type | None) -> None:
        slot.pinned = held
        self.slots.apply(slot)
        self._changed.append(slot)
        is_mixed = held == ANY or slot.keeps_ints or len(StaticType.of(held).without_none.atoms) > 1
        if is_mixed and (slot.is_shared or slot.names[0] in self._nonlocals):
            self.checker.plugin.unsteady.add(slot.names[0])

    def free_self(self, function: Function) -> bool:
        if is_changed := self.slots.free_self(function):
            self.pin(function.result, function.result.pinned)
        return is_changed

    def is_fixed(self, place: Place, *, is_alias: bool = False) -> bool:
        """Whether the author's annotation says what may go there. It does for `row[x]` after `row = self.grid[y]`."""
        if not place.slot or place.slot.is_hint:
            return False
        if place.slot.is_fixed:
            return True
        sources = self._sources.get(place.slot)
        return bool((place.path or is_alias) and sources and all(sources.values()))

    def targets(self, unit: Unit, node: n.Expression) -> list[tuple[Slot | None, bool]]:
        """The slots that the value goes into, each with whether its annotation says what may go there."""
        flows = [flow for flow in self.flows[unit] if flow.places and flow.value.node]
        found = [flow for flow in flows if flow.value.node and unit.is_within(node, flow.value.node)]
        if isinstance(unit.parents.get(node), n.OperatorAssignmentStmt):
            # What `a += b` stores is an `a + b` that mypy makes up.
            found += [flow for flow in flows if isinstance(flow.value.node, n.OpExpr) and flow.value.node.right is node]
        return [(place.slot, self.is_fixed(place)) for flow in found for place in flow.places]

    def is_written(self, value: Value) -> bool:
        """Whether its type is from an annotation, the author's or a stub's."""
        if value.places and all(place.slot for place in value.places):
            return all(self.is_fixed(place, is_alias=True) for place in value.places)
        node = value.node.base if isinstance(value.node, n.IndexExpr) else value.node
        members = self.values.members(node).nodes if isinstance(node, n.MemberExpr) else []
        return bool(members) and all(isinstance(member, n.Var) and not self.values.slot(member) for member in members)

    def has_written_none(self, value: Value, seen: frozenset[Slot] = frozenset()) -> bool:
        """Whether the None in its type is one that the author's annotation declares."""
        for slot in {place.slot for place in value.places if place.slot} - seen:
            if slot.is_fixed and any(isinstance(atom, t.NoneType) for atom in nested(slot.written)):
                return not (isinstance(value.node, n.CallExpr) and any(place.path for place in value.places))
            if any(each and self.has_written_none(each, seen | {slot}) for each in self._sources[slot].values()):
                return True
        return False


def _is_simple(whole: t.Type) -> bool:
    return type(whole) is t.Instance and not whole.args and not is_open(whole)


def _has_object(whole: t.Type) -> bool:
    return any(map(lattice.is_vague, nested(whole)))


def _operations(types: Iterable[n.Expression]) -> dict[n.Expression, n.OpExpr]:
    return {node.right: node for node in types if isinstance(node, n.OpExpr)}
