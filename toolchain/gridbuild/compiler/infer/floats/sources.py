"""Goes one step back from an expression or a slot, to where the numbers in it come from."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from mypy import nodes as n
from mypy import types as t
from mypy.operators import op_methods, reverse_op_methods

from gridbuild.compiler.infer.calls import is_foreign
from gridbuild.compiler.infer.floats.hidden_flows import called_as
from gridbuild.compiler.infer.lattice import ANY, nested, parts
from gridbuild.compiler.infer.promotions import holds_bare
from gridbuild.compiler.infer.slots import Slot
from gridbuild.compiler.infer.solver import Solver
from gridbuild.compiler.infer.tables import plain_rows
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Value, is_partial
from gridbuild.compiler.typecheck.plugin.casts import cast_of
from gridbuild.compiler.typecheck.static_type import StaticType, info_of
from gridbuild.compiler.typecheck.walk import fullname, only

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
# These methods of `float` may run as those of an int.
_OF_THE_NUMBER = (".conjugate", ".__abs__", ".__neg__", ".__pos__")
_ASKING = {"builtins.abs": "__abs__", "builtins.pow": "__pow__"}
_ASKING |= {f"_operator.{name}": f"__{name}__" for name in ("abs", "invert", "neg", "pos")}
_UNARY = {"-": "__neg__", "+": "__pos__", "~": "__invert__"}
_NOT_OF_THE_RESULT = ("key", "ndigits", "reverse", "weights")


def _inputs(call: n.CallExpr) -> list[n.Expression]:
    return [*call.args, call.callee.expr] if isinstance(call.callee, n.MemberExpr) else call.args


class Sources:
    def __init__(self, solver: Solver) -> None:
        self._solver, self._values = solver, solver.values
        self._flows_into: dict[Slot, list[Value]] = defaultdict(list)
        # The classes whose instances may be turned into text.
        self._printed: set[n.TypeInfo] = set()

    @cached_property
    def _units(self) -> dict[n.Node, Unit]:
        return {node: unit for unit in self._solver.units for node in unit.nodes}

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

    def _nodes(self, value: Value) -> list[Node]:
        if value.node:
            return [value.node, *self._yielded(self._values.type_of(value.node))]
        return [place.slot for place in value.places if place.slot]

    def _inputs_of(self, node: n.Expression) -> list[Node]:
        values = self._values
        slots: list[Node] = [place.slot for place in values.places(node) if place.slot]
        match node:
            case n.OpExpr():
                return self._operands(node)
            case n.NameExpr() if not slots:
                return self._bound_to(node)
            case n.UnaryExpr():
                return [node.expr, *self._special(node.expr, _UNARY.get(node.op, ""))]
            case n.YieldExpr():
                owner = self._units[node].function_around(node) if node in self._units else None
                return [values.slots.functions[owner].result] if isinstance(owner, n.FuncDef) else []
            case n.AwaitExpr() | n.YieldFromExpr() | n.MemberExpr(name="real") if not slots:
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
        if not (function := self._lambda_of(name)):
            return []
        call = self._units[name].parents.get(function)
        given = [each for each in _inputs(call) if each is not function] if isinstance(call, n.CallExpr) else []
        return [*given, *self._given_to(function, name)]

    def _lambda_of(self, name: n.NameExpr) -> n.LambdaExpr | None:
        """The one whose parameter it is."""
        around = self._units[name].around(name) if name in self._units else ()
        functions = (each for each, _ in around if isinstance(each, n.LambdaExpr))
        return next((each for each in functions if any(at.variable is name.node for at in each.arguments)), None)

    def _given_to(self, function: n.LambdaExpr, name: n.NameExpr) -> list[n.Expression]:
        """The arguments for this parameter in the calls of a `Callable` that the lambda was written for."""
        own = t.get_proper_type(self._values.type_of(function))
        at = [each.variable.name for each in function.arguments].index(name.name)
        alike = (call for call, declared in self._calls_of_values if declared.arg_types == getattr(own, "arg_types", 0))
        return [each for call in alike for each in call.args[at:][:1]]

    @cached_property
    def _calls_of_values(self) -> list[tuple[n.CallExpr, t.CallableType]]:
        calls = only([*self._units], n.CallExpr)
        return [(call, declared) for call in calls if (declared := called_as(self._values, call))]

    def _may_be_called(self, call: n.CallExpr) -> list[n.Expression]:
        """For the call of a `Callable` that gives floats, the functions that are passed as such a one."""
        declared = t.get_proper_type(self._values.type_of(call.callee))
        if not isinstance(declared, t.CallableType) or declared.name or call.callee in self._values.groups:
            return []
        found = self._functions_by_type.get((*declared.arg_types, declared.ret_type), [])
        # What JavaScript declares a float is one under CPython too.
        return [each for each in found if not any(map(is_foreign, self._values.members(each).nodes))]

    @cached_property
    def _functions_by_type(self) -> dict[tuple[t.Type, ...], list[n.Expression]]:
        found = defaultdict(list)
        for flow in self._solver.all_flows():
            for atom in nested(flow.target) if flow.value.node else ():
                if isinstance(atom, t.CallableType) and holds_bare(atom.ret_type) and flow.value.node:
                    found[(*atom.arg_types, atom.ret_type)].append(flow.value.node)
        return found

    def _is_key_of(self, node: n.DictExpr, each: n.Expression) -> bool:
        keys = self._values.part(Value(self._values.type_of(node)), None).type
        return not holds_bare(keys) and any(key is each for key, _ in node.items)

    def _special(self, receiver: n.Expression, name: str) -> list[Node]:
        if not self._values.slots.holders.get(name):
            return []
        members = self._values.members_of(self._values.type_of(receiver), name).nodes
        return [function.result for member in members if (function := self._values.function(member))]

    def _operands(self, node: n.OpExpr) -> list[Node]:
        method = op_methods.get(node.op, "")
        answers = self._special(node.left, method) + self._special(node.right, reverse_op_methods.get(method, ""))
        if answers and node.op not in ("and", "or"):
            return answers
        if not StaticType.of(self._values.type_of(node)).is_number and node.op == "*":
            return [each for each in (node.left, node.right) if holds_bare(self._values.type_of(each))]
        return [] if node.op == "/" else [node.left, node.right]

    def _gives(self, argument: n.Expression) -> list[Node]:
        """The argument or, for a function, its result."""
        if isinstance(argument, n.LambdaExpr):
            return [argument.expr()]
        if group := self._values.groups.get(argument):
            return [group.yielded or group.result]
        if is_partial(argument):
            return self._gives(argument.args[0])
        functions = filter(None, map(self._values.function, self._values.members(argument).nodes))
        return [*(each.yielded or each.result for each in functions), argument]

    def _call_sources(self, call: n.CallExpr) -> list[Node]:
        values, name = self._values, fullname(call.callee)
        if group := values.groups.get(call.callee):
            return [slot for slot in (group.result, group.yielded) if slot]
        if name in _ASKING and call.args and (answers := self._special(call.args[0], _ASKING[name])):
            return answers
        if isinstance(call.analyzed, n.CastExpr):
            return [call.analyzed.expr]
        members = values.members(call.callee).nodes
        if answers := self._special(call.callee, "__call__"):
            return answers
        if functions := [function for member in members if (function := values.function(member))]:
            is_generic = any(t.has_type_vars(each.signature) for each in functions)
            generic = [at for each in call.args for at in self._gives(each)] if is_generic else []
            return [*(slot for each in functions for slot in (each.result, each.yielded) if slot), *generic]
        is_generic = any(t.has_type_vars(getattr(member, "type", None) or ANY) for member in members)
        names = (each for each in (name, *(at.fullname for at in members)) if not each.endswith(_OF_THE_NUMBER))
        if not is_generic and any(each.startswith(_GIVE_FLOATS) for each in names):
            return []
        pairs = zip(call.args, call.arg_names, strict=True)
        given: list[Node] = [
            at for each, keyword in pairs if keyword not in _NOT_OF_THE_RESULT for at in self._gives(each)
        ]
        # A partial has its result for a type argument.
        given += [call.callee] if holds_bare(values.type_of(call.callee)) else []
        given += [at for each in self._may_be_called(call) for at in self._gives(each)]
        if isinstance(call.callee, n.MemberExpr) and not call.callee.node and not self._has_fixed_result(call):
            is_lookup = call.callee.name in ("get", "pop", "setdefault")
            return [call.callee.expr, *(given[1:] if is_lookup else given if is_generic else ())]
        is_counted = name in ("builtins.round", "builtins.enumerate") or cast_of(call)
        return given[:1] if is_counted else given

    def _has_fixed_result(self, node: n.Expression) -> bool:
        """The engine is compiled once for all games, and a `Callable` may be any function: both keep to their types."""
        if not isinstance(node, n.CallExpr):
            return False
        if isinstance(node.analyzed, n.CastExpr) or getattr(getattr(node.callee, "node", None), "is_newtype", False):
            return True
        if any(place.slot and place.slot.is_fixed for place in self._values.places(node.callee)):
            return True
        if self._may_be_called(node):
            return True
        members = self._values.members(node.callee).nodes
        functions = [member for member in members if isinstance(member, n.FuncDef)]
        declared = [each.type for each in functions if each.fullname.startswith("gridbuild.") and each.type]
        return any(not t.has_type_vars(each) for each in declared)

    def _holders(self, member: n.Expression) -> list[n.Expression]:
        """The receiver, if it is of a generic class of the program's."""
        infos = StaticType.of(self._values.type_of(member.expr)).infos if isinstance(member, n.MemberExpr) else []
        is_generic = any(info.type_vars and info in self._values.slots.families[info] for info in infos)
        return [member.expr] if is_generic and isinstance(member, n.MemberExpr) else []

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
        functions = (values.method(heir, "__iter__") for heir in heirs)
        return [function.yielded or function.result for function in functions if function]
