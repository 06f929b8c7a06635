"""Finds whether a program can see the order of a set of numbers. Only then do its sets keep CPython's order.

    if cell in seen: ...        sorted(seen)        len(seen | walls)       cannot see it
    for cell in seen: ...       seen.pop()          print(level)            can, the last if `level` may hold a set

Handing a set to the program's own code shows nothing, since that code is searched too. All else is taken to show the
order unless it is listed here, and a value of an open type, such as `Any` or `Iterable[int]`, is taken for a set.
"""

from collections import defaultdict
from collections.abc import Mapping

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.typecheck.static_type import StaticType, atom_is, info_of
from gridbuild.compiler.typecheck.walk import fullname, only, walk

_SETS = ("builtins.set", "builtins.frozenset")
_MAKERS = (n.OpExpr, n.CallExpr, n.ListExpr, n.SetExpr, n.SetComprehension)
_NUMBERS = ("builtins.int", "builtins.float")
_ABOVE_SETS = {f"typing.{name}" for name in ("Iterable", "Collection", "Container", "AbstractSet", "MutableSet")}
_BLIND_FUNCTIONS = {
    *(f"builtins.{name}" for name in ("len", "bool", "isinstance", "type", "hash", "id", "getattr", "setattr")),
    *("copy.copy", "copy.deepcopy", "dataclasses.field", "dataclasses.replace", "typing.cast"),
}
# These take a set's items in order, but given nothing else give a result that is the same in any.
_SYMMETRIC = {f"builtins.{name}" for name in ("sorted", "min", "max", "any", "all")}
# Methods of the standard containers that store or compare their arguments.
_STORING = {"append", "appendleft", "insert", "remove", "count", "index", "get", "setdefault", "pop", "add", "discard"}


def sees_set_order(trees: Mapping[str, n.MypyFile], types: Mapping[n.Expression, t.Type]) -> bool:
    nodes = [node for tree in trees.values() for node in walk(tree)]
    search = SetSearch(nodes, types)
    return any(map(search.makes_set, only(nodes, *_MAKERS))) and any(map(search.shows_order, nodes))


def _has_steady_hash(typ: StaticType) -> bool:
    """Whether a value of the type may hash alike in every run. A string or a plain object does not."""
    return typ.is_open or any(map(_atom_has_steady_hash, typ.atoms))


def _atom_has_steady_hash(atom: t.ProperType) -> bool:
    if isinstance(atom, t.TupleType):
        return not any(StaticType.of(item).is_a("builtins.str") for item in atom.items)
    return atom_is(atom, *_NUMBERS) or not (atom_is(atom, "builtins.str", "enum.Enum") or isinstance(atom, t.NoneType))


def _is_set(atom: t.ProperType) -> bool:
    return atom_is(atom, *_SETS) and _has_steady_hash(StaticType((atom,)).item)


def _may_be_set(atom: t.ProperType) -> bool:
    if not isinstance(atom, t.Instance):
        return isinstance(atom, t.AnyType)
    if atom.type.fullname in _ABOVE_SETS:
        return _has_steady_hash(StaticType.of(*atom.args))
    is_own_protocol = atom.type.is_protocol and atom.type.module_name != "typing"
    return _is_set(atom) or is_own_protocol or atom.type.fullname == "builtins.object"


def _admits_set(typ: StaticType) -> bool:
    return not typ.atoms or any(map(_may_be_set, typ.atoms))


def _takes_items(target: n.Expression, typ: StaticType) -> bool:
    """Whether storing a value of the type may unpack a set."""
    if isinstance(target, n.TupleExpr | n.ListExpr):
        return _admits_set(typ) or any(_takes_items(inner, typ.item) for inner in target.items)
    return isinstance(target, n.IndexExpr) and isinstance(target.index, n.SliceExpr) and _admits_set(typ)


def _has_total_order(typ: StaticType) -> bool:
    """Whether two values that differ are never tied in a sort: numbers, and tuples and dataclasses of them."""
    less = typ.infos[0].get("__lt__") if typ.only and typ.infos else None
    if less and less.plugin_generated:
        return all(_has_total_order(StaticType.of(field)) for field in _fields(typ.infos[0]))
    parts = typ.fixed_items if less and less.fullname == "builtins.tuple.__lt__" else None
    return typ.is_number or (parts is not None and all(map(_has_total_order, parts)))


def _fields(info: n.TypeInfo) -> list[t.Type | None]:
    records = [base for base in info.mro if "__dataclass_fields__" in base.names]
    members = [symbol.node for base in records for name, symbol in base.names.items() if not name.startswith("__")]
    return [member.type for member in members if isinstance(member, n.Var)]


class SetSearch:
    def __init__(self, nodes: list[n.Node], types: Mapping[n.Expression, t.Type]) -> None:
        self._types = types
        self._families: dict[n.TypeInfo, list[n.TypeInfo]] = defaultdict(list)
        self._classes = {node.info for node in only(nodes, n.ClassDef) if node.info}
        for info in self._classes:
            for base in info.mro:
                self._families[base].append(info)
        self._functions = set(only(nodes, n.FuncDef))
        self._inside: dict[StaticType, set[t.ProperType]] = {}

    def _type(self, node: n.Expression) -> StaticType:
        return StaticType.of(self._types.get(node))

    def _within(self, typ: StaticType) -> set[t.ProperType]:
        """The type's alternatives, their type arguments, and the fields that a record prints."""
        if seen := self._inside.setdefault(typ, set()):
            return seen
        pending = [*typ.atoms] or [t.AnyType(t.TypeOfAny.special_form)]
        while pending:
            if (atom := pending.pop()) not in seen:
                seen.add(atom)
                pending += [inner for part in self._parts(atom) for inner in StaticType.of(part).atoms]
        return seen

    def _parts(self, atom: t.ProperType) -> list[t.Type | None]:
        if isinstance(atom, t.TupleType | t.TypedDictType):
            return [*(atom.items if isinstance(atom, t.TupleType) else atom.items.values())]
        if not isinstance(atom, t.Instance):
            return []
        return [*atom.args, *(field for info in self._families[atom.type] for field in _fields(info))]

    def makes_set(self, node: n.Node) -> bool:
        if not isinstance(node, _MAKERS):
            return False
        if isinstance(node, n.OpExpr) and node.op in ("&", "|", "-", "^"):
            callees = [side.callee for side in (node.left, node.right) if isinstance(side, n.CallExpr)]
            if any(isinstance(callee, n.MemberExpr) and callee.name in ("keys", "items") for callee in callees):
                return True
        if isinstance(node, n.CallExpr) and any(fullname(argument) in _SETS for argument in node.args):
            return True
        if isinstance(node, n.ListExpr) and any(fullname(item) in _SETS for item in node.items):
            return True
        is_set = isinstance(node, n.SetExpr | n.SetComprehension) or (
            isinstance(node, n.CallExpr) and fullname(node.callee) in _SETS
        )
        if is_set and isinstance(node, n.Expression) and self._type(node).is_open:
            return True
        return not isinstance(node, n.ListExpr) and any(map(_is_set, self._within(self._type(node))))

    def _is(self, node: n.Expression) -> bool:
        return _admits_set(self._type(node))

    def _holds(self, node: n.Expression) -> bool:
        return any(map(_may_be_set, self._within(self._type(node))))

    def _is_walked(self, target: n.Expression, source: n.Expression) -> bool:
        return self._is(source) or _takes_items(target, self._type(source).item)

    def _is_unpacked(self, target: n.Expression, source: n.Expression) -> bool:
        if isinstance(target, n.TupleExpr) and isinstance(source, n.TupleExpr | n.ListExpr):
            is_paired = not any(isinstance(each, n.StarExpr) for each in [*target.items, *source.items])
            if is_paired:
                return any(map(self._is_unpacked, target.items, source.items))
        return _takes_items(target, self._type(source))

    def shows_order(self, node: n.Node) -> bool:
        match node:
            case n.NameExpr():
                return False
            case n.ForStmt():
                return self._is_walked(node.index, node.expr)
            case n.GeneratorExpr() | n.DictionaryComprehension():
                return any(map(self._is_walked, node.indices, node.sequences))
            case n.StarExpr() | n.YieldFromExpr():
                return self._is(node.expr)
            case n.AssignmentStmt():
                return any(self._is_unpacked(target, node.rvalue) for target in node.lvalues)
            case n.OperatorAssignmentStmt():
                return self._operator_shows(node.op, node.lvalue, node.rvalue)
            case n.OpExpr():
                return self._operator_shows(node.op, node.left, node.right)
            case n.WithStmt():
                return any(target and _takes_items(target, StaticType()) for target in node.target)
            case n.AssertStmt():
                return node.msg is not None and self._holds(node.msg)
            case n.MemberExpr():
                return node.name in ("pop", "__iter__", "__repr__", "__str__") and self._is(node.expr)
            case n.CallExpr():
                spread = [each for each, kind in zip(node.args, node.arg_kinds, strict=True) if kind == n.ARG_STAR]
                return any(map(self._is, spread)) or (not self._is_blind(node) and any(map(self._holds, node.args)))
        return False

    def _operator_shows(self, operator: str, left: n.Expression, right: n.Expression) -> bool:
        """`text % cells`, `a_list += cells` and `a_dict |= cells`."""
        typ = self._type(left)
        takes_items = operator in ("%", "+") or (operator == "|" and not typ.is_a(*_SETS))
        return takes_items and not typ.is_number and self._holds(right)

    def _is_blind(self, call: n.CallExpr) -> bool:
        callee, name = call.callee, fullname(call.callee)
        if name in _BLIND_FUNCTIONS or name in _SETS:
            return True
        if name in _SYMMETRIC or name == "builtins.sum":
            is_plain = call.arg_names in ([None], [None, "reverse"], [None, "default"])
            item = self._type(call.args[0]).item if is_plain else StaticType()
            return item.is_int if name == "builtins.sum" else _has_total_order(item)
        if isinstance(callee, n.RefExpr) and callee.node and not isinstance(callee.node, n.Var):
            return self._is_own(callee.node)
        if not isinstance(callee, n.MemberExpr) or (receiver := self._type(callee.expr)).is_open:
            return False
        return all(self._is_blind_method(info_of(atom), callee.name) for atom in receiver.without_none.atoms)

    def _is_blind_method(self, info: n.TypeInfo | None, name: str) -> bool:
        member = info.get(name) if info else None
        if not info or not member or not member.node:
            return False
        is_stored = name in _STORING and info.module_name in ("builtins", "collections")
        return info.fullname in _SETS or is_stored or self._is_own(member.node)

    def _is_own(self, definition: n.SymbolNode) -> bool:
        """Whether calling it runs only the program's code. An exception prints its arguments."""
        if isinstance(definition, n.TypeInfo):
            init = definition.get_containing_type_info("__init__")
            is_own = init in self._classes or (definition.is_named_tuple and definition in self._classes)
            return is_own and not definition.has_base("builtins.BaseException")
        if isinstance(definition, n.Decorator) and not definition.decorators:
            definition = definition.func
        return definition in self._functions
