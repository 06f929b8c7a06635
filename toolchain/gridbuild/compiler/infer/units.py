"""Splits a module into the parts that mypy can check one at a time: its top level, and each outermost function."""

from collections.abc import Collection, Iterator
from dataclasses import field
from functools import cached_property
from operator import attrgetter

from mypy import nodes as n
from mypy import patterns as p

from gridbuild.compiler.infer.slots import Slot, Slots
from gridbuild.compiler.source.files import Source
from gridbuild.compiler.typecheck.complaints import Complaint
from gridbuild.compiler.typecheck.recheck import Definition
from gridbuild.compiler.typecheck.walk import JUMPS, children, fullname, leaves, only, stores, walk, walk_scope
from gridbuild.support.dataclass import dataclass

_GATHERING = n.ListExpr | n.SetExpr | n.TupleExpr | n.DictExpr | n.ConditionalExpr | n.ListComprehension
_GATHERING |= n.SetComprehension | n.DictionaryComprehension | n.GeneratorExpr
_CHOOSING = n.IfStmt | n.WhileStmt | n.MatchStmt | n.ConditionalExpr | n.GeneratorExpr | n.LambdaExpr


@dataclass(eq=False)
class Unit:
    source: Source
    tree: n.MypyFile
    # None for the top level.
    definition: Definition | None = None
    info: n.TypeInfo | None = None
    # Of its latest check.
    errors: list[Complaint] = field(default_factory=list)
    # For `a += b` mypy makes up an `a + b`, which is here under `b`.
    operations: dict[n.Expression, n.OpExpr] = field(default_factory=dict)
    nodes: list[n.Node] = field(default_factory=list)
    parents: dict[n.Node | None, n.Node] = field(default_factory=dict)
    _starts: dict[tuple[int, int], list[n.Node]] = field(default_factory=dict)

    def read(self) -> None:
        """List the nodes, parents first. Called again when the tree has changed."""
        self.nodes, self.parents, self._starts = [], {}, {}
        pending: list[n.Node] = [self.definition or self.tree]
        while pending:
            self.nodes.append(node := pending.pop())
            for each in reversed(children(node)):
                if self.definition or not isinstance(each, Definition):
                    self.parents[each] = node
                    pending.append(each)

    def forget_places(self) -> None:
        """Its file has been edited."""
        self._starts = {}
        vars(self).pop("names", None)

    @cached_property
    def names(self) -> set[str]:
        """The names that it mentions."""
        return set(map(attrgetter("name"), only(self.nodes, n.NameExpr, n.MemberExpr, n.SuperExpr, n.FuncDef)))

    @property
    def function(self) -> n.FuncDef | None:
        return next((node for node in self.nodes if isinstance(node, n.FuncDef)), None) if self.definition else None

    def variables(self, slots: Slots) -> list[Slot]:
        """Those that mypy infers here."""
        targets = (node for node in self.nodes if isinstance(node, n.RefExpr) and node.is_inferred_def)
        variables = (node.def_var if isinstance(node, n.MemberExpr) else node.node for node in targets)
        return [slots.variables[each] for each in variables if isinstance(each, n.Var) and each in slots.variables]

    def starting_at(self, line: int, column: int) -> list[n.Node]:
        """Outermost first."""
        for node in self.nodes if not self._starts else ():
            if not isinstance(node, n.Block | n.MypyFile):
                self._starts.setdefault((node.line, node.column), []).append(node)
        return self._starts.get((line, column), [])

    def around(self, node: n.Node) -> Iterator[tuple[n.Node, n.Node]]:
        """Each node that holds it within its function, from the inside out, with the child that leads to it."""
        while (parent := self.parents.get(node)) and not isinstance(node, n.FuncDef):
            yield parent, node
            node = parent

    def is_within(self, node: n.Node, value: n.Expression) -> bool:
        """Whether the node is this value, or an item that it is put together from."""
        for parent, _ in self.around(node):
            if node is value or not isinstance(parent, _GATHERING):
                break
            node = parent
        return node is value

    def is_in_try(self, node: n.Node, of: Collection[str] = ()) -> bool:
        """With a handler that names one of these. With none given, any `try` or `with` may catch."""
        if of:
            tries = [each for each, child in self.around(node) if isinstance(each, n.TryStmt) and child is each.body]
            caught = (name for each in tries for kinds in each.types if kinds for name in leaves(kinds))
            return any(fullname(name).removeprefix("builtins.") in of for name in caught)
        return any(
            (isinstance(parent, n.WithStmt) or (isinstance(parent, n.TryStmt) and parent.handlers))
            and child is parent.body
            for parent, child in self.around(node)
        )

    def is_annotated(self, node: n.Node) -> bool:
        return any(isinstance(parent, n.FuncDef) and parent.unanalyzed_type for parent, _ in self.around(node))

    def always_runs(self, node: n.Node) -> bool:
        """Whether no test stands between the start of its function and the node."""
        for parent, child in self.around(node):
            earlier = parent.body[: parent.body.index(child)] if isinstance(parent, n.Block) else []  # type: ignore[arg-type]
            is_choice = isinstance(parent, _CHOOSING) or (isinstance(parent, n.OpExpr) and parent.op in ("and", "or"))
            if is_choice or any(isinstance(each, JUMPS) for each in walk_scope(earlier)):
                return False
        return True

    def has_error(self, line: int) -> bool:
        return any(error.line == line for error in self.errors)

    def function_around(self, node: n.Node) -> n.FuncItem | None:
        return next((parent for parent, _ in self.around(node) if isinstance(parent, n.FuncItem)), None)

    def is_target(self, node: n.Expression) -> bool:
        """Whether it is stored to, or lists what is."""
        statement = self.parents.get(node)
        while isinstance(statement, n.TupleExpr | n.ListExpr | n.StarExpr):
            statement = self.parents.get(statement)
        if isinstance(statement, n.GeneratorExpr | n.DictionaryComprehension):
            targets = [leaf for index in statement.indices for leaf in leaves(index)]
        else:
            targets = stores(statement) if statement and not isinstance(statement, n.OperatorAssignmentStmt) else []
        return any(leaf in targets for leaf in leaves(node))


def units_of(source: Source, tree: n.MypyFile) -> list[Unit]:
    units = [Unit(source, tree)]
    pending: list[tuple[n.Node, n.TypeInfo | None]] = [(tree, None)]
    while pending:
        node, info = pending.pop()
        if isinstance(node, Definition):
            units.append(Unit(source, tree, node, info))
        elif not isinstance(node, n.Expression) and not (isinstance(node, n.Block) and node.is_unreachable):
            pending += [(each, node.info if isinstance(node, n.ClassDef) else info) for each in children(node)[::-1]]
    for unit in units:
        unit.read()
    return units


def can_fall_through(block: n.Block | None) -> bool:
    """Whether control may reach the end of the block, as far as its statements alone tell."""
    return block is None or all(map(_can_pass, block.body))


def _can_pass(statement: n.Statement) -> bool:
    match statement:
        case n.IfStmt():
            return any(map(can_fall_through, (*statement.body, statement.else_body)))
        case n.WhileStmt() | n.ForStmt():
            is_endless = isinstance(statement, n.WhileStmt) and _is_true(statement.expr)
            breaks = any(isinstance(node, n.BreakStmt) for node in _own_nodes(statement.body))
            return breaks or (not is_endless and can_fall_through(statement.else_body))
        case n.TryStmt():
            ends = can_fall_through(statement.body) and can_fall_through(statement.else_body)
            return (ends or any(map(can_fall_through, statement.handlers))) and can_fall_through(statement.finally_body)
        case n.MatchStmt():
            last = statement.patterns[-1]
            is_complete = isinstance(last, p.AsPattern) and not last.pattern and not statement.guards[-1]
            return not is_complete or any(map(can_fall_through, statement.bodies))
    return not isinstance(statement, JUMPS)


def _is_true(test: n.Expression) -> bool:
    return fullname(test) == "builtins.True" or (isinstance(test, n.IntExpr) and test.value != 0)


def _own_nodes(body: n.Block) -> set[n.Node]:
    """Less those in the bodies of inner loops."""
    nodes = set(walk_scope([body]))
    inner = [node.body for node in nodes if isinstance(node, n.WhileStmt | n.ForStmt)]
    return nodes.difference(*map(walk, inner))
