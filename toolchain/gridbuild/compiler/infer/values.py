"""Reads a typed tree for inference: what an expression's value is, and which slots it is kept in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from typing import TypeGuard

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer.groups import Group
from gridbuild.compiler.infer.lattice import (
    ANY,
    NEVER,
    Atom,
    atoms,
    is_class,
    is_open,
    parts,
    seen_as,
    union,
)
from gridbuild.compiler.infer.slots import Function, Slot, Slots, as_read, is_generated
from gridbuild.compiler.infer.tables import plain_rows
from gridbuild.compiler.typecheck.class_info import is_dataclass
from gridbuild.compiler.typecheck.static_type import StaticType, class_of, info_of
from gridbuild.compiler.typecheck.walk import fullname
from gridbuild.support.dataclass import dataclass

# These decorators pass a call's arguments and its result on unchanged.
_TRANSPARENT = frozenset(
    (
        *("builtins.staticmethod", "builtins.classmethod", "builtins.property", "abc.abstractmethod"),
        *("typing.overload", "typing.override", "typing.final"),
        *("functools.cache", "functools.lru_cache", "functools.cached_property"),
    )
)
_LOOKUPS = ("get", "setdefault", "pop", "popleft")
Display = n.ListExpr | n.SetExpr | n.TupleExpr | n.DictExpr
Comprehension = n.ListComprehension | n.SetComprehension | n.DictionaryComprehension | n.GeneratorExpr


@dataclass(frozen=True)
class Place:
    """A slot, or a part of what it holds: `grid[y]` is part 0 of a list. None is for a value that no slot holds."""

    slot: Slot | None
    path: tuple[tuple[Atom, int], ...] = ()


@dataclass(frozen=True)
class Value:
    type: t.Type
    # The expression that gives it, or that it is a part of.
    node: n.Expression | None = None
    places: tuple[Place, ...] = ()
    # Nothing else holds it yet, so it may be given wider type arguments than it was made with.
    is_fresh: bool = False


@dataclass
class Members:
    """What `receiver.name` may be."""

    nodes: list[n.SymbolNode] = field(default_factory=list)
    # The receiver's class shows only at run time, so these are all the program's members of that name.
    is_dynamic: bool = False
    on_class: bool = False


@dataclass
class Forwarding:
    """What the wrappers around a function do with a call, other than to hand it on (forwarding.py)."""

    # How many of its first arguments they can see.
    seen: int
    # The constants that they may give in place of its result.
    other_results: list[n.Expression | None]


class Values:
    def __init__(self, slots: Slots, types: Mapping[n.Expression, t.Type]) -> None:
        self.slots, self._types = slots, types
        # Inside these mypy keeps the types of only one of several checks.
        self.untyped: set[n.Node] = set()
        # By the casts that stand for their functions, and by the definitions that hand one to a decorator.
        self.groups: dict[n.Node | None, Group] = {}
        # By the classes that stand for them.
        self.group_types: dict[n.TypeInfo, Group] = {}
        self.forwarded: dict[n.Decorator, Forwarding] = {}

    def type_of(self, node: n.Expression) -> t.Type:
        return ANY if node in self.untyped else self._types.get(node) or self.last_type(node)

    def last_type(self, node: n.Expression) -> t.Type:
        if (found := self._types.get(node)) is None and isinstance(node, n.MemberExpr):
            # mypy keeps none for the left side of `self.items += more`.
            members = self.members(node)
            slots = [] if members.is_dynamic else [self.slot(each) for each in members.nodes]
            return union([self.slots.told(slot) if slot else ANY for slot in slots] or [ANY])
        return ANY if found is None else found

    def has_type(self, node: n.Expression) -> bool:
        return node in self._types

    def of(self, node: n.Expression) -> Value:
        return Value(self.type_of(node), node, tuple(self.places(node)), self._is_fresh(node))

    def in_slot(self, slot: Slot) -> Value:
        return Value(self.slots.told(slot) if atoms(slot.held) else NEVER, None, (Place(slot),))

    def members(self, node: n.Expression) -> Members:
        if isinstance(node, n.SuperExpr) and node.info:
            later = [heir.mro[heir.mro.index(node.info) + 1 :] for heir in self.slots.families[node.info]]
            holders = [next((base for base in bases if node.name in base.names), None) for bases in later]
            # A mixin's own bases may lack the member, which mypy then takes for `Any`.
            is_dynamic = not any(node.name in base.names for base in node.info.mro[1:])
            return Members(_nodes(holder.names[node.name] for holder in holders if holder), is_dynamic)
        if isinstance(node, n.MemberExpr) and not node.node:
            return self.members_of(self.type_of(node.expr), node.name)
        return Members([node.node] if isinstance(node, n.RefExpr) and node.node else [])

    def members_of(self, receiver: t.Type, name: str) -> Members:
        if type(receiver) is t.Instance and receiver.type.module_name != "builtins" and _is_plain(receiver.type):
            symbol = receiver.type.get(name)
            return Members([symbol.node] if symbol and symbol.node else [])
        found = Members()
        for atom in StaticType.of(receiver).without_none.atoms if atoms(receiver) else ():
            info = class_of(atom) or info_of(atom)
            found.on_class |= isinstance(atom, t.TypeType) or class_of(atom) is not None
            symbol = info.get(name) if info else None
            is_unknown = is_open(atom) or (isinstance(atom, t.TypeType) and not info) or is_class(atom, "builtins.type")
            found.is_dynamic |= is_unknown or bool(info and info.is_protocol)
            found.nodes += _nodes([symbol] if symbol else [])
        if found.is_dynamic:
            found.nodes += self.named(name)
        return found

    def named(self, name: str) -> list[n.SymbolNode]:
        self.slots.sought.add(name)
        return _nodes(info.names[name] for info in self.slots.holders.get(name, ()))

    def function(self, node: n.SymbolNode | None) -> Function | None:
        """The program's own function that a call of this reaches with its arguments as they are."""
        if isinstance(node, n.OverloadedFuncDef):
            node = node.impl or node.items[0]
        node = self.slots.aliases.get(node, node)
        if isinstance(node, n.Decorator):
            node = node.func if is_transparent(node) or node in self.forwarded else None
        return self.slots.functions.get(node) if isinstance(node, n.FuncDef) and not is_generated(node) else None

    def method(self, info: n.TypeInfo, name: str) -> Function | None:
        symbol = info.get(name)
        return self.function(symbol.node if symbol else None)

    def is_own(self, call: n.CallExpr) -> bool:
        """Whether it may be a call of the program's own code, whose parameters have slots."""
        members = self.members(call.callee).nodes
        is_class = any(each in self.slots.families[each] for each in members if isinstance(each, n.TypeInfo))
        return is_class or call.callee in self.groups or any(map(self.function, members))

    def held_functions(self, node: n.Expression) -> list[n.FuncItem]:
        """The functions that it may name, if they can all share their types with a group."""
        if isinstance(node, n.LambdaExpr):
            return [node] if has_plain_parameters(node) else []
        if is_partial(node):
            found = self.held_functions(node.args[0])
            return found if all(isinstance(each, n.FuncDef) and _binds_plainly(node, each) for each in found) else []
        members = self.members(node)
        if isinstance(node, n.RefExpr) and isinstance(node.node, n.TypeInfo):
            return self._constructor(node.node)
        holders = [each.info for each in members.nodes if isinstance(each, n.FuncDef | n.Decorator) and each.info]
        heirs = (heir for info in holders for heir in self.slots.families[info])
        overrides = _nodes(filter(None, (heir.get(members.nodes[0].name) for heir in heirs)))
        named = [self.function(each) for each in dict.fromkeys([*members.nodes, *overrides])]
        fit = [each.node for each in named if each and _can_share(each, is_on_class=members.on_class)]
        return [*fit] if len(fit) == len(named) and not members.is_dynamic else []

    def _constructor(self, info: n.TypeInfo) -> list[n.FuncItem]:
        is_plain = all(base in self.slots.families[base] and "__new__" not in base.names for base in info.mro[:-1])
        symbol = info.get("__init__") if is_plain and not info.defn.decorators and not info.is_abstract else None
        function = self.function(symbol.node) if symbol and isinstance(symbol.node, n.FuncDef) else None
        is_inferred = function and all(slot.written is None for slot in function.parameters if slot)
        return [function.node] if function and is_inferred and has_plain_parameters(function.node) else []

    def applied(self, decorator: n.Expression) -> tuple[Slot, Slot] | None:
        """The parameter and the result of a decorator of the program's own."""
        match atoms(self.type_of(decorator)), [self.function(each) for each in self.members(decorator).nodes]:
            case [t.Instance(type=info)], _ if info in self.group_types:
                group = self.group_types[info]
                return (group.parameters[0], group.result) if group.form == (1, False) else None
            case _, [Function() as function] if first := next(filter(None, function.parameters), None):
                return first, function.result
        return None

    def slot(self, node: n.SymbolNode, *, storing: bool = False) -> Slot | None:
        """The slot behind a variable, an attribute or a property."""
        if isinstance(node, n.Var):
            return self.slots.variables.get(as_read(node))
        if storing and isinstance(node, n.OverloadedFuncDef) and node.is_property and node.setter_index is not None:
            setter = self.function(node.setter)
            return setter.parameters[-1] if setter else None
        function = self.function(node)
        if not function and isinstance(node, n.Decorator) and node.original_decorators and not node.func.info:
            # The name holds what its decorator gave.
            slots = self.applied(node.original_decorators[0])
            return slots[1] if slots and slots[1].written is None else None
        return function.result if function and function.node.is_property else None

    def fields(self, info: n.TypeInfo) -> dict[str, Slot]:
        """Those of a dataclass or a named tuple."""
        records = [base for base in info.mro[::-1] if is_dataclass(base) or base.is_named_tuple]
        members = {name: symbol.node for base in records for name, symbol in base.names.items()}
        return {name: slot for name, node in members.items() if isinstance(node, n.Var) and (slot := self.slot(node))}

    def places(self, node: n.Expression, *, storing: bool = False) -> list[Place]:
        if type(node) is n.NameExpr and type(node.node) is n.Var:
            return [Place(slot)] if (slot := self.slot(node.node)) else []
        if isinstance(node, (n.RefExpr, n.SuperExpr)):
            found = [self.slot(member, storing=storing) for member in self.members(node).nodes]
            return [Place(slot) for slot in dict.fromkeys(found) if slot]
        if isinstance(node, n.IndexExpr) and not isinstance(node.index, n.SliceExpr):
            index = node.index.value if isinstance(node.index, n.IntExpr) else None
            members = self.members_of(self.type_of(node.base), "__getitem__")
            getters = filter(None, map(self.function, () if members.is_dynamic else members.nodes))
            return [*self.part(self.of(node.base), index, of_mapping=1).places, *(Place(at.result) for at in getters)]
        if isinstance(node, n.ConditionalExpr):
            sides = [self.places(side) for side in (node.if_expr, node.else_expr)]
            return [place for side in sides for place in side] if all(sides) else []
        if isinstance(node, n.AssignmentExpr):
            return self.places(node.target)
        if not isinstance(node, n.CallExpr):
            return []
        if group := self.groups.get(node.callee):
            return [] if group.yielded else [Place(group.result)]
        functions = [function for member in self.members(node.callee).nodes if (function := self.function(member))]
        if functions:
            return [Place(each.result) for each in functions if not each.node.is_property and not each.yielded]
        if isinstance(node.callee, n.MemberExpr) and node.callee.name in _LOOKUPS:
            return list(self.part(self.of(node.callee.expr), None, of_mapping=1).places)
        return []

    def part(self, whole: Value, index: int | None, *, of_mapping: int = 0) -> Value:
        """An item, which for a mapping is its key (0) or its value (1). `index` picks one out of a tuple."""
        types: list[t.Type] = []
        steps: list[tuple[Atom, int]] = []
        for atom in atoms(whole.type):
            if isinstance(atom, t.TupleType):
                chosen = range(len(atom.items))
                chosen = chosen if index is None else chosen[index:][:1]
                types += [atom.items[at] for at in chosen]
                steps += [(atom, at) for at in chosen if parts(atom)]
            elif (pair := seen_as(atom, self.slots.instance("Mapping"))) is not None:
                types.append(pair[of_mapping])
                steps += [(atom, of_mapping)] if tuple(pair[: len(parts(atom))]) == tuple(parts(atom)) else []
            elif iterator := self._iterator(atom):
                types += self.slots.item_of(iterator)
            elif not isinstance(atom, t.NoneType):
                # A queue has items, though no loop can go over them.
                is_queue = isinstance(atom, t.Instance) and atom.type.module_name in ("queue", "_queue")
                types += (is_queue and parts(atom)[:1]) or self.slots.item_of(atom)
                steps += [(atom, 0)] if parts(atom) and parts(atom)[0] == types[-1] else []
        steps = [(atom, at) for atom, at in steps if at < len(parts(atom))]
        places = (Place(place.slot, (*place.path, step)) for place in whole.places or [Place(None)] for step in steps)
        return Value(union(types) if types else NEVER, whole.node, tuple(places))

    def _iterator(self, atom: Atom) -> t.Type | None:
        """A class with an `__iter__` of its own has no type argument to tell its items by."""
        symbol = atom.type.get("__iter__") if isinstance(atom, t.Instance) and not atom.args else None
        function = self.function(symbol.node) if symbol else None
        return function.node.type.ret_type if function and isinstance(function.node.type, t.CallableType) else None

    def _is_fresh(self, node: n.Expression) -> bool:
        if isinstance(node, n.CallExpr):
            callee = node.callee
            if isinstance(callee, n.MemberExpr) and not callee.node:
                receiver = StaticType.of(self.type_of(callee.expr))
                is_copy = callee.name == "copy" and all(info.module_name == "builtins" for info in receiver.infos)
                return is_copy or receiver.is_a("builtins.str", "builtins.set")
            is_made = isinstance(callee, n.RefExpr) and isinstance(callee.node, n.TypeInfo | n.TypeAlias)
            return is_made or fullname(callee) in ("builtins.sorted", "copy.deepcopy", "copy.copy")
        if isinstance(node, n.OpExpr):
            return node.op not in ("and", "or")
        if isinstance(node, n.IndexExpr):
            return isinstance(node.index, n.SliceExpr)
        return isinstance(node, Display | Comprehension)

    def leaves(self, node: n.Expression) -> list[n.Expression]:
        """The expressions whose types make up `made_type(node)`."""
        inner = [each for group in self._groups(node) or () for each, _ in group]
        return [node] if self._groups(node) is None else [leaf for each in inner for leaf in self.leaves(each)]

    def made_type(self, node: n.Expression) -> t.Type:
        """The type of a value from what it is made of. mypy's own is bent to where it goes, or says just `object`."""
        groups = None if isinstance(node, (n.RefExpr, n.IndexExpr)) else self._groups(node)
        if groups is None:
            return self.type_of(node)
        if plain := plain_rows(self.type_of, node):
            # One of them stands for all.
            groups = [list({each in plain or each: (each, step) for each, step in group}.values()) for group in groups]
        types = [union([self._made_part(each, step) for each, step in group] or [NEVER]) for group in groups]
        match node:
            case n.ListExpr() | n.ListComprehension() | n.OpExpr(op="+"):
                return self.slots.instance("list", *types)
            case n.SetExpr() | n.SetComprehension():
                return self.slots.instance("set", *types)
            case n.DictExpr() | n.DictionaryComprehension():
                return self.slots.instance("dict", *types)
            case n.TupleExpr() if not any(isinstance(item, n.StarExpr) for item in node.items):
                return t.TupleType(types, self.slots.instance("tuple"))
            case n.TupleExpr():
                return self.slots.instance("tuple", union(types))
        return types[0]

    def _made_part(self, node: n.Expression, step: int | None) -> t.Type:
        made = self.made_type(node)
        return made if step is None else self.part(Value(made), None, of_mapping=step).type

    def _groups(self, node: n.Expression) -> Sequence[Sequence[tuple[n.Expression, int | None]]] | None:
        """For each type argument, the expressions that fill it. A number says which part of a spread one does."""

        def items(display: n.ListExpr | n.SetExpr | n.TupleExpr) -> list[tuple[n.Expression, int | None]]:
            return [(item.expr, 0) if isinstance(item, n.StarExpr) else (item, None) for item in display.items]

        match node:
            case n.ListExpr() | n.SetExpr():
                return [items(node)]
            case n.TupleExpr():
                return [[item] for item in items(node)]
            case n.DictExpr() if not isinstance(t.get_proper_type(self.type_of(node)), t.TypedDictType):
                keys = [(key, None) if key else (value, 0) for key, value in node.items]
                return [keys, [(value, None if key else 1) for key, value in node.items]]
            case n.ListComprehension() | n.SetComprehension():
                return [[(node.generator.left_expr, None)]]
            case n.DictionaryComprehension() if node.key:
                return [[(node.key, None)], [(node.value, None)]]
            case n.ConditionalExpr():
                return [[(node.if_expr, None), (node.else_expr, None)]]
            case n.OpExpr(op="*", left=n.ListExpr()):
                return [[(node.left, None)]]
            case n.OpExpr(op="+") if all(_is_list(self.type_of(side)) for side in (node.left, node.right)):
                return [[(node.left, 0), (node.right, 0)]]
        return None


def _is_plain(info: n.TypeInfo) -> bool:
    return not info.is_protocol and not info.is_newtype


def _is_list(whole: t.Type) -> bool:
    return bool(atoms(whole)) and all(is_class(atom, "builtins.list") for atom in atoms(whole))


def is_partial(node: n.Node) -> TypeGuard[n.CallExpr]:
    is_named = isinstance(node, n.CallExpr) and fullname(node.callee) == "functools.partial"
    return is_named and isinstance(node, n.CallExpr) and node.arg_kinds[:1] == [n.ARG_POS]


def open_parameters(function: n.FuncItem, value: n.Node) -> list[n.Argument]:
    """Those that a call of the value must fill. It names the function, or is a `partial` of it."""
    given = value.arg_names[1:] if is_partial(value) else []
    return [each for each in _required(function)[given.count(None) :] if each.variable.name not in given]


def _required(function: n.FuncItem) -> list[n.Argument]:
    takes_self = isinstance(function, n.FuncDef) and bool(function.info) and function.has_self_or_cls_argument
    return [each for each in function.arguments[int(takes_self) :] if each.kind == n.ARG_POS]


def _binds_plainly(call: n.CallExpr, function: n.FuncDef) -> bool:
    """Whether the parameters that it leaves open come next, and in order."""
    left = open_parameters(function, call)
    is_plain = set(call.arg_kinds) <= {n.ARG_POS, n.ARG_NAMED} and isinstance(call.args[0], n.RefExpr)
    return is_plain and left == _required(function)[call.arg_names.count(None) - 1 :][: len(left)]


def has_plain_parameters(function: n.FuncItem) -> bool:
    is_suspended = function.is_coroutine or (function.is_generator and isinstance(function, n.LambdaExpr))
    return not is_suspended and set(function.arg_kinds) <= {n.ARG_POS, n.ARG_OPT, n.ARG_NAMED_OPT}


def _can_share(function: Function, *, is_on_class: bool) -> bool:
    node = function.node
    is_wrapped = node.is_decorated and not (node.is_static or node.is_class)
    is_unbound = function.parameters[:1] == [None] and is_on_class and not node.is_class
    is_inferred = all(slot.written is None for slot in function.slots)
    return has_plain_parameters(node) and is_inferred and not is_wrapped and not is_unbound


def is_transparent(node: n.Decorator) -> bool:
    called = (each.callee if isinstance(each, n.CallExpr) else each for each in node.original_decorators)
    return all(
        fullname(each) in _TRANSPARENT or (isinstance(each, n.MemberExpr) and each.name in ("setter", "deleter"))
        for each in called
    )


def _nodes(symbols: Iterable[n.SymbolTableNode]) -> list[n.SymbolNode]:
    return [symbol.node for symbol in symbols if symbol.node]
