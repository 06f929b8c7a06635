"""Walking mypy's tree. Its own visitors are compiled and cannot be subclassed."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from mypy import nodes as n
from mypy import patterns as p

# The fields that hold a node's children, roughly in the order they run.
_CHILDREN: dict[type, tuple[str, ...]] = {
    n.MypyFile: ("defs",),
    n.Block: ("body",),
    n.OverloadedFuncDef: ("unanalyzed_items",),
    n.Decorator: ("original_decorators", "func"),
    n.FuncDef: ("arguments", "body"),
    n.LambdaExpr: ("arguments", "body"),
    n.Argument: ("initializer",),
    n.ClassDef: ("decorators", "defs"),
    n.ExpressionStmt: ("expr",),
    n.AssignmentStmt: ("rvalue", "lvalues"),
    n.OperatorAssignmentStmt: ("lvalue", "rvalue"),
    n.WhileStmt: ("expr", "body", "else_body"),
    n.ForStmt: ("expr", "index", "body", "else_body"),
    n.ReturnStmt: ("expr",),
    n.AssertStmt: ("expr", "msg"),
    n.DelStmt: ("expr",),
    n.IfStmt: ("expr", "body", "else_body"),
    n.RaiseStmt: ("expr", "from_expr"),
    n.TryStmt: ("body", "types", "vars", "handlers", "else_body", "finally_body"),
    n.WithStmt: ("expr", "target", "body"),
    n.MatchStmt: ("subject", "patterns", "guards", "bodies"),
    n.StarExpr: ("expr",),
    n.MemberExpr: ("expr",),
    n.CallExpr: ("callee", "args"),
    n.YieldFromExpr: ("expr",),
    n.YieldExpr: ("expr",),
    n.IndexExpr: ("base", "index"),
    n.UnaryExpr: ("expr",),
    n.AssignmentExpr: ("value", "target"),
    n.OpExpr: ("left", "right"),
    n.ComparisonExpr: ("operands",),
    n.SliceExpr: ("begin_index", "end_index", "stride"),
    n.ListExpr: ("items",),
    n.DictExpr: ("items",),
    n.TupleExpr: ("items",),
    n.SetExpr: ("items",),
    n.GeneratorExpr: ("sequences", "indices", "condlists", "left_expr"),
    n.ListComprehension: ("generator",),
    n.SetComprehension: ("generator",),
    n.DictionaryComprehension: ("sequences", "indices", "condlists", "key", "value"),
    n.ConditionalExpr: ("cond", "if_expr", "else_expr"),
    p.AsPattern: ("pattern", "name"),
    p.OrPattern: ("patterns",),
    p.ValuePattern: ("expr",),
    p.SequencePattern: ("patterns",),
    p.StarredPattern: ("capture",),
    p.MappingPattern: ("keys", "values", "rest"),
    p.ClassPattern: ("class_ref", "positionals", "keyword_values"),
}


# Several passes walk the same trees. Whoever is done with those calls `children.cache_clear()`.
@cache
def children(node: n.Node) -> list[n.Node]:
    found: list[n.Node] = []
    for name in _CHILDREN.get(type(node), ()):
        _flatten(getattr(node, name), found)
    return found


def _flatten(value: Any, found: list[n.Node]) -> None:
    if isinstance(value, list | tuple):
        for item in value:
            _flatten(item, found)
    elif value is not None:
        found.append(value)


def walk(root: n.Node) -> Iterator[n.Node]:
    """`root` and all under it, parents first."""
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(children(node)))


def walk_scope(roots: Iterable[n.Node]) -> Iterator[n.Node]:
    """Like `walk`, but stays out of the bodies of functions and classes."""
    pending = list(roots)[::-1]
    while pending:
        node = pending.pop()
        yield node
        below = children(node)
        pending.extend(reversed(below[:-1] if isinstance(node, n.FuncItem | n.ClassDef) else below))


def plain_name(node: n.NameExpr) -> str:
    """The name as written: mypy adds primes to tell apart the targets of several `with` statements."""
    return node.name.rstrip("'")


def leaves(target: n.Expression | None) -> Iterator[n.Expression]:
    """The names, attributes and items that an assignment's target stores to."""
    if isinstance(target, n.TupleExpr | n.ListExpr):
        for item in target.items:
            yield from leaves(item)
    elif isinstance(target, n.StarExpr):
        yield from leaves(target.expr)
    elif target:
        yield target


def stores(node: n.Node) -> Iterator[n.Expression]:
    """What this one node assigns to or deletes. A comprehension's variables are its own, and not listed."""
    targets: Iterable[n.Expression | None] = ()
    match node:
        case n.AssignmentStmt():
            targets = () if isinstance(node.rvalue, n.TempNode) else node.lvalues
        case n.OperatorAssignmentStmt():
            targets = [node.lvalue]
        case n.ForStmt():
            targets = [node.index]
        case n.WithStmt():
            targets = node.target
        case n.TryStmt():
            targets = node.vars
        case n.DelStmt():
            targets = [node.expr]
        case n.AssignmentExpr():
            targets = [node.target]
        case p.AsPattern():
            targets = [node.name]
        case p.StarredPattern():
            targets = [node.capture]
        case p.MappingPattern():
            targets = [node.rest]
    for target in targets:
        yield from leaves(target)


def bound_names(node: n.Node) -> list[str]:
    """The variables that this one node binds, imports aside."""
    if isinstance(node, n.FuncDef | n.ClassDef):
        return [node.name]
    return [plain_name(target) for target in stores(node) if isinstance(target, n.NameExpr)]


def fullname(node: n.Node | None) -> str:
    """The full name that an expression refers to, if it is a name or a module's attribute."""
    return node.fullname if isinstance(node, n.RefExpr) else ""


def is_super_init(node: n.Node) -> bool:
    call = node.expr if isinstance(node, n.ExpressionStmt) else None
    return isinstance(call, n.CallExpr) and isinstance(call.callee, n.SuperExpr) and call.callee.name == "__init__"
