"""Finds whether a program gives floats to generic code of its own that can tell them from ints.

def first[T](items: list[T]) -> T: return items[0]      only hands its values on
def label[T](value: T) -> str: return f"<{value}>"      can tell, so `label(2.0)` must box its argument
"""

from collections.abc import Iterable, Mapping

from mypy import nodes as n
from mypy import types as t
from mypy.typeops import get_all_type_vars

from gridbuild.compiler.typecheck.float_types import holds_bare
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import find_all, fullname, walk

_Types = Mapping[n.Expression, t.Type]
_BLIND = ("builtins.len", "builtins.bool", "builtins.hash", "builtins.id")


def generics_see_floats(trees: Mapping[str, n.MypyFile], types: _Types) -> bool:
    generics = generic_functions(find_all(trees.values(), n.FuncDef))
    if not any(_looks(node, function, types) for function in generics for node in walk(function.body)):
        return False
    names = names_of(generics)
    return any(_gives_floats(node, names, types) for tree in trees.values() for node in walk(tree))


def generic_functions(nodes: Iterable[n.Node]) -> list[n.FuncDef]:
    functions = (node for node in nodes if isinstance(node, n.FuncDef))
    return [each for each in functions if _is_generic(each.type) or (each.info and each.info.type_vars)]


def names_of(generics: list[n.FuncDef]) -> set[str]:
    return {function.name for function in generics} | {function.info.name for function in generics if function.info}


def _is_generic(typ: t.Type | None) -> bool:
    return typ is not None and any(not each.id.is_self() for each in get_all_type_vars(typ))


def _looks(node: n.Node, function: n.FuncDef, types: _Types) -> bool:
    """Whether this computes with a value of a type variable, or lets it go where that type is lost."""

    def is_lost(value: n.Expression | None, place: t.Type | None) -> bool:
        # mypy keeps no types for a function whose type variable lists its choices.
        given = types.get(value) if value else None
        return value is not None and (given is None or _is_generic(given)) and not _is_generic(place)

    match node:
        case n.CallExpr() if fullname(node.callee) not in _BLIND:
            callee = t.get_proper_type(types.get(node.callee))
            formals = t.UnionType(callee.arg_types) if isinstance(callee, t.CallableType) else None
            return any(is_lost(each, formals) for each in node.args)
        case n.OpExpr() if node.op not in ("and", "or"):
            return is_lost(node.left, None) or is_lost(node.right, None)
        case n.OperatorAssignmentStmt():
            return is_lost(node.rvalue, None)
        case n.UnaryExpr() if node.op != "not":
            return is_lost(node.expr, None)
        case n.MatchStmt():
            return is_lost(node.subject, None)
        case n.ReturnStmt() | n.YieldExpr() if isinstance(function.type, t.CallableType):
            return is_lost(node.expr, function.type.ret_type)
        case n.AssignmentStmt() if not isinstance(node.rvalue, n.TupleExpr | n.TempNode):
            return any(is_lost(node.rvalue, types[each]) for each in node.lvalues if each in types)
        case n.ListExpr() | n.SetExpr():
            return any(is_lost(each, types.get(node)) for each in node.items)
        case n.DictExpr():
            return any(is_lost(each, types.get(node)) for pair in node.items for each in pair)
    return False


def _gives_floats(node: n.Node, generics: set[str], types: _Types) -> bool:
    if isinstance(node, n.ClassDef) and node.info:
        return any(holds_bare(StaticType.of(base)) for base in node.info.bases if base.type.name in generics)
    if isinstance(node, n.CallExpr):
        callee = node.callee.base if isinstance(node.callee, n.IndexExpr) else node.callee
        if isinstance(callee, n.NameExpr | n.MemberExpr) and callee.name in generics:
            return any(holds_bare(StaticType.of(types.get(each))) for each in [node, *node.args])
        handed = any(isinstance(each, n.NameExpr | n.MemberExpr) and each.name in generics for each in node.args)
        return handed and any(holds_bare(StaticType.of(types.get(each))) for each in node.args)
    return False
