"""Keeps an int an int in a place typed `float`, wherever the program can see the difference.

    hp: float = 100              hp: int | float = 100
    print(hp)              ->    print(hp)                  100, and not 100.0
    self.x = 0                   self.x = 0                 only added to and drawn, so it stays a bare number

It follows ints forward into floats, and then goes back from each place where a float is looked at.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import permutations

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer.calls import arguments
from gridbuild.compiler.infer.flow import Flow
from gridbuild.compiler.infer.lattice import ANY, atoms, is_mutable, nested, parts, rebuilt
from gridbuild.compiler.infer.printing import is_blind, keys_in_errors, may_print, text_methods
from gridbuild.compiler.infer.promotions import exposes, holds_bare, holds_both, is_bare, promotes
from gridbuild.compiler.infer.slots import Slot
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.tables import plain_rows
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Comprehension, Display, Place, Value
from gridbuild.compiler.typecheck.plugin.casts import Cast, cast_of
from gridbuild.compiler.typecheck.plugin.float_results import is_total
from gridbuild.compiler.typecheck.static_type import StaticType, class_of, info_of
from gridbuild.compiler.typecheck.walk import fullname, walk
from gridbuild.support.diagnostics import Code, Diagnostic

Node = Slot | n.Expression
_GIVE_FLOATS = (
    "builtins.float",
    "math.",
    "random.",
    "statistics.",
    "time.",
    "colorsys.",
    "struct.",
    "gridbuild.three",
    "npm.",
)
_ARITHMETIC = ("builtins.divmod", "builtins.pow")
_NOT_OF_THE_RESULT = ("key", "ndigits", "reverse", "weights")


def _entries(node: n.Node) -> list[tuple[n.Expression, n.Expression | None, n.Expression]]:
    """Each dict that the node stores in, with the key and the value."""
    match node.analyzed if isinstance(node, n.CallExpr) else node:
        case n.DictExpr(items=items) if isinstance(node, n.Expression):
            return [(node, key, value) for key, value in items]
        case n.AssignmentStmt(lvalues=[n.IndexExpr() as target], rvalue=value):
            return [(target.base, target.index, value)]
    return []


def _inputs(call: n.CallExpr) -> list[n.Expression]:
    return [*call.args, call.callee.expr] if isinstance(call.callee, n.MemberExpr) else call.args


class WholeFloats:
    def __init__(self, solver: Solver) -> None:
        self._solver, self._values = solver, solver.values
        self._flows_into: dict[Slot, list[Value]] = defaultdict(list)
        self._seen: list[Node] = []
        # The slots that an int can reach, and those that one is stored in directly.
        self.reached: set[Slot] = set()
        # Those of them whose values are looked at.
        self.shown: set[Slot] = set()
        self._known: dict[n.Expression, bool] = {}
        self.warnings: list[Diagnostic] = []
        # The classes whose instances may be turned into text.
        self._printed: set[n.TypeInfo] = set()
        for flow in solver.all_flows():
            self._note(flow)
        self._note_all_seen()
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

    def _holders(self, member: n.Expression) -> list[n.Expression]:
        """The receiver, if it is of a generic class of the program's."""
        infos = StaticType.of(self._values.type_of(member.expr)).infos if isinstance(member, n.MemberExpr) else []
        is_generic = any(info.type_vars and info in self._values.slots.families[info] for info in infos)
        return [member.expr] if is_generic and isinstance(member, n.MemberExpr) else []

    def _is_narrowed(self, node: n.Expression) -> bool:
        """After `self.x = 0` mypy takes a `float` for an int, but compiled code goes by the declared type."""
        whole = StaticType.of(self._values.type_of(node))
        if not (whole.without_none.is_number and whole.includes("builtins.int")):
            return False
        if isinstance(node, n.OpExpr | n.UnaryExpr | n.ConditionalExpr):
            return any(isinstance(each, n.Expression) and self._is_narrowed(each) for each in self._inputs_of(node))
        places = self._values.places(node) if isinstance(node, n.RefExpr | n.IndexExpr) else []
        return any(is_bare(self._held(place)) for place in places)

    def _held(self, place: Place) -> t.Type | None:
        if place.path:
            return parts(place.path[-1][0])[place.path[-1][1]]
        return self._values.slots.told(place.slot) if place.slot else None

    def _fields(self, whole: t.Type | None, done: set[n.TypeInfo]) -> Iterator[Slot]:
        """A record shows its fields when it is printed, and an iterable its items to whatever is given it."""
        infos = [info for atom in nested(whole) if (info := info_of(atom)) and info.fullname != "builtins.object"]
        for heir in (heir for info in infos for heir in self._values.slots.families[info] if heir not in done):
            done.add(heir)
            self._printed.add(heir)
            yield from self._yielded(t.Instance(heir, []))
            for slot in self._values.fields(heir).values():
                yield slot
                yield from self._fields(slot.held, done)

    def _yielded(self, whole: t.Type) -> list[Slot]:
        """The items of the program's own iterables in the type."""
        values = self._values
        if not values.slots.holders.get("__iter__"):
            return []
        heirs = (heir for atom in nested(whole) if (info := info_of(atom)) for heir in values.slots.families[info])
        functions = (values.function(symbol.node) for heir in heirs if (symbol := heir.get("__iter__")))
        return [function.yielded for function in functions if function and function.yielded]

    def _nodes(self, value: Value) -> list[Node]:
        if value.node:
            return [value.node, *self._yielded(self._values.type_of(value.node))]
        return [place.slot for place in value.places if place.slot]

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
        self._warn_of_typed_dicts()
        done: set[Node] = set()
        todo = list(self._seen)
        while todo:
            if (node := todo.pop()) not in done and self._carries_int(node):
                done.add(node)
                todo += self._sources(node)
        self.shown = {node for node in done if isinstance(node, Slot)}
        return any([self._keep(node) for node in sorted(done, key=lambda node: isinstance(node, Slot))])

    @cached_property
    def _units(self) -> dict[n.Node, Unit]:
        return {node: unit for unit in self._solver.units for node in unit.nodes}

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
        if self._has_fixed_result(node) and node in units:
            self._warn(node, "an int can come back from this as a float")
            return False
        # mypy joins an int with a float to a float, and with `int | float` to that.
        is_joining = isinstance(node, n.CallExpr | n.ConditionalExpr | Display | Comprehension)
        is_joining |= isinstance(node, n.OpExpr) and not StaticType.of(self._values.type_of(node)).is_number
        inputs = [each for each in self._sources(node) if isinstance(each, n.Expression)] if is_joining else []
        if is_total(node):
            inputs = [node, *(inputs if any(self._joins_int(node, each) for each in inputs) else ())]
        elif not any(self._joins_int(node, each) for each in inputs):
            return False
        floats = [each for each in inputs if each in units and holds_bare(self._values.type_of(each))]
        changed = [each for each in floats if self._solver.casts.cast(units[each], each, Cast.WITH_INTS)]
        for unit in {units[each] for each in changed}:
            unit.read()
        return bool(changed)

    def _warn_of_typed_dicts(self) -> None:
        """mypy copies a TypedDict's types into every annotation that names it, so they cannot be changed."""
        type_of = self._values.type_of
        seen = (part for each in self._seen if isinstance(each, n.Expression) for part in walk(each))
        types = (atom for each in seen if isinstance(each, n.Expression) for atom in nested(type_of(each)))
        shown = {atom.fallback.type for atom in types if isinstance(atom, t.TypedDictType)}
        for record, key, value in (each for node in (self._units if shown else ()) for each in _entries(node)):
            whole = t.get_proper_type(type_of(record))
            if isinstance(whole, t.TypedDictType) and whole.fallback.type in shown and isinstance(key, n.StrExpr):
                is_int = StaticType.of(type_of(value)).includes("builtins.int") or self._carries_int(value)
                if is_int and is_bare(whole.items.get(key.value)):
                    self._warn(value, f'an int becomes a float under the key "{key.value}"')

    def _warn(self, node: n.Expression, fact: str) -> None:
        message = f"{fact}, and would show as `100.0` where CPython shows `100`"
        hint = "give it floats (`100.0`, or `float(x)`), or show it with a format such as `:.0f`"
        self.warnings.append(self._units[node].source.at(node, Code.DIFFERENCE, message, hint, "warning"))

    def _is_float(self, slot: Slot) -> bool:
        return holds_bare(self._values.slots.told(slot))

    def _has_fixed_result(self, node: n.Expression) -> bool:
        """The engine is compiled once for all games, and a `Callable` may be any function: both keep to their types."""
        if not isinstance(node, n.CallExpr):
            return False
        if any(place.slot and place.slot.is_fixed for place in self._values.places(node.callee)):
            return True
        members = self._values.members(node.callee).nodes
        functions = [member for member in members if isinstance(member, n.FuncDef)]
        declared = [each.type for each in functions if each.fullname.startswith("gridbuild.") and each.type]
        return any(not t.has_type_vars(each) for each in declared)

    def _is_int(self, node: n.Expression) -> bool:
        whole = self._values.type_of(node)
        made = [atom.ret_type for atom in atoms(whole) if isinstance(atom, t.CallableType)]
        is_int_class = any((info := class_of(atom)) and info.fullname == "builtins.int" for atom in atoms(whole))
        inner = [part for atom in nested(whole) for part in parts(atom)] if not holds_bare(whole) else []
        return is_int_class or any(StaticType.of(each).includes("builtins.int") for each in (whole, *made, *inner))

    def _carries_int(self, node: Node) -> bool:
        """Whether there may be an int where its type has a bare float."""
        if isinstance(node, Slot):
            return node in self.reached and self._is_float(node)
        if node not in self._known:
            self._known[node] = False
            if holds_bare(self._values.type_of(node)) or self._is_narrowed(node):
                found = (
                    self._carries_int(each) or (isinstance(each, n.Expression) and self._is_int_input(node, each))
                    for each in self._sources(node)
                )
                is_arithmetic = isinstance(node, n.OpExpr) and node.op not in ("and", "or")
                is_arithmetic = is_arithmetic and StaticType.of(self._values.type_of(node)).is_number
                # The engine's functions compute with their arguments, except for `clamp`, which picks one.
                name = fullname(node.callee) if isinstance(node, n.CallExpr) else ""
                is_arithmetic |= name.startswith("gridbuild.") and not name.endswith(".clamp")
                is_arithmetic |= name in _ARITHMETIC
                is_carried = all(found) and bool(self._sources(node)) if is_arithmetic else any(found)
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
        return self._is_int(source) or any(promotes(*pair) for row in rows for pair in permutations(set(row), 2))

    def _sources(self, node: Node) -> list[Node]:
        """Where the numbers in it come from."""
        if isinstance(node, Slot):
            return [each for value in self._flows_into[node] for each in self._nodes(value)]
        rows = [
            atom for atom in nested(self._values.type_of(node)) if isinstance(atom, t.TupleType) and not parts(atom)
        ]
        inputs = self._inputs_of(node)
        walked = [each for each in inputs if isinstance(each, n.Expression) and not isinstance(node, n.OpExpr)]
        items = (slot for each in walked for slot in self._yielded(self._values.type_of(each)))
        return [*inputs, *items, *(slot for row in rows for slot in self._fields(row, set()))]

    def _inputs_of(self, node: n.Expression) -> list[Node]:
        values = self._values
        slots: list[Node] = [place.slot for place in values.places(node) if place.slot]
        match node:
            case n.OpExpr():
                return self._operands(node)
            case n.NameExpr() if not slots:
                return self._bound_to(node)
            case n.UnaryExpr() | n.AwaitExpr() | n.MemberExpr(name="real") if not slots:
                return [node.expr]
            case n.ConditionalExpr():
                return [node.if_expr, node.else_expr]
            case n.ListExpr() if len(plain_rows(values.type_of, node)) == len(node.items):
                return []
            case n.ListExpr() | n.SetExpr() | n.TupleExpr():
                return [each.expr if isinstance(each, n.StarExpr) else each for each in node.items]
            case n.DictExpr():
                return [each for pair in node.items for each in pair if each and not self._is_key_of(node, each)]
            case n.ListComprehension() | n.SetComprehension():
                return [node.generator.left_expr]
            case n.GeneratorExpr():
                return [node.left_expr]
            case n.DictionaryComprehension():
                return [node.value]
            case n.IndexExpr():
                return [node.base, *self._special(node.base, "__getitem__")]
            case n.CallExpr():
                return [*self._call_sources(node), *self._holders(node.callee)]
        return [*slots, *self._holders(node)]

    def _bound_to(self, name: n.NameExpr) -> list[Node]:
        """`*args` has what was gathered, and a lambda's parameter whatever else the call around it is given."""
        if slot := self._values.slots.gathering.get(name.node):
            return [slot]
        unit = self._units.get(name)
        for function, _ in unit.around(name) if unit else ():
            if isinstance(function, n.LambdaExpr) and any(each.variable is name.node for each in function.arguments):
                call = unit and unit.parents.get(function)
                return [each for each in _inputs(call) if each is not function] if isinstance(call, n.CallExpr) else []
        return []

    def _is_key_of(self, node: n.DictExpr, each: n.Expression) -> bool:
        keys = self._values.part(Value(self._values.type_of(node)), None).type
        return not holds_bare(keys) and any(key is each for key, _ in node.items)

    def _special(self, receiver: n.Expression, name: str) -> list[Node]:
        members = self._values.members_of(self._values.type_of(receiver), name).nodes
        return [function.result for member in members if (function := self._values.function(member))]

    def _operands(self, node: n.OpExpr) -> list[Node]:
        if not StaticType.of(self._values.type_of(node)).is_number and node.op == "*":
            return [each for each in (node.left, node.right) if holds_bare(self._values.type_of(each))]
        return [] if node.op == "/" else [node.left, node.right]

    def _gives(self, argument: n.Expression) -> list[Node]:
        """The argument or, for a function, its result."""
        if isinstance(argument, n.LambdaExpr):
            return [argument.expr()]
        functions = filter(None, map(self._values.function, self._values.members(argument).nodes))
        return [each.yielded or each.result for each in functions] or [argument]

    def _call_sources(self, call: n.CallExpr) -> list[Node]:
        values, name = self._values, fullname(call.callee)
        if group := values.groups.get(call.callee):
            return [slot for slot in (group.result, group.yielded) if slot]
        members = values.members(call.callee).nodes
        if functions := [function for member in members if (function := values.function(member))]:
            generic = call.args if any(t.has_type_vars(each.signature) for each in functions) else []
            return [*(slot for each in functions for slot in (each.result, each.yielded) if slot), *generic]
        is_generic = any(t.has_type_vars(getattr(member, "type", None) or ANY) for member in members)
        if not is_generic and any(each.startswith(_GIVE_FLOATS) for each in (name, *(at.fullname for at in members))):
            return []
        pairs = zip(call.args, call.arg_names, strict=True)
        given: list[Node] = [
            at for each, keyword in pairs if keyword not in _NOT_OF_THE_RESULT for at in self._gives(each)
        ]
        if isinstance(call.callee, n.MemberExpr) and not call.callee.node and not self._has_fixed_result(call):
            is_lookup = call.callee.name in ("get", "pop", "setdefault")
            return [call.callee.expr, *(given[1:] if is_lookup else given if is_generic else ())]
        is_counted = name in ("builtins.round", "builtins.enumerate") or cast_of(call)
        return given[:1] if is_counted else given
