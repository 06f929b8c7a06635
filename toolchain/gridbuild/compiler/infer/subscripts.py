"""The flows of `grid[key]` and `key in grid` into the special methods of the program's own classes.

The runtime also calls those out of sight, as when it walks an object by index. They then take anything.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.infer import escapes
from gridbuild.compiler.infer.flow import Flow, into
from gridbuild.compiler.infer.lattice import nested
from gridbuild.compiler.infer.units import Unit
from gridbuild.compiler.infer.values import Value, Values
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import fullname

_BLIND = frozenset(("len", "print", "isinstance", "bool", "str", "repr", "int", "float", "abs", "round", "range", "id"))


def passed(values: Values, receiver: n.Expression, name: str, position: int, value: Value) -> Iterator[Flow]:
    """`value` as an argument of the receiver's special method."""
    members = values.members_of(values.type_of(receiver), name)
    for function in filter(None, map(values.function, members.nodes)):
        for slot in filter(None, function.parameters[position:][:1]):
            flow = into(values.slots, value, slot, is_forced=name == escapes.SEARCH)
            yield replace(flow, is_from_any=members.is_dynamic)
        if members.is_dynamic:
            yield Flow(values.in_slot(function.result))


def key_flows(values: Values, unit: Unit, node: n.IndexExpr) -> Iterator[Flow]:
    key, parent = values.of(node.index), unit.parents[node]
    is_updated = isinstance(parent, n.OperatorAssignmentStmt) and parent.lvalue is node
    names = ["__getitem__"] if not unit.is_target(node) else ["__setitem__", "__delitem__"]
    for name in [*names, "__setitem__"] if is_updated else names:
        yield from passed(values, node.base, name, 1, key)
    if StaticType.of(values.type_of(node.base)).is_open:
        yield Flow(key)


def search_flows(values: Values, node: n.ComparisonExpr) -> Iterator[Flow]:
    for symbol, left, right in node.pairwise():
        if symbol in ("in", "not in"):
            yield from passed(values, right, "__contains__", 1, values.of(left))


def unseen_calls(values: Values, nodes: Iterable[n.Node]) -> Iterator[Flow]:
    if values.slots.holders.get("__getitem__") or values.slots.holders.get("__setitem__"):
        # Most of a function's many calls expose the same few methods.
        exposed = dict.fromkeys(each for node in nodes for each in _exposed(values, node))
        for member in dict.fromkeys(member for each in exposed for member in _item_methods(values, *each)):
            yield from escapes.escape_member(values, member)


def _exposed(values: Values, node: n.Node) -> Iterator[tuple[t.Type, str]]:
    """The types that may be looked into, each with the method that spares a class which has it."""
    yield from ((values.made_type(each), "__iter__") for each in _walked(node))
    if isinstance(node, n.CallExpr) and not _is_blind(values, node):
        yield from ((values.type_of(each), "") for each in node.args)
    elif (
        isinstance(node, n.OpExpr)
        and node.op == "%"
        and StaticType.of(values.type_of(node.left)).includes("builtins.str")
    ):
        yield values.type_of(node.right), ""


def _is_blind(values: Values, call: n.CallExpr) -> bool:
    """Whether the call is sure not to look into its arguments by subscript, other than in plain sight."""
    name = call.callee.name if isinstance(call.callee, n.MemberExpr) else ""
    is_library = fullname(call.callee).removeprefix("builtins.") in _BLIND or fullname(call.callee).startswith("$")
    return n.ARG_STAR2 not in call.arg_kinds and (is_library or name in ("append", "add") or values.is_own(call))


def _walked(node: n.Node) -> list[n.Expression]:
    match node:
        case n.ForStmt() | n.StarExpr() | n.YieldFromExpr():
            return [node.expr]
        case n.GeneratorExpr() | n.DictionaryComprehension():
            return node.sequences
        case n.ComparisonExpr():
            return [right for symbol, _, right in node.pairwise() if symbol in ("in", "not in")]
        case n.CallExpr():
            return [each for each, kind in zip(node.args, node.arg_kinds, strict=True) if kind.is_star()]
        case n.AssignmentStmt():
            is_plain = all(isinstance(each, n.RefExpr) or _is_item(each) for each in node.lvalues)
            return [] if is_plain else [node.rvalue]
        case n.OperatorAssignmentStmt() if node.op in ("+", "|"):
            return [node.rvalue]
    return []


def _is_item(target: n.Expression) -> bool:
    return isinstance(target, n.IndexExpr) and not isinstance(target.index, n.SliceExpr)


def _item_methods(values: Values, whole: t.Type, unless: str) -> Iterator[n.SymbolNode]:
    for atom in nested(whole):
        infos = [heir for info in StaticType.of(atom).infos for heir in values.slots.families[info]]
        needs = [name for info in StaticType.of(atom).infos for name in info.protocol_members]
        fitting = (info for info in values.slots.classes if all(map(info.get, needs)))
        for info in fitting if StaticType.of(atom).is_open else infos:
            symbols = map(info.get, escapes.ITEM_METHODS) if not info.get(unless) else ()
            yield from (symbol.node for symbol in symbols if symbol and symbol.node)
