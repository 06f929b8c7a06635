"""Finds every flow in one function, or in the top level of one module."""

from collections.abc import Iterable, Iterator
from dataclasses import field, replace
from functools import cached_property

from mypy import nodes as n
from mypy import patterns as p
from mypy import types as t
from mypy.operators import op_methods, reverse_op_methods

from gridbuild.compiler.infer import calls, escapes, namespaces, subscripts
from gridbuild.compiler.infer.callbacks import passed_as
from gridbuild.compiler.infer.casts import Casts
from gridbuild.compiler.infer.class_tests import never_run
from gridbuild.compiler.infer.exposure import exposure_flows
from gridbuild.compiler.infer.flow import Flow, into
from gridbuild.compiler.infer.groups import Group
from gridbuild.compiler.infer.lattice import ANY, atoms, is_open, nested, parts
from gridbuild.compiler.infer.promotions import holds_bare
from gridbuild.compiler.infer.slots import Function, Slot
from gridbuild.compiler.infer.tables import plain_rows
from gridbuild.compiler.infer.units import Unit, can_fall_through
from gridbuild.compiler.infer.values import Place, Value, Values, is_partial, is_transparent
from gridbuild.compiler.typecheck.float_types import result_of
from gridbuild.compiler.typecheck.plugin.casts import Cast, cast_of
from gridbuild.compiler.typecheck.static_type import StaticType, class_of
from gridbuild.compiler.typecheck.walk import fullname, stores, walk
from gridbuild.support.dataclass import dataclass

_CLASS_TESTS = ("builtins.isinstance", "builtins.issubclass", "builtins.super", "typing.cast")
_WITHOUT_FLOWS = frozenset((n.IntExpr, n.StrExpr, n.FloatExpr, n.Block, n.ExpressionStmt, n.IfStmt, n.Argument))
_DISPLAYS = (n.ListExpr, n.TupleExpr, n.DictExpr)
_NONE = Value(t.NoneType())


@dataclass
class FlowFinder:
    values: Values
    # None where mypy has run without probes.
    casts: Casts | None
    unit: Unit
    has_new_probes: bool = False
    _passed_over: set[n.Node | None] = field(default_factory=set)
    # The right sides of assignments such as `a, b = b, a`, which are never one value.
    _paired: set[n.Node] = field(default_factory=set)
    # What is given to a library function that keeps no hold on it, and the items of a display that is.
    _only_read: set[n.Node | None] = field(default_factory=set)

    def flows(self) -> list[Flow]:
        found: list[Flow] = []
        visited: list[n.Node] = []
        self._passed_over.update(never_run(self.values.slots, self.unit) if "isinstance" in self.unit.names else ())
        for node in self.unit.nodes:
            if node in self._passed_over or self.unit.parents.get(node) in self._passed_over:
                self._passed_over.add(node)
            elif type(node) not in _WITHOUT_FLOWS and not self._is_plain_variable(node):
                if isinstance(node, _DISPLAYS):
                    self._passed_over |= plain_rows(self.values.type_of, node)
                visited.append(node)
                found += (flows := list(self._of(node)))
                if isinstance(node, n.CallExpr) and not self.values.is_own(node):
                    self._only_read |= _only_read(flows)
        found += subscripts.unseen_calls(self.values, visited)
        kept = [flow for flow in found if not (flow.is_only_read and flow.value.node in self._only_read)]
        return [*found, *exposure_flows(self.values, kept, self.unit.nodes)]

    def _is_plain_variable(self, node: n.Node) -> bool:
        """Half of all nodes are such names and attributes. They flow only as their parents make them."""
        if type(node) is not n.NameExpr and type(node) is not n.MemberExpr:
            return False
        if type(typ := self.values.type_of(node)) is not t.Instance or typ.args:
            return False
        if type(node) is n.NameExpr:
            return type(node.node) is n.Var
        members = self.values.members(node)
        is_data = len(members.nodes) == 1 and type(members.nodes[0]) is n.Var
        return is_data and not members.is_dynamic and not node.node and node.name not in calls.MUTATORS

    def _of(self, node: n.Node) -> Iterator[Flow]:
        values = self.values
        match node:
            case n.NameExpr() | n.MemberExpr() | n.SuperExpr():
                yield from self._reference(node)
            case n.CallExpr():
                yield from self._call(node)
            case n.AssignmentStmt(lvalues=[n.NameExpr(node=alias)]) if alias in values.slots.aliases:
                self._passed_over.add(node)
            case n.AssignmentStmt() if not isinstance(node.rvalue, n.TempNode):
                for target in node.lvalues:
                    yield from self._assign(target, node.rvalue, is_shared=len(node.lvalues) > 1)
            case n.AssignmentExpr():
                yield from self._assign(node.target, node.value)
            case n.OperatorAssignmentStmt():
                yield from self._augmented(node)
            case n.OpExpr() if node.op not in ("and", "or"):
                yield from self._operator(node.op, node.left, node.right)
            case n.IndexExpr():
                yield from subscripts.key_flows(values, self.unit, node)
                if StaticType.of(values.type_of(node.base)).includes("builtins.dict"):
                    yield calls.add_to(values, values.of(node.base), 0, values.of(node.index), is_whole=True)
            case n.ComparisonExpr():
                yield from subscripts.search_flows(values, node)
            case n.ForStmt():
                yield from self._store(node.index, self._item(node.expr, node.inferred_item_type))
            case n.GeneratorExpr() | n.DictionaryComprehension():
                for index, sequence in zip(node.indices, node.sequences, strict=True):
                    yield from self._store(index, self._item(sequence, None))
            case n.WithStmt() | n.TryStmt() | n.MatchStmt():
                yield from self._captures(node)
            case n.AssertStmt() if node.msg:
                yield Flow(values.of(node.msg), is_only_read=True)
            case n.FuncDef() | n.Decorator() | n.ClassDef():
                yield from self._definition(node)
            case n.ReturnStmt() | n.YieldExpr() | n.YieldFromExpr():
                yield from self._result(node)
        if isinstance(node, n.Expression):
            yield from self._classes(node) if isinstance(node, n.RefExpr) else self._gathered(node)

    def _item(self, iterable: n.Expression, inferred: t.Type | None) -> Value:
        item = self.values.part(self.values.of(iterable), None)
        is_unknown = any(isinstance(atom, t.AnyType) for atom in atoms(item.type))
        return replace(item, type=inferred) if inferred and is_unknown else item

    def _assign(self, target: n.Expression, source: n.Expression, *, is_shared: bool = False) -> Iterator[Flow]:
        targets = target.items if isinstance(target, n.TupleExpr | n.ListExpr) else []
        sources = source.items if isinstance(source, n.TupleExpr | n.ListExpr) else []
        if targets and len(targets) == len(sources) and not any(isinstance(at, n.StarExpr) for at in targets + sources):
            self._paired.add(source)
            for pair in zip(targets, sources, strict=True):
                yield from self._assign(*pair, is_shared=is_shared)
            return
        value = self.values.of(source)
        yield from self._store(target, value, is_whole=True)
        if is_shared:
            # `a = b = []` is one list, so each name is given what the other holds.
            statement = self.unit.parents.get(target)
            for other in statement.lvalues if isinstance(statement, n.AssignmentStmt) else ():
                for place in self.values.places(other) if other is not target else ():
                    held = self.values.in_slot(place.slot) if place.slot and not place.path else None
                    if held and value.is_fresh and calls.is_container(value.type):
                        yield from self._store(target, held)

    def _store(self, target: n.Expression, value: Value, *, is_whole: bool = False) -> Iterator[Flow]:
        values = self.values
        if isinstance(target, n.TupleExpr | n.ListExpr):
            star = next((at for at, each in enumerate(target.items) if isinstance(each, n.StarExpr)), None)
            for at, each in enumerate(target.items):
                if isinstance(each, n.StarExpr):
                    rest = values.slots.instance("list", values.part(value, None).type)
                    yield from self._store(each.expr, Value(rest, value.node, is_fresh=True))
                else:
                    index = at if star is None or at < star else at - len(target.items)
                    yield from self._store(each, values.part(value, index))
        elif isinstance(target, n.IndexExpr):
            yield from self._store_item(target, value, is_whole)
        elif not self._is_thrown_away(target):
            places = values.places(target, storing=True)
            members = values.members(target)
            is_dynamic = members.is_dynamic
            for member in (each for each in members.nodes if calls.may_replace(values, each, value)):
                yield from escapes.escape_member(values, member, storing=value)
            if (is_dynamic or members.on_class) and any(
                info.get("__get__") for info in StaticType.of(value.type).infos
            ):
                # A descriptor that is put on a class later may give anything.
                yield from (into(values.slots, Value(ANY), place.slot) for place in places if place.slot)
            for place in places:
                assert place.slot
                yield replace(into(values.slots, value, place.slot, is_whole=is_whole), is_from_any=is_dynamic)
            if is_dynamic:
                yield Flow(value)
            elif not places and not self._is_foreign(target):
                yield Flow(value, values.type_of(target))

    def _is_thrown_away(self, target: n.Expression) -> bool:
        """mypy makes `Any` of a function's `_`. If that is never read, what goes there keeps its type."""
        if not isinstance(target, n.NameExpr) or target.name != "_" or not self.unit.definition:
            return False
        if not isinstance(target.node, n.Var) or target.kind != n.LDEF or not StaticType.of(target.node.type).has_any:
            return False
        return not self._reads_underscore

    @cached_property
    def _reads_underscore(self) -> bool:
        unit = self.unit
        uses = (node for node in unit.nodes if isinstance(node, n.NameExpr) and node.name == "_")
        return any(not unit.is_target(use) or isinstance(unit.parents[use], n.OperatorAssignmentStmt) for use in uses)

    def _is_foreign(self, target: n.Expression) -> bool:
        return any(calls.is_foreign(member) for member in self.values.members(target).nodes)

    def _store_item(self, target: n.IndexExpr, value: Value, is_whole: bool) -> Iterator[Flow]:
        base = self.values.of(target.base)
        own = list(subscripts.passed(self.values, target.base, "__setitem__", 2, value))
        yield from own
        if not calls.is_container(base.type) and own and not StaticType.of(base.type).is_open:
            return
        if not calls.is_container(base.type):
            setter = t.get_proper_type(target.method_type)
            yield Flow(value, setter.arg_types[-1] if isinstance(setter, t.CallableType) else ANY)
        elif isinstance(target.index, n.SliceExpr):
            yield from calls.add_all(self.values, base, value)
        else:
            yield calls.add_to(self.values, base, 1, value, is_whole=is_whole)

    def _augmented(self, node: n.OperatorAssignmentStmt) -> Iterator[Flow]:
        current = self.values.of(node.lvalue)
        yield from self._operator(node.op, node.lvalue, node.rvalue)
        result = self.unit.operations.get(node.rvalue)
        if calls.is_container(current.type) and node.op in ("+", "|", "^"):
            yield from calls.add_all(self.values, current, self.values.of(node.rvalue))
        elif result:
            yield from self._store(node.lvalue, Value(self.values.type_of(result), result))
        else:
            members = self.values.members_of(current.type, f"__i{op_methods[node.op][2:]}")
            for function in filter(None, map(self.values.function, () if members.is_dynamic else members.nodes)):
                yield from self._store(node.lvalue, self.values.in_slot(function.result))

    def _operator(self, symbol: str, left: n.Expression, right: n.Expression) -> Iterator[Flow]:
        values, method = self.values, op_methods[symbol]
        if StaticType.of(values.type_of(left)).is_number and StaticType.of(values.type_of(right)).is_number:
            return
        sides = values.of(left), values.of(right)
        for name, at in ((method, 0), (f"__i{method[2:]}", 0), (reverse_op_methods[method], 1)):
            members = values.members_of(sides[at].type, name)
            for function in filter(None, map(values.function, members.nodes)):
                for slot in filter(None, function.parameters[1:2]):
                    flow = into(values.slots, sides[1 - at], slot, is_whole=True)
                    yield replace(flow, is_from_any=members.is_dynamic)
                if members.is_dynamic:
                    yield Flow(values.in_slot(function.result))
        if any(is_open(atom) for side in sides for atom in atoms(side.type)):
            yield from (Flow(side, is_only_read=not calls.is_container(side.type)) for side in sides)
        elif symbol == "%" and StaticType.of(sides[0].type).includes("builtins.str"):
            template = left.value if isinstance(left, n.StrExpr) else "%s"
            if any(f"%{kind}" in template.translate(_WIDTHS) for kind in "sra"):
                yield Flow(sides[1], is_only_read=True)

    def _captures(self, node: n.WithStmt | n.TryStmt | n.MatchStmt) -> Iterator[Flow]:
        """mypy does not say what these store, so a variable that is used for more than that may hold anything."""
        inner = [part for each in node.patterns for part in walk(each)] if isinstance(node, n.MatchStmt) else [node]
        is_open_subject = isinstance(node, n.MatchStmt) and any(map(is_open, nested(self.values.type_of(node.subject))))
        if isinstance(node, n.MatchStmt) and any(isinstance(part, p.ClassPattern) for part in inner):
            yield Flow(self.values.of(node.subject), is_only_read=True)
        for target in (target for part in inner for target in stores(part)):
            for place in self.values.places(target, storing=True):
                is_first = place.slot and place.slot.pinned is None and target in place.slot.definitions
                is_clash = self.unit.has_error(target.line) or is_open_subject
                if place.slot and not is_first and (place.slot.pinned is not None or is_clash):
                    yield into(self.values.slots, Value(ANY), place.slot)
                    if isinstance(node, n.MatchStmt):
                        yield Flow(self.values.of(node.subject))
                elif place.slot and isinstance(node, n.MatchStmt):
                    # Its type needs no change, but its numbers come from the subject.
                    yield into(self.values.slots, Value(place.slot.held, node.subject, is_fresh=True), place.slot)

    def _definition(self, node: n.FuncDef | n.Decorator | n.ClassDef) -> Iterator[Flow]:
        values, slots = self.values, self.values.slots
        if isinstance(node, n.ClassDef):
            called = (each.callee if isinstance(each, n.CallExpr) else each for each in node.decorators)
            if node.info and any(not fullname(each).startswith(("dataclasses.", "typing.")) for each in called):
                yield from escapes.escape_class(values, node.info)
            yield from calls.member_flows(values, node) if node.info and node.info.is_enum else ()
        elif isinstance(node, n.Decorator):
            yield from self._decorated(node, slots.functions[node.func]) if not is_transparent(node) else ()
        else:
            function = slots.functions[node]
            for argument, slot in zip(node.arguments, function.parameters, strict=False):
                if slot and argument.initializer:
                    is_none = fullname(argument.initializer) == "builtins.None"
                    yield into(slots, values.of(argument.initializer), slot, is_whole=True, is_forced=is_none)
            is_declaration = node.abstract_status != n.NOT_ABSTRACT or node.is_overload
            if function.result.written is None and not is_declaration and can_fall_through(node.body):
                yield into(slots, _NONE, function.result)

    def _decorated(self, node: n.Decorator, function: Function) -> Iterator[Flow]:
        values, group = self.values, self.values.groups.get(node)
        for parameter, _ in filter(None, map(values.applied, node.original_decorators)):
            if parameter.written is None:
                yield into(values.slots, Value(group.type if group else ANY), parameter)
        if group:
            yield from escapes.shared(values, function, group, 0)
        elif forwarding := values.forwarded.get(node):
            for slot in filter(None, function.parameters[: forwarding.seen]):
                yield into(values.slots, Value(ANY), slot)
            for each in forwarding.other_results:
                yield into(values.slots, values.of(each) if each else _NONE, function.result)
        else:
            # Nothing converts the function on its way to the decorator, so it must box its own floats.
            is_lost = function.result.written is None or result_of(StaticType.of(node.var.type)).has_any
            if (
                is_lost
                and not node.func.is_generator
                and not node.func.is_coroutine
                and holds_bare(function.result.held)
            ):
                yield into(values.slots, Value(ANY), function.result, is_forced=True)
            # `singledispatch` goes by the annotation.
            is_picked = any(isinstance(each, n.MemberExpr) and each.name == "register" for each in node.decorators)
            yield from (flow for flow in escapes.escape(values, function) if not is_picked or flow.target == ANY)

    def _result(self, node: n.ReturnStmt | n.YieldExpr | n.YieldFromExpr) -> Iterator[Flow]:
        owner = self.unit.function_around(node)
        value = self.values.of(node.expr) if node.expr else _NONE
        if isinstance(owner, n.LambdaExpr) and (group := self.values.groups.get(self.unit.parents[owner])):
            yield into(self.values.slots, value, group.result, is_whole=True)
            return
        if isinstance(owner, n.LambdaExpr):
            declared = t.get_proper_type(self.values.type_of(owner))
            if isinstance(node, n.ReturnStmt):
                yield Flow(value, declared.ret_type if isinstance(declared, t.CallableType) else ANY)
            return
        if not isinstance(owner, n.FuncDef) or fullname(node.expr) == "builtins.NotImplemented":
            return
        function = self.values.slots.functions[owner]
        is_whole = not isinstance(node, n.YieldFromExpr)
        value = value if is_whole else self._item(node.expr, None)  # type: ignore[arg-type]
        slot = function.result if isinstance(node, n.ReturnStmt) else function.yielded
        if (owner.is_generator or owner.is_coroutine) and function.result.written is not None:
            whole = self.values.in_slot(function.result)
            if not isinstance(node, n.ReturnStmt):
                yield calls.add_to(self.values, whole, 0, value, is_whole=is_whole)
            for atom in atoms(whole.type) if isinstance(node, n.ReturnStmt) and node.expr else ():
                for returned in parts(atom)[2:]:
                    yield Flow(value, returned, (Place(function.result, ((atom, 2),)),), is_whole=True)
        elif slot:
            yield into(self.values.slots, value, slot, is_whole=is_whole)
        else:
            yield Flow(value)

    def _call(self, call: n.CallExpr) -> Iterator[Flow]:
        values = self.values
        if group := values.groups.get(call):
            yield from self._of_group(call, group)
        elif cast_of(self.unit.parents.get(call)) == Cast.HELD:
            return
        elif cast_of(call):
            yield Flow(values.of(call.args[0]), values.type_of(call))
        elif isinstance(call.analyzed, n.CastExpr):
            yield Flow(values.of(call.analyzed.expr), call.analyzed.type)
        elif isinstance(call.analyzed, n.DictExpr):
            yield from self._gathered(call.analyzed)
        elif not call.analyzed and not _has_float_format(call):
            yield from calls.call_flows(values, call)
        # mypy checks a lambda once for each side of a union around it.
        lambdas = [each for each in call.args if isinstance(each, n.LambdaExpr) and each.arguments]
        around = [call.callee.expr if isinstance(call.callee, n.MemberExpr) else call.callee, *call.args]
        for each in lambdas if any(map(self._is_union, around if lambdas else ())) else ():
            values.untyped.update(walk(each))

    def _of_group(self, cast: n.CallExpr, group: Group) -> Iterator[Flow]:
        values, operand, parent = self.values, cast.args[0], self.unit.parents[cast]
        if cast_of(cast) == Cast.HELD:
            held = values.held_functions(operand)
            if isinstance(operand, n.RefExpr) and isinstance(operand.node, n.TypeInfo):
                yield into(values.slots, Value(t.Instance(operand.node, [])), group.result)
            for function in filter(None, (values.function(each) for each in held if isinstance(each, n.FuncDef))):
                bound = operand.arg_names.count(None) - 1 if is_partial(operand) else 0
                yield from escapes.shared(values, function, group, bound)
                yield from calls.bound_flows(values, operand, function) if is_partial(operand) else ()
        elif not (isinstance(parent, n.CallExpr) and parent.callee is cast):
            yield from escapes.escape_group(values, group, self._expected(cast, group.parameters))

    def _is_union(self, node: n.Expression) -> bool:
        typ = StaticType.of(self.values.type_of(node))
        return len(typ.without_none.atoms) > 1 and not typ.is_number

    def _gathered(self, node: n.Expression) -> Iterator[Flow]:
        """Items flow into the container that they are put in, and two sides into the one value that either gives."""
        values = self.values
        items: list[tuple[n.Expression | None, int | None, int]] = []
        match node:
            case n.ListExpr() | n.SetExpr() | n.TupleExpr():
                is_fixed = isinstance(node, n.TupleExpr) and not any(isinstance(at, n.StarExpr) for at in node.items)
                items = [(item, at if is_fixed else None, 0) for at, item in enumerate(node.items)]
            case n.DictExpr():
                items = [each for key, value in node.items for each in ((key, None, 0), (value, None, 1))]
            case n.ListComprehension() | n.SetComprehension():
                items = [(node.generator.left_expr, None, 0)]
            case n.DictionaryComprehension():
                items = [(node.key, None, 0), (node.value, None, 1)]
            case n.GeneratorExpr() if values.has_type(node) and StaticType.of(values.type_of(node)).item.has_any:
                # mypy has fitted it to a place that takes anything. The one inside a comprehension has no type.
                yield Flow(values.of(node.left_expr), is_from_any=True)
            case n.ConditionalExpr():
                yield from (Flow(values.of(side), values.type_of(node)) for side in (node.if_expr, node.else_expr))
            case n.OpExpr(op="and" | "or"):
                yield from (Flow(values.of(side), values.type_of(node)) for side in (node.left, node.right))
        if items and not self.unit.is_target(node) and node not in self._paired:
            whole, is_only_read = Value(values.type_of(node)), node in self._only_read
            for item, index, part in items:
                value = values.part(values.of(item.expr), None) if isinstance(item, n.StarExpr) else None
                if item and not isinstance(item, n.IntExpr | n.StrExpr) and item not in self._passed_over:
                    target = values.part(whole, index, of_mapping=part).type
                    yield Flow(value or values.of(item), target, is_only_read=is_only_read)
                    self._only_read.update([item] if is_only_read else ())
        yield from self._classes(node)

    def _reference(self, node: n.NameExpr | n.MemberExpr | n.SuperExpr) -> Iterator[Flow]:
        values, parent = self.values, self.unit.parents.get(node)
        if isinstance(node, n.NameExpr) and isinstance(node.node, n.Var):
            return
        members, is_called = values.members(node), isinstance(parent, n.CallExpr) and parent.callee is node
        holder = self.unit.parents[parent] if parent and is_partial(parent) and parent.args[0] is node else parent
        is_described = isinstance(parent, n.MemberExpr) and parent.name in ("__name__", "__qualname__", "__doc__")
        if isinstance(parent, n.Decorator) or cast_of(holder) == Cast.HELD:
            return
        for member in members.nodes:
            function = values.function(member)
            if function and not function.node.is_property and not is_called and not is_described:
                expected = self._expected(node, function.parameters) if not members.is_dynamic else ANY
                # Through its class, a method is given `self` first.
                is_unbound = members.on_class and function.parameters[:1] == [None] and not function.node.is_class
                yield from escapes.escape(values, function, ANY if is_unbound else expected)
            elif members.is_dynamic and not function and not self.unit.is_target(node):
                yield from escapes.escape_member(values, member)
            elif members.is_dynamic and function and function.node.is_property:
                yield Flow(values.in_slot(function.result))
        name = fullname(node)
        if name.startswith(("_operator.", "operator.")):
            is_getter = name.endswith(("attrgetter", "methodcaller")) and isinstance(parent, n.CallExpr)
            for each in parent.args if is_getter and isinstance(parent, n.CallExpr) else ():
                is_plain = isinstance(each, n.StrExpr) and "." not in each.value
                yield from calls.by_name(values, ANY, each if is_plain else None, None)
            yield from escapes.escape_operators(values, escapes.ITEM_METHODS) if not is_getter else ()
            yield from escapes.escape_operators(values) if not name.endswith(("getter", "methodcaller")) else ()
        yield from namespaces.flows(values, self.unit, node)
        if isinstance(node, n.MemberExpr) and node.name in calls.MUTATORS and not is_called:
            yield Flow(values.of(node.expr))
        elif isinstance(node, n.MemberExpr) and not is_called and any(map(_is_container_method, members.nodes)):
            # What it gives cannot be followed, as after `get = prices.get`.
            yield Flow(values.of(node.expr), is_only_read=True)

    def _expected(self, node: n.Expression, parameters: Iterable[Slot | None]) -> t.Type:
        """The type that a function is passed as."""
        call = self.unit.parents.get(node)
        if not isinstance(call, n.CallExpr) or cast_of(call):
            return ANY
        if self.casts and any(slot and not slot.is_fixed for slot in parameters):
            probe = self.casts.as_argument(self.unit, node)
            self.has_new_probes |= probe is None
            return self.values.type_of(probe) if probe else ANY
        return passed_as(self.values, call, node)

    def _classes(self, node: n.Expression) -> Iterator[Flow]:
        """A class that is used as a value may be called with anything."""
        typ = t.get_proper_type(self.values.type_of(node))
        if (type(typ) is t.Instance and not typ.args) or (type(typ) is t.CallableType and not typ.is_type_obj()):
            return
        is_unknown = isinstance(node, n.MemberExpr) and node.name == "__class__" and isinstance(typ, t.AnyType)
        found = [atom for atom in nested(typ) if isinstance(atom, t.TypeType) or class_of(atom)]
        if not found and not is_unknown:
            return
        parent = self.unit.parents.get(node)
        parent = self.unit.parents.get(parent) if isinstance(parent, n.TupleExpr) else parent
        is_called = isinstance(parent, n.CallExpr) and parent.callee is node
        is_tested = isinstance(parent, n.CallExpr) and fullname(parent.callee) in _CLASS_TESTS
        is_harmless = isinstance(parent, n.MemberExpr | n.TryStmt | n.RaiseStmt | n.ComparisonExpr | p.ClassPattern)
        if (
            is_tested
            or is_harmless
            or cast_of(parent) == Cast.HELD
            or (is_called and all(map(class_of, found)) and not is_unknown)
        ):
            return
        families = self.values.slots.families
        for atom in found or [typ]:
            info = class_of(atom)
            for heir in self.values.slots.classes if not info else families[info]:
                if heir is info or not isinstance(atom, t.FunctionLike):
                    yield from escapes.escape_class(self.values, heir)


def _is_container_method(member: n.SymbolNode) -> bool:
    function = member.func if isinstance(member, n.Decorator) else member
    is_method = isinstance(function, n.FuncBase) and bool(function.info) and not function.is_property
    return is_method and member.fullname.startswith(("builtins.", "typing.", "collections."))


def _only_read(flows: list[Flow]) -> set[n.Node | None]:
    kept = {flow.value.node for flow in flows if not flow.is_only_read}
    return {flow.value.node for flow in flows if flow.is_whole and flow.value.node not in kept}


_WIDTHS = str.maketrans("", "", "0123456789-+ #.*")


def _has_float_format(call: n.CallExpr) -> bool:
    """Whether this formats its numbers in a way that is the same for `2` and `2.0`, as `f"{x:.1f}"` does."""
    callee = call.callee
    if not (isinstance(callee, n.MemberExpr) and callee.name == "format" and isinstance(callee.expr, n.StrExpr)):
        return False
    if callee.expr.value == "{:{}}" and len(call.args) == 2:
        specs = [call.args[1].value if isinstance(call.args[1], n.StrExpr) else "f"]
    else:
        specs = [field.partition("}")[0] for field in callee.expr.value.split("{")[1:]]
    return all(spec.endswith(tuple("eEfFgG%")) and (":" in spec or len(call.args) == 2) for spec in specs)
