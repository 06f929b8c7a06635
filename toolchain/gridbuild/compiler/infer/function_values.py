"""Follows functions that are used as values, from where they are named to where they are called.

    bus.on("hit", self.on_hit)      ->    bus.on("hit", $held(self.on_hit))
    handler(event)                  ->    $called(handler)(event)

Each starts in a group (groups.py) of its own, and groups that meet are merged. A group that may get where it cannot be
followed is given up: its casts go, and its functions escape as any other does (escapes.py).
"""

from collections.abc import Callable, Iterable, Iterator

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer import calls, lattice
from gridbuild.compiler.infer.casts import Casts
from gridbuild.compiler.infer.flow import Flow
from gridbuild.compiler.infer.groups import Group
from gridbuild.compiler.infer.lattice import ANY, atoms, is_open, lined_up, nested, parts
from gridbuild.compiler.infer.slots import Slot
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Display, Values, has_plain_parameters, is_partial, open_parameters
from gridbuild.compiler.typecheck.plugin.casts import Cast, cast_of
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import children, fullname

_TESTS = ("builtins.bool", "builtins.callable", "builtins.isinstance", "builtins.len")


class FunctionValues:
    def __init__(self, values: Values, casts: Casts, pin: Callable[[Slot, t.Type | None], None]) -> None:
        self._values, self._slots, self._casts, self._pin = values, values.slots, casts, pin
        self._groups = values.group_types
        self._sites: dict[n.CallExpr, Unit] = {}
        # The group of each function or class that has been named, and of each `partial`.
        self._homes: dict[tuple[n.FuncItem, n.Node | None], Group] = {}

    @property
    def has_merged(self) -> bool:
        return any(group.successor not in (None, ANY) for group in self._groups.values())

    def has_member_in(self, unit: Unit) -> bool:
        return any(function in unit.parents or function is unit.function for function, _ in self._homes)

    def enlist(self, unit: Unit, is_annotated: Callable[[n.Expression], bool]) -> list[Group]:
        """Casts the functions that the unit names and the calls that it makes of them. Returns their groups."""
        found = []
        for node in unit.nodes:
            for each in self._called(node) if isinstance(node, n.CallExpr) and self._groups else ():
                if group := next(self._among(self._values.type_of(each)), None):
                    found.append(self._cast(unit, each, Cast.CALLED, group))
            if (isinstance(node, n.RefExpr | n.LambdaExpr) or is_partial(node)) and self._is_stored(unit, node):
                functions = self._values.held_functions(node)
                if functions and not is_annotated(node) and (group := self._home(functions[0], node)):
                    found.append(self._cast(unit, node, Cast.HELD, group))
            elif isinstance(node, n.Decorator) and (group := self._handed_over(node)):
                self._values.groups[node] = group
                found += [group, *self._among(self._values.type_of(node.original_decorators[0]))]
        if found:
            unit.read()
        return found

    def _handed_over(self, node: n.Decorator) -> Group | None:
        """The group for a function that is newly seen to go to a decorator of the program's own."""
        values, function = self._values, node.func
        if node in values.groups or node in values.forwarded or function.info or len(node.original_decorators) > 1:
            return None
        slots = values.applied(node.original_decorators[0])
        is_inferred = slots and not function.unanalyzed_type and all(slot.written is None for slot in slots)
        return self._home(function, node) if is_inferred and has_plain_parameters(function) else None

    def _called(self, call: n.CallExpr) -> list[n.Expression]:
        """Its callee, and the arguments that a library may call."""
        is_library = not self._keeps(call) and not cast_of(call) and not _is_test(call)
        is_known = is_library and not StaticType.of(self._values.type_of(call.callee)).is_open
        return [each for each in (call.callee, *(call.args if is_known else ())) if cast_of(each) != Cast.CALLED]

    def _keeps(self, call: n.CallExpr) -> bool:
        """Whether flows show where its arguments go."""
        is_added = isinstance(call.callee, n.MemberExpr) and call.callee.name in calls.CONTAINER_METHODS
        return is_added or self._values.is_own(call)

    def _is_stored(self, unit: Unit, node: n.Expression) -> bool:
        """Whether, if it is a function, it goes to the program's own code."""
        parent = unit.parents.get(node)
        if (isinstance(node, n.NameExpr) and isinstance(node.node, n.Var)) or unit.is_target(node):
            return False
        if isinstance(node, n.RefExpr) and isinstance(node.node, n.TypeInfo):
            # Anywhere else a class is more likely to be tested for than called.
            is_given = isinstance(parent, n.CallExpr) and node is not parent.callee and self._keeps(parent)
            return is_given or isinstance(parent, n.ListExpr | n.DictExpr | n.ConditionalExpr | n.ReturnStmt)
        if isinstance(parent, n.CallExpr):
            # A library cannot be seen to call what is inside a `partial`.
            is_bound = is_partial(node) and not cast_of(parent)
            return node is not parent.callee and (is_bound or self._keeps(parent))
        return not isinstance(parent, n.MemberExpr | n.Decorator) and not _is_in_class_body(unit, parent)

    def _home(self, function: n.FuncItem, value: n.Node) -> Group | None:
        """None if that has been given up."""
        named = value.node if isinstance(value, n.RefExpr) and isinstance(value.node, n.TypeInfo) else None
        key = (function, value if is_partial(value) else named)
        if key not in self._homes:
            arity = len(open_parameters(function, value))
            group = self._homes[key] = Group(
                self._slots, f"$group{len(self._groups)}", arity, is_generator=function.is_generator
            )
            self._groups[group.type.type] = group
        return next(self._among(self._homes[key].type), None)

    def _cast(self, unit: Unit, node: n.Expression, kind: Cast, group: Group) -> Group:
        site = self._casts.wrap(unit, node, kind)
        self._sites[site] = unit
        self._assign(site, group)
        return group

    def _assign(self, site: n.CallExpr, group: Group) -> None:
        self._values.groups[site] = group
        if isinstance(function := site.args[0], n.LambdaExpr) and cast_of(site) == Cast.HELD:
            self._slots.variables |= zip((each.variable for each in function.arguments), group.parameters, strict=False)

    def update_casts(self, unit: Unit) -> None:
        """Gives them the types that their groups have now."""
        for node in (node for node in unit.nodes if isinstance(node, n.Decorator)):
            slots = self._values.applied(node.original_decorators[0]) if node in self._values.groups else None
            if slots or (node in self._values.forwarded and node.func.type):
                self._casts.decorated[node] = self._slots.told(slots[1]) if slots else node.func.type or ANY
        for site in (node for node in unit.nodes if node in self._sites) if self._sites else ():
            assert isinstance(site, n.CallExpr)
            group = self._values.groups[site]
            if cast_of(site) == Cast.CALLED:
                self._casts.declare(site, ANY, group.signature)
            else:
                self._casts.declare(
                    site, group.signature if isinstance(site.args[0], n.LambdaExpr) else ANY, group.type
                )

    def merge(self, unit: Unit, flows: Iterable[Flow]) -> bool:
        """Merges the groups that meet in the unit. Tells whether any did."""
        meetings = list(self._meetings(unit, flows)) if self._groups else []
        has_merged = False
        for meeting in meetings:
            groups = list(dict.fromkeys(self._among(*meeting)))
            is_alike = len({group.form for group in groups}) == 1
            for group in groups[int(is_alike) :]:
                self._retire(group, groups[0] if is_alike else None)
                has_merged = True
        if has_merged:
            self._retype_slots()
        return has_merged

    def _meetings(self, unit: Unit, flows: Iterable[Flow]) -> Iterator[tuple[t.Type, ...]]:
        values = self._values
        for flow in flows:
            made = values.made_type(flow.value.node) if flow.value.node and flow.is_whole else flow.value.type
            if any(self._within(made)):
                yield from (*lined_up(made, flow.target), *_places_in(made))
        for node in unit.nodes:
            if isinstance(node, Display | n.ConditionalExpr) and not isinstance(node, n.TupleExpr):
                yield from _places_in(values.made_type(node))
            elif isinstance(node, n.CallExpr) and node in self._sites:
                functions = values.held_functions(node.args[0]) if cast_of(node) == Cast.HELD else []
                homes = [group.type for group in (self._home(each, node.args[0]) for each in functions) if group]
                yield values.groups[node].type, values.type_of(node.args[0]), *homes

    def give_up_lost(self, units: Iterable[Unit], flows: Iterable[Flow]) -> bool:
        """Once types have settled. Tells whether any group has been given up."""
        if not self._groups:
            return False
        readers = {node: unit for unit in units for node in unit.nodes}
        tested = {each for node in readers if _is_test(node) and isinstance(node, n.CallExpr) for each in node.args[:1]}
        lost = [group for flow in flows if flow.value.node not in tested for group in self._lost_in(flow)]
        lost += [group for node, unit in readers.items() for group in self._lost_at(unit, node)]
        for group in dict.fromkeys(lost):
            self._retire(group, None)
        self._retype_slots()
        return bool(lost)

    def _lost_in(self, flow: Flow) -> Iterator[Group]:
        kept = set(self._within(flow.target))
        yield from (group for group in self._within(flow.value.type) if group not in kept)
        for given, wanted in lined_up(flow.value.type, flow.target):
            if any(map(is_open, (*atoms(given), *atoms(wanted)))):
                yield from self._among(given, wanted)

    def _lost_at(self, unit: Unit, node: n.Node) -> Iterator[Group]:
        """What no flow shows."""
        values = self._values
        if isinstance(node, n.Expression) and node in values.untyped:
            yield from self._within(values.last_type(node))
        match node:
            case n.CallExpr() if cast_of(node) == Cast.HELD:
                functions, group = values.held_functions(node.args[0]), values.groups[node]
                if not functions or any(self._home(each, node.args[0]) is not group for each in functions):
                    yield group
            case n.CallExpr() if cast_of(node) == Cast.CALLED:
                call, group = unit.parents[node], values.groups[node]
                is_fit = isinstance(call, n.CallExpr) and not cast_of(call)
                if isinstance(call, n.CallExpr) and call.callee is node:
                    is_fit = call.arg_kinds == group.signature.arg_kinds
                if not is_fit or set(atoms(values.type_of(node.args[0]))) - {t.NoneType()} != {group.type}:
                    yield group
            case n.CallExpr():
                yield from self._among(values.type_of(node.callee))
                is_followed = values.is_own(node) or cast_of(node) or cast_of(unit.parents[node]) == Cast.HELD
                if _is_test(node):
                    yield from self._within(*map(values.type_of, node.args[1:]))
                elif not is_followed:
                    yield from self._lost_to_library(node)
            case n.OpExpr():
                kept = (
                    set(self._within(values.type_of(node)))
                    if node.op not in ("and", "or")
                    else set(self._groups.values())
                )
                yield from set(self._within(values.type_of(node.left), values.type_of(node.right))) - kept
            case n.MemberExpr():
                yield from self._among(values.type_of(node.expr))
            case n.MatchStmt():
                yield from self._within(values.type_of(node.subject))
            case n.Decorator() if node in values.groups:
                slots = values.applied(node.original_decorators[0])
                if not slots or node.var.type != self._slots.told(slots[1]):
                    yield values.groups[node]
            case n.Decorator():
                yield from self._among(*map(values.type_of, node.original_decorators))
            case n.ClassDef():
                yield from self._among(*map(values.type_of, [*node.decorators, *node.base_type_exprs]))
            case n.TryStmt() | n.RaiseStmt() | n.WithStmt():
                yield from self._within(
                    *(values.type_of(each) for each in children(node) if isinstance(each, n.Expression))
                )
            case n.AssignmentStmt() if _is_in_class_body(unit, node) or any(
                values.members(each).on_class for each in node.lvalues
            ):
                # It would become a method.
                yield from self._among(values.type_of(node.rvalue))

    def _lost_to_library(self, call: n.CallExpr) -> Iterator[Group]:
        """A library may move them about, but neither call them nor hand them to anything but a lambda."""
        type_of, callee = self._values.type_of, call.callee
        given = [type_of(each) for each in call.args if not isinstance(each, n.LambdaExpr)]
        is_method = isinstance(callee, n.MemberExpr) and not callee.node
        inputs = [*given, *([type_of(callee.expr)] if isinstance(callee, n.MemberExpr) and is_method else [])]
        if not (isinstance(callee, n.MemberExpr) and is_method and callee.name in calls.CONTAINER_METHODS):
            yield from self._among(*given)
        results = [type_of(call), *(each.variable.type or ANY for each in _lambda_parameters(call))]
        is_handed_on = any(isinstance(atom, t.FunctionLike | t.TypeType) for each in given for atom in atoms(each))
        if is_handed_on or any(is_open(atom) for each in results for atom in nested(each)):
            is_blurred = is_handed_on or any(StaticType.of(each).has_any for each in results)
            yield from set(self._within(*inputs)) - set(() if is_blurred else self._within(type_of(call)))

    def _retire(self, group: Group, heir: Group | None) -> None:
        group.successor = heir.type if heir else ANY
        sites = [site for site in self._sites if self._values.groups[site] is group]
        lambdas = [site.args[0] for site in sites if isinstance(site.args[0], n.LambdaExpr)]
        for variable in (
            *(each.variable for function in lambdas for each in function.arguments),
            *(at.node for at in group),
        ):
            assert isinstance(variable, n.Var)
            self._slots.variables.pop(variable, None)
        for site in sites:
            if heir:
                self._assign(site, heir)
            else:
                del self._values.groups[site]
                self._casts.unwrap(self._sites.pop(site), site)
        for node, each in list(self._values.groups.items()):
            if each is group and heir:
                self._values.groups[node] = heir
            elif each is group and isinstance(node, n.Decorator):
                del self._values.groups[node]
                self._casts.decorated.pop(node, None)
        # So that all is checked again.
        self._pin(group.result, group.result.pinned)

    def _retype_slots(self) -> None:
        for slot in self._slots:
            if slot.pinned is not None and (held := self.current(slot.pinned)) is not slot.pinned:
                self._pin(slot, lattice.storable(held))

    def current(self, whole: t.Type) -> t.Type:
        """The type with what now stands for each group in it."""

        def change(atom: t.ProperType) -> t.Type:
            group = self._groups.get(atom.type) if isinstance(atom, t.Instance) else None
            return self.current(group.successor) if group and group.successor else atom

        is_stale = self._groups and any(change(atom) is not atom for atom in nested(whole))
        return lattice.rebuilt(whole, change) if is_stale else whole

    def _among(self, *types: t.Type) -> Iterator[Group]:
        """The groups of which a value of these types may be a function."""
        instances = (atom for each in types for atom in atoms(each) if isinstance(atom, t.Instance))
        # `isinstance` has mypy make up a subclass.
        for group in filter(None, (self._groups.get(base) for atom in instances for base in atom.type.mro[:3])):
            yield from self._among(group.successor) if group.successor else [group]

    def _within(self, *types: t.Type) -> Iterator[Group]:
        return self._among(*(atom for each in types for atom in nested(each)))


def _places_in(whole: t.Type) -> list[tuple[t.Type]]:
    return [(whole,), *((part,) for atom in nested(whole) for part in parts(atom))]


def _is_test(node: n.Node) -> bool:
    return isinstance(node, n.CallExpr) and fullname(node.callee) in _TESTS


def _is_in_class_body(unit: Unit, node: n.Node | None) -> bool:
    around = (parent for parent, _ in unit.around(node)) if isinstance(node, n.AssignmentStmt) else ()
    return isinstance(next((each for each in around if isinstance(each, n.ClassDef | n.FuncItem)), None), n.ClassDef)


def _lambda_parameters(call: n.CallExpr) -> list[n.Argument]:
    return [parameter for each in call.args if isinstance(each, n.LambdaExpr) for parameter in each.arguments]
