"""Finds whether a program's dicts and sets should pack the keys that are cells.

A cell is a tuple or a frozen dataclass of two or three ints. Packed, it comes back as an equal one and not the
same one, so the program must be unable to tell.
"""

from collections.abc import Collection, Iterator, Mapping

from mypy import nodes as n
from mypy import types as t

from gridbuild.compiler.source.imports import is_library
from gridbuild.compiler.typecheck.class_info import dataclass_decorator, dataclass_fields, dataclass_option
from gridbuild.compiler.typecheck.static_type import StaticType
from gridbuild.compiler.typecheck.walk import find_all, fullname, walk

_TABLES = ("builtins.dict", "builtins.set", "builtins.frozenset")
_IDENTITY = ("builtins.id", "builtins.vars", "_operator.is_", "_operator.is_not")
_OPTIONS = {"frozen": False, "eq": True, "init": True, "kw_only": False}
_OWN_METHODS = ("__init__", "__post_init__", "__new__", "__eq__", "__ne__", "__hash__")
_PLAIN_DECORATORS = ("builtins.property", "builtins.staticmethod", "builtins.classmethod")
# The code for packing is a kilobyte, which one look-up is not worth.
_FEWEST_USES = 2


def is_cell(typ: StaticType) -> bool:
    items = typ.fixed_items or []
    return (len(items) in (2, 3) and all(item.is_int for item in items)) or bool(cell_fields(typ))


def cell_fields(typ: StaticType) -> list[str]:
    """The fields of a frozen dataclass of which there is nothing to know but two or three ints. Else empty."""
    info = typ.infos[0] if isinstance(typ.only, t.Instance) else None
    if not info or len(info.mro) != 2 or len(info.defn.decorators) != 1 or not dataclass_decorator(info):
        return []
    options = {name: dataclass_option(info, name, usual) for name, usual in _OPTIONS.items()}
    if options != _OPTIONS | {"frozen": True} or not all(map(_is_harmless, info.defn.defs.body)):
        return []
    names = [field.name for field in dataclass_fields(info)]
    is_whole = all(StaticType.of(info.names[name].type).is_int for name in names)
    return names if not is_library(info.module_name) and len(names) in (2, 3) and is_whole else []


def _is_harmless(statement: n.Statement) -> bool:
    """Whether this part of a class's body leaves making, hashing and comparing its instances as they are."""
    if isinstance(statement, n.Decorator):
        return all(fullname(each) in _PLAIN_DECORATORS for each in statement.original_decorators) and _is_harmless(
            statement.func
        )
    if isinstance(statement, n.FuncDef):
        return statement.name not in _OWN_METHODS or statement.info.names[statement.name].plugin_generated
    if isinstance(statement, n.AssignmentStmt):
        return statement.new_syntax and isinstance(statement.rvalue, n.TempNode | n.IntExpr)
    return isinstance(statement, n.ExpressionStmt | n.PassStmt)


def should_pack(trees: Mapping[str, n.MypyFile], types: Mapping[n.Expression, t.Type]) -> bool:
    tables = (StaticType.of(types.get(table)) for table in _tables_used(trees.values()))
    uses = sum(typ.is_a(*_TABLES) and is_cell(typ.item) for typ in tables)
    nodes = (node for tree in trees.values() for node in walk(tree))
    return uses >= _FEWEST_USES and not any(sees_identity(node, types) for node in nodes)


def _tables_used(trees: Collection[n.MypyFile]) -> Iterator[n.Expression]:
    yield from (node.base for node in find_all(trees, n.IndexExpr))
    yield from (node.expr for node in find_all(trees, n.MemberExpr) if node.name in ("add", "get"))
    for node in find_all(trees, n.ComparisonExpr):
        yield from (right for operator, _, right in node.pairwise() if operator in ("in", "not in"))
    yield from find_all(trees, n.SetComprehension, n.DictionaryComprehension)


def sees_identity(node: n.Node, types: Mapping[n.Expression, t.Type]) -> bool:
    def may_be_cell(side: n.Expression) -> bool:
        typ = StaticType.of(types.get(side))
        has_cell = any(cell_fields(StaticType((atom,))) for atom in typ.atoms)
        is_abstract = typ.is_open or any(info.module_name == "typing" for info in typ.infos)
        return fullname(side) != "builtins.None" and (is_abstract or typ.includes("builtins.tuple") or has_cell)

    if isinstance(node, n.ComparisonExpr):
        return any(operator.startswith("is") and all(map(may_be_cell, sides)) for operator, *sides in node.pairwise())
    # A frozen instance can be given more attributes in these ways, and a subclass's instance has its own.
    if isinstance(node, n.MemberExpr) and node.name in ("__setattr__", "__dict__"):
        return True
    if isinstance(node, n.ClassDef) and node.info:
        return any(cell_fields(StaticType((t.Instance(base, []),))) for base in node.info.mro[1:])
    return fullname(node) in _IDENTITY
