"""Keeps an int an int in a place typed `float`, wherever the program can see the difference.

    hp: float = 100              hp: int | float = 100
    print(hp)              ->    print(hp)                  100, and not 100.0
    self.x = 0                   self.x = 0                 only added to and drawn, so it stays a bare number

It follows ints forward into floats, and then goes back from each place where a float is looked at.
"""

from collections.abc import Iterator
from itertools import permutations

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer.calls import arguments
from gridbuild.compiler.infer.floats.fixed_types import in_subclasses, in_typed_dicts
from gridbuild.compiler.infer.floats.hidden_flows import hidden_flows
from gridbuild.compiler.infer.floats.printing import is_blind, keys_in_errors, may_print, text_methods
from gridbuild.compiler.infer.floats.sources import Node, Sources
from gridbuild.compiler.infer.flow import Flow
from gridbuild.compiler.infer.lattice import ANY, atoms, is_mutable, nested, parts, rebuilt
from gridbuild.compiler.infer.promotions import exposes, holds_bare, holds_both, is_bare, promotes
from gridbuild.compiler.infer.slots import Slot
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Comprehension, Display, Place
from gridbuild.compiler.typecheck.plugin.casts import Cast, cast_of
from gridbuild.compiler.typecheck.plugin.float_results import is_total
from gridbuild.compiler.typecheck.static_type import StaticType, class_of
from gridbuild.compiler.typecheck.walk import fullname
from gridbuild.support.diagnostics import Code, Diagnostic

_ARITHMETIC = ("builtins.divmod", "builtins.pow")


class WholeFloats(Sources):
    def __init__(self, solver: Solver) -> None:
        super().__init__(solver)
        self._seen: list[Node] = []
        # The slots that an int can reach, and those that one is stored in directly.
        self.reached: set[Slot] = set()
        # Those of them whose values are looked at.
        self.shown: set[Slot] = set()
        self._known: dict[n.Expression, bool] = {}
        self.warnings: list[Diagnostic] = []
        for flow in solver.all_flows():
            self._note(flow)
        self._note_all_seen()
        for flow in hidden_flows(solver):
            self._note(flow)
            self._note_seen(flow, None)
        if any(info.type_vars for info in self._values.slots.classes):
            for node in self._units:
                self._note_generic(node)

    def _note(self, flow: Flow) -> None:
        value = flow.value
        for slot in (place.slot for place in flow.places if place.slot):
            made = self._values.made_type(value.node) if value.node and flow.is_whole else value.type
            if promotes(made, flow.target):
                self.reached.add(slot)
            self._flows_into[slot].append(value)
            # What is put in a shared container through one name is there under the other.
            for other in value.places if any(map(is_mutable, atoms(value.type))) else ():
                if other.slot:
                    self._flows_into[other.slot].append(self._values.in_slot(slot))

    def _note_all_seen(self) -> None:
        """A `__repr__` shows nothing unless an instance gets where it may be printed."""
        solver = self._solver
        for key in keys_in_errors(solver.units, self._values):
            self._note_seen(Flow(self._values.of(key), is_only_read=True), None)
        waiting = text_methods(solver.units) if solver.is_final else {}
        units = [unit for unit in solver.flows if unit not in waiting]
        while units:
            for unit in units:
                for flow in solver.flows[unit]:
                    self._note_seen(flow, unit)
            units = [
                unit for unit, info in waiting.items() if not self._printed.isdisjoint(solver.slots.families[info])
            ]
            waiting = {unit: info for unit, info in waiting.items() if unit not in units}

    def _note_seen(self, flow: Flow, unit: Unit | None) -> None:
        if is_blind(flow, unit):
            return
        value = flow.value
        is_narrowed = value.node is not None and self._is_narrowed(value.node)
        given = self._values.slots.instance("float") if is_narrowed else value.type
        # The items of a `tuple[int, float]` arrive as `int | float`.
        if value.node and holds_both(given) and holds_bare(self._values.type_of(value.node)):
            self._seen += self._nodes(value)
        if holds_bare(given) and (flow.is_only_read or exposes(given, flow.target)):
            self._seen += self._nodes(value)
        elif value.node:
            self._seen += self._boxed_inputs(value.node)
        if may_print(flow, unit):
            self._seen += self._fields(value.type, set())

    def _boxed_inputs(self, node: n.Expression) -> Iterator[Node]:
        """The floats that go into an `int | float`, as `speed` does in `max(best, speed)`."""
        if isinstance(node, n.RefExpr) or not holds_both(self._values.type_of(node)):
            return
        for each in self._inputs_of(node):
            if isinstance(each, n.Expression):
                is_float = holds_bare(self._values.type_of(each)) or self._is_narrowed(each)
                yield from [each] if is_float else self._boxed_inputs(each)

    def _note_generic(self, node: n.Node) -> None:
        """What `box.put(2)` or `box.item = 2` stores as a type variable is held by `box`."""
        values = self._values
        if isinstance(node, n.CallExpr) and isinstance(
            form := t.get_proper_type(values.type_of(node.callee)), t.CallableType
        ):
            member, flows = node.callee, [flow for _, flow in arguments(values, node, form, 0)]
        elif isinstance(node, n.AssignmentStmt):
            member, flows = node.lvalues[0], [Flow(values.of(node.rvalue), values.type_of(node.lvalues[0]))]
        else:
            return
        for holder in self._holders(member):
            for slot in (place.slot for place in values.places(holder) if place.slot):
                for flow in (flow for flow in flows if holds_bare(flow.target)):
                    self._flows_into[slot].append(flow.value)
                    if promotes(flow.value.type, flow.target):
                        self.reached.add(slot)

    def _is_narrowed(self, node: n.Expression) -> bool:
        """After `self.x = 0` mypy takes a `float` for an int, but compiled code goes by the declared type."""
        whole = StaticType.of(self._values.type_of(node))
        if not whole.includes("builtins.int"):
            return False
        if isinstance(node, n.OpExpr | n.UnaryExpr | n.ConditionalExpr):
            return any(isinstance(each, n.Expression) and self._is_narrowed(each) for each in self._inputs_of(node))
        places = self._values.places(node) if isinstance(node, n.RefExpr | n.IndexExpr) else []
        return any(is_bare(self._held(place)) for place in places)

    def _held(self, place: Place) -> t.Type | None:
        if place.path:
            return parts(place.path[-1][0])[place.path[-1][1]]
        return self._values.slots.told(place.slot) if place.slot else None

    def may_be_int(self, node: n.Expression) -> bool:
        """Whether an expression that is typed as a float may give an int."""
        self.spread()
        return self._carries_int(node)

    def spread(self) -> None:
        pending = [slot for slot in self._flows_into if slot not in self.reached and self._is_float(slot)]
        while found := {slot for slot in pending if any(map(self._carries_int, self._sources(slot)))}:
            self.reached |= found
            self._known.clear()
            pending = [slot for slot in pending if slot not in found]

    def keep_ints(self) -> bool:
        """Tells whether any type has changed."""
        if not self._seen:
            return False
        self.spread()
        seen = [each for each in self._seen if isinstance(each, n.Expression)]
        for place, fact in (*in_typed_dicts(self._solver, seen, self._carries_int), *in_subclasses(self._solver)):
            self._warn(place, fact)
        done: set[Node] = set()
        todo = list(self._seen)
        while todo:
            if (node := todo.pop()) not in done and self._carries_int(node):
                done.add(node)
                todo += self._sources(node)
        self.shown = {node for node in done if isinstance(node, Slot)}
        return any([self._keep(node) for node in sorted(done, key=lambda node: isinstance(node, Slot))])

    def _keep(self, node: Node) -> bool:
        units = self._units
        if isinstance(node, Slot):
            # mypy's own type for a variable follows from what is stored in it.
            is_native = node.pinned is None and node.written is None and len(self._flows_into[node]) < 2
            if node.keeps_ints or is_native:
                return False
            node.keeps_ints = True
            self._solver.pin(node, node.held)
            return True
        if isinstance(node, n.NameExpr) and self._is_handed_an_int(node):
            self._warn(node, "an int can arrive here as a float")
        if self._has_fixed_result(node) and node in units:
            self._warn(node, "an int can come back from this as a float")
            return False
        # mypy joins an int with a float to a float, and with `int | float` to that.
        is_joining = isinstance(node, n.CallExpr | n.ConditionalExpr | Display | Comprehension)
        is_joining |= isinstance(node, n.OpExpr) and not StaticType.of(self._values.type_of(node)).is_number
        inputs = [each for each in self._sources(node) if isinstance(each, n.Expression)] if is_joining else []
        if isinstance(node, n.CallExpr) and self._is_overloaded(node):
            inputs = [node]
        elif is_total(node):
            inputs = [node, *(inputs if any(self._joins_int(node, each) for each in inputs) else ())]
        elif not any(self._joins_int(node, each) for each in inputs):
            bent = set(filter(self._is_bent, inputs))
            inputs = [each for each in inputs if bent and each not in bent]
        floats = [each for each in inputs if each in units and holds_bare(self._values.type_of(each))]
        changed = [each for each in floats if self._solver.casts.cast(units[each], each, Cast.WITH_INTS)]
        for unit in {units[each] for each in changed}:
            unit.read()
        return bool(changed)

    def _is_bent(self, node: n.Expression) -> bool:
        """mypy types `[0]` for the floats that it is added to, so its own type does not show the int."""
        value = self._values.of(node)
        return value.is_fresh and not StaticType.of(value.type).is_number and self._carries_int(node)

    def _is_overloaded(self, call: n.CallExpr) -> bool:
        """Its type is then that of an overload, whatever the implementation gives."""
        members = self._values.members(call.callee).nodes
        return any(isinstance(each, n.OverloadedFuncDef) and self._values.function(each) for each in members)

    def _is_handed_an_int(self, name: n.NameExpr) -> bool:
        """Whether it is the parameter of a lambda that takes its type from a written `Callable`."""
        given = self._given_to(owner, name) if (owner := self._lambda_of(name)) else []
        return any(self._is_int(each) or self._carries_int(each) for each in given)

    def _warn(self, node: n.Expression, fact: str) -> None:
        message = f"{fact}, and would show as `100.0` where CPython shows `100`"
        hint = "give it floats (`100.0`, or `float(x)`), or show it with a format such as `:.0f`"
        self.warnings.append(self._units[node].source.at(node, Code.DIFFERENCE, message, hint, "warning"))

    def _is_float(self, slot: Slot) -> bool:
        return holds_bare(self._values.slots.told(slot))

    def _is_int(self, node: n.Expression) -> bool:
        whole = self._values.type_of(node)
        made = [atom.ret_type for atom in nested(whole) if isinstance(atom, t.CallableType)]
        is_int_class = any((info := class_of(atom)) and info.fullname == "builtins.int" for atom in atoms(whole))
        inner = [part for atom in nested(whole) for part in parts(atom)] if not holds_bare(whole) else []
        gives_ints = is_int_class or StaticType.of(whole).includes("builtins.range", "builtins.bytes")
        return gives_ints or any(StaticType.of(each).includes("builtins.int") for each in (whole, *made, *inner))

    def _carries_int(self, node: Node) -> bool:
        """Whether there may be an int where its type has a bare float."""
        if isinstance(node, Slot):
            return node in self.reached and self._is_float(node)
        if node not in self._known:
            self._known[node] = False
            if holds_bare(self._values.type_of(node)) or self._is_narrowed(node):
                sources = self._sources(node)
                found = (
                    self._carries_int(each) or (isinstance(each, n.Expression) and self._is_int_input(node, each))
                    for each in sources
                )
                is_arithmetic = isinstance(node, n.OpExpr) and node.op not in ("and", "or")
                is_arithmetic = is_arithmetic and StaticType.of(self._values.type_of(node)).is_number
                is_arithmetic = is_arithmetic and not any(isinstance(each, Slot) for each in sources)
                # The engine's functions compute with their arguments, except for `clamp`, which picks one.
                name = fullname(node.callee) if isinstance(node, n.CallExpr) else ""
                is_arithmetic |= name.startswith("gridbuild.") and not name.endswith(".clamp")
                is_arithmetic |= name in _ARITHMETIC
                is_carried = all(found) and bool(sources) if is_arithmetic else any(found)
                self._known[node] = is_carried or (is_total(node) and len(node.args) == 1)
        return self._known[node]

    def _is_int_input(self, node: n.Expression, source: n.Expression) -> bool:
        whole = t.get_proper_type(self._values.type_of(node))
        if isinstance(node, n.TupleExpr) and isinstance(whole, t.TupleType) and len(whole.items) == len(node.items):
            return promotes(self._values.type_of(source), whole.items[node.items.index(source)])
        return not isinstance(node, n.IndexExpr | n.MemberExpr) and self._joins_int(node, source)

    def _joins_int(self, node: n.Expression, source: n.Expression) -> bool:
        """A tuple with an int and a float counts, unless it arrives with its type. `zip` gives both one type."""
        # Less the literals that mypy has noted, which would make every row of a table a type of its own.
        kept, inside = (nested(rebuilt(self._values.type_of(each), lambda atom: atom)) for each in (node, source))
        rows = [atom.items for atom in inside if isinstance(atom, t.TupleType) and atom not in kept]
        # mypy gives `list(anything)` the items that are expected of it.
        is_unknown = isinstance(node, n.CallExpr) and any(map(parts, kept)) and ANY in inside and not cast_of(node)
        return (
            is_unknown
            or self._is_int(source)
            or any(promotes(*pair) for row in rows for pair in permutations(set(row), 2))
        )
