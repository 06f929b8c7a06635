"""Warns where an int may be printed as a float.

A whole number prints as its static type says. So after `hp: float = 100`, `f"{hp}"` is `100.0` in the
browser and `100` under CPython. This follows ints into float-typed places, and on to where they print.
"""

from collections.abc import Iterator, Sequence

from mypy import nodes as n
from mypy import types as t
from mypy.argmap import map_actuals_to_formals

from gridbuild.compiler.lower.names.resolve import definition_of
from gridbuild.compiler.lower.values.float_shapes import shape_of
from gridbuild.compiler.source.files import Source
from gridbuild.compiler.typecheck.class_info import is_dataclass
from gridbuild.compiler.typecheck.run import TypedProgram
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname, leaves, walk, walk_scope
from gridbuild.support.diagnostics import Code, Diagnostic

# A variable, a function's result, or an attribute by its name.
Place = n.Node | str
_PRINTERS = ("builtins.print", "builtins.str", "builtins.repr", "builtins.ascii", "json.dumps")
_ALWAYS_FLOAT = ("builtins.float", "random.")


def check_whole_floats(sources: Sequence[Source], typed_program: TypedProgram) -> list[Diagnostic]:
    nodes = {source.name: list(walk(typed_program.trees[source.name])) for source in sources}
    flows = _Flows(typed_program)
    printed = [(source, shown) for source in sources for node in nodes[source.name] for shown in _printed(node)]
    printed = [(source, shown) for source, shown in printed if flows.shows_floats(shown)]
    if printed:
        flows.solve([flow for each in nodes.values() for node in each for flow in flows.flows_of(node)])
    return [
        source.at(
            shown,
            Code.DIFFERENCE,
            "an int can reach this float, and would print as `100.0` in the browser but `100` under CPython",
            "store floats in it (`100.0`, or `float(x)`), or give a format such as `:.0f`",
            "warning",
        )
        for source, shown in printed
        if flows.may_be_int(shown) or flows.has_int_field(shown)
    ]


def _printed(node: n.Node) -> list[n.Expression]:
    if isinstance(node, n.OpExpr) and node.op == "%" and isinstance(node.left, n.StrExpr):
        return [node.right] if "%s" in node.left.value or "%r" in node.left.value else []
    if not isinstance(node, n.CallExpr):
        return []
    callee = node.callee
    if isinstance(callee, n.MemberExpr) and callee.name == "format" and isinstance(callee.expr, n.StrExpr):
        if callee.expr.value == "{:{}}":
            # An f-string's field: with no presentation type in its spec, the number prints in its own way.
            spec = next((each.value for each in node.args[1:] if isinstance(each, n.StrExpr)), "f")
            return node.args[:1] if spec[-1:] not in tuple("eEfFgG%") else []
        return node.args if "{}" in callee.expr.value or ":" not in callee.expr.value else []
    if fullname(callee) == "builtins.map" and node.args and fullname(node.args[0]) in _PRINTERS:
        return node.args[1:]
    return node.args if fullname(callee) in _PRINTERS else []


class _Flows:
    def __init__(self, typed_program: TypedProgram) -> None:
        self.typed_program = typed_program
        self.reached: set[Place] = set()

    def type_of(self, node: n.Expression) -> StaticType:
        return StaticType.of(self.typed_program.types.get(node))

    def shows_floats(self, node: n.Expression) -> bool:
        return bool(shape_of(self.type_of(node))) or bool(self._float_fields(node))

    def has_int_field(self, node: n.Expression) -> bool:
        return any(name in self.reached for name in self._float_fields(node))

    def _float_fields(self, node: n.Expression) -> list[str]:
        typ = self.type_of(node)
        infos = [info for each in (typ, typ.item, typ.value_at()) for info in each.infos]
        records = [info for info in infos if is_dataclass(info) or info.is_named_tuple]
        return [
            name
            for info in records
            if not any(
                base.get_method(name) for base in info.mro[:1] for name in ("__repr__", "__str__") if name in base.names
            )
            for base in info.mro[:-1]
            for name, symbol in base.names.items()
            if isinstance(symbol.node, n.Var) and not name.startswith("__") and shape_of(StaticType.of(symbol.type))
        ]

    def solve(self, flows: list[tuple[Place, n.Expression, StaticType]]) -> None:
        pending = [flow for flow in flows if shape_of(flow[2])]
        while found := {place for place, value, typ in pending if self._fills(value, typ)}:
            self.reached |= found
            pending = [flow for flow in pending if flow[0] not in found]

    def _fills(self, value: n.Expression, typ: StaticType) -> bool:
        """Whether the value can put an int where `typ` has a float."""
        own = self.type_of(value)
        if isinstance(value, n.TupleExpr) and len(typ.fixed_items or []) == len(value.items):
            return any(map(self._fills, value.items, typ.fixed_items or []))
        if own.includes("builtins.int"):
            return bool(shape_of(typ).get("f"))
        has_ints = own.is_a("typing.Iterable") and own.item.includes("builtins.int") and shape_of(typ.item).get("f")
        return bool(has_ints and not own.fixed_items) or self.may_be_int(value)

    def may_be_int(self, node: n.Expression) -> bool:
        """Whether a value that is typed as a float, or as a container of floats, may hold an int there."""
        typ = self.type_of(node)
        if not shape_of(typ) or typ.has_any:
            return False
        match node:
            case n.OpExpr() if typ.is_number and node.op not in ("and", "or"):
                return node.op != "/" and self._is_int(node.left) and self._is_int(node.right)
            case n.OpExpr():
                sides = (node.left, node.right)
                return any(self.may_be_int(side) if node.op == "*" else self._fills(side, typ) for side in sides)
            case n.UnaryExpr():
                return self._is_int(node.expr)
            case n.ConditionalExpr():
                return self._fills(node.if_expr, typ) or self._fills(node.else_expr, typ)
            case n.ListExpr() | n.SetExpr():
                return any(self._fills(item, typ.item) for item in node.items)
            case n.TupleExpr():
                return any(map(self.may_be_int, node.items))
            case n.DictExpr():
                return any(self._fills(value, typ.value_at(getattr(key, "value", None))) for key, value in node.items)
            case n.ListComprehension() | n.SetComprehension():
                return self._fills(node.generator.left_expr, typ.item)
            case n.GeneratorExpr():
                return self._fills(node.left_expr, typ.item)
            case n.DictionaryComprehension():
                return self._fills(node.value, typ.value_at())
            case n.IndexExpr():
                return self.may_be_int(node.base) or self.has_int_field(node.base)
            case n.AssignmentExpr():
                return self.may_be_int(node.value)
            case n.CallExpr():
                return self._result_may_be_int(node, typ)
        return _place(node) in self.reached

    def _is_int(self, node: n.Expression) -> bool:
        return self.type_of(node).includes("builtins.int") or self.may_be_int(node)

    def _result_may_be_int(self, call: n.CallExpr, typ: StaticType) -> bool:
        name = fullname(call.callee)
        if function := self._callee(call):
            return function in self.reached
        if name.startswith((*_ALWAYS_FLOAT, "math.")) and name != "random.choice":
            return False
        if isinstance(call.callee, n.MemberExpr) and not name:
            return self.may_be_int(call.callee.expr) or (
                call.callee.name in ("get", "pop", "setdefault")
                and any(self._fills(each, typ) for each in call.args[1:])
            )
        arguments = call.args[:1] if name in ("builtins.round", "builtins.sum") else call.args
        return any(self._fills(each, typ) for each in arguments)

    def _callee(self, call: n.CallExpr) -> n.FuncDef | None:
        node = getattr(call.callee, "node", None)
        if isinstance(call.callee, n.MemberExpr) and not node:
            receiver = self.type_of(call.callee.expr)
            symbols = [info.get(call.callee.name) for info in receiver.classes or receiver.infos]
            node = symbols[0].node if symbols and symbols[0] else None
        elif isinstance(node, n.TypeInfo):
            node = getattr(node.get("__init__"), "node", None)
        function = definition_of(node)
        return (
            function
            if function
            and getattr(function, "arguments", None) is not None
            and function.line > 0
            and function.body.body
            and not function.is_trivial_body
            else None
        )

    def flows_of(self, node: n.Node) -> Iterator[tuple[Place, n.Expression, StaticType]]:
        """Each place that this node stores into, the value, and the type of the place."""
        match node:
            case n.AssignmentStmt():
                for target in node.lvalues:
                    pairs = [(target, node.rvalue)]
                    if isinstance(target, n.TupleExpr):
                        values = node.rvalue.items if isinstance(node.rvalue, n.TupleExpr) else None
                        pairs = list(zip(target.items, values or [node.rvalue] * len(target.items), strict=False))
                    for each, value in pairs:
                        yield from self._into(each, value)
            case n.ForStmt():
                for each in leaves(node.index):
                    yield from self._into(each, node.expr)
            case n.GeneratorExpr() | n.DictionaryComprehension():
                for index, sequence in zip(node.indices, node.sequences, strict=True):
                    for each in leaves(index):
                        yield from self._into(each, sequence)
            case n.FuncDef() if isinstance(node.type, t.CallableType):
                for argument in node.arguments:
                    if argument.initializer:
                        yield argument.variable, argument.initializer, StaticType.of(argument.variable.type)
                for inner in walk_scope([node.body]):
                    if isinstance(inner, n.ReturnStmt) and inner.expr:
                        yield node.name if node.is_property else node, inner.expr, StaticType.of(node.type.ret_type)
            case n.CallExpr():
                yield from self._passed(node)

    def _into(self, target: n.Expression, value: n.Expression) -> Iterator[tuple[Place, n.Expression, StaticType]]:
        variable = getattr(target, "node", None) or getattr(target, "def_var", None)
        typ = StaticType.of(variable.type) if isinstance(variable, n.Var) else self.type_of(target)
        if isinstance(target, n.IndexExpr):
            base = self.type_of(target.base)
            typ = base.value_at(getattr(target.index, "value", None)) if base.is_a("builtins.dict") else base.item
        if place := _place(target):
            yield place, value, typ

    def _passed(self, call: n.CallExpr) -> Iterator[tuple[Place, n.Expression, StaticType]]:
        declared = t.get_proper_type(self.typed_program.types.get(call.callee))
        if not isinstance(declared, t.CallableType):
            return
        function = self._callee(call)
        anything = t.AnyType(t.TypeOfAny.special_form)
        mapping = map_actuals_to_formals(
            call.arg_kinds, call.arg_names, declared.arg_kinds, declared.arg_names, lambda _: anything
        )
        for at, actuals in enumerate(mapping):
            place: Place | None = None
            if function and len(function.arguments) >= len(mapping):
                place = function.arguments[at - len(mapping)].variable
            elif declared.is_type_obj():
                place = declared.arg_names[at]
            elif isinstance(call.callee, n.MemberExpr):
                place = _place(call.callee.expr)
            for actual in actuals if place else []:
                assert place
                yield place, call.args[actual], StaticType.of(declared.arg_types[at])


def _place(node: n.Expression) -> Place | None:
    if isinstance(node, n.IndexExpr):
        return _place(node.base)
    if isinstance(node, n.MemberExpr) and not isinstance(getattr(node.expr, "node", None), n.MypyFile):
        return node.name
    variable = getattr(node, "node", None)
    return (
        variable.name
        if isinstance(variable, n.Var) and variable.is_initialized_in_class and variable.info
        else variable
    )
