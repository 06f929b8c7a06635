"""Walking mypy's tree. Its own visitors are compiled and cannot be subclassed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, compress
from typing import Any, TypeVar, cast

from mypy import nodes as n
from mypy import patterns as p

_N = TypeVar("_N", bound=n.Node)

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
    n.AwaitExpr: ("expr",),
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
JUMPS = n.ReturnStmt | n.RaiseStmt | n.ContinueStmt | n.BreakStmt
_HAVE_BODIES = (n.FuncDef, n.LambdaExpr, n.ClassDef)
# The field that holds what a node stores to.
_TARGETS: dict[type, str] = {
    n.AssignmentStmt: "lvalues",
    n.OperatorAssignmentStmt: "lvalue",
    n.ForStmt: "index",
    n.WithStmt: "target",
    n.TryStmt: "vars",
    n.DelStmt: "expr",
    n.AssignmentExpr: "target",
    p.AsPattern: "name",
    p.StarredPattern: "capture",
    p.MappingPattern: "rest",
}
STORING: tuple[type[n.Node], ...] = (*_TARGETS,)


@cache
def children(node: n.Node) -> list[n.Node]:
    found: list[n.Node] = []
    for name in _CHILDREN.get(type(node), ()):
        if isinstance(value := getattr(node, name), n.Node):
            found.append(value)
        else:
            _flatten(value, found)
    return found


def _flatten(value: Any, found: list[n.Node]) -> None:
    if isinstance(value, (list, tuple)):
        for item in value:
            _flatten(item, found)
    elif value is not None:
        found.append(value)


class _Walked(tuple[n.Node, ...]):
    @cached_property
    def positions(self) -> dict[type, list[int]]:
        """Dozens of passes each look for a few classes of node."""
        found = defaultdict(list)
        for position, kind in enumerate(map(type, self)):
            found[kind].append(position)
        return found


@cache
def walk(root: n.Node) -> tuple[n.Node, ...]:
    """`root` and all under it, parents first."""
    found, pending = [], [root]
    while pending:
        found.append(node := pending.pop())
        if type(node) in _CHILDREN:
            pending += children(node)[::-1]
    return _Walked(found)


def only(nodes: Sequence[n.Node], *classes: type[_N]) -> list[_N]:
    """The nodes of exactly these classes. A pass that starts from them takes a tenth of the time of one over all."""
    if isinstance(nodes, _Walked):
        positions = sorted(chain.from_iterable(nodes.positions.get(kind, ()) for kind in set(classes)))
        return cast("list[_N]", list(map(nodes.__getitem__, positions)))
    return cast("list[_N]", list(compress(nodes, map(frozenset(classes).__contains__, map(type, nodes)))))


def find_all(trees: Iterable[n.Node], *classes: type[_N]) -> list[_N]:
    return [node for tree in trees for node in only(walk(tree), *classes)]


def forget_trees() -> None:
    """Several passes walk the same trees, so what they find is kept until this is called."""
    children.cache_clear()
    _places.cache_clear()
    _scope_of.cache_clear()
    walk.cache_clear()


def replace_child(parent: n.Node, old: n.Expression, new: n.Expression, *, is_brief: bool = False) -> None:
    """With `is_brief`, the change will be undone before the tree is walked again."""
    places = _places(parent)
    at = places[new] = places[old]
    holders = [parent]
    if isinstance(parent, n.CallExpr) and isinstance(parent.analyzed, n.DictExpr):
        holders.append(parent.analyzed)
    elif isinstance(parent, n.CallExpr) and isinstance(parent.analyzed, n.CastExpr) and parent.analyzed.expr is old:
        parent.analyzed.expr = new
    # Every row of a long table may be replaced in turn.
    if isinstance(parent, n.ListExpr | n.TupleExpr | n.SetExpr):
        parent.items[at], holders = new, []
    elif isinstance(parent, n.DictExpr) and len(children(parent)) == 2 * len(parent.items):
        parent.items[at // 2], holders = _replaced(parent.items[at // 2], old, new), []
    for holder in holders:
        for name in _CHILDREN[type(holder)]:
            setattr(holder, name, _replaced(getattr(holder, name), old, new))
    if not is_brief:
        children(parent)[at] = new
        _scope_of.cache_clear()
        walk.cache_clear()


@cache
def _places(parent: n.Node) -> dict[n.Node, int]:
    return {child: at for at, child in reversed(list(enumerate(children(parent))))}


def _replaced(value: Any, old: n.Node, new: n.Node) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(_replaced(item, old, new) for item in value)
    return new if value is old else value


def walk_scope(roots: Iterable[n.Node]) -> Iterator[n.Node]:
    """Like `walk`, but stays out of the bodies of functions and classes."""
    return chain.from_iterable(map(_scope_of, roots))


@cache
def _scope_of(root: n.Node) -> list[n.Node]:
    found, pending = [], [root]
    while pending:
        found.append(node := pending.pop())
        if type(node) in _CHILDREN:
            pending += children(node)[-2 if type(node) in _HAVE_BODIES else -1 :: -1]
    return found


def plain_name(node: n.NameExpr) -> str:
    """The name as written: mypy adds primes to tell apart the targets of several `with` statements."""
    return node.name.rstrip("'")


def written_name(name: str) -> str:
    """A function's or class's name as Python shows it: mypy marks a local class, and we mark a redefinition."""
    return name.partition("@")[0].partition("$")[0]


def leaves(target: n.Expression | None) -> Iterator[n.Expression]:
    """The names, attributes and items that an assignment's target stores to."""
    if isinstance(target, n.TupleExpr | n.ListExpr):
        for item in target.items:
            yield from leaves(item)
    elif isinstance(target, n.StarExpr):
        yield from leaves(target.expr)
    elif target:
        yield target


def stores(node: n.Node) -> list[n.Expression]:
    """What this one node assigns to or deletes. A comprehension's variables are its own, and not listed."""
    field = _TARGETS.get(type(node))
    if not field or (isinstance(node, n.AssignmentStmt) and isinstance(node.rvalue, n.TempNode)):
        return []
    targets = getattr(node, field)
    return [leaf for target in (targets if isinstance(targets, list) else [targets]) for leaf in leaves(target)]


def bound_names(node: n.Node) -> list[str]:
    """The variables that this one node binds, imports aside."""
    if type(node) not in _TARGETS:
        return [node.name] if isinstance(node, (n.FuncDef, n.ClassDef)) else []
    return [plain_name(target) for target in stores(node) if isinstance(target, n.NameExpr)]


def fullname(node: n.Node | None) -> str:
    """The full name that an expression refers to, if it is a name or a module's attribute."""
    return node.fullname if isinstance(node, n.RefExpr) else ""


def is_super_init(node: n.Node) -> bool:
    call = node.expr if isinstance(node, n.ExpressionStmt) else None
    return isinstance(call, n.CallExpr) and isinstance(call.callee, n.SuperExpr) and call.callee.name == "__init__"


def implementation(statement: n.Statement) -> n.Statement:
    """The function behind a run of `@overload`s, and any other statement as it is."""
    if isinstance(statement, n.OverloadedFuncDef) and statement.impl:
        return statement.impl
    return statement
